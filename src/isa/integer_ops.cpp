#include "isa/integer_ops.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "isa/names.h"

namespace wavehone::isa {
namespace {

using enum IntegerOp;

// clang-format off
constexpr std::array rows = std::to_array<IntegerRow>({
    // function                     vector             scalar              reversed  bits
    {{move},                        "V_MOV_B32",       "S_MOV_B32 S_MOVK_I32"},
    {{add},                         "V_ADD_U32",       "S_ADD_I32 S_ADD_U32"},
    {{subtract},                    "V_SUB_U32",       "S_SUB_I32 S_SUB_U32"},
    {{subtract},                    "V_SUBREV_U32",    "",                 true},
    {{multiply},                    "V_MUL_LO_U32",    "S_MUL_I32"},
    {{multiply24},                  "V_MUL_U32_U24"},
    {{bit_and},                     "V_AND_B32",       "S_AND_B32"},
    {{bit_or},                      "V_OR_B32",        "S_OR_B32"},
    {{bit_xor},                     "V_XOR_B32",       "S_XOR_B32"},
    {{shift_left},                  "V_LSHLREV_B32",   "S_LSHL_B32",       true},
    {{shift_right},                 "V_LSHRREV_B32",   "S_LSHR_B32",       true},
    {{shift_arithmetic},            "V_ASHRREV_I32",   "S_ASHR_I32",       true},
    {{select},                      "V_CNDMASK_B32"},
    {{permute},                     "V_PERM_B32"},
    {{add, add},                    "V_ADD3_U32"},
    {{add, shift_left},             "V_ADD_LSHL_U32"},
    {{shift_left, add},             "V_LSHL_ADD_U32"},
    {{shift_left, bit_or},          "V_LSHL_OR_B32"},
    {{shift_right, keep_low_bits},  "V_BFE_U32"},
    {{bit_and, bit_or},             "V_AND_OR_B32"},
    {{bit_or, bit_or},              "V_OR3_B32"},
    {{bit_xor, bit_xor},            "V_XOR3_B32"},
    {{bit_xor, add},                "V_XAD_U32"},
    {{multiply24, add},             "V_MAD_U32_U24"},
    {{shift_left},                  "V_LSHLREV_B16",   "",                 true,     16},
    {{shift_right},                 "V_LSHRREV_B16",   "",                 true,     16},
    {{shift_left},                  "V_LSHLREV_B64",   "S_LSHL_B64",       true,     64},
    {{shift_left, add},             "V_LSHL_ADD_U64",  "",                 false,    64, 4},
    {{multiply, add},               "V_MAD_U64_U32 V_MAD_I64_I32", "",     false,    64},
});
// clang-format on

/// By selector.
constexpr std::array<BitField, 7> sdwa_fields{
    {{0, 8}, {8, 8}, {16, 8}, {24, 8}, {0, 16}, {16, 16}, {0, 32}}};

constexpr std::string_view sdwa_operations =
    "V_ADD_U32 V_SUB_U32 V_SUBREV_U32 V_MUL_U32_U24 V_MUL_I32_I24 V_AND_B32 V_OR_B32 V_XOR_B32 "
    "V_LSHLREV_B32 V_LSHRREV_B32 V_ASHRREV_I32 V_MIN_U32 V_MAX_U32 V_MIN_I32 V_MAX_I32 "
    "V_CVT_F32_U32 V_CVT_F32_I32 V_CVT_F32_F16";

constexpr std::array<std::string_view, 4> byte_conversions{"V_CVT_F32_UBYTE0", "V_CVT_F32_UBYTE1",
                                                           "V_CVT_F32_UBYTE2", "V_CVT_F32_UBYTE3"};

constexpr std::string_view nonzero_setters =
    "S_AND_B32 S_AND_B64 S_OR_B32 S_OR_B64 S_XOR_B32 S_XOR_B64 S_ANDN2_B32 S_ANDN2_B64 S_ORN2_B32 "
    "S_ORN2_B64 S_NAND_B32 S_NAND_B64 S_NOR_B32 S_NOR_B64 S_XNOR_B32 S_XNOR_B64 S_NOT_B32 "
    "S_NOT_B64 S_LSHL_B32 S_LSHL_B64 S_LSHR_B32 S_LSHR_B64 S_ASHR_I32 S_ASHR_I64 S_BFE_U32 "
    "S_BFE_I32 S_BFE_U64 S_BFE_I64 S_BCNT0_I32_B32 S_BCNT0_I32_B64 S_BCNT1_I32_B32 "
    "S_BCNT1_I32_B64 S_ABS_I32";

constexpr std::string_view inequalities =
    "S_CMP_LG_U32 S_CMP_LG_I32 S_CMP_LG_U64 S_CMPK_LG_U32 S_CMPK_LG_I32";

const Opcode* available(const InstructionSet& set, std::string_view name,
                        std::string_view suffix = {}) {
  const Opcode* opcode = set.find(fmt::format("{}{}", name, suffix));
  return opcode != nullptr && set.is_available(*opcode) ? opcode : nullptr;
}

/// What the tables say of an opcode. A pass asks for each instruction, so it is looked up once.
struct Facts {
  const IntegerRow* row = nullptr;
  bool has_sdwa = false;
  bool sets_nonzero = false;
  bool compares_unequal = false;
  std::optional<BitField> converted_byte;
  BitField loaded_bits;
};

Facts look_up_facts(const Opcode& opcode) {
  const std::string_view name = opcode.operation;
  Facts facts{.has_sdwa = has_word(sdwa_operations, name),
              .sets_nonzero = has_word(nonzero_setters, name),
              .compares_unequal = has_word(inequalities, name)};
  for (const IntegerRow& row : rows) {
    if (has_word(opcode.is(Flag::salu) ? row.scalar : row.vector, name)) facts.row = &row;
  }
  for (unsigned byte = 0; byte < byte_conversions.size(); ++byte) {
    if (name == byte_conversions[byte]) facts.converted_byte = sdwa_fields[byte];
  }
  const bool is_plain_load = opcode.may_load && !opcode.may_store && !opcode.is(Flag::smem) &&
                             !opcode.has(Trait::reads_destination);
  for (const std::string_view part : split(is_plain_load ? name : "", '_')) {
    if (has_word("UBYTE U8 USHORT U16", part)) facts.loaded_bits.width = 8 * opcode.memory.bytes;
  }
  return facts;
}

const Facts& facts_of(const Opcode& opcode) {
  static const LazyTable<mc::OpcodeId, Facts> known;
  return known.get(opcode.id, [&] { return look_up_facts(opcode); });
}

}  // namespace

const IntegerRow* integer_row_of(const Opcode& opcode) { return facts_of(opcode).row; }

const Opcode* integer_opcode(const InstructionSet& set, IntegerFunction function, bool is_scalar) {
  const auto* row = std::ranges::find(rows, function, &IntegerRow::function);
  if (row == rows.end() || row->bits != 32) return nullptr;
  const std::string_view names = is_scalar ? row->scalar : row->vector;
  return available(set, names.substr(0, names.find(' ')), is_scalar ? "" : "_e64");
}

bool commutes(IntegerOp op) {
  return EnumSet{add, multiply, multiply24, bit_and, bit_or, bit_xor}.has(op);
}

std::optional<std::uint32_t> identity_of(IntegerOp op) {
  if (op == multiply) return 1;
  if (op == bit_and) return ~0U;
  constexpr EnumSet keeps_with_zero{add,        subtract,    bit_or,          bit_xor,
                                    shift_left, shift_right, shift_arithmetic};
  return keeps_with_zero.has(op) ? std::optional(0U) : std::nullopt;
}

std::optional<BitField> sdwa_field(std::int64_t selector) {
  const auto index = static_cast<std::size_t>(selector);
  return index < sdwa_fields.size() ? std::optional(sdwa_fields[index]) : std::nullopt;
}

std::optional<std::int64_t> sdwa_selector(BitField field) {
  const auto* found = std::ranges::find(sdwa_fields, field);
  return found != sdwa_fields.end() ? std::optional(found - sdwa_fields.begin()) : std::nullopt;
}

const Opcode* sdwa_form(const InstructionSet& set, const Opcode& opcode) {
  return facts_of(opcode).has_sdwa ? available(set, opcode.operation, "_sdwa") : nullptr;
}

std::optional<BitField> converted_byte(const Opcode& opcode) {
  return facts_of(opcode).converted_byte;
}

const Opcode* byte_conversion(const InstructionSet& set, BitField byte) {
  const bool is_byte = byte.width == 8 && byte.offset % 8 == 0;
  return is_byte ? available(set, byte_conversions[byte.offset / 8], "_e64") : nullptr;
}

bool can_read_field(const Opcode& opcode) {
  const Facts& facts = facts_of(opcode);
  return facts.has_sdwa || facts.converted_byte;
}

BitField loaded_bits(const Opcode& opcode) { return facts_of(opcode).loaded_bits; }

bool sets_scc_from_result(const Opcode& opcode) { return facts_of(opcode).sets_nonzero; }

bool compares_unequal(const Opcode& opcode) { return facts_of(opcode).compares_unequal; }

bool packs_halves(const Opcode& opcode) { return opcode.operation == "V_PACK_B32_F16"; }

const Opcode* high_half_conversion(const InstructionSet& set, const Opcode& opcode) {
  const bool converts = opcode.operation == "V_CVT_F16_F32" &&
                        opcode.other_half == OtherHalf::zeroed &&
                        !opcode.is({Flag::sdwa, Flag::dpp});
  return converts ? available(set, opcode.operation, "_sdwa") : nullptr;
}

const Opcode* pair_move(const InstructionSet& set) {
  const Opcode* wide = available(set, "V_MOV_B64_e32");
  return wide != nullptr ? wide : available(set, "V_PK_MOV_B32");
}

}  // namespace wavehone::isa
