#include "pipeline/fallback.h"

#include <algorithm>
#include <array>
#include <set>

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringRef.h>

#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::pipeline {
namespace {

/// What is kept of an edited function once its IR is freed.
struct EditSummary {
  bool is_edited = false;
  bool is_renumbered = false;
  Level level = Level::none;  ///< that the edit made use of
};

struct Attempt {
  std::vector<EditSummary> functions;
  formats::WriteResult written;
};

Attempt attempt(const formats::Document& input, const Edit& edit,
                std::span<const Restriction> restrictions, formats::Reread reread) {
  const ir::Module& original = input.module();
  const auto copy = [&](std::size_t index) { return original.functions[index]; };
  ir::Module module{parallel_map(original.functions.size(), copy), original.sections,
                    original.functions_stay};
  std::vector<Level> levels(restrictions.size());
  std::ranges::transform(restrictions, levels.begin(), &Restriction::level);
  edit(module, levels);
  Attempt result;
  for (const ir::Function& each : module.functions)
    result.functions.push_back(
        {each.is_edited(), each.is_renumbered, levels[result.functions.size()]});
  if (std::ranges::any_of(result.functions, &EditSummary::is_edited))
    result.written = input.write(std::move(module), reread);
  return result;
}

/// The functions to blame for the first stage of `policy` that rejects the result.
ir::WriteErrors rejections(const formats::Document& input, std::span<const EditSummary> edits,
                           const formats::Document& output, const AcceptancePolicy& policy) {
  const std::vector<ir::Function>& before = input.module().functions;
  const std::vector<ir::Function>& after = output.module().functions;
  ir::WriteErrors errors;
  const auto blame_all = [&](const std::optional<std::string>& reason) {
    for (std::size_t index = 0; reason && index < edits.size(); ++index) {
      if (edits[index].is_edited) errors.push_back({index, *reason});
    }
    return errors;
  };
  if (after.size() != before.size())
    return blame_all("the result does not read back as the same functions");

  auto reasons = parallel_map(edits.size(), [&](std::size_t index) {
    const Validator<ir::Function>& validator =
        edits[index].level == Level::full ? policy.reordered_function : policy.changed_function;
    const bool is_due = validator && edits[index].is_edited;
    return is_due ? validator(before[index], after[index]) : std::nullopt;
  });
  for (std::size_t index = 0; index < reasons.size(); ++index) {
    if (reasons[index]) errors.push_back({index, std::move(*reasons[index])});
  }
  if (!errors.empty()) return errors;

  const bool may_shift = !input.module().functions_stay && !input.module().sections.empty();
  std::optional<std::size_t> last_changed;
  for (std::size_t index = 0; policy.shifted_function && may_shift && index < edits.size();
       ++index) {
    if (edits[index].is_edited) {
      last_changed = index;
    } else if (last_changed) {
      if (auto reason = policy.shifted_function(before[index], after[index]))
        errors.push_back({*last_changed, std::move(*reason)});
    }
  }
  return errors.empty() && policy.document ? blame_all(policy.document(input, output)) : errors;
}

Level next_lower(EditSummary edit) {
  if (edit.level == Level::full) return Level::keep_order;
  if (edit.level >= Level::only_shrink) return Level::none;
  if (edit.level == Level::keep_arithmetic) return Level::only_shrink;
  return edit.is_renumbered ? Level::keep_registers : Level::keep_arithmetic;
}

}  // namespace

EditResult edit_document(const formats::Document& input, const Edit& edit,
                         std::vector<Restriction> start, const AcceptancePolicy& policy) {
  for (std::vector<Restriction> restrictions = std::move(start);;) {
    auto [edits, written] = attempt(input, edit, restrictions, policy.reread);
    const ir::WriteErrors errors =
        written.result ? rejections(input, edits, *written.result, policy) : written.errors;
    if (errors.empty()) {
      for (std::size_t index = 0; index < edits.size(); ++index) {
        Level& level = restrictions[index].level;
        if (level == Level::only_shrink && !edits[index].is_edited) level = Level::none;
      }
      return {std::move(written.result), std::move(written.notes), std::move(restrictions)};
    }
    std::set<std::size_t> lowered;
    for (const ir::WriteError& error : errors) {
      Restriction& restriction = restrictions[error.function];
      if (restriction.level != Level::none && lowered.insert(error.function).second)
        restriction = {next_lower(edits[error.function]), error};
    }
    if (lowered.empty()) fail("cannot be written: {}", errors.front().reason);
  }
}

Diagnostics explain_restrictions(const formats::Document& input,
                                 std::span<const Restriction> restrictions) {
  constexpr std::size_t max_notes = 5;  // of each level
  constexpr std::array fates{std::pair(Level::none, "left alone"),
                             std::pair(Level::only_shrink, "only shrunk"),
                             std::pair(Level::keep_arithmetic, "not simplified"),
                             std::pair(Level::keep_registers, "not given new registers"),
                             std::pair(Level::keep_order, "not scheduled")};
  Diagnostics notes;
  const auto add = [&](std::string text) {
    notes.push_back({Severity::note, {input.name()}, std::move(text)});
  };
  for (const auto& [level, fate] : fates) {
    llvm::MapVector<llvm::StringRef, std::vector<std::size_t>> by_reason;
    for (std::size_t index = 0; index < restrictions.size(); ++index) {
      const std::string& reason = restrictions[index].cause.reason;
      if (restrictions[index].level == level && !reason.empty()) by_reason[reason].push_back(index);
    }
    std::size_t count = 0;
    std::size_t unexplained = 0;
    for (const auto& [reason, functions] : by_reason) {
      if (++count > max_notes) {
        unexplained += functions.size();
        continue;
      }
      const std::string& first = input.module().functions[functions[0]].name;
      const std::string others = count_of(functions.size() - 1, "other function");
      add(fmt::format("{} {} {}: {}", first,
                      functions.size() == 1 ? "is" : fmt::format("and {} are", others), fate,
                      reason.str()));
    }
    if (unexplained != 0)
      add(fmt::format("{} for other reasons: {}", fate, count_of(unexplained, "function")));
  }
  return notes;
}

}  // namespace wavehone::pipeline
