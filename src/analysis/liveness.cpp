// Backward dataflow. The state maps each unit to `dead`, or to an EXEC mask that covers every lane
// in which the unit is read later.
#include "analysis/liveness.h"

#include "analysis/dataflow.h"

namespace wavehone::analysis {
namespace {

constexpr Mask dead = ~Mask{0};

struct LiveMasks {
  [[nodiscard]] Mask covering(Mask left, Mask right) const {
    if (left == dead || left == right) return right;
    while (right != dead && !masks->is_subset(right, left)) left = masks->parent(left);
    return left;
  }

  bool join(const LiveMasks& other) {
    bool has_grown = false;
    for (unsigned unit = 0; unit < lanes.size(); ++unit) {
      const Mask both = covering(lanes[unit], other.lanes[unit]);
      has_grown = std::exchange(lanes[unit], both) != both || has_grown;
    }
    return has_grown;
  }

  [[nodiscard]] isa::RegSet live() const {
    isa::RegSet set;
    for (unsigned unit = 0; unit < lanes.size(); ++unit) {
      if (lanes[unit] != dead) set.add(unit);
    }
    return set;
  }

  /// Above a mask's definition, its lanes are known only to be among its parent's.
  void pass_definition_of(Mask mask) {
    for (Mask& each : lanes) {
      if (each != dead && masks->is_subset(each, mask)) each = masks->parent(mask);
    }
  }

  void pass_writes(const ir::Instruction& instruction, ir::Position at, Mask active,
                   Liveness::BlockInfo& info) {
    const bool is_whole =
        ir::writes_every_active_lane(instruction) && !instruction.keeps_part_of_result();
    ir::for_each_write(instruction, [&](mc::Register value) {
      if (value.is_virtual()) return;
      RegUnit unit = unit_of(value);
      for (Mask& each : lanes.of(value)) {
        const auto covers_all = [&] {
          return value.is_scalar() || masks->is_subset(each, active) ||
                 masks->is_subset(masks->defined_lanes(unit, at), active);
        };
        if (each != dead && is_whole && value.halves != 1 && covers_all()) each = dead;
        if (each != dead) info.partial_writes.emplace_back(at.index, unit);
        ++unit;
      }
    });
  }

  void pass_reads(const ir::Instruction& instruction, Mask active) {
    if (ir::clobbers_all_registers(instruction)) std::ranges::fill(lanes, all_lanes);
    if (ir::reads_inactive_lanes(instruction)) active = all_lanes;
    for (unsigned slot = 0; slot < instruction.operands.size(); ++slot) {
      const ir::Operand& operand = instruction.operands[slot];
      if (!operand.is_use() || operand.reg().is_virtual()) continue;
      for (unsigned element = 0; Mask& each : lanes.of(mc::storage_of(operand.reg()))) {
        if (operand.reg().is_scalar()) {
          each = all_lanes;
        } else if (ir::reads_element(instruction, slot, element++)) {
          each = covering(each, active);
        }
      }
    }
  }

  const ExecMasks* masks;
  isa::RegMap<Mask> lanes;
};

}  // namespace

Liveness::Liveness(const DefUse& def_use) : blocks_(def_use.function().blocks.size()) {
  const ir::Function& function = def_use.function();
  const ExecMasks& masks = def_use.masks();
  const auto boundary = [&](ir::BlockIndex block) {
    return LiveMasks{
        &masks, isa::RegMap(function.target(), function.blocks[block].is_exit ? all_lanes : dead)};
  };
  solve<Direction::backward, LiveMasks>(
      function, boundary, [&](ir::BlockIndex block, LiveMasks& state) {
        BlockInfo& info = blocks_[block] = {.out = state.live()};
        const std::span<const ExecMasks::MaskDef> mask_defs = masks.defs_in(block);
        auto mask_def = mask_defs.rbegin();
        for (ir::Position at = function.end_of(block); at.index-- > 0;) {
          if (mask_def != mask_defs.rend() && mask_def->index == at.index)
            state.pass_definition_of((mask_def++)->mask);
          const Mask active = masks.at(at);
          state.pass_writes(function[at], at, active, info);
          state.pass_reads(function[at], active);
        }
        if (const std::optional<Mask> merged = masks.def_on_entry(block))
          state.pass_definition_of(*merged);
        info.in = state.live();
        std::ranges::sort(info.partial_writes);
      });
}

}  // namespace wavehone::analysis
