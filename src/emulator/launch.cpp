#include "emulator/launch.h"

#include <algorithm>

#include <fmt/format.h>

#include "emulator/initial_state.h"
#include "emulator/kernarg.h"
#include "emulator/wave_scheduler.h"
#include "support/text.h"

namespace wavehone::emulator {
namespace {

constexpr std::uint32_t max_workgroup_size = 1024;

std::uint32_t max_lds_bytes(const isa::Target& target) {
  return (target.is(isa::Architecture::gfx950) ? 160 : 64) * 1024;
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

void fill_poison(std::span<char> bytes) {
  for (std::size_t at = 0; at < bytes.size(); ++at)
    bytes[at] = static_cast<char>(poison_bits >> (8 * (at % 4)));
}

/// The state of one dispatch that all workgroups share.
class Device {
 public:
  Device(const Kernel& kernel, const Launch& launch, const std::vector<Argument>& arguments,
         std::uint32_t padding)
      : kernel_(kernel),
        launch_(launch),
        image_(*kernel.file, memory_.next_address()),
        cache_(image_, memory_, kernel.target),
        entry_(image_.address_of(kernel.symbol.entry) + entry_offset(kernel)) {
    memory_.map("the program", image_.contents(), Access::read);
    memory_.allow_writes_from(image_.first_writable());
    dispatch_ = map_dispatch(kernel, launch, arguments, padding, memory_);
    if (dispatch_.lds_bytes > max_lds_bytes(kernel.target)) {
      fail("the workgroup needs {} bytes of LDS, and {} has {}", dispatch_.lds_bytes,
           kernel.target.chip->name, max_lds_bytes(kernel.target));
    }
    for (unsigned first = 0; first < volume(launch.block); first += kernel.target.wave_size)
      scratch_.push_back(memory_.map("scratch", Bytes(scratch_size(), '\0'), Access::write));
    if (launch.profiles) cache_.profiler = std::make_unique<Profiler>();
    if (cache_.at(entry_) == nullptr) fail("{} has no code", kernel.symbol.name);
    const std::uint64_t waves = volume(launch.grid) * scratch_.size();
    if (launch.trace && launch.traced_wave >= waves)
      fail("there is no wave {} to trace among {}", launch.traced_wave, count_of(waves, "wave"));
  }

  LaunchResult run(const std::vector<Argument>& arguments) {
    LaunchResult outcome{.buffers = std::vector<Bytes>(arguments.size()),
                         .addresses = dispatch_.buffers};
    for (std::uint64_t workgroup = 0; workgroup < volume(launch_.grid); ++workgroup) {
      if (launch_.selects(workgroup)) run(workgroup, outcome);
      if (outcome.trap) return outcome;
    }
    if (cache_.profiler) cache_.profiler->add_to(outcome.profile);
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      if (arguments[index].kind == Argument::Kind::inout)
        outcome.buffers[index] = memory_.rest_from(dispatch_.buffers[index]);
    }
    return outcome;
  }

  [[nodiscard]] std::optional<std::uint32_t> unconfirmed_padding() const {
    return dispatch_.unconfirmed_padding;
  }

 private:
  void run(std::uint64_t workgroup, LaunchResult& outcome) {
    Workgroup group{.id = delinearise(launch_.grid, workgroup),
                    .lds = Bytes(dispatch_.lds_bytes, '\0'),
                    .waves = static_cast<unsigned>(scratch_.size())};
    fill_poison(group.lds);
    std::vector<Register> written;
    std::vector<Wave> waves;
    waves.reserve(scratch_.size());
    for (unsigned index = 0; index < scratch_.size(); ++index) {
      Wave& wave = waves.emplace_back(kernel_.target, allocation_of(kernel_), memory_, group);
      wave.index = index;
      wave.pc = entry_;
      wave.scratch_address = scratch_[index];
      wave.scratch_bytes = dispatch_.scratch_bytes;
      fill_poison(memory_.at(wave.scratch_address, scratch_size(), Access::write));
      set_initial_registers(wave, kernel_, launch_, dispatch_);
      if (launch_.trace && launch_.traced_wave == outcome.waves + index) wave.written = &written;
    }
    outcome.trap = run_workgroup(waves, cache_, launch_);
    outcome.waves += waves.size();
    for (const Wave& wave : waves) outcome.steps += wave.steps;
  }

  [[nodiscard]] std::size_t scratch_size() const {
    return std::size_t{dispatch_.scratch_bytes} * kernel_.target.wave_size;
  }

  const Kernel& kernel_;
  const Launch& launch_;
  Memory memory_;
  formats::Image image_;
  DecodeCache cache_;
  std::uint64_t entry_;
  Dispatch dispatch_;
  std::vector<std::uint64_t> scratch_;  ///< a base address for each wave of a workgroup
};

}  // namespace

LaunchResult execute(const Kernel& kernel, const Launch& launch,
                     const std::vector<Argument>& arguments) {
  check_sizes(kernel, launch);
  Device device(kernel, launch, arguments, poison_bits);
  LaunchResult outcome = device.run(arguments);
  if (outcome.trap || !device.unconfirmed_padding()) return outcome;

  // Code extracts a narrow argument from its dword in many ways. To detect a use of the rest of the
  // dword, run again with other padding and compare the results.
  Launch untraced = launch;
  untraced.trace = nullptr;
  for (const std::uint32_t padding : {0U, ~0U}) {
    const LaunchResult other = Device(kernel, untraced, arguments, padding).run(arguments);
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
