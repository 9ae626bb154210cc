#include "report/json.h"

#include "report/json_values.h"

namespace wavehone::report {
namespace {

using namespace driver;

Json site_json(const Site& site) {
  Json json{{"mnemonic", site.mnemonic}, {"location", location_json(site.location)}};
  for (const auto& [name, location] : site.expansions)
    json["expansions"].push_back({{"name", name}, {"location", location_json(location)}});
  if (const std::optional<formats::SourceLine>& line = site.compiled_from)
    json["compiled_from"] = location_json({line->file, line->line, line->column});
  return json;
}

Json finding_json(const Finding& finding) {
  const std::optional<WaitStates>& states = finding.wait_states;
  return {
      {"rule", finding.rule},
      {"severity", name_of(finding.severity)},
      {"message", finding.problem},
      {"file", finding.file},
      {"function", finding.function},
      {"target", finding.target},
      {"consumer", site_json(finding.consumer)},
      {"producer", finding.producer ? site_json(*finding.producer) : Json()},
      {"register", text_or_null(finding.shared)},
      {"wait_states", states ? Json{{"found", states->found}, {"needed", states->needed}} : Json()},
      {"remedy", text_or_null(finding.remedy)},
      {"fixable", finding.is_fixable}};
}

Json unread_json(const formats::Unread& unread) {
  return {{"location", location_json(unread.location)},
          {"function", text_or_null(unread.function)},
          {"reason", unread.reason}};
}

Json check_json(const CheckResult& result) {
  Json rules = Json::object();
  for (const auto& [rule, tally] : result.tallies())
    rules[rule] = {{"errors", tally.errors}, {"warnings", tally.warnings}};
  return {{"findings", array_of(result.findings, finding_json)},
          {"unread", array_of(result.unread, unread_json)},
          {"summary",
           {{"files", result.files},
            {"functions", result.functions},
            {"errors", result.count(Severity::error)},
            {"warnings", result.count(Severity::warning)},
            {"allowed", result.allowed},
            {"in_baseline", result.known},
            {"unread", result.unread.size()},
            {"rules", std::move(rules)}}},
          {"messages", array_of(result.all_messages(), diagnostic_json)}};
}

Json repairs_json(const Repairs& repairs) {
  const auto& [document, function, inserted, changed] = repairs;
  return {{"file", document}, {"function", function}, {"inserted", inserted}, {"changed", changed}};
}

Json loop_json(const timing::LoopEstimate& loop) {
  Json json;
  if (loop.offset) json["offset"] = *loop.offset;
  json["depth"] = loop.depth;
  json["split_fetches"] = loop.split_fetches;
  json["estimated_cycles_per_trip"] = loop.cycles;
  return json;
}

Json statistics_json(const Statistics& stats) {
  Json mix;
  for (std::size_t index = 0; index < stats.mix.size(); ++index)
    mix[category_names.at(index)] = stats.mix.at(index);
  return {{"bytes", stats.bytes},
          {"instructions", stats.instructions},
          {"wait_states", stats.wait_states},
          {"agpr_copies", stats.agpr_copies},
          {"agpr_copies_in_loops", stats.agpr_copies_in_loops},
          {"split_fetches", stats.split_fetches},
          {"estimated_cycles_per_trip", stats.estimated_cycles},
          {"mix", std::move(mix)},
          {"sgprs", stats.registers.sgprs},
          {"vgprs", stats.registers.vgprs},
          {"agprs", stats.registers.agprs},
          {"occupancy", stats.occupancy},
          {"loops", array_of(stats.loops, loop_json)}};
}

Json function_json(const std::string& document, const Statistics& stats) {
  return {{"file", document},
          {"name", stats.name},
          {"target", stats.target.chip->name},
          {"wave_size", stats.target.wave_size},
          {"is_kernel", stats.is_kernel}};
}

Json comparison_json(const Comparison& comparison) {
  Json json = function_json(comparison.document, comparison.before);
  json["before"] = statistics_json(comparison.before);
  json["after"] = statistics_json(comparison.after);
  return json;
}

Json side_json(const pipeline::MismatchSide& side) {
  Json json = location_json(side.location);
  if (!side.value.empty()) json["value"] = side.value;
  return json;
}

Json mismatch_json(const pipeline::Mismatch& mismatch) {
  return {{"function", mismatch.function},
          {"reason", mismatch.reason},
          {"differs", mismatch.differs},
          {"first", side_json(mismatch.first)},
          {"second", side_json(mismatch.second)}};
}

/// `json`, followed by the counts.
Json with_counts(Json json, const emulator::Counts& counts) {
  json["executions"] = counts.executions;
  json["lds_cycles"] = counts.lds_cycles;
  json["lds_conflicts"] = counts.lds_conflicts;
  json["cache_lines"] = counts.cache_lines;
  return json;
}

Json profiled_instruction_json(const ProfiledInstruction& instruction) {
  Json json{{"function", instruction.function},
            {"offset", instruction.offset},
            {"text", instruction.text}};
  if (instruction.line != 0) json.update({{"file", instruction.file}, {"line", instruction.line}});
  json = with_counts(std::move(json), instruction.counts);
  if (instruction.is_branch) json["taken"] = instruction.counts.taken;
  return json;
}

Json profile_json(const ProfileReport& profile) {
  const auto line_json = [](const ProfiledLine& each) {
    return with_counts({{"file", each.file}, {"line", each.line}}, each.counts);
  };
  return {{"instructions", array_of(profile.instructions, profiled_instruction_json)},
          {"lines", array_of(profile.lines, line_json)},
          {"total", with_counts(Json::object(), profile.total)}};
}

Json run_json(const RunResult& result) {
  const emulator::LaunchResult& outcome = result.outcome;
  Json json{{"kernel", result.kernel},
            {"target", result.target.chip->name},
            {"wave_size", result.target.wave_size},
            {"completed", !outcome.trap},
            {"waves", outcome.waves},
            {"instructions", outcome.steps}};
  if (result.profile) json["profile"] = profile_json(*result.profile);
  if (const std::optional<emulator::Trap>& trap = outcome.trap) {
    json["stop"] = {{"mnemonic", trap->mnemonic},
                    {"reason", trap->reason},
                    {"location", location_json(result.location)},
                    {"workgroup", trap->workgroup},
                    {"wave", trap->wave}};
    if (trap->lane) json["stop"]["lane"] = *trap->lane;
    if (const std::optional<emulator::TrapCause>& cause = trap->cause) {
      json["stop"]["cause"] = {{"mnemonic", cause->mnemonic},
                               {"action", cause->action},
                               {"location", location_json(result.cause_location)},
                               {"wave", cause->wave}};
      if (cause->lane) json["stop"]["cause"]["lane"] = *cause->lane;
      json["stop"]["missing"] = trap->missing;
    }
  }
  return json;
}

Json operand_json(const explain::OperandRow& operand) {
  const auto& [name, access, accepts, notes] = operand;
  return {{"name", name}, {"access", access}, {"accepts", accepts}, {"notes", notes}};
}

Json encoding_json(const explain::EncodingRow& encoding) {
  return {{"format", encoding.format},
          {"bytes", encoding.size},
          {"opcodes", encoding.opcodes},
          {"operands", array_of(encoding.operands, operand_json)},
          {"modifiers", encoding.modifiers},
          {"implicit_reads", encoding.implicit_reads},
          {"implicit_writes", encoding.implicit_writes}};
}

Json form_json(const explain::RelatedForm& form) {
  return {{"relation", form.relation}, {"mnemonic", form.mnemonic}, {"opcode", form.opcode}};
}

Json matrix_json(const explain::MatrixRow& matrix) {
  return {{"shape", matrix.shape},   {"blocks", matrix.blocks},
          {"passes", matrix.passes}, {"most_passes", matrix.max_passes},
          {"class", matrix.kind},    {"sparse", matrix.is_sparse}};
}

Json instruction_json(const explain::InstructionDescription& description) {
  Json hazards = Json::array();
  for (const auto& [rule, row] : description.hazards)
    hazards.push_back({{"rule", rule}, {"summary", row.summary}, {"targets", row.targets}});
  return {{"mnemonic", description.mnemonic},
          {"targets", description.targets},
          {"encodings", array_of(description.encodings, encoding_json)},
          {"rules", description.constraints},
          {"forms", array_of(description.forms, form_json)},
          {"matrix", description.matrix ? matrix_json(*description.matrix) : Json()},
          {"hazards", std::move(hazards)}};
}

Json rule_json(const explain::RuleDescription& rule) {
  return {{"rule", rule.name},
          {"summary", rule.summary},
          {"targets", rule.targets},
          {"needs", rule.requirement},
          {"severity", name_of(rule.severity)},
          {"unsettled", rule.report_only},
          {"pedantic", rule.pedantic},
          {"source", rule.source},
          {"evidence", rule.evidence}};
}

}  // namespace

std::string to_json(const Diagnostics& messages) {
  return dump({{"messages", array_of(messages, diagnostic_json)}});
}

std::string to_json(const CheckResult& result) { return dump(check_json(result)); }

std::string to_json(const FixResult& result) {
  Json json{{"repairs", array_of(result.repairs, repairs_json)}};
  json.update(check_json(result.remaining));
  return dump(json);
}

std::string to_json(const OptimiseResult& result) {
  Json json{{"functions", array_of(result.functions, comparison_json)},
            {"messages", array_of(result.notes, diagnostic_json)}};
  for (const pipeline::Remark& remark : result.remarks) {
    json["remarks"].push_back({{"pass", remark.pass},
                               {"is_applied", remark.is_applied},
                               {"message", remark.message},
                               {"location", location_json(remark.location)}});
  }
  if (!result.diff.empty()) json["diff"] = result.diff;
  return dump(json);
}

std::string to_json(const StatsResult& result) {
  Json functions = Json::array();
  for (const DocumentStats& document : result.documents) {
    for (const Statistics& stats : document.functions)
      functions.emplace_back(function_json(document.name, stats)).update(statistics_json(stats));
  }
  return dump(
      {{"functions", std::move(functions)}, {"messages", array_of(result.notes, diagnostic_json)}});
}

std::string to_json(const VerifyResult& result) {
  Json json{{"proved", result.mismatches.empty()}, {"functions", result.functions}};
  if (!result.mismatches.empty()) json["mismatch"] = mismatch_json(result.mismatches.front());
  json["mismatches"] = array_of(result.mismatches, mismatch_json);
  json["notes"] = array_of(result.notes, diagnostic_json);
  return dump(json);
}

std::string to_json(const RunResult& result) { return dump(run_json(result)); }

std::string to_json(const RunComparison& result) {
  Json json{{"proved", false},
            {"equal", result.is_equal()},
            {"runs", Json::array({run_json(result.first), run_json(result.second)})}};
  if (const std::optional<Tolerance>& tolerance = result.tolerance)
    json["tolerance"] = {{"absolute", tolerance->absolute}, {"relative", tolerance->relative}};
  if (const std::optional<Difference>& difference = result.difference) {
    json["difference"] = {
        {"argument", difference->argument + 1}, {"file", difference->label},
        {"elements", difference->elements},     {"differing", difference->differing},
        {"element", difference->element},       {"first", difference->first},
        {"second", difference->second}};
  }
  return dump(json);
}

std::string to_json(std::span<const explain::InstructionDescription> descriptions) {
  return dump(array_of(descriptions, instruction_json));
}

std::string to_json(std::span<const explain::RuleDescription> rules) {
  return dump(array_of(rules, rule_json));
}

}  // namespace wavehone::report
