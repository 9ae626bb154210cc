// The worklist of an interprocedural search for a value, after Reps, Horwitz and Sagiv's tabulation
// algorithm. A callee is searched once for each location in which the value enters it, and what
// comes out returns only to the calls that brought the value in there.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace wavehone::formats {

template <typename Location>
class Tabulation {
 public:
  /// The search began in this function, or has returned to it from the one where it began.
  static constexpr std::uint32_t no_context = 0;

  struct Point {
    std::uint32_t context = no_context;
    std::uint32_t offset = 0;
    Location location;

    [[nodiscard]] Point at(std::uint32_t other) const { return {context, other, location}; }

    friend auto operator<=>(const Point&, const Point&) = default;
  };

  /// Each point that is added uses up one of `steps_left`.
  explicit Tabulation(std::int64_t& steps_left) : steps_left_(steps_left) {}

  void add(const Point& point) {
    if (--steps_left_ > 0 && seen_.insert(point).second) pending_.push_back(point);
  }

  /// As `add`, where no paths meet, so that the point need not be remembered.
  void proceed(const Point& point) {
    if (--steps_left_ > 0) pending_.push_back(point);
  }

  std::optional<Point> take() {
    if (pending_.empty()) return {};
    const Point point = pending_.back();
    pending_.pop_back();
    return point;
  }

  /// The value enters `callee` in the location of `resume`, where the search goes on afterwards.
  /// Returns a new context, if the callee has yet to be searched for that location.
  std::optional<std::uint32_t> enter(std::uint32_t callee, const Point& resume) {
    const auto fresh = static_cast<std::uint32_t>(summaries_.size());
    const auto [entry, is_new] = contexts_.try_emplace({callee, resume.location}, fresh);
    if (is_new) summaries_.push_back({callee});
    Summary& summary = summaries_[entry->second];
    if (summary.callers.emplace(resume.context, resume.offset).second) {
      for (const Location& result : summary.results) add({resume.context, resume.offset, result});
    }
    return is_new ? std::optional(fresh) : std::nullopt;
  }

  /// The value leaves the callee of the point's context.
  void leave(const Point& point) {
    Summary& summary = summaries_[point.context];
    if (!summary.results.insert(point.location).second) return;
    for (const auto& [context, offset] : summary.callers) add({context, offset, point.location});
  }

  [[nodiscard]] std::uint32_t callee_of(std::uint32_t context) const {
    return summaries_[context].callee;
  }

  void clear() {
    pending_.clear();
    seen_.clear();
    contexts_.clear();
    summaries_.resize(1);
  }

 private:
  struct Summary {
    std::uint32_t callee = 0;
    std::set<std::pair<std::uint32_t, std::uint32_t>> callers;  ///< contexts and offsets
    std::set<Location> results;
  };

  std::int64_t& steps_left_;
  std::vector<Point> pending_;
  std::set<Point> seen_;
  std::map<std::pair<std::uint32_t, Location>, std::uint32_t> contexts_;
  std::vector<Summary> summaries_{1};  ///< by context
};

}  // namespace wavehone::formats
