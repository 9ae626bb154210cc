#include "driver/pipeline.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "support/parallel.h"
#include "support/text.h"

namespace wavehone::driver {

namespace {

/// What has to be remembered of a function's edit. The audits need the memory of the rest.
struct Tried {
  bool is_edited = false;
  bool is_frozen = false;
  bool is_renumbered = false;
  ir::Restraint restraint = ir::Restraint::none;
};

struct Attempt {
  std::vector<Tried> functions;
  formats::WriteResult written;
};

ir::Module copy_of(const ir::Module& module) {
  const auto copy = [&](std::size_t index) { return module.functions[index]; };
  return {parallel_map(module.functions.size(), copy), module.sections, module.functions_stay};
}

Attempt attempt(const formats::Document& input, const Edit& edit, formats::Reread reread,
                const Edited& so_far) {
  ir::Module module = copy_of(input.module());
  for (const ir::WriteError& each : so_far.refusals)
    module.functions[each.function].skip_reason = each.reason;
  for (const ir::WriteError& each : so_far.not_renumbered)
    module.functions[each.function].restraint = ir::Restraint::keep_registers;
  for (const ir::WriteError& each : so_far.only_shrunk)
    module.functions[each.function].restraint = ir::Restraint::only_shrink;
  edit(module);
  Attempt result;
  for (const ir::Function& each : module.functions) {
    result.functions.push_back(
        {each.is_edited(), !each.skip_reason.empty(), each.is_renumbered, each.restraint});
  }
  if (std::ranges::any_of(result.functions, &Tried::is_edited))
    result.written = input.write(std::move(module), reread);
  return result;
}

ir::WriteErrors audit_changes(const ir::Module& original, std::span<const Tried> tried,
                              const ir::Module& result, const Audit& audit) {
  const auto audit_function = [&](std::size_t index) -> std::optional<std::string> {
    if (!tried[index].is_edited) return {};
    if (result.functions.size() != tried.size())
      return "the result does not read back as the same functions";
    return audit(original.functions[index], result.functions[index]);
  };
  const auto reasons = parallel_map(tried.size(), audit_function);
  ir::WriteErrors refusals;
  for (std::size_t index = 0; index < reasons.size(); ++index) {
    if (const std::optional<std::string>& reason = reasons[index])
      refusals.push_back({index, *reason});
  }
  return refusals;
}

ir::WriteErrors audit_moves(const ir::Module& original, std::span<const Tried> tried,
                            const ir::Module& result, const Audit& audit) {
  ir::WriteErrors refusals;
  if (original.functions_stay || original.sections.empty()) return refusals;
  std::optional<std::size_t> mover;
  for (std::size_t index = 0; index < tried.size(); ++index) {
    if (tried[index].is_edited) {
      mover = index;
    } else if (mover) {
      if (auto reason = audit(original.functions[index], result.functions.at(index)))
        refusals.push_back({*mover, std::move(*reason)});
    }
  }
  return refusals;
}

ir::WriteErrors blame_all(std::span<const Tried> tried, const std::optional<std::string>& reason) {
  ir::WriteErrors refusals;
  for (std::size_t index = 0; reason && index < tried.size(); ++index) {
    if (tried[index].is_edited) refusals.push_back({index, *reason});
  }
  return refusals;
}

void turn_down(const ir::WriteErrors& refusals, std::span<const Tried> tried, Retry retry,
               Edited& edited) {
  std::set<std::size_t> seen;
  for (const ir::WriteError& refusal : refusals) {
    const Tried& function = tried[refusal.function];
    if (function.is_frozen || !seen.insert(refusal.function).second) continue;
    if (retry == Retry::never || function.restraint == ir::Restraint::only_shrink) {
      edited.refusals.push_back(refusal);
    } else {
      (function.is_renumbered ? edited.not_renumbered : edited.only_shrunk).push_back(refusal);
    }
  }
  if (seen.empty()) fail("cannot be written: {}", refusals.front().reason);
}

}  // namespace

Edited edit_document(const formats::Document& input, const Edit& edit, const Scrutiny& scrutiny) {
  const auto& [audit, audit_move, audit_document, retry, reread] = scrutiny;
  Edited edited;
  for (;;) {
    auto [tried, written] = attempt(input, edit, reread, edited);
    if (written.result && audit)
      written.refusals = audit_changes(input.module(), tried, written.result->module(), audit);
    if (written.result && audit_move && written.refusals.empty())
      written.refusals = audit_moves(input.module(), tried, written.result->module(), audit_move);
    if (written.result && audit_document && written.refusals.empty())
      written.refusals = blame_all(tried, audit_document(input, *written.result));
    if (!written.refusals.empty()) {
      turn_down(written.refusals, tried, retry, edited);
      continue;
    }
    std::erase_if(edited.not_renumbered, [&](const ir::WriteError& each) {
      return tried[each.function].restraint != ir::Restraint::keep_registers;
    });
    std::erase_if(edited.only_shrunk, [&](const ir::WriteError& each) {
      const Tried& function = tried[each.function];
      if (!function.is_edited && !function.is_frozen) edited.refusals.push_back(each);
      return !function.is_edited;
    });
    edited.result = std::move(written.result);
    edited.notes = std::move(written.notes);
    return edited;
  }
}

Diagnostics explain_refusals(const formats::Document& input, const ir::WriteErrors& refusals,
                             std::string_view fate) {
  std::vector<std::string_view> reasons;
  std::map<std::string_view, std::vector<std::size_t>> functions;
  for (const ir::WriteError& refusal : refusals) {
    if (!functions.contains(refusal.reason)) reasons.push_back(refusal.reason);
    functions[refusal.reason].push_back(refusal.function);
  }
  constexpr std::size_t max_notes = 5;
  Diagnostics notes;
  std::size_t unexplained = refusals.size();
  for (const std::string_view reason : reasons) {
    if (notes.size() == max_notes) {
      notes.push_back(
          {Severity::note,
           {input.name()},
           fmt::format("{} for other reasons: {}", fate, count_of(unexplained, "function"))});
      break;
    }
    const std::vector<std::size_t>& affected = functions[reason];
    unexplained -= affected.size();
    const std::string& first = input.module().functions[affected[0]].name;
    const std::string subject =
        affected.size() == 1
            ? fmt::format("{} is", first)
            : fmt::format("{} and {} are", first, count_of(affected.size() - 1, "other function"));
    notes.push_back(
        {Severity::note, {input.name()}, fmt::format("{} {}: {}", subject, fate, reason)});
  }
  return notes;
}

}  // namespace wavehone::driver
