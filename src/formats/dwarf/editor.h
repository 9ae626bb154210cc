// Changes numbers in debug sections by as much as the code that they point to has moved.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "formats/dwarf/debug_info.h"
#include "formats/dwarf/reader.h"

namespace wavehone::formats::dwarf {

/// Whether an address belongs to the instruction after it or to the one before. The two part where
/// code is inserted between them.
enum class Edge : std::uint8_t { start, end };

/// New minus old, in bytes.
using Shift = std::int64_t;

struct RangeShift {
  Shift start;
  Shift end;
};

/// Every number is read from the original file and written to the edited one. So data that is
/// reached twice moves once, and data that two users want moved differently is refused.
class Editor {
 public:
  Editor(const ElfFile& original, Bytes& edited, const SectionMoves& moves)
      : original_(original), edited_(edited), moves_(moves) {}

  [[nodiscard]] const ElfFile& original() const { return original_; }
  /// The section with the changes made so far.
  [[nodiscard]] ByteView contents(const ElfSection& section) const;

  [[nodiscard]] Shift shift_of(const Address& address, Edge edge) const;
  [[nodiscard]] RangeShift shift_of(const Address& start, const Address& end) const;

  /// The instructions that have left their order and now lie from `start` to `end`, which are new
  /// addresses in the section of `code`. The results are addresses too.
  [[nodiscard]] std::vector<AddressMap::Piece> moved_between(const Address& code,
                                                             std::uint64_t start,
                                                             std::uint64_t end) const;

  /// Adds `shift` to the field's value, in the bytes that it has now.
  void adjust(const Field& field, Shift shift);

  /// As `adjust`, for an offset from `base`. One that no longer fits is kept for
  /// `refuse_overflows`.
  void adjust_offset(const Field& offset, const Address& base, Edge edge, Shift shift);
  /// Throws `ListOverflow`, if there are any.
  void refuse_overflows();

  void move_address(const Field& address, Edge edge);
  void move_bounds(const Field& start, const Field& end);
  void move_extent(const Field& start, const Field& length);
  /// Takes the address for a start, unless it has been moved by a user that knew better.
  void move_unclaimed(const Field& address);
  /// The same for all that relocations in debug sections say of moved code.
  void move_unclaimed_relocations();

  /// Gives a section that is not loaded new contents. `offsets` says where its relocations went.
  /// Nothing can be adjusted afterwards.
  void replace(const ElfSection& section, ByteView contents, const AddressMap& offsets);

 private:
  [[nodiscard]] std::optional<ElfPlace> place_of(const Address& address, Edge edge) const;
  [[nodiscard]] Shift symbol_shift(const ElfRelocation& relocation) const;
  void adjust_relocated(const Field& field, Shift shift);
  void adjust_bytes(const Field& field, Shift shift);
  [[noreturn]] void refuse(const Field& field, std::string_view reason) const;

  const ElfFile& original_;
  Bytes& edited_;
  const SectionMoves& moves_;
  std::map<ElfPlace, Shift> adjusted_;
  std::vector<ElfPlace> out_of_reach_;
};

}  // namespace wavehone::formats::dwarf
