// The words that all reports of `analyze` use for units, causes of loss and resources.
#pragma once

#include <string>
#include <string_view>

#include "driver/analyze/analyze.h"

namespace wavehone::report {

struct Term {
  std::string_view key;  ///< in JSON and in listings
  std::string_view phrase;
};

Term term_for(isa::Unit unit);
/// `Stall::none` stands for the time in which a wave issues.
Term term_for(timing::Stall cause);
Term term_for(driver::Resource resource);

/// What bounds the loop: a unit, a cause of loss, or "issue".
std::string_view bound_key(const driver::LoopReport& loop);
/// Such as "bound by the matrix unit, which is busy 93% of the time".
std::string describe_bound(const driver::LoopReport& loop);

/// Such as "2 waves per SIMD, limited by LDS".
std::string describe_occupancy(const driver::FunctionAnalysis& function);
/// Such as "3 waves need at most 168 vector registers (24 fewer)". Empty if there is no next step.
std::string describe_next_step(const driver::Occupancy& occupancy);
/// Empty if the target's model was held to hardware.
std::string describe_validation(const driver::FunctionAnalysis& function);

std::string percent(double fraction);

/// For a target whose `SchedModel` has no source.
std::string describe_missing_timing(const isa::Target& target);

}  // namespace wavehone::report
