#include "regalloc/register_file.h"

#include <algorithm>

#include "analysis/def_use.h"
#include "ir/effects.h"
#include "support/bytes.h"

namespace wavehone::regalloc {

using isa::Feature;

std::optional<std::string_view> why_registers_stay(const ir::Function& function,
                                                   isa::RegisterCounts named) {
  if (function.any_instruction(ir::clobbers_all_registers) ||
      std::ranges::any_of(function.blocks, &ir::Block::is_exit))
    return "other code sees this function's registers";
  if (function.is_shared) return "another function runs this code too";
  if (!analysis::DefUse::can_describe(function)) return "register numbers are dynamic";
  if (named.vgprs > isa::vector_bank_size) return "it uses VGPRs above v255";
  if (!function.kernel) return {};
  const isa::RegisterCounts allocated = function.kernel->registers;
  if (!function.target().has(Feature::unified_register_file)) {
    if (named.vgprs > allocated.vgprs) return "the descriptor sets aside too few VGPRs";
    return {};
  }
  if (named.vgprs > allocated.vgprs) return "the VGPRs reach into the AGPRs";
  if (named.agprs > allocated.agprs) return "the descriptor sets aside too few AGPRs";
  return {};
}

Budget budget_for(unsigned waves, const isa::Target& target) {
  constexpr unsigned bank_size = isa::vector_bank_size;
  const bool is_unified = target.has(Feature::unified_register_file);
  unsigned most = is_unified ? 2 * bank_size : bank_size;
  while (isa::occupancy(target, {.vgprs = most}) < waves && most > isa::descriptor_granule(target))
    most -= isa::descriptor_granule(target);
  if (is_unified) return {std::min(most, bank_size), bank_size, most};
  return {most, most, 2 * bank_size};
}

Budget budget_of(const ir::Function& function, isa::RegisterCounts named) {
  if (!function.kernel) return {named.vgprs, named.agprs, 2 * isa::vector_bank_size};
  isa::RegisterCounts allocated = function.kernel->registers;
  allocated.sgprs = 0;
  const isa::Target& target = function.target();
  Budget budget = budget_for(isa::occupancy(target, allocated), target);
  // The members of a generic target may have their steps of occupancy at different counts.
  if (!target.chip->also_runs_on.empty() && !target.has(Feature::unified_register_file))
    budget.vgprs = std::min(budget.vgprs, allocated.vgprs);
  return budget;
}

void update_allocation(ir::Kernel& kernel, isa::RegisterCounts used, const isa::Target& target,
                       std::optional<unsigned> max_occupancy) {
  kernel.new_register_counts = {.vgprs = used.vgprs, .agprs = used.agprs};
  auto total = static_cast<unsigned>(
      align_up(isa::vector_total(target, used), isa::descriptor_granule(target)));
  const unsigned before = isa::vector_total(target, kernel.registers);
  const auto is_past_cap = [&] {
    return kernel.is_capped ||
           isa::occupancy(target, {.vgprs = total}) > max_occupancy.value_or(~0U);
  };
  while (total < before && is_past_cap()) total += isa::descriptor_granule(target);
  kernel.is_capped = kernel.is_capped || total > align_up(isa::vector_total(target, used),
                                                          isa::descriptor_granule(target));
  if (target.has(Feature::unified_register_file)) {
    kernel.registers.vgprs = static_cast<unsigned>(align_up(std::max(used.vgprs, 1U), 4));
    kernel.registers.agprs = total - kernel.registers.vgprs;
  } else {
    kernel.registers.vgprs = total;
    if (kernel.registers.agprs != 0) kernel.registers.agprs = total;
  }
}

}  // namespace wavehone::regalloc
