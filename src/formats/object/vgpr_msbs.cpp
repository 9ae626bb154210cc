#include "formats/object/vgpr_msbs.h"

#include <algorithm>

#include <fmt/core.h>

#include "analysis/dataflow.h"
#include "ir/editor.h"
#include "ir/encoding/vgpr_msbs.h"
#include "ir/entry.h"

namespace wavehone::formats {
namespace {

using ir::VgprMsbs;

constexpr VgprMsbs initial = VgprMsbs::exactly(0);

/// Constant propagation. Dead code does not count at a join.
struct State {
  bool join(const State& other) {
    if (!other.is_reached) return false;
    const State before = *this;
    *this = {is_reached ? ir::common_msbs(msbs, other.msbs) : other.msbs, true};
    return !before.is_reached || msbs != before.msbs;
  }

  VgprMsbs msbs = initial;
  bool is_reached = false;
};

/// By block: the bits in effect at its start.
std::vector<VgprMsbs> msbs_on_entry(const ir::Function& function) {
  const bool may_be_entered_anywhere = ir::shares_wave(function);
  std::vector<VgprMsbs> on_entry(function.blocks.size());
  analysis::solve<analysis::Direction::forward, State>(
      function,
      [&](ir::BlockIndex block) {
        return State{.is_reached =
                         function.blocks[block].is_entry &&
                         (may_be_entered_anywhere || ir::is_launch_entry(function, block))};
      },
      [&](ir::BlockIndex block, State& state) {
        on_entry[block] = state.msbs;
        for (const ir::Instruction& each : function.blocks[block].instructions)
          state.msbs = ir::msbs_after(each, state.msbs);
      });
  return on_entry;
}

/// Adds `msbs` to the operands. Returns why that is not possible, or nothing.
std::optional<std::string_view> resolve(ir::Instruction& instruction, VgprMsbs msbs) {
  instruction.vgpr_msbs = msbs;
  if (msbs == initial) return {};
  ir::Operands operands(instruction.operands.begin(), instruction.operands.end());
  for (unsigned slot = 0; slot < instruction.opcode->slots.size(); ++slot) {
    ir::Operand& operand = operands[slot];
    if (!operand.is_register() || operand.reg().bank != mc::Bank::vgpr) continue;
    const std::optional<unsigned> shift = ir::msb_shift_of(*instruction.opcode, slot);
    if (!shift) continue;
    if ((msbs.known >> *shift & 3U) == 0) return "the high bits of a VGPR's number are not known";
    mc::Register whole = operand.reg();
    whole.first_half += 2 * isa::vector_bank_size * (msbs.bits >> *shift & 3U);
    if (whole.end_index() > mc::max_vgprs) return "an operand runs past the last VGPR";
    operand = {ir::Operand::of(whole), operand.flags};
  }
  instruction.operands = operands;
  return {};
}

void mark_unread(ir::Function& function, std::string reason) {
  if (!std::exchange(function.is_unread, true)) function.skip_reason = std::move(reason);
}

/// Returns why other functions may start with bits that are not 0, or an empty string.
std::string resolve(ir::Function& function) {
  const auto describe = [&](const ir::Instruction& at, std::string_view problem) {
    return fmt::format("at {}+{:#x}, {}", function.name,
                       at.source.offset - function.blocks.front().source.offset, problem);
  };
  std::string leak;
  const std::vector<VgprMsbs> on_entry = msbs_on_entry(function);
  for (ir::BlockIndex index = 0; index < function.blocks.size(); ++index) {
    ir::Block& block = function.blocks[index];
    VgprMsbs msbs = on_entry[index];
    for (ir::Instruction& each : block.instructions) {
      if (const auto problem = resolve(each, msbs)) mark_unread(function, describe(each, *problem));
      msbs = ir::msbs_after(each, msbs);
    }
    if (block.is_exit && msbs != initial && leak.empty()) {
      leak = describe(block.instructions.back(),
                      "control leaves with the high bits of VGPR numbers set");
    }
  }
  return leak;
}

void emit(ir::Function& function) {
  const std::vector<VgprMsbs> on_entry = msbs_on_entry(function);
  ir::Editor editor(function);
  bool follows_mode_write = false;
  for (ir::Position at; at.block < function.blocks.size(); ++at.block) {
    VgprMsbs expected = on_entry[at.block];  // by the instructions that were not edited
    VgprMsbs actual = expected;
    const auto switch_to = [&](VgprMsbs wanted) {
      if (actual.implies(wanted)) return;
      // Directly after s_setreg, the hardware drops the instruction.
      if (follows_mode_write) editor.insert(at, ir::make_nop(*function.isa, 1));
      editor.insert(at, ir::make_set_vgpr_msbs(*function.isa, actual, wanted));
      actual = VgprMsbs::exactly(wanted.bits);
    };
    for (at.index = 0; at < function.end_of(at.block); ++at.index) {
      const ir::Instruction& each = function[at];
      // Without a setting that fits, the writer finds no encoding, and refuses the function.
      const VgprMsbs needed = ir::msbs_needed_by(each).value_or(VgprMsbs());
      if (!expected.implies(needed)) {
        switch_to(needed);
      } else if (!each.opcode->has(isa::Trait::sets_vgpr_msbs)) {
        switch_to(expected);
      }
      expected = ir::msbs_after(each, expected);
      actual = ir::msbs_after(each, actual);
      follows_mode_write = is(each, isa::Kind::set_register);
    }
    switch_to(expected);
  }
  editor.commit();
}

}  // namespace

void resolve_vgpr_msbs(ir::Module& module) {
  std::string leak;
  for (ir::Function& function : module.functions) {
    if (!function.target().has(isa::Feature::vgpr_msbs)) continue;
    std::string own = resolve(function);
    if (leak.empty()) leak = std::move(own);
  }
  if (leak.empty()) return;
  for (ir::Function& function : module.functions) {
    if (ir::shares_wave(function)) mark_unread(function, leak);
  }
}

void emit_vgpr_msbs(ir::Module& module) {
  for (ir::Function& function : module.functions) {
    if (function.target().has(isa::Feature::vgpr_msbs) && function.is_edited()) emit(function);
  }
}

}  // namespace wavehone::formats
