#include "driver/optimise.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <span>
#include <tuple>

#include "analysis/unmodelled_state.h"
#include "checks/call_boundaries.h"
#include "checks/repair.h"
#include "driver/hazard_audit.h"
#include "driver/pipeline.h"
#include "driver/verify.h"
#include "formats/bundle/container.h"
#include "formats/elf/elf_file.h"
#include "formats/open.h"
#include "passes/align/align.h"
#include "passes/pass.h"
#include "support/diff.h"
#include "support/parallel.h"
#include "timing/loop_cycles.h"

namespace wavehone::driver {
namespace {

std::vector<Comparison> compare(const formats::Document& before, const formats::Document& after) {
  const std::vector<ir::Function>& originals = before.module().functions;
  const std::vector<ir::Function>& results = after.module().functions;
  std::vector<const ir::Function*> partners;
  std::size_t next = 0;
  for (const ir::Function& function : originals) {
    const bool is_paired = next < results.size() && results[next].name == function.name;
    partners.push_back(is_paired ? &results[next++] : &function);
  }
  std::vector<Comparison> comparisons = parallel_map(originals.size(), [&](std::size_t index) {
    const Statistics figures = statistics_of(originals[index]);
    const bool is_same = partners[index] == &originals[index];
    Comparison comparison{before.name(), figures,
                          is_same ? figures : statistics_of(*partners[index])};
    std::string().swap(comparison.after.name);
    return comparison;
  });
  std::erase_if(comparisons, [](const Comparison& each) { return each.before.instructions == 0; });
  return comparisons;
}

bool changes_figures(const Comparison& comparison) {
  const auto figures = [](const Statistics& each) {
    return std::tie(each.bytes, each.mix, each.wait_states, each.agpr_copies_in_loops,
                    each.split_fetches, each.estimated_cycles);
  };
  return figures(comparison.after) != figures(comparison.before);
}

/// Without the `s_nop` that an assembler aligns with, which comes and goes as code moves.
std::uint64_t code_bytes(const ir::Function& function) {
  std::uint64_t bytes = 0;
  function.for_each_position([&](ir::Position at) {
    const bool is_padding =
        function[at].is_pinned && function[at].opcode->has(isa::Trait::is_padding);
    bytes += is_padding ? 0 : function[at].size;
  });
  return bytes;
}

template <typename List>
void append(List& all, List more) {
  std::ranges::move(more, std::back_inserter(all));
}

std::string text_of(const formats::Document& document) {
  return formats::ElfFile::recognises(document.bytes()) ? formats::as_assembly(document)
                                                        : std::string(document.bytes());
}

/// Optimises one document.
class Optimiser {
 public:
  Optimiser(const formats::Document& input, const OptimiseOptions& options,
            std::span<const passes::Pass* const> chosen)
      : input_(input), options_(options), chosen_(chosen), boundaries_(input.module()) {}

  std::optional<Bytes> optimise(OptimiseResult& result) const {
    const formats::Document& input = input_;
    const ir::WriteErrors frozen = frozen_functions();
    std::optional<RemarkLog> log;
    bool has_aligned = false;
    Edited edited = edit_document(
        input,
        [&](ir::Module& module) {
          if (options_.lists_remarks) log.emplace(input);
          for (const auto& [index, reason] : frozen) module.functions[index].skip_reason = reason;
          has_aligned = run_passes(module, input.module(), log);
        },
        {.audit = std::bind_front(&Optimiser::audit, this),
         .audit_move = std::bind_front(&Optimiser::audit_move, this),
         .audit_document = options_.verifies ? audit_document_by_proof : nullptr,
         .retry = Retry::with_less,
         .reread = options_.verifies ? formats::Reread::always : formats::Reread::if_needed});
    if (!chosen_.empty()) append(result.notes, explain_refusals(input, frozen));
    append(result.notes, explain_refusals(input, edited.refusals));
    append(result.notes, explain_refusals(input, edited.only_shrunk, "only shrunk"));
    append(result.notes, explain_refusals(input, edited.not_renumbered, "not given new registers"));
    append(result.notes, edited.notes);
    if (log) append(result.remarks, log->finish());

    result.functions = compare(input, edited.result ? *edited.result : input);
    // `align` may spend in one place what `shrink` saved in another, and the next run move it back.
    if (has_aligned && std::ranges::none_of(result.functions, changes_figures))
      edited.result.reset();
    const formats::Document& output = edited.result ? *edited.result : input;
    if (options_.makes_diff && edited.result)
      result.diff += unified_diff(input.name(), text_of(input), text_of(output));
    if (options_.emit_assembly) return formats::as_assembly(output);
    return edited.result ? std::optional(std::move(*edited.result).take_bytes()) : std::nullopt;
  }

 private:
  /// The functions that no pass may touch. It is always safe to add a wait.
  [[nodiscard]] ir::WriteErrors frozen_functions() const {
    const bool only_adds_waits =
        chosen_.size() == 1 && is_chosen("hazards") && !options_.trims_nops;
    const std::vector<ir::Function>& functions = input_.module().functions;
    ir::WriteErrors frozen;
    for (std::size_t index = 0; index < functions.size(); ++index) {
      std::string reason = functions[index].skip_reason;
      if (reason.empty() && !only_adds_waits)
        reason = analysis::unmodelled_state_in(functions[index]).value_or("");
      if (!reason.empty()) frozen.push_back({index, std::move(reason)});
    }
    return frozen;
  }

  /// Returns whether `align` spent any bytes.
  bool run_passes(ir::Module& module, const ir::Module& original,
                  std::optional<RemarkLog>& log) const {
    // llc may have added its waits to allocated MIR, so only encodings change there unless asked.
    for (ir::Function& function : module.functions) {
      if (!options_.passes && function.is_mir && function.virtual_classes.empty())
        function.restraint = ir::Restraint::only_shrink;
    }
    passes::Remarks remarks(log.has_value());
    const auto logged = [&](std::string_view name, const std::function<void()>& step) {
      const std::optional<ir::Module> before = log ? std::optional(module) : std::nullopt;
      step();
      if (log) log->add_rewrites(name, *before, module);
    };
    passes::run(chosen_, module, remarks, log ? passes::Observer(logged) : nullptr);
    logged("hazards", [&] { repair_edits(module, original); });
    const passes::AlignMode aim =
        is_chosen("align") ? passes::AlignMode::improve : passes::AlignMode::keep;
    bool has_aligned = false;
    logged("align", [&] { has_aligned = passes::align(module, original, aim, remarks); });
    if (log) log->add_near_misses(remarks, module);
    return has_aligned;
  }

  /// MIR gets exactly the passes that are named.
  void repair_edits(ir::Module& edited, const ir::Module& original) const {
    parallel_for(edited.functions.size(), [&](std::size_t index) {
      ir::Function& function = edited.functions[index];
      if (!function.is_mir && function.skip_reason.empty() &&
          (options_.trims_nops || function.is_edited())) {
        checks::repair_edits(function, original.functions[index], options_.trims_nops);
        boundaries_.restore_wait_states(function, original.functions[index]);
      }
    });
  }

  [[nodiscard]] std::optional<std::string> audit(const ir::Function& before,
                                                 const ir::Function& after) const {
    if (options_.verifies) {
      if (std::optional<std::string> doubt = audit_by_proof(before, after)) return doubt;
    }
    if (before.is_mir) return {};
    if (std::optional<std::string> hazard = new_hazard(before, after, boundaries_)) return hazard;
    if (!is_chosen("hazards") && code_bytes(after) > code_bytes(before))
      return "the waits that its changes need would make it larger";
    return audit_loops(before, after);
  }

  [[nodiscard]] std::optional<std::string> audit_move(const ir::Function& before,
                                                      const ir::Function& after) const {
    if (auto hazard = new_hazard_by_padding(before, after, boundaries_)) return hazard;
    return audit_loops(before, after);
  }

  /// The waits that `hazards` adds are worth what they cost.
  [[nodiscard]] std::optional<std::string> audit_loops(const ir::Function& before,
                                                       const ir::Function& after) const {
    return is_chosen("hazards") ? std::nullopt : timing::worsened_loop(before, after);
  }

  [[nodiscard]] bool is_chosen(std::string_view pass) const {
    return std::ranges::count(chosen_, pass, &passes::Pass::name) != 0;
  }

  const formats::Document& input_;
  const OptimiseOptions& options_;
  std::span<const passes::Pass* const> chosen_;
  checks::CallBoundaries boundaries_;
};

}  // namespace

bool comes_in_pieces(ByteView bytes) { return formats::is_container(bytes); }

OptimiseResult optimise(const std::string& name, ByteView bytes, const OptimiseOptions& options,
                        const ByteSink& output) {
  if (options.emit_assembly && formats::is_container(bytes)) {
    throw Error({name}, "--emit=asm takes one code object; unbundle this file first");
  }
  // A listing gives back the same code, unless passes are named.
  const bool is_listing = options.emit_assembly && formats::ElfFile::recognises(bytes);
  const std::vector<const passes::Pass*> chosen =
      options.passes || is_listing ? passes::parse(options.passes.value_or("none"))
                                   : passes::defaults();
  InOrder<OptimiseResult> documents;
  const auto edit = [&](const formats::Document& input, std::size_t number) {
    OptimiseResult report;
    std::optional<Bytes> edited = Optimiser(input, options, chosen).optimise(report);
    documents.put(number, std::move(report));
    return edited;
  };
  OptimiseResult optimised;
  const formats::EditedFile file = formats::edit_documents(
      name, bytes, options.input, edit, output ? output : sink_into(optimised.bytes));
  for (OptimiseResult& document : std::move(documents).take()) {
    append(optimised.functions, std::move(document.functions));
    append(optimised.notes, std::move(document.notes));
    append(optimised.remarks, std::move(document.remarks));
    optimised.diff += document.diff;
  }
  for (Comparison& comparison : optimised.functions) {
    if (std::ranges::count(file.not_stored, comparison.document) != 0) {
      comparison.after = comparison.before;
    }
  }
  append(optimised.notes, file.notes);
  return optimised;
}

}  // namespace wavehone::driver
