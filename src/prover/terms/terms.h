// The hash-consed terms that both programs share. Equal terms have equal values in every lane.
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

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

#include "prover/terms/bdd.h"
#include "prover/terms/rules.h"
#include "support/enum_set.h"
#include "support/llvm.h"

namespace wavehone::prover {

/// A value for each lane, most often a dword.
enum class Term : std::uint32_t {
  nothing,    ///< any value, restricted to no lanes
  undefined,  ///< MIR's `undef`
  unwritten,  ///< a virtual register on a path that misses its only definition
  zero,
  ones,
};
using Words = SmallVector<Term, 16>;

/// An interned string. The prover's predefined names come first.
enum class Name : std::uint32_t {
  tuple,
  modified,
  field,
  encoded,
  kept,
  nonzero,
  abstracted,
  readable,
  permuted,
  clamped,
  scaled,
  last_iteration,
  path,
  carried,
  add,
  multiply,
  shift_right,
  bitwise,
  bytes,   ///< a dword from its four bytes
  choose,  ///< `v_cndmask_b32`
};

enum class FloatFormat : std::uint8_t { none, f16, f32, f64, packed_f16 };

enum class Half : std::uint8_t { low, high };

/// Adjacent bits of a dword.
struct BitRange {
  [[nodiscard]] bool is_whole() const { return width == 32; }

  unsigned offset = 0;
  unsigned width = 32;
};

/// A value that is updated on many paths has as many pieces. `coarse` abstracts such a value into
/// one opaque term, which keeps time linear, but succeeds only if both sides abstract at the same
/// reads.
enum class Precision : std::uint8_t { coarse, full };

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

  Terms(unsigned wave_size, std::size_t instructions, Precision precision);

  /// Whether `Precision::coarse` has abstracted a value.
  [[nodiscard]] bool has_abstracted() const { return !too_large_.empty(); }

  [[nodiscard]] Node operator[](Term term) const { return nodes_[static_cast<std::size_t>(term)]; }
  [[nodiscard]] Term argument(Term term, unsigned index) const {
    return arguments_[(*this)[term].first_argument + index];
  }
  [[nodiscard]] bool is(Term term, Name operation) const;
  [[nodiscard]] std::optional<std::uint32_t> constant_in(Term term) const;
  /// A lower bound on every term that is created from now on.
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

  /// Records that a symbol has no bit set outside `bits`.
  void limit(Term symbol, std::uint32_t bits) { possible_bits_[symbol] = bits; }
  [[nodiscard]] std::uint32_t possible_bits(Term symbol) const {
    return possible_bits_.lookup_or(symbol, ~0U);
  }

  /// Returns `result`, and records that `rule` gave it.
  Term by(Rule rule, Term result) {
    applied_rules_.add(rule);
    return result;
  }
  [[nodiscard]] EnumSet<Rule> applied_rules() const { return applied_rules_; }

  // Lanes.
  Term select(Mask lanes, Term inside, Term outside) {
    return lanes == Mask::all ? inside : select_some(lanes, inside, outside);
  }
  /// Splits `lanes` by the value that `term` has there, sorted by value.
  std::vector<Piece> pieces(Term term, Mask lanes);
  /// A canonical term that equals `term` in `lanes`, and does not depend on its other lanes.
  Term restrict(Term term, Mask lanes) {
    if (lanes == Mask::none) return Term::nothing;
    return (*this)[term].kind == Kind::select ? restrict_select(term, lanes) : term;
  }

  // Halves, valid in `lanes`.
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

  Bdd bdd;

 private:
  Term select_some(Mask lanes, Term inside, Term outside);
  Term restrict_select(Term term, Mask lanes);
  std::optional<Term> abstraction(Term term, Mask lanes);
  Term make(Node node, std::span<const Term> arguments);
  Term half_of_piece(Term value, Half which);

  unsigned mask_words_;
  Precision precision_;
  EnumSet<Rule> applied_rules_;
  llvm::DenseSet<Term> too_large_;  ///< the terms that have had too many pieces
  std::vector<Node> nodes_;
  std::vector<Term> arguments_;
  NodeTable<1> table_;
  std::array<std::pair<std::uint32_t, Term>, 256> recent_constants_{};
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, Name> names_;
  llvm::DenseMap<std::pair<Term, Mask>, Term> restrictions_;  ///< the results of `restrict`
  llvm::DenseMap<Mask, Term> words_;
  llvm::DenseMap<Term, std::uint32_t> possible_bits_;
  std::optional<std::tuple<Term, unsigned, bool>> last_group_;  ///< of parts
  Term last_group_start_ = Term::nothing;
};

}  // namespace wavehone::prover
