#include "prover/semantics/operations.h"

#include <algorithm>
#include <array>
#include <map>

#include "support/text.h"

namespace wavehone::prover {
namespace {

using truth::a;
using truth::b;

/// A word of a name that another replaces.
struct Synonym {
  std::string_view words;
  std::string_view replacement;
  bool is_reversed = false;
};

/// Of the word after "V_" or "S_". These change how operands are written, and nothing else.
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

/// Whole names whose result and SCC are those of another.
constexpr std::array aliases = std::to_array<Synonym>({
    {"S_CMP_EQ_I32", "S_CMP_EQ_U32"},
    {"S_CMP_LG_I32", "S_CMP_LG_U32"},
    {"S_CMOVK_I32", "S_CMOV_B32"},
});

/// Verbs that treat their first two sources alike, at every type.
constexpr std::string_view symmetric_verbs =
    "ADD ADD3 ADDC ABSDIFF AND OR OR3 XOR XOR3 XNOR NAND NOR XAD MUL MAD FMA SAD LERP MIN MAX "
    "MINIMUM MAXIMUM MINIMUM3 MAXIMUM3 DOT2C DOT4C DOT8C";
constexpr std::string_view symmetric_operations =
    "V_MIN3_I32 V_MIN3_U32 V_MAX3_I32 V_MAX3_U32 V_MED3_I32 V_MED3_U32 V_DIV_FMAS_F32 "
    "V_DIV_FMAS_F64";
/// Their SCC says which source they took.
constexpr std::string_view ordered_operations = "S_MIN_I32 S_MIN_U32 S_MAX_I32 S_MAX_U32";

struct RuleRow {
  std::string_view operations;
  Rule rule;
  std::string_view shared_name;  ///< if they all give one result
  std::uint32_t detail = 0;
};

constexpr std::array rules = std::to_array<RuleRow>({
    {"S_MOV_B32 S_MOV_B64 S_MOVK_I32 S_MOV_B64_IMM_PSEUDO V_MOV_B16 V_MOV_B32 V_MOV_B64 "
     "V_MOV_B64_PSEUDO V_MOV_B64_DPP_PSEUDO V_ACCVGPR_READ_B32 V_ACCVGPR_WRITE_B32 "
     "V_ACCVGPR_MOV_B32 AV_MOV_B32_IMM_PSEUDO AV_MOV_B64_IMM_PSEUDO",
     Rule::move},
    {"V_PK_MOV_B32", Rule::packed_move},
    {"S_ADD_U32 S_ADD_I32 V_ADD_U32 V_ADD_CO_U32", Rule::add, "add"},
    {"S_SUB_U32 S_SUB_I32 V_SUB_U32 V_SUB_CO_U32", Rule::subtract, "subtract"},
    {"S_MUL_I32 V_MUL_LO_U32", Rule::multiply, "multiply"},
    {"S_LSHL_B32 V_LSHL_B32", Rule::shift_left, "shift_left"},
    {"S_LSHR_B32 V_LSHR_B32", Rule::shift_right, "shift_right"},
    {"S_ASHR_I32 V_ASHR_I32", Rule::shift_arithmetic, "shift_arithmetic"},
    {"S_BREV_B32 V_BFREV_B32", Rule::reverse_bits, "reverse_bits"},
    // The 24-bit multiplies have no identity: they cut the other factor.
    {"V_MAX_U32", Rule::has_identity, {}, 0},
    {"V_MIN_U32", Rule::has_identity, {}, 0xffffffff},
    {"V_MAX_I32", Rule::has_identity, {}, 0x80000000},
    {"V_MIN_I32", Rule::has_identity, {}, 0x7fffffff},
    {"V_CNDMASK_B32 V_CNDMASK_B64_PSEUDO", Rule::choose},
    {"S_BITSET0_B32", Rule::clear_bit},
    {"S_BITSET1_B32", Rule::set_bit},
    {"V_MAX_F16 V_MAX_F32 V_MAX_F64 V_MAX_NUM_F64 V_PK_MAX_F16", Rule::float_maximum},
    {"V_MUL_F16 V_MUL_F32 V_MUL_F64", Rule::float_multiply},
    {"V_ADD_F16 V_ADD_F32 V_ADD_F64", Rule::float_add},
    {"SI_IF", Rule::flow_if},
    {"SI_ELSE", Rule::flow_else},
    {"SI_IF_BREAK", Rule::flow_break},
    {"SI_LOOP", Rule::flow_loop},
    {"SI_END_CF", Rule::flow_end},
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

std::string joined(const Parts& parts) {
  std::string name;
  for (const std::string_view part : parts) name.append(name.empty() ? "" : "_").append(part);
  return name;
}

/// The first type in a name is the result's.
FloatFormat format_of(const Parts& parts) {
  const bool is_packed = parts[1] == "PK";
  if (parts[0] != "V" || !has_word(float_verbs, parts[is_packed ? 2 : 1])) return FloatFormat::none;
  for (const std::string_view part : std::span(parts).subspan(is_packed ? 3 : 2)) {
    if (part == "F16") return is_packed ? FloatFormat::packed_half : FloatFormat::half;
    if (part == "F32" && !is_packed) return FloatFormat::single;
    if (part == "F64") return FloatFormat::twice;
    if (!has_word("LEGACY NUM IFLAG MIX", part)) break;
  }
  return FloatFormat::none;
}

// S_ANDN2_B64, V_NOT_B32, S_OR_SAVEEXEC_B32
void find_bitwise_rule(const Parts& parts, Operation& operation) {
  const auto row = std::ranges::find(truth_tables, parts[1], [](auto each) { return each.first; });
  if (row == truth_tables.end() || !has_word("B32 B64", parts.back())) return;
  if (parts.size() == 3) operation.rule = Rule::bitwise;
  if (parts[2] == "SAVEEXEC") operation.rule = Rule::save_exec;
  if (parts[2] == "WREXEC") operation.rule = Rule::write_exec;
  operation.detail = row->second & 0xfU;
}

Operation look_up(std::string_view name) {
  Operation operation{.name = std::string(name), .flag_name = std::string(name)};
  if (Parts parts = split(name, '_'); parts.size() >= 3) {
    operation.is_reversed = replace(verbs, parts[1]);
    operation.is_multiply_add = has_word("MAD FMA", parts[1]);
    const bool compares = has_word("CMP CMPX", parts[1]);
    if (compares) operation.is_reversed = replace(predicates, parts[2]);

    const std::string whole = joined(parts);
    std::string_view alias = whole;
    replace(aliases, alias);
    operation.name = operation.flag_name = alias;
    operation.commutes = compares
                             ? has_word(symmetric_predicates, parts[2])
                             : has_word(symmetric_operations, name) ||
                                   (has_word(symmetric_verbs, parts[parts[1] == "PK" ? 2 : 1]) &&
                                    !has_word(ordered_operations, name));
    operation.format = format_of(parts);
    find_bitwise_rule(parts, operation);
  }
  for (const RuleRow& row : rules) {
    if (!has_word(row.operations, operation.flag_name)) continue;
    operation.rule = row.rule;
    operation.detail = row.detail;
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
