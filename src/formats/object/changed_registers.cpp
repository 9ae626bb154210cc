// Forward dataflow. An erased, inserted or rewritten instruction makes the registers that either
// version writes differ. An unchanged or re-encoded instruction makes the registers that it
// overwrites agree again.
#include "formats/object/changed_registers.h"

#include <algorithm>
#include <optional>

#include "analysis/dataflow.h"
#include "ir/alu.h"
#include "ir/encoding/codec.h"
#include "isa/reg_unit.h"

namespace wavehone::formats {
namespace {

using ir::Instruction;
using mc::Register;

using isa::RegSet;

RegSet written_by(const Instruction& instruction) {
  RegSet units;
  ir::for_each_write(instruction, [&](Register value) { units.add(value); });
  return units;
}

/// The units that keep nothing of their old value in the active lanes.
RegSet overwritten_by(const Instruction& instruction) {
  RegSet kept;
  ir::for_each_read(instruction, [&](Register value) { kept.add(value); });
  ir::for_each_write(instruction, [&](Register value) {
    if (value.halves % 2 != 0 || instruction.opcode->is(ir::Flag::dpp)) kept.add(value);
  });
  return written_by(instruction) - kept;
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
  RegSet changes;
  RegSet restores;
  bool writes_exec = false;
};

constexpr RegSet scalars = RegSet::range(0, isa::first_vector_unit);

struct State {
  void apply(const Step& step) {
    differ = (differ - step.restores) | differ_off_exec | step.changes;
    if (step.writes_exec) differ_off_exec = differ - scalars;
  }
  bool join(const State& other) {
    const State joined{differ | other.differ, differ_off_exec | other.differ_off_exec};
    return std::exchange(*this, joined) != joined;
  }
  friend bool operator==(const State&, const State&) = default;

  RegSet differ;
  RegSet differ_off_exec;  ///< in lanes that may now be inactive, which no later write reaches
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
  std::vector<State> states(steps.size());  // on entry
  analysis::solve<analysis::Direction::forward, State>(
      edited, [](ir::BlockIndex) { return State(); },
      [&](ir::BlockIndex block, State& state) {
        states[block] = state;
        for (const Step& step : steps[block]) state.apply(step);
      });

  RegSet open;
  const auto set_from = [&](std::uint32_t offset, const RegSet& differ) {
    (differ - open).for_each([&](isa::RegUnit unit) { ranges_[unit].push_back({offset, offset}); });
    (open - differ).for_each([&](isa::RegUnit unit) {
      ranges_[unit].back().end = offset;
      if (ranges_[unit].back().start == offset) ranges_[unit].pop_back();
    });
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
  const unsigned first = isa::unit_of(value);
  return std::any_of(ranges_.lower_bound(first), ranges_.lower_bound(first + value.dwords()),
                     [&](const auto& unit) { return overlaps(unit.second, start, end); });
}

bool ChangedRegisters::any_may_differ(std::uint64_t start, std::uint64_t end) const {
  return std::ranges::any_of(ranges_,
                             [&](const auto& unit) { return overlaps(unit.second, start, end); });
}

}  // namespace wavehone::formats
