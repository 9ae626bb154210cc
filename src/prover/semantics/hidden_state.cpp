#include "prover/semantics/hidden_state.h"

#include <algorithm>
#include <array>

#include "isa/hardware_register.h"
#include "isa/names.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

namespace on = isa::on;

/// A hardware register that no ALU instruction changes, so that a read of it is a plain effect.
struct PlainRegister {
  std::string_view name;
  unsigned id = 0;
  isa::Architectures targets;
  bool is_writable = false;  ///< a write changes only what other effects do, or is modelled
};

constexpr isa::Architectures before_gfx12 = on::gfx9 | on::gfx10 | on::gfx11;

constexpr std::array plain_registers = std::to_array<PlainRegister>({
    {"MODE", 1, on::all, true},
    {"HW_ID", 4, on::gfx9 | on::gfx10},
    {"LDS_ALLOC", 6, on::all},
    {"SH_MEM_BASES", 15, before_gfx12},
    {"XCC_ID", 20, on::cdna3_up},
    {"FLAT_SCR_LO", 20, on::gfx10_up, true},
    {"FLAT_SCR_HI", 21, on::gfx10_up, true},
    {"HW_ID1", 23, on::gfx10_up},
    {"HW_ID2", 24, on::gfx10_up},
    {"SCHED_MODE", 26, on::gfx12, true},  // the hazard rules follow it
    {"IB_STS2", 28, on::gfx12_5},
    {"SHADER_CYCLES", 29, on::gfx10_up},
    {"SHADER_CYCLES_HI", 30, on::gfx12},
});

/// These free registers, or run the two halves of a wave in turn.
constexpr std::string_view unmodelled_operations =
    "S_ALLOC_VGPR S_SUBVECTOR_LOOP_BEGIN S_SUBVECTOR_LOOP_END";

bool uses_hidden_state(const ir::Instruction& instruction, const isa::Target& target) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (!opcode.is({isa::Flag::sop1, isa::Flag::sopk})) return false;
  const bool writes = opcode.kinds.has(isa::Kind::set_register);
  if (!writes && !opcode.kinds.has(isa::Kind::get_register)) {
    return (opcode.has_side_effects || opcode.control != isa::Control::none) &&
           has_word(unmodelled_operations, isa::operation_of(opcode.name));
  }
  const unsigned id = isa::HardwareField::of(instruction.hardware_field()).id;
  return std::ranges::none_of(plain_registers, [&](const PlainRegister& row) {
    return row.id == id && target.is(row.targets) && (row.is_writable || !writes);
  });
}

}  // namespace

std::optional<ir::Position> first_use_of_hidden_state(const ir::Function& function) {
  std::optional<ir::Position> first;
  function.for_each_position([&](ir::Position at) {
    if (!first && uses_hidden_state(function[at], function.target())) first = at;
  });
  return first;
}

bool shows_vgpr_msbs(const ir::Instruction& instruction, const isa::Target& target) {
  return is(instruction, isa::Kind::get_register) && target.has(isa::Feature::vgpr_msbs) &&
         isa::HardwareField::of(instruction.hardware_field()).overlaps(isa::vgpr_msbs_field);
}

bool reads_clock(const ir::Instruction& instruction, const isa::Target& target) {
  const unsigned id = isa::HardwareField::of(instruction.hardware_field()).id;
  return std::ranges::any_of(plain_registers, [&](const PlainRegister& row) {
    return row.id == id && target.is(row.targets) && row.name.starts_with("SHADER_CYCLES");
  });
}

}  // namespace wavehone::prover
