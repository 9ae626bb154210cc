#include "wave_state.h"

#include <algorithm>
#include <cstring>

#include <fmt/core.h>

namespace wavehone::effects {

using isa::Flag;
using mc::Bank;
using mc::Register;

StateLayout::StateLayout(const ir::Instruction& instruction, const isa::Target& target)
    : target_(target) {
  for (const ir::Operand& operand : instruction.operands) {
    if (!operand.is_register() || !operand.reg().is_vector()) continue;
    unsigned& count = operand.reg().bank == Bank::agpr ? agprs_ : vgprs_;
    count = std::max(count, operand.reg().end_index());
  }
  vgprs_ += 4;  // so that an access past the operands shows
  if (instruction.opcode->is_vector_memory() || instruction.opcode->is({Flag::smem, Flag::ds}))
    memory_dwords_ = memory_bytes / 4;
}

std::size_t StateLayout::index_of(Register value, unsigned lane) const {
  if (value.is_scalar()) return value.index();
  const std::size_t number = value.index() + (value.bank == Bank::agpr ? vgprs_ : 0);
  return scalar_count + number * target_.wave_size + lane;
}

std::size_t StateLayout::pc_index() const { return index_of(Register::of(Bank::agpr, agprs_)); }

Register StateLayout::vector_register(unsigned number) const {
  return number < vgprs_ ? Register::of(Bank::vgpr, number)
                         : Register::of(Bank::agpr, number - vgprs_);
}

emulator::LaneMask StateLayout::exec(const State& state) const {
  const std::size_t low = index_of(mc::named::exec);
  return (target_.wave_size == 64 ? std::uint64_t{state[low + 1]} << 32U : 0) | state[low];
}

std::string StateLayout::describe(std::size_t index, const State& state) const {
  if (index < scalar_count)
    return mc::to_string(Register::of(Bank::sgpr, static_cast<unsigned>(index)));
  if (index >= pc_index()) return index == pc_index() ? "the program counter" : "memory";
  const auto place = static_cast<unsigned>(index - scalar_count);
  const unsigned lane = place % target_.wave_size;
  return fmt::format("{} lane {} of {}",
                     emulator::has_lane(exec(state), lane) ? "active" : "inactive", lane,
                     mc::to_string(vector_register(place / target_.wave_size)));
}

std::optional<State> StateLayout::run(const emulator::Handler& handler, const State& before,
                                      unsigned waves) const {
  const std::size_t lanes = target_.wave_size;
  const std::size_t bytes = 4 * memory_dwords_;
  Bytes both(2 * bytes, '\0');
  std::memcpy(both.data(), before.data() + memory_index(), both.size());
  emulator::Memory memory;
  emulator::Workgroup group{.lds = both.substr(bytes), .waves = waves};
  emulator::Wave wave(target_, {.total = vgprs_ + agprs_, .first_agpr = vgprs_}, memory, group);
  wave.scratch_address = memory.map("memory", both.substr(0, bytes), emulator::Access::write);
  wave.scratch_bytes = memory_bytes / emulator::max_lanes;
  wave.pc = before[pc_index()];
  for (unsigned number = 0; number < scalar_count; ++number)
    wave.set_scalar(Register::of(Bank::sgpr, number), before[number]);
  for (unsigned number = 0; number < vgprs_ + agprs_; ++number) {
    const Register each = vector_register(number);
    std::copy_n(&before[index_of(each)], lanes, wave.vector_to_write(each).begin());
  }

  try {
    handler(wave);
  } catch (const emulator::Fault&) {
    return {};
  }

  State after(size());
  for (unsigned number = 0; number < scalar_count; ++number)
    after[number] = static_cast<std::uint32_t>(wave.scalar(Register::of(Bank::sgpr, number)));
  for (unsigned number = 0; number < vgprs_ + agprs_; ++number) {
    const Register each = vector_register(number);
    std::copy_n(wave.vector(each).begin(), lanes, &after[index_of(each)]);
  }
  after[pc_index()] = static_cast<std::uint32_t>(wave.pc);
  both = Bytes(memory.rest_from(wave.scratch_address)) + group.lds;
  std::memcpy(after.data() + memory_index(), both.data(), both.size());
  return after;
}

}  // namespace wavehone::effects
