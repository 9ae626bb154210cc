// The memory instructions that may be in flight at one point of a function.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "hazards/lds_addresses.h"
#include "ir/module.h"
#include "isa/counters.h"

namespace wavehone::hazards {

/// What one instruction holds until one counter shows that it is done.
struct Claim {
  enum class On : std::uint8_t {
    registers,
    lds,               ///< that a direct-to-LDS load fills
    scratch,           ///< that a store writes
    possibly_scratch,  ///< that a flat store, or a callee's store, may write
  };

  [[nodiscard]] bool is_on_lds() const { return on == On::lds; }

  ir::Position owner;
  On on = On::registers;
  mc::Register registers;
  LdsRange filled;
  isa::Ticket ticket;
  /// The fewest instructions, over all paths, that have joined its queue behind it. They cannot
  /// finish before it, so it is done once its counter is down to this.
  std::uint8_t followers = 0;
  std::int32_t issued = 0;  ///< on its `InFlight`'s clock; the latest over all paths
};

class InFlight {
 public:
  [[nodiscard]] std::span<const Claim> claims() const { return claims_; }

  /// A quick test: if it is false, an operand that names `registers` meets no claim.
  [[nodiscard]] bool may_claim(mc::Register registers) const {
    const Span span = span_of(registers);
    return ((claimed_[span.word] | std::uint64_t{claimed_[span.word + 1]} << 32U) & span.bits) != 0;
  }

  /// Whether, on some path, something may have finished writing LDS.
  [[nodiscard]] bool has_lds_data() const { return has_lds_data_; }
  void note_lds_data() { has_lds_data_ = true; }

  void advance(unsigned wait_states) { now_ += static_cast<std::int32_t>(wait_states); }
  /// In wait states.
  [[nodiscard]] std::int32_t age_of(const Claim& claim) const { return now_ - claim.issued; }

  /// Counts one more instruction on a counter that holds `capacity`.
  void count(isa::Ticket ticket, unsigned capacity);
  void add(const Claim& claim) { merge(claim, 0); }
  void wait(const isa::Wait& wait);
  /// Retires the claims of one instruction.
  void complete(ir::Position owner);

  /// Adds what is in flight on another path, and says whether that changed anything.
  bool join(const InFlight& other);

 private:
  static constexpr unsigned words_in_bank = 8;

  /// A register's bits in `claimed_`. It has at most 32 dwords, so they lie in two words.
  struct Span {
    unsigned word;
    std::uint64_t bits;
  };
  static Span span_of(mc::Register registers) {
    return {static_cast<unsigned>(registers.bank) * words_in_bank + registers.index() / 32,
            ((std::uint64_t{1} << registers.dwords()) - 1) << registers.index() % 32};
  }

  bool merge(Claim claim, std::int32_t age);
  void mark(mc::Register registers);
  template <typename Predicate>
  void retire(Predicate is_done);

  std::vector<Claim> claims_;
  std::array<std::uint32_t, 4 * words_in_bank> claimed_{};  ///< a bit for each dword
  std::int32_t now_ = 0;
  bool has_lds_data_ = false;
};

}  // namespace wavehone::hazards
