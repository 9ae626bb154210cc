#include "formats/mir/parser.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <llvm/ADT/StringExtras.h>

#include "support/text.h"

namespace wavehone::formats::mir {
namespace {

using ir::OperandFlag;
constexpr auto npos = std::string_view::npos;

/// In the order that LLVM prints them.
constexpr std::array register_flags = std::to_array<std::pair<std::string_view, ir::OperandFlags>>({
    {"implicit-def", {OperandFlag::implicit, OperandFlag::definition}},
    {"implicit", OperandFlag::implicit},
    {"def", OperandFlag::definition},
    {"internal", OperandFlag::internal},
    {"dead", OperandFlag::dead},
    {"killed", OperandFlag::kill},
    {"undef", OperandFlag::undef},
    {"early-clobber", OperandFlag::early_clobber},
    {"renamable", OperandFlag::renamable},
    {"debug-use", OperandFlag::debug_use},
});

constexpr std::array attachment_keywords = std::to_array<std::string_view>(
    {"debug-location", "debug-instr-number", "pre-instr-symbol", "post-instr-symbol",
     "heap-alloc-marker", "pcsections", "mmra", "cfi-type", "deactivation-symbol"});

/// What follows "%" where that is no register.
constexpr std::array other_sigils = std::to_array<std::string_view>(
    {"bb", "stack", "fixed-stack", "const", "ir", "ir-block", "jump-table", "subreg"});

bool is_among(std::span<const std::string_view> words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

std::string_view first_word(std::string_view text) {
  const auto is_space = [](char each) { return each == ' ' || each == '\t'; };
  return {text.begin(), std::ranges::find_if(text, is_space)};
}

/// Flags and attachments are the only words that start in lower case.
bool may_be_keyword(std::string_view text) { return !text.empty() && llvm::isLower(text.front()); }

std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

std::string_view take_name(std::string_view& text, std::size_t sigil) {
  static constexpr CharSet name_letters(word_letters, "-");
  return take(text, sigil + name_letters.span(text.substr(sigil)));
}

void parse_register(std::string_view rest, OperandSyntax& operand) {
  operand.is_register = true;
  operand.value = take_name(rest, 1);
  if (operand.value.size() == 1) throw SyntaxError{operand.value, "expected a register's name"};
  if (rest.starts_with('.')) operand.subregister = take_name(rest, 1).substr(1);
  if (rest.starts_with(':')) {
    rest = trim(rest.substr(1));
    operand.class_name = take_name(rest, 0);
  }
  operand.suffix = trim(rest);
  if (!operand.suffix.empty() &&
      !(operand.suffix.starts_with('(') && operand.suffix.ends_with(')'))) {
    throw SyntaxError{operand.suffix, "expected ',' before the next operand"};
  }
}

void parse_operand(std::string_view text, const Line& line, OperandSyntax& operand) {
  operand.text = text;
  if (text.empty()) throw SyntaxError{text, "expected an operand"};
  while (may_be_keyword(text)) {
    const auto flag = std::ranges::find(register_flags, first_word(text),
                                        &std::pair<std::string_view, ir::OperandFlags>::first);
    if (flag == register_flags.end()) break;
    operand.flags.add(flag->second);
    text = trim(text.substr(flag->first.size()));
  }
  const bool is_virtual =
      text.starts_with('%') && !(may_be_keyword(text.substr(1)) && contains(text, ".") &&
                                 is_among(other_sigils, text.substr(1, text.find('.') - 1)));
  if (is_virtual || text.starts_with('$')) {
    parse_register(line.before_comment(text), operand);
  } else if (!operand.flags.empty() && text != "_") {
    throw SyntaxError{text, "expected a register after its flags"};
  } else {
    operand.value = line.before_comment(text);
    const std::string_view word = first_word(operand.value);
    if (word != operand.value && parse_integer(word)) {
      throw SyntaxError{trim(text.substr(word.size())), "expected ',' before the next operand"};
    }
  }
}

/// `list` is a part of `line`. Returns what is left of it from the first attachment on.
std::string_view parse_operands(std::string_view list, const Line& line,
                                std::vector<OperandSyntax>& operands) {
  const char* const* comma = line.commas.begin();
  for (list = trim(list); !list.empty();) {
    if (may_be_keyword(list) && is_among(attachment_keywords, first_word(list))) break;
    while (comma != line.commas.end() && *comma < list.data()) ++comma;
    const std::size_t length =
        comma == line.commas.end() ? npos : static_cast<std::size_t>(*comma - list.data());
    parse_operand(trim(take(list, length)), line, operands.emplace_back());
    if (!list.empty()) list = trim(list.substr(1));
  }
  return list;
}

}  // namespace

InstructionSyntax parse_instruction(const Line& line) {
  std::string_view text = line.text;
  InstructionSyntax syntax{.text = text};
  syntax.operands.reserve(line.commas.size() + 2);
  std::string_view rest = take(text, line.memory);
  syntax.memory = text;
  if (line.equals < rest.size()) {
    parse_operands(take(rest, line.equals), line, syntax.operands);
    for (OperandSyntax& result : syntax.operands) {
      if (!result.is_register && result.value != "_")
        throw SyntaxError{result.text, "expected a register"};
      result.flags.add(OperandFlag::definition);
    }
    rest.remove_prefix(1);
  }
  rest = trim(rest);
  const std::string_view start = rest;
  while (may_be_keyword(rest)) {
    rest = trim(rest.substr(first_word(rest).size()));
  }
  syntax.flags = trim(start.substr(0, start.size() - rest.size()));
  if (rest.empty() || !llvm::isUpper(rest[0])) {
    throw SyntaxError{rest.empty() ? start : rest, "expected an opcode"};
  }
  syntax.opcode = take_name(rest, 0);
  syntax.attachments = parse_operands(rest, line, syntax.operands);
  return syntax;
}

std::optional<mc::Register> parse_subregister(std::string_view name) {
  constexpr std::int64_t widest = 32;
  std::optional<mc::Register> part;
  while (!name.empty()) {
    const std::string_view word = take(name, name.find('_'));
    take(name, 1);
    if (word == "lo16" || word == "hi16") {
      if (!part) part = mc::Register::of(mc::Bank::unknown, 0);
      if (part->halves != 2) return {};
      part->halves = 1;
      if (word == "hi16") ++part->first_half;
      continue;
    }
    const auto index = word.starts_with("sub") ? parse_integer(word.substr(3)) : std::nullopt;
    if (!index || *index < 0 || *index >= widest) return {};
    if (!part) part = mc::Register::of(mc::Bank::unknown, static_cast<unsigned>(*index), 0);
    if (part->end_half() != 2 * *index) return {};
    part->halves += 2;
  }
  return part;
}

std::string name_of_subregister(mc::Register part) {
  if (part.halves == 1) {
    const std::string_view half = part.first_half % 2 == 0 ? "lo16" : "hi16";
    return part.index() == 0 ? std::string(half) : fmt::format("sub{}_{}", part.index(), half);
  }
  std::string name;
  for (unsigned index = part.index(); index < part.end_index(); ++index) {
    name += fmt::format("{}sub{}", name.empty() ? "" : "_", index);
  }
  return name;
}

void print_flags(ir::OperandFlags flags, bool is_before_equals, std::string& text) {
  if (is_before_equals) flags.remove(OperandFlag::definition);
  for (const auto& [word, meaning] : register_flags) {
    if (flags.empty()) break;
    if (!flags.has_all(meaning)) continue;
    text.append(word).push_back(' ');
    flags.remove(meaning);
  }
}

}  // namespace wavehone::formats::mir
