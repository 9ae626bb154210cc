#include "emulator/vector/decode_operands.h"

#include <algorithm>

#include "emulator/fault.h"
#include "emulator/operands.h"
#include "isa/names.h"

namespace wavehone::emulator::vector {
namespace {

using isa::Flag;
using isa::Role;
using Kind = Type::Kind;
using Rest = Destination::Rest;

/// Which result of a packed operation a `DecodedOp` computes.
enum class Half : std::uint8_t { whole, low, high };

constexpr std::array modifier_roles = {Role::src0_modifiers, Role::src1_modifiers,
                                       Role::src2_modifiers};

/// By the codes of SDWA's selectors.
constexpr std::array<BitRange, 7> sdwa_parts = {
    {{0, 8}, {8, 8}, {16, 8}, {24, 8}, {0, 16}, {16, 16}, {0, 32}}};

BitRange sdwa_part(std::int64_t code) {
  if (code >= std::ssize(sdwa_parts)) fault("has the SDWA selector {}, which is reserved", code);
  return sdwa_parts[static_cast<std::size_t>(code)];
}

[[noreturn]] void refuse(std::string_view what) { fault("has {}, which is not modelled", what); }

unsigned source_count(const Operation& operation) {
  return static_cast<unsigned>(std::ranges::count_if(
      operation.signature.sources, [](Type type) { return !type.is(Kind::none); }));
}

/// A VOPD instruction's slots are both destinations, X's sources, then Y's.
constexpr unsigned vopd_destinations = 2;

/// The opcode's name is "V_DUAL_" X "_X_" Y.
std::array<std::string_view, 2> vopd_names(const ir::Instruction& instruction) {
  const std::string_view both = instruction.opcode->name.substr(std::size("V_DUAL"));
  const std::size_t joint = both.find("_X_");
  return {isa::operation_of(both.substr(0, joint)), isa::operation_of(both.substr(joint + 3))};
}

/// Where an operation's operands stand among the instruction's slots.
struct OperandSlots {
  std::optional<unsigned> destination;
  std::vector<unsigned> sources;  ///< followed by the input mask, if explicit
  std::vector<unsigned> fields;   ///< slots without a role: selectors, a truth table
  std::array<std::int64_t, max_sources> modifiers{};  ///< the bits themselves, for each source
};

OperandSlots slots_of(const ir::Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  OperandSlots slots{.destination = opcode.slot_of(Role::vdst)};
  for (unsigned index = 0; index < max_sources; ++index)
    slots.modifiers[index] = instruction.field(modifier_roles[index]);
  for (unsigned slot = 0; slot < opcode.slots.size(); ++slot) {
    const Role role = opcode.slots[slot].role;
    if (role == Role::src0 || role == Role::src1 || role == Role::src2 || role == Role::literal)
      slots.sources.push_back(slot);
    const bool is_dpp8 =
        slot + 1 < opcode.slots.size() && opcode.slots[slot + 1].role == Role::fetch_inactive;
    if (role == Role::other && !is_dpp8) slots.fields.push_back(slot);
  }
  return slots;
}

/// Takes the slots of one half of a VOPD instruction, from `next` on. In VOPD3 a source may follow
/// its modifiers, a lane mask is explicit, and the last slot may be a truth table.
OperandSlots take_vopd_slots(const ir::Instruction& instruction, const Operation& operation,
                             unsigned& next) {
  const bool names_mask =
      instruction.opcode->is(Flag::vopd3) && operation.quirks.has(Quirk::reads_mask);
  OperandSlots slots;
  while (slots.sources.size() < source_count(operation) + (names_mask ? 1 : 0)) {
    if (instruction.operands[next].is_field())
      slots.modifiers.at(slots.sources.size()) = instruction.operands[next++].number();
    slots.sources.push_back(next++);
  }
  if (next + 1 == instruction.opcode->slots.size() && instruction.operands[next].is_field())
    slots.fields.push_back(next);
  return slots;
}

class OperandDecoder {
 public:
  OperandDecoder(const ir::Instruction& instruction, const isa::Target& target,
                 std::string_view name, const Operation& operation, OperandSlots slots)
      : instruction_(instruction),
        opcode_(*instruction.opcode),
        target_(target),
        name_(name),
        operation_(operation),
        slots_(std::move(slots)) {}

  [[nodiscard]] DecodedOp decode(Half half) const {
    DecodedOp result{
        .name = name_, .operation = operation_, .dpp = dpp_pattern(), .field = field()};
    if (slots_.destination) result.destination = destination(half);
    const unsigned count = source_count(operation_);
    for (unsigned index = 0; index < count; ++index) {
      const bool is_accumulator = has(Quirk::accumulates) && index + 1 == count;
      result.sources.push_back(is_accumulator ? accumulator(*result.destination)
                                              : source(index, half));
    }
    decode_masks(result);
    decode_output_modifiers(result);
    return result;
  }

 private:
  [[nodiscard]] bool has(Quirk quirk) const { return operation_.quirks.has(quirk); }
  [[nodiscard]] bool is_set(unsigned source, unsigned bits) const {
    return (slots_.modifiers.at(source) & bits) != 0;
  }
  [[nodiscard]] unsigned bit(unsigned source, unsigned which) const {
    return is_set(source, which) ? 1 : 0;
  }
  [[nodiscard]] Register register_in(unsigned slot) const {
    if (!instruction_.operands[slot].is_register()) refuse("a constant in a register's place");
    return instruction_.operands[slot].reg();
  }
  [[nodiscard]] unsigned unnamed_field(unsigned index) const {
    if (index >= slots_.fields.size()) return 0;
    return static_cast<unsigned>(instruction_.operands[slots_.fields[index]].number());
  }
  [[nodiscard]] unsigned field() const {
    if (!has(Quirk::signs_in_neg)) return unnamed_field(0);
    return bit(0, modifier::neg) | bit(1, modifier::neg) << 1U;
  }

  [[nodiscard]] std::optional<DppPattern> dpp_pattern() const;
  [[nodiscard]] Destination destination(Half half) const;
  [[nodiscard]] Source accumulator(const Destination& destination) const;
  [[nodiscard]] Source source(unsigned index, Half half) const;
  [[nodiscard]] std::uint64_t constant(unsigned slot, const Source& source) const;
  void select(Source& source, unsigned index, Half half) const;
  void apply_signs(Source& source, unsigned index, Half half) const;
  void decode_masks(DecodedOp& op) const;
  void decode_output_modifiers(DecodedOp& op) const;

  const ir::Instruction& instruction_;
  const isa::Opcode& opcode_;
  const isa::Target& target_;
  std::string_view name_;
  const Operation& operation_;
  OperandSlots slots_;
};

std::optional<DppPattern> OperandDecoder::dpp_pattern() const {
  const std::optional<DppPattern> result = dpp_pattern_of(instruction_, target_);
  const bool is_reversed =
      has(Quirk::reversed) || (has(Quirk::reversed_shift) && !target_.is(isa::on::gfx11_up));
  if (result && is_reversed)
    fault("has DPP on reversed sources, where hardware is reported to differ from the manuals");
  return result;
}

Destination OperandDecoder::destination(Half half) const {
  const Register named = register_in(*slots_.destination);
  const unsigned bits = operation_.signature.result.bits;
  const Register to = named.element(0, bits == 64 ? 2 : 1);
  if (half != Half::whole) {
    if (opcode_.is(Flag::sdwa)) refuse("SDWA on packed sources");
    const unsigned index = half == Half::high ? 1 : 0;
    return bits == 32 ? Destination{named.element(index)}
                      : Destination{to, {16 * index, 16}, Rest::kept};
  }
  if (opcode_.slot_of(Role::dst_sel)) {
    const std::int64_t rest = instruction_.field(Role::dst_unused);
    if (rest > static_cast<int>(Rest::kept)) refuse("a reserved DST_UNUSED");
    return {to, sdwa_part(instruction_.field(Role::dst_sel)), static_cast<Rest>(rest)};
  }
  if (bits >= 32) return {to, {0, bits}};

  const unsigned selected =
      opcode_.is(Flag::vop3p) ? contains(name_, "MIXHI") : bit(0, modifier::op_sel_hi);
  if (bits == 8) return {to, {16 * selected + 8 * bit(2, modifier::op_sel), 8}, Rest::kept};
  // gfx9 keeps the other half only in the instructions that it added with OP_SEL.
  const bool keeps = named.halves == 1 || has(Quirk::keeps_other_half) ||
                     opcode_.is(Flag::op_sel) ||
                     (!target_.is(isa::on::gfx9) && !has(Quirk::zeroes_other_half));
  return {to, {16 * (selected | named.first_half % 2U), 16}, keeps ? Rest::kept : Rest::zeroed};
}

Source OperandDecoder::accumulator(const Destination& destination) const {
  Source result{.type = operation_.signature.sources.back(),
                .from = destination.to,
                .part = destination.part,
                .index_bit = destination_index_bit};
  apply_signs(result, 2, Half::whole);
  return result;
}

/// Sets the part of the operand that is read.
void OperandDecoder::select(Source& source, unsigned index, Half half) const {
  const unsigned low = bit(index, modifier::op_sel);
  const unsigned high = opcode_.is(Flag::vop3p) ? bit(index, modifier::op_sel_hi) : 1;
  if (has(Quirk::mixes) && high != 0)
    source.type = has(Quirk::mixes_bfloats) ? types::bf16 : types::f16;
  const unsigned bits = source.type.bits;
  source.part = {0, bits};

  if (opcode_.is(Flag::sdwa)) {
    source.part = sdwa_part(unnamed_field(index));
    source.extends_sign = is_set(index, modifier::sext);
  } else if (half != Half::whole || has(Quirk::moves_dwords)) {
    source.part.shift = bits * (half == Half::high ? high : low);
  } else if (source.type.is(Kind::pair)) {
    source.part = {opcode_.is(Flag::vop3p) ? 16 * low : 0, 16};
    source.upper_shift = 16 * high;
  } else if (bits == 16) {
    source.part.shift = 16 * low;
  } else if (bits == 8) {
    source.part.shift = 8 * (unnamed_field(0) | low | bit(1, modifier::op_sel) << 1U);
  } else if (opcode_.is(Flag::dot) && opcode_.is(Flag::vop3p) && low != 0) {
    refuse("OP_SEL on a source without halves");
  }
}

void OperandDecoder::apply_signs(Source& source, unsigned index, Half half) const {
  if (!is_set(index, modifier::neg | modifier::abs)) return;
  if (has(Quirk::signs_in_neg) && index < 2 && !is_set(index, modifier::abs)) return;
  const bool is_pair = source.type.is(Kind::pair);
  const bool has_sign = source.type.is(Kind::floating) || source.type.is(Kind::raw) ||
                        (is_pair && operation_.floating != nullptr);
  if (!has_sign) refuse("NEG or ABS on an integer");

  const std::uint64_t neg = bit(index, modifier::neg);
  const std::uint64_t abs = bit(index, modifier::abs);
  const unsigned sign = source.type.bits - 1;
  if (half == Half::whole && !is_pair) {
    if (abs != 0 && opcode_.is(Flag::vop3p) && name_.starts_with("DOT2")) refuse("NEG_HI on a sum");
    source.cleared = abs << sign;
    source.flipped = neg << sign;
    return;
  }
  if (!opcode_.is(Flag::vop3p)) refuse("NEG or ABS on a packed source outside VOP3P");
  source.flipped = is_pair ? abs << sign | neg << 15U : (half == Half::high ? abs : neg) << sign;
}

std::uint64_t OperandDecoder::constant(unsigned slot, const Source& source) const {
  using mc::ValueType;
  const ir::Operand& operand = instruction_.operands[slot];
  if (!operand.is_constant()) refuse("an operand that is neither a register nor a constant");
  const ValueType declared = opcode_.slots[slot].type;
  // gfx1250 gives a bfloat16 source the f32 constant, of which OP_SEL must select the high half.
  const bool is_wide_bfloat =
      target_.is(isa::on::gfx12_5) &&
      (declared == ValueType::bfloat16 || declared == ValueType::packed_bfloat16);
  const bool is_single = is_wide_bfloat || (has(Quirk::mixes) && source.type.bits == 32);
  const ValueType type = is_single ? ValueType::float32 : declared;
  const std::uint64_t bits = constant_bits(operand, type);
  if (bits != 0 && source.part.shift == 32) refuse("the high dword of a constant as a source");
  if (operand.is_literal())
    return source.type.is(Kind::signed_int) ? signed_constant_bits(operand) : bits;
  // The manual says both that this is illegal, and that it reads the high half.
  if (is_wide_bfloat && bits != 0 && !opcode_.is_long()) refuse("an inline bfloat16 outside VOP3");
  const bool is_float_pair = source.type.is(Kind::pair) && type != ValueType::packed_int16;
  if (!target_.is(isa::on::gfx11_up) || (!is_float_pair && type != ValueType::splat_float16))
    return bits;
  // From gfx11 on, an inline constant is replicated into both halves. For one opcode the manuals
  // contradict each other.
  if (bits != 0 && name_ == "DOT2_F32_F16") refuse("an inline constant as a pair of halves");
  return (bits & 0xffffU) * 0x10001U;
}

Source OperandDecoder::source(unsigned index, Half half) const {
  const unsigned slot = slots_.sources.at(index);
  Source result{.type = operation_.signature.sources.at(index), .index_bit = index};
  select(result, index, half);
  apply_signs(result, index, half);
  if (is_replicated(instruction_, slot, target_)) result.part.shift = 0;
  if (!instruction_.operands[slot].is_register()) {
    result.constant = constant(slot, result);
    return result;
  }
  const Register named = register_in(slot);
  if (named.first_half % 2 != 0) result.part.shift = 16;
  result.from = named.element(0, result.part.shift + result.part.bits > 32 ? 2 : 1);
  return result;
}

void OperandDecoder::decode_masks(DecodedOp& op) const {
  if (has(Quirk::reads_mask)) {
    const bool is_named = slots_.sources.size() > source_count(operation_);
    op.mask_source =
        target_.lane_mask(is_named ? register_in(slots_.sources.back()) : mc::named::vcc);
  }
  if (!has(Quirk::writes_mask)) return;
  const bool writes_exec = name_.starts_with("CMPX");
  if (writes_exec) op.mask_destinations.push_back(target_.lane_mask(mc::named::exec));
  if (writes_exec && !target_.is(isa::on::gfx9)) return;
  const std::optional<unsigned> slot = opcode_.slot_of(Role::sdst);
  op.mask_destinations.push_back(target_.lane_mask(slot ? register_in(*slot) : mc::named::vcc));
}

void OperandDecoder::decode_output_modifiers(DecodedOp& op) const {
  constexpr std::array factors = {1.0, 2.0, 4.0, 0.5};
  op.output_factor = factors.at(static_cast<std::size_t>(instruction_.field(Role::omod)));
  const bool ignores_clamp =
      name_.starts_with("DOT") && operation_.floating != nullptr && target_.is(isa::on::gfx11_up);
  op.clamps = instruction_.field(Role::clamp) != 0 && !ignores_clamp;
  // These results are packed, and the manuals do not say what the modifiers do to each part.
  const bool packs = name_.find("_PK") != name_.npos || name_.starts_with("PACK");
  const bool is_modified = op.clamps || op.output_factor != 1;
  if (is_modified && packs) refuse("an output modifier on a packed conversion");
  if (op.clamps && name_ == "CVT_F32_FP8" && target_.is(isa::on::gfx12_5))
    refuse("the format E5M3");
}

}  // namespace

std::vector<DecodedOp> decode_operands(const ir::Instruction& instruction,
                                       const isa::Target& target, std::string_view name) {
  const std::optional<Operation> operation = find_operation(name);
  if (!operation) return {};
  const OperandDecoder decoder(instruction, target, name, *operation, slots_of(instruction));
  if (!name.starts_with("PK_") || operation->quirks.has(Quirk::moves_dwords))
    return {decoder.decode(Half::whole)};
  return {decoder.decode(Half::low), decoder.decode(Half::high)};
}

std::vector<DecodedOp> decode_vopd(const ir::Instruction& instruction, const isa::Target& target) {
  if (target.wave_size != 32) fault("is a VOPD instruction, which needs a wave of 32 lanes");
  std::vector<DecodedOp> ops;
  unsigned next_source = vopd_destinations;
  for (const std::string_view name : vopd_names(instruction)) {
    const std::optional<Operation> operation = find_operation(name);
    if (!operation) return {};
    OperandSlots slots = take_vopd_slots(instruction, *operation, next_source);
    slots.destination = static_cast<unsigned>(ops.size());
    ops.push_back(OperandDecoder(instruction, target, name, *operation, std::move(slots))
                      .decode(Half::whole));
  }
  return ops;
}

std::optional<unsigned> second_vopd_sources(const ir::Instruction& instruction) {
  const std::optional<Operation> first = find_operation(vopd_names(instruction).front());
  if (!first) return {};
  unsigned next = vopd_destinations;
  take_vopd_slots(instruction, *first, next);
  return next;
}

bool is_replicated(const ir::Instruction& instruction, unsigned slot, const isa::Target& target) {
  const ir::Operand& operand = instruction.operands[slot];
  return target.is(isa::on::gfx12_5) && instruction.opcode->is(Flag::vop3p) &&
         instruction.opcode->slots[slot].type == mc::ValueType::packed_32 &&
         (operand.is_register() ? operand.reg().is_scalar() : operand.is_literal());
}

}  // namespace wavehone::emulator::vector
