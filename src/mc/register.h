// Registers, as ranges of 16-bit halves.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wavehone::mc {

enum class Bank : std::uint8_t {
  sgpr,  ///< with the named scalar registers, which `named` numbers after the SGPRs
  vgpr,
  agpr,
  vector,   ///< virtual only: the allocator may pick a VGPR or an AGPR
  unknown,  ///< virtual only: no class yet
};

/// A physical register, or a part of a virtual one.
struct Register {
  Bank bank = Bank::sgpr;
  std::uint8_t halves = 0;
  std::uint16_t first_half = 0;  ///< counted in the bank, or in the virtual register
  std::uint32_t virtual_id = 0;  ///< 0 if physical

  static constexpr Register of(Bank bank, unsigned index, unsigned dwords = 1) {
    return {bank, static_cast<std::uint8_t>(2 * dwords), static_cast<std::uint16_t>(2 * index)};
  }

  [[nodiscard]] constexpr bool is_virtual() const { return virtual_id != 0; }
  [[nodiscard]] constexpr bool is_scalar() const { return bank == Bank::sgpr; }
  [[nodiscard]] constexpr bool is_vector() const { return !is_scalar() && bank != Bank::unknown; }
  [[nodiscard]] constexpr unsigned index() const { return first_half / 2U; }
  [[nodiscard]] constexpr unsigned end_index() const { return (end_half() + 1U) / 2U; }
  [[nodiscard]] constexpr unsigned dwords() const { return end_index() - index(); }
  [[nodiscard]] constexpr unsigned end_half() const { return first_half + halves; }

  /// `count` whole registers of a tuple, from its element `offset`.
  [[nodiscard]] constexpr Register element(unsigned offset, unsigned count = 1) const {
    Register part = of(bank, index() + offset, count);
    part.virtual_id = virtual_id;
    return part;
  }

  [[nodiscard]] constexpr bool overlaps(Register other) const {
    return bank == other.bank && virtual_id == other.virtual_id && first_half < other.end_half() &&
           other.first_half < end_half();
  }
  [[nodiscard]] constexpr bool covers(Register other) const {
    return overlaps(other) && first_half <= other.first_half && other.end_half() <= end_half();
  }

  friend constexpr bool operator==(Register left, Register right) {
    return std::bit_cast<std::uint64_t>(left) == std::bit_cast<std::uint64_t>(right);
  }
};

/// The most VGPRs that a wave of any target has.
inline constexpr unsigned max_vgprs = 1024;

/// The named scalar registers. Their numbers are ours, and the same on every target.
namespace named {
inline constexpr unsigned sgpr_count = 106;
inline constexpr Register vcc = Register::of(Bank::sgpr, 106, 2);
inline constexpr Register ttmp = Register::of(Bank::sgpr, 108, 16);
inline constexpr Register m0 = Register::of(Bank::sgpr, 124);
inline constexpr Register exec = Register::of(Bank::sgpr, 126, 2);
inline constexpr Register scc = Register::of(Bank::sgpr, 128);
inline constexpr Register mode = Register::of(Bank::sgpr, 129);
inline constexpr Register src_vccz = Register::of(Bank::sgpr, 130);
inline constexpr Register src_execz = Register::of(Bank::sgpr, 131);
inline constexpr Register src_scc = Register::of(Bank::sgpr, 132);
inline constexpr Register lds_direct = Register::of(Bank::sgpr, 133);
inline constexpr Register flat_scratch = Register::of(Bank::sgpr, 134, 2);
inline constexpr Register xnack_mask = Register::of(Bank::sgpr, 136, 2);
/// MIR's names for two counters, by which LLVM orders their instructions.
inline constexpr Register async_count = Register::of(Bank::sgpr, 138);
inline constexpr Register tensor_count = Register::of(Bank::sgpr, 139);
inline constexpr Register null = Register::of(Bank::sgpr, 140, 8);
inline constexpr Register flat_scratch_base = Register::of(Bank::sgpr, 170, 2);
inline constexpr unsigned scalar_count = 176;
}  // namespace named

/// The register that `source` reflects: VCC for `src_vccz`, and so on. Usually `source` itself.
constexpr Register storage_of(Register source) {
  if (source == named::src_vccz) return named::vcc;
  if (source == named::src_execz) return named::exec;
  return source == named::src_scc ? named::scc : source;
}

/// The register that LLVM and MIR call `name`, in either case: "vcc_lo", "sgpr4_sgpr5".
std::optional<Register> parse_register(std::string_view name);

/// The inverse of `parse_register`, in lower case.
std::string llvm_name_of(Register physical);

/// As assembly spells it: "v3", "s[4:5]", "v7.h", "vcc_lo".
std::string to_string(Register physical);

}  // namespace wavehone::mc
