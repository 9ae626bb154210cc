#include "driver/verify.h"

#include <algorithm>
#include <deque>
#include <map>

#include <nlohmann/json.hpp>

#include "formats/bundle/container.h"
#include "formats/open.h"
#include "ir/layout.h"
#include "prover/prover.h"
#include "support/text.h"

namespace wavehone::driver {
namespace {

using formats::Document;

Location locate(const Document& document, const ir::Function& function,
                std::optional<ir::Position> at) {
  return at ? document.locate(function, function[*at]) : Location{document.name()};
}

bool has_content(const ir::Function& function) {
  return function.is_mir || std::ranges::any_of(function.blocks, [](const ir::Block& block) {
           return block.kind != ir::Block::Kind::padding;
         });
}

/// The words among a function's code that are no instructions, without the filler around them.
std::vector<std::uint32_t> data_of(const Document& document, const ir::Function& function) {
  const std::vector<ir::Section>& sections = document.module().sections;
  const auto section = std::ranges::find(sections, function.section, &ir::Section::index);
  std::vector<std::uint32_t> words;
  for (const ir::Block& block : function.blocks) {
    if (block.kind != ir::Block::Kind::data) continue;
    Bytes bytes = section->contents.substr(block.origin, block.origin_size);
    bytes.resize(align_up(bytes.size(), 4));
    for (std::size_t offset = 0; offset < bytes.size(); offset += 4) {
      const auto word = load<std::uint32_t>(bytes, offset);
      if (word != ir::s_nop_0 && word != ir::s_code_end) words.push_back(word);
    }
  }
  return words;
}

std::optional<Unproved> compare(const Document& first, const ir::Function& original,
                                const Document& second, const ir::Function& changed) {
  std::optional<prover::Mismatch> found = prover::compare(original, changed);
  if (!found && data_of(first, original) != data_of(second, changed)) {
    found = {.reason = "the data among their code differs"};
  }
  if (!found) return {};
  return Unproved{original.name,
                  std::move(found->reason),
                  {locate(first, original, found->first), std::move(found->first_value)},
                  {locate(second, changed, found->second), std::move(found->second_value)}};
}

void compare(const Document& first, const Document& second, Verified& verified) {
  const auto lacks = [&](std::string_view which, std::string_view name) {
    return Unproved{{},
                    fmt::format("the {} program lacks the function '{}'", which, name),
                    {{first.name()}},
                    {{second.name()}}};
  };
  std::multimap<std::string_view, const ir::Function*> unpaired;
  for (const ir::Function& function : second.module().functions) {
    if (has_content(function)) unpaired.emplace(function.name, &function);
  }
  for (const ir::Function& function : first.module().functions) {
    if (!has_content(function)) continue;
    const auto partner = unpaired.lower_bound(function.name);
    const bool is_paired = partner != unpaired.end() && partner->first == function.name;
    verified.unproved = is_paired ? compare(first, function, second, *partner->second)
                                  : lacks("second", function.name);
    if (verified.unproved) return;
    unpaired.erase(partner);
    ++verified.functions;
  }
  if (!unpaired.empty()) verified.unproved = lacks("first", unpaired.begin()->first);
}

template <typename Visit>
Diagnostics for_each_document(const Program& program, const formats::InputOptions& options,
                              Visit visit) {
  const auto look = [&](const Document& document) {
    visit(document);
    return std::optional<Bytes>();
  };
  return formats::edit_documents(program.name, program.bytes, options, look).notes;
}

void add_doubt(std::string& text, const Doubt& doubt, std::string_view which) {
  if (doubt.location.line == 0 && doubt.location.place.empty()) return;
  const std::string message = doubt.value.empty()
                                  ? fmt::format("in the {} program", which)
                                  : fmt::format("in the {} program it is {}", which, doubt.value);
  text += to_string(Diagnostic{Severity::note, doubt.location, message});
}

Json to_json(const Doubt& doubt) {
  Json json = driver::to_json(doubt.location);
  if (!doubt.value.empty()) json["value"] = doubt.value;
  return json;
}

}  // namespace

Verified verify(const Program& first, const Program& second, const formats::InputOptions& options) {
  // A document lives only while it is visited, so those of a container are kept as bytes.
  std::deque<std::pair<std::string, Bytes>> partners;
  if (formats::is_container(second.bytes)) {
    for_each_document(second, options, [&](const Document& member) {
      partners.emplace_back(member.name(), member.bytes());
    });
  } else {
    partners.emplace_back(second.name, second.bytes);
  }

  Verified verified;
  const auto counts_differ = [&] {
    return Unproved{
        {}, "they hold different numbers of code objects", {{first.name}}, {{second.name}}};
  };
  verified.notes = for_each_document(first, options, [&](const Document& original) {
    if (!verified.unproved && partners.empty()) verified.unproved = counts_differ();
    if (verified.unproved) return;
    for_each_document({partners.front().first, partners.front().second}, options,
                      [&](const Document& changed) { compare(original, changed, verified); });
    partners.pop_front();
  });
  if (!verified.unproved && !partners.empty()) verified.unproved = counts_differ();
  return verified;
}

std::optional<std::string> audit_by_proof(const ir::Function& before, const ir::Function& after) {
  const std::optional<prover::Mismatch> mismatch = prover::compare(before, after);
  if (!mismatch) return {};
  return fmt::format("the result could not be proved: {}", mismatch->reason);
}

std::string to_text(const Verified& verified) {
  if (!verified.unproved)
    return fmt::format("proved {}\n", count_of(verified.functions, "function"));
  const auto& [function, reason, first, second] = *verified.unproved;
  const std::string subject = function.empty() ? "" : function + " is ";
  std::string text = to_string(Diagnostic{
      Severity::error, {second.location.file}, fmt::format("{}not proved: {}", subject, reason)});
  add_doubt(text, first, "first");
  add_doubt(text, second, "second");
  return text;
}

Json to_json(const Verified& verified) {
  Json json{{"proved", !verified.unproved}, {"functions", verified.functions}};
  if (const std::optional<Unproved>& unproved = verified.unproved) {
    json["mismatch"] = {{"function", unproved->function},
                        {"reason", unproved->reason},
                        {"first", to_json(unproved->first)},
                        {"second", to_json(unproved->second)}};
  }
  json["notes"] = to_json(verified.notes);
  return json;
}

}  // namespace wavehone::driver
