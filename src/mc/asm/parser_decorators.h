// The decorators that stand between LLVM's generic parser and the target's parser.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCSymbol.h>

#include "mc/asm/source_manager.h"
#include "mc/llvm_target.h"

namespace wavehone::mc {

using TargetParser = std::unique_ptr<llvm::MCTargetAsmParser>;

/// LLVM's parser consults the target's parser before each statement, directive and term of an
/// expression. A subclass overrides the calls that it observes; all others go to `inner`.
class ForwardingParser : public llvm::MCTargetAsmParser {
 public:
  ForwardingParser(TargetParser inner, llvm::MCAsmParser& parser)
      : MCTargetAsmParser(without_warnings(inner->getTargetOptions()), inner->getSTI(),
                          *LlvmTarget::get().instructions),
        inner_(std::move(inner)) {
    inner_->Initialize(parser);
  }

  void onBeginOfFile() override { inner_->onBeginOfFile(); }
  void onEndOfFile() override { inner_->onEndOfFile(); }
  void onLabelParsed(llvm::MCSymbol* label) override { inner_->onLabelParsed(label); }
  bool tokenIsStartOfStatement(llvm::AsmToken::TokenKind kind) override {
    return inner_->tokenIsStartOfStatement(kind);
  }
  llvm::ParseStatus parseDirective(llvm::AsmToken directive) override {
    return inner_->parseDirective(directive);
  }
  bool parsePrimaryExpr(const llvm::MCExpr*& result, llvm::SMLoc& end) override {
    return inner_->parsePrimaryExpr(result, end);
  }
  bool parseRegister(llvm::MCRegister& reg, llvm::SMLoc& start, llvm::SMLoc& end) override {
    return inner_->parseRegister(reg, start, end);
  }
  llvm::ParseStatus tryParseRegister(llvm::MCRegister& reg, llvm::SMLoc& start,
                                     llvm::SMLoc& end) override {
    return inner_->tryParseRegister(reg, start, end);
  }
  using MCTargetAsmParser::parseInstruction;
  bool parseInstruction(llvm::ParseInstructionInfo& info, llvm::StringRef name, llvm::SMLoc start,
                        llvm::OperandVector& operands) override {
    return inner_->parseInstruction(info, name, start, operands);
  }
  bool matchAndEmitInstruction(llvm::SMLoc start, unsigned& opcode, llvm::OperandVector& operands,
                               llvm::MCStreamer& out, std::uint64_t& error,
                               bool is_inline) override {
    return inner_->matchAndEmitInstruction(start, opcode, operands, out, error, is_inline);
  }
  void convertToMapAndConstraints(unsigned kind, const llvm::OperandVector& operands) override {
    inner_->convertToMapAndConstraints(kind, operands);
  }

 private:
  /// Warnings are not shown, and LLVM would search all buffers to format each warning.
  static llvm::MCTargetOptions without_warnings(llvm::MCTargetOptions options) {
    options.MCNoWarn = true;
    return options;
  }

  TargetParser inner_;
};

/// Adds later LLVM versions' spelling of targets, and the function `instprefsize`.
TargetParser with_newer_syntax(TargetParser inner, llvm::MCAsmParser& parser);

/// The result throws `LimitError` before the parser starts on work that is past a limit.
TargetParser with_limits(TargetParser inner, llvm::MCAsmParser& parser, SourceManager& sources);

/// Records `trace`. Must be the outermost decorator, to see every statement that is assembled.
TargetParser with_trace(TargetParser inner, llvm::MCAsmParser& parser, SourceManager& sources,
                        Trace& trace);

/// Assignments reach the streamer and not the target's parser, so the streamer reports them.
void trace_assignment(const llvm::MCSymbol& symbol, const llvm::MCExpr& value, Trace& trace);

}  // namespace wavehone::mc
