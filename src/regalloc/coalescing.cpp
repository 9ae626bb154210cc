#include "regalloc/coalescing.h"

#include <algorithm>

#include "isa/reg_unit.h"

namespace wavehone::regalloc {
namespace {

/// A wider bundle is too hard to assign.
constexpr int widest = 64;

std::span<const Segment> overlapping(const Column& column, const Segment& segment) {
  const auto first = std::ranges::upper_bound(column, segment.start, {}, &Segment::end);
  return {first, std::ranges::lower_bound(first, column.end(), segment.end, {}, &Segment::start)};
}

/// Chaitin's rule: two segments interfere only if one is written, with a different value, while the
/// other is live.
bool interferes(const Segment& left, const Segment& right) {
  const auto overwrites = [](const Segment& writer, const Segment& other) {
    return writer.is_written && writer.start >= other.start;
  };
  return left.value != right.value && (overwrites(left, right) || overwrites(right, left));
}

bool interferes(const Column& wide, const Column& narrow) {
  return std::ranges::any_of(narrow, [&](const Segment& segment) {
    return std::ranges::any_of(overlapping(wide, segment),
                               [&](const Segment& other) { return interferes(segment, other); });
  });
}

void insert(Column& column, Segment segment) {
  const std::span<const Segment> same = overlapping(column, segment);
  const auto first = column.begin() + (same.data() - column.data());
  if (!same.empty()) {
    const SlotIndex end = std::max(segment.end, same.back().end);
    if (same.front().start <= segment.start) segment = same.front();
    segment.end = end;
  }
  column.insert(column.erase(first, first + std::ssize(same)), segment);
}

unsigned parity_of(int number) { return static_cast<unsigned>(number) % 2; }

}  // namespace

Bundles::Bundles(const Webs& webs, const std::vector<bool>& held)
    : webs_(webs),
      merged_(webs.webs.size()),
      own_columns_(webs.webs.size()),
      bank_classes_(webs.webs.size()),
      banks_(webs.webs.size(), {mc::Bank::vgpr, mc::Bank::agpr}) {
  for (WebIndex index = 0; index < webs.webs.size(); ++index) {
    const Web& web = webs.webs[index];
    links_.push_back({index});
    pins_.push_back(web.is_pinned ? std::optional(web.original) : std::nullopt);
    Banks& banks = banks_[bank_classes_.join(index, web.bank_class)];
    banks = banks & (web.is_pinned || held[index] ? web.original.bank : web.banks);
  }
}

Bundles::Member Bundles::member(WebIndex web) const {
  Link& link = links_[web];
  while (!is_bundle(link.parent))
    link = {links_[link.parent].parent, link.column + links_[link.parent].column};
  return {link.parent, static_cast<unsigned>(own_columns_[link.parent] + link.column)};
}

const Tuple& Bundles::tuple(WebIndex bundle) const {
  return merged_[bundle] ? *merged_[bundle] : webs_.webs[bundle].tuple;
}

bool Bundles::is_coalesced(const Copy& copy) const {
  const Member to = member(copy.to.web);
  const Member from = member(copy.from.web);
  return to.bundle == from.bundle && to.column + copy.to.column == from.column + copy.from.column;
}

std::optional<CoalesceFailure> Bundles::coalesce(const Copy& copy) {
  Member wide = member(copy.to.web);
  Member narrow = member(copy.from.web);
  wide.column += copy.to.column;
  narrow.column += copy.from.column;
  if (wide.bundle == narrow.bundle)
    return wide.column == narrow.column ? std::nullopt : std::optional(CoalesceFailure::tuples);
  const auto size = [&](const Member& each) {
    return std::pair(tuple(each.bundle).width(), tuple(each.bundle).columns[each.column].size());
  };
  if (size(wide) < size(narrow)) std::swap(wide, narrow);
  const int shift = static_cast<int>(wide.column) - static_cast<int>(narrow.column);
  const std::optional<CoalesceFailure> found = failure(wide.bundle, narrow.bundle, shift);
  if (!found) merge(wide.bundle, narrow.bundle, shift);
  return found;
}

/// With the first column of `narrow` on column `shift` of `wide`.
std::optional<CoalesceFailure> Bundles::failure(WebIndex wide, WebIndex narrow, int shift) const {
  const Tuple& big = tuple(wide);
  const Tuple& small = tuple(narrow);
  const int first = std::min(shift, 0);
  const int end = std::max(static_cast<int>(big.width()), shift + static_cast<int>(small.width()));
  const bool has_pin = pins_[wide] || pins_[narrow];
  if ((banks(wide) & banks(narrow)).empty())
    return has_pin ? CoalesceFailure::pin : CoalesceFailure::banks;
  if (end - first > std::max(widest, static_cast<int>(big.width()))) return CoalesceFailure::tuples;

  const auto parity = [&](WebIndex bundle, int start) -> std::optional<unsigned> {
    const std::optional<unsigned> own =
        pins_[bundle] ? std::optional(pins_[bundle]->index) : tuple(bundle).parity;
    return own ? std::optional(parity_of(static_cast<int>(*own) - start)) : std::nullopt;
  };
  if (parity(wide, 0) && parity(narrow, shift) && parity(wide, 0) != parity(narrow, shift))
    return has_pin ? CoalesceFailure::pin : CoalesceFailure::tuples;
  std::optional<int> origin;
  for (const auto& [bundle, start] : {std::pair(wide, 0), std::pair(narrow, shift)}) {
    if (!pins_[bundle]) continue;
    const int asked = static_cast<int>(pins_[bundle]->index) - start;
    if (origin.value_or(asked) != asked || asked + first < 0 ||
        asked + end > static_cast<int>(isa::vector_bank_size))
      return CoalesceFailure::pin;
    origin = asked;
  }
  for (int column = std::max(shift, 0); column < static_cast<int>(big.width()); ++column) {
    const auto own = static_cast<unsigned>(column - shift);
    if (own >= small.width()) break;
    if (interferes(big.columns[static_cast<unsigned>(column)], small.columns[own]))
      return CoalesceFailure::interference;
  }
  return {};
}

void Bundles::merge(WebIndex wide, WebIndex narrow, int shift) {
  if (!merged_[wide]) merged_[wide] = webs_.webs[wide].tuple;
  Tuple& big = *merged_[wide];
  const Tuple& small = tuple(narrow);
  if (shift < 0) {
    const auto added = static_cast<unsigned>(-std::exchange(shift, 0));
    big.columns.insert(big.columns.begin(), added, {});
    for (HazardPadding& padding : big.paddings) padding.column += added;
    if (big.parity) big.parity = (*big.parity + added) % 2;
    if (pins_[wide]) pins_[wide]->index -= added;
    own_columns_[wide] += static_cast<int>(added);
  }
  const auto start = static_cast<unsigned>(shift);
  big.columns.resize(std::max(big.width(), start + small.width()));
  for (unsigned column = 0; column < small.width(); ++column) {
    for (const Segment& segment : small.columns[column])
      insert(big.columns[start + column], segment);
  }
  for (const HazardPadding& padding : small.paddings)
    big.paddings.push_back({start + padding.column, padding.start, padding.end});
  if (small.parity) big.parity = (*small.parity + start) % 2;
  if (pins_[narrow]) pins_[wide] = {pins_[narrow]->bank, pins_[narrow]->index - start};

  const Banks common = banks(wide) & banks(narrow);
  banks_[bank_classes_.join(wide, narrow)] = common;
  links_[narrow] = {wide, shift + own_columns_[narrow] - own_columns_[wide]};
  merged_[narrow].reset();
}

}  // namespace wavehone::regalloc
