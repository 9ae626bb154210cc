#include "isa/conditions.h"

#include <bit>
#include <utility>

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/MathExtras.h>

#include "isa/names.h"

namespace wavehone::isa {
namespace {

using enum Relation;
using Word = std::uint32_t;
namespace named = mc::named;

constexpr bool swapped = true;
constexpr bool negated = true;

Word low_bits(unsigned count) { return llvm::maskTrailingOnes<Word>(std::min(count, 32U)); }

// clang-format off
constexpr std::array comparisons = std::to_array<NameRow<std::optional<Comparison>>>({
    {Comparison{equal},                            "S_CMP_EQ_U32 S_CMP_EQ_I32 S_CMPK_EQ_U32 S_CMPK_EQ_I32"},
    {Comparison{equal, !swapped, negated},         "S_CMP_LG_U32 S_CMP_LG_I32 S_CMPK_LG_U32 S_CMPK_LG_I32"},
    {Comparison{less_unsigned},                    "S_CMP_LT_U32 S_CMPK_LT_U32"},
    {Comparison{less_unsigned, swapped},           "S_CMP_GT_U32 S_CMPK_GT_U32"},
    {Comparison{less_unsigned, !swapped, negated}, "S_CMP_GE_U32 S_CMPK_GE_U32"},
    {Comparison{less_unsigned, swapped, negated},  "S_CMP_LE_U32 S_CMPK_LE_U32"},
    {Comparison{less_signed},                      "S_CMP_LT_I32 S_CMPK_LT_I32"},
    {Comparison{less_signed, swapped},             "S_CMP_GT_I32 S_CMPK_GT_I32"},
    {Comparison{less_signed, !swapped, negated},   "S_CMP_GE_I32 S_CMPK_GE_I32"},
    {Comparison{less_signed, swapped, negated},    "S_CMP_LE_I32 S_CMPK_LE_I32"},
    {Comparison{bit_set},                          "S_BITCMP1_B32"},
    {Comparison{bit_set, !swapped, negated},       "S_BITCMP0_B32"},
});

constexpr std::array branches = std::to_array<NameRow<std::optional<BranchCondition>>>({
    {BranchCondition{named::scc, true},   "S_CBRANCH_SCC0"},
    {BranchCondition{named::scc, false},  "S_CBRANCH_SCC1"},
    {BranchCondition{named::vcc, true},   "S_CBRANCH_VCCZ"},
    {BranchCondition{named::vcc, false},  "S_CBRANCH_VCCNZ"},
    {BranchCondition{named::exec, true},  "S_CBRANCH_EXECZ"},
    {BranchCondition{named::exec, false}, "S_CBRANCH_EXECNZ"},
});

constexpr std::array scalar_ops = std::to_array<NameRow<ScalarOp>>({
    {ScalarOp::move,     "S_MOV_B32 S_MOVK_I32"},
    {ScalarOp::add,      "S_ADD_U32 S_ADD_I32 S_ADDK_I32"},
    {ScalarOp::subtract, "S_SUB_U32 S_SUB_I32"},
    {ScalarOp::bit_and,  "S_AND_B32"},
    {ScalarOp::select,   "S_CSELECT_B32"},
    {ScalarOp::invert,   "S_NOT_B32"},
    {ScalarOp::reverse,  "S_BREV_B32"},
});

constexpr std::array lane_functions = std::to_array<NameRow<LaneFunction>>({
    {[](Word a, Word b, Word, unsigned) { return a + b; },               "S_ADDK_I32"},
    {[](Word a, Word b, Word, unsigned) { return a * b; },               "S_MULK_I32"},
    {[](Word a, Word b, Word, unsigned) { return b - a; },               "V_SUBREV_U32"},
    {[](Word a, Word b, Word c, unsigned) { return a + b + c; },         "V_ADD3_U32"},
    {[](Word a, Word b, Word c, unsigned) { return a | b | c; },         "V_OR3_B32"},
    {[](Word a, Word b, Word c, unsigned) { return (a & b) | c; },       "V_AND_OR_B32"},
    {[](Word a, Word b, Word c, unsigned) { return (a ^ b) + c; },       "V_XAD_U32"},
    {[](Word a, Word b, Word c, unsigned) { return (a + b) << c % 32; }, "V_ADD_LSHL_U32"},
    {[](Word a, Word b, Word c, unsigned) { return a >> b % 32 & low_bits(c % 32); }, "V_BFE_U32"},
    {[](Word a, Word b, Word, unsigned) { return Word(llvm::SignExtend32<24>(a)) * Word(llvm::SignExtend32<24>(b)); }, "V_MUL_I32_I24"},
    {[](Word a, Word b, Word, unsigned lane) -> Word { return b + std::popcount(a & low_bits(lane)); }, "V_MBCNT_LO_U32_B32"},
    {[](Word a, Word b, Word, unsigned lane) -> Word { return b + std::popcount(a & low_bits(std::max(lane, 32U) - 32)); }, "V_MBCNT_HI_U32_B32"},
});
// clang-format on

/// `look_up` by hashing, as the checks ask about every instruction on every path.
template <const auto& Table>
auto find_in(const Opcode& opcode) {
  static const auto rows = [] {
    llvm::StringMap<decltype(Table.front().value)> by_name;
    for (const auto& row : Table) {
      for (const std::string_view name : split(row.operations, ' ')) by_name[name] = row.value;
    }
    return by_name;
  }();
  return rows.lookup(opcode.operation);
}

}  // namespace

bool Comparison::holds(Word first, Word second) const {
  if (is_swapped) std::swap(first, second);
  switch (relation) {
    case equal: return (first == second) != is_negated;
    case less_unsigned: return (first < second) != is_negated;
    case less_signed:
      return (static_cast<std::int32_t>(first) < static_cast<std::int32_t>(second)) != is_negated;
    case bit_set: break;
  }
  return ((first >> second % 32 & 1U) != 0) != is_negated;
}

std::optional<Comparison> comparison_of(const Opcode& opcode) {
  if (!opcode.is({Flag::sopc, Flag::sopk})) return {};
  return find_in<comparisons>(opcode);
}

std::optional<BranchCondition> branch_condition_of(const Opcode& opcode) {
  if (opcode.control != Control::conditional_jump) return {};
  return find_in<branches>(opcode);
}

ScalarOp scalar_op_of(const Opcode& opcode) { return find_in<scalar_ops>(opcode); }

LaneFunction lane_function_of(const Opcode& opcode) {
  return opcode.is({Flag::dpp, Flag::sdwa}) ? nullptr : find_in<lane_functions>(opcode);
}

bool merges_sources(const Opcode& opcode) {
  // VOPD holds two operations, whose sources are not told apart.
  return opcode.operation.starts_with("V_DUAL_") || opcode.operation.starts_with("S_PACK_") ||
         contains(opcode.operation, "_PK") ||
         has_word(
             "V_PERM_B32 V_PACK_B32_F16 V_BFI_B32 V_ALIGNBIT_B32 V_ALIGNBYTE_B32 V_LSHL_OR_B32 "
             "V_AND_OR_B32 V_BITOP3_B32 V_SWAP_B32",
             opcode.operation);
}

}  // namespace wavehone::isa
