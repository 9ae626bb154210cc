#include "driver/optimise.h"

#include <algorithm>
#include <tuple>

#include <llvm/ADT/STLExtras.h>

#include "formats/archive.h"
#include "formats/bundle/container.h"
#include "formats/elf/elf_file.h"
#include "formats/open.h"
#include "pipeline/pass_manager.h"
#include "support/diff.h"
#include "support/parallel.h"

namespace wavehone::driver {
namespace {

std::vector<Comparison> compare(const formats::Document& before, const formats::Document& after,
                                const timing::Launch& stated) {
  const std::vector<ir::Function>& originals = before.module().functions;
  const std::vector<ir::Function>& results = after.module().functions;
  std::vector<const ir::Function*> partners;
  std::size_t next = 0;
  for (const ir::Function& function : originals) {
    const bool is_paired = next < results.size() && results[next].name == function.name;
    partners.push_back(is_paired ? &results[next++] : &function);
  }
  std::vector<Comparison> comparisons = parallel_map(originals.size(), [&](std::size_t index) {
    const timing::Launch launch = timing::at_occupancy_of(originals[index], stated);
    const Statistics stats = statistics_of(originals[index], launch);
    const bool is_same = partners[index] == &originals[index];
    return Comparison{before.name(), stats,
                      is_same ? stats : statistics_of(*partners[index], launch)};
  });
  std::erase_if(comparisons, [](const Comparison& each) { return each.before.instructions == 0; });
  return comparisons;
}

bool changes_statistics(const Comparison& comparison) {
  const auto stats = [](const Statistics& each) {
    return std::tie(each.bytes, each.mix, each.wait_states, each.agpr_copies_in_loops,
                    each.split_fetches, each.estimated_cycles);
  };
  return stats(comparison.after) != stats(comparison.before);
}

std::string text_of(const formats::Document& document) {
  return formats::ElfFile::recognises(document.bytes()) ? formats::as_assembly(document)
                                                        : std::string(document.bytes());
}

std::optional<Bytes> optimise_document(const formats::Document& input,
                                       const OptimiseOptions& options,
                                       const pipeline::PassOptions& passes,
                                       OptimiseResult& result) {
  auto [edited, notes, remarks, printed_ir, has_layout_edits] = pipeline::run_passes(input, passes);
  result = {.functions = compare(input, edited ? *edited : input, options.tuning.launch),
            .notes = std::move(notes),
            .remarks = std::move(remarks),
            .printed_ir = std::move(printed_ir)};
  // Keep `opt` idempotent: `align` may spend in one place what `shrink` saved in another, and the
  // next run would move the bytes back.
  if (has_layout_edits && std::ranges::none_of(result.functions, changes_statistics))
    edited.reset();
  if (options.makes_diff && edited)
    result.diff = unified_diff(input.name(), text_of(input), text_of(*edited));
  if (options.emit_assembly) return formats::as_assembly(edited ? *edited : input);
  return edited ? std::optional(std::move(*edited).take_bytes()) : std::nullopt;
}

formats::Expansions expansions_for(const OptimiseOptions& options,
                                   const pipeline::PassOptions& passes) {
  if (options.expands) return formats::Expansions::expand;
  // A missing wait is added wherever it belongs, as by `fix`.
  const bool only_repairs =
      !options.trims_nops && std::ranges::all_of(passes.passes, &pipeline::Pass::adds_waits);
  return only_repairs ? formats::Expansions::edit_bodies : formats::Expansions::keep;
}

}  // namespace

bool comes_in_pieces(ByteView bytes) { return formats::is_container(bytes); }

OptimiseResult optimise(const std::string& name, ByteView bytes, const OptimiseOptions& options,
                        const ByteSink& output) {
  if (options.emit_assembly && (formats::is_container(bytes) || formats::is_archive(bytes))) {
    throw Error({name}, "--emit=asm takes one code object; unbundle this file first");
  }
  // Disassembling runs no pass, unless passes are named.
  const bool is_listing = options.emit_assembly && formats::ElfFile::recognises(bytes);
  const pipeline::PassOptions passes{
      .passes = options.passes || is_listing
                    ? pipeline::parse_passes(options.passes.value_or("none"))
                    : pipeline::default_passes(),
      .are_passes_named = options.passes.has_value(),
      .trims_nops = options.trims_nops,
      .proves = options.verifies,
      .lists_remarks = options.lists_remarks,
      .validates = options.validates_ir,
      .print_after = pipeline::parse_passes(options.print_after.value_or("none"), "--print-after"),
      .tuning = options.tuning};
  InOrder<OptimiseResult> documents;
  const auto edit = [&](const formats::Document& input, std::size_t number) {
    OptimiseResult document_result;
    std::optional<Bytes> edited = optimise_document(input, options, passes, document_result);
    documents.put(number, std::move(document_result));
    return edited;
  };
  formats::InputOptions input = options.input;
  input.expansions = expansions_for(options, passes);
  OptimiseResult result;
  const formats::EditedFile file =
      formats::edit_documents(name, bytes, input, edit, output ? output : sink_into(result.bytes));
  for (const OptimiseResult& document : std::move(documents).take()) {
    llvm::append_range(result.functions, document.functions);
    llvm::append_range(result.notes, document.notes);
    llvm::append_range(result.remarks, document.remarks);
    result.diff += document.diff;
    result.printed_ir += document.printed_ir;
  }
  for (Comparison& comparison : result.functions) {
    if (std::ranges::count(file.not_stored, comparison.document) != 0) {
      comparison.after = comparison.before;
    }
  }
  llvm::append_range(result.notes, file.notes);
  return result;
}

}  // namespace wavehone::driver
