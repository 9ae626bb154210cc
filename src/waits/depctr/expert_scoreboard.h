// The VGPRs that VALU and memory instructions may still be using, as gfx12's `va_vdst` and
// `vm_vsrc` count them.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "ir/module.h"
#include "isa/counters.h"
#include "isa/depctr.h"

namespace wavehone::waits {

/// Instructions complete in order within a pipeline, and in any order between pipelines.
enum class Pipeline : std::uint8_t {
  // Counted in `va_vdst` until they have written their results.
  main,
  transcendental,
  double_precision,
  matrix,
  // Counted in `vm_vsrc` until they have read their sources.
  flat,
  lds,
  texture,
};
inline constexpr unsigned pipeline_count = 7;

std::optional<Pipeline> pipeline_of(const isa::Opcode& opcode);

constexpr isa::AluCounter counter_of(Pipeline pipeline) {
  return pipeline < Pipeline::flat ? isa::AluCounter::vector_results
                                   : isa::AluCounter::memory_sources;
}

class ExpertScoreboard {
 public:
  /// How an instruction in flight uses a register.
  struct Use {
    bool is_write = false;
    Pipeline pipeline = Pipeline::main;
    /// A memory instruction that this counter shows to be complete has read its sources too.
    std::optional<isa::Counter> completion;

    friend auto operator<=>(const Use&, const Use&) = default;
  };

  /// The latest use of each kind. Each number is the minimum over all paths.
  struct Pending {
    Use use;
    std::optional<ir::Position> owner;  ///< nothing if it lies outside the function
    unsigned younger = 0;               ///< in its pipeline; a wait for this many covers it
    unsigned age = 0;                   ///< in wait states
  };

  void advance(unsigned wait_states) { clocks_.time += wait_states; }
  void count(Pipeline pipeline) { ++clocks_.of(pipeline); }
  void count(isa::Counter counter) { ++clocks_.of(counter); }
  void add(mc::Register vgprs, Use use, std::optional<ir::Position> owner);

  void wait(isa::AluCounter counter, unsigned limit);
  void wait(const isa::Wait& wait);
  void clear() { entries_.clear(); }

  /// Calls `visit` with each pending use of a part of `vgprs`.
  template <typename Visit>
  void for_each_pending(mc::Register vgprs, Visit visit) const {
    for (auto each = entries_.lower_bound({vgprs.first_half, {}});
         each != entries_.end() && each->first.half < vgprs.end_half(); ++each) {
      const auto& [key, entry] = *each;
      visit(Pending{key.use, entry.owner, younger_than(key, entry), clocks_.time - entry.time});
    }
  }

  /// Adds what is pending on another path. Returns whether the state changed.
  bool join(const ExpertScoreboard& other);

 private:
  /// Counts of issued instructions. Only differences matter, so they may wrap.
  struct Clocks {
    std::uint32_t& of(Pipeline pipeline) { return pipelines[static_cast<unsigned>(pipeline)]; }
    std::uint32_t& of(isa::Counter counter) { return counters[static_cast<unsigned>(counter)]; }
    [[nodiscard]] std::uint32_t in_pipeline(Use use) const {
      return pipelines[static_cast<unsigned>(use.pipeline)];
    }
    [[nodiscard]] std::uint32_t on_counter(Use use) const {
      return use.completion ? counters[static_cast<unsigned>(*use.completion)] : 0;
    }

    std::array<std::uint32_t, pipeline_count> pipelines{};
    std::array<std::uint32_t, isa::counter_count> counters{};
    std::uint32_t time = 0;
  };

  struct Key {
    unsigned half = 0;
    Use use;

    friend auto operator<=>(const Key&, const Key&) = default;
  };

  /// The clocks just after the instruction issued.
  struct Entry {
    std::optional<ir::Position> owner;
    std::uint32_t in_pipeline = 0;
    std::uint32_t on_counter = 0;
    std::uint32_t time = 0;
  };

  [[nodiscard]] unsigned younger_than(const Key& key, const Entry& entry) const;

  std::map<Key, Entry> entries_;
  Clocks clocks_;
};

}  // namespace wavehone::waits
