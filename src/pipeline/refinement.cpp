#include "pipeline/refinement.h"

#include <algorithm>
#include <map>

#include "checks/call_boundaries.h"
#include "checks/check.h"
#include "checks/diagnose.h"
#include "checks/repair.h"
#include "formats/compare/compare.h"
#include "ir/encoding/select.h"
#include "prover/obligations/calling_convention.h"
#include "prover/prover.h"
#include "prover/structural_equality.h"
#include "support/parallel.h"

namespace wavehone::pipeline {
namespace {

using formats::Document;
using prover::Functions;

Location locate(const Document& document, const ir::Function& function,
                std::optional<ir::Position> at) {
  return at ? document.locate(function, function[*at]) : Location{document.name()};
}

bool has_content(const ir::Function& function) {
  return function.is_mir() || std::ranges::any_of(function.blocks, [](const ir::Block& block) {
           return block.kind != ir::Block::Kind::padding;
         });
}

Mismatch in_file(const Document& first, const Document& second, std::string reason) {
  return {{}, std::move(reason), {{first.name()}}, {{second.name()}}, true};
}

Mismatch in_function(const Document& first, const Document& second, Functions pair,
                     const prover::Mismatch& found) {
  return {pair.original->name,
          found.reason,
          {locate(first, *pair.original, found.first), found.first_value},
          {locate(second, *pair.changed, found.second), found.second_value},
          found.differs};
}

struct Pairs {
  std::vector<Functions> functions;
  std::vector<Mismatch> missing;
};

Pairs pair_functions(const Document& first, const Document& second) {
  const auto lacks = [&](std::string_view which, std::string_view name) {
    return in_file(first, second,
                   fmt::format("the {} program lacks the function '{}'", which, name));
  };
  std::multimap<std::string_view, const ir::Function*> unpaired;
  for (const ir::Function& function : second.module().functions) {
    if (has_content(function)) unpaired.emplace(function.name, &function);
  }
  Pairs pairs;
  for (const ir::Function& function : first.module().functions) {
    if (!has_content(function)) continue;
    const auto partner = unpaired.lower_bound(function.name);
    if (partner == unpaired.end() || partner->first != function.name) {
      pairs.missing.push_back(lacks("second", function.name));
      continue;
    }
    pairs.functions.push_back({&function, partner->second});
    unpaired.erase(partner);
  }
  for (const auto& [name, function] : unpaired) pairs.missing.push_back(lacks("first", name));
  return pairs;
}

/// An instruction that decodes, but whose operands the hardware does not allow together.
std::optional<prover::Mismatch> new_illegal_instruction(const ir::Function& original,
                                                        const ir::Function& changed) {
  const auto illegal_in = [](const ir::Function& function) {
    std::multimap<const isa::Opcode*, ir::Position> illegal;
    function.for_each_position([&](ir::Position at) {
      if (!ir::is_legal(function[at], function)) illegal.emplace(function[at].opcode, at);
    });
    return illegal;
  };
  const auto found = illegal_in(changed);
  if (found.empty()) return {};
  const auto known = illegal_in(original);
  std::optional<ir::Position> first;
  for (auto each = found.begin(); each != found.end(); each = found.upper_bound(each->first)) {
    if (found.count(each->first) > known.count(each->first))
      first = std::min(first.value_or(each->second), each->second);
  }
  if (!first) return {};
  return prover::Mismatch{.second = first,
                          .reason = "the hardware does not allow this instruction's operands",
                          .differs = true};
}

/// A hazard or a missing wait that the original lacks.
std::optional<prover::Mismatch> new_hazard(const ir::Function& original,
                                           const ir::Function& changed) {
  const hazards::Rule* rule = checks::worsened_rule(original, changed);
  if (rule == nullptr) return {};
  prover::Mismatch mismatch{
      .reason = fmt::format("it has a hazard that the first program lacks: {} [{}]", rule->summary,
                            rule->name),
      .differs = true};
  const auto is_rule = [&](const hazards::Rule& each) { return &each == rule; };
  const hazards::Findings findings = checks::check(changed, is_rule);
  if (!findings.empty() && checks::check(original, is_rule).empty())
    mismatch.second = findings.front().consumer;
  return mismatch;
}

std::optional<prover::Mismatch> mismatch_of(const ir::Function& original,
                                            const ir::Function& changed,
                                            const checks::CallBoundaries& boundaries) {
  if (std::optional<prover::Mismatch> found = prover::prove_refinement(original, changed))
    return found;
  // In MIR, llc has yet to choose encodings and to repair hazards.
  if (original.is_mir() || prover::are_identical(original, changed)) return {};
  if (auto found = new_illegal_instruction(original, changed)) return found;
  if (auto found = new_hazard(original, changed)) return found;
  const hazards::Rule* rule = boundaries.worsened_rule(original, changed);
  if (rule == nullptr) return {};
  return prover::Mismatch{
      .reason =
          fmt::format("it has fewer wait states beside a call, a return or its entry: {} [{}]",
                      rule->summary, rule->name)};
}

/// The checks that remain once each pair of functions is proved.
std::optional<Mismatch> compare_whole(const Document& first, const Document& second, Pairs pairs) {
  if (!pairs.missing.empty()) return std::move(pairs.missing.front());
  if (const std::optional<prover::ProgramMismatch> found = prover::prove_calls(pairs.functions))
    return in_function(first, second, pairs.functions[found->pair], found->mismatch);
  if (std::optional<std::string> reason = formats::difference_around_code(first, second))
    return in_file(first, second, std::move(*reason));
  if (std::optional<std::string> reason = new_hazard_through_calls(first, second))
    return in_file(first, second, std::move(*reason));
  return {};
}

}  // namespace

Refinement prove_refinement(const Document& first, const Document& second) {
  Pairs pairs = pair_functions(first, second);
  const checks::CallBoundaries boundaries(first.module());
  const auto mismatches = parallel_map(pairs.functions.size(), [&](std::size_t index) {
    return mismatch_of(*pairs.functions[index].original, *pairs.functions[index].changed,
                       boundaries);
  });
  Refinement result;
  for (std::size_t index = 0; index < mismatches.size(); ++index) {
    if (const std::optional<prover::Mismatch>& found = mismatches[index]) {
      result.mismatches.push_back(in_function(first, second, pairs.functions[index], *found));
    } else {
      ++result.functions;
    }
  }
  result.mismatches.insert(result.mismatches.end(), pairs.missing.begin(), pairs.missing.end());
  if (!result.mismatches.empty()) return result;
  if (std::optional<Mismatch> found = compare_whole(first, second, std::move(pairs))) {
    if (!found->function.empty()) --result.functions;
    result.mismatches.push_back(std::move(*found));
  }
  return result;
}

std::optional<std::string> new_hazard_through_calls(const Document& before, const Document& after) {
  const hazards::Rule* rule = checks::worsened_through_calls(before, after);
  if (rule == nullptr) return {};
  return fmt::format("the rule {} would be broken across a call or return", rule->name);
}

std::optional<std::string> prove_function(const ir::Function& before, const ir::Function& after) {
  const std::optional<prover::Mismatch> found = prover::prove_refinement(before, after);
  if (!found) return {};
  return fmt::format("the result could not be proved: {}", found->reason);
}

std::optional<std::string> prove_document(const Document& before, const Document& after) {
  const std::optional<Mismatch> found = compare_whole(before, after, pair_functions(before, after));
  if (!found) return {};
  return fmt::format("the result could not be proved: {}{}",
                     found->function.empty() ? "" : fmt::format("in {}, ", found->function),
                     found->reason);
}

}  // namespace wavehone::pipeline
