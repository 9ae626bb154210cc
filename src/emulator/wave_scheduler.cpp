#include "emulator/wave_scheduler.h"

#include <algorithm>

namespace wavehone::emulator {
namespace {

using State = Wave::State;

/// Instructions per turn. A wave may spin on a flag that another wave has yet to set.
constexpr unsigned time_slice = 256;

/// Prints the lanes run-length encoded, lane 0 first.
std::string describe_lanes(std::span<const std::uint32_t> lanes) {
  std::string text;
  for (auto first = lanes.begin(); first != lanes.end();) {
    const auto end = std::find_if(first, lanes.end(), [&](auto each) { return each != *first; });
    text += fmt::format(" {:08x}", *first);
    if (end - first > 1) text += fmt::format("*{}", end - first);
    first = end;
  }
  return text;
}

/// A line of `--trace` for each of the registers, with its current value.
std::string describe_registers(const Wave& wave, std::span<const Register> registers) {
  std::string text;
  for (auto each = registers.begin(); each != registers.end(); ++each) {
    if (std::find(registers.begin(), each, *each) != each) continue;
    const unsigned digits = *each == mc::named::scc ? 1 : 8 * each->dwords();
    const std::string value =
        each->is_scalar() ? fmt::format(" {:0{}x}", wave.scalar(*each), digits)
                          : describe_lanes(std::span(wave.vector(*each)).first(wave.lanes()));
    text += fmt::format("          {} ={}\n", mc::to_string(*each), value);
  }
  return text;
}

class WaveScheduler {
 public:
  WaveScheduler(std::span<Wave> waves, DecodeCache& cache, const Launch& launch,
                race::Detector* detector)
      : waves_(waves),
        cache_(cache),
        launch_(launch),
        detector_(detector),
        progress_(waves.size()) {}

  std::optional<Trap> run(const std::atomic<bool>* is_cancelled) {
    while (std::ranges::count(waves_, State::running, &Wave::state) != 0) {
      if (is_cancelled != nullptr && *is_cancelled) return Trap{};
      for (Wave& wave : waves_) {
        try {
          run_slice(wave);
        } catch (const Fault& reason) {
          return trap(wave, reason);
        }
      }
      release_barrier();
    }
    const auto stuck = std::ranges::find(waves_, State::at_barrier, &Wave::state);
    if (stuck == waves_.end()) return {};
    const auto absent = std::ranges::find_if(waves_, is_awaited);
    return trap(*stuck, {fmt::format("cannot complete: wave {} waits without having signalled",
                                     absent->index)});
  }

 private:
  struct Progress {
    DecodedInstruction* last = nullptr;
    bool may_pass = false;  ///< the barrier that it signalled is complete
  };

  /// A barrier counts only the waves that have not ended.
  static bool is_awaited(const Wave& wave) {
    return wave.state != State::ended && !wave.has_signalled;
  }

  void run_slice(Wave& wave) {
    DecodedInstruction*& last = progress_[wave.index].last;
    for (unsigned left = time_slice; left != 0 && wave.state == State::running; --left) {
      last = fetch(last, wave.pc, wave.vgpr_msbs());
      if (wave.steps == launch_.max_steps) fault_on_step_limit();
      ++wave.steps;
      wave.pc += last->bytes.size();
      wave.written == nullptr ? execute(*last, wave) : run_traced(*last, wave);
    }
    if (wave.state == State::yielding) wave.state = State::running;
  }

  void execute(const DecodedInstruction& decoded, Wave& wave) const {
    detector_ == nullptr ? decoded.handler(wave)
                         : detector_->step(decoded.footprint, decoded.handler, wave);
  }

  DecodedInstruction* fetch(DecodedInstruction* last, std::uint64_t address, unsigned vgpr_msbs) {
    if (last == nullptr) return cache_.at(address, vgpr_msbs);
    if (last->next == nullptr || last->next->address != address ||
        last->next->vgpr_msbs != vgpr_msbs)
      last->next = cache_.at(address, vgpr_msbs);
    if (last->next != nullptr) return last->next;
    if (address == last->address + last->bytes.size()) fault("is the last of the code");
    fault("jumps to {:#x}, where there is no code", address);
  }

  void run_traced(const DecodedInstruction& decoded, Wave& wave) const {
    launch_.trace(fmt::format("{:06x}  {}\n", decoded.place.offset, cache_.text_of(decoded)));
    wave.written->clear();
    execute(decoded, wave);
    launch_.trace(describe_registers(wave, *wave.written));
  }

  [[noreturn]] void fault_on_step_limit() const {
    const auto waiting = std::ranges::find(waves_, State::at_barrier, &Wave::state);
    fault(
        "is past the wave's {} steps (--max-steps){}", launch_.max_steps,
        waiting == waves_.end() ? "" : fmt::format("; wave {} waits at a barrier", waiting->index));
  }

  /// On gfx12 a barrier may complete before a wave has got from its signal to its wait.
  void release_barrier() {
    // A workgroup of one wave has no barrier.
    const bool is_complete = waves_.size() == 1 || std::ranges::none_of(waves_, is_awaited);
    if (is_complete && detector_ != nullptr) detector_->complete_barrier();
    bool has_passed = false;
    for (Wave& wave : waves_) {
      bool& may_pass = progress_[wave.index].may_pass;
      if (is_complete) {
        wave.has_signalled = wave.group.is_barrier_signalled = false;
        may_pass = true;
      }
      if (may_pass && wave.state == State::at_barrier) {
        wave.state = State::running;
        may_pass = false;
        has_passed = true;
        if (detector_ != nullptr) detector_->pass_barrier(wave);
      }
    }
    if (has_passed && detector_ != nullptr) detector_->retire_accesses();
  }

  [[nodiscard]] Trap trap(const Wave& wave, const Fault& reason) const {
    return make_trap(reason, cache_, progress_[wave.index].last->address, wave.group.id,
                     wave.index);
  }

  std::span<Wave> waves_;
  DecodeCache& cache_;
  const Launch& launch_;
  race::Detector* detector_;
  std::vector<Progress> progress_;
};

}  // namespace

std::optional<Trap> run_workgroup(std::span<Wave> waves, DecodeCache& cache, const Launch& launch,
                                  race::Detector* detector, const std::atomic<bool>* is_cancelled) {
  return WaveScheduler(waves, cache, launch, detector).run(is_cancelled);
}

Trap make_trap(const Fault& fault, DecodeCache& cache, std::uint64_t address, Dim3 workgroup,
               unsigned wave) {
  const auto mnemonic_at = [&](std::uint64_t at) {
    const std::string text = cache.text_of(*cache.at(at));
    return text.substr(0, text.find(' '));
  };
  Trap trap{fault.reason, cache.at(address)->place, mnemonic_at(address), workgroup, wave,
            fault.lane};
  if (const std::optional<Cause>& cause = fault.cause) {
    trap.cause = {cause->action, cache.at(cause->address)->place, mnemonic_at(cause->address),
                  cause->wave, cause->lane};
    trap.missing = fault.missing;
  }
  return trap;
}

}  // namespace wavehone::emulator
