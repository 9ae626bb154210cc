// The page of `analyze`. It is the JSON report with timelines, and a script that draws them.
#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/SHA256.h>

#include "page_assets.h"
#include "report/analysis.h"
#include "report/analysis/json.h"
#include "report/analysis/terms.h"

namespace wavehone::report {
namespace {

/// A page may hold a hundred thousand events, so each is an array in the order of "event_fields".
Json event_json(const timing::Event& event) {
  return {event.wave,  event.step,  event.ready,      event.time,
          event.issue, event.cause, event.unit_start, event.unit_cycles};
}

void add_terms(Json& data) {
  data["event_fields"] = {"wave",  "step",  "ready",      "time",
                          "issue", "cause", "unit_start", "unit_cycles"};
  for (unsigned index = 0; index < timing::stall_count; ++index) {
    const Term term = term_for(static_cast<timing::Stall>(index));
    data["causes"].push_back(term.key);
    data["phrases"][term.key] = term.phrase;
  }
  for (unsigned index = 0; index < isa::execution_unit_count; ++index) {
    const Term term = term_for(static_cast<isa::Unit>(index));
    data["phrases"][term.key] = term.phrase;
  }
}

Json page_data(const driver::AnalyzeResult& result) {
  Json data = analysis_json(result);
  for (std::size_t index = 0; index < result.functions.size(); ++index) {
    const driver::FunctionAnalysis& function = result.functions[index];
    Json& json = data["functions"][index];
    json["next_step"] = describe_next_step(function.occupancy);
    json["caveat"] = describe_validation(function);
    for (std::size_t loop = 0; loop < function.loops.size(); ++loop) {
      json["loops"][loop]["timeline"] =
          array_of(function.loops[loop].analysis.timeline, event_json);
    }
  }
  add_terms(data);
  return data;
}

/// Inside a script element only `<` can start markup, and JSON has it only in strings.
std::string embeddable(const Json& json) {
  std::string text;
  for (const char letter : json.dump(-1, ' ', false, Json::error_handler_t::replace)) {
    if (letter == '<') {
      text += "\\u003c";
    } else {
      text += letter;
    }
  }
  return text;
}

/// The page's security policy allows the style and the script of these hashes, and nothing else.
std::string policy_hash(std::string_view text) {
  return "sha256-" + llvm::encodeBase64(llvm::SHA256::hash(llvm::arrayRefFromStringRef(text)));
}

}  // namespace

std::string to_html(const driver::AnalyzeResult& result) {
  return fmt::format(fmt::runtime(page::html), fmt::arg("style", page::style),
                     fmt::arg("style_hash", policy_hash(page::style)),
                     fmt::arg("script", page::script),
                     fmt::arg("script_hash", policy_hash(page::script)),
                     fmt::arg("report", embeddable(page_data(result))));
}

}  // namespace wavehone::report
