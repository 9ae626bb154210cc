#include "formats/dwarf/expressions.h"

#include <string_view>

#include <llvm/BinaryFormat/Dwarf.h>

namespace wavehone::formats::dwarf {
namespace {

using namespace llvm::dwarf;

// An operation's operands are given as letters: `r`egister numbers, `u`nsigned and `s`igned
// numbers, `b`locks, `a`ddresses, section `o`ffsets, and digits for fields of that many bytes.
using Operands = std::optional<std::string_view>;

/// LLVM's operations for GPUs, which follow DW_OP_LLVM_user.
Operands operands_of_extension(std::uint64_t operation) {
  switch (operation) {
    case DW_OP_LLVM_nop:
    case DW_OP_LLVM_form_aspace_address:
    case DW_OP_LLVM_push_lane:
    case DW_OP_LLVM_offset:
    case DW_OP_LLVM_bit_offset:
    case DW_OP_LLVM_undefined:
    case DW_OP_LLVM_piece_end: return "";
    case DW_OP_LLVM_offset_uconst: return "u";
    case DW_OP_LLVM_call_frame_entry_reg: return "r";
    case DW_OP_LLVM_aspace_bregx: return "rs";
    case DW_OP_LLVM_extend:
    case DW_OP_LLVM_select_bit_piece: return "uu";
    default: return {};
  }
}

/// Nothing for an unknown operation, and for a call, which runs an expression from elsewhere.
Operands operands_of(std::uint8_t operation) {
  if (operation >= DW_OP_breg0 && operation <= DW_OP_breg31) return "s";
  switch (operation) {
    case DW_OP_addr: return "a";
    case DW_OP_const1u:
    case DW_OP_const1s:
    case DW_OP_pick:
    case DW_OP_deref_size:
    case DW_OP_xderef_size: return "1";
    case DW_OP_const2u:
    case DW_OP_const2s:
    case DW_OP_bra:
    case DW_OP_skip: return "2";
    case DW_OP_const4u:
    case DW_OP_const4s: return "4";
    case DW_OP_const8u:
    case DW_OP_const8s: return "8";
    case DW_OP_constu:
    case DW_OP_plus_uconst:
    case DW_OP_piece:
    case DW_OP_addrx:
    case DW_OP_constx:
    case DW_OP_convert:
    case DW_OP_reinterpret: return "u";
    case DW_OP_consts:
    case DW_OP_fbreg: return "s";
    case DW_OP_regx: return "r";
    case DW_OP_bregx: return "rs";
    case DW_OP_regval_type: return "ru";
    case DW_OP_bit_piece: return "uu";
    case DW_OP_deref_type:
    case DW_OP_xderef_type: return "1u";
    case DW_OP_implicit_value:
    case DW_OP_entry_value:
    case DW_OP_GNU_entry_value: return "b";
    case DW_OP_implicit_pointer: return "os";
    case DW_OP_deref:
    case DW_OP_nop:
    case DW_OP_push_object_address:
    case DW_OP_form_tls_address:
    case DW_OP_call_frame_cfa:
    case DW_OP_stack_value: return "";
    default:
      // What is left of this range is stack operations, arithmetic, literals and DW_OP_regN.
      return operation >= DW_OP_dup && operation <= DW_OP_reg31 ? Operands("") : std::nullopt;
  }
}

}  // namespace

NamedRegisters registers_in(Reader expression, unsigned address_size) {
  NamedRegisters named;
  while (!expression.at_end()) {
    const std::uint8_t operation = expression.byte();
    if (operation >= DW_OP_reg0 && operation <= DW_OP_breg31)
      named.numbers.push_back((operation - DW_OP_reg0) % 32);
    const Operands operands = operation == DW_OP_LLVM_user
                                  ? operands_of_extension(expression.leb128().value())
                                  : operands_of(operation);
    if (!operands) return {.may_be_any = true};
    for (const char operand : *operands) {
      switch (operand) {
        case 'r': named.numbers.push_back(expression.leb128().value()); break;
        case 'u': expression.leb128(); break;
        case 's': expression.signed_leb128(); break;
        case 'b': expression.bytes(expression.leb128().value()); break;
        case 'a': expression.bytes(address_size); break;
        case 'o': expression.bytes(expression.offset_size()); break;
        default: expression.bytes(operand - '0');
      }
    }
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
