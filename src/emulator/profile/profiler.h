// Counts by instrumentation: it wraps handlers as they are decoded, so other runs pay nothing.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "emulator/handlers.h"
#include "emulator/memory/observer.h"
#include "emulator/profile/counts.h"
#include "emulator/profile/memory_geometry.h"

namespace wavehone::emulator {

/// For one thread. It must outlive the handlers that it instruments.
class Profiler final : private MemoryObserver {
 public:
  /// Returns a handler that runs `handler` and counts what it does.
  Handler instrument(Handler handler, formats::ElfPlace place, std::string text);

  /// The counts of the instructions that ran since the last call.
  Profile take_counts();

 private:
  void execute(const Handler& handler, Wave& wave, Counts& counts);
  void observe(const Wave& wave, const Transfer& transfer) override;

  Profile profile_;

  // The accesses of the running instruction.
  std::vector<LaneAccess> global_;
  std::array<std::vector<LaneAccess>, 2> lds_;  ///< by address, as `ds_read2` has two in each lane
  LaneMask has_lds_address_ = 0;
  bool writes_lds_ = false;
};

void add_counts(Profile& total, Profile part);

}  // namespace wavehone::emulator
