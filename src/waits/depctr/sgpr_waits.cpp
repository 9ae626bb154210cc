#include "waits/depctr/sgpr_waits.h"

#include <algorithm>
#include <array>

#include "hazards/code_view.h"
#include "hazards/rules/errata.h"
#include "hazards/rules/matchers.h"
#include "ir/builder.h"
#include "ir/entry.h"
#include "isa/reg_unit.h"

namespace wavehone::waits {
namespace {

using ir::Instruction;
using ir::Position;
using isa::AluCounter;
using isa::Control;
using isa::RegSet;
using isa::RegUnit;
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

constexpr RegSet vcc(mc::named::vcc);
constexpr RegSet all_scalars = RegSet::range(0, isa::first_vector_unit);

struct State {
  void drain(std::int64_t counters) {
    if ((counters & bits_of(AluCounter::scalar_results)) != 0) by_salu = {};
    if ((counters & bits_of(AluCounter::vcc_results)) != 0) by_valu = by_valu - vcc;
    if ((counters & bits_of(AluCounter::vector_scalar_results)) != 0) by_valu = by_valu & vcc;
  }

  /// The counters of the writes to `unit` that are in flight.
  [[nodiscard]] std::int64_t counters_of(RegUnit unit) const {
    const AluCounter of_valu =
        vcc.contains(unit) ? AluCounter::vcc_results : AluCounter::vector_scalar_results;
    return (by_salu.contains(unit) ? bits_of(AluCounter::scalar_results) : 0) |
           (by_valu.contains(unit) ? bits_of(of_valu) : 0);
  }

  bool join(const State& other) {
    (other.in_flight() - in_flight()).for_each([&](RegUnit unit) {
      writers[unit] = other.writers[unit];
    });
    const std::array before{watched, by_salu, by_valu};
    watched = watched | other.watched;
    by_salu = by_salu | other.by_salu;
    by_valu = by_valu | other.by_valu;
    return before != std::array{watched, by_salu, by_valu};
  }

  [[nodiscard]] RegSet in_flight() const { return by_salu | by_valu; }

  RegSet watched;  ///< the first unit of each pair that a VALU instruction has read
  // Writes in flight.
  RegSet by_salu;
  RegSet by_valu;
  std::array<Position, isa::first_vector_unit> writers;  ///< by unit; from one of the paths
};

bool leaves_function(const Instruction& instruction) {
  return ir::is_call(instruction) || instruction.opcode->control == Control::indirect_jump;
}

class SgprHazardTransfer {
 public:
  SgprHazardTransfer(const ir::Function& function, const Tolerance& tolerated)
      : function_(function), code_(function), tolerated_(tolerated) {}

  Findings run(ir::BlockIndex block, State& state) const {
    Findings findings;
    const unsigned culling_run = function_.target().wave_size / 8;
    unsigned idle_lds = 0;
    for (Position at{block, 0}; at.index < function_.blocks[block].instructions.size();
         ++at.index) {
      const Instruction& instruction = function_[at];
      // A run of ds_nop makes the hardware forget which pairs were read.
      idle_lds = instruction.opcode->has(isa::Trait::is_lds_nop) ? idle_lds + 1 : 0;
      if (idle_lds >= culling_run) state.watched = {};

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
    return findings;
  }

 private:
  void read(Position at, State& state, Findings& findings) const {
    const Instruction& instruction = function_[at];
    const bool is_scalar = is(instruction, Kind::salu);
    const bool leaves = leaves_function(instruction);
    const Rule& rule = table.at(leaves ? 1 : 0);
    std::int64_t counters = 0;
    std::optional<Register> shared;
    Position writer;
    const auto require = [&](Register value, const RegSet& dwords) {
      (state.in_flight() & dwords).for_each([&](RegUnit unit) {
        if (is_tolerated(rule, at, state.writers[unit])) return;
        counters |= state.counters_of(unit);
        shared = value;
        writer = state.writers[unit];
      });
    };
    for (const ir::Operand& operand : instruction.operands) {
      if (operand.is_definition() || !hazards::is_tracked_scalar(instruction, operand)) continue;
      const unsigned pair = operand.reg().index() & ~1U;
      if (!state.watched.contains(pair)) {
        if (!is_scalar) state.watched.add(pair);
        continue;
      }
      // The scalar unit waits by itself for what the vector unit wrote.
      const bool is_vcc = operand.overlaps(mc::named::vcc);
      if (is_scalar && !leaves) {
        state.drain(bits_of(is_vcc ? AluCounter::vcc_results : AluCounter::vector_scalar_results));
      }
      if (!leaves) require(operand.reg(), is_vcc ? vcc : RegSet(operand.reg()));
    }
    if (leaves) require({}, all_scalars);
    state.drain(counters);
    if (counters == 0) return;
    Finding& finding =
        findings.emplace_back(Finding{.rule = &rule,
                                      .severity = rule.severity,
                                      .consumer = at,
                                      .inserted = {ir::make_alu_wait(*function_.isa, counters)}});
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
    if (leaves_function(instruction)) state.watched = all_scalars;
    for (const ir::Operand& operand : instruction.operands) {
      if (!operand.is_definition() || !hazards::is_tracked_scalar(instruction, operand) ||
          !state.watched.contains(operand.reg().index() & ~1U))
        continue;
      const bool is_vcc = operand.overlaps(mc::named::vcc);
      const bool is_scalar = is(instruction, Kind::salu);
      const Register written = is_vcc ? mc::named::vcc : operand.reg();
      if (is_vcc) state.by_salu = state.by_salu - vcc;
      if (is_vcc) state.by_valu = state.by_valu - vcc;
      (is_scalar ? state.by_salu : state.by_valu).add(written);
      std::fill_n(&state.writers[written.index()], written.dwords(), at);
    }
  }

  const ir::Function& function_;
  CodeView code_;
  const Tolerance& tolerated_;
};

/// Returns the last sweep's findings, by block. A wait that a later sweep adds drains writes that
/// an earlier sweep passed on, so only back edges carry state between sweeps, in `seeds`.
/// `analysis::solve` would keep more at loop headers, and ask for more waits.
std::vector<Findings> sweep_until_stable(const ir::Function& function, const Tolerance& tolerated,
                                         std::vector<State>& seeds) {
  const SgprHazardTransfer transfer(function, tolerated);
  std::vector<Findings> by_block(function.blocks.size());
  for (bool changed = true; std::exchange(changed, false);) {
    std::vector<State> states = seeds;
    for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
      by_block[block] = transfer.run(block, states[block]);
      for (const ir::BlockIndex next : function.blocks[block].successors) {
        const bool is_back_edge = next <= block;
        if ((is_back_edge ? seeds : states)[next].join(states[block]) && is_back_edge)
          changed = true;
      }
    }
  }
  return by_block;
}

}  // namespace

std::span<const Rule> sgpr_wait_rules() { return table; }

Findings find_missing_sgpr_waits(const ir::Function& function, const Tolerance& tolerated) {
  if (!function.target().is(table[0].targets)) return {};
  // A function that returns was called, and its caller may have read any pair.
  const auto returns = [](const ir::Block& block) {
    return block.is_exit && block.instructions.back().opcode->control == Control::indirect_jump;
  };
  std::vector<State> seeds(function.blocks.size());
  if (!function.kernel && std::ranges::any_of(function.blocks, returns))
    seeds[0].watched = all_scalars;

  // A read of a watched pair may drain a write, so an early sweep may find a pair that the last one
  // does not. `tolerated` must not take such a pair for a violation that the function has.
  std::vector<Findings> by_block = sweep_until_stable(function, {}, seeds);
  if (tolerated) by_block = sweep_until_stable(function, tolerated, seeds);
  Findings findings;
  for (Findings& each : by_block) std::ranges::move(each, std::back_inserter(findings));
  return findings;
}

}  // namespace wavehone::waits
