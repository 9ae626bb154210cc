#include "emulator/launch.h"

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "emulator/initial_state.h"
#include "emulator/kernarg.h"
#include "emulator/parallel_workgroups.h"
#include "emulator/wave_scheduler.h"
#include "support/text.h"

namespace wavehone::emulator {
namespace {

constexpr std::uint32_t max_workgroup_size = 1024;

std::uint32_t max_lds_bytes(const isa::Target& target) {
  if (target.is(isa::on::gfx12_5)) return 320 * 1024;
  return (target.is(isa::on::gfx950) ? 160 : 64) * 1024;
}

void check_sizes(const Kernel& kernel, const Launch& launch) {
  const formats::KernelMetadata metadata = kernel.metadata.value_or(formats::KernelMetadata{});
  // Zeros stand for no requirement.
  const std::vector<std::uint32_t>& required = metadata.required_workgroup;
  if (!required.empty() && required[0] != 0 && !std::ranges::equal(required, launch.block))
    fail("{} requires --block={}", kernel.symbol.name, fmt::join(required, ","));
  const std::uint32_t limit = metadata.largest_workgroup != 0
                                  ? std::min(metadata.largest_workgroup, max_workgroup_size)
                                  : max_workgroup_size;
  if (std::ranges::max(launch.block) > limit || volume(launch.block) > limit) {
    fail("{} takes at most {} in a workgroup, not --block={}", kernel.symbol.name,
         count_of(limit, "work-item"), fmt::join(launch.block, ","));
  }
  for (unsigned axis = 0; axis < 3; ++axis) {
    const std::uint64_t items = std::uint64_t{launch.grid[axis]} * launch.block[axis];
    if (items == 0 || items > UINT32_MAX)
      fail("each dimension takes 1 to {} work-items, not {}", UINT32_MAX, items);
  }
  if (std::uint64_t{launch.grid[0]} * launch.grid[1] > UINT32_MAX / launch.grid[2])
    fail("the grid has more than {} workgroups", UINT32_MAX);
  for (const WorkgroupRange range : launch.workgroups) {
    if (range.last < volume(launch.grid)) continue;
    fail("there is no workgroup {} among {}", range.last,
         count_of(volume(launch.grid), "workgroup"));
  }
}

/// What differs between the runs of one launch.
struct Variant {
  std::uint32_t padding = poison_bits;  ///< of the kernarg segment
  Fill fill = Fill::poison;
  std::vector<race::LoadSite> excused_loads;
};

/// The state of one dispatch that all workgroups share.
class Device {
 public:
  Device(const Kernel& kernel, const Launch& launch, const std::vector<Argument>& arguments,
         const Variant& variant)
      : launch_(launch),
        excused_loads_(variant.excused_loads),
        image_(*kernel.file, memory_.next_address()),
        state_{kernel,       launch_,
               image_,       memory_,
               dispatch_,    image_.address_of(kernel.symbol.entry) + entry_offset(kernel),
               variant.fill, excused_loads_} {
    memory_.map("the program", image_.contents(), Access::read);
    memory_.allow_writes_from(image_.first_writable());
    dispatch_ = map_dispatch(kernel, launch, arguments, variant.padding, memory_);
    if (dispatch_.lds_bytes > max_lds_bytes(kernel.target)) {
      fail("the workgroup needs {} bytes of LDS, and {} has {}", dispatch_.lds_bytes,
           kernel.target.chip->name, max_lds_bytes(kernel.target));
    }
    if (!image_.code_at(state_.entry) || state_.entry % 4 != 0)
      fail("{} has no code", kernel.symbol.name);
    const std::uint64_t waves = volume(launch.grid) * waves_per_workgroup(kernel, launch);
    if (launch.trace && launch.traced_wave >= waves)
      fail("there is no wave {} to trace among {}", launch.traced_wave, count_of(waves, "wave"));
  }

  /// Returns nothing if the launch must start again on one thread.
  std::optional<LaunchResult> run(const std::vector<Argument>& arguments, unsigned threads) {
    LaunchResult outcome{.buffers = std::vector<Bytes>(arguments.size()),
                         .addresses = dispatch_.buffers};
    if (!run_workgroups(outcome, threads)) return {};
    if (outcome.trap) return outcome;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      if (arguments[index].kind == Argument::Kind::inout)
        outcome.buffers[index] = memory_.take(dispatch_.buffers[index]);
    }
    return outcome;
  }

  [[nodiscard]] std::optional<std::uint32_t> unconfirmed_padding() const {
    return dispatch_.unconfirmed_padding;
  }

  [[nodiscard]] std::span<const race::Suspect> suspects() const { return suspects_; }
  [[nodiscard]] std::optional<race::LoadSite> replicated_load() const { return replicated_load_; }

  [[nodiscard]] Trap trap_of(const race::Suspect& suspect, unsigned lane) const {
    Fault fault = suspect.fault;
    if (fault.lane) fault.lane = lane;
    DecodeCache cache(image_, memory_, state_.kernel.target, false);
    return make_trap(fault, cache, suspect.address, suspect.workgroup, suspect.wave);
  }

 private:
  bool run_workgroups(LaunchResult& outcome, unsigned threads) {
    constexpr std::size_t max_suspects = 1U << 16U;
    const std::uint64_t end = volume(launch_.grid);
    std::uint64_t total = launch_.workgroups.empty() ? end : 0;
    for (std::uint64_t each = 0; each < end && !launch_.workgroups.empty(); ++each)
      total += launch_.selects(each) ? 1 : 0;
    std::uint64_t next = 0;
    std::uint64_t done = 0;
    const auto take_next = [&]() -> std::optional<std::uint64_t> {
      if (!excused_loads_.empty() && !suspects_.empty()) return {};  // the excuse has failed
      while (next < end && !launch_.selects(next)) ++next;
      return next < end ? std::optional(next++) : std::nullopt;
    };
    const auto commit = [&](WorkgroupResult& result) {
      outcome.trap = std::move(result.trap);
      outcome.waves += result.waves;
      outcome.steps += result.steps;
      add_counts(outcome.profile, std::move(result.profile));
      if (suspects_.size() < max_suspects)
        std::ranges::move(result.suspects, std::back_inserter(suspects_));
      replicated_load_ = result.replicated_load;
      if (launch_.progress) launch_.progress(++done, total);
    };
    const WorkgroupStream stream{take_next, commit};
    threads = static_cast<unsigned>(std::min<std::uint64_t>(threads, total));
    if (threads > 1) return run_in_parallel(state_, stream, threads);
    WorkgroupRunner runner(state_);
    for (auto workgroup = stream.next(); workgroup && !outcome.trap; workgroup = stream.next()) {
      WorkgroupResult result = runner.run(*workgroup);
      stream.commit(result);
    }
    if (outcome.trap) outcome.profile.clear();
    return true;
  }

  Launch launch_;
  std::vector<race::LoadSite> excused_loads_;
  Memory memory_;
  formats::Image image_;
  Dispatch dispatch_;
  DispatchState state_;
  std::vector<race::Suspect> suspects_;
  std::optional<race::LoadSite> replicated_load_;
};

/// One run of a launch, from fresh copies of the arguments.
struct Run {
  Run(const Kernel& kernel, const Launch& launch, const std::vector<Argument>& arguments,
      const Variant& variant) {
    for (const unsigned threads : {launch.trace ? 1 : launch.threads, 1U}) {
      device.reset();
      device = std::make_unique<Device>(kernel, launch, arguments, variant);
      if (std::optional<LaunchResult> result = device->run(arguments, threads)) {
        outcome = std::move(*result);
        return;
      }
    }
  }

  std::unique_ptr<Device> device;
  LaunchResult outcome;
};

/// Runs again with other contents in all that was never set. Returns the first suspect use whose
/// value changes with those contents.
std::optional<Trap> confirm_suspects(const Device& device, const Kernel& kernel,
                                     const Launch& launch, const std::vector<Argument>& arguments) {
  std::span<const race::Suspect> suspects = device.suspects();
  std::optional<Trap> trap;
  for (const Fill fill : {Fill::zeros, Fill::noise}) {
    if (suspects.empty()) break;
    const Run other(kernel, launch, arguments, {.fill = fill});
    if (const auto found = race::first_confirmed(suspects, other.device->suspects())) {
      trap = device.trap_of(suspects[found->first], found->second);
      suspects = suspects.first(found->first);
    }
  }
  return trap;
}

/// A copy of `launch` whose trace skips the `traced` pieces that earlier runs have given.
Launch resuming_trace(const Launch& launch, std::uint64_t& traced) {
  Launch copy = launch;
  if (!launch.trace) return copy;
  copy.trace = [&, piece = std::uint64_t{0}](std::string_view text) mutable {
    if (++piece <= traced) return;
    traced = piece;
    launch.trace(text);
  };
  return copy;
}

/// If a block has fewer elements than a workgroup has threads, Triton lets every wave load it and
/// only some store it. An update in place then races with loads whose results are dropped. So this
/// excuses each such load in `variant` and runs again, until no race is left or a result is used.
Run run_excusing_loads(const Kernel& kernel, const Launch& launch,
                       const std::vector<Argument>& arguments, Variant& variant) {
  constexpr std::size_t max_excused = 256;
  std::vector<race::LoadSite>& excused = variant.excused_loads;
  std::vector<LaunchResult> races;  // one for each excused load
  for (std::uint64_t traced = 0;;) {
    Run run(kernel, resuming_trace(launch, traced), arguments, variant);
    const std::span<const race::Suspect> uses = run.device->suspects();
    if (!uses.empty() && !excused.empty()) {
      const race::LoadSite origin{uses[0].fault.cause.value_or(Cause{}).address, uses[0].wave};
      const auto used = std::ranges::find(excused, origin);
      run.outcome = std::move(races[used != excused.end() ? used - excused.begin() : 0]);
    }
    const std::optional<race::LoadSite> load = run.device->replicated_load();
    if (!load || !uses.empty() || excused.size() == max_excused) return run;
    excused.push_back(*load);
    races.push_back(std::move(run.outcome));
  }
}

}  // namespace

LaunchResult execute(const Kernel& kernel, const Launch& launch,
                     const std::vector<Argument>& arguments) {
  check_sizes(kernel, launch);
  Variant variant;
  Run first = run_excusing_loads(kernel, launch, arguments, variant);
  const Device& device = *first.device;
  LaunchResult outcome = std::move(first.outcome);
  Launch untraced = launch;
  untraced.trace = nullptr;
  untraced.profiles = false;
  if (variant.excused_loads.empty()) {
    if (std::optional<Trap> trap = confirm_suspects(device, kernel, untraced, arguments)) {
      outcome.trap = std::move(trap);
      outcome.buffers.assign(arguments.size(), {});
      outcome.profile.clear();
    }
  }
  if (outcome.trap || !device.unconfirmed_padding()) return outcome;

  // Code extracts a narrow argument from its dword in many ways. To detect a use of the rest of the
  // dword, run again with other padding and compare the results.
  for (const std::uint32_t padding : {0U, ~0U}) {
    variant.padding = padding;
    const LaunchResult other = Run(kernel, untraced, arguments, variant).outcome;
    if (other.trap || other.buffers != outcome.buffers) {
      fail(
          "the results of {} depend on bytes of the kernarg segment where no argument was given, "
          "the first of which is at offset {}",
          kernel.symbol.name, *device.unconfirmed_padding());
    }
  }
  return outcome;
}

}  // namespace wavehone::emulator
