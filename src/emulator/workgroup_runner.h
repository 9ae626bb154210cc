// Runs workgroups one after the other. Each thread of a launch has its own runner.
#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "emulator/decode_cache.h"
#include "emulator/kernarg.h"
#include "emulator/launch.h"
#include "emulator/race/detector.h"

namespace wavehone::emulator {

/// What registers, LDS and scratch hold until the kernel writes them.
enum class Fill : std::uint8_t { poison, zeros, noise };

/// The state of one dispatch that all runners share.
struct DispatchState {
  const Kernel& kernel;
  const Launch& launch;
  const formats::Image& image;
  const Memory& memory;
  const Dispatch& dispatch;
  std::uint64_t entry = 0;
  Fill fill = Fill::poison;
  std::span<const race::LoadSite> excused_loads;
};

struct WorkgroupResult {
  std::optional<Trap> trap;
  std::uint64_t waves = 0;
  std::uint64_t steps = 0;
  std::vector<race::Suspect> suspects;
  std::optional<race::LoadSite> replicated_load;  ///< that takes part in the trap
  Profile profile;
};

/// Watches the workgroups that run beside others.
struct Speculation {
  MemoryObserver* observer = nullptr;
  const std::atomic<bool>* is_cancelled = nullptr;
};

unsigned waves_per_workgroup(const Kernel& kernel, const Launch& launch);

class WorkgroupRunner {
 public:
  explicit WorkgroupRunner(const DispatchState& state);

  /// `workgroup` is a linear index in the grid.
  WorkgroupResult run(std::uint64_t workgroup, Speculation speculation = {});

 private:
  void start_wave(Wave& wave);
  [[nodiscard]] std::size_t scratch_size() const;
  std::uint32_t next_fill();
  void fill(std::span<char> bytes);

  DispatchState state_;
  Memory memory_;  ///< the dispatch's regions, and this runner's own scratch
  DecodeCache cache_;
  std::vector<std::uint64_t> scratch_;  ///< a base address for each wave of a workgroup
  std::optional<race::Detector> detector_;
  std::vector<Register> written_;
  std::uint64_t noise_ = 0;
  std::uint64_t started_waves_ = 0;
};

}  // namespace wavehone::emulator
