// The memory instructions that may be in flight at one point of a function.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "ir/module.h"
#include "isa/counters.h"
#include "waits/lds_dma.h"

namespace wavehone::waits {

/// What one instruction holds until one counter shows that it is done.
struct PendingAccess {
  enum class On : std::uint8_t {
    registers,
    lds,               ///< that a direct-to-LDS load fills
    scratch,           ///< that a store writes
    possibly_scratch,  ///< that a flat store, or a callee's store, may write
    completion,        ///< nothing but its place on the counter
  };

  [[nodiscard]] bool is_on_lds() const { return on == On::lds; }

  ir::Position owner;
  On on = On::registers;
  mc::Register registers;
  LdsRange filled;
  isa::CounterEvent event;
  /// The fewest instructions, over all paths, that have joined its queue behind it. They cannot
  /// finish before it, so it is done once its counter is down to this.
  std::uint8_t younger = 0;
  std::int32_t issued = 0;  ///< on its `Scoreboard`'s clock; the latest over all paths
};

class Scoreboard {
 public:
  [[nodiscard]] std::span<const PendingAccess> pending() const { return pending_; }

  /// A quick test: if it is false, an operand that names `registers` meets no claim.
  [[nodiscard]] bool may_be_pending(mc::Register registers) const {
    const Span span = span_of(registers);
    return ((pending_bits_[span.word] | std::uint64_t{pending_bits_[span.word + 1]} << 32U) &
            span.bits) != 0;
  }

  /// Whether, on some path, something may have finished writing LDS.
  [[nodiscard]] bool has_lds_data() const { return has_lds_data_; }
  void note_lds_data() { has_lds_data_ = true; }

  void advance(unsigned wait_states) { now_ += static_cast<std::int32_t>(wait_states); }
  /// In wait states.
  [[nodiscard]] std::int32_t age_of(const PendingAccess& access) const {
    return now_ - access.issued;
  }

  /// Counts one more instruction on a counter that holds `capacity`.
  void count(isa::CounterEvent event, unsigned capacity);
  void add(const PendingAccess& access) { merge(access, 0); }
  void wait(const isa::Wait& wait);
  /// Retires the claims of one instruction.
  void complete(ir::Position owner);

  /// Adds what is in flight on another path, and says whether that changed anything.
  bool join(const Scoreboard& other);

 private:
  static constexpr unsigned words_in_bank = 8;

  /// A register's bits in `pending_bits_`. It has at most 32 dwords, so they lie in two words.
  struct Span {
    unsigned word;
    std::uint64_t bits;
  };
  static Span span_of(mc::Register registers) {
    return {static_cast<unsigned>(registers.bank) * words_in_bank + registers.index() / 32,
            ((std::uint64_t{1} << registers.dwords()) - 1) << registers.index() % 32};
  }

  bool merge(PendingAccess access, std::int32_t age);
  void mark(mc::Register registers);
  template <typename Predicate>
  void retire(Predicate is_done);

  std::vector<PendingAccess> pending_;
  std::array<std::uint32_t, 4 * words_in_bank> pending_bits_{};  ///< a bit for each dword
  std::int32_t now_ = 0;
  bool has_lds_data_ = false;
};

}  // namespace wavehone::waits
