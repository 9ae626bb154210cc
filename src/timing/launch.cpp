#include "timing/launch.h"

#include <algorithm>

#include <llvm/Support/MathExtras.h>

#include "analysis/register_usage.h"
#include "isa/sched_model.h"

namespace wavehone::timing {

ir::Kernel resources_of(const ir::Function& function, const Launch& launch) {
  constexpr unsigned usual_block = 256;
  ir::Kernel kernel = function.kernel
                          ? *function.kernel
                          : ir::Kernel{.registers = analysis::registers_named(function)};
  isa::Workgroups& sizes = kernel.workgroups;
  // Compilers write the hardware's limit when the source states no size.
  const bool is_stated = sizes.largest < isa::Workgroups::max_threads;
  sizes.smallest = sizes.largest =
      launch.block.value_or(is_stated ? sizes.largest : std::max(sizes.smallest, usual_block));
  kernel.lds_bytes += launch.lds_bytes.value_or(0);
  return kernel;
}

bool has_unknown_lds(const ir::Function& function, const Launch& launch) {
  return !launch.lds_bytes && (!function.kernel || function.kernel->lds_bytes == 0) &&
         function.any_instruction([](const ir::Instruction& each) {
           return is(each, {isa::Kind::lds, isa::Kind::load_to_lds}) &&
                  !each.opcode->memory.spaces.empty();
         });
}

Residency residency_of(const ir::Function& function, const Launch& launch) {
  const isa::Target& target = function.target();
  const ir::Kernel kernel = resources_of(function, launch);
  const unsigned waves = std::max(launch.waves.value_or(kernel.occupancy(target)), 1U);
  const unsigned simds = isa::sched_model(target).simds * (kernel.workgroups.spans_wgp ? 2 : 1);
  const unsigned on_simd = llvm::divideCeil(kernel.workgroups.largest, target.wave_size * simds);
  return {waves, std::clamp(on_simd, 1U, waves)};
}

}  // namespace wavehone::timing
