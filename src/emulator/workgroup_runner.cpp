#include "emulator/workgroup_runner.h"

#include <cstring>

#include "emulator/initial_state.h"
#include "emulator/wave_scheduler.h"

namespace wavehone::emulator {
namespace {

/// A workgroup stays on one compute unit unless its descriptor sets TG_SPLIT or WGP_MODE. On
/// gfx1250 it shares one cache, but through two ports that keep no order between them.
bool shares_vector_cache(const Kernel& kernel) {
  if (kernel.target.is(isa::on::gfx12_5)) return false;
  constexpr std::uint32_t thread_group_split = 1U << 16U;
  constexpr std::uint32_t wgp_mode = 1U << 29U;
  const formats::KernelDescriptor& descriptor = kernel.symbol.descriptor;
  if (kernel.target.is(isa::on::gfx10_up)) return (descriptor.rsrc1 & wgp_mode) == 0;
  return !kernel.target.is(isa::on::cdna2_up) || (descriptor.rsrc3 & thread_group_split) == 0;
}

}  // namespace

unsigned waves_per_workgroup(const Kernel& kernel, const Launch& launch) {
  const unsigned lanes = kernel.target.wave_size;
  return static_cast<unsigned>(align_up(volume(launch.block), lanes) / lanes);
}

WorkgroupRunner::WorkgroupRunner(const DispatchState& state)
    : state_(state),
      memory_(state.memory),
      cache_(state.image, memory_, state.kernel.target, state.launch.detects_races) {
  for (unsigned wave = 0; wave < waves_per_workgroup(state.kernel, state.launch); ++wave)
    scratch_.push_back(memory_.map("scratch", Bytes(scratch_size(), '\0'), Access::write));
  if (state.launch.detects_races)
    detector_.emplace(shares_vector_cache(state.kernel), state.excused_loads);
  if (state.launch.profiles) cache_.profiler = std::make_unique<Profiler>();
}

std::size_t WorkgroupRunner::scratch_size() const {
  return std::size_t{state_.dispatch.scratch_bytes} * state_.kernel.target.wave_size;
}

std::uint32_t WorkgroupRunner::next_fill() {
  if (state_.fill != Fill::noise) return state_.fill == Fill::poison ? poison_bits : 0;
  // Knuth's linear congruential generator.
  noise_ = noise_ * 6364136223846793005U + 1442695040888963407U;
  return static_cast<std::uint32_t>(noise_ >> 32U);
}

void WorkgroupRunner::fill(std::span<char> bytes) {
  std::size_t at = 0;
  for (; at + 4 <= bytes.size(); at += 4) {
    const std::uint32_t value = next_fill();
    std::memcpy(&bytes[at], &value, 4);
  }
  for (; at < bytes.size(); ++at) bytes[at] = static_cast<char>(next_fill() >> (8 * (at % 4)));
}

void WorkgroupRunner::start_wave(Wave& wave) {
  wave.pc = state_.entry;
  wave.scratch_address = scratch_[wave.index];
  wave.scratch_bytes = state_.dispatch.scratch_bytes;
  fill(memory_.at(wave.scratch_address, scratch_size(), Access::write));
  if (state_.fill != Fill::poison) wave.fill_registers([&] { return next_fill(); });
  written_.clear();
  wave.written = &written_;
  set_initial_registers(wave, state_.kernel, state_.launch, state_.dispatch);
  if (detector_) detector_->start_wave(wave, written_);
  const bool is_traced = state_.launch.traced_wave == started_waves_++;
  if (!state_.launch.trace || !is_traced) wave.written = nullptr;
}

WorkgroupResult WorkgroupRunner::run(std::uint64_t workgroup, Speculation speculation) {
  Workgroup group{.id = delinearise(state_.launch.grid, workgroup),
                  .lds = Bytes(state_.dispatch.lds_bytes, '\0'),
                  .waves = static_cast<unsigned>(scratch_.size())};
  noise_ = workgroup;
  fill(group.lds);
  if (speculation.observer != nullptr) group.observers.push_back(speculation.observer);
  race::Detector* const detector = detector_ ? &*detector_ : nullptr;
  if (detector != nullptr) {
    detector->start_workgroup(group, state_.kernel.target);
    group.observers.push_back(detector);
  }
  std::vector<Wave> waves;
  waves.reserve(group.waves);
  for (unsigned index = 0; index < group.waves; ++index) {
    Wave& wave =
        waves.emplace_back(state_.kernel.target, allocation_of(state_.kernel), memory_, group);
    wave.index = index;
    start_wave(wave);
  }
  WorkgroupResult result{
      run_workgroup(waves, cache_, state_.launch, detector, speculation.is_cancelled),
      waves.size()};
  for (const Wave& wave : waves) result.steps += wave.steps;
  if (detector != nullptr) {
    result.suspects = detector->take_suspects();
    result.replicated_load = detector->replicated_load();
  }
  if (cache_.profiler) result.profile = cache_.profiler->take_counts();
  return result;
}

}  // namespace wavehone::emulator
