// Numbers the dwords of both programs' registers, so that one array holds the state of both.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ir/module.h"
#include "prover/state/state.h"
#include "prover/terms/terms.h"

namespace wavehone::prover {

enum class Side : std::uint8_t { original, changed };
inline constexpr std::array sides{Side::original, Side::changed};

template <typename T>
struct Both {
  T& operator[](Side side) { return side == Side::original ? original : changed; }
  const T& operator[](Side side) const { return side == Side::original ? original : changed; }

  friend auto operator<=>(const Both&, const Both&) = default;

  T original;
  T changed;
};
using Functions = Both<const ir::Function*>;

/// Two bits of MODE, kept apart under spare numbers. Each is zero or all ones.
inline constexpr mc::Register index_enable = mc::Register::of(mc::Bank::sgpr, 174);
inline constexpr mc::Register vector_skip = mc::Register::of(mc::Bank::sgpr, 175);
/// Up to gfx9 a write of one half of VCC may leave vccz as it was. The first is then all ones, and
/// the second is what vccz may still show. After a write of all of VCC both are zero.
inline constexpr mc::Register vccz_is_stale = mc::Register::of(mc::Bank::sgpr, 172);
inline constexpr mc::Register stale_vccz = mc::Register::of(mc::Bank::sgpr, 173);

struct Cell {
  mc::Register reg;
  std::uint32_t definitions = 0;

  /// The only definition of a virtual register gives all lanes their value.
  [[nodiscard]] bool is_whole() const { return reg.is_virtual() && definitions == 1; }
};

/// A physical register that either side names has a cell on both. No other can differ.
class Cells {
 public:
  /// Throws `ProofFailure` if VGPRs reach into AGPRs that start at different places.
  explicit Cells(Functions functions);

  [[nodiscard]] unsigned size() const { return static_cast<unsigned>(cells_.size()); }
  [[nodiscard]] const Cell& operator[](unsigned index) const { return cells_[index]; }

  /// The cell of the first dword of `reg`. The others follow it.
  [[nodiscard]] unsigned first(Side side, mc::Register reg) const {
    if (reg.is_virtual()) return virtual_starts_[side][reg.virtual_id] + reg.index();
    return physical(side, places_[shared_place_of(reg)]);
  }

  [[nodiscard]] unsigned physical_count() const { return physical_count_; }
  [[nodiscard]] unsigned physical(Side side, unsigned index) const {
    return side == Side::original ? index : physical_count_ + index;
  }

  static constexpr unsigned bank_size = 256;
  static constexpr unsigned place_count = 3 * bank_size;
  using Places = std::array<bool, place_count>;
  /// A number for each physical dword.
  static unsigned place_of(mc::Register reg) {
    return static_cast<unsigned>(reg.bank) * bank_size + reg.index();
  }
  static mc::Register register_at(unsigned place) {
    return mc::Register::of(static_cast<mc::Bank>(place / bank_size), place % bank_size);
  }

 private:
  /// As `place_of`, but equal for a VGPR and an AGPR that are one register.
  [[nodiscard]] unsigned shared_place_of(mc::Register reg) const {
    return place_of(reg) - (reg.bank == mc::Bank::agpr ? bank_size - first_agpr_ : 0);
  }
  void add_physical(const Both<Places>& named);
  void add_virtual(Side side, const ir::Function& function);

  unsigned first_agpr_ = bank_size;  ///< the number of the VGPR that is also a0
  std::vector<Cell> cells_;
  std::array<std::uint16_t, place_count> places_{};
  unsigned physical_count_ = 0;
  Both<std::vector<unsigned>> virtual_starts_;
};

}  // namespace wavehone::prover
