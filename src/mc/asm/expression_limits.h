// Limits the size of symbol definitions, which LLVM evaluates recursively and again at each use.
#pragma once

#include <cstdint>

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/MC/MCStreamer.h>

#include "mc/asm/source_manager.h"

namespace wavehone::mc {

/// Derives from `MCStreamer` because target expressions, such as `max(a, b)`, report their symbols
/// only to a streamer.
class ExpressionLimiter : private llvm::MCStreamer {
 public:
  ExpressionLimiter(llvm::MCContext& context, const SourceManager& sources)
      : MCStreamer(context), sources_(sources) {}

  /// Throws `LimitError` at `place` if the definitions behind `value` are nested too deeply, or if
  /// the total number of terms so far is too large.
  void measure(const llvm::MCExpr& value, llvm::SMLoc place);

 private:
  void visit(const llvm::MCExpr& term);
  void visitUsedSymbol(const llvm::MCSymbol& symbol) override;
  bool emitSymbolAttribute(llvm::MCSymbol*, llvm::MCSymbolAttr) override { return false; }
  void emitCommonSymbol(llvm::MCSymbol*, std::uint64_t, llvm::Align) override {}

  const SourceManager& sources_;
  llvm::SmallPtrSet<const llvm::MCSymbol*, 8> open_;
  llvm::SMLoc place_;
  std::uint64_t depth_ = 0;
  std::uint64_t terms_ = 0;
};

}  // namespace wavehone::mc
