#include "prover/semantics/operations.h"

#include <algorithm>
#include <array>
#include <map>

#include <llvm/ADT/StringExtras.h>

#include "support/text.h"

namespace wavehone::prover {
namespace {

using truth::a;
using truth::b;

/// Maps a word of an operation's name to its canonical form.
struct Synonym {
  std::string_view words;
  std::string_view replacement;
  bool is_reversed = false;
};

/// For the word after "V_" or "S_". These variants differ only in how operands are encoded.
constexpr std::array verbs = std::to_array<Synonym>({
    {"MAC MADAK MADMK", "MAD"},
    {"FMAC FMAAK FMAMK", "FMA"},
    {"SUBREV", "SUB", true},
    {"SUBBREV", "SUBB", true},
    {"LSHLREV", "LSHL", true},
    {"LSHRREV", "LSHR", true},
    {"ASHRREV", "ASHR", true},
    {"ADDK", "ADD"},
    {"MULK", "MUL"},
    {"CMPK", "CMP"},
});

constexpr std::array predicates = std::to_array<Synonym>({
    {"GT", "LT", true},
    {"GE", "LE", true},
    {"NGT", "NLT", true},
    {"NGE", "NLE", true},
});
constexpr std::string_view symmetric_predicates = "F T TRU O U EQ NE NEQ LG NLG";

/// Scalar integer predicates that are the inverse of another.
constexpr std::array inverse_predicates = std::to_array<Synonym>({
    {"LG", "EQ"},
    {"LE", "LT", true},
});

/// Operations with the same result and SCC as another operation.
constexpr std::array aliases = std::to_array<Synonym>({
    {"S_CMP_EQ_I32", "S_CMP_EQ_U32"},
    {"S_CMOVK_I32", "S_CMOV_B32"},
});

/// Operations whose first two sources commute, at every type.
constexpr std::string_view symmetric_verbs =
    "ADD ADD3 ADDC ABSDIFF AND OR OR3 XOR XOR3 XNOR NAND NOR XAD MUL MAD FMA SAD LERP MIN MAX "
    "MINIMUM MAXIMUM MINIMUM3 MAXIMUM3 DOT2C DOT4C DOT8C";
constexpr std::string_view symmetric_operations =
    "V_MIN3_I32 V_MIN3_U32 V_MAX3_I32 V_MAX3_U32 V_MED3_I32 V_MED3_U32 V_DIV_FMAS_F32 "
    "V_DIV_FMAS_F64";
/// These do not commute, as their SCC says which source they chose.
constexpr std::string_view ordered_operations = "S_MIN_I32 S_MIN_U32 S_MAX_I32 S_MAX_U32";

struct AlgebraRow {
  std::string_view operations;
  AlgebraicOp op;
  std::string_view shared_name;  ///< if all the operations have the same result
  std::uint32_t parameter = 0;
  std::string_view parts;
};

constexpr std::array algebra = std::to_array<AlgebraRow>({
    {"S_MOV_B32 S_MOV_B64 S_MOVK_I32 S_MOV_B64_IMM_PSEUDO V_MOV_B16 V_MOV_B32 V_MOV_B64 "
     "V_MOV_B64_PSEUDO V_MOV_B64_DPP_PSEUDO V_ACCVGPR_READ_B32 V_ACCVGPR_WRITE_B32 "
     "V_ACCVGPR_MOV_B32 AV_MOV_B32_IMM_PSEUDO AV_MOV_B64_IMM_PSEUDO",
     AlgebraicOp::move},
    {"V_PK_MOV_B32", AlgebraicOp::packed_move},
    {"S_ADD_U32 S_ADD_I32 V_ADD_U32 V_ADD_CO_U32", AlgebraicOp::add, "add"},
    {"S_SUB_U32 S_SUB_I32 V_SUB_U32 V_SUB_CO_U32", AlgebraicOp::subtract, "subtract"},
    {"S_MUL_I32 V_MUL_LO_U32", AlgebraicOp::multiply, "multiply"},
    {"S_LSHL_B32 V_LSHL_B32", AlgebraicOp::shift_left, "shift_left"},
    {"S_LSHR_B32 V_LSHR_B32", AlgebraicOp::shift_right, "shift_right"},
    {"S_ASHR_I32 V_ASHR_I32", AlgebraicOp::shift_arithmetic, "shift_arithmetic"},
    {"S_BREV_B32 V_BFREV_B32", AlgebraicOp::reverse_bits, "reverse_bits"},
    {"V_MUL_U32_U24", AlgebraicOp::multiply24, {}, 24},
    {"V_MUL_I32_I24", AlgebraicOp::multiply24, {}, 23},
    {"S_LSHL1_ADD_U32", AlgebraicOp::shift_and_add, {}, 1},
    {"S_LSHL2_ADD_U32", AlgebraicOp::shift_and_add, {}, 2},
    {"S_LSHL3_ADD_U32", AlgebraicOp::shift_and_add, {}, 3},
    {"S_LSHL4_ADD_U32", AlgebraicOp::shift_and_add, {}, 4},
    {"V_BFE_U32", AlgebraicOp::bit_field, {}, 0, "V_LSHR_B32"},
    {"V_LSHL_ADD_U32", AlgebraicOp::fused, {}, 0, "V_LSHL_B32 V_ADD_U32"},
    {"V_ADD_LSHL_U32", AlgebraicOp::fused, {}, 0, "V_ADD_U32 V_LSHL_B32"},
    {"V_ADD3_U32", AlgebraicOp::fused, {}, 0, "V_ADD_U32 V_ADD_U32"},
    {"V_LSHL_OR_B32", AlgebraicOp::fused, {}, 0, "V_LSHL_B32 V_OR_B32"},
    {"V_AND_OR_B32", AlgebraicOp::fused, {}, 0, "V_AND_B32 V_OR_B32"},
    {"V_OR3_B32", AlgebraicOp::fused, {}, 0, "V_OR_B32 V_OR_B32"},
    {"V_XOR3_B32", AlgebraicOp::fused, {}, 0, "V_XOR_B32 V_XOR_B32"},
    {"V_XAD_U32", AlgebraicOp::fused, {}, 0, "V_XOR_B32 V_ADD_U32"},
    {"V_MAD_U32_U24", AlgebraicOp::fused, {}, 0, "V_MUL_U32_U24 V_ADD_U32"},
    {"V_MAD_I32_I24", AlgebraicOp::fused, {}, 0, "V_MUL_I32_I24 V_ADD_U32"},
    {"S_LSHL_B64 V_LSHL_B64", AlgebraicOp::wide, {}, 31, "V_LSHL_B32"},
    {"V_LSHL_ADD_U64", AlgebraicOp::wide, {}, 4, "V_LSHL_B32 V_ADD_U32"},
    {"V_MAD_U64_U32 V_MAD_I64_I32", AlgebraicOp::wide, {}, 0, "V_MUL_LO_U32 V_ADD_U32"},
    {"V_PACK_B32_F16", AlgebraicOp::pack_halves},
    {"V_PERM_B32", AlgebraicOp::permute_bytes},
    {"S_LSHR_B64 S_ASHR_I64 S_BFE_U32 S_BFE_I32 S_BFE_U64 S_BFE_I64 S_BCNT0_I32_B32 "
     "S_BCNT0_I32_B64 S_BCNT1_I32_B32 S_BCNT1_I32_B64 S_ABS_I32",
     AlgebraicOp::tests_result},
    {"S_CMP_EQ_U32 S_CMP_EQ_U64", AlgebraicOp::equal},
    {"S_CSELECT_B32 S_CSELECT_B64", AlgebraicOp::scalar_select},
    {"V_MAX_U32", AlgebraicOp::has_identity, {}, 0},
    {"V_MIN_U32", AlgebraicOp::has_identity, {}, 0xffffffff},
    {"V_MAX_I32", AlgebraicOp::has_identity, {}, 0x80000000},
    {"V_MIN_I32", AlgebraicOp::has_identity, {}, 0x7fffffff},
    {"V_CNDMASK_B32 V_CNDMASK_B64_PSEUDO", AlgebraicOp::select},
    {"S_BITSET0_B32", AlgebraicOp::clear_bit},
    {"S_BITSET1_B32", AlgebraicOp::set_bit},
    {"V_MAX_F16 V_MAX_F32 V_MAX_F64 V_MAX_NUM_F64 V_PK_MAX_F16", AlgebraicOp::float_maximum},
    {"V_MUL_F16 V_MUL_F32 V_MUL_F64", AlgebraicOp::float_multiply},
    {"V_ADD_F16 V_ADD_F32 V_ADD_F64", AlgebraicOp::float_add},
    {"SI_IF", AlgebraicOp::flow_if},
    {"SI_ELSE", AlgebraicOp::flow_else},
    {"SI_IF_BREAK", AlgebraicOp::flow_break},
    {"SI_LOOP", AlgebraicOp::flow_loop},
    {"SI_END_CF", AlgebraicOp::flow_end},
});

constexpr std::array truth_tables = std::to_array<std::pair<std::string_view, unsigned>>({
    {"NOT", ~a},
    {"AND", (a & b)},
    {"OR", a | b},
    {"XOR", a ^ b},
    {"NAND", ~(a & b)},
    {"NOR", ~(a | b)},
    {"XNOR", ~(a ^ b)},
    {"ANDN1", (~a & b)},
    {"ANDN2", (a & ~b)},
    {"ORN1", ~a | b},
    {"ORN2", a | ~b},
});

/// Arithmetic whose clamp and output modifier act on its rounded float result.
constexpr std::string_view float_verbs =
    "ADD SUB MUL MAD FMA MIN MAX MIN3 MAX3 MED3 MINMAX MAXMIN RCP RSQ SQRT EXP LOG SIN COS FRACT "
    "FLOOR CEIL TRUNC RNDNE LDEXP CVT";

using Parts = std::vector<std::string_view>;

bool replace(std::span<const Synonym> synonyms, std::string_view& word) {
  for (const Synonym& synonym : synonyms) {
    if (!has_word(synonym.words, word)) continue;
    word = synonym.replacement;
    return synonym.is_reversed;
  }
  return false;
}

/// The first type in a name is the result's.
FloatFormat format_of(const Parts& parts) {
  const bool is_packed = parts[1] == "PK";
  if (parts[0] != "V" || !has_word(float_verbs, parts[is_packed ? 2 : 1])) return FloatFormat::none;
  for (const std::string_view part : std::span(parts).subspan(is_packed ? 3 : 2)) {
    if (part == "F16") return is_packed ? FloatFormat::packed_f16 : FloatFormat::f16;
    if (part == "F32" && !is_packed) return FloatFormat::f32;
    if (part == "F64") return FloatFormat::f64;
    if (!has_word("LEGACY NUM IFLAG MIX", part)) break;
  }
  return FloatFormat::none;
}

// S_ANDN2_B64, V_NOT_B32, S_OR_SAVEEXEC_B32
void find_bitwise_op(const Parts& parts, Operation& operation) {
  const auto row = std::ranges::find(truth_tables, parts[1], [](auto each) { return each.first; });
  if (row == truth_tables.end() || !has_word("B32 B64", parts.back())) return;
  if (parts.size() == 3) operation.op = AlgebraicOp::bitwise;
  if (parts[2] == "SAVEEXEC") operation.op = AlgebraicOp::save_exec;
  if (parts[2] == "WREXEC") operation.op = AlgebraicOp::write_exec;
  operation.parameter = row->second & 0xfU;
}

// S_CMP_LG_U32, S_BITCMP0_B32, S_CBRANCH_SCC0
void find_inverse(Parts& parts, Operation& operation) {
  const Parts before = parts;
  if (parts[1] == "CMP" && !parts.back().starts_with('F'))
    operation.is_reversed ^= replace(inverse_predicates, parts[2]);
  if (parts[1] == "BITCMP0") parts[1] = "BITCMP1";
  if (parts[2] == "SCC0") parts[2] = "SCC1";
  operation.negates_scc = parts != before;
}

Operation look_up(std::string_view name) {
  Operation operation{.name = std::string(name), .flag_name = std::string(name)};
  if (Parts parts = split(name, '_'); parts.size() >= 3) {
    operation.is_reversed = replace(verbs, parts[1]);
    operation.is_multiply_add = has_word("MAD FMA", parts[1]);
    const bool compares = has_word("CMP CMPX", parts[1]);
    if (compares) operation.is_reversed = replace(predicates, parts[2]);
    if (parts[0] == "S") find_inverse(parts, operation);
    operation.subtracts = parts == Parts{"V", "SUB", "F32"};
    if (operation.subtracts) parts[1] = "ADD";

    const std::string whole = llvm::join(parts, "_");
    std::string_view alias = whole;
    replace(aliases, alias);
    operation.name = operation.flag_name = alias;
    operation.commutes = compares
                             ? has_word(symmetric_predicates, parts[2])
                             : has_word(symmetric_operations, name) ||
                                   (has_word(symmetric_verbs, parts[parts[1] == "PK" ? 2 : 1]) &&
                                    !has_word(ordered_operations, name));
    operation.format = format_of(parts);
    find_bitwise_op(parts, operation);
  }
  for (const AlgebraRow& row : algebra) {
    if (!has_word(row.operations, operation.flag_name)) continue;
    operation.op = row.op;
    operation.parameter = row.parameter;
    operation.parts = row.parts;
    if (!row.shared_name.empty()) operation.name = row.shared_name;
  }
  return operation;
}

}  // namespace

const Operation& operation_named(std::string_view name) {
  thread_local std::map<std::string, Operation, std::less<>> known;
  const auto found = known.find(name);
  return found != known.end() ? found->second : known.emplace(name, look_up(name)).first->second;
}

// llvm-project pull 216835.
bool permutes_wrong_source(std::string_view name, const isa::Target& target) {
  const Parts parts = split(name, '_');
  if (has_word("SUBREV SUBBREV", parts[1])) return !parts.back().starts_with('F');
  return has_word("LSHLREV LSHRREV ASHRREV", parts[1]) && !target.is(isa::on::gfx11_up);
}

}  // namespace wavehone::prover
