#include "emulator/race/detector.h"

#include <llvm/ADT/STLExtras.h>

namespace wavehone::emulator::race {
namespace {

using Kind = Footprint::Kind;

constexpr std::size_t max_suspects = 4096;  // of one workgroup

/// One step of FNV-1a.
std::uint32_t mixed(std::uint32_t hash, std::uint32_t value) {
  return (hash ^ value ^ 0x811c9dc5U) * 0x01000193U;
}

std::string_view verb_of(bool is_write, const Footprint& access) {
  if (access.is_atomic) return "updates";
  return is_write ? "writes" : "reads";
}

bool has_lanes(const Footprint& access) {
  return access.queue != Queue::scalar && access.queue != Queue::tensor;
}

std::optional<unsigned> lane_unless_scalar(const Footprint& access, unsigned lane) {
  return has_lanes(access) ? std::optional(lane) : std::nullopt;
}

}  // namespace

void Detector::start_workgroup(const Workgroup& group, const isa::Target& target) {
  waves_.clear();
  queue_count_ = queue_count(target);
  order_ = HappensBefore(group.waves, queue_count_);
  lds_.reset(order_);
  global_.reset(order_);
  lds_taint_.reset(group.lds.size());
  has_loaded_to_lds_ = false;
  suspects_.clear();
  replicated_load_.reset();
}

void Detector::start_wave(const Wave& wave, std::span<const Register> initialised) {
  waves_.push_back({Counters(wave.target()), RegisterTaint(wave, initialised)});
  waves_.back().scratch.reset(std::size_t{wave.scratch_bytes} * wave.lanes());
}

void Detector::retire_accesses() {
  order_.update_horizon();
  lds_.start_epoch();
  global_.start_epoch();
}

void Detector::step_with_checks(const Footprint& instruction, const Handler& handler, Wave& wave) {
  WaveState& state = waves_[wave.index];
  state.counters.check_uses(instruction, wave);
  if (instruction.kind == Kind::memory) return step_access(instruction, handler, wave);
  if (instruction.kind == Kind::branch) return step_branch(instruction, handler, wave);
  state.taint.propagate(instruction, wave);
  handler(wave);
  if (instruction.kind == Kind::barrier_signal) order_.signal_barrier(wave.index);
  if (instruction.kind == Kind::end) order_.end(wave.index);
  if (instruction.kind == Kind::wait) {
    state.counters.wait(instruction.limits);
    publish_completions(wave.index);
  }
}

void Detector::publish_completions(unsigned wave) {
  for (unsigned index = 0; index < queue_count_; ++index) {
    const auto queue = static_cast<Queue>(index);
    order_.complete({waves_[wave].counters.completed(queue), static_cast<std::uint8_t>(wave),
                     timeline_of(queue)});
  }
}

void Detector::step_branch(const Footprint& branch, const Handler& handler, Wave& wave) {
  RegisterTaint& taint = waves_[wave.index].taint;
  const Taint condition = taint.of(branch, branch.control, wave.all_lanes());
  taint.set(branch.flows.front().results, wave.all_lanes(), {});
  handler(wave);
  if (condition.lanes == 0) return;
  if (Suspect* suspect = add_suspect(branch, wave, "branches on", condition.origin))
    suspect->values[0] = static_cast<std::uint32_t>(wave.pc);
}

void Detector::step_access(const Footprint& access, const Handler& handler, Wave& wave) {
  WaveState& state = waves_[wave.index];
  const LaneMask lanes = has_lanes(access) ? wave.exec() : wave.all_lanes();
  check_address(access, wave);
  current_ = {&access, state.taint.of(access, access.data, lanes)};
  order_.complete({++state.time, static_cast<std::uint8_t>(wave.index), issue_order});
  if (!access.is_load && access.queue != Queue::lds && access.queue != Queue::scalar &&
      !access.data.empty()) {
    const RegisterId exec = id_of(mc::named::exec);
    const Taint enabled = state.taint.of(access, std::array{exec}, wave.all_lanes());
    if (enabled.lanes != 0) {
      if (Suspect* suspect = add_suspect(access, wave, "chooses its lanes by", enabled.origin)) {
        suspect->fault.lane = 0;
        for_each_lane(lanes, [&](unsigned lane) { suspect->values[lane] = 1; });
      }
    }
  }

  handler(wave);
  access.flows.empty() ? state.taint.set(access.results, lanes, current_.loaded)
                       : state.taint.propagate(access, wave);
  const LaneMask through_lds = access.is_flat ? current_.lds_lanes : 0;
  // From gfx10, a flat access keeps its place in both queues, whichever memory it reaches.
  const bool joins_both = access.is_flat && wave.target().is(isa::on::gfx10_up);
  if (joins_both || through_lds != 0)
    state.counters.issue(Queue::lds, access, through_lds, state.time);
  if (joins_both || through_lds == 0 || through_lds != lanes)
    state.counters.issue(access.queue, access, lanes & ~through_lds, state.time);
  publish_completions(wave.index);
}

void Detector::check_address(const Footprint& access, const Wave& wave) {
  const bool is_scalar_access = !has_lanes(access);
  const Taint taint =
      waves_[wave.index].taint.of(access, access.control, is_scalar_access ? 1 : wave.exec());
  if (taint.lanes == 0) return;
  Suspect* suspect = add_suspect(access, wave, "computes its address from", taint.origin);
  if (suspect == nullptr) return;
  if (!is_scalar_access) suspect->fault.lane = 0;
  for (const RegisterId id : access.control) {
    for_each_lane(taint.lanes, [&](unsigned lane) {
      const Register part = register_of(id);
      const std::uint64_t value = is_scalar(id) ? wave.scalar(part) : wave.vector(part)[lane];
      suspect->values[lane] = mixed(suspect->values[lane], static_cast<std::uint32_t>(value));
    });
  }
}

Suspect* Detector::add_suspect(const Footprint& user, const Wave& wave, std::string_view use,
                               const Origin& origin) {
  if (suspects_.size() == max_suspects) return nullptr;
  std::string source = origin.source == Origin::Source::lds ? "LDS" : "scratch";
  if (origin.source == Origin::Source::a_register) source = mc::to_string(register_of(origin.id));
  Fault fault{fmt::format("{} a value that was never set", use)};
  fault.cause = {origin.reader->address, fmt::format("reads {} before any write", source),
                 wave.index};
  fault.missing = fmt::format("an earlier write of {}", source);
  return &suspects_.emplace_back(
      Suspect{user.address, wave.group.id, wave.index, wave.steps, std::move(fault)});
}

void Detector::observe(const Wave& wave, const Transfer& transfer) {
  if (transfer.is_constant) return;
  if (transfer.space == Space::global &&
      llvm::is_contained(excused_, LoadSite{current_.footprint->address, wave.index})) {
    current_.loaded = {wave.all_lanes(), {current_.footprint, 0, Origin::Source::racing_load}};
    return;
  }
  if (transfer.space != Space::global) {
    track_taint(wave, transfer);
  } else if (transfer.is_write && current_.stored.lanes != 0) {
    hash_stored(wave, transfer);
  }
  // The write of an atomic stands for its read too.
  if (transfer.space != Space::scratch && (transfer.is_write || !transfer.is_atomic))
    check_races(wave, transfer);
}

/// Compilers spill registers whatever they hold, so a store to LDS or scratch is only a copy.
void Detector::track_taint(const Wave& wave, const Transfer& transfer) {
  const bool is_lds = transfer.space == Space::lds;
  MemoryTaint& taint = is_lds ? lds_taint_ : waves_[wave.index].scratch;
  if (is_lds && current_.footprint->is_flat) {
    for (const ByteRun& run : transfer.runs)
      current_.lds_lanes |= ~LaneMask{0} >> (max_lanes - run.size / run.lane_bytes) << run.lane;
  }
  if (transfer.is_write) {
    const LaneMask tainted = current_.stored.lanes | current_.loaded.lanes;
    for (const ByteRun& run : transfer.runs) taint.write(run, tainted);
    return;
  }
  for (const ByteRun& run : transfer.runs) current_.loaded.lanes |= taint.tainted_lanes(run);
  current_.loaded.origin = {current_.footprint, 0,
                            is_lds ? Origin::Source::lds : Origin::Source::scratch};
  if (current_.footprint->is_asynchronous()) current_.stored = current_.loaded;
}

/// Only the bytes that reach memory count: a lane that fails a range check stores nothing.
void Detector::hash_stored(const Wave& wave, const Transfer& transfer) {
  for (const ByteRun& run : transfer.runs) {
    for (unsigned byte = 0; byte < run.size; ++byte) {
      const unsigned lane = run.lane + byte / run.lane_bytes;
      if (!has_lane(current_.stored.lanes, lane)) continue;
      if (!current_.suspect) {
        const Footprint& store = *current_.footprint;
        Suspect* added = add_suspect(store, wave, "stores", current_.stored.origin);
        if (added == nullptr) return;
        added->fault.lane = lane_unless_scalar(store, lane);
        current_.suspect = suspects_.size() - 1;
      }
      std::uint32_t& hash = suspects_[*current_.suspect].values[lane];
      hash = mixed(hash, static_cast<std::uint8_t>(run.stored[byte]));
    }
  }
}

Timeline Detector::timeline_for(const Transfer& transfer) const {
  const Footprint& access = *current_.footprint;
  if (access.is_asynchronous()) return timeline_of(access.queue);
  // Triton's ping-pong schedule relies on LDS serving a read before any write that is issued later.
  if (transfer.space == Space::lds && !transfer.is_write) return issue_order;
  if (transfer.space == Space::lds)
    return timeline_of(access.loads_to_lds ? Queue::load : Queue::lds);
  if (access.queue == Queue::scalar) return timeline_of(Queue::scalar);
  // A wave that sees the result of an atomic is ordered after that atomic.
  const bool is_immediate = shares_vector_cache_ || (access.is_atomic && !access.results.empty());
  return is_immediate ? issue_order : timeline_of(access.queue);
}

void Detector::check_races(const Wave& wave, const Transfer& transfer) {
  const Footprint& access = *current_.footprint;
  const bool is_lds = transfer.space == Space::lds;
  const bool fills_lds = is_lds && access.loads_to_lds;
  has_loaded_to_lds_ = has_loaded_to_lds_ || fills_lds;
  // Without asynchronous copies, a lone wave can race only with its own loads to LDS.
  const bool is_alone = waves_.size() == 1 && queue_count_ < max_queues;
  if (is_alone && !(is_lds && has_loaded_to_lds_)) return;

  const AccessRecord model{.access = &access,
                           .time = waves_[wave.index].time,
                           .wave = static_cast<std::uint8_t>(wave.index),
                           .timeline = timeline_for(transfer),
                           .ordering = access.ordering};
  if (transfer.is_write) order_.release(model.event());
  ShadowMemory& shadow = is_lds ? lds_ : global_;
  const std::optional<Race> race = shadow.access(transfer, model, !is_alone || fills_lds);
  if (!race) return;
  const AccessRecord& load = transfer.is_write ? race->earlier : model;
  if (race->is_replicated && !is_lds && !load.access->results.empty())
    replicated_load_ = {load.access->address, load.wave};
  throw describe(*race, wave, transfer);
}

Fault Detector::describe(const Race& race, const Wave& wave, const Transfer& transfer) const {
  const Footprint& access = *current_.footprint;
  const AccessRecord& earlier = race.earlier;
  const bool is_own = earlier.wave == wave.index;
  const std::string place = transfer.space == Space::lds
                                ? fmt::format("offset {} of LDS", race.address)
                                : wave.memory.describe(race.address);
  const unsigned earlier_lane = earlier.lane_at(race.address % line_bytes);
  const bool awaits_load = race.earlier_writes && earlier.access->is_load;
  const std::string unfinished = awaits_load ? "before the load into it is complete"
                                             : "before an earlier access to it is complete";
  Fault fault{
      fmt::format("{} {} {}", verb_of(transfer.is_write, access), place,
                  is_own ? unfinished : fmt::format("in a data race with wave {}", earlier.wave)),
      lane_unless_scalar(access, race.lane),
      Cause{earlier.access->address,
            fmt::format("{} {}", verb_of(race.earlier_writes, *earlier.access), place),
            earlier.wave, lane_unless_scalar(*earlier.access, earlier_lane)},
      "a barrier between the two"};
  if (order_.precedes({earlier.time, earlier.wave, issue_order}, wave.index)) {
    fault.missing = fmt::format(
        "a wait for {} {}", counter_name(queue_of(earlier.timeline), wave.target()),
        is_own
            ? "between the two"
            : fmt::format("in wave {}, after its access and before it synchronises", earlier.wave));
  }
  return fault;
}

}  // namespace wavehone::emulator::race
