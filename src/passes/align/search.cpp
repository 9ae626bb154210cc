// Dynamic programming over the items in address order. The state of a path is its `Fetcher`: one of
// eight offsets in a window, and the current run. About ten paths are undominated at a time, so the
// search is linear.
#include "passes/align/search.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "support/bytes.h"

namespace wavehone::passes {
namespace {

using timing::Fetched;
using timing::Fetcher;

constexpr std::uint8_t step_bytes = 4;
constexpr unsigned nop_cycles = 4;

/// A loop is taken to make 8 trips.
std::uint64_t weighted(unsigned cycles, unsigned depth) {
  constexpr unsigned deepest = 8;
  return std::uint64_t{cycles} << 3 * std::min(depth, deepest);
}

/// Compared lexicographically.
struct Cost {
  std::uint64_t regression = 0;  ///< cycles that an instruction stalls for longer than in the input
  std::uint64_t cycles = 0;      ///< that loops lose, weighted by their depth
  std::uint32_t steps = 0;
  std::uint32_t nops = 0;
  std::uint32_t lengthened = 0;  ///< makes the pass idempotent
  std::uint32_t depths = 0;

  friend auto operator<=>(const Cost&, const Cost&) = default;
};

struct Path {
  Fetcher fetcher;
  Cost cost;
  std::uint32_t spare_bytes = 0;
  std::uint32_t history = 0;  ///< its last step; 0 if it has none
};

Fetcher aligned(Fetcher fetcher, const Fragment& fragment) {
  const std::uint64_t offset =
      align_up(fetcher.offset(), std::min(fragment.alignment, isa::fetch_window));
  const bool is_skipped =
      fragment.max_padding != 0 && offset - fetcher.offset() > fragment.max_padding;
  return offset == fetcher.offset() || is_skipped ? fetcher : Fetcher(offset);
}

class Search {
 public:
  Search(const FragmentChain& chain, const AlignOptions& options, bool may_improve)
      : options_(options), paths_{{Fetcher(chain.address)}} {
    for (const Fragment& fragment : chain.fragments) {
      function_ = fragment.function;
      improves_ = may_improve && options.improves(fragment.function);
      for (Path& path : paths_) {
        path.fetcher = aligned(path.fetcher, fragment);
        path.spare_bytes = fragment.spare_bytes;
      }
      for (const CodeItem& item : fragment.items) {
        if (item.takes_nop) try_nops(item);
        if (item.may_grow) {
          try_growing(item);
        } else {
          for (Path& path : paths_) fetch(path, item, item.fetched);
        }
      }
    }
  }

  [[nodiscard]] const Path& best() const {
    return *std::ranges::min_element(paths_, {}, &Path::cost);
  }

  [[nodiscard]] std::vector<Step> steps() const {
    std::vector<Step> steps;
    for (std::uint32_t each = best().history; each != 0; each = history_[each].before)
      steps.push_back(history_[each].step);
    return steps;
  }

 private:
  struct Record {
    Step step;
    std::uint32_t before = 0;
  };

  void fetch(Path& path, const CodeItem& item, Fetched fetched) const {
    const unsigned cycles = path.fetcher.fetch(fetched).cycles;
    if (cycles > item.old_stall) path.cost.regression += cycles - item.old_stall;
    if (cycles != 0 && improves_) path.cost.cycles += weighted(cycles, item.depth);
  }

  static bool dominates(const Path& path, const Path& other) {
    return path.fetcher.is_as_good_as(other.fetcher) && path.cost <= other.cost;
  }

  [[nodiscard]] bool is_dominated(const Path& path) const {
    return std::ranges::any_of(paths_, [&](const Path& other) { return dominates(other, path); });
  }

  void admit(const Path& path) {
    std::erase_if(paths_, [&](const Path& other) { return dominates(path, other); });
    paths_.push_back(path);
  }

  /// Extends `path` by this step, if that is allowed and the result is not dominated.
  template <typename Allows>
  bool try_step(Path& path, const CodeItem& item, Growth growth, Allows is_allowed) {
    if (path.spare_bytes < step_bytes) return false;
    Path longer = path;
    longer.spare_bytes -= step_bytes;
    ++longer.cost.steps;
    longer.cost.nops += growth == Growth::nop ? 1 : 0;
    longer.cost.lengthened += growth == Growth::lengthen ? 1 : 0;
    longer.cost.depths += item.depth;
    if (is_dominated(longer) || !is_allowed()) return false;
    history_.push_back({{{function_, item.at}, growth}, longer.history});
    longer.history = static_cast<std::uint32_t>(history_.size() - 1);
    admit(path = longer);
    return true;
  }

  /// Outside loops one position may take several nops.
  void try_nops(const CodeItem& item) {
    earlier_ = paths_;
    for (Path& path : earlier_) {
      do {
        path.fetcher.fetch({step_bytes});
        if (item.depth > 0) path.cost.cycles += weighted(nop_cycles, item.depth);
      } while (try_step(path, item, Growth::nop, [] { return true; }) && item.depth == 0);
    }
  }

  void try_growing(const CodeItem& item) {
    std::swap(earlier_, paths_);
    paths_.clear();
    for (Path path : earlier_) {
      fetch(path, item, item.fetched);
      if (!is_dominated(path)) admit(path);
    }
    Fetched longer = item.fetched;
    longer.size += step_bytes;
    std::optional<bool> can_restore;
    std::optional<bool> can_lengthen;
    for (Path& path : earlier_) {
      fetch(path, item, longer);
      const auto attempt = [&](Growth growth, std::optional<bool>& is_allowed) {
        return try_step(path, item, growth, [&] {
          if (!is_allowed) is_allowed = options_.allows({{function_, item.at}, growth});
          return *is_allowed;
        });
      };
      if (!item.has_shrunk || !attempt(Growth::restore, can_restore))
        attempt(Growth::lengthen, can_lengthen);
    }
  }

  const AlignOptions& options_;
  std::size_t function_ = 0;
  bool improves_ = false;
  std::vector<Path> paths_;
  std::vector<Path> earlier_;
  std::vector<Record> history_{1};
};

/// Calls `visit(fragment, item, stall)` for each item, with its stall once `steps` are taken.
template <typename Visit>
void replay(const FragmentChain& chain, const std::vector<Step>& steps, Visit visit) {
  Fetcher fetcher(chain.address);
  auto step = steps.rbegin();
  for (const Fragment& fragment : chain.fragments) {
    fetcher = aligned(fetcher, fragment);
    for (const CodeItem& item : fragment.items) {
      Fetched fetched = item.fetched;
      for (; step != steps.rend() && step->at == item.at && step->function == fragment.function;
           ++step) {
        if (step->growth == Growth::nop) {
          fetcher.fetch({step_bytes});
        } else {
          fetched.size += step_bytes;
        }
      }
      visit(fragment, item, fetcher.fetch(fetched));
    }
  }
}

/// A search that also improves the input may run out of bytes before it has undone all regressions.
/// A search that only undoes regressions may still succeed.
std::vector<Step> best_steps(const FragmentChain& chain, const AlignOptions& options) {
  const Search search(chain, options, true);
  if (search.best().cost.regression == 0) return search.steps();
  const Search preserving(chain, options, false);
  return (preserving.best().cost.regression < search.best().cost.regression ? preserving : search)
      .steps();
}

}  // namespace

Plan plan_alignment(const FragmentChain& chain, const AlignOptions& options) {
  Plan plan;
  bool has_work = false;
  const auto note = [&](const Fragment& fragment, const CodeItem& item, timing::FetchStall stall) {
    if (stall.splits != 0) plan.splits.push_back({fragment.function, item.at});
    has_work = has_work || stall.cycles > item.old_stall ||
               (stall.cycles != 0 && options.improves(fragment.function));
  };
  replay(chain, plan.steps, note);
  if (!has_work || std::ranges::all_of(chain.fragments,
                                       [](const Fragment& each) { return each.spare_bytes == 0; }))
    return plan;
  plan = {best_steps(chain, options)};
  replay(chain, plan.steps, note);
  return plan;
}

}  // namespace wavehone::passes
