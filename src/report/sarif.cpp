// The findings of `check` in SARIF.
#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include "checks/registry.h"
#include "driver/json.h"
#include "report/json.h"
#include "support/text.h"

namespace wavehone::report {
namespace {

using namespace driver;

/// A relative path stays relative, which is how review tools find a file in a repository.
std::string uri_of(std::string_view path) {
  if (path.starts_with("./") && !path.starts_with(".//")) path.remove_prefix(2);
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char letter : path) {
    const bool is_plain = llvm::isAlnum(letter) || contains("-._~/", {&letter, 1});
    uri += is_plain ? std::string(1, letter) : '%' + llvm::toHex(std::string(1, letter));
  }
  return uri;
}

/// In a message, `{0}` would be a placeholder and `[text](target)` a link.
Json message_of(std::string_view text) {
  const bool has_link = contains(text, "](");
  std::string escaped;
  for (const char letter : text) {
    if (letter == '{' || letter == '}') escaped += letter;
    if (has_link && (letter == '[' || letter == ']' || letter == '\\')) escaped += '\\';
    escaped += letter;
  }
  return {{"text", escaped}};
}

/// A location in a binary has no region and may lie in a member, so it gets a logical name.
Json location_of(const Location& location, const Finding& finding) {
  const bool is_text = location.line != 0;
  Json physical{{"artifactLocation", {{"uri", uri_of(is_text ? location.file : finding.file)}}}};
  Json logical{{"name", finding.function}, {"kind", "function"}};
  if (is_text) {
    physical["region"] = {{"startLine", location.line},
                          {"startColumn", std::max(location.column, 1U)},
                          {"snippet", {{"text", location.excerpt}}}};
  } else {
    logical["fullyQualifiedName"] = to_string(location);
  }
  return {{"physicalLocation", std::move(physical)},
          {"logicalLocations", Json::array({std::move(logical)})}};
}

Json result_of(const Finding& finding, std::size_t rule_index) {
  const std::string text =
      finding.remedy.empty() ? finding.problem : finding.problem + "; " + finding.remedy;
  Json result{{"ruleId", finding.rule},
              {"ruleIndex", rule_index},
              {"level", name_of(finding.severity)},
              {"message", message_of(text)},
              {"locations", Json::array({location_of(finding.consumer.location, finding)})}};
  if (finding.producer) {
    Json related = location_of(finding.producer->location, finding);
    related["message"] = message_of(finding.producer_role);
    result["relatedLocations"] = Json::array({std::move(related)});
  }
  return result;
}

Json descriptor_of(const std::string& name) {
  const hazards::Rule& rule = *checks::rules_named(name).front();
  return {{"id", name},
          {"shortDescription", message_of(rule.summary)},
          {"help", message_of(fmt::format("Run `wavehone explain {}`.", name))},
          {"defaultConfiguration", {{"level", name_of(rule.severity)}}}};
}

Json invocation_of(const CheckResult& check) {
  Json notifications = Json::array();
  for (const auto& [severity, location, message] : check.all_messages()) {
    const std::string where = to_string(location);
    notifications.push_back(
        {{"level", name_of(severity)},
         {"message", message_of(where.empty() ? message : fmt::format("{}: {}", where, message))}});
  }
  return {{"executionSuccessful", !check.has_bad_input() && !check.is_incomplete()},
          {"toolExecutionNotifications", std::move(notifications)}};
}

}  // namespace

std::string to_sarif(const CheckResult& check, std::string_view tool_version) {
  std::vector<std::string> names;
  Json rules = Json::array();
  Json results = Json::array();
  for (const Finding& finding : check.findings) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(names, finding.rule) - names.begin());
    if (index == names.size()) rules.push_back(descriptor_of(names.emplace_back(finding.rule)));
    results.push_back(result_of(finding, index));
  }
  Json tool{{"name", "wavehone"}, {"version", tool_version}, {"rules", std::move(rules)}};
  Json run{{"tool", {{"driver", std::move(tool)}}},
           {"invocations", Json::array({invocation_of(check)})},
           {"columnKind", "unicodeCodePoints"},
           {"results", std::move(results)}};
  return dump({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
               {"version", "2.1.0"},
               {"runs", Json::array({std::move(run)})}});
}

}  // namespace wavehone::report
