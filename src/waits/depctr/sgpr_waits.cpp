#include "waits/depctr/sgpr_waits.h"

#include <algorithm>
#include <array>
#include <bitset>

#include "hazards/checker.h"
#include "hazards/rules/errata.h"
#include "hazards/rules/matchers.h"

namespace wavehone::waits {
namespace {

using ir::Instruction;
using ir::Position;
using isa::AluCounter;
using isa::Control;
using mc::Register;

// clang-format off
constexpr std::array table = std::to_array<Rule>({
    {.name = "sgpr-write-to-read", .summary = "an SGPR that a VALU instruction has read before is written, and read again without s_wait_alu",
     .targets = isa::Architecture::gfx12_0,
     .producer = hazards::writes({Kind::salu, Kind::valu}, mc::Bank::sgpr), .consumer = hazards::reads({Kind::salu, Kind::valu}, mc::Bank::sgpr),
     .remedy = Remedy::own, .is_dataflow = true, .source = "LLVM's AMDGPUWaitSGPRHazards"},
    {.name = "sgpr-write-to-call", .summary = "a write to an SGPR is still in flight at a call or a return, whose target may read it",
     .targets = isa::Architecture::gfx12_0, .severity = Severity::warning,
     .producer = hazards::writes({Kind::salu, Kind::valu}, mc::Bank::sgpr), .consumer = hazards::any_of(Kind::branch),
     .remedy = Remedy::own, .is_dataflow = true, .source = "LLVM's AMDGPUWaitSGPRHazards"},
});
// clang-format on

using Scalars = std::bitset<128>;

Scalars set_of(Register value) { return ((~Scalars() >> (128 - value.dwords())) << value.index()); }

const Scalars& vcc_set() {
  static const Scalars set = set_of(mc::named::vcc);
  return set;
}

struct State {
  void drain(std::int64_t counters) {
    if ((counters & bits_of(AluCounter::scalar_results)) != 0) by_salu.reset();
    if ((counters & bits_of(AluCounter::vcc_results)) != 0) by_valu &= ~vcc_set();
    if ((counters & bits_of(AluCounter::vector_scalar_results)) != 0) by_valu &= vcc_set();
  }

  /// The counters that the writes in flight to `read` are on.
  [[nodiscard]] std::int64_t counters_of(const Scalars& read) const {
    return ((by_salu & read).any() ? bits_of(AluCounter::scalar_results) : 0) |
           ((by_valu & read & vcc_set()).any() ? bits_of(AluCounter::vcc_results) : 0) |
           ((by_valu & read & ~vcc_set()).any() ? bits_of(AluCounter::vector_scalar_results) : 0);
  }

  /// Returns whether that added anything.
  bool join(const State& other) {
    const Scalars fresh = other.in_flight() & ~in_flight();
    for (unsigned index = 0; fresh.any() && index < fresh.size(); ++index) {
      if (fresh[index]) writers[index] = other.writers[index];
    }
    const std::array before{watched, by_salu, by_valu};
    watched |= other.watched;
    by_salu |= other.by_salu;
    by_valu |= other.by_valu;
    return before != std::array{watched, by_salu, by_valu};
  }

  [[nodiscard]] Scalars in_flight() const { return by_salu | by_valu; }

  Scalars watched;  ///< by the first of each pair that a VALU instruction has read
  // Writes in flight.
  Scalars by_salu;
  Scalars by_valu;
  std::array<Position, Scalars().size()> writers;  ///< on one of the paths
};

bool leaves_function(const Instruction& instruction) {
  const Control control = instruction.opcode->control;
  return control == Control::call || control == Control::indirect_call ||
         control == Control::indirect_jump;
}

class SgprHazardTransfer {
 public:
  SgprHazardTransfer(const ir::Function& function, const Tolerance& tolerated)
      : function_(function), code_(function), tolerated_(tolerated) {}

  void run(ir::BlockIndex block, State& state, Findings* findings) const {
    const unsigned culling_run = function_.target().wave_size / 8;
    unsigned idle_lds = 0;
    for (Position at{block, 0}; at.index < function_.blocks[block].instructions.size();
         ++at.index) {
      const Instruction& instruction = function_[at];
      // A run of ds_nop makes the hardware forget which pairs were read.
      idle_lds = instruction.opcode->name == "DS_NOP" ? idle_lds + 1 : 0;
      if (idle_lds >= culling_run) state.watched.reset();

      if (is(instruction, {Kind::smem, Kind::buffer, Kind::image})) {
        state.drain(~std::int64_t{0});
      } else if (is(instruction, Kind::alu_wait)) {
        for (const AluCounter each : {AluCounter::scalar_results, AluCounter::vcc_results,
                                      AluCounter::vector_scalar_results}) {
          if (hazards::drains(instruction, each)) state.drain(bits_of(each));
        }
      } else if (is(instruction, {Kind::salu, Kind::valu})) {
        read(at, state, findings);
        write(at, state);
      }
    }
  }

 private:
  void read(Position at, State& state, Findings* findings) const {
    const Instruction& instruction = function_[at];
    const bool is_scalar = is(instruction, Kind::salu);
    const bool leaves = leaves_function(instruction);
    const Rule& rule = table.at(leaves ? 1 : 0);
    std::int64_t counters = 0;
    std::optional<Register> shared;
    Position writer;
    const auto require = [&](Register value, const Scalars& dwords) {
      const Scalars pending = state.in_flight() & dwords;
      for (unsigned index = 0; pending.any() && index < pending.size(); ++index) {
        if (!pending[index] || is_tolerated(rule, at, state.writers[index])) continue;
        counters |= state.counters_of(Scalars().set(index));
        shared = value;
        writer = state.writers[index];
      }
    };
    for (const ir::Operand& operand : instruction.operands) {
      if (operand.is_definition() || !hazards::is_tracked_scalar(instruction, operand)) continue;
      const unsigned pair = operand.reg().index() & ~1U;
      if (!state.watched[pair]) {
        state.watched[pair] = !is_scalar;
        continue;
      }
      // The scalar unit waits by itself for what the vector unit wrote.
      const bool is_vcc = operand.overlaps(mc::named::vcc);
      if (is_scalar && !leaves) {
        state.drain(bits_of(is_vcc ? AluCounter::vcc_results : AluCounter::vector_scalar_results));
      }
      if (!leaves) require(operand.reg(), is_vcc ? vcc_set() : set_of(operand.reg()));
    }
    if (leaves) require({}, ~Scalars());
    state.drain(counters);
    if (counters == 0 || findings == nullptr) return;
    Finding& finding = findings->emplace_back(
        Finding{.rule = &rule,
                .severity = rule.severity,
                .consumer = at,
                .inserted = {hazards::make_alu_wait(*function_.isa, counters)}});
    if (leaves) {
      finding.problem = "leaves the function while a write to an SGPR may be in flight";
    } else {
      finding.producer = writer;
      finding.shared = shared;
    }
  }

  [[nodiscard]] bool is_tolerated(const Rule& rule, Position consumer, Position producer) const {
    return tolerated_ && tolerated_(code_, {&rule, rule.severity, consumer, producer}) != 0;
  }

  void write(Position at, State& state) const {
    const Instruction& instruction = function_[at];
    if (leaves_function(instruction)) state.watched.set();
    for (const ir::Operand& operand : instruction.operands) {
      if (!operand.is_definition() || !hazards::is_tracked_scalar(instruction, operand) ||
          !state.watched[operand.reg().index() & ~1U])
        continue;
      const bool is_vcc = operand.overlaps(mc::named::vcc);
      const bool is_scalar = is(instruction, Kind::salu);
      (is_scalar ? state.by_salu : state.by_valu) |= is_vcc ? vcc_set() : set_of(operand.reg());
      if (is_vcc) (is_scalar ? state.by_valu : state.by_salu) &= ~vcc_set();
      const Register written = is_vcc ? mc::named::vcc : operand.reg();
      std::fill_n(&state.writers[written.index()], written.dwords(), at);
    }
  }

  const ir::Function& function_;
  CodeView code_;
  const Tolerance& tolerated_;
};

}  // namespace

std::span<const Rule> scalar_wait_rules() { return table; }

Findings find_missing_scalar_waits(const ir::Function& function, const Tolerance& tolerated) {
  if (!function.target().is(table[0].targets)) return {};
  // A function that returns was called, and its caller may have read any pair.
  const auto returns = [](const ir::Block& block) {
    return block.is_exit && block.instructions.back().opcode->control == Control::indirect_jump;
  };
  std::vector<State> seeds(function.blocks.size());
  if (!function.kernel && std::ranges::any_of(function.blocks, returns)) seeds[0].watched.set();

  // A wait that a later round adds drains writes that an earlier one passed on. So only back edges
  // carry anything from round to round.
  const SgprHazardTransfer tracker(function, tolerated);
  std::vector<State> entries;
  for (bool changed = true; std::exchange(changed, false);) {
    entries = seeds;
    for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
      State state = entries[block];
      tracker.run(block, state, nullptr);
      for (const ir::BlockIndex next : function.blocks[block].successors) {
        const bool is_back_edge = next <= block;
        if ((is_back_edge ? seeds : entries)[next].join(state) && is_back_edge) changed = true;
      }
    }
  }
  Findings findings;
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    tracker.run(block, entries[block], &findings);
  }
  return findings;
}

}  // namespace wavehone::waits
