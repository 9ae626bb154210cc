#include "isa/alu_ops.h"

#include <array>

#include "isa/names.h"

namespace wavehone::isa {
namespace {

using enum Operation;
using mc::Bank;

using Word = std::uint32_t;

constexpr Word low24 = 0xffffff;

// clang-format off
constexpr std::array alu_ops = std::to_array<AluOp>({
    {bit_and,       "S_AND_B32 V_AND_B32",   [](Word a, Word b, Word) { return a & b; }},
    {bit_or,        "S_OR_B32 V_OR_B32",     [](Word a, Word b, Word) { return a | b; }},
    {bit_xor,       "S_XOR_B32 V_XOR_B32",   [](Word a, Word b, Word) { return a ^ b; }},
    {logical_shift, "S_LSHL_B32 V_LSHL_B32", [](Word a, Word b, Word) { return a << b % 32; }},
    {logical_shift, "S_LSHR_B32 V_LSHR_B32", [](Word a, Word b, Word) { return a >> b % 32; }},
    {logical_shift, "V_LSHLREV_B32",         [](Word a, Word b, Word) { return b << a % 32; }},
    {logical_shift, "V_LSHRREV_B32",         [](Word a, Word b, Word) { return b >> a % 32; }},
    {other_bitwise, "S_ASHR_I32 V_ASHR_I32", [](Word a, Word b, Word) -> Word { return std::int32_t(a) >> b % 32; }},
    {other_bitwise, "V_ASHRREV_I32",         [](Word a, Word b, Word) -> Word { return std::int32_t(b) >> a % 32; }},
    {other_bitwise, "S_ANDN2_B32",           [](Word a, Word b, Word) { return a & ~b; }},
    {other_bitwise, "S_ORN2_B32",            [](Word a, Word b, Word) { return a | ~b; }},
    {other_bitwise, "S_NAND_B32",            [](Word a, Word b, Word) { return ~(a & b); }},
    {other_bitwise, "S_NOR_B32",             [](Word a, Word b, Word) { return ~(a | b); }},
    {other_bitwise, "S_XNOR_B32 V_XNOR_B32", [](Word a, Word b, Word) { return ~(a ^ b); }},
    {other_bitwise, "S_NOT_B32 V_NOT_B32",   [](Word a, Word, Word) { return ~a; }},
    {arithmetic,    "S_MOV_B32 S_MOVK_I32 V_MOV_B32",             [](Word a, Word, Word) { return a; }},
    {arithmetic,    "S_ADD_U32 S_ADD_I32 V_ADD_U32 V_ADD_CO_U32", [](Word a, Word b, Word) { return a + b; }},
    {arithmetic,    "S_SUB_U32 S_SUB_I32 V_SUB_U32",              [](Word a, Word b, Word) { return a - b; }},
    {arithmetic,    "S_MUL_I32 V_MUL_LO_U32",                     [](Word a, Word b, Word) { return a * b; }},
    {arithmetic,    "V_MUL_U32_U24",         [](Word a, Word b, Word) { return (a & low24) * (b & low24); }},
    {arithmetic,    "V_MAD_U32_U24",         [](Word a, Word b, Word c) { return (a & low24) * (b & low24) + c; }},
    {arithmetic,    "V_LSHL_ADD_U32",        [](Word a, Word b, Word c) { return (a << b % 32) + c; }},
    {arithmetic,    "V_LSHL_OR_B32",         [](Word a, Word b, Word c) { return a << b % 32 | c; }},
    {first_lane,    "V_READFIRSTLANE_B32",   [](Word a, Word, Word) { return a; }},
    {first_lane,    "V_MBCNT_LO_U32_B32 V_MBCNT_HI_U32_B32",      [](Word, Word b, Word) { return b; }},
    {select,         "V_CNDMASK_B32"},
    {float_add,      "V_ADD_F16 V_ADD_F32 V_ADD_F64"},
    {float_multiply, "V_MUL_F16 V_MUL_F32 V_MUL_F64"},
    {float_maximum,  "V_MAX_F16 V_MAX_F32 V_MAX_F64 V_MAX_NUM_F64 V_PK_MAX_F16"},
});
// clang-format on

struct MoveRow {
  Bank bank;
  unsigned dwords;
  std::string_view of_inline;
  std::string_view of_literal;
};

constexpr std::array constant_moves = std::to_array<MoveRow>({
    {Bank::sgpr, 1, "S_MOV_B32", "S_MOV_B32"},
    {Bank::vgpr, 1, "V_MOV_B32_e32", "V_MOV_B32_e32"},
    {Bank::agpr, 1, "V_ACCVGPR_WRITE_B32_e64"},
    {Bank::vector, 1, "AV_MOV_B32_IMM_PSEUDO"},
    {Bank::sgpr, 2, "S_MOV_B64", "S_MOV_B64_IMM_PSEUDO"},
    {Bank::vgpr, 2, "V_MOV_B64_PSEUDO", "V_MOV_B64_PSEUDO"},
    {Bank::agpr, 2, "AV_MOV_B64_IMM_PSEUDO"},
    {Bank::vector, 2, "AV_MOV_B64_IMM_PSEUDO"},
});

struct CopyRow {
  Bank to;
  Bank from;
  std::string_view name;
};

constexpr std::array register_moves = std::to_array<CopyRow>({
    {Bank::sgpr, Bank::sgpr, "S_MOV_B32"},
    {Bank::vgpr, Bank::sgpr, "V_MOV_B32_e32"},
    {Bank::vgpr, Bank::vgpr, "V_MOV_B32_e32"},
    {Bank::vgpr, Bank::agpr, "V_ACCVGPR_READ_B32_e64"},
    {Bank::agpr, Bank::vgpr, "V_ACCVGPR_WRITE_B32_e64"},
    {Bank::agpr, Bank::agpr, "V_ACCVGPR_MOV_B32"},
});

constexpr std::array carry_free = std::to_array<NameRow<std::string_view>>({
    {"V_ADD_U32_e64", "V_ADD_CO_U32"},
    {"V_SUB_U32_e64", "V_SUB_CO_U32"},
    {"V_SUBREV_U32_e64", "V_SUBREV_CO_U32"},
});

const Opcode* available(const InstructionSet& set, std::string_view name) {
  const Opcode* opcode = set.find(name);
  return opcode != nullptr && (name.ends_with("_PSEUDO") || set.is_available(*opcode)) ? opcode
                                                                                       : nullptr;
}

}  // namespace

const AluOp* alu_op_of(const Opcode& opcode) {
  if (opcode.is({Flag::dpp, Flag::sdwa}) || opcode.is_terminator) return nullptr;
  const auto* row = std::ranges::find_if(
      alu_ops, [&](const AluOp& each) { return has_word(each.names, opcode.operation); });
  return row != alu_ops.end() ? row : nullptr;
}

std::optional<mc::ValueType> float_result_of(const Opcode& opcode) {
  constexpr std::string_view rounded =
      "ADD SUB SUBREV MUL MAD MAC FMA FMAC LDEXP FRACT TRUNC CEIL FLOOR RNDNE EXP LOG RCP RSQ SQRT "
      "SIN COS MIN MAX MIN3 MAX3 MED3 MINMAX MAXMIN";
  constexpr std::string_view converted = "F16 F32 F64 I16 I32 U16 U32 UBYTE0 UBYTE1 UBYTE2 UBYTE3";
  constexpr std::string_view packed =
      "V_PK_ADD_F16 V_PK_MUL_F16 V_PK_FMA_F16 V_PK_MIN_F16 V_PK_MAX_F16";
  if (has_word(packed, opcode.operation)) return mc::ValueType::packed_float16;
  if (has_word("V_FMA_MIX_F32 V_MAD_MIX_F32", opcode.operation)) return mc::ValueType::float32;
  const std::vector<std::string_view> parts = split(opcode.operation, '_');
  const bool converts = parts.size() == 4 && parts[1] == "CVT" && has_word(converted, parts[3]);
  const bool computes = parts.size() == 3 && has_word(rounded, parts[1]);
  if (!opcode.is_vector_alu() || !(converts || computes)) return {};
  if (parts[2] == "F16") return mc::ValueType::float16;
  if (parts[2] == "F32") return mc::ValueType::float32;
  return parts[2] == "F64" ? std::optional(mc::ValueType::float64) : std::nullopt;
}

const Opcode* constant_move(const InstructionSet& set, Bank bank, unsigned dwords, bool is_inline) {
  for (const MoveRow& row : constant_moves) {
    if (row.bank == bank && row.dwords == dwords)
      return available(set, is_inline ? row.of_inline : row.of_literal);
  }
  return nullptr;
}

const Opcode* register_move(const InstructionSet& set, Bank to, Bank from) {
  for (const CopyRow& row : register_moves) {
    if (row.to == to && row.from == from) return available(set, row.name);
  }
  return nullptr;
}

const Opcode* without_carry(const InstructionSet& set, const Opcode& opcode) {
  const std::string_view name = look_up(carry_free, opcode.stem);
  return name.empty() ? nullptr : available(set, name);
}

}  // namespace wavehone::isa
