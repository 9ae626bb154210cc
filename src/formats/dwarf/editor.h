// Patches fields of debug sections by the distance that their code has moved.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "formats/dwarf/debug_info.h"
#include "formats/dwarf/reader.h"

namespace wavehone::formats::dwarf {

/// Whether an address is the start of the next instruction or the end of the previous instruction.
/// The two differ once code is inserted between the instructions.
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
  Editor(const ElfFile& original, Bytes& edited, const SectionMoves& moves, const Growth& growth)
      : original_(original), edited_(edited), moves_(moves), growth_(growth) {}

  [[nodiscard]] const ElfFile& original() const { return original_; }
  /// The section with the changes made so far.
  [[nodiscard]] ByteView contents(const ElfSection& section) const;

  [[nodiscard]] Shift shift_of(const Address& address, Edge edge) const;
  [[nodiscard]] RangeShift shift_of(const Address& start, const Address& end) const;

  /// The moved instructions that now lie between the new addresses `start` and `end`, in the
  /// section of `code`. The results hold addresses, not section offsets.
  [[nodiscard]] std::vector<AddressMap::Piece> moved_between(const Address& code,
                                                             std::uint64_t start,
                                                             std::uint64_t end) const;

  /// Adds `shift` to what the field means, in the bytes that it has now.
  void adjust(const Field& field, Shift shift);

  /// As `adjust`, for an offset from `base`. An offset that no longer fits is recorded for
  /// `refuse_overflows`.
  void adjust_offset(const Field& offset, const Address& base, Edge edge, Shift shift);
  /// Throws `ListOverflow`, if there are any.
  void refuse_overflows();

  void move_address(const Field& address, Edge edge);
  void move_bounds(const Field& start, const Field& end);
  void move_extent(const Field& start, const Field& length);
  /// Moves the address as a start, unless a DIE or list has already moved it.
  void move_unclaimed(const Field& address);
  /// The same for every relocation in a debug section that points at moved code.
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
  const Growth& growth_;
  std::map<ElfPlace, Shift> adjusted_;
  std::vector<ElfPlace> overflows_;
};

}  // namespace wavehone::formats::dwarf
