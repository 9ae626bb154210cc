// Race detection for one workgroup at a time: early uses of loads, data races between waves, and
// uses of values that were never set. docs/races.md states the rules.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "emulator/fault.h"
#include "emulator/handlers.h"
#include "emulator/race/shadow_memory.h"
#include "emulator/race/suspect.h"
#include "emulator/race/undefined_values.h"

namespace wavehone::emulator::race {

/// A load instruction, as one wave of each workgroup executes it.
struct LoadSite {
  bool operator==(const LoadSite&) const = default;

  std::uint64_t address = 0;
  unsigned wave = 0;
};

class Detector final : public MemoryObserver {
 public:
  /// `shares_vector_cache` says that the waves of a workgroup use one first-level cache, which
  /// executes their global accesses in the order of issue. The global loads of `excused` race
  /// with nothing, and their results count as never set.
  Detector(bool shares_vector_cache, std::span<const LoadSite> excused)
      : shares_vector_cache_(shares_vector_cache), excused_(excused) {}

  void start_workgroup(const Workgroup& group, const isa::Target& target);
  /// Called for each wave in order, with the registers that the launch has set.
  void start_wave(const Wave& wave, std::span<const Register> initialised);

  /// Runs `handler` between the checks. Throws `Fault`.
  void step(const Footprint& instruction, const Handler& handler, Wave& wave) {
    const WaveState& state = waves_[wave.index];
    std::uint64_t is_unusual = instruction.kind != Footprint::Kind::alu ? 1 : 0;
    for (const RegisterUse use : instruction.uses)
      is_unusual |= state.counters.pending(use.id) | state.taint.lanes(use.id);
    is_unusual == 0 ? handler(wave) : step_with_checks(instruction, handler, wave);
  }

  void complete_barrier() { order_.complete_barrier(); }
  void pass_barrier(const Wave& wave) { order_.pass_barrier(wave.index); }
  /// Forgets the accesses that all waves are ordered after.
  void retire_accesses();

  void observe(const Wave& wave, const Transfer& transfer) override;

  std::vector<Suspect> take_suspects() { return std::move(suspects_); }
  /// After a data race in global memory: its load, if the writing wave has made that load too.
  [[nodiscard]] std::optional<LoadSite> replicated_load() const { return replicated_load_; }

 private:
  struct WaveState {
    Counters counters;
    RegisterTaint taint;
    MemoryTaint scratch;
    Time time = 0;
  };

  /// The memory instruction that is running.
  struct CurrentAccess {
    const Footprint* footprint = nullptr;
    Taint stored;
    Taint loaded;
    LaneMask lds_lanes = 0;
    std::optional<std::size_t> suspect;  ///< the index of a store's suspect
  };

  void step_with_checks(const Footprint& instruction, const Handler& handler, Wave& wave);
  void step_access(const Footprint& access, const Handler& handler, Wave& wave);
  void step_branch(const Footprint& branch, const Handler& handler, Wave& wave);
  void publish_completions(unsigned wave);

  void check_address(const Footprint& access, const Wave& wave);
  /// Null once the workgroup has too many suspects.
  Suspect* add_suspect(const Footprint& user, const Wave& wave, std::string_view use,
                       const Origin& origin);
  void track_taint(const Wave& wave, const Transfer& transfer);
  void hash_stored(const Wave& wave, const Transfer& transfer);

  void check_races(const Wave& wave, const Transfer& transfer);
  [[nodiscard]] Timeline timeline_for(const Transfer& transfer) const;
  [[nodiscard]] Fault describe(const Race& race, const Wave& wave, const Transfer& transfer) const;

  bool shares_vector_cache_;
  std::span<const LoadSite> excused_;
  std::optional<LoadSite> replicated_load_;
  unsigned queue_count_ = 0;
  std::vector<WaveState> waves_;
  HappensBefore order_{0, 0};
  ShadowMemory lds_{Space::lds};
  ShadowMemory global_{Space::global};
  MemoryTaint lds_taint_;
  bool has_loaded_to_lds_ = false;
  CurrentAccess current_;
  std::vector<Suspect> suspects_;
};

}  // namespace wavehone::emulator::race
