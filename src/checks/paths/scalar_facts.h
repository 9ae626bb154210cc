// What the branches on a path imply about its scalar registers.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "ir/function.h"
#include "isa/conditions.h"
#include "isa/reg_unit.h"

namespace wavehone::checks {

/// A wrapped interval of dwords: `first` and the `span` values after it, modulo 2^32. It serves
/// signed and unsigned compares alike, and can leave out a single value.
struct Interval {
  static constexpr Interval all() { return {0, ~std::uint32_t{0}}; }

  [[nodiscard]] bool includes(Interval other) const;
  /// Nothing if that is empty.
  [[nodiscard]] std::optional<Interval> complement() const;
  /// A superset of the intersection. Nothing if that is empty.
  [[nodiscard]] std::optional<Interval> intersect(Interval other) const;

  friend bool operator==(Interval, Interval) = default;

  std::uint32_t first = 0;
  std::uint32_t span = 0;
};

/// The dword that a constant source delivers. Nothing for a register or a relocated field.
std::optional<std::uint32_t> constant_in(const ir::Instruction& instruction, unsigned slot);

/// The edge from a block with two successors: whether it is the branch, and on which condition.
struct ConditionalEdge {
  mc::Register flag;
  bool is_flag_zero = false;
};
std::optional<ConditionalEdge> condition_of_edge(const ir::Function& function, ir::BlockIndex from,
                                                 ir::BlockIndex to);

/// An interval analysis with copy propagation, which each branch refines.
class ScalarFacts {
 public:
  void execute(const ir::Instruction& instruction);
  /// Learns the condition of an edge. Returns false if the facts contradict it.
  [[nodiscard]] bool assume(const std::optional<ConditionalEdge>& edge);
  /// Keeps what holds on both paths. Returns whether the state changed.
  bool join(const ScalarFacts& other);

 private:
  /// An expression over the current values of registers.
  struct Term {
    enum class Op : std::uint8_t {
      masked,   ///< `left & right`
      related,  ///< 1 if `relation` holds between the units `left` and `right`, or else 0
      any_lane  ///< 1 if the lane mask that starts at `left` is not zero, or else 0
    };

    static Term of(isa::RegUnit unit) { return {.left = unit, .right = ~std::uint32_t{0}}; }
    [[nodiscard]] bool reads(mc::Register registers) const;

    friend auto operator<=>(const Term&, const Term&) = default;

    Op op = Op::masked;
    isa::Relation relation = isa::Relation::equal;
    isa::RegUnit left = 0;
    std::uint32_t right = 0;
  };

  /// `term + offset`, or the constant `offset`.
  struct Value {
    friend bool operator==(const Value&, const Value&) = default;

    std::optional<Term> term;
    std::uint32_t offset = 0;
  };

  /// Holds if `value` lies in `interval`.
  struct Test {
    friend bool operator==(const Test&, const Test&) = default;

    Value value;
    Interval interval;
  };

  static Test constant_test(bool holds) { return {{.offset = holds ? 1U : 0U}, {1, 0}}; }
  static Test opaque_scc() { return {{Term::of(isa::unit_of(mc::named::scc))}, {1, 0}}; }

  [[nodiscard]] std::optional<Value> value_in(const ir::Instruction& instruction,
                                              unsigned slot) const;
  [[nodiscard]] Interval interval_of(const Value& value) const;
  [[nodiscard]] std::optional<bool> outcome_of(const Test& test) const;
  [[nodiscard]] std::optional<Value> masked(const Value& value, std::uint32_t mask) const;
  [[nodiscard]] std::optional<Value> result_of(const ir::Instruction& instruction) const;
  [[nodiscard]] std::optional<Test> test_of(const ir::Instruction& compare,
                                            isa::Comparison comparison) const;
  void set_interval(const Term& term, Interval interval);
  void mention(const Term& term);
  void forget(mc::Register written);

  std::map<Term, Interval> intervals_;
  std::map<isa::RegUnit, Value> copies_;  ///< registers that equal a value with a term
  Test scc_ = opaque_scc();
  isa::RegSet mentioned_;  ///< a quick test: a superset of the registers in the two maps
};

}  // namespace wavehone::checks
