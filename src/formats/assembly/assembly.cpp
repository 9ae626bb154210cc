#include "formats/assembly/assembly.h"

#include <algorithm>
#include <functional>
#include <ranges>

#include "formats/assembly/c_preprocessor.h"
#include "formats/assembly/expansion_map.h"
#include "formats/assembly/regions.h"
#include "formats/assembly/rewriter.h"
#include "formats/assembly/source.h"
#include "formats/dwarf/source_lines.h"
#include "formats/object/lifter.h"
#include "formats/object/vgpr_msbs.h"
#include "mc/asm/lexical.h"
#include "support/lazy.h"
#include "support/text.h"

namespace wavehone::formats {
namespace {

/// A source that does not name register halves can reach a high one only through VOP3's op_sel.
void pin_high_halves(ir::Module& module) {
  const auto is_high_half = [](const ir::Operand& each) {
    return each.is_register() && each.reg().first_half % 2 != 0;
  };
  for (ir::Function& function : module.functions) {
    for (ir::Block& block : function.blocks) {
      for (ir::Instruction& each : block.instructions)
        each.is_pinned = each.is_pinned || std::ranges::any_of(each.operands, is_high_half);
    }
  }
}

/// The offset of a byte of the input's instruction that `function` runs before `instruction`. For a
/// block's first instruction, and for a copy, that is the byte before it.
std::uint32_t previous_offset(const ir::Function& function, const ir::Instruction& instruction) {
  const std::uint32_t offset = instruction.source.offset;
  const auto block = std::ranges::partition_point(
      function.blocks, [&](const ir::Block& each) { return each.source.end() <= offset; });
  if (block == function.blocks.end()) return offset - 1;
  const ir::Instruction* first = block->instructions.data();
  if (std::less()(&instruction, first) ||
      !std::less()(&instruction, first + block->instructions.size()))
    return offset - 1;
  for (const ir::Instruction& each : std::span(first, &instruction) | std::views::reverse) {
    if (!each.is_synthetic()) return each.source.offset;
  }
  return block->source.offset - 1;
}

class Assembly final : public Document {
 public:
  Assembly(Bytes text, std::unique_ptr<Source> source, Expansions expansions,
           LineMarkers markers = {})
      : Document(source->name(), std::move(text)),
        source_(std::move(source)),
        expansions_(expansions),
        markers_(std::move(markers)) {
    ir::Module module = lift(source_->object(), {source_->dialect().target, source_->statements()});
    if (!source_->dialect().names_halves) pin_high_halves(module);
    set_module(std::move(module));
  }

  [[nodiscard]] const ElfFile* object() const override { return &source_->object(); }

  [[nodiscard]] Location locate(const ir::Function& function,
                                const ir::Instruction& instruction) const override {
    const auto statement = source_->statement_at({function.section, instruction.source.offset});
    if (!statement) return {.file = name(), .place = function.name};
    return markers_.original(source_->locate(source_->statements()[*statement].position));
  }

  [[nodiscard]] Provenance provenance_of(const ir::Function& function,
                                         const ir::Instruction& instruction) const override {
    const ElfPlace place{function.section, instruction.source.offset};
    const auto statement = source_->statement_at(place);
    if (!statement) return {locate(function, instruction)};
    const mc::SourcePosition position = source_->statements()[*statement].position;
    Provenance provenance{locate_as_written(position)};
    const mc::SourcePosition written = expansion_map().as_written(position);
    if (markers_.empty() && !is_expansion(written.buffer))
      provenance.lead = source_->lead_of(written);
    for (std::uint32_t buffer = position.buffer; is_expansion(buffer);) {
      const mc::SourcePosition call = source_->buffers()[buffer].parent;
      provenance.expansions.push_back(
          {std::string(mc::first_name(source_->text_from(call))), locate_as_written(call)});
      buffer = call.buffer;
    }
    const auto line = lines_.get([&] { return SourceLines(source_->object()); }).at(place);
    if (line && line->line != 0) provenance.compiled_from = line;
    return provenance;
  }

  [[nodiscard]] Editable editable(const ir::Function& function,
                                  const ir::Instruction& instruction) const override {
    if (expansions_ != Expansions::keep || source_->buffers().size() == 1 ||
        instruction.is_synthetic()) {
      return Editable::freely;
    }
    const auto index = source_->statement_at({function.section, instruction.source.offset});
    if (!index) return Editable::freely;
    const mc::Statement& statement = source_->statements()[*index];
    if (statement.position.buffer == 0) return Editable::freely;
    const bool is_first = statement.offset == instruction.source.offset &&
                          expansion_map().outermost_start(statement.position).buffer == 0;
    return is_first ? Editable::insert_before : Editable::no;
  }

  [[nodiscard]] bool is_movable(const ir::Function& function,
                                const ir::Instruction& instruction) const override {
    if (instruction.is_synthetic()) return true;
    const auto index = source_->statement_at({function.section, instruction.source.offset});
    if (!index) return false;
    const mc::Statement& statement = source_->statements()[*index];
    return statement.kind == mc::Statement::Kind::instruction && statement.position.buffer == 0 &&
           statement.offset == instruction.source.offset &&
           statement.size == instruction.source.size;
  }

  [[nodiscard]] bool follows_directive(const ir::Function& function,
                                       const ir::Instruction& instruction) const override {
    if (instruction.is_synthetic()) return false;
    const auto own = source_->statement_at({function.section, instruction.source.offset});
    const auto previous =
        source_->statement_at({function.section, previous_offset(function, instruction)});
    const Regions& regions = regions_.get([&] { return Regions(*source_); });
    return !own || !previous || regions.region_of(*own) != regions.region_of(*previous);
  }

  [[nodiscard]] WriteResult write(ir::Module edited, Reread /*reread*/) const override {
    emit_vgpr_msbs(edited);
    RewriteResult rewritten = rewrite(*source_, edited, expansions_);
    WriteResult written{.errors = std::move(rewritten.errors), .notes = std::move(rewritten.notes)};
    if (rewritten.source) {
      Bytes text(bytes().starts_with(byte_order_mark) ? byte_order_mark : "");
      text += rewritten.source->buffers().front().text;
      written.result =
          std::make_unique<Assembly>(std::move(text), std::move(rewritten.source), expansions_);
    }
    return written;
  }

 private:
  [[nodiscard]] const ExpansionMap& expansion_map() const {
    return expansion_map_.get([&] { return ExpansionMap(*source_); });
  }

  [[nodiscard]] bool is_expansion(std::uint32_t buffer) const {
    return source_->buffers()[buffer].kind == mc::SourceBuffer::Kind::expansion;
  }

  [[nodiscard]] Location locate_as_written(mc::SourcePosition position) const {
    Location location = source_->locate(expansion_map().as_written(position));
    if (is_expansion(position.buffer)) location.excerpt = source_->locate(position).excerpt;
    return markers_.original(std::move(location));
  }

  std::unique_ptr<Source> source_;
  Expansions expansions_;
  LineMarkers markers_;
  Lazy<Regions> regions_;
  Lazy<ExpansionMap> expansion_map_;
  Lazy<SourceLines> lines_;
};

}  // namespace

std::unique_ptr<Document> open_assembly(std::string name, Bytes text, const InputOptions& options) {
  LineMarkers markers;
  if (needs_preprocessor(name, text, options)) {
    text = preprocess(name, options);
    markers = LineMarkers(name, text);
  }
  std::unique_ptr<Source> source;
  try {
    auto [dialect, assembled] =
        assemble_in_any_dialect(name, without_byte_order_mark(text), options);
    source = std::make_unique<Source>(std::move(name), std::move(dialect), std::move(assembled));
  } catch (const Error& error) {
    if (markers.empty()) throw;
    Diagnostics messages = error.diagnostics();
    for (Diagnostic& each : messages) each.location = markers.original(each.location);
    throw Error(std::move(messages));
  }
  return std::make_unique<Assembly>(std::move(text), std::move(source), options.expansions,
                                    std::move(markers));
}

}  // namespace wavehone::formats
