#include "driver/fix.h"

#include <algorithm>

#include "checks/diagnose.h"
#include "checks/repair.h"
#include "driver/check/suppressions.h"
#include "driver/place_repairs.h"
#include "explain/rules.h"
#include "formats/archive.h"
#include "formats/bundle/container.h"
#include "formats/open.h"
#include "pipeline/fallback.h"
#include "support/parallel.h"

namespace wavehone::driver {
namespace {

using pipeline::Level;

bool needs_repair(const ir::Function& function, const hazards::Findings& findings,
                  const checks::Suppression& is_allowed) {
  return std::ranges::any_of(findings, [&](const hazards::Finding& finding) {
    return is_fixable(finding) && !is_allowed(*finding.rule, function[finding.consumer]);
  });
}

Repairs repairs_in(const ir::Function& function, const std::string& document) {
  Repairs repairs{document, function.name};
  function.for_each_position([&](ir::Position at) {
    const ir::Instruction& instruction = function[at];
    const bool is_new = instruction.is_synthetic();
    if (!is_new && !instruction.is_edited) return;
    ++(is_new ? repairs.inserted : repairs.changed)[mnemonic_of(instruction, function)];
  });
  return repairs;
}

[[noreturn]] void refuse(const formats::Document& input, const ir::WriteErrors& refusals,
                         bool is_member) {
  Diagnostics messages;
  bool lacks_room = false;
  for (const auto& [function, reason, has_outgrown] : refusals) {
    lacks_room |= has_outgrown;
    messages.push_back({Severity::error,
                        {input.name()},
                        fmt::format("{} cannot be repaired: {}",
                                    input.module().functions[function].name, reason)});
  }
  std::string advice = "nothing was written";
  if (lacks_room) {
    advice += is_member ? "; unbundle this file, and run fix with" : "; run fix with";
    advice += " --emit=asm, which writes assembly that has room to grow";
  }
  messages.push_back({Severity::note, {}, std::move(advice)});
  throw Error(std::move(messages));
}

class Fixer {
 public:
  Fixer(const std::string& name, const FixOptions& options) : name_(name), options_(options) {}

  FixResult run(ByteView bytes) && {
    FixResult result;
    formats::InputOptions input = options_.input;
    input.expansions = formats::Expansions::edit_bodies;
    formats::EditedFile file = formats::edit_documents(
        name_, bytes, input, std::bind_front(&Fixer::repair, this), sink_into(result.bytes));
    if (!file.not_stored.empty()) {
      file.notes.insert(
          file.notes.begin(),
          {Severity::error,
           {file.not_stored.front()},
           "its repaired code does not fit the file, so nothing was written; "
           "unbundle it, and run fix on the code object, with --emit=asm if need be"});
      throw Error(std::move(file.notes));
    }
    for (FixResult& document : std::move(documents_).take()) {
      std::ranges::move(document.repairs, std::back_inserter(result.repairs));
      result.remaining.add(std::move(document.remaining));
    }
    result.remaining.add({.unread = std::move(file.unread), .files = 1});
    return result;
  }

 private:
  std::optional<Bytes> repair(const formats::Document& input, std::size_t number) {
    const std::vector<ir::Function>& functions = input.module().functions;
    const auto suppression_in = [&](std::size_t index) {
      return suppression_for(input, functions[index], options_.allowed_rules);
    };
    const std::vector<hazards::Findings> found = checks::diagnose(input, options_.selection);
    std::vector<Repairs> repairs;
    bool is_first_attempt = true;
    const auto edit = [&](ir::Module& module, std::span<const Level> levels) {
      repairs.clear();
      for (std::size_t index = 0; index < functions.size(); ++index) {
        ir::Function& function = module.functions[index];
        if (levels[index] != Level::none)
          checks::repair(function, found[index], options_.selection, suppression_in(index));
      }
      // After a refusal, only the necessary repairs are tried.
      if (std::exchange(is_first_attempt, false)) place_repairs(module, input, options_.selection);
      for (const ir::Function& function : module.functions) {
        if (function.is_edited()) repairs.push_back(repairs_in(function, input.name()));
      }
    };
    // A repair has no cheaper fallback, so each function starts at the lowest level.
    std::vector<pipeline::Restriction> start;
    start.reserve(functions.size());
    for (const ir::Function& each : functions) {
      start.push_back({each.skip_reason.empty() ? Level::only_shrink : Level::none,
                       {start.size(), each.skip_reason}});
    }
    const checks::CallBoundaries boundaries(input.module());
    pipeline::EditResult edited =
        pipeline::edit_document(input, edit, std::move(start), pipeline::repair_policy(boundaries));

    ir::WriteErrors unrepaired;
    for (const auto& [level, cause] : edited.restrictions) {
      const ir::Function& function = functions[cause.function];
      if (!cause.reason.empty() && !function.is_unread &&
          needs_repair(function, found[cause.function], suppression_in(cause.function)))
        unrepaired.push_back(cause);
    }
    if (!unrepaired.empty()) refuse(input, unrepaired, input.name() != name_);

    FixResult result{.repairs = std::move(repairs),
                     .remaining = {.messages = std::move(edited.notes)}};
    result.remaining.add(remaining_findings(edited.document ? *edited.document : input));
    documents_.put(number, std::move(result));
    return edited.document ? std::optional(Bytes(edited.document->bytes())) : std::nullopt;
  }

  /// Checks the repaired document. That document still has the input's name, but its lines and
  /// offsets belong to the output, so the locations are renamed.
  [[nodiscard]] CheckResult remaining_findings(const formats::Document& result) const {
    CheckResult remaining = check_document(result, options_.output_name, options_.allowed_rules,
                                           options_.selection.is_pedantic);
    const auto rename = [&](Location& location) {
      if (location.file == result.name()) {
        location.file.replace(0, name_.size(), options_.output_name);
      }
    };
    for (Finding& finding : remaining.findings) {
      finding.is_fixable = false;
      rename(finding.consumer.location);
      if (finding.producer) rename(finding.producer->location);
    }
    return remaining;
  }

  const std::string& name_;
  const FixOptions& options_;
  InOrder<FixResult> documents_;  ///< without their bytes
};

}  // namespace

FixResult fix(const std::string& name, ByteView bytes, const FixOptions& options) {
  explain::require_rules(options.allowed_rules);
  if (!options.emit_assembly) return Fixer(name, options).run(bytes);
  if (formats::is_container(bytes) || formats::is_archive(bytes)) {
    throw Error({name}, "--emit=asm takes one code object; unbundle this file first");
  }
  // Convert to assembly first: assembly has room for any repair.
  Bytes text;
  formats::visit_documents(name, bytes, options.input,
                           [&](const formats::Document& input, std::size_t /*number*/) {
                             text = formats::as_assembly(input);
                           });
  return Fixer(name, options).run(text);
}

}  // namespace wavehone::driver
