// Gives each dword of both programs' registers a cell, so that one store holds the state of both.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "prover/prover.h"
#include "prover/state/store.h"
#include "prover/terms/terms.h"

namespace wavehone::prover {

/// Two bits of MODE, tracked in unused SGPR numbers. Each is zero or all ones.
inline constexpr mc::Register index_enable = mc::Register::of(mc::Bank::sgpr, 174);
inline constexpr mc::Register vector_skip = mc::Register::of(mc::Bank::sgpr, 175);
/// Up to gfx9 a write of one half of VCC may not update vccz. `vccz_is_stale` is then all ones, and
/// `stale_vccz` is the old value. A write of all of VCC sets both to zero.
inline constexpr mc::Register vccz_is_stale = mc::Register::of(mc::Bank::sgpr, 172);
inline constexpr mc::Register stale_vccz = mc::Register::of(mc::Bank::sgpr, 173);

struct Cell {
  mc::Register reg;
  std::uint32_t definitions = 0;

  /// The only definition of a virtual register defines all of its lanes.
  [[nodiscard]] bool is_ssa() const { return reg.is_virtual() && definitions == 1; }
};

/// A physical register has a cell on both sides if either side names it. No other register can
/// differ.
class StateLayout {
 public:
  /// Throws `ProofFailure` if VGPRs reach into AGPRs that start at different places.
  explicit StateLayout(Functions functions);

  [[nodiscard]] unsigned size() const { return static_cast<unsigned>(cells_.size()); }
  [[nodiscard]] const Cell& operator[](unsigned index) const { return cells_[index]; }

  /// The cell of the first dword of `reg`. The other dwords follow it.
  [[nodiscard]] unsigned first(Side side, mc::Register reg) const {
    if (reg.is_virtual()) return virtual_starts_[side][reg.virtual_id] + reg.index();
    return physical(side, units_[aliased_unit_of(reg)]);
  }

  /// Whether each dword of a physical register has a cell.
  [[nodiscard]] bool has(mc::Register reg) const {
    const unsigned index = units_[aliased_unit_of(reg)];
    const unsigned last = index + reg.dwords() - 1;
    return last < physical_count_ && cells_[index].reg == reg.element(0) &&
           cells_[last].reg == reg.element(reg.dwords() - 1);
  }

  [[nodiscard]] unsigned physical_count() const { return physical_count_; }
  [[nodiscard]] unsigned physical(Side side, unsigned index) const {
    return side == Side::original ? index : physical_count_ + index;
  }

  static constexpr unsigned bank_size = 256;
  static constexpr unsigned unit_count = bank_size + mc::max_vgprs;
  using Units = std::array<bool, unit_count>;
  /// A number for each physical dword. AGPRs take the numbers of the VGPRs above v255, as no
  /// target has both.
  static unsigned unit_of(mc::Register reg) {
    return static_cast<unsigned>(reg.bank) * bank_size + reg.index();
  }
  static mc::Register register_at(unsigned unit, const isa::Target& target) {
    if (unit >= bank_size && target.has(isa::Feature::vgpr_msbs))
      return mc::Register::of(mc::Bank::vgpr, unit - bank_size);
    return mc::Register::of(static_cast<mc::Bank>(unit / bank_size), unit % bank_size);
  }

 private:
  /// As `unit_of`, but equal for a VGPR and the AGPR that it aliases.
  [[nodiscard]] unsigned aliased_unit_of(mc::Register reg) const {
    return unit_of(reg) - (reg.bank == mc::Bank::agpr ? bank_size - first_agpr_ : 0);
  }
  void add_physical(const PerSide<Units>& named, const isa::Target& target);
  void add_virtual(Side side, const ir::Function& function);

  unsigned first_agpr_ = bank_size;  ///< the number of the VGPR that aliases a0
  std::vector<Cell> cells_;
  std::array<std::uint16_t, unit_count> units_{};
  unsigned physical_count_ = 0;
  PerSide<std::vector<unsigned>> virtual_starts_;
};

}  // namespace wavehone::prover
