// Forward dataflow. The state is the sources of the accesses that may be untranslated. They are
// either all of scalar memory, translated in any order, or all of vector memory, translated in
// order: the hardware waits between the two kinds.
#include "waits/replay.h"

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/core.h>

#include "analysis/dataflow.h"
#include "hazards/code_view.h"
#include "hazards/rules/matchers.h"
#include "ir/builder.h"
#include "isa/hardware_register.h"
#include "isa/release.h"
#include "waits/in_flight.h"

namespace wavehone::waits {
namespace {

using ir::Instruction;
using isa::Counter;
using mc::Register;

// clang-format off
constexpr std::array table = std::to_array<Rule>({
    {.name = "replay-source-overwrite", .summary = "in multi-group replay mode, a register is overwritten while a memory instruction that reads it may still be replayed",
     .targets = isa::Architecture::gfx12_5, .pedantic = hazards::Pedantic::if_downgraded,
     .producer = uses({Kind::vmem, Kind::smem}, hazards::OperandClass::reads), .consumer = uses({Kind::salu, Kind::smem, Kind::valu, Kind::lds}, hazards::OperandClass::writes),
     .remedy = Remedy::own, .is_dataflow = true, .source = "LLVM's SIInsertWaitcnts; llvm-project pull 169016",
     .evidence = "a warning past a branch, a barrier or a change of mode, which LLVM 22 does not rely on to drain xcnt, but later versions do"},
});
// clang-format on

/// A source of an access that may be replayed.
struct Source {
  Register value;
  bool is_scalar_access = false;
  ir::Position owner;
  unsigned younger = 0;  ///< later accesses, which are translated later
  InFlight completion;   ///< a complete access is translated too
  bool may_be_drained = false;
};

struct Untranslated {
  /// Keeps the later of two uses of one register. Returns whether the state changed.
  bool add(const Source& source) {
    const auto same = std::ranges::find_if(sources, [&](const Source& each) {
      return each.value == source.value && each.completion.event == source.completion.event;
    });
    if (same == sources.end()) {
      sources.push_back(source);
      return true;
    }
    const Source old = *same;
    if (source.younger < old.younger || source.may_be_drained < old.may_be_drained)
      same->owner = source.owner;
    same->younger = std::min(old.younger, source.younger);
    same->completion.younger = std::min(old.completion.younger, source.completion.younger);
    same->may_be_drained = old.may_be_drained && source.may_be_drained;
    return same->younger != old.younger || same->completion.younger != old.completion.younger ||
           same->may_be_drained != old.may_be_drained;
  }

  bool join(const Untranslated& other) {
    bool has_changed = false;
    for (const Source& each : other.sources) has_changed |= add(each);
    return has_changed;
  }

  void wait(unsigned limit) {
    std::erase_if(sources, [&](const Source& each) { return each.younger >= limit; });
  }

  std::vector<Source> sources;
};

/// Cache operations and prefetches are not replayed, and a tensor copy keeps its own descriptor.
bool may_be_replayed(const isa::Opcode& opcode) {
  return opcode.kinds.has({Kind::vmem, Kind::smem}) && !opcode.memory.spaces.empty() &&
         opcode.memory.kind != isa::AccessKind::cache_op && !opcode.is(isa::Flag::tensor_counter);
}

/// Source: llvm-project pulls 188527 and 198823.
bool may_drain(const isa::Opcode& opcode) {
  if (!opcode.is(isa::Flag::salu)) return false;
  return (opcode.control != isa::Control::none && opcode.control != isa::Control::read_pc) ||
         opcode.kinds.has({Kind::get_register, Kind::set_register, Kind::message}) ||
         opcode.traits.has({isa::Trait::is_barrier, isa::Trait::sets_vgpr_msbs}) ||
         isa::signals_barrier(opcode);
}

/// A wave starts in single-group mode, in which the hardware waits by itself. Compiled kernels
/// leave that mode at once, so a callee must allow for it.
bool may_replay_across_groups(const ir::Function& function) {
  return ir::shares_wave(function) || function.any_instruction([](const Instruction& each) {
    if (!is(each, Kind::set_register)) return false;
    const auto field = isa::HardwareField::of(each.hardware_field());
    const ir::Operand& value = each.operands[0];
    return field.overlaps(isa::replay_mode_field) &&
           (value.is_register() || value.is_opaque() ||
            (value.number() >> (isa::replay_mode_field.offset - field.offset) & 1) != 0);
  });
}

/// The transfer function of one block.
class BlockWalk {
 public:
  BlockWalk(const CodeView& code, const Tolerance& tolerated, Untranslated& state)
      : code_(code), tolerated_(tolerated), state_(state) {}

  Findings through(ir::BlockIndex index) && {
    const ir::Block& block = code_.function().blocks[index];
    for (at_ = {index, 0}; at_.index < block.instructions.size(); ++at_.index) {
      const Instruction& instruction = code_[at_];
      const CounterEffect effect(instruction, block, code_.target());
      if (!state_.sources.empty()) pass(instruction, effect);
      if (may_be_replayed(*instruction.opcode)) issue(instruction, effect.events.front());
    }
    return std::move(findings_);
  }

 private:
  void pass(const Instruction& instruction, const CounterEffect& effect) {
    if (may_be_replayed(*instruction.opcode)) {
      std::erase_if(state_.sources, [&](const Source& each) {
        return each.is_scalar_access != is(instruction, Kind::smem);
      });
    }
    if (effect.wait) state_.wait((*effect.wait)[Counter::translation]);
    if (!effect.empty()) {
      std::erase_if(state_.sources, [&](const Source& each) {
        return !InFlight(each.completion).survives(effect, code_.target());
      });
      for (Source& each : state_.sources) each.completion.survives(effect, code_.target());
    }
    if (may_drain(*instruction.opcode)) {
      for (Source& each : state_.sources) each.may_be_drained = true;
    }
    if (!is(instruction, Kind::vmem)) check(instruction);  // which is translated in its turn
  }

  void check(const Instruction& instruction) {
    std::optional<Finding> worst;
    unsigned limit = isa::Wait::no_limit;
    for (const Source& each : state_.sources) {
      if (!instruction.writes(each.value)) continue;
      Finding finding{.rule = table.data(),
                      .severity = each.may_be_drained ? Severity::warning : Severity::error,
                      .consumer = at_,
                      .producer = each.owner,
                      .shared = each.value};
      if (tolerated_ && tolerated_(code_, finding) != 0) continue;
      limit = std::min(limit, each.younger);
      if (!worst || finding.severity > worst->severity) worst = std::move(finding);
    }
    if (!worst) return;
    const isa::InstructionSet& set = *code_.function().isa;
    isa::Wait remedy;
    remedy.tighten(Counter::translation, limit);
    worst->inserted = ir::make_waits(set, remedy);
    worst->problem =
        fmt::format("overwrites {} while {} may still be replayed with it",
                    to_string(*worst->shared), set.mnemonic(*code_[*worst->producer].opcode));
    findings_.push_back(std::move(*worst));
    state_.wait(limit);
  }

  void issue(const Instruction& access, isa::CounterEvent event) {
    const bool is_scalar = is(access, Kind::smem);
    if (!is_scalar) {
      for (Source& each : state_.sources) ++each.younger;
      state_.wait(isa::capacity_of(Counter::translation, code_.target()));
    }
    for (const ir::Operand& operand : access.operands) {
      if (operand.is_use() && !operand.overlaps(mc::named::null))
        state_.add({operand.reg(), is_scalar, at_, 0, {event}});
    }
  }

  const CodeView& code_;
  const Tolerance& tolerated_;
  Untranslated& state_;
  ir::Position at_;
  Findings findings_;
};

}  // namespace

std::span<const Rule> replay_rules() { return table; }

Findings find_missing_replay_waits(const ir::Function& function, const Tolerance& tolerated) {
  const isa::Target& target = function.target();
  if (!target.is(table[0].targets) || target.xnack == isa::Xnack::off ||
      !may_replay_across_groups(function))
    return {};
  const CodeView code(function);
  std::vector<Findings> by_block(function.blocks.size());
  analysis::solve<analysis::Direction::forward, Untranslated>(
      function, [](ir::BlockIndex /*block*/) { return Untranslated(); },
      [&](ir::BlockIndex block, Untranslated& state) {
        by_block[block] = BlockWalk(code, tolerated, state).through(block);
      });
  Findings findings;
  for (Findings& each : by_block) std::ranges::move(each, std::back_inserter(findings));
  return findings;
}

}  // namespace wavehone::waits
