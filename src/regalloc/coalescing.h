// Merges the webs at the two ends of a copy, so that they get one register and the copy can go.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <llvm/ADT/IntEqClasses.h>

#include "regalloc/live_ranges.h"

namespace wavehone::regalloc {

/// What keeps the two ends of a copy out of one register.
enum class CoalesceFailure : std::uint8_t { banks, pin, tuples, interference, pressure };

/// A bundle is a set of webs at fixed register offsets, named by the index of one of its webs.
class Bundles {
 public:
  struct Member {
    WebIndex bundle = 0;
    unsigned column = 0;  ///< of the bundle, where the web begins
  };

  /// Starts with one bundle for each web. The `held` webs stay in their bank.
  Bundles(const Webs& webs, const std::vector<bool>& held);

  /// Merges the two ends, unless banks, alignment, pins or interference forbid it.
  std::optional<CoalesceFailure> coalesce(const Copy& copy);
  [[nodiscard]] bool is_coalesced(const Copy& copy) const;

  [[nodiscard]] std::size_t web_count() const { return links_.size(); }
  [[nodiscard]] Member member(WebIndex web) const;
  [[nodiscard]] bool is_bundle(WebIndex web) const { return links_[web].parent == web; }

  [[nodiscard]] const Tuple& tuple(WebIndex bundle) const;
  [[nodiscard]] bool is_merged(WebIndex bundle) const { return merged_[bundle].has_value(); }
  [[nodiscard]] std::optional<PhysReg> pin(WebIndex bundle) const { return pins_[bundle]; }
  [[nodiscard]] WebIndex bank_class(WebIndex web) const { return bank_classes_.findLeader(web); }
  [[nodiscard]] Banks banks(WebIndex web) const { return banks_[bank_class(web)]; }

 private:
  struct Link {
    WebIndex parent = 0;
    int column = 0;  ///< relative to the first column of the parent's own web
  };

  [[nodiscard]] std::optional<CoalesceFailure> failure(WebIndex wide, WebIndex narrow,
                                                       int shift) const;
  void merge(WebIndex wide, WebIndex narrow, int shift);

  const Webs& webs_;
  mutable std::vector<Link> links_;
  std::vector<std::optional<Tuple>> merged_;
  std::vector<std::optional<PhysReg>> pins_;
  std::vector<int> own_columns_;  ///< by bundle: where its own web begins in it
  llvm::IntEqClasses bank_classes_;
  std::vector<Banks> banks_;  ///< by bank class
};

}  // namespace wavehone::regalloc
