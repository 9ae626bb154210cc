// The solver, reaching definitions and liveness against searches of all paths, on random graphs.
#include "analysis/dataflow.h"

#include <gtest/gtest.h>

#include "analysis/liveness.h"
#include "ir/builder.h"
#include "isa/constants.h"
#include "random_cfg.h"

namespace wavehone::analysis {
namespace {

using ir::Instruction;
using ir::Operand;
using ir::Position;
using mc::Bank;
using mc::Register;

/// A property that the boundary and some blocks generate, and that other blocks kill.
template <Direction Flow>
void expect_solution_of_paths(unsigned seed) {
  constexpr bool is_forward = Flow == Direction::forward;
  std::mt19937 random(seed);
  const ir::Function function = random_cfg(random);
  enum Effect { generates, kills };
  std::vector<unsigned> effects(function.blocks.size());
  for (unsigned& effect : effects) effect = random() % 6;
  const auto is_boundary = [&](BlockIndex block) {
    return is_forward ? function.blocks[block].is_entry : function.blocks[block].is_exit;
  };

  std::vector<bool> solution(effects.size());
  solve<Flow, MayHold>(
      function, [&](BlockIndex block) { return MayHold{is_boundary(block)}; },
      [&](BlockIndex block, MayHold& state) {
        solution[block] = state.value;
        state.value = effects[block] == generates || (state.value && effects[block] != kills);
      });

  ir::Function graph = function;
  Blocks sources;
  for (const BlockIndex block : all_blocks(function)) {
    Blocks& next = graph.blocks[block].successors;
    if (!is_forward) next = function.blocks[block].predecessors;
    if (is_boundary(block)) sources.push_back(block);
    if (effects[block] == generates) sources.insert(sources.end(), next.begin(), next.end());
    if (effects[block] == kills) next.clear();
  }
  const BlockSet holds = reachable(graph, sources, all_blocks(graph));
  for (const BlockIndex block : all_blocks(function))
    ASSERT_EQ(solution[block], holds.contains(block)) << seed;
}

TEST(Solver, AgreesWithPathsInBothDirections) {
  for (unsigned seed = 0; seed < seed_count; ++seed) {
    expect_solution_of_paths<Direction::forward>(seed);
    expect_solution_of_paths<Direction::backward>(seed);
  }
}

TEST(Solver, SettlesOnASoundStateIfTheTransferIsNotMonotonic) {
  for (unsigned seed = 0; seed < seed_count; ++seed) {
    std::mt19937 random(seed);
    const ir::Function function = random_cfg(random);
    std::vector<bool> on_entry(function.blocks.size());
    unsigned calls = 0;
    solve<Direction::forward, MayHold>(
        function, [](BlockIndex) { return MayHold(); },
        [&](BlockIndex block, MayHold& state) {
          if (++calls > 1000) throw std::runtime_error("the states oscillate");
          on_entry[block] = std::exchange(state.value, !state.value);
        });
    for (const BlockIndex from : all_blocks(function)) {
      for (const BlockIndex to : function.blocks[from].successors)
        ASSERT_TRUE(on_entry[from] || on_entry[to]) << seed;
    }
  }
}

constexpr std::array registers{Register::of(Bank::sgpr, 0), Register::of(Bank::sgpr, 1),
                               Register::of(Bank::vgpr, 0), Register::of(Bank::vgpr, 255),
                               Register::of(Bank::agpr, 255)};

/// Each block activates all lanes. Moves follow, and now and then a trap or a narrowing of EXEC.
ir::Function random_code(std::mt19937& random) {
  ir::Function function = random_cfg(random);
  const isa::InstructionSet& set = *function.isa;
  const Operand exec = Operand::of(mc::named::exec);
  const Operand ones = *isa::inline_delivering(0xffffffff, mc::ValueType::int32);
  const auto any_register = [&] { return Operand::of(registers.at(random() % registers.size())); };
  for (ir::Block& block : function.blocks) {
    std::vector<Instruction>& code = block.instructions;
    code.push_back(Instruction::make(*set.find("S_MOV_B64"), {exec, ones}));
    for (unsigned count = random() % 7; count > 0; --count) {
      const unsigned choice = random() % 40;
      const Operand to = any_register();
      if (choice == 0) {
        code.push_back(Instruction::make(*set.find("S_TRAP"), {Operand::field(2)}));
      } else if (choice < 8) {
        code.push_back(
            Instruction::make(*set.find("S_AND_B64"), {exec, exec, Operand::of(mc::named::vcc)}));
      } else if (auto move = ir::make_move(set, to, choice < 20 ? ones : Operand(any_register()))) {
        code.push_back(*move);
      }
    }
  }
  return function;
}

bool is_trap(const Instruction& instruction) { return instruction.opcode->name == "S_TRAP"; }

/// Adds the writes that reach `at`. A path from outside the function adds a merge.
void collect_writes(const ir::Function& function, Register value, Position at, BlockSet& seen,
                    std::set<ReachingDef>& writes) {
  while (at.index-- > 0) {
    if (!is_trap(function[at]) && !function[at].writes(value)) continue;
    writes.insert({at});
    return;
  }
  const ir::Block& block = function.blocks[at.block];
  if (block.is_entry || block.predecessors.empty()) writes.insert({{at.block, ReachingDef::merge}});
  for (const BlockIndex from : block.predecessors) {
    if (seen.insert(from).second)
      collect_writes(function, value, function.end_of(from), seen, writes);
  }
}

TEST(ReachingDefs, NamesAWriteIfAndOnlyIfAllPathsAgree) {
  for (unsigned seed = 0; seed < seed_count; ++seed) {
    std::mt19937 random(seed);
    const ir::Function function = random_code(random);
    const ReachingDefs reaching(function);
    function.for_each_position([&](Position at) {
      for (const Register value : registers) {
        BlockSet seen;
        std::set<ReachingDef> writes;
        collect_writes(function, value, at, seen, writes);
        const ReachingDef found = reaching.reaching_def(unit_of(value), at);
        const bool is_unique = writes.size() == 1 && !writes.begin()->is_merge();
        ASSERT_TRUE(is_unique ? found == *writes.begin() : found.is_merge()) << seed;
      }
    });
  }
}

/// Whether some path from `at` reads one lane of `value`. Narrowing EXEC may deactivate the lane.
bool is_read(const ir::Function& function, Register value, Position at, bool is_active,
             BlockSet& seen) {
  for (; at < function.end_of(at.block); ++at.index) {
    const Instruction& instruction = function[at];
    const bool applies = is_active || value.is_scalar();
    if (is_trap(instruction) || (applies && instruction.reads(value))) return true;
    if (applies && instruction.writes(value)) return false;
    if (instruction.opcode->name == "S_AND_B64" &&
        is_read(function, value, {at.block, at.index + 1}, false, seen))
      return true;
  }
  const ir::Block& block = function.blocks[at.block];
  return block.is_exit || std::ranges::any_of(block.successors, [&](BlockIndex next) {
           return seen.insert(next).second && is_read(function, value, {next, 0}, true, seen);
         });
}

TEST(Liveness, AgreesWithFollowingOneLane) {
  std::array<unsigned, 2> outcomes{};
  for (unsigned seed = 0; seed < seed_count; ++seed) {
    std::mt19937 random(seed);
    const ir::Function function = random_code(random);
    const DefUse def_use(function);
    const Liveness liveness(def_use);
    for (const Register value : registers) {
      const auto is_live = [&](Position at) {
        BlockSet seen;
        return is_read(function, value, at, true, seen);
      };
      for (const BlockIndex block : all_blocks(function)) {
        ASSERT_EQ(liveness.live_in(block).contains(value), is_live({block, 0})) << seed;
        ASSERT_EQ(liveness.live_out(block).contains(value), is_live(function.end_of(block)))
            << seed;
        ++outcomes.at(is_live({block, 0}) ? 1 : 0);
      }
    }
  }
  EXPECT_GT(std::ranges::min(outcomes), 1000U);
}

}  // namespace
}  // namespace wavehone::analysis
