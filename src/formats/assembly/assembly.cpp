#include "formats/assembly/assembly.h"

#include <algorithm>

#include "formats/assembly/rewriter.h"
#include "formats/assembly/source.h"
#include "formats/object/lifter.h"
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
};

}  // namespace

std::unique_ptr<Document> open_assembly(std::string name, Bytes text, const InputOptions& options) {
  auto [dialect, assembled] = assemble_in_any_dialect(name, without_byte_order_mark(text), options);
  auto source = std::make_unique<Source>(std::move(name), std::move(dialect), std::move(assembled));
  return std::make_unique<Assembly>(std::move(text), std::move(source));
}

}  // namespace wavehone::formats
