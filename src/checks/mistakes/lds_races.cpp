// A bounded symbolic execution. Kernels leave accesses to one LDS buffer in flight while they use
// another, so only addresses show a race, and in a loop these differ from trip to trip. The search
// therefore follows single paths, without joins, and enters each block a few times at most.
#include <map>

#include <llvm/ADT/STLExtras.h>

#include "analysis/loops.h"
#include "checks/mistakes/lds_footprints.h"
#include "checks/mistakes/mistakes.h"
#include "checks/paths/scalar_facts.h"
#include "ir/builder.h"
#include "isa/release.h"
#include "waits/in_flight.h"
#include "waits/lds_dma.h"

namespace wavehone::checks {
namespace {

using ir::Instruction;
using ir::Position;

/// Enough to come back to the first of two buffers, and to reach the last of three.
constexpr unsigned max_visits = 3;

struct Access {
  Position at;
  waits::InFlight progress;
  bool is_write = false;
  bool is_load_to_lds = false;
  std::optional<Footprint> bytes;
};

struct Path {
  ir::BlockIndex block = 0;
  WorkItemValues values;
  ScalarFacts facts;
  Waves waves = Waves().set();  ///< that take this path
  std::vector<Access> in_flight;
  Position barrier;               ///< the last one
  std::vector<Access> unordered;  ///< what was in flight at `barrier`
  bool has_written = false;       ///< some write to LDS may be complete
  bool has_published = false;     ///< ... and was at a barrier
};

class RaceSearch {
 public:
  explicit RaceSearch(const ir::Function& function)
      : function_(function),
        target_(function.target()),
        work_items_(WorkItemValues::work_items_of(function)),
        comparer_(function),
        visits_(function.blocks.size()) {}

  Findings run() && {
    const bool inherits_data = !ir::starts_wave(function_);
    paths_.push_back({.values = WorkItemValues(function_),
                      .has_written = inherits_data,
                      .has_published = inherits_data});
    while (!paths_.empty()) {
      Path path = std::move(paths_.back());
      paths_.pop_back();
      if (visits_[path.block] == max_visits) continue;
      ++visits_[path.block];
      for (Position at{path.block, 0}; at < function_.end_of(at.block); ++at.index)
        execute(path, at);
      leave(std::move(path));
    }
    Findings findings;
    for (auto& [at, race] : races_) {
      race.finding.inserted = ir::make_waits(*function_.isa, race.remedy);
      findings.push_back(std::move(race.finding));
    }
    return findings;
  }

 private:
  struct Race {
    Finding finding;
    isa::Wait remedy;
  };

  void execute(Path& path, Position at) {
    const Instruction& instruction = function_[at];
    const waits::CounterEffect effect(instruction, function_.blocks[at.block], target_);
    std::optional<Access> access = access_at(path, at, effect);
    if (access) {
      check_other_waves(path, *access);
      check_own_loads(path, *access);
    }
    if (!effect.empty()) {
      llvm::erase_if(path.in_flight, [&](Access& each) {
        const bool is_done = !each.progress.survives(effect, target_);
        path.has_written |= is_done && each.is_write;
        return is_done;
      });
    }
    if (access) path.in_flight.push_back(std::move(*access));
    const bool is_flat_store = !access && instruction.opcode->may_store &&
                               instruction.opcode->memory.spaces.has(isa::AddressSpace::lds);
    if (is_flat_store || ir::is_call(instruction)) path.has_written = path.has_published = true;
    if (ir::is_call(instruction)) path.unordered.clear();  // the callee may have a barrier
    if (isa::signals_barrier(*instruction.opcode)) {
      path.barrier = at;
      path.unordered = path.in_flight;
      path.has_published |= path.has_written;
    }
    path.values.execute(instruction);
    path.facts.execute(instruction);
    if (visits_[at.block] > 1)
      ir::for_each_write(instruction, [&](mc::Register written) { rewritten_.add(written); });
  }

  /// For a plain DS load or store, and for a direct-to-LDS load.
  [[nodiscard]] std::optional<Access> access_at(const Path& path, Position at,
                                                const waits::CounterEffect& effect) const {
    const Instruction& instruction = function_[at];
    const isa::Opcode& opcode = *instruction.opcode;
    const bool fills = waits::is_load_to_lds(opcode);
    if (effect.events.empty() || (!fills && !opcode.is(isa::Flag::ds))) return {};
    const std::optional<ir::MemAccess> memory = ir::memory_access(instruction, target_);
    if (!fills && (!memory || memory->has_scope || memory->kind == isa::AccessKind::atomic))
      return {};
    return Access{at,
                  {effect.events.front()},
                  fills || opcode.may_store,
                  fills,
                  Footprint::of(instruction, path.values, target_)};
  }

  [[nodiscard]] const std::string& mnemonic_at(Position at) const {
    return function_.isa->mnemonic(*function_[at].opcode);
  }

  void check_other_waves(Path& path, const Access& later) {
    if (work_items_ <= target_.wave_size) return;
    std::erase_if(path.unordered, [&](const Access& earlier) {
      if (earlier.is_write == later.is_write) return false;
      const bool are_known = earlier.bytes && later.bytes;
      const std::optional<std::int64_t> byte =
          are_known ? comparer_.shared_byte(*earlier.bytes, *later.bytes, path.waves, true)
                    : std::nullopt;
      if (are_known ? !byte : later.is_write || path.has_published) return false;
      const std::string where =
          byte ? fmt::format("LDS at {:#x}", *byte) : "LDS, which nothing else has filled";
      Finding finding =
          finding_for(Mistake::lds_across_barrier, path.barrier,
                      fmt::format("is passed with {} in flight, and then another wave's {} {} {}",
                                  mnemonic_at(earlier.at), mnemonic_at(later.at),
                                  later.is_write ? "overwrites" : "reads", where));
      finding.producer = earlier.at;
      races_.try_emplace(path.barrier, std::move(finding))
          .first->second.remedy.tighten(earlier.progress.event.counter, earlier.progress.younger);
      return true;
    });
  }

  /// Addresses that are the same on every trip belong to `lds-load-to-access`. Like that rule, this
  /// one looks at the first wave, which every launch has.
  void check_own_loads(Path& path, const Access& later) {
    constexpr Waves first_wave(1);
    if (!later.bytes || later.is_load_to_lds) return;
    for (Access& load : path.in_flight) {
      if (!load.bytes || !load.is_load_to_lds) continue;
      const auto byte =
          comparer_.shared_byte(*load.bytes, *later.bytes, path.waves & first_wave, false);
      if (!byte) continue;
      load.bytes.reset();  // one finding for a load
      if (!loops_) loops_.emplace(function_);
      if (!constants_) constants_.emplace(function_);
      const bool is_constant =
          constants_->filled_by(load.at).size != 0 && !constants_->touched_by(later.at).empty();
      if (is_constant || loops_->depth(later.at.block) == 0) continue;
      Finding finding = finding_for(
          Mistake::wrong_lds_buffer, later.at,
          fmt::format("accesses LDS at {:#x} on one trip of its loop, while {} may still be "
                      "filling that buffer",
                      *byte, mnemonic_at(load.at)));
      finding.producer = load.at;
      races_.try_emplace(later.at, std::move(finding));
    }
  }

  /// Narrows `path` to the waves that take the edge to `next`. Returns whether there are any.
  [[nodiscard]] bool follow(Path& path, ir::BlockIndex next) const {
    const std::optional<ConditionalEdge> edge = condition_of_edge(function_, path.block, next);
    path.block = next;
    if (!edge) return true;
    if (edge->flag == mc::named::exec && path.values.has_full_mask()) return !edge->is_flag_zero;
    const WorkItemValues::Value flag = path.values.value_of(edge->flag);
    for (unsigned wave = 0; flag && wave < path.waves.size(); ++wave) {
      const unsigned item = wave * target_.wave_size;
      if (item >= work_items_ || ((*flag)[item] == 0) != edge->is_flag_zero) path.waves.reset(wave);
    }
    return path.waves.any() && path.facts.assume(edge);
  }

  void leave(Path path) {
    const std::vector<ir::BlockIndex>& successors = function_.blocks[path.block].successors;
    if (successors.size() == 1) {
      path.block = successors.front();
      paths_.push_back(std::move(path));
      return;
    }
    for (const ir::BlockIndex next : successors) {
      Path taken = path;
      if (follow(taken, next)) {
        paths_.push_back(std::move(taken));
      } else if (visits_[path.block] == max_visits && visits_[next] == 0) {
        // The edge may be the exit of a loop that has more trips than the search makes.
        Path later{.block = next,
                   .values = path.values,
                   .waves = path.waves,
                   .has_written = true,
                   .has_published = true};
        later.values.forget(rewritten_);
        paths_.push_back(std::move(later));
      }
    }
  }

  const ir::Function& function_;
  const isa::Target& target_;
  unsigned work_items_;
  FootprintComparer comparer_;
  std::vector<unsigned> visits_;  ///< by block, over all paths
  isa::RegSet rewritten_;         ///< by a block that has run more than once
  std::vector<Path> paths_;
  std::map<Position, Race> races_;  ///< by consumer
  std::optional<analysis::LoopInfo> loops_;
  std::optional<waits::LdsAddresses> constants_;
};

}  // namespace

Findings find_lds_races(const ir::Function& function) {
  const bool may_race = function.any_instruction([](const Instruction& each) {
    return isa::signals_barrier(*each.opcode) || waits::is_load_to_lds(*each.opcode);
  });
  return may_race ? RaceSearch(function).run() : Findings();
}

}  // namespace wavehone::checks
