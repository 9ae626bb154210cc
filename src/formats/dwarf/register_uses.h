// The registers that debug data refers to, and the code ranges in which it does so.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "formats/elf/elf_file.h"

namespace wavehone::formats::dwarf {

/// DW_OP_nop. An expression of nothing else says that the value is not available.
inline constexpr std::uint8_t no_operation = 0x96;

/// Some bytes of a section.
struct Extent {
  ElfPlace start{};
  std::uint64_t size = 0;

  friend auto operator<=>(const Extent&, const Extent&) = default;
};

struct NamedRegisters {
  [[nodiscard]] bool empty() const { return numbers.empty() && !may_be_any; }

  std::vector<std::uint64_t> numbers;  ///< as DWARF numbers them
  bool may_be_any = false;             ///< an operation is not understood
};

struct RegisterUse {
  NamedRegisters registers;
  std::span<const Extent> code;
  Extent expression;  ///< of a location: its operations, none of which is relocated
};

using RegisterUseVisitor = std::function<void(const RegisterUse&)>;

/// Visits each expression of an entry or of a location list that reads a register. Throws `Error`
/// for debug data that is malformed or not supported, as does `visit_frame_rules`.
void visit_locations(const ElfFile& file, const RegisterUseVisitor& visit);

/// Visits each rule of the call frame information that reads a register.
void visit_frame_rules(const ElfFile& file, const RegisterUseVisitor& visit);

}  // namespace wavehone::formats::dwarf
