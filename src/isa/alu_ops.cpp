#include "isa/alu_ops.h"

#include <array>

#include "isa/names.h"
#include "support/lazy.h"
#include "support/text.h"

namespace wavehone::isa {
namespace {

using enum Operation;
using mc::Bank;

struct AlgebraRow {
  Algebra algebra;
  std::string_view operations;
};

constexpr std::array algebra_table = std::to_array<AlgebraRow>({
    {{bit_and}, "S_AND_B32 V_AND_B32"},
    {{bit_or}, "S_OR_B32 V_OR_B32"},
    {{bit_xor}, "S_XOR_B32 V_XOR_B32"},
    {{bit_and, false, true}, "S_ANDN2_B32"},
    {{bit_or, false, true}, "S_ORN2_B32"},
    {{bit_and, false, false, true}, "S_NAND_B32"},
    {{bit_or, false, false, true}, "S_NOR_B32"},
    {{bit_xor, false, false, true}, "S_XNOR_B32 V_XNOR_B32"},
    {{bit_not}, "S_NOT_B32 V_NOT_B32"},
    {{shift_left}, "S_LSHL_B32 V_LSHL_B32"},
    {{shift_right}, "S_LSHR_B32 V_LSHR_B32"},
    {{shift_right_signed}, "S_ASHR_I32 V_ASHR_I32"},
    {{shift_left, true}, "V_LSHLREV_B32"},
    {{shift_right, true}, "V_LSHRREV_B32"},
    {{shift_right_signed, true}, "V_ASHRREV_I32"},
    {{select}, "V_CNDMASK_B32"},
    {{add}, "V_ADD_F16 V_ADD_F32 V_ADD_F64"},
    {{multiply}, "V_MUL_F16 V_MUL_F32 V_MUL_F64"},
    {{maximum}, "V_MAX_F16 V_MAX_F32 V_MAX_F64 V_MAX_NUM_F64"},
});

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

constexpr std::array carry_free = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"V_ADD_CO_U32", "V_ADD_U32_e64"},
    {"V_SUB_CO_U32", "V_SUB_U32_e64"},
    {"V_SUBREV_CO_U32", "V_SUBREV_U32_e64"},
});

const Opcode* available(const InstructionSet& set, std::string_view name) {
  const Opcode* opcode = set.find(name);
  return opcode != nullptr && (name.ends_with("_PSEUDO") || set.is_available(*opcode)) ? opcode
                                                                                       : nullptr;
}

std::optional<std::uint32_t> compute(Operation operation, std::uint32_t left, std::uint32_t right) {
  const std::uint32_t amount = right % 32;
  switch (operation) {
    case bit_and: return left & right;
    case bit_or: return left | right;
    case bit_xor: return left ^ right;
    case bit_not: return ~left;
    case shift_left: return left << amount;
    case shift_right: return left >> amount;
    case shift_right_signed:
      return static_cast<std::uint32_t>(static_cast<std::int32_t>(left) >> amount);
    case select:
    case add:
    case multiply:
    case maximum: break;
  }
  return {};
}

std::optional<Algebra> find_algebra(const Opcode& opcode) {
  for (const auto& [algebra, operations] : algebra_table) {
    if (has_word(operations, operation_of(opcode.name))) return algebra;
  }
  return {};
}

}  // namespace

std::optional<Algebra> algebra_of(const Opcode& opcode) {
  if (opcode.is({Flag::dpp, Flag::sdwa}) || opcode.is_terminator) return {};
  static const auto& known = *new LazyTable<mc::OpcodeId, std::optional<Algebra>>;
  return known.get(opcode.id, [&] { return find_algebra(opcode); });
}

std::optional<std::uint32_t> evaluate(Algebra algebra, std::uint32_t left, std::uint32_t right) {
  if (algebra.is_reversed) std::swap(left, right);
  const std::optional<std::uint32_t> result =
      compute(algebra.operation, left, algebra.inverts_second ? ~right : right);
  return result && algebra.inverts_result ? ~*result : result;
}

std::optional<mc::ValueType> float_result_of(const Opcode& opcode) {
  constexpr std::string_view arithmetic =
      "ADD SUB SUBREV MUL MAD MAC FMA FMAC LDEXP FRACT TRUNC CEIL FLOOR RNDNE EXP LOG RCP RSQ SQRT "
      "SIN COS";
  const std::vector<std::string_view> parts = split(operation_of(opcode.name), '_');
  if (!opcode.is_vector_alu() || parts.size() != 3 || !has_word(arithmetic, parts[1])) return {};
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
  for (const auto& [with, without] : carry_free) {
    if (with == opcode.stem) return available(set, without);
  }
  return nullptr;
}

}  // namespace wavehone::isa
