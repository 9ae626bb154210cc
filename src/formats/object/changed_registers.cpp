// A forward dataflow analysis. An instruction that was deleted, added or rewritten makes the
// registers that either version writes differ. One that is as it was, or only has another encoding,
// makes the registers that it overwrites agree again.
#include "formats/object/changed_registers.h"

#include <algorithm>
#include <bitset>
#include <optional>
#include <set>

#include "ir/alu.h"
#include "ir/encoding/codec.h"
#include "mc/vector_set.h"

namespace wavehone::formats {
namespace {

using ir::Instruction;
using mc::Register;

/// A unit is one dword: the scalar registers, then the VGPRs and the AGPRs.
constexpr unsigned first_vector_unit = mc::named::scalar_count;
using Units = std::bitset<first_vector_unit + mc::VectorSet::capacity>;

unsigned first_unit(Register value) {
  return value.is_scalar() ? value.index() : first_vector_unit + mc::VectorSet::number_of(value);
}

void add_units(Units& units, Register value) {
  const unsigned first = first_unit(value);
  for (unsigned unit = first; unit < first + value.dwords() && unit < units.size(); ++unit)
    units.set(unit);
}

Units written_by(const Instruction& instruction) {
  Units units;
  ir::for_each_write(instruction, [&](Register value) { add_units(units, value); });
  return units;
}

/// The units that keep nothing of their old value in the active lanes.
Units overwritten_by(const Instruction& instruction) {
  Units kept;
  ir::for_each_read(instruction, [&](Register value) { add_units(kept, value); });
  ir::for_each_write(instruction, [&](Register value) {
    if (value.halves % 2 != 0 || instruction.opcode->is(ir::Flag::dpp)) add_units(kept, value);
  });
  return written_by(instruction) & ~kept;
}

bool same_operand(const std::optional<ir::Operand>& left, const std::optional<ir::Operand>& right) {
  return left && right ? left->same_value(*right) : left.has_value() == right.has_value();
}

/// Whether `after` is a form of `before`'s operation, with the same sources in the same order.
bool same_computation(const ir::Alu& before, const ir::Alu& after, const isa::InstructionSet& set) {
  const isa::Forms& forms = set.forms(*before.operation);
  // Such a form gives the same result for another constant.
  const bool is_constant_form =
      std::ranges::count(forms.constant_forms, after.operation, &isa::ConstantForm::opcode) != 0;
  const auto same_source = [&](const ir::Source& left, const ir::Source& right) {
    return left.modifiers == right.modifiers &&
           (left.value.same_value(right.value) ||
            (is_constant_form && left.value.is_literal() && right.value.is_constant()));
  };
  return (is_constant_form || std::ranges::count(forms.alternatives, after.operation) != 0) &&
         std::ranges::equal(before.sources, after.sources, same_source);
}

bool is_reencoding(const Instruction& original, const Instruction& edited,
                   const isa::InstructionSet& set) {
  const std::optional<ir::Alu> before = ir::Alu::of(original, set);
  const std::optional<ir::Alu> after = ir::Alu::of(edited, set);
  if (!before || !after || before->dpp || after->dpp || before->clamp != after->clamp ||
      before->output_modifier != after->output_modifier ||
      before->writes_high_half != after->writes_high_half ||
      !same_operand(before->destination, after->destination) ||
      !same_operand(before->lane_mask, after->lane_mask))
    return false;
  const std::optional<ir::Alu> commuted = before->commuted(set);
  return same_computation(*before, *after, set) ||
         (commuted && same_computation(*commuted, *after, set));
}

/// The effect of one instruction, of the input or of the result.
struct Step {
  std::uint32_t end = 0;  ///< the offset from which it holds
  Units changes;
  Units restores;
  bool writes_exec = false;
};

struct State {
  void apply(const Step& step) {
    differ = (differ & ~step.restores) | differ_off_exec | step.changes;
    if (step.writes_exec) differ_off_exec = differ >> first_vector_unit << first_vector_unit;
  }

  Units differ;
  Units differ_off_exec;  ///< in lanes that may now be inactive, which no later write reaches
};

std::vector<Step> steps_of(const ir::Block& block, const isa::InstructionSet& set, ByteView code) {
  ir::Decoder decoder(set);
  std::vector<Step> steps;
  std::uint32_t offset = block.source.offset;
  const auto add_change = [&](const Instruction& instruction) {
    steps.push_back({offset, written_by(instruction), {}, instruction.writes(mc::named::exec)});
  };
  // The function was lifted from these bytes, so they decode.
  const auto delete_up_to = [&](std::uint32_t end) {
    while (offset < end) {
      const Instruction& deleted = *decoder.decode(code.substr(offset));
      offset += deleted.size;
      add_change(deleted);
    }
  };
  for (const Instruction& instruction : block.instructions) {
    if (!instruction.is_in_place()) {
      add_change(instruction);
      continue;
    }
    delete_up_to(instruction.source.offset);
    if (instruction.is_edited &&
        !is_reencoding(*decoder.decode(code.substr(offset)), instruction, set)) {
      delete_up_to(offset + instruction.source.size);
      add_change(instruction);
    } else {
      offset += instruction.source.size;
      steps.push_back(
          {offset, {}, overwritten_by(instruction), instruction.writes(mc::named::exec)});
    }
  }
  delete_up_to(block.source.end());
  return steps;
}

/// By block.
std::vector<State> states_on_entry(const ir::Function& function,
                                   std::span<const std::vector<Step>> steps) {
  std::vector<State> states(function.blocks.size());
  std::set<ir::BlockIndex> worklist;
  for (ir::BlockIndex index = 0; index < states.size(); ++index) worklist.insert(index);
  while (!worklist.empty()) {
    const ir::BlockIndex index = worklist.extract(worklist.begin()).value();
    State state = states[index];
    for (const Step& step : steps[index]) state.apply(step);
    for (const ir::BlockIndex successor : function.blocks[index].successors) {
      State& next = states[successor];
      const State joined{next.differ | state.differ, next.differ_off_exec | state.differ_off_exec};
      if (joined.differ == next.differ && joined.differ_off_exec == next.differ_off_exec) continue;
      next = joined;
      worklist.insert(successor);
    }
  }
  return states;
}

bool overlaps(std::span<const ChangedRegisters::Range> ranges, std::uint64_t start,
              std::uint64_t end) {
  const auto first = std::ranges::upper_bound(ranges, start, {}, &ChangedRegisters::Range::end);
  return start < end && first != ranges.end() && first->start < end;
}

}  // namespace

ChangedRegisters::ChangedRegisters(const ir::Function& edited, const ir::Module& module) {
  const ir::Section& section =
      *std::ranges::lower_bound(module.sections, edited.section, {}, &ir::Section::index);
  std::vector<std::vector<Step>> steps(edited.blocks.size());
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (edited.blocks[index].kind == ir::Block::Kind::code)
      steps[index] = steps_of(edited.blocks[index], *edited.isa, section.contents);
  }
  const std::vector<State> states = states_on_entry(edited, steps);

  Units open;
  const auto set_from = [&](std::uint32_t offset, const Units& differ) {
    if (open == differ) return;
    for (unsigned unit = 0; unit < open.size(); ++unit) {
      if (open[unit] == differ[unit]) continue;
      std::vector<Range>& ranges = ranges_[unit];
      if (differ[unit]) {
        ranges.push_back({offset, offset});
      } else if (ranges.back().start == offset) {
        ranges.pop_back();
      } else {
        ranges.back().end = offset;
      }
    }
    open = differ;
  };
  for (std::size_t index = 0; index < steps.size(); ++index) {
    State state = states[index];
    set_from(edited.blocks[index].source.offset, state.differ);
    for (const Step& step : steps[index]) {
      state.apply(step);
      set_from(step.end, state.differ);
    }
  }
  set_from(edited.blocks.back().source.end(), {});
}

bool ChangedRegisters::may_differ(Register value, std::uint64_t start, std::uint64_t end) const {
  const unsigned first = first_unit(value);
  return std::any_of(ranges_.lower_bound(first), ranges_.lower_bound(first + value.dwords()),
                     [&](const auto& unit) { return overlaps(unit.second, start, end); });
}

bool ChangedRegisters::any_may_differ(std::uint64_t start, std::uint64_t end) const {
  return std::ranges::any_of(ranges_,
                             [&](const auto& unit) { return overlaps(unit.second, start, end); });
}

}  // namespace wavehone::formats
