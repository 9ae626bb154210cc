#include "prover/terms/printer.h"

#include <algorithm>

#include <fmt/core.h>

#include "support/text.h"

namespace wavehone::prover {
namespace {

using Kind = Terms::Kind;

constexpr unsigned shown_depth = 3;
constexpr unsigned shown_arguments = 6;

std::string text_of(const Terms& terms, Term term, unsigned depth);

std::string text_of(const Terms& terms, Mask mask, unsigned depth) {
  if (mask == Mask::none || mask == Mask::all) return mask == Mask::all ? "-1" : "0";
  const Bdd::Node node = terms.bdd[mask];
  if (node.variable == Bdd::upper_lanes) return text_of(terms, node.if_clear, depth);
  if (depth == 0) return "...";
  std::string variable = text_of(terms, Term{node.variable}, depth);
  const auto rest = [&](Mask branch) { return text_of(terms, branch, depth - 1); };
  if (node.if_clear == Mask::none) {
    return node.if_set == Mask::all ? variable : variable + " & " + rest(node.if_set);
  }
  if (node.if_set == Mask::none) {
    return "~" + variable + (node.if_clear == Mask::all ? "" : " & " + rest(node.if_clear));
  }
  if (node.if_set == Mask::all) return fmt::format("({} | {})", variable, rest(node.if_clear));
  return fmt::format("({} ? {} : {})", variable, rest(node.if_set), rest(node.if_clear));
}

std::string call_of(const Terms& terms, std::string_view name, Term term, unsigned depth) {
  const unsigned count = terms[term].argument_count;
  if (count == 0) return std::string(name);
  if (depth == 0) return fmt::format("{}(...)", name);
  std::string arguments;
  for (unsigned index = 0; index < std::min(count, shown_arguments); ++index) {
    arguments += (index == 0 ? "" : ", ") + text_of(terms, terms.argument(term, index), depth - 1);
  }
  return fmt::format("{}({}{})", name, arguments, count > shown_arguments ? ", ..." : "");
}

std::string text_of(const Terms& terms, Term term, unsigned depth) {
  constexpr std::uint32_t largest_decimal = 64;
  const Terms::Node node = terms[term];
  switch (node.kind) {
    case Kind::special: return "undefined";
    case Kind::constant:
      return node.number <= largest_decimal ? std::to_string(node.number)
                                            : fmt::format("{:#x}", node.number);
    case Kind::symbol:
    case Kind::unset:
    case Kind::operation:
      return call_of(terms, to_lower(terms.text_of(Name{node.number})), term, depth);
    case Kind::part:
      return fmt::format("{}[{}]", text_of(terms, terms.argument(term, 0), depth), node.number);
    case Kind::half:
      return text_of(terms, terms.argument(term, 0), depth) + (node.number == 0 ? ".l" : ".h");
    case Kind::pack: return call_of(terms, "pack", term, depth);
    case Kind::bitwise: return text_of(terms, Mask{node.number}, depth);
    case Kind::select: break;
  }
  if (depth == 0) return "...";
  return fmt::format("({} in lanes {}, else {})",
                     text_of(terms, terms.argument(term, 0), depth - 1),
                     text_of(terms, Mask{node.number}, depth - 1),
                     text_of(terms, terms.argument(term, 1), depth - 1));
}

/// The first unequal arguments of two terms that have the same operator.
std::optional<std::pair<Term, Term>> cause_of(const Terms& terms, Term first, Term second) {
  const Terms::Node left = terms[first];
  const Terms::Node right = terms[second];
  if (left.kind != right.kind || left.number != right.number) return {};
  for (unsigned index = 0; index < std::min(left.argument_count, right.argument_count); ++index) {
    const std::pair arguments(terms.argument(first, index), terms.argument(second, index));
    if (arguments.first != arguments.second) return arguments;
  }
  return {};
}

}  // namespace

std::pair<std::string, std::string> describe(const Terms& terms, Term first, Term second) {
  for (std::string_view prefix;; prefix = "depends on ") {
    const std::string left = text_of(terms, first, shown_depth);
    const std::string right = text_of(terms, second, shown_depth);
    const auto cause = left == right ? cause_of(terms, first, second) : std::nullopt;
    if (!cause) {
      return {fmt::format("{}{}", prefix, left),
              fmt::format("{}{}{}", prefix, right, left == right ? ", but another one" : "")};
    }
    std::tie(first, second) = *cause;
  }
}

}  // namespace wavehone::prover
