// A bounds-checked cursor over a debug section. Each field that it reads records its own place.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/elf/elf_file.h"
#include "support/bytes.h"

namespace wavehone::formats::dwarf {

/// A number, or in a relocatable file an offset from the start of a section.
struct Address {
  std::optional<std::uint32_t> section;
  std::uint64_t value = 0;

  friend bool operator==(const Address&, const Address&) = default;
  friend Address operator+(Address left, std::uint64_t distance) {
    return {left.section, left.value + distance};
  }
};

Address operator+(const Address& left, const Address& right);

enum class Encoding : std::uint8_t {
  fixed,
  signed_fixed,
  leb128,
  low_six_bits,  ///< shares its byte with an opcode
  read_only,
};

/// A number in a debug section, with all that it takes to change it.
struct Field {
  ElfPlace place{};
  std::uint64_t size = 0;
  Encoding encoding = Encoding::read_only;
  std::uint64_t stored = 0;  ///< what the bytes say
  Address address;           ///< what they mean, once relocated
  const ElfRelocation* relocation = nullptr;
  bool is_relative = false;  ///< it counts from a place in its own section

  [[nodiscard]] std::uint64_t value() const { return address.value; }
  /// Whether it will still be zero after linking, as the end of a list is.
  [[nodiscard]] bool is_null() const { return address == Address{}; }
};

/// Throws `Error` instead of reading past the end. Offsets count from the start of the section.
class Reader {
 public:
  Reader(const ElfFile& file, const ElfSection& section);
  /// Starts at `offset` of a section that other debug data refers to.
  Reader(const ElfFile& file, std::string_view section_name, std::uint64_t offset);

  [[nodiscard]] const ElfFile& file() const { return *file_; }
  [[nodiscard]] const ElfSection& section() const { return file_->sections[place_.section]; }
  [[nodiscard]] ElfPlace place() const { return place_; }
  [[nodiscard]] std::uint64_t offset() const { return place_.offset; }
  [[nodiscard]] std::uint64_t remaining() const { return end_ - place_.offset; }
  [[nodiscard]] bool at_end() const { return remaining() == 0; }
  [[nodiscard]] ByteView rest() const { return section().contents.substr(offset(), remaining()); }
  /// 4, or 8 inside a unit of 64-bit DWARF.
  [[nodiscard]] unsigned offset_size() const { return offset_size_; }

  ByteView bytes(std::uint64_t size);
  std::uint8_t byte() { return static_cast<std::uint8_t>(bytes(1).front()); }
  std::string_view string();
  Field fixed(unsigned size);
  Field signed_fixed(unsigned size);
  Field section_offset() { return fixed(offset_size_); }
  Field leb128();
  std::int64_t signed_leb128();
  /// A byte that gives the size of an address.
  std::uint8_t address_size();

  /// Steps over `size` bytes, and returns a reader of those alone.
  Reader block(std::uint64_t size);
  /// The same for a unit, which begins with its length.
  Reader unit();

  [[noreturn]] void malformed(std::string_view reason) const;
  [[noreturn]] void unsupported(std::string_view what, std::uint64_t code) const;

 private:
  auto read_leb128(auto decode);
  void apply_relocation(Field& field) const;

  const ElfFile* file_;
  ElfPlace place_;
  std::uint64_t end_;
  unsigned offset_size_ = 4;
};

}  // namespace wavehone::formats::dwarf
