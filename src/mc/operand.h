// One operand of an instruction.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "mc/register.h"

namespace wavehone::mc {

class Operand {
 public:
  enum class Kind : std::uint8_t {
    opaque,           ///< a value that we cannot see: a symbol, a frame index, a block
    reg,              ///< a register
    field,            ///< a number in a field of its own: an offset, modifier bits, a simm16
    inline_constant,  ///< a source's code for one of the hardware's constants
    literal,          ///< the dword that follows the instruction
    long_literal,     ///< the two dwords that follow the instruction
  };

  constexpr Operand() = default;
  static constexpr Operand of(Register value) {
    return {Kind::reg, std::bit_cast<std::int64_t>(value)};
  }
  static constexpr Operand field(std::int64_t value) { return {Kind::field, value}; }
  static constexpr Operand inline_constant(unsigned code) { return {Kind::inline_constant, code}; }
  static constexpr Operand literal(std::uint32_t dword) { return {Kind::literal, dword}; }
  static constexpr Operand long_literal(std::uint64_t bits) {
    return {Kind::long_literal, static_cast<std::int64_t>(bits)};
  }
  /// Opaque operands with one `identity` hold one value.
  static constexpr Operand opaque(std::int64_t identity) { return {Kind::opaque, identity}; }

  [[nodiscard]] constexpr Kind kind() const { return kind_; }
  [[nodiscard]] constexpr bool is_register() const { return kind_ == Kind::reg; }
  [[nodiscard]] constexpr bool is_field() const { return kind_ == Kind::field; }
  [[nodiscard]] constexpr bool is_inline() const { return kind_ == Kind::inline_constant; }
  [[nodiscard]] constexpr bool is_long_literal() const { return kind_ == Kind::long_literal; }
  /// Of either size.
  [[nodiscard]] constexpr bool is_literal() const {
    return kind_ == Kind::literal || is_long_literal();
  }
  [[nodiscard]] constexpr bool is_opaque() const { return kind_ == Kind::opaque; }
  [[nodiscard]] constexpr bool is_constant() const { return is_inline() || is_literal(); }

  [[nodiscard]] constexpr Register reg() const {
    assert(is_register());
    return std::bit_cast<Register>(payload_);
  }
  /// The field's value, the constant's code, or the literal's bits.
  [[nodiscard]] constexpr std::int64_t number() const {
    assert(!is_register());
    return payload_;
  }

  [[nodiscard]] constexpr bool is(Register value) const { return is_register() && reg() == value; }
  [[nodiscard]] constexpr bool overlaps(Register value) const {
    return is_register() && reg().overlaps(value);
  }
  [[nodiscard]] constexpr bool same_value(const Operand& other) const {
    return kind_ == other.kind_ && payload_ == other.payload_;
  }

 private:
  constexpr Operand(Kind kind, std::int64_t payload) : payload_(payload), kind_(kind) {}

  std::int64_t payload_ = 0;
  Kind kind_ = Kind::opaque;
};

}  // namespace wavehone::mc
