// Missed-optimisation remarks: why a rewrite that nearly applied did not.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "ir/function.h"

namespace wavehone::passes {

struct MissedRemark {
  std::uint32_t source_offset = 0;
  ir::InstId id = ir::InstId::none;
  std::string_view pass;
  std::string reason;                  ///< "not combined: EXEC changes"
  std::optional<std::uint32_t> cause;  ///< the source offset of the instruction in the way

  friend auto operator<=>(const MissedRemark&, const MissedRemark&) = default;
};

/// Of one function.
class Remarks {
 public:
  explicit Remarks(bool are_wanted) : are_wanted_(are_wanted) {}

  /// If not, a pass need not work out its reasons.
  [[nodiscard]] bool are_wanted() const { return are_wanted_; }

  void miss(std::string_view pass, const ir::Function& function, ir::Position at,
            std::string reason, std::optional<ir::Position> cause = {}) {
    if (!are_wanted_ || function[at].is_synthetic()) return;
    const bool has_cause = cause && !function[*cause].is_synthetic();
    misses_.insert({function[at].source.offset, function[at].id, pass, std::move(reason),
                    has_cause ? std::optional(function[*cause].source.offset) : std::nullopt});
  }

  void add(const Remarks& more) { misses_.insert(more.misses_.begin(), more.misses_.end()); }
  void clear() { misses_.clear(); }
  [[nodiscard]] const std::set<MissedRemark>& misses() const { return misses_; }

 private:
  bool are_wanted_;
  std::set<MissedRemark> misses_;
};

}  // namespace wavehone::passes
