#include "report/analysis/terms.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/text.h"

namespace wavehone::report {

using driver::Resource;
using isa::Unit;
using timing::Stall;

Term term_for(Unit unit) {
  switch (unit) {
    case Unit::scalar: return {"scalar", "scalar unit"};
    case Unit::valu: return {"valu", "VALU"};
    case Unit::transcendental: return {"transcendental", "transcendental unit"};
    case Unit::matrix: return {"matrix", "matrix unit"};
    case Unit::lds: return {"lds", "LDS"};
    case Unit::vmem: return {"vmem", "vector-memory path"};
    case Unit::none: break;
  }
  return {"none", "no unit"};
}

Term term_for(Stall cause) {
  switch (cause) {
    case Stall::dependence: return {"dependence", "waiting for ALU results"};
    case Stall::scalar_busy: return {"scalar_busy", "waiting for the scalar unit"};
    case Stall::valu_busy: return {"valu_busy", "waiting for the VALU"};
    case Stall::matrix_busy: return {"matrix_busy", "waiting for the matrix unit"};
    case Stall::lds_queue: return {"lds_queue", "waiting for room in the LDS queue"};
    case Stall::vmem_queue: return {"vmem_queue", "waiting for room in the vector-memory queue"};
    case Stall::lds_wait: return {"lds_wait", "waiting for LDS accesses"};
    case Stall::smem_wait: return {"smem_wait", "waiting for scalar loads"};
    case Stall::vmem_wait: return {"vmem_wait", "waiting for vector memory"};
    case Stall::barrier: return {"barrier", "waiting at barriers"};
    case Stall::branch: return {"branch", "taking branches"};
    case Stall::nop: return {"nop", "idling in s_nop"};
    case Stall::fetch: return {"fetch", "fetching misaligned code"};
    case Stall::other_workgroups: return {"other_waves", "yielding to other waves"};
    case Stall::none: break;
  }
  return {"issue", "issuing instructions"};
}

Term term_for(Resource resource) {
  switch (resource) {
    case Resource::vector_registers: return {"vector_registers", "vector registers"};
    case Resource::sgprs: return {"sgprs", "SGPRs"};
    case Resource::lds: break;
  }
  return {"lds_bytes", "bytes of LDS"};
}

std::string percent(double fraction) { return fmt::format("{:.0f}%", 100 * fraction); }

std::string_view bound_key(const driver::LoopReport& loop) {
  const std::optional<Unit> unit = loop.bounding_unit();
  return (unit ? term_for(*unit) : term_for(loop.bounding_cause())).key;
}

std::string describe_bound(const driver::LoopReport& loop) {
  const timing::LoopAnalysis& analysis = loop.analysis;
  if (const std::optional<Unit> unit = loop.bounding_unit()) {
    return fmt::format("bound by the {}, which is busy {} of the time", term_for(*unit).phrase,
                       percent(loop.share(analysis.lower_bound)));
  }
  const Stall cause = loop.bounding_cause();
  const timing::Cycle cycles =
      cause == Stall::none ? analysis.useful : analysis.lost[static_cast<unsigned>(cause)];
  return fmt::format("bound by {}, which takes {} of a trip", term_for(cause).phrase,
                     percent(loop.share(cycles)));
}

std::string describe_occupancy(const driver::FunctionAnalysis& function) {
  const driver::Occupancy& occupancy = function.occupancy;
  std::vector<std::string_view> limits;
  limits.reserve(driver::resource_count);
  for (const driver::ResourceLimit& limit : occupancy.limits)
    limits.push_back(limit.resource == Resource::lds ? "LDS" : term_for(limit.resource).phrase);
  if (limits.empty() && occupancy.waves < occupancy.max_waves)
    limits.emplace_back("the workgroup size");
  std::string text = count_of(occupancy.waves, "wave") + " per SIMD, ";
  text += limits.empty() ? "the most that it holds"
                         : fmt::format("limited by {}", fmt::join(limits, " and "));
  if (!function.is_allocated) text += ", before register allocation";
  return text;
}

std::string describe_next_step(const driver::Occupancy& occupancy) {
  if (!occupancy.next_waves) return {};
  std::vector<std::string> needs;
  bool is_capped = false;
  for (const auto& [resource, at_most] : occupancy.limits) {
    needs.push_back(fmt::format("{} {} ({} fewer)", at_most, term_for(resource).phrase,
                                occupancy.allocated[static_cast<unsigned>(resource)] - at_most));
    is_capped |=
        resource == Resource::vector_registers && occupancy.named_vector_registers <= at_most;
  }
  std::string text =
      fmt::format("{} waves need at most {}", *occupancy.next_waves, fmt::join(needs, " and "));
  if (is_capped)
    text += fmt::format("; the code names only {} registers", occupancy.named_vector_registers);
  return text;
}

std::string describe_missing_timing(const isa::Target& target) {
  return fmt::format(
      "no timing of {} is published; these cycles are those of RDNA, which stands in",
      target.chip->name);
}

std::string describe_validation(const driver::FunctionAnalysis& function) {
  if (function.is_validated) return {};
  if (!isa::sched_model(function.target).has_source)
    return describe_missing_timing(function.target);
  return fmt::format("the model of {} has not been held to hardware, so its cycles are rough",
                     function.target.chip->name);
}

}  // namespace wavehone::report
