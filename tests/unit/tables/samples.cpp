#include "samples.h"

#include <algorithm>
#include <array>
#include <bit>

#include <llvm/ADT/STLExtras.h>

#include "mc/register_classes.h"
#include "support/text.h"

namespace wavehone::effects {
namespace {

using isa::Flag;
using isa::Role;
using mc::Register;
namespace named = mc::named;

/// Hands out registers that do not overlap.
class RegisterPicker {
 public:
  /// Like `example`, which stays if the class has no other register.
  Register pick(mc::ClassId id, Register example, bool is_high_half) {
    unsigned& next = next_.at(static_cast<std::size_t>(example.bank));
    constexpr unsigned widest_alignment = 4;
    for (unsigned index = next; index < next + widest_alignment; ++index) {
      Register candidate = example;
      candidate.first_half =
          static_cast<std::uint16_t>(2 * index + (example.halves == 1 && is_high_half ? 1 : 0));
      if (!mc::contains(id, candidate)) continue;
      next = candidate.end_index();
      return candidate;
    }
    return example;
  }

 private:
  std::array<unsigned, 3> next_{};  ///< by bank
};

/// The buffer format 32_UINT, numbered as in a typed instruction.
std::uint32_t dword_format(const isa::Target& target) {
  return target.is(isa::on::gfx9) ? 0x44 : 20;
}

std::array<std::uint32_t, 4> buffer_resource(std::uint64_t address, const isa::Target& target) {
  constexpr std::uint32_t select_xyzw = 0xfac;
  constexpr std::uint32_t gfx9_dwords = 4U << 12U | 4U << 15U;
  constexpr std::uint32_t raw_range_check = 3U << 28U;
  if (target.is(isa::on::gfx12_5)) {  // its size starts seven bits lower
    return {static_cast<std::uint32_t>(address), static_cast<std::uint32_t>(address >> 32U),
            StateLayout::memory_bytes >> 7U, 0};
  }
  return {static_cast<std::uint32_t>(address), static_cast<std::uint32_t>(address >> 32U),
          StateLayout::memory_bytes,
          select_xyzw | (target.is(isa::on::gfx9) ? gfx9_dwords
                                                  : dword_format(target) << 12U | raw_range_check)};
}

/// The dwords of the descriptor of a tensor copy that moves one row of 64 bytes.
void set_tensor_descriptor(const ir::Instruction& copy, const StateLayout& layout, State& state) {
  constexpr std::uint32_t row = 64U << 16U;
  const auto address = buffer_resource(emulator::Memory().next_address(), layout.target());
  const std::array<std::array<std::uint32_t, 8>, 4> groups{
      {{1, 0, address[0], address[1]}, {0, row, 0, row}}};
  for (const auto [operand, dwords] : llvm::zip(copy.explicit_operands(), groups)) {
    if (operand.is_register())
      std::copy_n(dwords.begin(), operand.reg().dwords(), &state[layout.index_of(operand.reg())]);
  }
}

/// A source for which the emulator stops at most values.
struct FixedSource {
  std::string_view part;  ///< of the opcode's name
  Role role;
  std::uint32_t value;
};

constexpr auto fixed_sources = std::to_array<FixedSource>({
    {"_U8_F32", Role::src0, std::bit_cast<std::uint32_t>(3.0F)},  // needs no rounding
    {"V_CVT_SCALE_PK", Role::src1, 0x80808080},                   // one scale in every byte
    {"V_PERMLANE_IDX_GEN", Role::src1, 8},                        // the lanes of a group
    {"V_PERMLANE_BCAST", Role::src2, 8},
    {"V_PERMLANE_UP", Role::src2, 8},
    {"V_PERMLANE_DOWN", Role::src2, 8},
    {"V_PERMLANE_XOR", Role::src2, 8},
    {"_ASYNC_TO_LDS", Role::vdst, 16},  // the address in LDS
    {"_ASYNC_FROM_LDS", Role::vdata, 16},
});

}  // namespace

Sampler::Sampler(const isa::InstructionSet& set, std::uint32_t seed)
    : set_(set), decoder_(set), random_(seed), values_(1U << 15U) {
  struct Pattern {
    std::uint32_t random_bits;
    std::uint32_t set_bits;
  };
  constexpr auto patterns = std::to_array<Pattern>({
      {0xffffffff, 0},
      {0x87ff87ff, 0x38003800},  // near 1 as f16
      {0x81ff87ff, 0x3e003800},  // near 1 as f32
      {0x800f83ff, 0},           // denormal in every format
      {0x8000ffff, 0x7ff07c00},  // NaN in every format
      {0x1f, 0},
  });
  for (std::uint32_t& value : values_) {
    const Pattern pattern = patterns.at(below(patterns.size()));
    value = (static_cast<std::uint32_t>(random_()) & pattern.random_bits) | pattern.set_bits;
  }
}

std::int64_t Sampler::field_for(const mc::InstrDesc& opcode, unsigned slot, std::int64_t example) {
  constexpr std::array dpp_controls{0x1b, 0x111, 0x140};  // quad_perm, row_shr:1, row_mirror
  constexpr std::int64_t op_sel = 4;                      // the next bit is op_sel_hi
  constexpr std::int64_t mode_low_bits = 1 | 3 << 11;     // hwreg(HW_REG_MODE, 0, 4)
  const isa::Opcode& row = set_.row(opcode.id);
  const auto role_at = [&](unsigned index) {
    return index < opcode.slots.size() ? opcode.slots[index].role : Role::other;
  };
  if (row.kinds.has({isa::Kind::get_register, isa::Kind::set_register})) return mode_low_bits;
  if (row.name.starts_with("S_BARRIER")) return -1;
  // The messages that read the time, and that free the VGPRs.
  if (row.name.starts_with("S_SENDMSG")) return contains(row.name, "_RTN") ? 131 : 3;
  switch (role_at(slot)) {
    case Role::src0_modifiers:
    case Role::src1_modifiers:
    case Role::src2_modifiers: return row.is(Flag::sdwa) ? 0 : op_sel * below(4);
    case Role::dst_sel: return below(7);
    case Role::dst_unused: return below(3);
    case Role::dpp_ctrl: return example != 0 ? example : dpp_controls.at(below(3));
    case Role::row_mask:
    case Role::bank_mask: return below(4) == 0 ? below(16) : 15;
    case Role::bound_ctrl: return below(2);
    case Role::fetch_inactive: return example + below(2);  // DPP8's two codes are adjacent too
    case Role::other:
      if (row.is(Flag::mtbuf) && role_at(slot - 1) == Role::offset)
        return dword_format(set_.target());
      if (role_at(slot + 1) == Role::fetch_inactive) return below(1U << 24U);  // DPP8's lanes
      return row.is_vector_alu() ? below(4) : example;                         // a byte's number
    default: return example;
  }
}

std::optional<ir::Instruction> Sampler::instruction_like(mc::Instruction example) {
  const mc::InstrDesc& opcode = set_.codec().describe(example.opcode);
  RegisterPicker picker;
  for (unsigned index = 0; index < opcode.slots.size(); ++index) {
    const mc::OperandInfo& slot = opcode.slots[index];
    mc::Operand& operand = example.operands[index];
    if (slot.tied_to) {
      operand = example.operands[*slot.tied_to];
    } else if (operand.is_register() && slot.registers) {
      operand = mc::Operand::of(picker.pick(*slot.registers, operand.reg(), below(2) == 0));
    } else if (operand.is_field()) {
      operand = mc::Operand::field(field_for(opcode, index, operand.number()));
    } else if (operand.is_inline()) {
      constexpr unsigned minus_one = 193;  // as a barrier's number, the workgroup's own
      operand = mc::Operand::inline_constant(minus_one);
    }
  }
  const std::optional<Bytes> code = set_.codec().encode(example);
  const ir::Instruction* decoded = code ? decoder_.decode(*code) : nullptr;
  return decoded != nullptr ? std::optional(*decoded) : std::nullopt;
}

void Sampler::set_addresses(const ir::Instruction& instruction, const StateLayout& layout,
                            State& state) {
  const isa::Opcode& opcode = *instruction.opcode;
  const auto resource = buffer_resource(emulator::Memory().next_address(), layout.target());
  const auto register_in = [&](Role role) -> std::optional<Register> {
    const ir::Operand* operand = instruction.find(role);
    if (operand == nullptr || !operand->is_register() || named::null.overlaps(operand->reg()))
      return {};
    return operand->reg();
  };
  for (const Role role : {Role::sbase, Role::srsrc, Role::saddr, Role::soffset}) {
    const std::optional<Register> scalar = register_in(role);
    if (!scalar) continue;
    // A resource starts with its address, and a single dword is an offset.
    std::copy_n(resource.begin(), scalar->dwords(), &state[layout.index_of(*scalar)]);
    if (scalar->dwords() == 1) state[layout.index_of(*scalar)] = 4;
  }
  const std::optional<Register> vector =
      register_in(opcode.is(Flag::ds) ? Role::addr : Role::vaddr);
  for (unsigned lane = 0; vector && lane < layout.target().wave_size; ++lane) {
    for (unsigned dword = 0; dword < vector->dwords(); ++dword) {
      const std::uint32_t offset = 4 * below(opcode.is(Flag::scratch) ? 4 : 64);
      state[layout.index_of(vector->element(dword), lane)] =
          dword == 1 && opcode.is(Flag::flat) ? resource[1] : offset;
    }
  }
}

State Sampler::state_for(const ir::Instruction& instruction, const StateLayout& layout,
                         unsigned round) {
  const auto first = values_.begin() + below(static_cast<unsigned>(values_.size() - layout.size()));
  State state(first, first + static_cast<std::ptrdiff_t>(layout.size()));
  const bool has_no_lane = round != 0 && below(16) == 0;
  for (unsigned half = 0; half < 2; ++half) {
    const auto lanes = has_no_lane ? 0 : static_cast<std::uint32_t>(random_());
    state[layout.index_of(named::exec) + half] = round == 0 ? ~0U : lanes;
    state[layout.index_of(named::vcc) + half] = static_cast<std::uint32_t>(random_());
  }
  state[layout.index_of(named::scc)] = round % 2;
  state[layout.index_of(named::m0)] = 4;  // as an index and as an address in LDS
  state[layout.index_of(named::mode)] = static_cast<std::uint32_t>(random_()) & float_mode_bits;
  set_addresses(instruction, layout, state);
  if (instruction.opcode->is(Flag::tensor_counter))
    set_tensor_descriptor(instruction, layout, state);
  for (const auto& [part, role, value] : fixed_sources) {
    if (!contains(instruction.opcode->name, part)) continue;
    const Register source = instruction.find(role)->reg();
    std::fill_n(&state[layout.index_of(source)], source.is_vector() ? layout.target().wave_size : 1,
                value);
  }
  return state;
}

}  // namespace wavehone::effects
