// The notation in which the snippets of random programs are written.
//
// A rule's text is assembly in which `|` parts alternatives and `;` ends a line. Rules of one name
// pool their alternatives, and each is as likely as any other. Braces nest, the inner ones first.
//
//   {name}       what is bound to the name, or else one alternative of the rules of that name
//   {t=text}     binds t for the rest of this alternative and the rules that it uses
//   {2..5}       a number
//   {T.1} {T.?}  one register of the tuple T; any of them
//   {T.4+2}      two registers of T, from the fifth on
//   {T*name}     {name} for each register of T, with its index in i and a shuffled one in j
//   {label}      a new label
//   {slot}       the offset of the next 16 bytes of a lane's results
//   {bits}       any 32-bit number
//   {nested}     a few snippets, one level deeper: see control.cpp
//   {callee}     the name of a new function, whose text is {function} with that name in f
//   {callees}    the texts of those functions
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dice.h"
#include "isa/target.h"

namespace wavehone::random {

struct Rule {
  std::string_view name;
  isa::Architectures targets;
  std::string_view text;
};
using Rules = std::span<const Rule>;

/// Each has a file of its own.
Rules arithmetic_rules();
Rules call_rules();
Rules control_rules();
Rules dpp_rules();
Rules dpp_form_rules();
Rules fold_rules();
Rules fold_user_rules();
Rules gfx1250_rules();
Rules kernel_rules();
Rules lane_rules();
Rules matrix_rules();
Rules memory_rules();
Rules operand_rules();
Rules pipelined_rules();
Rules scalar_rules();
Rules shrink_rules();
Rules simplify_rules();
Rules wave_rules();

/// Each lane has a row of the kernel's one buffer: inputs of any kind, inputs that are modest
/// numbers in every float format, then results.
inline constexpr unsigned modest_offset = 64;
inline constexpr unsigned results_offset = 256;
inline constexpr unsigned row_bytes = 1024;

class Expander {
 public:
  Expander(isa::Architecture architecture, Dice& dice);

  void bind(std::string name, std::string value);
  std::string expand(std::string_view text);

  using Alternatives = std::map<std::string_view, std::vector<std::string_view>>;

 private:
  std::string substitute(std::string_view text);
  std::string evaluate(std::string_view request);
  std::string look_up(std::string_view name);
  std::string part_of(std::string_view tuple, std::string_view part);
  std::string for_each_register(std::string_view tuple, std::string_view name);
  std::string nested();
  std::string callee();

  const Alternatives& alternatives_;
  Dice& dice_;
  std::vector<std::pair<std::string, std::string>> bindings_;  ///< the innermost last
  std::string callees_;
  unsigned labels_ = 0;
  unsigned slots_ = 0;
  unsigned depth_ = 0;
};

}  // namespace wavehone::random
