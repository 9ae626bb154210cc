// Backward search over all paths that lead to an instruction.
#pragma once

#include <array>
#include <cstddef>
#include <memory_resource>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "hazards/code_view.h"

namespace wavehone::hazards {

/// The part of `walk_back` that lies in the block of `from`. Returns whether the path goes on.
template <typename State, typename Step>
bool walk_back_in_block(const CodeView& code, ir::Position from, State& state, Step& step) {
  for (ir::Position at = from; at.index > 0;) {
    --at.index;
    if (!code.is_hidden(at) && !step(state, at)) return false;
  }
  return true;
}

/// Calls `step(state, position)` on each instruction before `from`, nearest first. Each path has
/// its own copy of the state, and ends where `step` returns false. Paths that reach a block in the
/// same state are merged, so the search terminates if the states are finite.
template <typename State, typename Step>
void walk_back(const CodeView& code, ir::Position from, State state, Step step) {
  if (!walk_back_in_block(code, from, state, step)) return;

  std::array<std::byte, 2048> room;  // enough for most walks
  std::pmr::monotonic_buffer_resource arena(room.data(), room.size());
  std::pmr::set<std::pair<ir::BlockIndex, State>> seen(&arena);
  std::pmr::vector<std::pair<ir::BlockIndex, State>> pending(&arena);
  const auto leave = [&](ir::BlockIndex block, const State& with) {
    for (const ir::BlockIndex before : code.function().blocks[block].predecessors) {
      if (seen.emplace(before, with).second) pending.emplace_back(before, with);
    }
  };
  for (leave(from.block, state); !pending.empty();) {
    auto [block, carried] = pending.back();
    pending.pop_back();
    if (walk_back_in_block(code, code.end_of(block), carried, step)) leave(block, carried);
  }
}

/// The memoisation key of a search: all that its steps depend on besides their state and position.
struct Query {
  std::string_view name;
  std::span<const mc::Register> registers;
};

/// A memoised `walk_back`, for a rule without a window, whose search may cover the whole function.
/// A long search that ends with `has_found` false leaves marks, at which later searches for the
/// same query stop.
template <typename State, typename Step, typename Found>
void search_back(const CodeView& code, ir::Position from, Query query, State state, Step step,
                 const Found& has_found) {
  static_assert(std::has_unique_object_representations_v<State>);
  constexpr unsigned short_walk = 32;
  constexpr unsigned mark_spacing = 64;
  std::set<std::string>& dead_ends = code.memo().dead_ends;
  std::vector<std::string> marks;
  unsigned steps = 0;
  walk_back(code, from, state, [&](State& current, ir::Position at) {
    if (++steps > short_walk && at.index % mark_spacing == 0) {
      std::string mark(query.name);
      for (const auto part : {std::as_bytes(query.registers), std::as_bytes(std::span(&at, 1)),
                              std::as_bytes(std::span(&current, 1))}) {
        for (const std::byte each : part) mark += static_cast<char>(each);
      }
      if (dead_ends.contains(mark)) return false;
      marks.push_back(std::move(mark));
    }
    return step(current, at);
  });
  // Many different queries must not take quadratic memory.
  constexpr std::size_t spare_marks = std::size_t{1} << 18U;
  if (!has_found && dead_ends.size() < spare_marks + 4 * code.function().blocks.size())
    dead_ends.insert(marks.begin(), marks.end());
}

}  // namespace wavehone::hazards
