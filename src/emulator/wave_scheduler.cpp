#include "emulator/wave_scheduler.h"

#include <algorithm>

#include "emulator/trace.h"

namespace wavehone::emulator {
namespace {

using State = Wave::State;

/// A wave may spin on a flag that another has yet to set, so none runs for long.
constexpr unsigned time_slice = 256;

class Scheduler {
 public:
  Scheduler(std::span<Wave> waves, Code& code, const Launch& launch)
      : waves_(waves), code_(code), launch_(launch), progress_(waves.size()) {}

  std::optional<Stop> run() {
    while (any_is(State::running)) {
      for (Wave& wave : waves_) {
        try {
          run_slice(wave);
        } catch (const Fault& reason) {
          return stop(wave, reason);
        }
      }
      release_barrier();
    }
    const auto stuck = std::ranges::find(waves_, State::at_barrier, &Wave::state);
    if (stuck == waves_.end()) return {};
    const auto absent = std::ranges::find_if(waves_, is_awaited);
    return stop(*stuck, {fmt::format("cannot complete: wave {} waits without having signalled",
                                     absent->index)});
  }

 private:
  struct Progress {
    Step* last = nullptr;
    bool may_pass = false;  ///< the barrier that it signalled is complete
  };

  /// A barrier counts only the waves that have not ended.
  static bool is_awaited(const Wave& wave) {
    return wave.state != State::ended && !wave.has_signalled;
  }

  [[nodiscard]] bool any_is(State state) const {
    return std::ranges::count(waves_, state, &Wave::state) != 0;
  }

  void run_slice(Wave& wave) {
    Step*& last = progress_[wave.index].last;
    for (unsigned left = time_slice; left != 0 && wave.state == State::running; --left) {
      last = fetch(last, wave.pc);
      if (wave.steps == launch_.max_steps) give_up();
      ++wave.steps;
      wave.pc += last->bytes.size();
      wave.written == nullptr ? last->action(wave) : run_traced(*last, wave);
    }
    if (wave.state == State::yielding) wave.state = State::running;
  }

  Step* fetch(Step* last, std::uint64_t address) {
    if (last == nullptr) return code_.at(address);
    if (last->next == nullptr || last->next->address != address) last->next = code_.at(address);
    if (last->next != nullptr) return last->next;
    if (address == last->address + last->bytes.size()) fault("is the last of the code");
    fault("jumps to {:#x}, where there is no code", address);
  }

  void run_traced(const Step& step, Wave& wave) const {
    launch_.trace(fmt::format("{:06x}  {}\n", step.place.offset, code_.text_of(step)));
    wave.written->clear();
    step.action(wave);
    launch_.trace(describe_registers(wave, *wave.written));
  }

  [[noreturn]] void give_up() const {
    const auto waiting = std::ranges::find(waves_, State::at_barrier, &Wave::state);
    fault(
        "is past the wave's {} steps (--max-steps){}", launch_.max_steps,
        waiting == waves_.end() ? "" : fmt::format("; wave {} waits at a barrier", waiting->index));
  }

  /// On gfx12 a barrier may complete before a wave has got from its signal to its wait.
  void release_barrier() {
    // A workgroup of one wave has no barrier.
    const bool is_complete = waves_.size() == 1 || std::ranges::none_of(waves_, is_awaited);
    for (Wave& wave : waves_) {
      bool& may_pass = progress_[wave.index].may_pass;
      if (is_complete) {
        wave.has_signalled = wave.group.is_barrier_signalled = false;
        may_pass = true;
      }
      if (may_pass && wave.state == State::at_barrier) {
        wave.state = State::running;
        may_pass = false;
      }
    }
  }

  [[nodiscard]] Stop stop(const Wave& wave, const Fault& reason) const {
    const Step& step = *progress_[wave.index].last;
    const std::string text = code_.text_of(step);
    return {reason.reason, step.place, text.substr(0, text.find(' ')),
            wave.group.id, wave.index, reason.lane};
  }

  std::span<Wave> waves_;
  Code& code_;
  const Launch& launch_;
  std::vector<Progress> progress_;
};

}  // namespace

std::optional<Stop> run_workgroup(std::span<Wave> waves, Code& code, const Launch& launch) {
  return Scheduler(waves, code, launch).run();
}

}  // namespace wavehone::emulator
