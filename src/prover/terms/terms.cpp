#include "prover/terms/terms.h"

#include <algorithm>
#include <array>
#include <map>

#include "support/text.h"

namespace wavehone::prover {
namespace {

constexpr std::string_view own_names =
    "tuple modified field encoded kept nonzero abstracted readable dpp clamp omod last_iteration "
    "path carried add multiply shift_right bitwise bytes V_CNDMASK_B32";

/// Past these limits a value is abstracted, which loses equalities but never adds an equality.
constexpr std::size_t max_selects = 512;
constexpr std::size_t max_steps = 30'000;  ///< BDD steps to split one value into pieces
constexpr std::size_t max_coarse_steps = 1'500;
constexpr std::size_t max_mask_nodes = 200;
constexpr std::size_t max_coarse_pieces = 12;

}  // namespace

Terms::Terms(unsigned wave_size, std::size_t instructions, Precision precision)
    : bdd(instructions),
      mask_words_(wave_size / 32),
      precision_(precision),
      nodes_(3, {.is_uniform = true}) {
  // Enough for a typical kernel. Growing to this size would touch twice the memory.
  constexpr std::size_t terms_per_instruction = 8;
  nodes_.reserve(terms_per_instruction * instructions);
  arguments_.reserve(2 * terms_per_instruction * instructions);
  constant(0);
  constant(~0U);
  for (const std::string_view text : split(own_names, ' ')) name(text);
}

bool Terms::is(Term term, Name operation) const {
  const Node node = (*this)[term];
  // An operation without arguments is an address, whose name comes from the input.
  return node.kind == Kind::operation && Name{node.number} == operation && node.argument_count != 0;
}

std::optional<std::uint32_t> Terms::constant_in(Term term) const {
  const Node node = (*this)[term];
  return node.kind == Kind::constant ? std::optional(node.number) : std::nullopt;
}

Name Terms::name(std::string_view text) {
  if (const auto known = names_.find(text); known != names_.end()) return known->second;
  const Name fresh{static_cast<std::uint32_t>(texts_.size())};
  return names_[texts_.emplace_back(text)] = fresh;
}

std::string_view Terms::text_of(Name name) const { return texts_[static_cast<std::size_t>(name)]; }

Term Terms::make(Node node, std::span<const Term> arguments) {
  const Term youngest = arguments.empty() ? Term::nothing : std::ranges::max(arguments);
  const auto hash = [&] {
    constexpr std::uint32_t odd = 0x9e3779b1;
    std::uint32_t sum = node.number;
    for (const Term each : arguments) sum = sum * odd + static_cast<std::uint32_t>(each);
    return mix(static_cast<std::uint32_t>(node.kind), sum);
  };
  const auto is_same = [&](std::uint32_t index) {
    const Node& other = nodes_[index];
    return other.kind == node.kind && other.number == node.number &&
           other.is_uniform == node.is_uniform && other.format == node.format &&
           std::ranges::equal(
               arguments,
               std::span(arguments_).subspan(other.first_argument, other.argument_count));
  };
  const Term found{table_.find_or_add(static_cast<std::uint32_t>(youngest), hash,
                                      static_cast<std::uint32_t>(next()), is_same)};
  if (found == next()) {
    nodes_.emplace_back(node.kind, node.is_uniform, node.format, node.number, arguments_.size(),
                        arguments.size());
    for (const Term each : arguments) arguments_.push_back(each);
  }
  return found;
}

Term Terms::constant(std::uint32_t bits) {
  auto& [known_bits, term] = recent_constants_[mix(0, bits) % recent_constants_.size()];
  if (std::exchange(known_bits, bits) != bits || term == Term::nothing)
    term = make({.kind = Kind::constant, .is_uniform = true, .number = bits}, {});
  return term;
}

Term Terms::symbol(Name name, bool is_uniform, Kind kind) {
  const Term fresh = next();
  nodes_.push_back({kind, is_uniform, FloatFormat::none, static_cast<std::uint32_t>(name)});
  return fresh;
}

Term Terms::operation(Name name, std::span<const Term> arguments, bool is_uniform,
                      FloatFormat format) {
  return make({Kind::operation, is_uniform, format, static_cast<std::uint32_t>(name)}, arguments);
}

// Matrix instructions and loads have many result dwords. Their terms are created in groups of four,
// and only the first term of a group is hash-consed.
Term Terms::part(Term results, unsigned index, bool is_uniform) {
  constexpr unsigned group = 4;
  const std::tuple key(results, index / group, is_uniform);
  if (std::exchange(last_group_, key) != key) {
    const Term fresh = next();
    last_group_start_ =
        make({.kind = Kind::part, .is_uniform = is_uniform, .number = index - index % group},
             std::array{results});
    for (unsigned made = 1; last_group_start_ == fresh && made < group; ++made) {
      nodes_.push_back(nodes_.back());
      ++nodes_.back().number;
    }
  }
  return Term{static_cast<std::uint32_t>(last_group_start_) + index % group};
}

Term Terms::select_some(Mask lanes, Term inside, Term outside) {
  if (lanes == Mask::none) return outside;
  while ((*this)[outside].kind == Kind::select &&
         bdd.covers(lanes, Mask{(*this)[outside].number})) {
    outside = argument(outside, 1);
  }
  if (inside == outside) return inside;
  return make({.kind = Kind::select, .number = static_cast<std::uint32_t>(lanes)},
              std::array{inside, outside});
}

// A term is younger than its arguments, so taking the youngest first visits each term once.
std::vector<Terms::Piece> Terms::pieces(Term term, Mask lanes) {
  std::vector<Piece> found;
  std::map<Term, Mask, std::greater<>> pending;
  const auto add = [&](Term value, Mask more) {
    if (more != Mask::none) pending[value] = bdd.unite(pending[value], more);
  };
  add(term, lanes);
  const std::size_t last_step =
      bdd.steps() + (precision_ == Precision::coarse ? max_coarse_steps : max_steps);
  for (std::size_t selects = 0; !pending.empty();) {
    const auto [value, where] = *pending.begin();
    pending.erase(pending.begin());
    const Node node = (*this)[value];
    if (node.kind != Kind::select) {
      found.push_back({value, where});
    } else if (const std::optional<Term> whole = abstraction(value, lanes)) {
      found.push_back({*whole, where});
    } else if (++selects > max_selects || bdd.steps() > last_step) {
      if (precision_ == Precision::coarse) too_large_.insert(term);
      return {{operation(Name::abstracted, {term}), lanes}};
    } else {
      add(argument(value, 0), bdd.intersect(where, Mask{node.number}));
      add(argument(value, 1), bdd.subtract(where, Mask{node.number}));
    }
  }
  if (has_abstracted()) std::ranges::sort(found, std::greater(), &Piece::value);
  return found;
}

Term Terms::restrict_select(Term term, Mask lanes) {
  while ((*this)[term].kind == Kind::select && Mask{(*this)[term].number} == lanes) {
    term = argument(term, 0);
  }
  if ((*this)[term].kind != Kind::select) return term;

  if (const auto known = restrictions_.find({term, lanes}); known != restrictions_.end())
    return known->second;
  const std::vector<Piece> all = pieces(term, lanes);
  Term result = all.front().value;
  for (const Piece& piece : std::span(all).subspan(1)) {
    result = select(piece.lanes, piece.value, result);
  }
  if (precision_ == Precision::coarse && all.size() > max_coarse_pieces) {
    result = operation(Name::abstracted, {result});
    too_large_.insert(term);
  }
  return restrictions_[{term, lanes}] = result;
}

/// The opaque term that stands for `term` in `lanes`, if `term` has had too many pieces before.
std::optional<Term> Terms::abstraction(Term term, Mask lanes) {
  if (!too_large_.contains(term)) return {};
  const Term known = restrictions_.lookup({term, lanes});
  return is(known, Name::abstracted) ? known : operation(Name::abstracted, {term});
}

Term Terms::half_of_piece(Term value, Half which) {
  const Node node = (*this)[value];
  const auto index = static_cast<std::uint32_t>(which);
  if (node.kind == Kind::special) return value;
  if (node.kind == Kind::constant)
    return by(Rule::half_of_constant, constant(node.number >> (16 * index) & 0xffffU));
  if (node.kind == Kind::pack) return by(Rule::half_of_pack, argument(value, index));
  return make({.kind = Kind::half, .is_uniform = node.is_uniform, .number = index},
              std::array{value});
}

Term Terms::half(Term term, Half which, Mask lanes) {
  term = restrict(term, lanes);
  if ((*this)[term].kind != Kind::select) return restrict(half_of_piece(term, which), lanes);
  Term result = Term::nothing;
  for (const Piece& piece : pieces(term, lanes)) {
    result = select(piece.lanes, half_of_piece(piece.value, which), result);
  }
  return restrict(result, lanes);
}

Term Terms::pack(Term low, Term high) {
  const Node first = (*this)[low];
  const Node second = (*this)[high];
  if (first.kind == Kind::special && low == high) return low;
  if (first.kind == Kind::constant && second.kind == Kind::constant) {
    return by(Rule::pack_of_constants, constant(first.number | second.number << 16U));
  }
  if (first.kind == Kind::half && second.kind == Kind::half && first.number < second.number &&
      argument(low, 0) == argument(high, 0)) {
    return by(Rule::pack_of_halves, argument(low, 0));
  }
  return make({.kind = Kind::pack, .is_uniform = first.is_uniform && second.is_uniform},
              std::array{low, high});
}

// A constant and its complement share a variable, so that `x & c` is `x andn2 ~c`.
Mask Terms::bits_of(Term scalar) {
  const Node node = (*this)[scalar];
  if (scalar == Term::zero) return Mask::none;
  if (node.kind == Kind::bitwise) return Mask{node.number};
  if (node.kind == Kind::constant && node.number >> 31U != 0) {
    return bdd.complement(bits_of(constant(~node.number)));
  }
  return bdd.variable(static_cast<std::uint32_t>(std::max(scalar, Term::undefined)));
}

Term Terms::word_of(Mask bits) {
  if (bits == Mask::none) return Term::zero;
  if (bits == Mask::all) return Term::ones;
  const Bdd::Node root = bdd[bits];
  if (root.if_set == Mask::all && root.if_clear == Mask::none) return Term{root.variable};
  if (root.if_set == Mask::none && root.if_clear == Mask::all) {
    if (const auto value = constant_in(Term{root.variable})) return constant(~*value);
  }
  const auto [entry, is_new] = words_.try_emplace(bits);
  if (!is_new) return entry->second;
  const Term word = make(
      {.kind = Kind::bitwise, .is_uniform = true, .number = static_cast<std::uint32_t>(bits)}, {});
  const bool is_large = bdd.has_more_nodes_than(bits, max_mask_nodes);
  return entry->second = is_large ? operation(Name::abstracted, {word}, true) : word;
}

Term Terms::select_scalar(Mask condition, Term if_true, Term if_false) {
  const Mask first = bits_of(if_true);
  return word_of(bdd.ite(condition, first, bits_of(if_false)));
}

Mask Terms::lanes_of(Term low, Term high) {
  if (mask_words_ == 1) return bits_of(low);
  const Mask upper = bits_of(high);
  const Mask lower = bits_of(low);
  return bdd.ite(bdd.variable(Bdd::upper_lanes), upper, lower);
}

Term Terms::word_of_lanes(Mask lanes, unsigned index) {
  return word_of(bdd.cofactor(lanes, Bdd::upper_lanes, index == 1));
}

}  // namespace wavehone::prover
