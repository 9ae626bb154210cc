// Lets LLVM 22's assembler read what later versions of LLVM write, and retired processors' names.
#include <optional>
#include <string>

#include <llvm/MC/MCExpr.h>

#include "mc/asm/parser_decorators.h"
#include "mc/target_name.h"

namespace wavehone::mc {
namespace {

using llvm::AsmToken;
using llvm::MCBinaryExpr;
using llvm::MCExpr;

class NewerSyntax final : public ForwardingParser {
 public:
  using ForwardingParser::ForwardingParser;

  llvm::ParseStatus parseDirective(AsmToken directive) override {
    const llvm::StringRef name = directive.getString();
    if ((name == ".amdgcn_target" || name == ".amd_amdgpu_isa") && getTok().is(AsmToken::String)) {
      std::optional<TargetName> target = TargetName::parse(getTok().getStringContents());
      if (target) {
        const std::string cpu = target->id.substr(0, target->id.find(':'));
        target->id.replace(0, cpu.size(), llvm_processor_for(cpu));
      }
      if (target && getTok().getStringContents() != target->to_string())
        return parse_with_old_name(directive, *target);
    }
    return ForwardingParser::parseDirective(directive);
  }

  bool parsePrimaryExpr(const MCExpr*& result, llvm::SMLoc& end) override {
    if (getTok().getString() != "instprefsize" || getLexer().peekTok().isNot(AsmToken::LParen))
      return ForwardingParser::parsePrimaryExpr(result, end);
    Lex();
    Lex();
    if (getParser().parseExpression(result, end) || getParser().parseRParen()) return true;
    result = prefetch_size(result);
    return false;
  }

 private:
  /// Passes the directive to the target's parser with LLVM 22's spelling of the target.
  llvm::ParseStatus parse_with_old_name(const AsmToken& directive, const TargetName& target) {
    const AsmToken written = getTok();
    old_name_ = '"' + target.to_string() + '"';
    getLexer().Lex();
    getLexer().UnLex(AsmToken(AsmToken::String, old_name_));
    const llvm::ParseStatus status = ForwardingParser::parseDirective(directive);
    if (!getParser().hasPendingError()) return status;
    getParser().clearPendingErrors();  // they point into `old_name_`, which is in no file
    return Error(written.getLoc(), "the target " + written.getStringContents() +
                                       " does not match the one that is assembled for, " +
                                       getSTI().getCPU() + " with its settings");
  }

  /// The number of instruction cache lines that `bytes` of code fill, up to the most that the
  /// descriptor's field holds.
  const MCExpr* prefetch_size(const MCExpr* bytes) {
    constexpr std::int64_t line_size = 128;
    llvm::MCContext& context = getContext();
    const auto number = [&](std::int64_t value) {
      return llvm::MCConstantExpr::create(value, context);
    };
    const MCExpr* max_lines = number(getSTI().checkFeatures("+gfx12-insts") ? 255 : 63);
    const MCExpr* lines = MCBinaryExpr::createDiv(
        MCBinaryExpr::createAdd(bytes, number(line_size - 1), context), number(line_size), context);
    // A true comparison is -1, and `max_lines` is all ones, so this saturates.
    const MCExpr* overflows = MCBinaryExpr::createGT(lines, max_lines, context);
    return MCBinaryExpr::createAnd(MCBinaryExpr::createOr(lines, overflows, context), max_lines,
                                   context);
  }

  std::string old_name_;
};

}  // namespace

TargetParser with_newer_syntax(TargetParser inner, llvm::MCAsmParser& parser) {
  return std::make_unique<NewerSyntax>(std::move(inner), parser);
}

}  // namespace wavehone::mc
