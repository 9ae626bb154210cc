// First-fit assignment, the most constrained bundles first.
#include "regalloc/assignment.h"

#include <algorithm>
#include <tuple>

#include "isa/reg_unit.h"
#include "support/bytes.h"

namespace wavehone::regalloc {

using mc::Bank;

class Assigner::Attempt {
 public:
  Attempt(const Assigner& assigner, const Strategy& strategy)
      : assigner_(assigner),
        webs_(assigner.webs_),
        bundles_(assigner.bundles_),
        strategy_(strategy),
        matrix_(webs_.end),
        registers_(webs_.webs.size()),
        priorities_(webs_.webs.size()) {
    std::vector<bool> is_urgent(webs_.webs.size());
    for (const WebIndex bundle : strategy.urgent) is_urgent[bundle] = true;
    for (const Item& item : assigner.items_)
      priorities_[item.bundle] = priority_of(item, is_urgent[item.bundle]);
  }

  Assignment run() && {
    const std::vector<const Item*> order = in_order();
    for (auto first = order.begin(); first != order.end();) {
      const auto end = !has_choice(**first)
                           ? first + 1
                           : std::find_if(first, order.end(), [&](const Item* each) {
                               return each->bank_class != (*first)->bank_class;
                             });
      if (!assign_bank_class({first, end})) return {.unassigned = (*first)->bundle};
      first = end;
    }
    Assignment assignment{.counts = counts_};
    assignment.registers.reserve(webs_.webs.size());
    for (WebIndex web = 0; web < webs_.webs.size(); ++web) {
      const auto [bundle, column] = bundles_.member(web);
      assignment.registers.push_back({registers_[bundle].bank, registers_[bundle].index + column});
    }
    return assignment;
  }

 private:
  enum class Priority : std::uint8_t { pinned, hinted, urgent, one_bank, either_bank };

  static bool has_choice(const Item& item) { return item.banks.has_all({Bank::vgpr, Bank::agpr}); }

  [[nodiscard]] Priority priority_of(const Item& item, bool is_urgent) const {
    if (bundles_.pin(item.bundle)) return Priority::pinned;
    if (strategy_.hints >= (is_urgent ? HintPolicy::urgent : HintPolicy::all) &&
        !bundles_.is_merged(item.bundle) && item.banks.has(webs_.webs[item.bundle].original.bank))
      return Priority::hinted;
    if (is_urgent) return Priority::urgent;
    return has_choice(item) ? Priority::either_bank : Priority::one_bank;
  }

  /// By priority. A bank class that may take either bank is queued together with its first member.
  [[nodiscard]] std::vector<const Item*> in_order() const {
    std::vector<const Item*> order;
    std::vector<bool> is_queued(webs_.webs.size());
    for (const Priority priority : {Priority::pinned, Priority::hinted, Priority::urgent,
                                    Priority::one_bank, Priority::either_bank}) {
      for (const Item& item : assigner_.items_) {
        if (priorities_[item.bundle] != priority || is_queued[item.bank_class]) continue;
        order.push_back(&item);
        if (!has_choice(item)) continue;
        is_queued[item.bank_class] = true;
        for (auto member = item.next_of_class; &assigner_.items_[member] != &item;
             member = assigner_.items_[member].next_of_class)
          order.push_back(&assigner_.items_[member]);
      }
    }
    return order;
  }

  /// VGPRs come first: their instructions are shorter, and a kernel without AGPRs wastes none.
  bool assign_bank_class(std::span<const Item* const> members) {
    const Item& first = *members.front();
    const Bank preferred = priorities_[first.bundle] == Priority::hinted
                               ? webs_.webs[first.bundle].original.bank
                               : Bank::vgpr;
    for (const Bank bank : {preferred, preferred == Bank::vgpr ? Bank::agpr : Bank::vgpr}) {
      if (!first.banks.has(bank)) continue;
      const isa::RegisterCounts before = counts_;
      const auto failed =
          std::ranges::find_if_not(members, [&](const Item* each) { return assign(*each, bank); });
      if (failed == members.end()) return true;
      for (const Item* each : std::span(members.begin(), failed))
        matrix_.release(masks_of(*each), registers_[each->bundle].unit());
      counts_ = before;
    }
    return false;
  }

  bool assign(const Item& item, Bank bank) {
    if (const std::optional<PhysReg> pin = bundles_.pin(item.bundle))
      return assign_within(item, *pin, pin->index);
    const PhysReg original = webs_.webs[item.bundle].original;
    const unsigned column = bundles_.member(item.bundle).column;
    if (strategy_.hints != HintPolicy::none && original.bank == bank && original.index >= column &&
        assign_within(item, {bank, original.index - column}, original.index - column))
      return true;
    return assign_within(item, {bank, 0}, isa::vector_bank_size);
  }

  /// Takes the first free registers that start between `first` and the index `last`.
  bool assign_within(const Item& item, PhysReg first, unsigned last) {
    const unsigned limit = limit_of(first.bank);
    if (item.width > limit) return false;
    if (item.parity) first.index += (first.index + *item.parity) % 2;
    const unsigned base = PhysReg{first.bank, 0}.unit();
    const std::optional<unsigned> found =
        matrix_.first_free(masks_of(item), base + first.index,
                           base + std::min(last, limit - item.width), item.parity ? 2 : 1);
    if (!found) return false;
    matrix_.take(masks_of(item), *found);
    registers_[item.bundle] = {first.bank, *found - base};
    unsigned& count = first.bank == Bank::vgpr ? counts_.vgprs : counts_.agprs;
    count = std::max(count, *found - base + item.width);
    return true;
  }

  [[nodiscard]] unsigned limit_of(Bank bank) const {
    const Budget budget = assigner_.budget_;
    if (bank == Bank::vgpr) return std::min(budget.vgprs, (budget.total - counts_.agprs) / 4 * 4);
    const auto first_agpr = static_cast<unsigned>(align_up(std::max(counts_.vgprs, 1U), 4));
    return std::min(budget.agprs, budget.total - first_agpr);
  }

  /// A bundle that keeps its registers needs no hazard padding: its neighbours are unchanged.
  [[nodiscard]] LiveRegMatrix::WordMasks masks_of(const Item& item) const {
    const bool has_padding = strategy_.has_padding && priorities_[item.bundle] > Priority::hinted;
    const std::size_t end = has_padding ? item.end_mask : item.first_padding;
    return std::span(assigner_.masks_).subspan(item.first_mask, end - item.first_mask);
  }

  const Assigner& assigner_;
  const Webs& webs_;
  const Bundles& bundles_;
  const Strategy& strategy_;
  LiveRegMatrix matrix_;
  std::vector<PhysReg> registers_;    ///< by bundle
  std::vector<Priority> priorities_;  ///< by bundle
  isa::RegisterCounts counts_;
};

Assigner::Assigner(const Webs& webs, const Bundles& bundles, Budget budget)
    : webs_(webs), bundles_(bundles), budget_(budget) {
  for (WebIndex bundle = 0; bundle < webs.webs.size(); ++bundle) {
    if (!bundles.is_bundle(bundle)) continue;
    const Tuple& tuple = bundles.tuple(bundle);
    Item item{bundle, bundles.bank_class(bundle), bundles.banks(bundle), tuple.width(),
              tuple.parity};
    item.first_mask = masks_.size();
    for (unsigned column = 0; column < tuple.width(); ++column) {
      for (const Segment& each : tuple.columns[column]) {
        item.area += each.end - each.start;
        LiveRegMatrix::add_masks(column, each.start, each.end, masks_, item.first_mask);
      }
    }
    item.first_padding = masks_.size();
    for (const HazardPadding& each : tuple.paddings)
      LiveRegMatrix::add_masks(each.column, each.start, each.end, masks_, item.first_padding);
    item.end_mask = masks_.size();
    items_.push_back(item);
  }
  std::ranges::sort(items_, [](const Item& left, const Item& right) {
    return std::tie(right.width, right.area, left.bank_class, left.bundle) <
           std::tie(left.width, left.area, right.bank_class, right.bundle);
  });
  std::vector<Item*> last_of_class(webs.webs.size());
  for (std::size_t index = 0; index < items_.size(); ++index) {
    Item* last = std::exchange(last_of_class[items_[index].bank_class], &items_[index]);
    items_[index].next_of_class =
        last == nullptr ? index : std::exchange(last->next_of_class, index);
  }
}

Assignment Assigner::assign(const Strategy& strategy) const {
  return Attempt(*this, strategy).run();
}

}  // namespace wavehone::regalloc
