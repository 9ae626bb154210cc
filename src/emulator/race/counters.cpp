#include "emulator/race/counters.h"

#include <llvm/ADT/STLExtras.h>

#include "emulator/bit_fields.h"
#include "emulator/fault.h"
#include "emulator/operands.h"

namespace wavehone::emulator::race {
namespace {

namespace on = isa::on;
using enum Queue;

constexpr isa::Architectures gfx12 = on::gfx12;
constexpr isa::Architectures before_gfx12 = on::gfx9 | on::gfx10 | on::gfx11;

/// Where a wait's immediate holds the limit of a queue.
struct WaitField {
  std::string_view name;
  isa::Architectures targets;
  Queue queue;
  unsigned first = 0;
  unsigned bits = 0;
  unsigned high_first = 0;
  unsigned high_bits = 0;
};

// clang-format off
constexpr auto wait_fields = std::to_array<WaitField>({
    {"S_WAITCNT",             on::gfx9 | on::gfx10, load,   0, 4, 14, 2},
    {"S_WAITCNT",             on::gfx9,             lds,    8, 4},
    {"S_WAITCNT",             on::gfx9,             scalar, 8, 4},
    {"S_WAITCNT",             on::gfx10,            lds,    8, 6},
    {"S_WAITCNT",             on::gfx10,            scalar, 8, 6},
    {"S_WAITCNT",             on::gfx11,            load,  10, 6},
    {"S_WAITCNT",             on::gfx11,            lds,    4, 6},
    {"S_WAITCNT",             on::gfx11,            scalar, 4, 6},
    {"S_WAITCNT_VMCNT",       before_gfx12,         load,   0, 6},
    {"S_WAITCNT_VSCNT",       before_gfx12,         store,  0, 6},
    {"S_WAITCNT_LGKMCNT",     before_gfx12,         lds,    0, 6},
    {"S_WAITCNT_LGKMCNT",     before_gfx12,         scalar, 0, 6},
    {"S_WAIT_LOADCNT",        gfx12,                load,   0, 6},
    {"S_WAIT_STORECNT",       gfx12,                store,  0, 6},
    {"S_WAIT_DSCNT",          gfx12,                lds,    0, 6},
    {"S_WAIT_KMCNT",          gfx12,                scalar, 0, 5},
    {"S_WAIT_LOADCNT_DSCNT",  gfx12,                load,   8, 6},
    {"S_WAIT_LOADCNT_DSCNT",  gfx12,                lds,    0, 6},
    {"S_WAIT_STORECNT_DSCNT", gfx12,                store,  8, 6},
    {"S_WAIT_STORECNT_DSCNT", gfx12,                lds,    0, 6},
    {"S_WAIT_ASYNCCNT",       on::gfx12_5,     async_load,  0, 6},
    {"S_WAIT_ASYNCCNT",       on::gfx12_5,     async_store, 0, 6},
    {"S_WAIT_TENSORCNT",      on::gfx12_5,     tensor,      0, 6},
});
// clang-format on

/// Scalar loads return out of order, so a full counter tells nothing of any of them. This limit
/// only bounds the memory that a wave without waits takes.
constexpr std::size_t max_scalar_accesses = 1024;

/// A load may overwrite the result of an earlier load that uses the same queue.
bool follows_in_order(const Footprint& user, Queue queue) {
  return user.kind == Footprint::Kind::memory &&
         (user.queue == queue || (user.is_flat && queue == lds));
}

}  // namespace

std::optional<WaitLimits> wait_limits_of(const ir::Instruction& instruction,
                                         const isa::Target& target) {
  const std::string_view name = operation_name(instruction);
  if (!name.starts_with("S_WAIT")) return {};
  if (name == "S_WAIT_IDLE" || (name == "S_WAITCNT" && target.is(gfx12)))
    return WaitLimits{0, 0, 0, 0, 0, 0, 0};
  const auto immediate = static_cast<std::uint64_t>(instruction.field(ir::Role::simm16));
  WaitLimits limits;
  for (const WaitField& row : wait_fields) {
    if (row.name != name || !target.is(row.targets)) continue;
    const std::uint64_t limit = bit_field(immediate, row.first, row.bits) |
                                (immediate >> row.high_first & ((1U << row.high_bits) - 1))
                                    << row.bits;
    if (row.queue != scalar || limit == 0) limits[static_cast<unsigned>(row.queue)] = limit;
  }
  return limits;
}

std::string_view counter_name(Queue queue, const isa::Target& target) {
  constexpr std::array<std::string_view, max_queues> early{"vmcnt", "vscnt", "lgkmcnt", "lgkmcnt"};
  constexpr std::array<std::string_view, max_queues> late{
      "loadcnt", "storecnt", "dscnt", "kmcnt", "asynccnt", "asynccnt", "tensorcnt"};
  return (target.is(gfx12) ? late : early)[static_cast<unsigned>(queue)];
}

// A wave stalls until its counter has room, so a full counter acts as a wait.
Counters::Counters(const isa::Target& target)
    : capacities_{63, 63, target.is(on::gfx9) ? 15U : 63U, max_scalar_accesses, 63, 63, 63},
      queues_(queue_count(target)),
      pending_(register_ids(target)) {}

void Counters::issue(Queue queue, const Footprint& access, LaneMask lanes, Time time) {
  const auto index = static_cast<unsigned>(queue);
  queues_[index].push_back({&access, lanes, time});
  for (const RegisterId id : access.results) ++pending_[id];
  drain(index, capacities_[index]);
}

void Counters::wait(const WaitLimits& limits) {
  for (unsigned queue = 0; queue < queues_.size(); ++queue) {
    if (const std::optional<std::uint8_t> limit = limits[queue]) drain(queue, *limit);
  }
}

void Counters::drain(unsigned queue, std::size_t limit) {
  for (std::deque<InFlight>& accesses = queues_[queue]; accesses.size() > limit;
       accesses.pop_front()) {
    for (const RegisterId id : accesses.front().access->results) --pending_[id];
    completed_[queue] = accesses.front().time;
  }
}

void Counters::check_uses(const Footprint& user, const Wave& wave) const {
  for (const RegisterUse use : user.uses) {
    if (pending_[use.id] == 0) continue;
    for (unsigned queue = 0; queue < queues_.size(); ++queue) {
      if (!use.is_write || !follows_in_order(user, static_cast<Queue>(queue)))
        check_use(user, use, queue, wave);
    }
  }
}

void Counters::check_use(const Footprint& user, RegisterUse use, unsigned queue,
                         const Wave& wave) const {
  using enum Footprint::LaneFlow;
  const bool obeys_exec =
      !is_scalar(use.id) && !llvm::is_contained({any, read_lane, write_lane}, user.lane_flow);
  const LaneMask used = obeys_exec ? wave.exec() : wave.all_lanes();
  for (const auto [later, load] : llvm::enumerate(llvm::reverse(queues_[queue]))) {
    const LaneMask lanes = load.lanes & used;
    if (lanes == 0 || (load.access->result_halves & use.halves) == 0 ||
        !llvm::is_contained(load.access->results, use.id))
      continue;
    std::optional<unsigned> lane;
    if (!is_scalar(use.id)) lane = std::countr_zero(lanes);
    const std::string name = mc::to_string(register_of(use.id));
    throw Fault{fmt::format("{} {} before the load into it is complete",
                            use.is_write ? "writes" : "reads", name),
                lane, Cause{load.access->address, "loads " + name, wave.index, lane},
                fmt::format("a wait for {}({}) between the two",
                            counter_name(static_cast<Queue>(queue), wave.target()),
                            static_cast<Queue>(queue) == scalar ? 0 : later)};
  }
}

}  // namespace wavehone::emulator::race
