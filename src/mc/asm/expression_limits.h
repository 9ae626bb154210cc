// Measures what symbols stand for. LLVM evaluates a definition by recursion, and anew at each use.
#pragma once

#include <cstdint>

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/MC/MCStreamer.h>

#include "mc/asm/source_manager.h"

namespace wavehone::mc {

/// It is a streamer because the target's own expressions, such as `max(a, b)`, show their symbols
/// to nothing else.
class SymbolMeter : private llvm::MCStreamer {
 public:
  SymbolMeter(llvm::MCContext& context, const Sources& sources)
      : MCStreamer(context), sources_(sources) {}

  /// Throws `LimitError` at `place` if the definitions behind `value` are too deep, or if all that
  /// were measured so far have too many terms.
  void measure(const llvm::MCExpr& value, llvm::SMLoc place);

 private:
  void visit(const llvm::MCExpr& term);
  void visitUsedSymbol(const llvm::MCSymbol& symbol) override;
  bool emitSymbolAttribute(llvm::MCSymbol*, llvm::MCSymbolAttr) override { return false; }
  void emitCommonSymbol(llvm::MCSymbol*, std::uint64_t, llvm::Align) override {}

  const Sources& sources_;
  llvm::SmallPtrSet<const llvm::MCSymbol*, 8> open_;
  llvm::SMLoc place_;
  std::uint64_t depth_ = 0;
  std::uint64_t terms_ = 0;
};

}  // namespace wavehone::mc
