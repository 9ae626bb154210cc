#include "report/analysis/json.h"

#include <cmath>

#include "report/analysis.h"
#include "report/analysis/terms.h"

namespace wavehone::report {
namespace {

using namespace driver;

template <typename Value>
Json value_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

double rounded(double value) { return std::round(value * 1000) / 1000; }

Json line_json(const FileLine& place) {
  return place.line == 0 ? Json() : Json{{"file", place.file}, {"line", place.line}};
}

Json live_json(const std::optional<isa::RegisterCounts>& live) {
  if (!live) return {};
  return {{"vgprs", live->vgprs}, {"agprs", live->agprs}, {"sgprs", live->sgprs}};
}

Json cause_json(Stall cause) { return cause == Stall::none ? Json() : Json(term_for(cause).key); }

Json instruction_json(const ListedInstruction& instruction) {
  const bool has_unit = instruction.unit != isa::Unit::none;
  Json json{{"text", instruction.text},
            {"offset", value_or_null(instruction.offset)},
            {"location", line_json(instruction.input)},
            {"source", line_json(instruction.source)},
            {"unit", has_unit ? Json(term_for(instruction.unit).key) : Json()},
            {"time", instruction.step.time},
            {"issue", instruction.step.issue},
            {"stall", instruction.step.stall},
            {"cause", cause_json(instruction.step.cause)},
            {"waits_for", value_or_null(instruction.waits_for)},
            {"live", live_json(instruction.live)}};
  if (const std::optional<timing::Observed>& seen = instruction.observed) {
    json["executions"] = seen->executions;
    json["lds_conflicts"] = seen->lds_conflicts;
  }
  return json;
}

Json line_total_json(const LineTotal& total) {
  return {{"source", line_json(total.source)},
          {"text", text_or_null(total.text)},
          {"instructions", total.instructions},
          {"issue", total.issue},
          {"stall", total.stall},
          {"cause", cause_json(total.cause)},
          {"live", live_json(total.live)}};
}

Json profile_json(const LoopReport& loop) {
  if (!loop.profile) return {};
  const TripCounts& trips = loop.profile->trips;
  return {{"trips_per_wave", rounded(trips.per_wave)},
          {"trips_per_entry", rounded(trips.per_entry)},
          {"cycles_per_wave", std::round(trips.per_wave * static_cast<double>(loop.cycles()))},
          {"lds_cycles", loop.profile->lds_cycles},
          {"lds_conflicts", loop.profile->lds_conflicts}};
}

Json loop_json(const LoopReport& loop) {
  const timing::LoopAnalysis& analysis = loop.analysis;
  Json utilisation = Json::object();
  for (unsigned unit = 0; unit < isa::execution_unit_count; ++unit) {
    utilisation[term_for(static_cast<isa::Unit>(unit)).key] =
        rounded(loop.share(analysis.busy[unit]));
  }
  Json lost = Json::object();
  for (const auto& [cause, cycles] : loop.losses()) lost[term_for(cause).key] = cycles;
  return {{"label", loop.label},
          {"offset", value_or_null(analysis.estimate.offset)},
          {"depth", analysis.estimate.depth},
          {"location", line_json(loop.input)},
          {"source", line_json(loop.source)},
          {"instructions", loop.instructions},
          {"cycles_per_trip", loop.cycles()},
          {"issue_cycles", analysis.issue_cycles},
          {"lower_bound", analysis.lower_bound},
          {"bound_by", bound_key(loop)},
          {"summary", describe_bound(loop)},
          {"is_ping_pong", analysis.residency.is_ping_pong},
          {"utilisation", std::move(utilisation)},
          {"useful_cycles", analysis.useful},
          {"lost_cycles", std::move(lost)},
          {"peak_live", live_json(loop.peak_live)},
          {"profile", profile_json(loop)},
          {"listing", array_of(loop.listing, instruction_json)},
          {"lines", array_of(loop.lines, line_total_json)}};
}

Json occupancy_json(const FunctionAnalysis& function) {
  const Occupancy& occupancy = function.occupancy;
  Json json{{"waves", occupancy.waves}, {"block", occupancy.block}};
  for (unsigned index = 0; index < resource_count; ++index)
    json[term_for(static_cast<Resource>(index)).key] = occupancy.allocated[index];
  json["named_vector_registers"] = occupancy.named_vector_registers;
  Json limited_by = Json::array();
  Json next_step;
  if (occupancy.next_waves) {
    next_step["waves"] = *occupancy.next_waves;
  } else {
    limited_by.push_back(occupancy.waves < occupancy.max_waves ? "block" : "wave_slots");
  }
  for (const auto& [resource, at_most] : occupancy.limits) {
    limited_by.push_back(term_for(resource).key);
    next_step[term_for(resource).key] = at_most;
  }
  json["limited_by"] = std::move(limited_by);
  json["next_step"] = std::move(next_step);
  json["summary"] = describe_occupancy(function);
  return json;
}

Json function_json(const FunctionAnalysis& function) {
  return {{"input", function.input},
          {"file", function.file},
          {"name", function.name},
          {"target", function.target.chip->name},
          {"wave_size", function.target.wave_size},
          {"is_kernel", function.is_kernel},
          {"is_validated", function.is_validated},
          {"has_timing_source", isa::sched_model(function.target).has_source},
          {"waves", function.waves},
          {"memory_latency", function.memory_latency},
          {"occupancy", occupancy_json(function)},
          {"loops", array_of(function.loops, loop_json)}};
}

Json comparisons_json(const AnalyzeResult& result) {
  Json comparisons = Json::array();
  for (const auto& [before, after] : result.pairs) {
    const std::vector<LoopReport>& loops = result.functions[before].loops;
    for (std::size_t loop = 0; loop < loops.size(); ++loop) {
      comparisons.push_back(
          {{"before", before},
           {"after", after},
           {"loop", loop},
           {"speedup", rounded(speedup(loops[loop], result.functions[after].loops[loop]))}});
    }
  }
  return comparisons;
}

}  // namespace

Json analysis_json(const AnalyzeResult& result) {
  return {{"inputs", result.inputs},
          {"functions", array_of(result.functions, function_json)},
          {"comparisons", comparisons_json(result)},
          {"messages", array_of(result.notes, diagnostic_json)}};
}

std::string to_json(const AnalyzeResult& result) { return dump(analysis_json(result)); }

}  // namespace wavehone::report
