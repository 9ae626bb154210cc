#include "grammar.h"

#include <numeric>
#include <ranges>
#include <stdexcept>

#include <fmt/core.h>

#include "support/text.h"

namespace wavehone::random {
namespace {

constexpr std::size_t none = std::string_view::npos;

const Expander::Alternatives& alternatives_for(isa::Architecture architecture) {
  static std::map<isa::Architecture, Expander::Alternatives> known;
  Expander::Alternatives& found = known[architecture];
  if (!found.empty()) return found;
  for (const Rules rules :
       {arithmetic_rules(), call_rules(), control_rules(), dpp_rules(), dpp_form_rules(),
        fold_rules(), fold_user_rules(), gfx1250_rules(), kernel_rules(), lane_rules(),
        matrix_rules(), memory_rules(), operand_rules(), pipelined_rules(), scalar_rules(),
        shrink_rules(), simplify_rules(), wave_rules()}) {
    for (const Rule& rule : rules) {
      if (!rule.targets.has(architecture)) continue;
      for (std::size_t start = 0, end = 0; end != none; start = end + 1) {
        end = rule.text.find('|', start);
        found[rule.name].push_back(rule.text.substr(start, end - start));
      }
    }
  }
  return found;
}

unsigned number(std::string_view text) {
  return static_cast<unsigned>(parse_integer(text).value());
}

struct Tuple {
  /// From text such as "v[4:7]".
  explicit Tuple(std::string_view text) : bank(text.front()) {
    const std::vector<std::string_view> ends = split(text.substr(2, text.size() - 3), ':');
    first = number(ends.at(0));
    size = number(ends.at(1)) - first + 1;
  }

  char bank;
  unsigned first = 0;
  unsigned size = 0;
};

std::size_t closing_brace(std::string_view text, std::size_t opening) {
  unsigned open = 0;
  for (std::size_t at = opening; at < text.size(); ++at) {
    if (text[at] == '{') ++open;
    if (text[at] == '}' && --open == 0) return at;
  }
  throw std::logic_error(fmt::format("a brace stays open in '{}'", text));
}

}  // namespace

Expander::Expander(isa::Architecture architecture, Dice& dice)
    : alternatives_(alternatives_for(architecture)), dice_(dice) {}

void Expander::bind(std::string name, std::string value) {
  bindings_.emplace_back(std::move(name), std::move(value));
}

std::string Expander::expand(std::string_view text) {
  const std::size_t outer = bindings_.size();
  std::string result = substitute(text);
  bindings_.resize(outer);
  return result;
}

std::string Expander::substitute(std::string_view text) {
  std::string result;
  for (std::size_t opening = text.find('{'); opening != none; opening = text.find('{')) {
    const std::size_t closing = closing_brace(text, opening);
    result += text.substr(0, opening);
    result += evaluate(substitute(text.substr(opening + 1, closing - opening - 1)));
    text.remove_prefix(closing + 1);
  }
  return result += text;
}

std::string Expander::evaluate(std::string_view request) {
  const std::size_t sign = request.find_first_of("=*.");
  if (sign == none) return look_up(request);
  const std::string_view left = request.substr(0, sign);
  const std::string_view right = request.substr(sign + 1);
  if (request[sign] == '=') {
    bind(std::string(left), std::string(right));
    return {};
  }
  if (request[sign] == '*') return for_each_register(look_up(left), right);
  if (right.starts_with('.'))
    return std::to_string(dice_.between(number(left), number(right.substr(1))));
  return part_of(look_up(left), right);
}

std::string Expander::look_up(std::string_view name) {
  for (const auto& [bound, value] : std::views::reverse(bindings_)) {
    if (bound == name) return value;
  }
  if (name == "label") return fmt::format(".L{}", labels_++);
  if (name == "slot")
    return std::to_string(results_offset + 16 * slots_++ % (row_bytes - results_offset));
  if (name == "bits") return fmt::format("{:#x}", dice_.bits());
  if (name == "nested") return nested();
  if (name == "callee") return callee();
  if (name == "callees") return callees_;
  const auto found = alternatives_.find(name);
  if (found == alternatives_.end()) throw std::logic_error(fmt::format("no rule '{}'", name));
  return expand(dice_.pick(found->second));
}

std::string Expander::part_of(std::string_view tuple, std::string_view part) {
  const Tuple whole(tuple);
  const std::size_t plus = part.find('+');
  const unsigned first =
      whole.first + (part == "?" ? dice_.below(whole.size) : number(part.substr(0, plus)));
  if (plus == none) return fmt::format("{}{}", whole.bank, first);
  return fmt::format("{}[{}:{}]", whole.bank, first, first + number(part.substr(plus + 1)) - 1);
}

std::string Expander::for_each_register(std::string_view tuple, std::string_view name) {
  std::vector<unsigned> shuffled(Tuple(tuple).size);
  std::iota(shuffled.begin(), shuffled.end(), 0);
  for (std::size_t index = 1; index < shuffled.size(); ++index)
    std::swap(shuffled[index], shuffled[dice_.below(index + 1)]);
  std::string result;
  for (std::size_t index = 0; index < shuffled.size(); ++index)
    result += expand(fmt::format("{{i={}}}{{j={}}}{{{}}}", index, shuffled[index], name));
  return result;
}

std::string Expander::nested() {
  constexpr unsigned deepest = 2;
  ++depth_;
  std::string result = expand(
      fmt::format("{{depth={}}}{}{{few_snippets}}", depth_, depth_ == deepest ? "{region=}" : ""));
  --depth_;
  return result;
}

std::string Expander::callee() {
  std::string name = fmt::format("f{}", labels_++);
  const std::string text = expand(fmt::format("{{f={}}}{{function}}", name));
  callees_ += text;
  return name;
}

}  // namespace wavehone::random
