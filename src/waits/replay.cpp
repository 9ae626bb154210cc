// Forward dataflow. The state is the sources of the accesses that may be untranslated. They are
// either all of scalar memory, translated in any order, or all of vector memory, translated in
// order: the hardware waits between the two kinds.
#include "waits/replay.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <vector>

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

bool is_atomic(const isa::Opcode& opcode) { return opcode.memory.kind == isa::AccessKind::atomic; }

bool is_scalar_prefetch(const isa::Opcode& opcode) {
  return opcode.is(isa::Flag::smem) && opcode.memory.kind == isa::AccessKind::cache_op &&
         opcode.may_load;
}

// clang-format off
constexpr std::array table = std::to_array<Rule>({
    {.name = "replay-source-overwrite", .summary = "in multi-group replay mode, a register is overwritten while a memory instruction that reads it may still be replayed",
     .targets = isa::Architecture::gfx12_5, .pedantic = hazards::Pedantic::if_downgraded,
     .producer = uses({Kind::vmem, Kind::smem}, hazards::OperandClass::reads), .consumer = uses({Kind::salu, Kind::smem, Kind::valu, Kind::lds}, hazards::OperandClass::writes),
     .remedy = Remedy::own, .is_dataflow = true, .source = "LLVM's SIInsertWaitcnts; llvm-project pull 169016",
     .evidence = "a warning where some version of LLVM omits the wait: past a branch, a barrier or a change of mode, and for an asynchronous copy"},
    {.name = "replay-atomic", .summary = "an atomic issues while an earlier load or store may still be replayed, which would repeat the atomic",
     .targets = isa::Architecture::gfx12_5, .severity = Severity::warning,
     .producer = hazards::any_of(Kind::vmem), .consumer = hazards::provided(is_atomic, hazards::any_of(Kind::vmem)),
     .remedy = Remedy::own, .is_dataflow = true, .source = "ROCm/rocm-libraries pull 10104; llvm-project pull 167605",
     .evidence = "the manual has no such rule, and LLVM 22 waits only before the atomics of its memory model"},
    {.name = "replay-prefetch", .summary = "a scalar prefetch issues while a memory instruction may still be replayed; LLVM 22 omits the wait",
     .targets = isa::Architecture::gfx12_5, .severity = Severity::warning,
     .producer = hazards::any_of({Kind::vmem, Kind::smem}), .consumer = hazards::provided(is_scalar_prefetch, hazards::any_of(Kind::smem)),
     .remedy = Remedy::own, .is_dataflow = true, .source = "CDNA5 ISA, 8.5.1"},
});
// clang-format on
constexpr const Rule& overwrite_rule = table[0];
constexpr const Rule& atomic_rule = table[1];
constexpr const Rule& prefetch_rule = table[2];

enum class Access : std::uint8_t { scalar, vector, atomic, async };

Access access_of(const isa::Opcode& opcode) {
  if (opcode.is(isa::Flag::smem)) return Access::scalar;
  if (opcode.is(isa::Flag::async_counter)) return Access::async;
  return is_atomic(opcode) ? Access::atomic : Access::vector;
}

/// A source of an access that may be replayed.
struct Source {
  [[nodiscard]] unsigned count(Counter counter) const {
    return counts[static_cast<unsigned>(counter)];
  }
  std::uint8_t& count(Counter counter) { return counts[static_cast<unsigned>(counter)]; }
  /// The weakest limit of xcnt that proves the access translated.
  [[nodiscard]] unsigned limit() const { return count(Counter::translation) - 1; }

  /// A wait that leaves fewer than `counts` in flight has seen one of them translated.
  [[nodiscard]] bool is_covered_by(const isa::Wait& wait) const {
    for (unsigned index = 0; index < isa::counter_count; ++index) {
      if (wait[static_cast<Counter>(index)] < counts[index]) return true;
    }
    return false;
  }

  Register value;
  Access access = Access::vector;
  ir::Position owner;
  /// By counter: this access, and the later ones that cannot be translated before it.
  std::array<std::uint8_t, isa::counter_count> counts{};
  bool may_be_drained = false;
};

struct Untranslated {
  /// Keeps the later of two uses of one register. Returns whether the state changed.
  bool add(const Source& source) {
    const auto same = std::ranges::find_if(sources, [&](const Source& each) {
      return each.value == source.value && each.access == source.access;
    });
    if (same == sources.end()) {
      sources.push_back(source);
      return true;
    }
    const Source old = *same;
    if (source.limit() < old.limit() || source.may_be_drained < old.may_be_drained)
      same->owner = source.owner;
    std::ranges::transform(old.counts, source.counts, same->counts.begin(), std::ranges::min);
    same->may_be_drained = old.may_be_drained && source.may_be_drained;
    return same->counts != old.counts || same->may_be_drained != old.may_be_drained;
  }

  bool join(const Untranslated& other) {
    bool has_changed = false;
    for (const Source& each : other.sources) has_changed |= add(each);
    return has_changed;
  }

  void wait(const isa::Wait& wait) {
    std::erase_if(sources, [&](const Source& each) { return each.is_covered_by(wait); });
  }

  /// Counts a later vector access. A full counter stalls the access, as a wait would.
  void count(Counter counter, const isa::Target& target) {
    const unsigned capacity = isa::capacity_of(counter, target);
    for (Source& each : sources) ++each.count(counter);
    std::erase_if(sources, [&](const Source& each) { return each.count(counter) > capacity; });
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

/// A wave starts in single-group mode, in which the hardware waits before any instruction that
/// ends a run of accesses. Compiled kernels leave that mode at once, so a callee must allow for it.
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
  BlockWalk(const CodeView& code, const Tolerance& tolerated, bool is_multi_group,
            Untranslated& state)
      : code_(code), tolerated_(tolerated), is_multi_group_(is_multi_group), state_(state) {}

  Findings through(ir::BlockIndex index) && {
    const ir::Block& block = code_.function().blocks[index];
    for (at_ = {index, 0}; at_.index < block.instructions.size(); ++at_.index) {
      const Instruction& instruction = code_[at_];
      const CounterEffect effect(instruction, block, code_.target());
      if (effect.wait) state_.wait(*effect.wait);
      if (!state_.sources.empty()) pass(instruction);
      if (may_be_replayed(*instruction.opcode)) issue(instruction, effect.events.front().counter);
    }
    return std::move(findings_);
  }

 private:
  void pass(const Instruction& instruction) {
    const isa::Opcode& opcode = *instruction.opcode;
    if (is_scalar_prefetch(opcode))
      check(prefetch_rule, [](const Source& each) { return !each.may_be_drained; });
    if (may_be_replayed(opcode) || is_scalar_prefetch(opcode)) {
      std::erase_if(state_.sources, [&](const Source& each) {
        return (each.access == Access::scalar) != is(instruction, Kind::smem);
      });
    }
    if (may_drain(opcode)) {
      for (Source& each : state_.sources) each.may_be_drained = true;
    }
    if (is(instruction, Kind::vmem)) {
      pass_vector_access(instruction);
    } else if (is_multi_group_) {
      check(overwrite_rule, [&](const Source& each) { return instruction.writes(each.value); });
    } else if (!is(instruction, Kind::smem)) {
      state_.sources.clear();
    }
  }

  /// A load may overwrite the source of an earlier access, as it is translated in its turn. LLVM
  /// goes further, and takes that access for translated from then on.
  void pass_vector_access(const Instruction& access) {
    if (is_atomic(*access.opcode)) {
      check(atomic_rule, [](const Source& each) {
        return each.access == Access::vector && !each.may_be_drained;
      });
    }
    unsigned limit = isa::Wait::no_limit;
    for (const Source& each : state_.sources) {
      if (access.writes(each.value)) limit = std::min(limit, each.limit());
    }
    for (Source& each : state_.sources) each.may_be_drained |= each.limit() >= limit;
  }

  /// Makes at most one finding, with the wait that covers every source that `conflicts`.
  template <typename Predicate>
  void check(const Rule& rule, Predicate conflicts) {
    std::optional<Finding> worst;
    isa::Wait remedy;
    for (const Source& each : state_.sources) {
      if (!conflicts(each)) continue;
      Finding finding{.rule = &rule,
                      .severity = each.may_be_drained ? Severity::warning : rule.severity,
                      .consumer = at_,
                      .producer = each.owner};
      if (&rule == &overwrite_rule) finding.shared = each.value;
      if (tolerated_ && tolerated_(code_, finding) != 0) continue;
      remedy.tighten(Counter::translation, each.limit());
      if (!worst || finding.severity > worst->severity) worst = std::move(finding);
    }
    if (!worst) return;
    const isa::InstructionSet& set = *code_.function().isa;
    const std::string& owner = set.mnemonic(*code_[*worst->producer].opcode);
    worst->inserted = ir::make_waits(set, remedy);
    worst->problem = worst->shared
                         ? fmt::format("overwrites {} while {} may still be replayed with it",
                                       to_string(*worst->shared), owner)
                         : fmt::format("issues while {} may still be replayed", owner);
    findings_.push_back(std::move(*worst));
    state_.wait(remedy);
  }

  /// LLVM leaves asynchronous copies out of xcnt, so no limit may rely on one.
  void issue(const Instruction& instruction, Counter completion) {
    Source source{.access = access_of(*instruction.opcode), .owner = at_};
    source.may_be_drained = source.access == Access::async;
    source.count(completion) = source.count(Counter::translation) = 1;
    if (source.access != Access::scalar) {
      state_.count(completion, code_.target());
      if (source.access != Access::async) state_.count(Counter::translation, code_.target());
    }
    for (const ir::Operand& operand : instruction.operands) {
      if (!operand.is_use() || operand.overlaps(mc::named::null)) continue;
      source.value = operand.reg();
      state_.add(source);
    }
  }

  const CodeView& code_;
  const Tolerance& tolerated_;
  bool is_multi_group_;
  Untranslated& state_;
  ir::Position at_;
  Findings findings_;
};

}  // namespace

std::span<const Rule> replay_rules() { return table; }

Findings find_missing_replay_waits(const ir::Function& function, const Tolerance& tolerated) {
  const isa::Target& target = function.target();
  if (!target.is(overwrite_rule.targets) || target.xnack == isa::Xnack::off) return {};
  const bool is_multi_group = may_replay_across_groups(function);
  const CodeView code(function);
  std::vector<Findings> by_block(function.blocks.size());
  analysis::solve<analysis::Direction::forward, Untranslated>(
      function, [](ir::BlockIndex /*block*/) { return Untranslated(); },
      [&](ir::BlockIndex block, Untranslated& state) {
        by_block[block] = BlockWalk(code, tolerated, is_multi_group, state).through(block);
      });
  Findings findings;
  for (Findings& each : by_block) std::ranges::move(each, std::back_inserter(findings));
  return findings;
}

}  // namespace wavehone::waits
