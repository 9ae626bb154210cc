// The table of values that both programs share. Terms with one number are equal in every lane.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "prover/terms/bdd.h"
#include "support/llvm.h"

namespace wavehone::prover {

/// A value for each lane, most often a dword.
enum class Term : std::uint32_t {
  nothing,    ///< any value, seen through no lanes
  undefined,  ///< MIR's `undef`
  unwritten,  ///< a virtual register on a path that misses its only definition
  zero,
  ones,
};
using Words = SmallVector<Term, 16>;

/// A text with a number. The prover's own come first.
enum class Name : std::uint32_t {
  tuple,
  modified,
  field,
  encoded,
  kept,
  nonzero,
  abridged,
  readable,
  permuted,
  clamped,
  scaled,
  last_trip,
  path,
  carried,
  add,
  bitwise,
};

enum class FloatFormat : std::uint8_t { none, half, single, twice, packed_half };

enum class Half : std::uint8_t { low, high };

/// A value that is updated on many paths falls into as many pieces. To take it as a whole now and
/// then keeps time linear, but both sides must do so at the same reads.
enum class Detail : std::uint8_t { coarse, full };

class Terms {
 public:
  enum class Kind : std::uint8_t {
    special,    ///< the first three of `Term`
    constant,   ///< `number`
    symbol,     ///< unlike any other term; `number` names it for messages
    unset,      ///< a symbol for a register that nothing has set
    operation,  ///< the function that `number` names, of the arguments
    part,       ///< the dword `number` of an operation's or an effect's results
    select,     ///< the first argument in the lanes of the mask `number`, and else the second
    bitwise,    ///< the mask `number`, whose variables are terms, at each of 32 bits
    half,       ///< the `Half` in `number`, zero-extended
    pack,       ///< a low and a high half
  };

  struct Node {
    Kind kind = Kind::special;
    bool is_uniform = false;                 ///< the same in all lanes
    FloatFormat format = FloatFormat::none;  ///< of a result that clamp and omod could act on
    std::uint32_t number = 0;
    std::uint32_t first_argument = 0;
    std::uint32_t argument_count = 0;
  };

  struct Piece {
    Term value;  ///< never a select
    Mask lanes;
  };

  Terms(unsigned wave_size, std::size_t instructions, Detail detail);

  /// Whether `Detail::coarse` has taken a value as a whole.
  [[nodiscard]] bool has_dropped_detail() const { return !intricate_.empty(); }

  [[nodiscard]] Node operator[](Term term) const { return nodes_[static_cast<std::size_t>(term)]; }
  [[nodiscard]] Term argument(Term term, unsigned index) const {
    return arguments_[(*this)[term].first_argument + index];
  }
  [[nodiscard]] bool is(Term term, Name operation) const;
  [[nodiscard]] std::optional<std::uint32_t> constant_in(Term term) const;
  /// Every term that is made from now on is at least this one.
  [[nodiscard]] Term next() const { return Term{static_cast<std::uint32_t>(nodes_.size())}; }

  Name name(std::string_view text);
  [[nodiscard]] std::string_view text_of(Name name) const;

  Term constant(std::uint32_t bits);
  Term symbol(Name name, bool is_uniform, Kind kind = Kind::symbol);
  Term operation(Name name, std::span<const Term> arguments, bool is_uniform = false,
                 FloatFormat format = FloatFormat::none);
  Term operation(Name name, std::initializer_list<Term> arguments, bool is_uniform = false,
                 FloatFormat format = FloatFormat::none) {
    return operation(name, std::span(arguments), is_uniform, format);
  }
  Term part(Term results, unsigned index, bool is_uniform);

  // Lanes.
  Term select(Mask lanes, Term inside, Term outside) {
    return lanes == Mask::all ? inside : select_some(lanes, inside, outside);
  }
  /// What `term` is in each of `lanes`, sorted by value.
  std::vector<Piece> pieces(Term term, Mask lanes);
  /// A term that equals `term` in `lanes`, and does not depend on what it is elsewhere.
  Term within(Term term, Mask lanes) {
    if (lanes == Mask::none) return Term::nothing;
    return (*this)[term].kind == Kind::select ? select_within(term, lanes) : term;
  }

  // Halves, which are right in `lanes`.
  Term half(Term term, Half which, Mask lanes);
  Term pack(Term low, Term high);

  // Scalars as masks.
  [[nodiscard]] unsigned mask_words() const { return mask_words_; }
  Mask bits_of(Term scalar);
  Term word_of(Mask bits);
  /// `condition` is true in all lanes or in none.
  Term select_scalar(Mask condition, Term if_true, Term if_false);
  Mask lanes_of(Term low, Term high);
  Term word_of_lanes(Mask lanes, unsigned index);

  Masks masks;

 private:
  struct Sight {
    Term term;
    Mask lanes;
    Term seen;
  };

  Term select_some(Mask lanes, Term inside, Term outside);
  Term select_within(Term term, Mask lanes);
  [[nodiscard]] const Sight* find_sight(Term term, Mask lanes) const;
  void mark_intricate(Term term);
  std::optional<Term> abridgement(Term term, Mask lanes);
  Term make(Node node, std::span<const Term> arguments);
  Term half_of_piece(Term value, Half which);

  unsigned mask_words_;
  Detail detail_;
  std::vector<bool> intricate_;  ///< by term, as far as the last that is
  std::vector<Node> nodes_;
  std::vector<Term> arguments_;
  NodeTable<1> table_;
  std::array<std::pair<std::uint32_t, Term>, 256> recent_constants_{};
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, Name> names_;
  IndexTable sight_table_;
  std::vector<Sight> sights_{1};  ///< what `within` has found; the table has no index 0
  std::unordered_map<Mask, Term> words_;
  std::optional<std::tuple<Term, unsigned, bool>> last_group_;  ///< of parts
  Term last_group_start_ = Term::nothing;
};

}  // namespace wavehone::prover
