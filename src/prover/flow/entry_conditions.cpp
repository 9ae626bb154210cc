#include "prover/flow/entry_conditions.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "isa/constants.h"
#include "isa/hardware_register.h"
#include "support/text.h"

namespace wavehone::prover {
namespace {

using isa::Control;
using isa::Trait;

bool leaves_by(const ir::Block& block, EnumSet<Control> controls) {
  return block.is_exit && controls.has(block.instructions.back().opcode->control);
}

/// The bits that may be set in a 32-bit source.
std::uint64_t possible_bits(const ir::Operand& source) {
  constexpr std::uint64_t any = 0xffffffff;
  if (source.is_field()) return static_cast<std::uint64_t>(source.number());
  return source.is_constant() ? isa::delivered_bits(source, mc::ValueType::int32).value_or(any)
                              : any;
}

/// Whether the MODE bit `bit` may be set after `instruction`.
bool may_be_set_after(const ir::Instruction& instruction, isa::HardwareField bit, bool was_set) {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.kinds.has(isa::Kind::set_register)) {
    const auto field = isa::HardwareField::of(instruction.hardware_field());
    if (!field.overlaps(bit)) return was_set;
    return (possible_bits(instruction.operands[0]) >> (bit.offset - field.offset) & 1U) != 0;
  }
  if (bit.overlaps(isa::vector_skip_field)) {
    return opcode.kinds.has(isa::Kind::set_vskip) ? possible_bits(instruction.operands[0]) != 0
                                                  : was_set;
  }
  return opcode.has(Trait::starts_indexing) || (was_set && !opcode.has(Trait::ends_indexing));
}

bool may_be_set_at_exit(const ir::Function& function, isa::HardwareField bit) {
  std::vector<bool> is_set_on_entry(function.blocks.size());
  std::vector<ir::BlockIndex> pending(function.blocks.size());
  std::iota(pending.begin(), pending.end(), 0);
  while (!pending.empty()) {
    const ir::Block& block = function.blocks[pending.back()];
    bool is_set = is_set_on_entry[pending.back()];
    pending.pop_back();
    for (const ir::Instruction& each : block.instructions)
      is_set = may_be_set_after(each, bit, is_set);
    if (!is_set) continue;
    if (block.is_exit) return true;
    for (const ir::BlockIndex next : block.successors) {
      if (!is_set_on_entry[next]) pending.push_back(next);
      is_set_on_entry[next] = true;
    }
  }
  return false;
}

/// The value of the descriptor's field `name`, unless descriptors that share the code disagree.
std::optional<std::int64_t> setting(const ir::Function& kernel, std::string_view name) {
  std::optional<std::int64_t> value;
  for (const std::string_view word : split(kernel.symbolic.setup, ' ')) {
    if (word.substr(0, word.find('=')) != name) continue;
    const std::optional<std::int64_t> stated = parse_integer(word.substr(name.size() + 1));
    if (value && value != stated) return {};
    value = stated;
  }
  return value;
}

}  // namespace

// Source: "Initial Kernel Execution State" in LLVM's AMDGPUUsage.
Launch launch_of(const ir::Function& function) {
  constexpr std::int64_t work_item_id_field = 0x1800;
  constexpr unsigned argument_pointer_bit = 3;
  constexpr std::array<unsigned, argument_pointer_bit> earlier_sgprs{4, 2, 2};
  if (!function.kernel || function.is_shared || function.is_mir()) return {};
  const std::optional<std::int64_t> resources = setting(function, "compute_pgm_rsrc2");
  Launch launch{.argument_bytes = setting(function, "kernarg_size").value_or(0),
                .has_only_x_id = resources && (*resources & work_item_id_field) == 0};
  const auto enabled =
      static_cast<std::uint64_t>(setting(function, "kernel_code_properties").value_or(0));
  unsigned sgpr = 0;
  for (unsigned bit = 0; bit < argument_pointer_bit; ++bit)
    sgpr += (enabled >> bit & 1U) != 0 ? earlier_sgprs[bit] : 0;
  if ((enabled >> argument_pointer_bit & 1U) != 0)
    launch.argument_pointer = mc::Register::of(mc::Bank::sgpr, sgpr, 2);
  return launch;
}

bool is_called(const ir::Function& function) {
  if (function.is_shared) return true;
  if (function.kernel || function.blocks.empty()) return false;
  const std::vector<ir::Instruction>& start = function.blocks.front().instructions;
  return (!start.empty() && start.front().opcode->kinds.has(isa::Kind::counter_wait)) ||
         std::ranges::any_of(function.blocks, [](const ir::Block& block) {
           return leaves_by(block, Control::indirect_jump);
         });
}

bool is_reentered(const ir::Function& function) {
  return std::ranges::any_of(function.blocks, [&](const ir::Block& block) {
    return leaves_by(block, {Control::call, Control::indirect_call}) ||
           (block.is_entry && !block.is_fixed && &block != &function.blocks.front());
  });
}

bool leaves_vector_mode_on(const ir::Function& function) {
  return !function.is_mir() && function.target().has(isa::Feature::vgpr_indexing) &&
         std::ranges::any_of(function.blocks, &ir::Block::is_exit) &&
         (may_be_set_at_exit(function, isa::index_enable_field) ||
          may_be_set_at_exit(function, isa::vector_skip_field));
}

}  // namespace wavehone::prover
