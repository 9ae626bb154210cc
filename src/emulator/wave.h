// The state of one wave, and of the workgroup around it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "emulator/memory/global_memory.h"
#include "emulator/memory/observer.h"
#include "isa/target.h"
#include "mc/register.h"

namespace wavehone::emulator {

using mc::Bank;
using mc::Register;

inline constexpr unsigned max_lanes = 64;

/// One vector register. A wave of 32 lanes uses the first half.
using Lanes = std::array<std::uint32_t, max_lanes>;
using LaneMask = std::uint64_t;

/// The initial contents of registers, LDS and scratch: a NaN in every float format.
inline constexpr std::uint32_t poison_bits = 0x7ffd7ffd;

/// TTMP6: a workgroup's place in its cluster. No launch has clusters, so it is never set.
inline constexpr Register cluster_position = mc::named::ttmp.element(6);

constexpr bool has_lane(LaneMask mask, unsigned lane) { return (mask >> lane & 1U) != 0; }

template <typename Visit>
void for_each_lane(LaneMask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(static_cast<unsigned>(std::countr_zero(mask)));
}

enum class Rounding : std::uint8_t { nearest_even, up, down, toward_zero };

/// What MODE says for one width of floats.
struct FloatRules {
  Rounding rounding = Rounding::nearest_even;
  bool keeps_denormal_sources = true;
  bool keeps_denormal_results = true;
  bool is_ieee = true;
  bool clamps_nan = true;  ///< DX10 clamp
  bool saturates_float16 = false;
};

/// The vector registers that a kernel's descriptor allocates.
struct VectorAllocation {
  unsigned total = 0;       ///< AGPRs included, where the two banks share a file
  unsigned first_agpr = 0;  ///< where the banks share a file: the VGPR that is a0
};

struct Workgroup {
  std::array<std::uint32_t, 3> id{};
  Bytes lds;
  unsigned waves = 1;
  bool is_barrier_signalled = false;  ///< by some wave, since the barrier last completed
  std::vector<MemoryObserver*> observers;
};

class Wave {
 public:
  enum class State : std::uint8_t {
    running,
    yielding,    ///< lets the other waves run first, as at `s_sleep`
    at_barrier,  ///< until every wave of the workgroup has arrived or ended
    ended,
  };

  Wave(const isa::Target& target, VectorAllocation allocation, Memory& global,
       Workgroup& workgroup);

  [[nodiscard]] const isa::Target& target() const { return target_; }
  [[nodiscard]] unsigned lanes() const { return target_.wave_size; }
  [[nodiscard]] LaneMask all_lanes() const { return ~LaneMask{0} >> (max_lanes - lanes()); }

  /// One or two dwords. `null` reads as 0 and takes any write; `src_vccz`, the apertures and their
  /// like read as on hardware. Throws `Fault` for a register that we do not model, or that holds a
  /// missing argument.
  [[nodiscard]] std::uint64_t scalar(Register source) const {
    const bool is_plain = source.end_index() <= mc::named::mode.end_index();
    return is_plain && missing_arguments_.empty() ? stored_scalar(source) : checked_scalar(source);
  }
  void set_scalar(Register destination, std::uint64_t value);
  /// Poisons an SGPR that is loaded from `offset` in the kernarg segment, where no argument was
  /// given. Compilers merge loads across padding, so only a use of the SGPR is an error.
  void set_missing_argument(Register destination, std::uint32_t offset);

  /// Element `element` of a VGPR or AGPR tuple. Throws `Fault` if it lies past the allocation.
  [[nodiscard]] const Lanes& vector(Register tuple, unsigned element = 0) const {
    return vectors_[index_of(tuple, element)];
  }
  /// Like `vector`, but for writing. Records the write for `--trace`.
  Lanes& vector_to_write(Register tuple, unsigned element = 0) {
    Lanes& contents = vectors_[index_of(tuple, element)];
    if (written != nullptr) written->push_back(tuple.element(element));
    return contents;
  }

  /// Replaces the poison of a new wave's registers, M0 and SCC included, by values from `next`.
  void fill_registers(const std::function<std::uint32_t()>& next);

  [[nodiscard]] LaneMask exec() const { return stored_scalar(mc::named::exec) & all_lanes(); }
  [[nodiscard]] LaneMask vcc() const { return scalar(target_.lane_mask(mc::named::vcc)); }
  [[nodiscard]] std::uint32_t m0() const { return scalars_[mc::named::m0.index()]; }
  [[nodiscard]] std::uint32_t mode() const { return scalars_[mc::named::mode.index()]; }
  [[nodiscard]] bool scc() const { return scalars_[mc::named::scc.index()] != 0; }
  void set_scc(bool value) { set_scalar(mc::named::scc, value ? 1 : 0); }

  /// Where gfx1250's MODE has the high bits of VGPR numbers.
  static constexpr unsigned first_msb_bit = 12;
  /// Stands for those bits after a write of MODE on which the manual and LLVM disagree.
  static constexpr unsigned unsettled_msbs = 0x100;
  /// MODE's eight bits, or `unsettled_msbs`. Always 0 on other targets.
  [[nodiscard]] unsigned vgpr_msbs() const {
    return has_unsettled_msbs ? unsettled_msbs : mode() >> first_msb_bit & msb_mask_;
  }

  /// For floats of 16, 32 or 64 bits.
  [[nodiscard]] FloatRules float_rules(unsigned bits) const;

  Memory& memory;
  Workgroup& group;
  unsigned index = 0;    ///< in its workgroup
  std::uint64_t pc = 0;  ///< while an instruction runs, the address of the next
  std::uint64_t steps = 0;
  State state = State::running;
  bool has_signalled = false;  ///< has arrived at gfx12's split barrier
  bool has_sram_ecc = false;
  bool has_unsettled_msbs = false;
  std::uint32_t scheduling_mode = 0;  ///< gfx12's SCHED_MODE, which changes no value
  std::uint64_t scratch_address = 0;
  std::uint32_t scratch_bytes = 0;           ///< of each lane
  std::vector<Register>* written = nullptr;  ///< if set, collects the written registers

 private:
  [[nodiscard]] std::size_t index_of(Register tuple, unsigned element) const {
    const bool is_agpr = tuple.bank == Bank::agpr;
    const unsigned number = tuple.index() + element;
    const std::size_t position = number + (is_agpr ? allocation_.first_agpr : 0);
    if (number >= bank_size_ || position >= (is_agpr ? vectors_.size() : allocation_.total))
      fault_outside_allocation(is_agpr, number);
    return position;
  }
  [[noreturn]] void fault_outside_allocation(bool is_agpr, unsigned number) const;

  [[nodiscard]] std::uint64_t stored_scalar(Register source) const {
    const std::uint64_t high = source.dwords() > 1 ? scalars_[source.index() + 1] : 0;
    return high << 32U | scalars_[source.index()];
  }
  [[nodiscard]] std::uint64_t checked_scalar(Register source) const;
  [[nodiscard]] std::uint64_t read_only_scalar(Register source) const;

  isa::Target target_;
  VectorAllocation allocation_;
  unsigned bank_size_;
  unsigned msb_mask_;
  std::array<std::uint32_t, mc::named::scalar_count> scalars_{};
  std::vector<Lanes> vectors_;
  std::map<unsigned, std::uint32_t> missing_arguments_;  ///< kernarg offsets, by SGPR
};

}  // namespace wavehone::emulator
