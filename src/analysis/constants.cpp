#include "analysis/constants.h"

#include <algorithm>

#include "isa/constants.h"
#include "support/lazy.h"

namespace wavehone::analysis {
namespace {

using ir::Instruction;
using isa::Flag;
using isa::Role;
using isa::Trait;
using Word = std::uint32_t;
using Words = std::array<Word, 3>;

constexpr Word shift_left(Word value, Word count) { return value << (count & 31U); }
constexpr Word shift_right(Word value, Word count) { return value >> (count & 31U); }
constexpr Word multiply_24(Word left, Word right) {
  return (left & 0xffffffU) * (right & 0xffffffU);
}

struct Operation {
  std::array<std::string_view, 4> stems;
  Word (*compute)(const Words&);
};

constexpr std::array operations = std::to_array<Operation>({
    {{"S_MOV_B32", "S_MOVK_I32", "V_MOV_B32", "V_READFIRSTLANE_B32"},
     [](const Words& in) { return in[0]; }},
    {{"S_ADD_U32", "S_ADD_I32", "V_ADD_U32", "V_ADD_CO_U32"},
     [](const Words& in) { return in[0] + in[1]; }},
    {{"S_SUB_U32", "S_SUB_I32", "V_SUB_U32"}, [](const Words& in) { return in[0] - in[1]; }},
    {{"S_MUL_I32", "V_MUL_LO_U32"}, [](const Words& in) { return in[0] * in[1]; }},
    {{"V_MUL_U32_U24"}, [](const Words& in) { return multiply_24(in[0], in[1]); }},
    {{"V_MAD_U32_U24"}, [](const Words& in) { return multiply_24(in[0], in[1]) + in[2]; }},
    {{"S_AND_B32", "V_AND_B32"}, [](const Words& in) { return in[0] & in[1]; }},
    {{"S_OR_B32", "V_OR_B32"}, [](const Words& in) { return in[0] | in[1]; }},
    {{"S_XOR_B32", "V_XOR_B32"}, [](const Words& in) { return in[0] ^ in[1]; }},
    {{"S_LSHL_B32"}, [](const Words& in) { return shift_left(in[0], in[1]); }},
    {{"S_LSHR_B32"}, [](const Words& in) { return shift_right(in[0], in[1]); }},
    {{"V_LSHLREV_B32"}, [](const Words& in) { return shift_left(in[1], in[0]); }},
    {{"V_LSHRREV_B32"}, [](const Words& in) { return shift_right(in[1], in[0]); }},
    {{"V_LSHL_ADD_U32"}, [](const Words& in) { return shift_left(in[0], in[1]) + in[2]; }},
    {{"V_LSHL_OR_B32"}, [](const Words& in) { return shift_left(in[0], in[1]) | in[2]; }},
    // No lane lies below the first.
    {{"V_MBCNT_LO_U32_B32", "V_MBCNT_HI_U32_B32"}, [](const Words& in) { return in[1]; }},
});

const Operation* find_operation(const isa::Opcode& opcode) {
  if (opcode.is({Flag::dpp, Flag::sdwa, Flag::vop3p, Flag::mai})) return nullptr;
  const auto* found = std::ranges::find_if(operations, [&](const Operation& operation) {
    return std::ranges::find(operation.stems, opcode.stem) != operation.stems.end();
  });
  return found != operations.end() ? found : nullptr;
}

const Operation* operation_of(const isa::Opcode& opcode) {
  static const auto& known = *new LazyTable<mc::OpcodeId, const Operation*>;
  return known.get(opcode.id, [&] { return find_operation(opcode); });
}

bool turns_all_lanes_on(const Instruction& instruction, const isa::Target& target) {
  if (!instruction.opcode->has(Trait::is_move)) return false;
  const ir::Operand& source = instruction.operands[1];
  return instruction.operands[0].is(target.lane_mask(mc::named::exec)) && source.is_inline() &&
         isa::delivered_bits(source, mc::ValueType::int32) == ~Word{0};
}

bool may_write_any_register(const isa::Opcode& opcode) {
  return opcode.control == isa::Control::call || opcode.control == isa::Control::indirect_call ||
         opcode.traits.has({Trait::relative_registers, Trait::starts_indexing, Trait::ends_indexing,
                            Trait::sets_vskip});
}

}  // namespace

LaneZeroConstants LaneZeroConstants::entering(const ir::Function& function, ir::BlockIndex block) {
  LaneZeroConstants lane;
  lane.has_full_mask_ = block == 0;
  // A kernel finds the work-item's number in v0.
  if (block == 0 && function.kernel) lane.set(mc::Register::of(mc::Bank::vgpr, 0), 0);
  return lane;
}

std::optional<unsigned> LaneZeroConstants::place_of(mc::Bank bank, unsigned index) {
  if (bank == mc::Bank::vgpr && index < vgpr_count) return mc::named::scalar_count + index;
  if (bank == mc::Bank::sgpr && index < mc::named::null.index()) return index;
  return {};
}

std::optional<Word> LaneZeroConstants::value_of(mc::Operand operand) const {
  if (operand.is_constant()) return isa::delivered_bits(operand, mc::ValueType::int32);
  if (operand.is_field()) return static_cast<std::int16_t>(operand.number());
  if (!operand.is_register()) return {};
  const std::optional<unsigned> place = place_of(operand.reg().bank, operand.reg().index());
  return place && is_known_[*place] ? std::optional(values_[*place]) : std::nullopt;
}

void LaneZeroConstants::set(mc::Register registers, std::optional<Word> value) {
  if (!place_of(registers.bank, registers.end_index() - 1)) return;
  const unsigned first = *place_of(registers.bank, registers.index());
  std::fill_n(&is_known_[first], registers.dwords(), value.has_value());
  if (value) std::fill_n(&values_[first], registers.dwords(), *value);
}

std::optional<Word> LaneZeroConstants::result_of(const Instruction& instruction) const {
  const isa::Opcode& opcode = *instruction.opcode;
  const Operation* operation = operation_of(opcode);
  if (operation == nullptr || (opcode.is_vector_alu() && !has_full_mask_)) return {};

  Words sources{};
  unsigned count = 0;
  for (unsigned index = 0; index < opcode.slots.size(); ++index) {
    const mc::OperandInfo& slot = opcode.slots[index];
    const ir::Operand& operand = instruction.operands[index];
    if (slot.is_definition) continue;
    if (operand.is_field() && slot.role != Role::simm16) {
      if (operand.number() != 0) return {};  // a modifier
      continue;
    }
    const std::optional<Word> value = value_of(operand);
    if (!value || count == sources.size()) return {};
    sources[count++] = *value;
  }
  return operation->compute(sources);
}

void LaneZeroConstants::execute(const Instruction& instruction, const isa::Target& target) {
  if (may_write_any_register(*instruction.opcode)) {
    *this = {};
    return;
  }
  if (instruction.opcode->matrix) {
    set(instruction.operands[0].reg(), std::nullopt);
    return;
  }
  const std::optional<Word> result = result_of(instruction);
  ir::for_each_write(instruction, [&](mc::Register written) {
    set(written, std::nullopt);
    if (written.overlaps(mc::named::exec)) has_full_mask_ = turns_all_lanes_on(instruction, target);
  });
  if (result && instruction.operands[0].is_register()) set(instruction.operands[0].reg(), result);
}

bool LaneZeroConstants::join(const LaneZeroConstants& other) {
  bool has_changed = has_full_mask_ && !other.has_full_mask_;
  if (has_changed) has_full_mask_ = false;
  for (std::size_t place = 0; place < place_count; ++place) {
    if (!is_known_[place] || (other.is_known_[place] && values_[place] == other.values_[place]))
      continue;
    is_known_[place] = false;
    has_changed = true;
  }
  return has_changed;
}

}  // namespace wavehone::analysis
