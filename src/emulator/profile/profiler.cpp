#include "emulator/profile/profiler.h"

#include <algorithm>

#include <llvm/ADT/ScopeExit.h>

namespace wavehone::emulator {
namespace {

constexpr auto branch_prefixes =
    std::to_array<std::string_view>({"s_branch", "s_cbranch", "s_call", "s_setpc", "s_swappc",
                                     "s_set_pc", "s_swap_pc", "s_add_pc"});

}  // namespace

Handler Profiler::instrument(Handler handler, formats::ElfPlace place, std::string text) {
  InstructionProfile& entry = profile_[place];
  entry.is_branch = std::ranges::any_of(
      branch_prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
  entry.text = std::move(text);
  return [this, &entry, plain = std::move(handler)](Wave& wave) {
    execute(plain, wave, entry.counts);
  };
}

void Profiler::execute(const Handler& handler, Wave& wave, Counts& counts) {
  global_.clear();
  for (std::vector<LaneAccess>& accesses : lds_) accesses.clear();
  has_lds_address_ = 0;

  const std::uint64_t fall_through = wave.pc;
  wave.group.observers.push_back(this);
  const llvm::scope_exit detach([&] { wave.group.observers.pop_back(); });
  handler(wave);

  ++counts.executions;
  if (wave.pc != fall_through) ++counts.taken;
  if (!global_.empty()) counts.cache_lines += count_cache_lines(wave.target(), global_);
  for (const std::vector<LaneAccess>& accesses : lds_) {
    if (accesses.empty()) continue;
    const LdsCost cost = lds_cost(wave.target(), accesses, writes_lds_);
    counts.lds_cycles += cost.cycles;
    counts.lds_conflicts += cost.conflicts;
  }
}

void Profiler::observe(const Wave& /*wave*/, const Transfer& transfer) {
  // An atomic writes the bytes that it has just read.
  if (transfer.space == Space::scratch || (transfer.is_atomic && transfer.is_write)) return;
  for (const ByteRun& run : transfer.runs) {
    if (transfer.space == Space::global) {
      global_.push_back({run.address, run.size, run.lane});
      continue;
    }
    if (!transfer.has_lanes) continue;
    writes_lds_ = transfer.is_write;
    for (unsigned start = 0, lane = run.lane; start < run.size; start += run.lane_bytes, ++lane) {
      lds_[has_lane(has_lds_address_, lane) ? 1 : 0].push_back(
          {run.address + start, run.lane_bytes, lane});
      has_lds_address_ |= LaneMask{1} << lane;
    }
  }
}

Profile Profiler::take_counts() {
  Profile ran;
  for (auto& [place, entry] : profile_) {
    if (entry.counts.executions != 0) ran.emplace_hint(ran.end(), place, entry);
    entry.counts = {};
  }
  return ran;
}

void add_counts(Profile& total, Profile part) {
  total.merge(part);  // leaves in `part` the instructions that `total` has already
  for (const auto& [place, entry] : part) total.at(place).counts += entry.counts;
}

}  // namespace wavehone::emulator
