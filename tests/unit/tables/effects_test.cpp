// Holds the tables of what an instruction reads and writes to the emulator, which does not use
// them.
//
// This is a test of non-interference. Each instruction runs on a random state, and again with every
// bit inverted that the tables say it does not read: the old destination, SCC, VCC, M0, MODE, EXEC,
// inactive lanes, other registers and memory. Then:
//   - a bit that changes must be one that the tables say it may write;
//   - a bit must come out the same in both runs, unless it kept its value in both;
//   - a bit that the tables say it always overwrites must come out the same in any case.
#include "ir/effects.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "samples.h"
#include "support/text.h"

namespace wavehone::effects {
namespace {

using emulator::LaneMask;
using isa::Flag;
using mc::Register;
namespace named = mc::named;

constexpr LaneMask every_lane = ~LaneMask{0};

/// What the tables say of one instruction, as masks over a state.
class Claims {
 public:
  Claims(const ir::Instruction& instruction, const StateLayout& layout, LaneMask exec)
      : reads(layout.size()), may_write(layout.size()), overwrites(layout.size()), layout_(layout) {
    const isa::Opcode& opcode = *instruction.opcode;
    add_reads(instruction, ir::reads_inactive_lanes(instruction) ? every_lane : exec);
    ir::for_each_write(instruction, [&](Register each) {
      add(may_write, each, ir::ignores_exec(instruction) ? every_lane : exec);
      add(overwrites, each, ir::writes_every_active_lane(instruction) ? exec : 0);
    });
    reads[layout.pc_index()] = ~0U;
    if (opcode.control != isa::Control::none) may_write[layout.pc_index()] = ~0U;
    for (std::size_t index = layout.memory_index(); index < layout.size(); ++index) {
      reads[index] = opcode.may_load || opcode.has_side_effects ? ~0U : 0;
      may_write[index] = opcode.may_store || opcode.has_side_effects ? ~0U : 0;
    }
  }

  State reads;
  State may_write;
  State overwrites;

 private:
  void add(State& mask, Register value, LaneMask lanes) const {
    for (unsigned half = value.first_half; half < value.end_half(); ++half) {
      const std::size_t first = layout_.index_of(Register::of(value.bank, half / 2));
      const std::uint32_t bits = 0xffffU << (16 * (half % 2));
      if (value.is_scalar() && first < StateLayout::scalar_count) mask[first] |= bits;
      for (unsigned lane = 0; value.is_vector() && lane < layout_.target().wave_size; ++lane)
        mask[first + lane] |= emulator::has_lane(lanes, lane) ? bits : 0;
    }
  }

  /// Liveness leaves out some dwords of the operands.
  void add_reads(const ir::Instruction& instruction, LaneMask lanes) {
    std::vector<Register> unread;
    for (unsigned slot = 0; slot < instruction.operands.size(); ++slot) {
      const ir::Operand& operand = instruction.operands[slot];
      if (!operand.is_use() || !operand.reg().is_vector()) continue;
      for (unsigned element = 0; element < operand.reg().dwords(); ++element) {
        if (!ir::reads_element(instruction, slot, element))
          unread.push_back(operand.reg().element(element));
      }
    }
    ir::for_each_read(instruction, [&](Register each) {
      for (unsigned element = 0; element < each.dwords(); ++element) {
        // Another operand may name the same register.
        if (const auto found = std::ranges::find(unread, each.element(element));
            found != unread.end()) {
          unread.erase(found);
        } else {
          add(reads, each.halves == 1 ? each : each.element(element), lanes);
        }
      }
    });
  }

  const StateLayout& layout_;
};

/// One instruction on one state.
class Experiment {
 public:
  Experiment(const ir::Instruction& instruction, const emulator::Handler& handler,
             const StateLayout& layout, State before, unsigned waves)
      : instruction_(instruction),
        handler_(handler),
        layout_(layout),
        waves_(waves),
        claims_(instruction, layout, layout.exec(before)),
        before_(std::move(before)),
        after_(layout.run(handler, before_, waves).value_or(State())) {}

  [[nodiscard]] bool has_completed() const { return !after_.empty(); }

  /// Empty if the tables are right.
  [[nodiscard]] std::string contradiction() const {
    for (std::size_t index = 0; index < before_.size(); ++index) {
      if (((before_[index] ^ after_[index]) & ~claims_.may_write[index]) != 0)
        return "writes " + layout_.describe(index, before_);
    }
    if (!is_other_half_right()) return "treats the other half of its result differently";
    if (!interferes(before_.size())) return {};
    std::size_t harmless = 0;
    for (std::size_t harmful = before_.size(); harmless + 1 < harmful;) {
      const std::size_t middle = (harmless + harmful) / 2;
      (interferes(middle) ? harmful : harmless) = middle;
    }
    return "reads or keeps " + layout_.describe(harmless, before_);
  }

 private:
  /// Whether it shows if the unread bits of the first `count` dwords are inverted.
  [[nodiscard]] bool interferes(std::size_t count) const {
    State varied = before_;
    for (std::size_t index = 0; index < count; ++index) varied[index] ^= ~claims_.reads[index];
    varied[layout_.index_of(named::scc)] &= 1U;
    varied[layout_.index_of(named::mode)] &= float_mode_bits;
    const std::optional<State> result = layout_.run(handler_, varied, waves_);
    if (!result) return true;
    for (std::size_t index = 0; index < varied.size(); ++index) {
      const std::uint32_t changed =
          (before_[index] ^ after_[index]) | (varied[index] ^ (*result)[index]);
      if (((after_[index] ^ (*result)[index]) & (changed | claims_.overwrites[index])) != 0)
        return true;
    }
    return false;
  }

  /// The prover takes `other_half` for an exact statement. SDWA and DPP have rules of their own.
  [[nodiscard]] bool is_other_half_right() const {
    const isa::Opcode& opcode = *instruction_.opcode;
    const bool is_zeroed = opcode.other_half == isa::OtherHalf::zeroed;
    if (!is_zeroed && opcode.other_half != isa::OtherHalf::kept) return true;
    if (opcode.is({Flag::sdwa, Flag::dpp}) || !instruction_.operands[0].reg().is_vector())
      return true;
    std::uint32_t set = 0;
    std::uint32_t changed = 0;
    emulator::for_each_lane(layout_.exec(before_), [&](unsigned lane) {
      const std::size_t index = layout_.index_of(instruction_.operands[0].reg(), lane);
      set |= after_[index];
      changed |= before_[index] ^ after_[index];
    });
    return is_zeroed ? set >> 16U == 0 : changed >> 16U == 0 || changed << 16U == 0;
  }

  const ir::Instruction& instruction_;
  const emulator::Handler& handler_;
  const StateLayout& layout_;
  unsigned waves_;
  Claims claims_;
  State before_;
  State after_;
};

/// Empty if the emulator does not model the opcode, or these operands.
emulator::Handler handler_of(const ir::Instruction& instruction, const isa::Target& target) {
  try {
    return emulator::prepare(instruction, target);
  } catch (const emulator::Fault&) {
    return {};
  }
}

/// Whether the emulator stops at the opcode whatever its operands hold.
bool always_faults(std::string_view name, const isa::Target& target) {
  if (name == "S_SENDMSG") return !target.is(isa::on::gfx11_up);  // no message is modelled there
  return has_word("GLOBAL_LOAD_DWORD_ADDTID GLOBAL_STORE_DWORD_ADDTID", name);  // their base is 0
}

class Effects : public testing::TestWithParam<isa::Target> {
 protected:
  void check(const mc::Instruction& example, const ir::Instruction& decoded) {
    constexpr unsigned rounds = 4;
    constexpr unsigned max_attempts = 40;
    const std::string_view name = decoded.opcode->name;
    unsigned round = 0;
    for (unsigned attempt = 0; attempt < max_attempts && round < rounds; ++attempt) {
      const std::optional<ir::Instruction> instruction = sampler.instruction_like(example);
      const emulator::Handler handler =
          instruction ? handler_of(*instruction, set.target()) : nullptr;
      if (!handler) continue;
      const StateLayout layout(*instruction, set.target());
      const Experiment experiment(*instruction, handler, layout,
                                  sampler.state_for(*instruction, layout, round), 1 + round / 2);
      if (!experiment.has_completed()) continue;
      ASSERT_EQ(experiment.contradiction(), "")
          << name << ": " << set.codec().print(ir::encode(*instruction, set).value_or(""));
      ++round;
    }
    EXPECT_EQ(round == 0, always_faults(name, set.target())) << name << " faults";
  }

  const isa::InstructionSet& set = isa::InstructionSet::of(GetParam());
  Sampler sampler{set, 1};
};

TEST_P(Effects, AreWhatTheEmulatorDoes) {
  ir::Decoder decoder(set);
  std::set<const isa::Opcode*> checked;
  for (const isa::Opcode* opcode : set.all()) {
    const Bytes code = set.example(*opcode).value();
    const ir::Instruction& decoded = *decoder.decode(code);
    // A call or a trap is taken to read and write everything.
    if (!handler_of(decoded, set.target()) || ir::clobbers_all_registers(decoded)) continue;
    if (checked.insert(decoded.opcode).second)
      check(set.codec().decode(code).value().instruction, decoded);
  }
  EXPECT_GT(checked.size(), 2000U);
}

/// One of each architecture and wave size.
std::vector<isa::Target> targets() {
  std::vector<isa::Target> found;
  std::set<isa::Architecture> seen;
  for (const isa::Chip& chip : isa::chips()) {
    if (!seen.insert(chip.architecture).second) continue;
    found.push_back(isa::Target::of(chip));
    if (found.back().has(isa::Feature::both_wave_sizes))
      found.push_back(isa::Target::of(chip, "+wavefrontsize64"));
  }
  return found;
}

INSTANTIATE_TEST_SUITE_P(Targets, Effects, testing::ValuesIn(targets()), [](const auto& each) {
  return fmt::format("{}_wave{}", each.param.chip->name, each.param.wave_size);
});

}  // namespace
}  // namespace wavehone::effects
