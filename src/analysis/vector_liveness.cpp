// Backward dataflow. Each register is dead, or is read later in no other lanes than one mask's.
#include "analysis/vector_liveness.h"

#include <array>
#include <bit>
#include <ranges>

#include "analysis/def_use.h"
#include "analysis/loops.h"
#include "ir/alu.h"

namespace wavehone::analysis {
namespace {

using mc::VectorSet;

constexpr Mask dead = ~Mask{0};
using Demands = std::array<Mask, VectorSet::capacity>;

class Solver {
 public:
  explicit Solver(const ir::Function& function)
      : function_(function), reaching_(function), masks_(function, reaching_) {}

  std::vector<VectorLiveness::OfBlock> solve() {
    Demands nothing;
    nothing.fill(dead);
    std::vector<Demands> on_entry(function_.blocks.size(), nothing);
    std::vector<VectorLiveness::OfBlock> blocks(function_.blocks.size());
    std::vector<bool> is_due(blocks.size(), true);
    const std::vector<ir::BlockIndex> order = reverse_postorder(function_);
    for (bool is_done = false; !std::exchange(is_done, true);) {
      for (const ir::BlockIndex block : std::views::reverse(order)) {
        if (!is_due[block]) continue;
        is_due[block] = is_done = false;
        demands_ = nothing;
        for (const ir::BlockIndex next : function_.blocks[block].successors)
          join(demands_, on_entry[next]);
        blocks[block] = run(block);
        if (!join(on_entry[block], demands_)) continue;
        for (const ir::BlockIndex before : function_.blocks[block].predecessors)
          is_due[before] = true;
      }
    }
    return blocks;
  }

 private:
  [[nodiscard]] Mask covering(Mask left, Mask right) const {
    if (left == dead || left == right) return right;
    while (right != dead && !masks_.is_subset(right, left)) left = masks_.parent(left);
    return left;
  }

  bool join(Demands& demands, const Demands& more) const {
    bool has_grown = false;
    for (unsigned number = 0; number < demands.size(); ++number) {
      const Mask lanes = covering(demands[number], more[number]);
      has_grown = std::exchange(demands[number], lanes) != lanes || has_grown;
    }
    return has_grown;
  }

  [[nodiscard]] VectorSet live() const {
    VectorSet set;
    for (unsigned number = 0; number < demands_.size(); ++number) {
      if (demands_[number] != dead) set.add(number);
    }
    return set;
  }

  VectorLiveness::OfBlock run(ir::BlockIndex block) {
    VectorLiveness::OfBlock result{.on_exit = live()};
    const std::vector<ir::Instruction>& code = function_.blocks[block].instructions;
    std::vector<ir::Position> exec_writes = reaching_.writes(unit_of(mc::named::exec), {block, 0});
    for (auto index = static_cast<std::uint32_t>(code.size()); index-- > 0;) {
      if (!exec_writes.empty() && exec_writes.back().index == index) {
        pass_making_of({exec_writes.back()});
        exec_writes.pop_back();
      }
      if (code[index].opcode->is({isa::Flag::salu, isa::Flag::smem})) continue;
      const Mask active = masks_.at({block, index});
      pass_writes({block, index}, active, result);
      pass_reads(code[index], reads_inactive_lanes(code[index]) ? all_lanes : active);
    }
    pass_making_of({{block, ReachingDef::merge}});
    result.on_entry = live();
    std::ranges::sort(result.partial_writes);
    return result;
  }

  /// Before a mask is made, all that is known of its lanes is that they are among its parent's.
  void pass_making_of(ReachingDef def) {
    const std::optional<Mask> made = masks_.made_at(def);
    if (!made) return;
    for (Mask& lanes : demands_) {
      if (lanes != dead && masks_.is_subset(lanes, *made)) lanes = masks_.parent(*made);
    }
  }

  void pass_writes(ir::Position at, Mask active, VectorLiveness::OfBlock& result) {
    const ir::Instruction& instruction = function_[at];
    const bool is_whole =
        writes_every_active_lane(instruction) && !instruction.keeps_part_of_result();
    for (const ir::Operand& operand : instruction.operands) {
      if (!operand.is_definition() || !operand.reg().is_vector()) continue;
      const unsigned first = VectorSet::number_of(operand.reg());
      for (unsigned number = first; number < first + operand.reg().dwords(); ++number) {
        Mask& lanes = demands_[number];
        if (lanes == dead) continue;
        const Mask defined =
            masks_.defined_lanes(unit_of(operand.reg().element(number - first)), at);
        if (is_whole && operand.reg().halves != 1 &&
            (masks_.is_subset(lanes, active) || masks_.is_subset(defined, active))) {
          lanes = dead;
        } else {
          result.partial_writes.emplace_back(at.index, number);
        }
      }
    }
  }

  void pass_reads(const ir::Instruction& instruction, Mask lanes) {
    for (unsigned slot = 0; slot < instruction.operands.size(); ++slot) {
      const ir::Operand& operand = instruction.operands[slot];
      if (!operand.is_use() || !operand.reg().is_vector()) continue;
      for (unsigned element = 0; element < operand.reg().dwords(); ++element) {
        Mask& demand = demands_[VectorSet::number_of(operand.reg()) + element];
        if (reads_element(instruction, slot, element)) demand = covering(demand, lanes);
      }
    }
  }

  const ir::Function& function_;
  ReachingDefs reaching_;
  ExecMasks masks_;
  Demands demands_{};
};

}  // namespace

bool reads_element(const ir::Instruction& instruction, unsigned slot, unsigned element) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.is(isa::Flag::dpp))
    return unread_old_value(instruction, false) != &instruction.operands[slot];
  const bool is_packed_pair = opcode.is(isa::Flag::vop3p) && slot < opcode.slots.size() &&
                              opcode.slots[slot].type == mc::ValueType::packed_32 &&
                              !opcode.has(isa::Trait::moves_pair);
  if (!is_packed_pair) return true;
  // A source's modifiers stand just before it. They choose the dword for each half of the result.
  const auto modifiers = std::bit_cast<ir::Modifiers>(
      static_cast<std::uint8_t>(instruction.operands[slot - 1].number()));
  return modifiers.has(ir::Modifier::high_half) == (element == 1) ||
         modifiers.has(ir::Modifier::high_from_high) == (element == 1);
}

VectorLiveness::VectorLiveness(const ir::Function& function) : blocks_(Solver(function).solve()) {}

}  // namespace wavehone::analysis
