#include "formats/dwarf/expressions.h"

#include <llvm/DebugInfo/DWARF/LowLevel/DWARFExpression.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

/// A call runs an expression from elsewhere, and vendors give different meanings to one number.
bool is_understood(std::uint8_t code) {
  if (code >= DW_OP_lo_user) return code == DW_OP_LLVM_user || code == DW_OP_GNU_entry_value;
  return code != DW_OP_call2 && code != DW_OP_call4 && code != DW_OP_call_ref &&
         code != DW_OP_const_type;
}

/// LLVM reads an operand past the end as 0 without advancing, and checks no block's length.
bool is_truncated(const llvm::DWARFExpression::Operation& operation, std::uint64_t start,
                  std::uint64_t size, bool has_block) {
  std::uint64_t at = start + 1;
  for (const std::uint64_t end : operation.getOperandEndOffsets()) {
    if (std::exchange(at, end) == end) return true;
    if (has_block) return operation.getRawOperand(0) > size - end;
  }
  return false;
}

}  // namespace

NamedRegisters registers_in(ByteView bytes, unsigned address_size, unsigned offset_size) {
  const llvm::DWARFExpression expression({bytes, /*IsLittleEndian=*/true, 0}, address_size,
                                         offset_size == 8 ? DWARF64 : DWARF32);
  NamedRegisters named;
  std::uint64_t start = 0;
  for (auto operation = expression.begin(); operation != expression.end();) {
    const std::uint8_t code = operation->getCode();
    if (operation->isError() || !is_understood(code)) return {.may_be_any = true};
    if (code >= DW_OP_reg0 && code <= DW_OP_breg31)
      named.numbers.push_back((code - DW_OP_reg0) % 32);
    if (code == DW_OP_regx || code == DW_OP_bregx || code == DW_OP_regval_type)
      named.numbers.push_back(operation->getRawOperand(0));
    const std::optional<unsigned> extension = operation->getSubCode();
    if (extension == DW_OP_LLVM_call_frame_entry_reg || extension == DW_OP_LLVM_aspace_bregx)
      named.numbers.push_back(operation->getRawOperand(1));

    // LLVM would step into the expression of an entry value.
    const bool is_entry_value = code == DW_OP_entry_value || code == DW_OP_GNU_entry_value;
    if (is_truncated(*operation, start, bytes.size(),
                     is_entry_value || code == DW_OP_implicit_value))
      fail("malformed debug data: an expression is cut short");
    const std::uint64_t skipped = is_entry_value ? operation->getRawOperand(0) : 0;
    start = operation->getEndOffset() + skipped;
    operation = operation.skipBytes(skipped);
  }
  return named;
}

std::optional<Extent> extent_between(const ElfFile& file, const Address& start,
                                     const Address& end) {
  if (start.section != end.section) fail("malformed debug data: a range spans two sections");
  if (end.value <= start.value || (!start.section && file.is_relocatable)) return {};
  const std::optional<ElfPlace> place =
      start.section ? ElfPlace{*start.section, start.value} : file.place_of(start.value);
  if (!place) return {};
  return Extent{*place, end.value - start.value};
}

}  // namespace wavehone::formats::dwarf
