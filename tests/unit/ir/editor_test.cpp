// The editor, the validator, and the analysis manager's response to edits.
#include "ir/editor.h"

#include <random>

#include <gtest/gtest.h>

#include "analysis/dominators.h"
#include "analysis/loops.h"
#include "analysis/manager.h"
#include "ir/printer.h"
#include "ir/validator.h"
#include "lift.h"
#include "support/text.h"

namespace wavehone::ir {
namespace {

using Tags = std::vector<std::int64_t>;

/// The tests tell instructions apart by the constant of an `s_movk_i32`.
std::string tagged(unsigned first, unsigned end) {
  std::string code;
  for (; first < end; ++first) code += "s_movk_i32 s0, " + std::to_string(first) + "\n";
  return code;
}

Instruction tag(const Function& function, std::int64_t number) {
  return Instruction::make(*function.isa->find("S_MOVK_I32"),
                           {Operand::of(Register::of(Bank::sgpr, 0)), Operand::field(number)});
}

Tags tags_in(const Block& block) {
  Tags tags;
  for (const Instruction& each : block.instructions) {
    if (each.opcode->name == "S_MOVK_I32") tags.push_back(each.operands[1].number());
  }
  return tags;
}

/// Block 0 branches over block 1, which falls into block 2.
Function triangle() {
  return lift("gfx942",
              tagged(0, 2) + "s_cbranch_scc1 .Ljoin\n" + tagged(2, 4) + ".Ljoin:\n" + tagged(4, 5));
}

TEST(Editor, AppliesEditsAtCommitAndInsertsInCallOrder) {
  Function function = lift("gfx942", tagged(0, 3));
  Editor editor(function);
  editor.insert({0, 3}, tag(function, 13));
  editor.insert({0, 1}, tag(function, 11));
  editor.erase({0, 1});
  editor.insert({0, 0}, tag(function, 10));
  editor.insert({0, 1}, tag(function, 12));
  EXPECT_EQ(tags_in(function.blocks[0]), (Tags{0, 1, 2}));
  editor.commit();
  EXPECT_EQ(tags_in(function.blocks[0]), (Tags{10, 0, 11, 12, 2, 13}));
  EXPECT_EQ(validate(function), std::nullopt);
}

TEST(Editor, KeepsIdsAndSourcesThroughReplacementsAndMoves) {
  const Function input = triangle();
  Function function = input;
  Editor editor(function);
  editor.move({0, 0}, function.end_of(1));
  editor.commit();
  EXPECT_TRUE(function.is_edited());
  editor.replace({0, 0}, tag(function, 7));
  EXPECT_EQ(tags_in(function.blocks[0]), (Tags{7}));
  EXPECT_EQ(tags_in(function.blocks[1]), (Tags{2, 3, 0}));
  const Instruction& moved = function[{1, 2}];
  EXPECT_EQ(moved.id, input.blocks[0].instructions[0].id);
  EXPECT_EQ(moved.source.size, 4U);
  EXPECT_TRUE(moved.is_moved && !moved.is_edited);
  const Instruction& replaced = function[{0, 0}];
  EXPECT_EQ(replaced.id, input.blocks[0].instructions[1].id);
  EXPECT_EQ(replaced.source.offset, 4U);
  EXPECT_EQ(validate(function), std::nullopt);
}

TEST(Editor, NeverReusesAnId) {
  Function function = lift("gfx942", tagged(0, 1));
  Editor editor(function);
  const InstId first = editor.insert({0, 0}, function[{0, 0}]);
  editor.commit();
  EXPECT_TRUE(function.blocks[0].instructions[0].is_synthetic());
  EXPECT_NE(first, function.blocks[0].instructions[1].id);
  editor.erase({0, 0});
  editor.commit();
  EXPECT_NE(editor.insert({0, 0}, tag(function, 1)), first);
  editor.commit();
}

TEST(Editor, EraseAllLeavesOneInstructionInABlock) {
  Function function = triangle();
  EXPECT_TRUE(Editor(function).erase_all(std::vector<Position>{{0, 1}, {1, 0}, {1, 1}}));
  EXPECT_EQ(tags_in(function.blocks[0]), (Tags{0}));
  EXPECT_EQ(tags_in(function.blocks[1]), (Tags{2}));
  EXPECT_FALSE(Editor(function).erase_all(std::vector<Position>{{1, 0}}));
}

TEST(Editor, FlushedEditsAreVisibleAcrossALongBlock) {
  for (const char* cpu : {"gfx942", "gfx1100"}) {
    Function function = lift(cpu, tagged(0, 500));
    Tags expected = tags_in(function.blocks[0]);
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat
    Editor editor(function);
    for (int step = 0; step < 300; ++step) {
      const std::uint32_t index = random() % expected.size();
      if (random() % 2 == 0) {
        editor.insert({0, index}, tag(function, 1000 + step));
        expected.insert(expected.begin() + index, 1000 + step);
      } else {
        editor.erase({0, index});
        expected.erase(expected.begin() + index);
      }
      editor.flush();
      ASSERT_EQ(editor.end_of(0).index, expected.size() + 1);
      for (Position at; at.index < expected.size(); ++at.index)
        ASSERT_EQ(editor[at].operands[1].number(), expected[at.index]);
    }
    editor.commit();
    EXPECT_EQ(tags_in(function.blocks[0]), expected);
    EXPECT_EQ(validate(function), std::nullopt);
  }
}

/// The text of instruction `hint`, after an insertion or an erasure at `index`.
std::string hint_after(const std::string& code, std::uint32_t hint, std::uint32_t index,
                       bool inserts) {
  Function function = lift("gfx1100", code);
  Editor editor(function);
  if (inserts) {
    editor.insert({0, index}, make_vector_nop(*function.isa));
  } else {
    editor.erase({0, index});
  }
  editor.commit();
  return print(function[{0, hint}], function);
}

TEST(Editor, ShortensAClause) {
  const std::string code =
      "s_clause 2\ns_load_b32 s4, s[0:1]\ns_load_b32 s5, s[0:1]\ns_load_b32 s6, s[0:1]";
  EXPECT_EQ(hint_after(code, 0, 2, false), "s_clause 0x1");
  EXPECT_EQ(hint_after(code, 0, 3, true), "s_clause 0x1");
  EXPECT_EQ(hint_after(code, 0, 2, true), "s_nop 0");
  EXPECT_EQ(hint_after(code, 0, 4, true), "s_clause 0x2");
  EXPECT_EQ(hint_after(code, 1, 1, true), "s_clause 0x2");  // the new instruction precedes the hint
}

TEST(Editor, RecountsADelay) {
  const std::string code =
      "v_mov_b32 v0, 0\nv_mov_b32 v1, 0\ns_delay_alu instid0(VALU_DEP_2)\nv_mov_b32 v2, v0";
  EXPECT_EQ(hint_after(code, 1, 1, false), "s_delay_alu instid0(VALU_DEP_1)");
  EXPECT_EQ(hint_after(code, 3, 3, true), "s_delay_alu instid0(VALU_DEP_3)");
  EXPECT_EQ(hint_after(code, 3, 0, true), "s_delay_alu instid0(VALU_DEP_2)");
  EXPECT_EQ(hint_after(code, 1, 0, false), "s_delay_alu 0");
}

TEST(Editor, SplitsAFallThroughEdge) {
  Function function = triangle();
  EXPECT_EQ(Editor(function).split_edge(0, 1), 1U);
  EXPECT_TRUE(function.blocks[1].instructions.empty());
  EXPECT_EQ(function.blocks[0].successors, (analysis::Blocks{1, 3}));
  EXPECT_EQ(function.blocks[1].successors, (analysis::Blocks{2}));
  EXPECT_EQ(function.blocks[2].predecessors, (analysis::Blocks{1}));
  EXPECT_EQ(tags_in(function.blocks[2]), (Tags{2, 3}));
  EXPECT_EQ(validate(function), std::nullopt);
}

TEST(Editor, RefusesToSplitAnEdgeThatNeedsALabel) {
  const auto refuses = [](Function function, BlockIndex from, BlockIndex to) {
    const std::string before = print(function);
    return !Editor(function).split_edge(from, to) && print(function) == before;
  };
  EXPECT_TRUE(refuses(triangle(), 0, 2));
  EXPECT_TRUE(refuses(lift("gfx942", "s_branch .Lnext\n.Lnext:"), 0, 1));
  EXPECT_TRUE(refuses(lift("gfx942", "s_cbranch_scc1 .Lnext\n.Lnext:"), 0, 1));
  Function mir = triangle();
  mir.stage = Stage::allocated_mir;
  EXPECT_TRUE(refuses(mir, 0, 1));
}

TEST(Editor, LogsTheFirstVersionOfEachInstructionThatItTouches) {
  Function function = lift("gfx942", tagged(0, 4));
  const std::vector<Instruction> input = function.blocks[0].instructions;
  function.edit_log.emplace();
  Editor editor(function);
  editor.replace({0, 0}, tag(function, 10));
  editor.replace({0, 0}, tag(function, 11));
  editor.erase({0, 1});
  editor.move({0, 2}, {0, 0});
  const InstId inserted = editor.insert({0, 3}, tag(function, 12));
  editor.commit();
  const EditLog& log = *function.edit_log;
  EXPECT_EQ(log.size(), 4U);
  for (unsigned index = 0; index < 3; ++index) {
    EXPECT_EQ(log.at(input[index].id).before.value().operands[1].number(), index);
    EXPECT_EQ(log.at(input[index].id).is_moved, index == 2);
  }
  EXPECT_FALSE(log.at(inserted).before);
}

TEST(Validator, NamesEachBrokenInvariant) {
  using Code = std::vector<Instruction>;
  const auto expect = [](std::string_view message, void (*damage)(std::vector<Block>&, Code&)) {
    Function function = triangle();
    damage(function.blocks, function.blocks[0].instructions);
    EXPECT_TRUE(contains(validate(function).value_or("valid"), message)) << message;
  };
  expect("valid", [](auto&, Code&) {});
  expect("an edge is not listed", [](auto& blocks, Code&) { blocks[2].predecessors.pop_back(); });
  expect("an edge is not listed", [](auto& blocks, Code&) { blocks[0].successors.push_back(9); });
  expect("data or padding holds", [](auto& blocks, Code&) { blocks[1].kind = Block::Kind::data; });
  expect("do not tile", [](auto& blocks, Code&) { blocks[1].source.offset += 4; });
  expect("its id is not its own", [](auto&, Code& code) { code[1].id = code[0].id; });
  expect("its id is not its own", [](auto&, Code& code) { code[0].id = InstId::none; });
  expect("lacks operands", [](auto&, Code& code) { code[0].operands = {}; });
  expect("a virtual register",
         [](auto&, Code& code) { code[0].operands.set(0, Operand::of({Bank::sgpr, 2, 0, 1})); });
  expect("pinned, but was changed",
         [](auto&, Code& code) { code[0].is_pinned = code[0].is_edited = true; });
  expect("pinned, but was moved",
         [](auto&, Code& code) { code[0].is_pinned = code[0].is_moved = true; });
  expect("its size is not", [](auto&, Code& code) {
    code[0].is_edited = true;
    code[0].size = 8;
  });
  expect("in the middle of a block", [](auto&, Code& code) { std::swap(code[1], code[2]); });
  expect("not marked as moved", [](auto&, Code& code) { std::swap(code[0], code[1]); });
}

/// An analysis that counts how often it is computed.
template <bool IsOfCfg>
struct Counted {
  explicit Counted(const Function& /*function*/) : number(++count) {}
  static inline unsigned count = 0;
  unsigned number;
};
struct CountedOnCfg : Counted<true> {
  using Counted::Counted;
  [[maybe_unused]] static constexpr bool depends_on_cfg_only = true;
};

TEST(AnalysisManager, RecomputesOnlyWhatAnEditInvalidates) {
  Function function = triangle();
  analysis::AnalysisManager analyses(function);
  const auto counts = [&] {
    return std::pair(analyses.get<Counted<false>>().number, analyses.get<CountedOnCfg>().number);
  };
  EXPECT_EQ(counts(), std::pair(1U, 1U));
  EXPECT_EQ(counts(), std::pair(1U, 1U));
  const Function original = function;
  Editor editor(function);
  editor.replace({0, 0}, tag(function, 9));
  EXPECT_EQ(counts(), std::pair(2U, 1U));
  editor.erase({0, 0});
  EXPECT_EQ(counts(), std::pair(2U, 1U));
  editor.commit();
  EXPECT_EQ(counts(), std::pair(3U, 1U));
  EXPECT_EQ(analyses.get<analysis::DominatorTree>().idom(2), 0U);
  editor.split_edge(0, 1);
  EXPECT_EQ(counts(), std::pair(4U, 2U));
  EXPECT_EQ(analyses.get<analysis::DominatorTree>().idom(2), 1U);
  function = original;  // as a pass does when it gives up
  EXPECT_EQ(counts(), std::pair(5U, 3U));
  static_assert(analysis::LoopInfo::depends_on_cfg_only &&
                analysis::DominatorTree::depends_on_cfg_only);
}

}  // namespace
}  // namespace wavehone::ir
