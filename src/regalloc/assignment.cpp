// First fit, with the bundles that have the least choice first.
#include "regalloc/assignment.h"

#include <algorithm>
#include <tuple>

#include "mc/vector_set.h"
#include "support/bytes.h"

namespace wavehone::regalloc {
namespace {

using mc::Bank;
using mc::VectorSet;

unsigned number_of(Place place) {
  return VectorSet::number_of(mc::Register::of(place.bank, place.index));
}

}  // namespace

class Assigner::Attempt {
 public:
  Attempt(const Assigner& placer, const Packing& packing)
      : placer_(placer),
        webs_(placer.webs_),
        bundles_(placer.bundles_),
        packing_(packing),
        matrix_(webs_.end),
        places_(webs_.webs.size()),
        turns_(webs_.webs.size()) {
    std::vector<bool> is_urgent(webs_.webs.size());
    for (const WebIndex bundle : packing.urgent) is_urgent[bundle] = true;
    for (const Item& item : placer.items_)
      turns_[item.bundle] = turn_of(item, is_urgent[item.bundle]);
  }

  Assignment run() && {
    const std::vector<const Item*> order = in_order();
    for (auto first = order.begin(); first != order.end();) {
      const auto end = !has_choice(**first)
                           ? first + 1
                           : std::find_if(first, order.end(), [&](const Item* each) {
                               return each->bank_class != (*first)->bank_class;
                             });
      if (!place_family({first, end})) return {.left_over = (*first)->bundle};
      first = end;
    }
    Assignment assignment{.counts = counts_};
    assignment.places.reserve(webs_.webs.size());
    for (WebIndex web = 0; web < webs_.webs.size(); ++web) {
      const auto [bundle, column] = bundles_.member(web);
      assignment.places.push_back({places_[bundle].bank, places_[bundle].index + column});
    }
    return assignment;
  }

 private:
  enum class Turn : std::uint8_t { pinned, at_home, urgent, one_bank, either_bank };

  static bool has_choice(const Item& item) { return item.banks.has_all({Bank::vgpr, Bank::agpr}); }

  [[nodiscard]] Turn turn_of(const Item& item, bool is_urgent) const {
    if (bundles_.pin(item.bundle)) return Turn::pinned;
    if (packing_.stay >= (is_urgent ? HintPolicy::urgent : HintPolicy::all) &&
        !bundles_.is_merged(item.bundle) && item.banks.has(webs_.webs[item.bundle].original.bank))
      return Turn::at_home;
    if (is_urgent) return Turn::urgent;
    return has_choice(item) ? Turn::either_bank : Turn::one_bank;
  }

  /// Turn by turn. A family that has a choice of banks comes together, with its first member.
  [[nodiscard]] std::vector<const Item*> in_order() const {
    std::vector<const Item*> order;
    std::vector<bool> has_come(webs_.webs.size());
    for (const Turn turn :
         {Turn::pinned, Turn::at_home, Turn::urgent, Turn::one_bank, Turn::either_bank}) {
      for (const Item& item : placer_.items_) {
        if (turns_[item.bundle] != turn || has_come[item.bank_class]) continue;
        order.push_back(&item);
        if (!has_choice(item)) continue;
        has_come[item.bank_class] = true;
        for (auto kin = item.next_of_class; &placer_.items_[kin] != &item;
             kin = placer_.items_[kin].next_of_class)
          order.push_back(&placer_.items_[kin]);
      }
    }
    return order;
  }

  /// VGPRs come first: their instructions are shorter, and a kernel without AGPRs wastes none.
  bool place_family(std::span<const Item* const> members) {
    const Item& first = *members.front();
    const Bank preferred =
        turns_[first.bundle] == Turn::at_home ? webs_.webs[first.bundle].original.bank : Bank::vgpr;
    for (const Bank bank : {preferred, preferred == Bank::vgpr ? Bank::agpr : Bank::vgpr}) {
      if (!first.banks.has(bank)) continue;
      const isa::RegisterCounts before = counts_;
      const auto misfit =
          std::ranges::find_if_not(members, [&](const Item* each) { return place(*each, bank); });
      if (misfit == members.end()) return true;
      for (const Item* each : std::span(members.begin(), misfit))
        matrix_.release(stamps_of(*each), number_of(places_[each->bundle]));
      counts_ = before;
    }
    return false;
  }

  bool place(const Item& item, Bank bank) {
    if (const std::optional<Place> pin = bundles_.pin(item.bundle))
      return place_within(item, *pin, pin->index);
    const Place original = webs_.webs[item.bundle].original;
    const unsigned column = bundles_.member(item.bundle).column;
    if (packing_.stay != HintPolicy::none && original.bank == bank && original.index >= column &&
        place_within(item, {bank, original.index - column}, original.index - column))
      return true;
    return place_within(item, {bank, 0}, VectorSet::bank_size);
  }

  /// Takes the first free place from `first` up to the index `last`.
  bool place_within(const Item& item, Place first, unsigned last) {
    const unsigned limit = limit_of(first.bank);
    if (item.width > limit) return false;
    if (item.parity) first.index += (first.index + *item.parity) % 2;
    const unsigned base = number_of({first.bank, 0});
    const std::optional<unsigned> found =
        matrix_.first_free(stamps_of(item), base + first.index,
                           base + std::min(last, limit - item.width), item.parity ? 2 : 1);
    if (!found) return false;
    matrix_.take(stamps_of(item), *found);
    places_[item.bundle] = {first.bank, *found - base};
    unsigned& count = first.bank == Bank::vgpr ? counts_.vgprs : counts_.agprs;
    count = std::max(count, *found - base + item.width);
    return true;
  }

  [[nodiscard]] unsigned limit_of(Bank bank) const {
    const Budget budget = placer_.budget_;
    if (bank == Bank::vgpr) return std::min(budget.vgprs, (budget.total - counts_.agprs) / 4 * 4);
    const auto first_agpr = static_cast<unsigned>(align_up(std::max(counts_.vgprs, 1U), 4));
    return std::min(budget.agprs, budget.total - first_agpr);
  }

  /// What stays where it was needs no margins: it has had its neighbours all along.
  [[nodiscard]] LiveRegMatrix::WordMasks stamps_of(const Item& item) const {
    const bool has_padding = packing_.has_padding && turns_[item.bundle] > Turn::at_home;
    const std::size_t end = has_padding ? item.end_mask : item.first_padding;
    return std::span(placer_.masks_).subspan(item.first_mask, end - item.first_mask);
  }

  const Assigner& placer_;
  const Webs& webs_;
  const Bundles& bundles_;
  const Packing& packing_;
  LiveRegMatrix matrix_;
  std::vector<Place> places_;  ///< by bundle
  std::vector<Turn> turns_;    ///< by bundle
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
  std::vector<Item*> last_of_family(webs.webs.size());
  for (std::size_t index = 0; index < items_.size(); ++index) {
    Item* last = std::exchange(last_of_family[items_[index].bank_class], &items_[index]);
    items_[index].next_of_class =
        last == nullptr ? index : std::exchange(last->next_of_class, index);
  }
}

Assignment Assigner::place(const Packing& packing) const { return Attempt(*this, packing).run(); }

}  // namespace wavehone::regalloc
