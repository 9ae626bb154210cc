// Enforces the limits on a source while LLVM parses it.
#include <functional>
#include <limits>

#include <llvm/MC/MCAsmMacro.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCSymbol.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/MathExtras.h>

#include "mc/asm/expression_limits.h"
#include "mc/asm/lexical.h"
#include "mc/asm/parser_decorators.h"
#include "mc/yaml_limits.h"
#include "support/text.h"

namespace wavehone::mc {
namespace {

using llvm::AsmToken;
using llvm::SMLoc;
using llvm::StringRef;

constexpr std::string_view repetitions = ".rep .rept .irp .irpc";

/// Reads ahead of the parser, without moving it.
class LookaheadLexer {
 public:
  LookaheadLexer(StringRef text, const llvm::MCAsmInfo& syntax) : lexer_(syntax), end_(text.end()) {
    lexer_.setBuffer(text);
    lexer_.Lex();
  }

  [[nodiscard]] const AsmToken& token() const { return lexer_.getTok(); }
  [[nodiscard]] const char* place() const {
    return at_end() ? end_ : token().getLoc().getPointer();
  }
  [[nodiscard]] bool at_end() const { return token().is(AsmToken::Eof); }

  /// Returns the number of tokens.
  std::uint64_t read_statement(llvm::function_ref<void(const AsmToken&)> visit = {}) {
    std::uint64_t count = 0;
    for (; !at_end() && token().isNot(AsmToken::EndOfStatement); lexer_.Lex(), ++count) {
      if (visit) visit(token());
    }
    if (!at_end()) lexer_.Lex();
    return count;
  }

  /// Up to the `.endr` that closes the repetition.
  StringRef read_body() {
    const char* start = place();
    for (std::uint64_t depth = 1; !at_end(); read_statement()) {
      if (token().isNot(AsmToken::Identifier)) continue;
      if (has_word(repetitions, token().getString())) ++depth;
      if (token().getString() == ".endr" && --depth == 0) break;
    }
    return {start, static_cast<std::size_t>(place() - start)};
  }

 private:
  llvm::AsmLexer lexer_;
  const char* end_;
};

/// Counts operators and opening brackets, which bounds the depth of an expression's tree.
class OperatorCounter {
 public:
  /// Returns the count so far, in the expression that `token` belongs to.
  std::uint64_t add(const AsmToken& token) {
    switch (token.getKind()) {
      case AsmToken::Identifier:
      case AsmToken::Integer:
      case AsmToken::BigNum:
      case AsmToken::Real:
      case AsmToken::String:
      case AsmToken::Comment: return count_;
      case AsmToken::Comma: return count_ = open_ > 0 ? count_ : 0;
      case AsmToken::RParen:
      case AsmToken::RBrac: --open_; return count_;
      case AsmToken::LParen:
      case AsmToken::LBrac: ++open_; return ++count_;
      default: return ++count_;
    }
  }

 private:
  std::uint64_t count_ = 0;
  std::int64_t open_ = 0;
};

/// LLVM's own limit counts repetitions without stopping them, and its message names an llvm-mc
/// flag.
bool disable_macro_depth_limit() {
  llvm::cl::Option* option = llvm::cl::getRegisteredOptions().lookup("asm-macro-max-nesting-depth");
  return option != nullptr &&
         !option->addOccurrence(0, "", std::to_string(std::numeric_limits<unsigned>::max()));
}

class ParserLimiter final : public ForwardingParser {
 public:
  ParserLimiter(TargetParser inner, llvm::MCAsmParser& parser, SourceManager& sources)
      : ForwardingParser(std::move(inner), parser),
        sources_(sources),
        symbols_(parser.getContext(), sources) {}

  bool tokenIsStartOfStatement(AsmToken::TokenKind kind) override {
    const AsmToken& first = getTok();
    sources_.start_statement(first.getLoc());
    measure_statement(first.getLoc());
    const StringRef word = first_name(first);
    if (word.starts_with_insensitive(".if") && opens_conditional(word.lower())) {
      sources_.enter_conditional();
    } else if (word.equals_insensitive(".endif")) {
      sources_.leave_conditional();
    } else if (const llvm::MCAsmMacro* macro = getContext().lookupMacro(word)) {
      measure_call(*macro);
    }
    return ForwardingParser::tokenIsStartOfStatement(kind);
  }

  llvm::ParseStatus parseDirective(AsmToken directive) override {
    const std::string name = directive.getString().lower();
    if (name == ".print") {  // it would write into the program or report on the standard output
      getParser().parseStringToEndOfStatement();
      return llvm::ParseStatus::Success;
    }
    if (name == ".altmacro" || name == ".noaltmacro") has_bare_parameters_ = name == ".altmacro";
    if (name == ".amdgpu_metadata" || name == ".amdgpu_pal_metadata") measure_metadata(name);
    if (name == ".irp" || name == ".irpc") measure_iteration(name == ".irpc");

    const StringRef stem = StringRef(name).substr(0, name.find('.', 1));
    const bool repeats_text = name == ".rept" || name == ".rep";
    if (repeats_text || stem == ".dcb" || stem == ".ds") {
      const std::optional<std::uint64_t> count = peek_count();
      if (!count) return llvm::ParseStatus::Failure;
      repeats_text ? measure_repetition(*count, 0) : sources_.count_expanded(*count, 0);
    }
    return ForwardingParser::parseDirective(directive);
  }

  bool parsePrimaryExpr(const llvm::MCExpr*& result, SMLoc& end) override {
    const SMLoc start = getTok().getLoc();
    measure_statement(start);  // the lines of `.amdhsa_kernel` are not announced as statements
    if (ForwardingParser::parsePrimaryExpr(result, end)) return true;
    symbols_.measure(*result, start);
    return false;
  }

  /// A symbol that is used before its definition is evaluated only now.
  void onEndOfFile() override {
    sources_.follow_new_buffers();
    for (const auto& entry : getContext().getSymbols()) {
      const llvm::MCSymbol* symbol = entry.getValue().Symbol;
      if (symbol == nullptr || !symbol->isVariable()) continue;
      symbols_.measure(*symbol->getVariableValue(), symbol->getVariableValue()->getLoc());
    }
    ForwardingParser::onEndOfFile();
  }

 private:
  LookaheadLexer lookahead_from(SMLoc place) {
    return {sources_.text_from(place), *getContext().getAsmInfo()};
  }

  /// The statement's first name, as the parser will read it. Empty if there is none.
  StringRef first_name(const AsmToken& first) {
    if (first.is(AsmToken::Identifier) || first.is(AsmToken::String)) return first.getIdentifier();
    if (first.isNot(AsmToken::Dollar) && first.isNot(AsmToken::At)) return {};
    const AsmToken rest = getLexer().peekTok(/*ShouldSkipSpace=*/false);
    if (rest.isNot(AsmToken::Identifier) && rest.isNot(AsmToken::Integer)) return {};
    return sources_.text_from(first.getLoc()).take_front(1 + rest.getString().size());
  }

  void measure_statement(SMLoc start) {
    const char* place = start.getPointer();
    if (!std::less()(place, statement_.begin()) && std::less()(place, statement_.end())) return;

    // Nearly every statement ends with its line, and is too short to be past the limit.
    const StringRef head = sources_.text_from(start).take_front(limits::expression_operators.max);
    statement_ = head.take_front(head.find('\n'));
    if (statement_.size() < head.size() && !statement_.contains('"') &&
        !statement_.contains('\'') && !statement_.contains("/*")) {
      return;
    }
    LookaheadLexer lookahead = lookahead_from(start);
    OperatorCounter operators;
    lookahead.read_statement([&](const AsmToken& token) {
      sources_.require(limits::expression_operators, operators.add(token), start);
      statement_ = {place, static_cast<std::size_t>(token.getEndLoc().getPointer() - place)};
    });
  }

  /// LLVM builds a whole expansion before it reads any of it, so its size is bounded beforehand.
  void measure_expansion(StringRef body, std::uint64_t copies, std::uint64_t argument_bytes) {
    const std::uint64_t uses = has_bare_parameters_ ? body.size() / 2 : body.count('\\');
    const std::uint64_t plain = llvm::SaturatingMultiply<std::uint64_t>(body.size(), copies);
    sources_.require(limits::expanded_size,
                     llvm::SaturatingMultiplyAdd(uses, argument_bytes, plain));
  }

  void measure_call(const llvm::MCAsmMacro& macro) {
    std::uint64_t longest = statement_.size();
    for (const llvm::MCAsmMacroParameter& parameter : macro.Parameters) {
      std::uint64_t by_default = 0;
      for (const AsmToken& token : parameter.Value) by_default += token.getString().size();
      longest = std::max(longest, by_default);
    }
    measure_expansion(macro.Body, 1, longest);
  }

  void measure_repetition(std::uint64_t copies, std::uint64_t argument_bytes) {
    LookaheadLexer lookahead = lookahead_from(getTok().getLoc());
    lookahead.read_statement();
    const StringRef body = lookahead.read_body();
    measure_expansion(body, copies, argument_bytes);
    if (body.empty()) sources_.count_expanded(0, copies);
  }

  void measure_iteration(bool is_by_letter) {
    const std::uint64_t values =
        is_by_letter ? statement_.size() : lookahead_from(getTok().getLoc()).read_statement();
    measure_repetition(values, statement_.size());
  }

  void measure_metadata(const std::string& directive) {
    const StringRef rest = sources_.text_from(getTok().getLoc());
    if (!is_shallow_yaml(rest.take_front(rest.find(".end_" + directive.substr(1))))) {
      sources_.refuse(limits::yaml_depth);
    }
  }

  /// Reads a directive's first argument, and hands it back to the parser as a number.
  std::optional<std::uint64_t> peek_count() {
    const StringRef spelling = getTok().getString();
    std::int64_t count = 0;
    if (getParser().parseAbsoluteExpression(count)) return {};
    getLexer().UnLex(AsmToken(AsmToken::Integer, spelling, count));
    return static_cast<std::uint64_t>(std::max<std::int64_t>(count, 0));
  }

  SourceManager& sources_;
  ExpressionLimiter symbols_;
  StringRef statement_;               ///< the statement that was measured last
  bool has_bare_parameters_ = false;  ///< `.altmacro` lets a body leave out the backslash
};

}  // namespace

TargetParser with_limits(TargetParser inner, llvm::MCAsmParser& parser, SourceManager& sources) {
  [[maybe_unused]] static const bool is_disabled = disable_macro_depth_limit();
  return std::make_unique<ParserLimiter>(std::move(inner), parser, sources);
}

}  // namespace wavehone::mc
