// Forward dataflow over a scoreboard. Each load is pending on its destination until a wait or a
// full counter retires it. A conflict is reported, and the analysis goes on as if the wait were
// there.
#include "waits/missing_waits.h"

#include <algorithm>
#include <cassert>

#include "analysis/dataflow.h"
#include "hazards/code_view.h"
#include "ir/builder.h"
#include "ir/effects.h"
#include "isa/constants.h"
#include "waits/dependences.h"
#include "waits/in_flight.h"
#include "waits/lds_dma.h"
#include "waits/rules.h"
#include "waits/scoreboard.h"

namespace wavehone::waits {
namespace {

using ir::Instruction;
using ir::Position;
using mc::Register;

Register whole_dwords(Register part) { return part.element(0, part.dwords()); }

/// Of two registers that share a dword, the dwords that they share.
Register common_dwords(Register left, Register right) {
  const unsigned first = std::max(left.index(), right.index());
  return Register::of(left.bank, first, std::min(left.end_index(), right.end_index()) - first);
}

/// Whether `instruction` is the message that frees the wave's VGPRs.
bool frees_vgprs(const Instruction& instruction, const isa::Target& target) {
  constexpr std::int64_t dealloc_vgprs = 3;
  return instruction.opcode->has(isa::Trait::sends_message) && target.is(isa::on::gfx11_up) &&
         (instruction.operands[0].number() & 0xff) == dealloc_vgprs;
}

/// Whether `wait` waits for the barrier that `signal` signals. A barrier id in M0 is unknown.
bool awaits_barrier_of(const Instruction& wait, const Instruction& signal) {
  if (!wait.opcode->has(isa::Trait::is_barrier) || wait.explicit_operands().empty() ||
      signal.explicit_operands().empty())
    return false;
  const auto id = isa::delivered_bits(signal.operands[0], mc::ValueType::int32);
  return id &&
         static_cast<std::uint16_t>(*id) == static_cast<std::uint16_t>(wait.operands[0].number());
}

/// In wait states.
unsigned duration_of(const Instruction& instruction) {
  const std::optional<isa::Matrix>& matrix = instruction.opcode->matrix;
  return matrix ? matrix->passes : instruction.wait_states();
}

/// An instruction's worst conflict, and the wait that ends all of its conflicts.
struct MissingWait {
  Conflict conflict;
  isa::Wait remedy;
};

/// The transfer function of one block.
class BlockWalk {
 public:
  BlockWalk(const CodeView& code, const LdsAddresses& addresses, const Tolerance& tolerated,
            Scoreboard& state)
      : code_(code),
        function_(code.function()),
        target_(code.target()),
        addresses_(addresses),
        tolerated_(tolerated),
        state_(state) {}

  std::vector<MissingWait> through(ir::BlockIndex block) {
    at_ = {block, 0};
    for (const Instruction& instruction : function_.blocks[block].instructions) {
      if (!state_.pending().empty()) check(instruction);
      if (tolerated_) state_.advance(duration_of(instruction));  // no finding depends on an age
      if (isa::may_be_counted(*instruction.opcode)) issue(instruction);
      if (calls_unknown_code(instruction, function_.blocks[block])) {
        state_.wait(isa::Wait::for_everything());  // as a compiled callee does first
        state_.note_lds_data();
        add_scratch_store(PendingAccess::On::possibly_scratch,
                          {isa::Counter::store, isa::OrderingClass::memory});
      }
      ++at_.index;
    }
    return std::move(missing_waits_);
  }

 private:
  void issue(const Instruction& instruction) {
    for (const isa::CounterEvent event : ir::counter_events(instruction, target_)) {
      state_.count(event, target_);
      if (is_load_to_lds(*instruction.opcode)) {
        state_.add({.owner = at_,
                    .on = PendingAccess::On::lds,
                    .filled = addresses_.filled_by(at_),
                    .event = event});
      } else if (event.counter == isa::Counter::lds && instruction.opcode->may_store) {
        state_.note_lds_data();
      } else if (event.counter == isa::Counter::store &&
                 may_store_to_scratch(*instruction.opcode)) {
        const bool is_certain = instruction.opcode->is(isa::Flag::scratch);
        if (is_certain || !function_.kernel || function_.kernel->scratch_bytes != 0)
          add_scratch_store(
              is_certain ? PendingAccess::On::scratch : PendingAccess::On::possibly_scratch, event);
      }
      for (unsigned index = 0; index < instruction.operands.size(); ++index) {
        if (!is_held_by(event, instruction.operands[index])) continue;
        std::optional<Register> part = ir::touched_part(instruction, index);
        if (!part) continue;
        if (part->halves == 1 && isa::d16_loads_write_whole_register(target_))
          part = whole_dwords(*part);
        state_.add({.owner = at_, .registers = *part, .event = event});
      }
    }
  }

  void add_scratch_store(PendingAccess::On on, isa::CounterEvent event) {
    if (target_.is(isa::on::gfx11_up)) state_.add({.owner = at_, .on = on, .event = event});
  }

  /// `s_barrier_signal_isfirst` has written SCC once its barrier has completed.
  void complete_barrier_signal(const Instruction& instruction) {
    const auto signal =
        std::ranges::find(state_.pending(), mc::named::scc, &PendingAccess::registers);
    if (signal != state_.pending().end() &&
        awaits_barrier_of(instruction, function_[signal->owner]))
      state_.complete(signal->owner);
  }

  void check_release() {
    for (const PendingAccess& access : state_.pending()) {
      if (access.on == PendingAccess::On::scratch ||
          access.on == PendingAccess::On::possibly_scratch)
        report({.cause = Cause::early_release, .access = access});
    }
  }

  void check(const Instruction& instruction) {
    const isa::Opcode& opcode = *instruction.opcode;
    if (const auto wait = ir::wait_of(instruction, target_)) state_.wait(*wait);
    if (opcode.is(isa::Flag::sopp)) {
      if (state_.may_be_pending(mc::named::scc)) complete_barrier_signal(instruction);
      if (frees_vgprs(instruction, target_)) check_release();
    }
    check_registers(instruction);
    if (opcode.is(isa::Flag::ds)) check_lds(instruction);
    if (opcode.control == isa::Control::indirect_jump) check_return(instruction);
    if (has_missing_wait()) state_.wait(missing_waits_.back().remedy);
  }

  void check_registers(const Instruction& instruction) {
    const std::span<const ir::Operand> operands = instruction.operands;
    for (unsigned index = 0; index < operands.size(); ++index) {
      const ir::Operand& operand = operands[index];
      if (!operand.is_register() || !state_.may_be_pending(operand.reg())) continue;
      const std::optional<Register> part = ir::touched_part(instruction, index);
      if (part && operand.is_definition()) check_write(instruction, *part);
      if (part && operand.is_use()) check_read(*part);
    }
  }

  void check_read(Register read) {
    for (const PendingAccess& access : state_.pending()) {
      if (access.event.guards_sources || !access.registers.overlaps(read)) continue;
      report({.cause = Cause::read,
              .access = access,
              .shared = common_dwords(access.registers, read)});
    }
  }

  void check_write(const Instruction& instruction, Register written) {
    if (!isa::keeps_halves_apart(target_)) written = whole_dwords(written);
    const isa::CounterEvents own = ir::counter_events(instruction, target_);
    const isa::ReturnPath path = own.empty() ? isa::ReturnPath::unordered : own[0].path;
    for (const PendingAccess& access : state_.pending()) {
      if (!access.registers.overlaps(written)) continue;
      if (path != isa::ReturnPath::unordered && path == access.event.path) continue;  // lands later
      report({.cause = access.event.guards_sources ? Cause::source_overwrite : Cause::overwrite,
              .access = access,
              .shared = common_dwords(access.registers, written)});
    }
  }

  /// Kernels read one buffer while they fill another, so only an overlap is a conflict.
  void check_lds(const Instruction& instruction) {
    if (!addresses_.has_loads()) return;
    const std::optional<ir::MemAccess> memory = ir::memory_access(instruction, target_);
    if (!memory || memory->has_scope) return;  // a permute, or GDS
    bool overlaps = false;
    const SmallVector<std::uint32_t, 2> touched = addresses_.touched_by(at_);
    for (const PendingAccess& access :
         touched.empty() ? std::span<const PendingAccess>() : state_.pending()) {
      const auto* address = std::ranges::find_if(
          touched, [&](std::uint32_t each) { return access.filled.has(each); });
      if (address == touched.end()) continue;
      report({.cause = Cause::lds_overlap, .access = access, .lds_address = *address});
      overlaps = true;
    }
    if (overlaps || state_.has_lds_data() || instruction.opcode->may_store) return;
    for (const PendingAccess& access : state_.pending()) {
      if (access.is_on_lds()) report({.cause = Cause::lds_unfilled, .access = access});
    }
  }

  void check_return(const Instruction& jump) {
    constexpr Register return_address = Register::of(mc::Bank::sgpr, 30, 2);
    const bool leaves = function_.blocks[at_.block].successors.empty();
    if (function_.kernel || !leaves || !jump.operands[0].is(return_address)) return;
    for (const PendingAccess& access : state_.pending()) {
      if (access.on != PendingAccess::On::registers || access.event.guards_sources) continue;
      report({.cause = Cause::early_return,
              .access = access,
              .shared = whole_dwords(access.registers)});
    }
  }

  [[nodiscard]] bool has_missing_wait() const {
    return !missing_waits_.empty() && missing_waits_.back().conflict.at == at_;
  }

  void report(Conflict conflict) {
    conflict.at = at_;
    conflict.downgrade = downgrade_for(conflict, function_);
    if (tolerated_) {
      Finding finding = bare_finding_for(conflict);
      finding.distance = static_cast<unsigned>(state_.age_of(conflict.access));
      if (tolerated_(code_, finding) != 0) return;
    }
    if (!has_missing_wait()) missing_waits_.push_back({.conflict = conflict});
    MissingWait& missing = missing_waits_.back();
    if (conflict.outranks(missing.conflict)) missing.conflict = conflict;
    missing.remedy.tighten(conflict.access.event.counter, conflict.access.younger);
  }

  const CodeView& code_;
  const ir::Function& function_;
  const isa::Target& target_;
  const LdsAddresses& addresses_;
  const Tolerance& tolerated_;
  Scoreboard& state_;
  Position at_;
  std::vector<MissingWait> missing_waits_;
};

/// A caller is assumed to leave nothing in flight.
Scoreboard entering(const ir::Function& function, ir::BlockIndex block) {
  Scoreboard state;
  if (block != 0 || !function.kernel) state.note_lds_data();
  return state;
}

}  // namespace

Findings find_missing_counter_waits(const ir::Function& function, const Tolerance& tolerated) {
  assert(!function.is_mir());
  const CodeView code(function);
  const LdsAddresses addresses(function);
  std::vector<std::vector<MissingWait>> missing_waits(function.blocks.size());
  analysis::solve<analysis::Direction::forward, Scoreboard>(
      function, [&](ir::BlockIndex block) { return entering(function, block); },
      [&](ir::BlockIndex block, Scoreboard& state) {
        missing_waits[block] = BlockWalk(code, addresses, tolerated, state).through(block);
      });
  Findings findings;
  for (const std::vector<MissingWait>& of_block : missing_waits) {
    for (const auto& [conflict, remedy] : of_block) {
      findings.push_back(finding_for(conflict, remedy, function));
    }
  }
  return findings;
}

std::optional<Instruction> merge_counter_waits(const Instruction& first, const Instruction& second,
                                               const isa::InstructionSet& set) {
  std::optional<isa::Wait> both = movable_wait(first, set.target());
  const std::optional<isa::Wait> other = movable_wait(second, set.target());
  if (!both || !other) return {};
  both->tighten(*other);
  std::vector<Instruction> merged = ir::make_waits(set, *both);
  if (merged.size() != 1) return {};
  return std::move(merged.front());
}

}  // namespace wavehone::waits
