// First-fit assignment over live intervals. A temporary keeps its registers where it can, so that
// the author's diff stays small.
#include "passes/schedule/rename.h"

#include <algorithm>
#include <numeric>

#include "hazards/recognizer.h"
#include "regalloc/live_reg_matrix.h"

namespace wavehone::passes::scheduling {
namespace {

using regalloc::LiveRegMatrix;
using regalloc::SlotIndex;
using Masks = std::vector<LiveRegMatrix::WordMask>;

/// For how many instructions after `instruction` an overwrite of its source would cost wait states.
unsigned hazard_window(const ir::Instruction& instruction, unsigned slot,
                       const isa::InstructionSet& set) {
  constexpr unsigned usual_clause = 4;  // which XNACK may replay
  if (instruction.opcode->is_vector_memory()) return usual_clause;
  const bool is_matrix_source =
      instruction.opcode->matrix && instruction.operands[slot].reg().is_vector();
  return is_matrix_source ? hazards::overwrite_window(instruction, slot, set) : 0;
}

/// The live intervals of a region in one order.
class LiveIntervals {
 public:
  LiveIntervals(const Region& region, const Order& order, bool has_padding)
      : fixed(2 * order.size()),
        exact(region.temporaries.size()),
        widened(region.temporaries.size()),
        end_(2 * order.size()) {
    const Naming units = region.virtual_naming();
    std::vector<SlotIndex> live_until(region.virtual_unit_count());
    region.live_out.for_each([&](isa::RegUnit unit) { live_until[unit] = end_; });
    for (SlotIndex slot = end_; slot > 0;) {
      slot -= 2;
      const Node& node = region.nodes[order[slot / 2]];
      for (const RegisterRef& ref : node.refs) {
        for (unsigned element = 0; ref.is_write && element < ref.dwords; ++element) {
          const SlotIndex end = std::exchange(live_until[first_unit(ref, units) + element], 0);
          add(ref.temporary, ref.first + element, slot + 1, std::max(end, slot + 2));
        }
      }
      for (const RegisterRef& ref : node.refs) {
        const unsigned window =
            has_padding && !ref.is_write
                ? hazard_window(region.code()[node.index], ref.slot, *region.function.isa)
                : 0;
        for (unsigned element = 0; element < ref.dwords; ++element) {
          SlotIndex& until = live_until[first_unit(ref, units) + element];
          if ((ref.reads >> element & 1U) != 0) until = std::max(until, slot + 1 + 2 * window);
        }
      }
    }
    for (unsigned unit = 0; unit < isa::max_reg_units; ++unit) add({}, unit, 0, live_until[unit]);
  }

  LiveRegMatrix fixed;       ///< the registers of all but the temporaries
  std::vector<Masks> exact;  ///< by temporary
  /// Out to whole instructions. A result then gets no register of its own instruction's sources,
  /// which several opcodes and errata forbid.
  std::vector<Masks> widened;

 private:
  void add(std::optional<std::uint16_t> temporary, unsigned unit, SlotIndex start, SlotIndex end) {
    end = std::min(end, end_);
    if (temporary) {
      LiveRegMatrix::add_masks(unit, start, end, exact[*temporary], 0);
      LiveRegMatrix::add_masks(unit, start & ~1U, (end + 1) & ~1U, widened[*temporary], 0);
    } else if (unit >= isa::first_vector_unit) {
      scratch_.clear();
      LiveRegMatrix::add_masks(0, start, end, scratch_, 0);
      fixed.take(scratch_, unit);
    }
  }

  SlotIndex end_;
  Masks scratch_;
};

/// The temporaries that keep their registers where they can. From `one_bank` on, those that take
/// either bank go to the AGPRs, which VALU instructions cannot use.
enum class Keep : std::uint8_t { all, one_bank, wide, none };

class Renamer {
 public:
  Renamer(const Region& region, const Arrangement& present, const Order& wanted, BankCounts limits)
      : region_(region), present_(present), limits_(limits), by_width_(present.naming.size()) {
    std::vector<std::size_t> starts(by_width_.size());
    for (std::size_t step = wanted.size(); step-- > 0;) {
      for (const RegisterRef& ref : region.nodes[wanted[step]].refs) {
        if (ref.temporary) starts[*ref.temporary] = step;
      }
    }
    std::iota(by_width_.begin(), by_width_.end(), 0);
    std::ranges::sort(by_width_, {}, [&](std::size_t each) {
      return std::tuple(~region.temporaries[each].width, starts[each], each);
    });
  }

  /// A naming for the order of `wanted` alone. A temporary that finds no place goes first in the
  /// next attempt.
  [[nodiscard]] std::optional<Naming> assign(const LiveIntervals& wanted, Keep keep,
                                             unsigned attempts) const {
    Naming naming = present_.naming;
    std::vector<std::size_t> urgent;
    std::vector<std::size_t> others = by_width_;
    while (attempts-- > 0) {
      LiveRegMatrix matrix = wanted.fixed;
      const auto place = [&](std::size_t each) {
        const std::optional<unsigned> unit = best_free(each, keep, matrix, wanted.widened[each]);
        if (unit) matrix.take(wanted.widened[each], naming[each] = *unit);
        return unit.has_value();
      };
      if (!std::ranges::all_of(urgent, place)) break;
      for (const std::size_t each : others) naming[each] = present_.naming[each];
      const std::vector<std::size_t> displaced = keep_registers(others, wanted, keep, matrix);
      const auto failed = std::ranges::find_if_not(displaced, place);
      if (failed == displaced.end()) return naming;
      urgent.push_back(*failed);
      std::erase(others, *failed);
    }
    return {};
  }

  /// Moves each temporary that is in the way of `wanted` to registers that are free in both orders.
  [[nodiscard]] Naming approach(const LiveIntervals& wanted) const {
    LiveIntervals now(region_, present_.order, false);
    Naming naming = present_.naming;
    for (const std::size_t each : by_width_) now.fixed.take(now.exact[each], naming[each]);
    LiveRegMatrix matrix = wanted.fixed;
    for (const std::size_t each : keep_registers(by_width_, wanted, Keep::all, matrix)) {
      now.fixed.release(now.exact[each], naming[each]);
      std::optional<unsigned> unit = next_free(each, 0, matrix, wanted.widened[each]);
      while (unit && !now.fixed.first_free(now.widened[each], *unit, *unit, 1))
        unit = next_free(each, *unit + 1, matrix, wanted.widened[each]);
      naming[each] = unit.value_or(naming[each]);
      now.fixed.take(now.exact[each], naming[each]);
      matrix.take(wanted.exact[each], naming[each]);
    }
    return naming;
  }

 private:
  /// Returns the temporaries that need other registers, the widest first.
  std::vector<std::size_t> keep_registers(std::span<const std::size_t> temporaries,
                                          const LiveIntervals& wanted, Keep keep,
                                          LiveRegMatrix& matrix) const {
    std::vector<std::size_t> displaced;
    for (const std::size_t each : temporaries) {
      const unsigned unit = present_.naming[each];
      const Temporary& temporary = region_.temporaries[each];
      const bool may_stay =
          keep == Keep::all || (keep != Keep::none && !temporary.takes_either_bank &&
                                (keep == Keep::one_bank || temporary.width >= 8));
      if (may_stay && matrix.first_free(wanted.exact[each], unit, unit, 1)) {
        matrix.take(wanted.exact[each], unit);
      } else {
        displaced.push_back(each);
      }
    }
    return displaced;
  }

  [[nodiscard]] std::optional<unsigned> best_free(std::size_t index, Keep keep,
                                                  const LiveRegMatrix& matrix,
                                                  const Masks& masks) const {
    const bool prefers_agprs = keep != Keep::all && region_.temporaries[index].takes_either_bank;
    const std::optional<unsigned> agpr =
        prefers_agprs ? next_free(index, isa::first_agpr_unit, matrix, masks) : std::nullopt;
    return agpr ? agpr : next_free(index, 0, matrix, masks);
  }

  /// The first free registers that the temporary can take, from the unit `from` on.
  [[nodiscard]] std::optional<unsigned> next_free(std::size_t index, unsigned from,
                                                  const LiveRegMatrix& matrix,
                                                  const Masks& masks) const {
    const Temporary& temporary = region_.temporaries[index];
    for (const unsigned base : {isa::first_vector_unit, isa::first_agpr_unit}) {
      const unsigned end = base + limits_[bank_of(base)];
      if (!temporary.takes_either_bank && bank_of(base) != bank_of(temporary.first)) continue;
      unsigned first = std::max(from, base);
      if (temporary.parity) first += (first - base + *temporary.parity) % 2;
      if (auto unit =
              matrix.first_free(masks, first, end - temporary.width, temporary.parity ? 2 : 1))
        return unit;
    }
    return {};
  }

  const Region& region_;
  const Arrangement& present_;
  BankCounts limits_;
  std::vector<std::size_t> by_width_;
};

}  // namespace

Arrangement rename_for(const Region& region, const Arrangement& present, const Order& wanted,
                       BankCounts limits) {
  const Renamer renamer(region, present, wanted, limits);
  if (auto naming = renamer.assign({region, wanted, true}, Keep::all, 1))
    return {wanted, std::move(*naming)};
  constexpr unsigned attempts = 12;
  const LiveIntervals tight(region, wanted, false);
  for (const Keep keep : {Keep::all, Keep::one_bank, Keep::wide, Keep::none}) {
    if (auto naming = renamer.assign(tight, keep, attempts)) return {wanted, std::move(*naming)};
  }
  return {present.order, renamer.approach(tight)};
}

}  // namespace wavehone::passes::scheduling
