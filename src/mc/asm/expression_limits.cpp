#include "mc/asm/expression_limits.h"

#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCSymbol.h>

namespace wavehone::mc {

void ExpressionLimiter::measure(const llvm::MCExpr& value, llvm::SMLoc place) {
  place_ = place;
  visit(value);
}

void ExpressionLimiter::visit(const llvm::MCExpr& term) {
  sources_.require(limits::symbol_depth, ++depth_, place_);
  if (!open_.empty()) sources_.require(limits::symbol_terms, ++terms_, place_);
  if (const auto* binary = llvm::dyn_cast<llvm::MCBinaryExpr>(&term)) {
    visit(*binary->getLHS());
    visit(*binary->getRHS());
  } else if (const auto* unary = llvm::dyn_cast<llvm::MCUnaryExpr>(&term)) {
    visit(*unary->getSubExpr());
  } else {
    visitUsedExpr(term);
  }
  --depth_;
}

void ExpressionLimiter::visitUsedSymbol(const llvm::MCSymbol& symbol) {
  if (!symbol.isVariable() || llvm::isa<llvm::MCConstantExpr>(symbol.getVariableValue())) return;
  if (!open_.insert(&symbol).second) return;  // LLVM reports a cycle itself
  visit(*symbol.getVariableValue());
  open_.erase(&symbol);
}

}  // namespace wavehone::mc
