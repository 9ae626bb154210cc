// A shortest path over the pieces in address order. All that the rest of the code sees of a path is
// its `Fetcher`: one of eight places in a window, and the run that it ends in. So about ten paths
// are alive at a time, and the search is linear.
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

/// What matters most comes first.
struct Cost {
  std::uint64_t harm = 0;    ///< cycles that an instruction stalls for longer than in the input
  std::uint64_t cycles = 0;  ///< that loops lose, weighted by their depth
  std::uint32_t steps = 0;
  std::uint32_t nops = 0;
  std::uint32_t lengthened = 0;  ///< so that a second run finds the first one's choice again
  std::uint32_t depths = 0;

  friend auto operator<=>(const Cost&, const Cost&) = default;
};

struct Path {
  Fetcher fetcher;
  Cost cost;
  std::uint32_t spare_bytes = 0;
  std::uint32_t history = 0;  ///< its last step; 0 if it has none
};

Fetcher aligned(Fetcher fetcher, const Span& span) {
  const std::uint64_t offset =
      align_up(fetcher.offset(), std::min(span.alignment, isa::fetch_window));
  const bool is_skipped = span.max_padding != 0 && offset - fetcher.offset() > span.max_padding;
  return offset == fetcher.offset() || is_skipped ? fetcher : Fetcher(offset);
}

class Search {
 public:
  Search(const Chain& chain, const AlignOptions& options, bool may_mend)
      : options_(options), paths_{{Fetcher(chain.address)}} {
    for (const Span& span : chain.spans) {
      function_ = span.function;
      mends_ = may_mend && options.improves(span.function);
      for (Path& path : paths_) {
        path.fetcher = aligned(path.fetcher, span);
        path.spare_bytes = span.spare_bytes;
      }
      for (const Piece& piece : span.pieces) {
        if (piece.takes_nop) try_nops(piece);
        if (piece.may_grow) {
          try_growing(piece);
        } else {
          for (Path& path : paths_) fetch(path, piece, piece.fetched);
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

  void fetch(Path& path, const Piece& piece, Fetched fetched) const {
    const unsigned cycles = path.fetcher.fetch(fetched).cycles;
    if (cycles > piece.old_stall) path.cost.harm += cycles - piece.old_stall;
    if (cycles != 0 && mends_) path.cost.cycles += weighted(cycles, piece.depth);
  }

  static bool beats(const Path& path, const Path& other) {
    return path.fetcher.is_as_good_as(other.fetcher) && path.cost <= other.cost;
  }

  [[nodiscard]] bool is_beaten(const Path& path) const {
    return std::ranges::any_of(paths_, [&](const Path& other) { return beats(other, path); });
  }

  void admit(const Path& path) {
    std::erase_if(paths_, [&](const Path& other) { return beats(path, other); });
    paths_.push_back(path);
  }

  /// Returns whether `path` is worth having if it takes this step, and then lets it.
  template <typename Allows>
  bool try_step(Path& path, const Piece& piece, Growth growth, Allows is_allowed) {
    if (path.spare_bytes < step_bytes) return false;
    Path longer = path;
    longer.spare_bytes -= step_bytes;
    ++longer.cost.steps;
    longer.cost.nops += growth == Growth::nop ? 1 : 0;
    longer.cost.lengthened += growth == Growth::lengthen ? 1 : 0;
    longer.cost.depths += piece.depth;
    if (is_beaten(longer) || !is_allowed()) return false;
    history_.push_back({{{function_, piece.at}, growth}, longer.history});
    longer.history = static_cast<std::uint32_t>(history_.size() - 1);
    admit(path = longer);
    return true;
  }

  /// Outside loops a place may take several.
  void try_nops(const Piece& piece) {
    earlier_ = paths_;
    for (Path& path : earlier_) {
      do {
        path.fetcher.fetch({step_bytes});
        if (piece.depth > 0) path.cost.cycles += weighted(nop_cycles, piece.depth);
      } while (try_step(path, piece, Growth::nop, [] { return true; }) && piece.depth == 0);
    }
  }

  void try_growing(const Piece& piece) {
    std::swap(earlier_, paths_);
    paths_.clear();
    for (Path path : earlier_) {
      fetch(path, piece, piece.fetched);
      if (!is_beaten(path)) admit(path);
    }
    Fetched longer = piece.fetched;
    longer.size += step_bytes;
    std::optional<bool> can_restore;
    std::optional<bool> can_lengthen;
    for (Path& path : earlier_) {
      fetch(path, piece, longer);
      const auto attempt = [&](Growth growth, std::optional<bool>& is_allowed) {
        return try_step(path, piece, growth, [&] {
          if (!is_allowed) is_allowed = options_.allows({{function_, piece.at}, growth});
          return *is_allowed;
        });
      };
      if (!piece.has_shrunk || !attempt(Growth::restore, can_restore))
        attempt(Growth::lengthen, can_lengthen);
    }
  }

  const AlignOptions& options_;
  std::size_t function_ = 0;
  bool mends_ = false;
  std::vector<Path> paths_;
  std::vector<Path> earlier_;
  std::vector<Record> history_{1};
};

/// Calls `visit` with each piece's span, the piece, and its stall once `steps` are taken.
template <typename Visit>
void replay(const Chain& chain, const std::vector<Step>& steps, Visit visit) {
  Fetcher fetcher(chain.address);
  auto step = steps.rbegin();
  for (const Span& span : chain.spans) {
    fetcher = aligned(fetcher, span);
    for (const Piece& piece : span.pieces) {
      Fetched fetched = piece.fetched;
      for (; step != steps.rend() && step->at == piece.at && step->function == span.function;
           ++step) {
        if (step->growth == Growth::nop) {
          fetcher.fetch({step_bytes});
        } else {
          fetched.size += step_bytes;
        }
      }
      visit(span, piece, fetcher.fetch(fetched));
    }
  }
}

/// A search that mends may run out of bytes before it has undone all harm, which one that does
/// nothing else may still afford.
std::vector<Step> best_steps(const Chain& chain, const AlignOptions& options) {
  const Search search(chain, options, true);
  if (search.best().cost.harm == 0) return search.steps();
  const Search modest(chain, options, false);
  return (modest.best().cost.harm < search.best().cost.harm ? modest : search).steps();
}

}  // namespace

Plan plan_alignment(const Chain& chain, const AlignOptions& options) {
  Plan plan;
  bool has_work = false;
  const auto note = [&](const Span& span, const Piece& piece, timing::Stall stall) {
    if (stall.splits != 0) plan.splits.push_back({span.function, piece.at});
    has_work = has_work || stall.cycles > piece.old_stall ||
               (stall.cycles != 0 && options.improves(span.function));
  };
  replay(chain, plan.steps, note);
  if (!has_work ||
      std::ranges::all_of(chain.spans, [](const Span& each) { return each.spare_bytes == 0; }))
    return plan;
  plan = {best_steps(chain, options)};
  replay(chain, plan.steps, note);
  return plan;
}

}  // namespace wavehone::passes
