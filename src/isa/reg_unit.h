// Register units: one number for each dword of the physical registers, with sets and maps of them.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "isa/target.h"

namespace wavehone::isa {

/// The scalar registers as `mc::named` numbers them, then the VGPRs, then the AGPRs. No target
/// has both AGPRs and VGPRs above v255, so the two share their units.
using RegUnit = std::uint16_t;

inline constexpr RegUnit first_vector_unit = mc::named::scalar_count;
inline constexpr RegUnit first_agpr_unit = first_vector_unit + vector_bank_size;
inline constexpr RegUnit agpr_end_unit = first_agpr_unit + vector_bank_size;
inline constexpr RegUnit max_reg_units = first_vector_unit + mc::max_vgprs;

inline RegUnit unit_count(const Target& target) {
  return target.is(on::cdna) ? agpr_end_unit : first_vector_unit + target.addressable_vgprs();
}

/// The unit of the register's first dword.
constexpr RegUnit unit_of(mc::Register value) {
  if (value.is_scalar()) return value.index();
  return (value.bank == mc::Bank::agpr ? first_agpr_unit : first_vector_unit) + value.index();
}

/// The inverse of `unit_of`, in code without VGPRs above v255.
constexpr mc::Register register_of(RegUnit unit) {
  if (unit < first_vector_unit) return mc::Register::of(mc::Bank::sgpr, unit);
  return unit < first_agpr_unit ? mc::Register::of(mc::Bank::vgpr, unit - first_vector_unit)
                                : mc::Register::of(mc::Bank::agpr, unit - first_agpr_unit);
}

/// A `Register` argument is physical and has at most 32 dwords. A half stands for its dword.
class RegSet {
 public:
  constexpr RegSet() = default;
  constexpr explicit RegSet(mc::Register value) { add(value); }
  static constexpr RegSet range(RegUnit first, RegUnit end) {
    RegSet set;
    while (first < end) set.add(first++);
    return set;
  }

  constexpr void add(RegUnit unit) { words_[unit / 64] |= Word{1} << unit % 64; }
  constexpr void add(mc::Register value) {
    const auto [word, low, high] = bits_of(value);
    words_[word] |= low;
    words_[word + 1] |= high;
  }
  [[nodiscard]] bool contains(RegUnit unit) const { return words_[unit / 64] >> unit % 64 & 1U; }
  [[nodiscard]] bool contains(mc::Register value) const { return (RegSet(value) - *this).empty(); }
  [[nodiscard]] bool overlaps(mc::Register value) const {
    const auto [word, low, high] = bits_of(value);
    return ((words_[word] & low) | (words_[word + 1] & high)) != 0;
  }
  [[nodiscard]] bool empty() const { return *this == RegSet(); }

  /// Calls `visit(unit)` in ascending order.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (unsigned word = 0; word < words_.size(); ++word) {
      for (Word bits = words_[word]; bits != 0; bits &= bits - 1)
        visit(static_cast<RegUnit>(64 * word + std::countr_zero(bits)));
    }
  }

  RegSet operator|(const RegSet& other) const { return combine(other, std::bit_or()); }
  RegSet operator&(const RegSet& other) const { return combine(other, std::bit_and()); }
  RegSet operator-(const RegSet& other) const { return combine(*this & other, std::bit_xor()); }
  friend bool operator==(const RegSet&, const RegSet&) = default;

 private:
  using Word = std::uint64_t;

  /// The index of the register's first word, and its bits in that word and in the next.
  static constexpr std::array<Word, 3> bits_of(mc::Register value) {
    const Word bits = (Word{1} << value.dwords()) - 1;
    const unsigned first = unit_of(value);
    return {first / 64, bits << first % 64, bits >> 1U >> (63 - first % 64)};
  }
  [[nodiscard]] RegSet combine(RegSet other, auto operation) const {
    std::ranges::transform(words_, other.words_, other.words_.begin(), operation);
    return other;
  }

  std::array<Word, max_reg_units / 64 + 2> words_{};
};

/// A value for each register unit of a target.
template <typename T>
struct RegMap : std::vector<T> {
  explicit RegMap(const Target& target, T value = {}) : std::vector<T>(unit_count(target), value) {}

  /// The values of the register's dwords. Empty if the target lacks the register.
  std::span<T> of(mc::Register value) {
    if (unit_of(value) + value.dwords() > this->size()) return {};
    return {this->data() + unit_of(value), value.dwords()};
  }
};

}  // namespace wavehone::isa
