// test_passes PASS INPUT OUTPUT [CPU]
//
// `shuffle` reorders independent ALU instructions and hoists one out of each loop. `waits` lifts
// the counter waits and emits them again. The result must pass `opt`'s proof and its hazard checks.
#include <algorithm>
#include <atomic>
#include <random>

#include "checks/repair.h"
#include "formats/open.h"
#include "ir/editor.h"
#include "ir/validator.h"
#include "pipeline/fallback.h"
#include "support/files.h"
#include "support/input_file.h"
#include "waits/dependences.h"

namespace wavehone {
namespace {

using ir::Instruction;
using ir::Position;

std::atomic<std::size_t> edit_count;  // moves, or edges

bool is_movable(const Instruction& instruction) {
  const isa::Opcode& opcode = *instruction.opcode;
  return is(instruction, {isa::Kind::valu, isa::Kind::salu}) && !instruction.is_pinned &&
         !opcode.has_side_effects && !opcode.may_load && !opcode.may_store &&
         !opcode.is_terminator && !opcode.is(isa::Flag::sopp) &&
         opcode.control == isa::Control::none && !instruction.writes(mc::named::exec);
}

bool writes_operand_of(const Instruction& writer, const Instruction& other) {
  bool found = false;
  ir::for_each_write(
      writer, [&](mc::Register each) { found = found || other.reads(each) || other.writes(each); });
  return found;
}

bool are_independent(const Instruction& left, const Instruction& right) {
  return !writes_operand_of(left, right) && !writes_operand_of(right, left);
}

void shuffle(ir::Function& function) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the tests expect one order
  ir::Editor editor(function);
  for (Position at; at.block < function.blocks.size(); ++at.block) {
    for (at.index = 1; at < editor.end_of(at.block); ++at.index) {
      Position to = at;
      for (unsigned steps = 1 + random() % 4; steps > 0 && to.index > 0; --steps, --to.index) {
        const Instruction& before = editor[{to.block, to.index - 1}];
        if (!is_movable(editor[at]) || !is_movable(before) || !are_independent(editor[at], before))
          break;
      }
      if (to == at) continue;
      editor.move(at, to);
      editor.flush();
      ++edit_count;
    }
  }
  editor.commit();
}

/// The first instruction of a one-block loop that gives the same result on every trip, and whose
/// registers nothing else in the loop writes, or reads before it.
std::optional<Position> find_invariant(const ir::Function& function, ir::BlockIndex loop) {
  const std::vector<Instruction>& code = function.blocks[loop].instructions;
  for (const Instruction& each : code) {
    const auto allows = [&](const Instruction& other) {
      if (&other == &each) return true;
      return &other < &each ? are_independent(each, other) : !writes_operand_of(other, each);
    };
    bool reads_own_result = false;
    ir::for_each_write(each, [&](mc::Register result) { reads_own_result |= each.reads(result); });
    if (is_movable(each) && !reads_own_result && std::ranges::all_of(code, allows))
      return Position{loop, static_cast<std::uint32_t>(&each - code.data())};
  }
  return {};
}

void hoist(ir::Function& function) {
  ir::Editor editor(function);
  for (ir::BlockIndex loop = 1; loop < function.blocks.size(); ++loop) {
    std::vector<ir::BlockIndex> from = function.blocks[loop].predecessors;
    std::ranges::sort(from);
    if (from != std::vector{loop - 1, loop} || !find_invariant(function, loop)) continue;
    if (function.blocks[loop - 1].successors.size() > 1) {
      if (!editor.split_edge(loop - 1, loop)) continue;
      ++loop;
    }
    Position end = function.end_of(loop - 1);
    const auto stays_last = [](const Instruction& each) {
      return each.opcode->is_terminator || each.is_pinned;
    };
    while (end.index > 0 && stays_last(function[{end.block, end.index - 1}])) --end.index;
    editor.move(find_invariant(function, loop).value(), end);
    editor.commit();
    ++edit_count;
  }
}

void run_pass(std::string_view name, ir::Function& function) {
  if (name == "shuffle") {
    hoist(function);
    shuffle(function);
    return;
  }
  const std::vector<waits::WaitEdge> edges = waits::lift_waits(function);
  edit_count += edges.size();
  waits::emit_waits(function, edges);
}

std::optional<Bytes> edit(std::string_view pass, const formats::Document& input) {
  const std::vector<ir::Function>& originals = input.module().functions;
  const checks::CallBoundaries boundaries(input.module());
  const auto edit_module = [&](ir::Module& module, std::span<const pipeline::Level> levels) {
    for (std::size_t index = 0; index < originals.size(); ++index) {
      ir::Function& function = module.functions[index];
      if (levels[index] == pipeline::Level::none || !function.skip_reason.empty()) continue;
      run_pass(pass, function);
      if (!function.is_mir()) checks::repair_edits(function, originals[index], false);
      if (const auto problem = ir::validate(function)) fail("{}", *problem);
    }
  };
  const pipeline::EditResult result = pipeline::edit_document(
      input, edit_module, {originals.size(), {pipeline::Level::only_shrink}},
      pipeline::optimisation_policy(boundaries, true, true));
  const Diagnostics rejected = pipeline::explain_restrictions(input, result.restrictions);
  if (!rejected.empty()) throw Error(rejected);
  return result.document ? std::optional(Bytes(result.document->bytes())) : std::nullopt;
}

}  // namespace
}  // namespace wavehone

int main(int count, char** words) try {
  using namespace wavehone;
  if (count < 4) fail("usage: test_passes shuffle|waits INPUT OUTPUT [CPU]");
  Bytes output;
  formats::edit_documents(
      words[2], InputFile(words[2]).bytes(), {.cpu = count > 4 ? words[4] : ""},
      [&](const formats::Document& input, std::size_t /*number*/) { return edit(words[1], input); },
      sink_into(output));
  write_file(words[3], output);
  fmt::print(stderr, "{} {}\n", edit_count.load(),
             words[1] == std::string("waits") ? "edges" : "moves");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
