#include "driver/pipeline.h"

#include <algorithm>
#include <map>

#include "support/text.h"

namespace wavehone::driver {

namespace {

ir::Refusals audit_changes(const ir::Module& original, const ir::Module& edited,
                           const ir::Module& result, const Audit& audit) {
  ir::Refusals refusals;
  for (std::size_t index = 0; index < edited.functions.size(); ++index) {
    if (!edited.functions[index].is_edited()) continue;
    if (result.functions.size() != edited.functions.size()) {
      refusals.push_back({index, "the result does not read back as the same functions"});
    } else if (auto reason = audit(original.functions[index], result.functions[index])) {
      refusals.push_back({index, std::move(*reason)});
    }
  }
  return refusals;
}

}  // namespace

Edited edit_document(const formats::Document& input, const Edit& edit, const Audit& audit) {
  Edited edited;
  for (;;) {
    ir::Module module = input.module();
    for (const ir::Refusal& refusal : edited.refusals) {
      module.functions[refusal.function].frozen_because = refusal.reason;
    }
    edit(module);
    if (std::ranges::none_of(module.functions, &ir::Function::is_edited)) return edited;

    formats::Written written = input.write(module);
    if (written.result && audit)
      written.refusals = audit_changes(input.module(), module, written.result->module(), audit);
    if (written.refusals.empty()) {
      edited.result = std::move(written.result);
      edited.notes = std::move(written.notes);
      return edited;
    }
    const std::size_t before = edited.refusals.size();
    for (ir::Refusal& refusal : written.refusals) {
      std::string& frozen_because = module.functions[refusal.function].frozen_because;
      if (!frozen_because.empty()) continue;
      frozen_because = refusal.reason;
      edited.refusals.push_back(std::move(refusal));
    }
    if (edited.refusals.size() == before) fail("cannot be written: {}", written.refusals[0].reason);
  }
}

Diagnostics explain_refusals(const formats::Document& input, const ir::Refusals& refusals) {
  std::vector<std::string_view> reasons;
  std::map<std::string_view, std::vector<std::size_t>> functions;
  for (const ir::Refusal& refusal : refusals) {
    if (!functions.contains(refusal.reason)) reasons.push_back(refusal.reason);
    functions[refusal.reason].push_back(refusal.function);
  }
  constexpr std::size_t most_notes = 5;
  Diagnostics notes;
  std::size_t unexplained = refusals.size();
  for (const std::string_view reason : reasons) {
    if (notes.size() == most_notes) {
      notes.push_back(
          {Severity::note,
           {input.name()},
           fmt::format("left alone for other reasons: {}", count_of(unexplained, "function"))});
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
        {Severity::note, {input.name()}, fmt::format("{} left alone: {}", subject, reason)});
  }
  return notes;
}

}  // namespace wavehone::driver
