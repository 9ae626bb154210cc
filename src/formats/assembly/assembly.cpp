#include "formats/assembly/assembly.h"

#include <algorithm>
#include <functional>
#include <ranges>

#include "formats/assembly/regions.h"
#include "formats/assembly/rewriter.h"
#include "formats/assembly/source.h"
#include "formats/object/lifter.h"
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
  Assembly(Bytes text, std::unique_ptr<Source> source)
      : Document(source->name(), std::move(text)), source_(std::move(source)) {
    ir::Module module = lift(source_->object(), {source_->dialect().target, source_->statements()});
    if (!source_->dialect().names_halves) pin_high_halves(module);
    set_module(std::move(module));
  }

  [[nodiscard]] const ElfFile* object() const override { return &source_->object(); }

  [[nodiscard]] Location locate(const ir::Function& function,
                                const ir::Instruction& instruction) const override {
    const auto statement = source_->statement_at({function.section, instruction.source.offset});
    if (!statement) return {.file = name(), .place = function.name};
    return source_->locate(source_->statements()[*statement].position);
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
    RewriteResult rewritten = rewrite(*source_, edited);
    WriteResult written{.errors = std::move(rewritten.errors), .notes = std::move(rewritten.notes)};
    if (rewritten.source) {
      Bytes text(bytes().starts_with(byte_order_mark) ? byte_order_mark : "");
      text += rewritten.source->buffers().front().text;
      written.result = std::make_unique<Assembly>(std::move(text), std::move(rewritten.source));
    }
    return written;
  }

 private:
  std::unique_ptr<Source> source_;
  Lazy<Regions> regions_;
};

}  // namespace

std::unique_ptr<Document> open_assembly(std::string name, Bytes text, const InputOptions& options) {
  auto [dialect, assembled] = assemble_in_any_dialect(name, without_byte_order_mark(text), options);
  auto source = std::make_unique<Source>(std::move(name), std::move(dialect), std::move(assembled));
  return std::make_unique<Assembly>(std::move(text), std::move(source));
}

}  // namespace wavehone::formats
