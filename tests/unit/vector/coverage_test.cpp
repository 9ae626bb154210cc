// Every vector ALU opcode of every target runs, but for those that the manual page lists.
#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "emulator/handlers.h"
#include "ir/encoding/codec.h"
#include "support/text.h"

namespace wavehone::emulator {
namespace {

/// Parts of their names.
constexpr auto unmodelled = std::to_array<std::string_view>(
    {"_SR_", "V_INTERP_", "V_EXP_LEGACY", "V_LOG_LEGACY", "V_MQSAD_U32", "V_SCREEN_PAR", "V_MULLIT",
     "MA_LD_SCALE", "PK_FMAC_F16_sdwa", "V_PERM_PK16"});

bool runs_on(std::uint32_t value, const ir::Instruction& instruction, const isa::Target& target) {
  Memory memory;
  Workgroup group;
  Wave wave(target, {.total = 128, .first_agpr = 64}, memory, group);
  wave.fill_registers([&] { return value; });
  wave.set_scalar(mc::named::exec, 1);
  try {
    const Handler handler = prepare_vector_alu(instruction, target);
    if (handler) handler(wave);
    return static_cast<bool>(handler);
  } catch (const Fault&) {
    return false;
  }
}

/// A few operations are undefined for one of these values.
bool runs(const ir::Instruction& instruction, const isa::Target& target) {
  return runs_on(0, instruction, target) || runs_on(1, instruction, target);
}

bool is_refused(std::string_view name, const isa::Target& target) {
  if (std::ranges::any_of(unmodelled, [&](auto part) { return contains(name, part); })) return true;
  if (!contains(name, "_dpp") || !contains(name, "REV_") || contains(name, "BFREV")) return false;
  return name.starts_with("V_SUB") ? !contains(name, "REV_F") : !target.is(isa::on::gfx11_up);
}

TEST(VectorAlu, RunsEveryOpcodeThatIsNotListed) {
  std::set<isa::Architecture> seen;
  for (const isa::Chip& chip : isa::chips()) {
    if (!seen.insert(chip.architecture).second) continue;
    const isa::InstructionSet& set = isa::InstructionSet::of(isa::Target::of(chip));
    for (const isa::Opcode* opcode : set.all()) {
      const bool is_matrix = opcode->matrix || opcode->is({isa::Flag::wmma, isa::Flag::swmmac});
      if (!opcode->is_vector_alu() || is_matrix) continue;
      const Bytes code = set.example(*opcode).value();
      EXPECT_NE(runs(*ir::Decoder(set).decode(code), set.target()),
                is_refused(opcode->name, set.target()))
          << opcode->name << " on " << chip.name;
    }
  }
}

}  // namespace
}  // namespace wavehone::emulator
