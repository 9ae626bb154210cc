// The findings of `check` in SARIF.
#include <algorithm>
#include <map>
#include <set>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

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

/// Bytes that continue a UTF-8 sequence start no code point.
std::size_t column_after(std::string_view lead) {
  const auto starts_code_point = [](char byte) { return (byte & 0xc0) != 0x80; };
  return 1 + static_cast<std::size_t>(std::ranges::count_if(lead, starts_code_point));
}

Json artifact_of(std::string_view path) { return {{"uri", uri_of(path)}}; }

/// A whole line. Its column is left out, because only a number of bytes is known.
Json related_line(const std::string& file, unsigned line, std::string_view message) {
  Json physical{{"artifactLocation", artifact_of(file)}, {"region", {{"startLine", line}}}};
  return {{"physicalLocation", std::move(physical)}, {"message", message_of(message)}};
}

/// A location in a binary has no region and may lie in a member, so it gets a logical name.
Json location_of(const Site& site, const Finding& finding) {
  const Location& location = site.location;
  const bool is_text = location.line != 0;
  Json physical{{"artifactLocation", artifact_of(is_text ? location.file : finding.file)}};
  Json logical{{"name", finding.function}, {"kind", "function"}};
  if (is_text) {
    Json& region = physical["region"] = {{"startLine", location.line}};
    if (site.lead) region["startColumn"] = column_after(*site.lead);
    if (site.expansions.empty()) region["snippet"] = {{"text", location.excerpt}};
  } else {
    logical["fullyQualifiedName"] = to_string(location);
  }
  return {{"physicalLocation", std::move(physical)},
          {"logicalLocations", Json::array({std::move(logical)})}};
}

Json related_locations_of(const Finding& finding) {
  Json related = Json::array();
  const auto add_provenance = [&](const Site& site) {
    for (const auto& [name, call] : site.expansions) {
      related.push_back(related_line(
          call.file, call.line, fmt::format("{} is in the expansion of {}", site.mnemonic, name)));
    }
    if (const std::optional<formats::SourceLine>& line = site.compiled_from) {
      related.push_back(
          related_line(line->file, line->line, site.mnemonic + " was compiled from this line"));
    }
  };
  if (finding.producer) {
    related.push_back(location_of(*finding.producer, finding));
    related.back()["message"] = message_of(finding.producer_role);
  }
  add_provenance(finding.consumer);
  if (finding.producer) add_provenance(*finding.producer);
  // The standard wants the elements to differ.
  for (std::size_t index = 0; index < related.size(); ++index) related[index]["id"] = index + 1;
  return related;
}

/// Inserts the remedy directly before the consumer, and so after any label on its line.
Json fix_of(const Finding& finding, std::string_view lead) {
  const std::string_view indentation = trim(lead).empty() ? lead : "\t";
  std::string text;
  for (const std::string& line : finding.insertions)
    text += fmt::format("{}\n{}", line, indentation);
  const std::size_t column = column_after(lead);
  const Json empty_region{{"startLine", finding.consumer.location.line},
                          {"startColumn", column},
                          {"endColumn", column}};
  const Json replacement{{"deletedRegion", empty_region}, {"insertedContent", {{"text", text}}}};
  const Json change{{"artifactLocation", artifact_of(finding.consumer.location.file)},
                    {"replacements", Json::array({replacement})}};
  return {{"description", message_of(finding.remedy)}, {"artifactChanges", Json::array({change})}};
}

/// Identifies a finding as a baseline does, so that it survives edits elsewhere in its file.
class Fingerprints {
 public:
  std::string next(const Finding& finding) {
    const std::uint64_t hash = llvm::xxh3_64bits(fmt::format(
        "{}\n{}\n{}\n{}\n{}\n{}\n{}", uri_of(finding.file), finding.target, finding.function,
        finding.rule, finding.producer ? finding.producer->mnemonic : "", finding.consumer.mnemonic,
        finding.shared));
    return fmt::format("{:016x}:{}", hash, ++counts_[hash]);
  }

 private:
  std::map<std::uint64_t, std::size_t> counts_;
};

Json result_of(const Finding& finding, std::size_t rule_index, Fingerprints& fingerprints) {
  const std::string text =
      finding.remedy.empty() ? finding.problem : finding.problem + "; " + finding.remedy;
  Json result{{"ruleId", finding.rule},
              {"ruleIndex", rule_index},
              {"level", name_of(finding.severity)},
              {"message", message_of(text)},
              {"locations", Json::array({location_of(finding.consumer, finding)})}};
  if (Json related = related_locations_of(finding); !related.empty())
    result["relatedLocations"] = std::move(related);
  result["partialFingerprints"] = {{"wavehone/v1", fingerprints.next(finding)}};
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
  Fingerprints fingerprints;
  std::set<std::pair<std::string, std::string>> fixes;
  for (const Finding& finding : check.findings) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(names, finding.rule) - names.begin());
    if (index == names.size()) rules.push_back(descriptor_of(names.emplace_back(finding.rule)));
    Json& result = results.emplace_back(result_of(finding, index, fingerprints));
    // One fix in a body serves the equal findings of all its expansions.
    const Site& consumer = finding.consumer;
    if (!finding.insertions.empty() && consumer.lead &&
        fixes.emplace(to_string(consumer.location), finding.remedy).second) {
      result["fixes"] = Json::array({fix_of(finding, *consumer.lead)});
    }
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
