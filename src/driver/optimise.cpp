#include "driver/optimise.h"

#include <algorithm>

#include "driver/pipeline.h"
#include "formats/bundle/container.h"
#include "formats/open.h"
#include "hazards/repair.h"
#include "passes/pass.h"

namespace wavehone::driver {
namespace {

ir::Refusals frozen_functions(const ir::Module& module) {
  ir::Refusals frozen;
  for (std::size_t index = 0; index < module.functions.size(); ++index) {
    const std::string& reason = module.functions[index].frozen_because;
    if (!reason.empty()) frozen.push_back({index, reason});
  }
  return frozen;
}

void compare(const formats::Document& before, const formats::Document& after,
             std::vector<Comparison>& comparisons) {
  const std::vector<ir::Function>& results = after.module().functions;
  std::size_t next = 0;
  for (const ir::Function& function : before.module().functions) {
    const bool is_paired = next < results.size() && results[next].name == function.name;
    Comparison comparison{before.name(), analysis::measure(function),
                          analysis::measure(is_paired ? results[next++] : function)};
    if (comparison.before.instructions != 0) comparisons.push_back(std::move(comparison));
  }
}

/// MIR gets exactly the passes that are named.
void repair_edits(ir::Module& edited, const ir::Module& original, bool trims_nops) {
  for (std::size_t index = 0; index < edited.functions.size(); ++index) {
    ir::Function& function = edited.functions[index];
    if (function.is_mir || !function.frozen_because.empty() ||
        !(trims_nops || function.is_edited()))
      continue;
    hazards::repair_edits(function, original.functions[index], trims_nops);
  }
}

std::optional<std::string> audit(const ir::Function& before, const ir::Function& after) {
  if (const hazards::Rule* rule = before.is_mir ? nullptr : hazards::worsened_rule(before, after)) {
    return fmt::format("the result would break the rule {}", rule->name);
  }
  return {};
}

void append(Diagnostics& all, const Diagnostics& more) {
  all.insert(all.end(), more.begin(), more.end());
}

}  // namespace

Optimised optimise(const std::string& name, ByteView bytes, const OptimiseOptions& options) {
  const std::vector<const passes::Pass*> chosen =
      options.passes ? passes::parse(*options.passes) : passes::defaults();
  if (options.emit_assembly && formats::is_container(bytes)) {
    throw Error({name}, "--emit=asm takes one code object; unbundle this file first");
  }
  Optimised optimised;
  const auto edit = [&](const formats::Document& input) -> std::optional<Bytes> {
    const Edited edited = edit_document(
        input,
        [&](ir::Module& module) {
          for (const passes::Pass* pass : chosen) pass->run(module);
          repair_edits(module, input.module(), options.trims_nops);
        },
        audit);
    if (!chosen.empty())
      append(optimised.notes, explain_refusals(input, frozen_functions(input.module())));
    append(optimised.notes, explain_refusals(input, edited.refusals));
    append(optimised.notes, edited.notes);

    const formats::Document& result = edited.result ? *edited.result : input;
    compare(input, result, optimised.functions);
    if (options.emit_assembly) return formats::as_assembly(result);
    return edited.result ? std::optional(Bytes(result.bytes())) : std::nullopt;
  };
  formats::EditedFile file = formats::edit_documents(name, bytes, options.input, edit);
  for (Comparison& comparison : optimised.functions) {
    if (std::ranges::count(file.not_stored, comparison.document) != 0) {
      comparison.after = comparison.before;
    }
  }
  append(optimised.notes, file.notes);
  optimised.bytes = std::move(file.bytes);
  return optimised;
}

}  // namespace wavehone::driver
