// Why a rewrite that nearly applied did not.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "ir/module.h"

namespace wavehone::passes {

/// Places are origins, which outlast edits.
struct MissedRemark {
  std::uint32_t section = 0;
  std::uint32_t origin = 0;
  std::string_view pass;
  std::string reason;                  ///< "not combined: EXEC changes"
  std::optional<std::uint32_t> cause;  ///< the instruction that is in the way

  friend auto operator<=>(const MissedRemark&, const MissedRemark&) = default;
};

class Remarks {
 public:
  explicit Remarks(bool are_wanted = true) : are_wanted_(are_wanted) {}

  /// If not, a pass need not work out its reasons.
  [[nodiscard]] bool are_wanted() const { return are_wanted_; }

  void miss(std::string_view pass, const ir::Function& function, ir::Position at,
            std::string reason, std::optional<ir::Position> cause = {}) {
    if (!are_wanted_ || function[at].origin_size == 0) return;
    const bool has_cause = cause && function[*cause].origin_size != 0;
    misses_.insert({function.section, function[at].origin, pass, std::move(reason),
                    has_cause ? std::optional(function[*cause].origin) : std::nullopt});
  }

  void take(Remarks& other) { misses_.merge(other.misses_); }

  [[nodiscard]] const std::set<MissedRemark>& misses() const { return misses_; }

 private:
  bool are_wanted_;
  std::set<MissedRemark> misses_;
};

}  // namespace wavehone::passes
