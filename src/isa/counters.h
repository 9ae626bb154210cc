// The counters of unfinished memory instructions, and the instructions that wait for them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "isa/opcode.h"
#include "isa/target.h"
#include "support/llvm.h"

namespace wavehone::isa {

/// Named as on gfx12. On earlier targets vmcnt is `load`, vscnt is `store` and lgkmcnt is `lds`,
/// and those three also stand in for the counters that a target lacks.
enum class Counter : std::uint8_t {
  load,
  store,
  sample,
  bvh,
  lds,
  scalar,
  exports,
  async,        ///< copies between memory and LDS, lane by lane
  tensor,       ///< copies of whole tiles
  translation,  ///< xcnt: accesses that may still be replayed. `counter_events` leaves it out.
};
inline constexpr unsigned counter_count = static_cast<unsigned>(Counter::translation) + 1;

/// The instructions of one class decrement their counter in the order of their issue.
enum class OrderingClass : std::uint8_t {
  unordered,
  memory,
  lds,
  gds,
  message,
  lds_direct,
  colour_export,
  position_export,
  parameter_export,
};

/// The loads of one path write their registers in the order of their issue.
enum class ReturnPath : std::uint8_t { unordered, memory, sampler, bvh, lds, gds, lds_direct };

/// An instruction's increment of one counter.
struct CounterEvent {
  Counter counter = Counter::load;
  OrderingClass queue = OrderingClass::unordered;
  ReturnPath path = ReturnPath::unordered;
  bool guards_sources =
      false;  ///< the counter falls when the sources are read, not the result written

  friend bool operator==(CounterEvent, CounterEvent) = default;
};
using CounterEvents = SmallVector<CounterEvent, 2>;

/// What an instruction's operands add to its opcode's choice of counter.
struct OperandTraits {
  bool has_result = false;
  bool is_gds = false;
  unsigned export_target = 0;
};

/// A quick test: if it is false, `counter_events` gives nothing.
bool may_be_counted(const Opcode& opcode);
CounterEvents counter_events(const Opcode& opcode, OperandTraits operands, const Target& target);

/// The hardware stalls an instruction that would take the counter past this value.
unsigned capacity_of(Counter counter, const Target& target);

/// Whether a d16 load in flight leaves the other half of its register free to be written.
bool keeps_halves_apart(const Target& target);

/// Whether a d16 load zeroes the other half of its register when it lands, as it does with ECC.
bool d16_loads_write_whole_register(const Target& target);

/// The value of `Opcode::wait_counters`.
EnumSet<Counter> wait_counters_of(const Opcode& opcode);

/// How many instructions may still be in flight on each counter.
class Wait {
 public:
  static constexpr unsigned no_limit = 0xff;

  constexpr Wait() { limits_.fill(no_limit); }
  static constexpr Wait for_everything() {
    Wait wait;
    wait.limits_.fill(0);
    return wait;
  }

  [[nodiscard]] unsigned operator[](Counter counter) const {
    return limits_[static_cast<unsigned>(counter)];
  }
  [[nodiscard]] bool empty() const { return limits_ == Wait().limits_; }

  void tighten(Counter counter, unsigned limit) {
    limits_[static_cast<unsigned>(counter)] =
        static_cast<std::uint8_t>(std::min((*this)[counter], limit));
  }
  void tighten(const Wait& other) {
    for (unsigned index = 0; index < counter_count; ++index) {
      tighten(static_cast<Counter>(index), other.limits_[index]);
    }
  }

 private:
  std::array<std::uint8_t, counter_count> limits_{};
};

/// What an instruction with `field` as its last operand waits for. Nothing if it is not an
/// instruction that waits for counters.
std::optional<Wait> decode_wait(const Opcode& opcode, std::int64_t field, const Target& target);

struct EncodedWait {
  std::string_view opcode;
  std::int64_t field = 0;
};

/// The fewest instructions that wait for `wait` and for no more.
std::vector<EncodedWait> encode_wait(Wait wait, const Target& target);

}  // namespace wavehone::isa
