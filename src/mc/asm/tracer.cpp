// Records the steps of a `Trace` while LLVM reads a source.
#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <llvm/MC/MCContext.h>

#include "mc/asm/lexical.h"
#include "mc/asm/parser_decorators.h"
#include "support/text.h"

namespace wavehone::mc {
namespace {

using llvm::AsmToken;
using llvm::SMLoc;

/// LLVM announces every statement, also those in the arms of conditionals that it skips. A
/// statement becomes a step once a further call shows that it is assembled.
class Tracer final : public ForwardingParser {
 public:
  Tracer(TargetParser inner, llvm::MCAsmParser& parser, SourceManager& sources, Trace& trace)
      : ForwardingParser(std::move(inner), parser), sources_(sources), trace_(trace) {
    for (const auto& entry : parser.getContext().getSymbols()) {
      const llvm::MCSymbol* predefined = entry.getValue().Symbol;
      if (predefined != nullptr && predefined->isVariable())
        trace_assignment(*predefined, *predefined->getVariableValue(), trace_);
    }
  }

  bool tokenIsStartOfStatement(AsmToken::TokenKind kind) override {
    const bool result = ForwardingParser::tokenIsStartOfStatement(kind);
    note_macro_call();
    pending_ = getTok().getLoc();
    const llvm::StringRef word = getTok().getString();
    if (word.starts_with_insensitive(".if") || word.starts_with_insensitive(".e"))
      note_conditional(word.lower());
    return result;
  }

  void onLabelParsed(llvm::MCSymbol* label) override {
    note_assembled();
    ForwardingParser::onLabelParsed(label);
  }

  llvm::ParseStatus parseDirective(AsmToken directive) override {
    note_assembled();
    return ForwardingParser::parseDirective(directive);
  }

  using ForwardingParser::parseInstruction;
  bool parseInstruction(llvm::ParseInstructionInfo& info, llvm::StringRef name, SMLoc start,
                        llvm::OperandVector& operands) override {
    note_assembled();
    note_term(getTok().getLoc(), Step::Kind::evaluates);  // `|x|` bypasses parsePrimaryExpr
    return ForwardingParser::parseInstruction(info, name, start, operands);
  }

  bool parsePrimaryExpr(const llvm::MCExpr*& result, SMLoc& end) override {
    note_assembled();
    note_term(getTok().getLoc(), Step::Kind::evaluates);
    return ForwardingParser::parsePrimaryExpr(result, end);
  }

 private:
  void add_step(bool is_reached) {
    trace_.steps.push_back(
        {.position = sources_.position_of(std::exchange(pending_, {})), .is_reached = is_reached});
  }

  void note_assembled() {
    if (!pending_.isValid()) return;
    is_active_.back() = true;
    add_step(true);
  }

  /// A macro call shows only in the buffer that it opens.
  void note_macro_call() {
    const unsigned count = sources_.manager.getNumBuffers();
    if (std::exchange(buffer_count_, count) != count) note_assembled();
  }

  void note_term(SMLoc place, Step::Kind kind) {
    const SourcePosition term = sources_.position_of(place);
    Step& step = trace_.steps.back();
    if (term.buffer != step.position.buffer) return;
    if (std::exchange(step.kind, kind) == Step::Kind::plain) step.first_term = term.offset;
    step.last_term = term.offset;
  }

  void note_conditional(const std::string& word) {
    const bool opens = opens_conditional(word);
    if (!opens && (!has_word(".else .elseif .endif", word) || is_active_.size() == 1)) return;
    add_step(is_active_.back());
    if (!opens) {
      const bool was_active = is_active_.back();
      is_active_.pop_back();
      if (was_active) is_active_.back() = true;
    }
    if (word != ".endif") is_active_.push_back(false);
    if (has_word(".ifdef .ifndef .ifnotdef", word)) note_test_of_definition();
  }

  void note_test_of_definition() {
    std::string_view rest = sources_.text_from(getTok().getEndLoc());
    while (rest.starts_with(' ') || rest.starts_with('\t') || rest.starts_with("/*"))
      rest.remove_prefix(std::max<std::size_t>(comment_or_string_length(rest), 1));
    const llvm::MCSymbol* symbol = getContext().lookupSymbol(first_name(rest));
    const bool is_defined = symbol != nullptr && (symbol->isVariable() || symbol->isDefined());
    note_term(SMLoc::getFromPointer(std::to_address(rest.begin())),
              is_defined ? Step::Kind::finds_defined : Step::Kind::finds_undefined);
  }

  SourceManager& sources_;
  Trace& trace_;
  SMLoc pending_;  ///< the current statement, while it is not known to be assembled
  unsigned buffer_count_ = 1;
  /// For the file and each open conditional: whether its current arm is known to be assembled.
  std::vector<bool> is_active_{true};
};

}  // namespace

TargetParser with_trace(TargetParser inner, llvm::MCAsmParser& parser, SourceManager& sources,
                        Trace& trace) {
  return std::make_unique<Tracer>(std::move(inner), parser, sources, trace);
}

void trace_assignment(const llvm::MCSymbol& symbol, const llvm::MCExpr& value, Trace& trace) {
  std::int64_t number = 0;
  const bool is_known = value.evaluateAsAbsolute(number);
  trace.assignments.push_back({symbol.getName().str(),
                               is_known ? std::optional(number) : std::nullopt,
                               static_cast<std::uint32_t>(trace.steps.size())});
}

}  // namespace wavehone::mc
