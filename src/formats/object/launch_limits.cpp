#include "formats/object/launch_limits.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

#include "analysis/register_usage.h"
#include "formats/object/metadata.h"

namespace wavehone::formats {
namespace {

/// The loader needs the metadata, but the code can be checked and measured without it.
std::vector<KernelMetadata> readable_kernels_in(const ElfNote& note) try {
  return kernels_in(note);
} catch (const Error&) {
  return {};
}

isa::Workgroups workgroups_of(const KernelMetadata& kernel) {
  constexpr unsigned limit = isa::Workgroups::max_threads;
  // A zero stands for no requirement.
  unsigned required = kernel.required_workgroup.empty() ? 0 : 1;
  for (const std::uint32_t extent : kernel.required_workgroup)
    required = std::min(required * std::min(extent, limit), limit);
  if (required != 0) return {required, required};
  return {.largest = kernel.largest_workgroup == 0 ? limit : kernel.largest_workgroup};
}

/// Asking for registers that go unused is how `amdgpu-waves-per-eu` keeps further waves away.
bool is_capped(const ir::Function& function) {
  const isa::Target& target = function.target();
  return isa::vector_total(target, function.kernel->registers) >
         align_up(isa::vector_total(target, analysis::registers_named(function)),
                  isa::descriptor_granule(target));
}

}  // namespace

void add_launch_limits(const ElfFile& file, ir::Module& module) {
  std::map<std::string, isa::Workgroups> stated;
  for (const ElfSection& section : file.sections) {
    for (const ElfNote& note : metadata_notes(section)) {
      for (const KernelMetadata& kernel : readable_kernels_in(note))
        stated[kernel.name] = workgroups_of(kernel);
    }
  }
  for (ir::Function& function : module.functions) {
    if (!function.kernel) continue;
    function.kernel->is_capped = is_capped(function);
    if (const auto found = stated.find(function.name); found != stated.end()) {
      function.kernel->workgroups.smallest = found->second.smallest;
      function.kernel->workgroups.largest = found->second.largest;
    }
  }
}

}  // namespace wavehone::formats
