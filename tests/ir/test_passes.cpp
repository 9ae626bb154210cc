// test_passes PASS INPUT OUTPUT [CPU]
//
// `shuffle` reorders independent ALU instructions and hoists one out of each loop. `permute` moves
// every ALU instruction that the document lets it move. `rename=N` adds N to the number of each
// VGPR from v4 on. The result must pass `opt`'s proof and its hazard checks.
#include <algorithm>
#include <atomic>
#include <map>
#include <random>

#include "analysis/register_usage.h"
#include "checks/repair.h"
#include "formats/open.h"
#include "ir/editor.h"
#include "ir/validator.h"
#include "isa/reg_unit.h"
#include "pipeline/fallback.h"
#include "support/files.h"
#include "support/input_file.h"

namespace wavehone {
namespace {

using ir::Instruction;
using ir::Position;

std::atomic<std::size_t> edit_count;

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

/// Sorts the instructions from `first` up to `end` by their depth in the dependence graph, and
/// reverses those of one depth.
void permute(ir::Editor& editor, Position first, Position end) {
  struct Depths {
    unsigned read = 0;
    unsigned written = 0;
  };
  std::map<std::pair<std::uint32_t, unsigned>, Depths> latest;  // by virtual id and unit
  const auto each_unit = [&](auto visit) {
    return [&latest, visit](mc::Register value) {
      for (unsigned dword = 0; dword < (value.is_virtual() ? 1 : value.dwords()); ++dword)
        visit(latest[{value.virtual_id, value.is_virtual() ? 0 : isa::unit_of(value) + dword}]);
    };
  };
  std::vector<std::pair<unsigned, Position>> order;
  for (Position at = first; at < end; ++at.index) {
    unsigned depth = 0;
    const auto follow = [&](unsigned other) { depth = std::max(depth, other + 1); };
    ir::for_each_read(editor[at], each_unit([&](Depths& unit) { follow(unit.written); }));
    ir::for_each_write(editor[at],
                       each_unit([&](Depths& unit) { follow(std::max(unit.read, unit.written)); }));
    ir::for_each_read(editor[at],
                      each_unit([&](Depths& unit) { unit.read = std::max(unit.read, depth); }));
    ir::for_each_write(editor[at], each_unit([&](Depths& unit) { unit.written = depth; }));
    order.emplace_back(depth, at);
  }
  std::ranges::sort(order, {},
                    [](const auto& each) { return std::pair(each.first, ~each.second.index); });
  for (const auto& [depth, at] : order) editor.move(at, end);
  edit_count += order.size();
}

void permute(ir::Function& function, const formats::Document& input) {
  ir::Editor editor(function);
  for (ir::BlockIndex block = 0; block < function.blocks.size(); ++block) {
    const Position end = function.end_of(block);
    for (Position first{block, 0}, at = first; at <= end; ++at.index) {
      const bool stays =
          at == end || !is_movable(function[at]) || !input.is_movable(function, function[at]);
      if (!stays && !input.follows_directive(function, function[at])) continue;
      if (at.index > first.index + 1) permute(editor, first, at);
      first.index = at.index + (stays ? 1 : 0);
    }
  }
  editor.commit();
}

void rename(ir::Function& function, int distance) {
  constexpr unsigned first_renamed = 4;
  ir::Editor editor(function);
  function.for_each_position([&](Position at) {
    for (std::size_t slot = 0; slot < function[at].opcode->slots.size(); ++slot) {
      const ir::Operand operand = function[at].operands[slot];
      if (!operand.is_register()) continue;
      const mc::Register old = operand.reg();
      if (old.bank != mc::Bank::vgpr || old.index() < first_renamed) continue;
      const auto renamed = mc::Register::of(old.bank, old.index() + distance, old.dwords());
      editor.set_operand(at, slot, {ir::Operand::of(renamed), operand.flags});
    }
  });
  function.is_renumbered = true;
  if (!function.kernel) return;
  const isa::Target& target = function.target();
  const isa::RegisterCounts named = analysis::registers_named(function);
  ir::Kernel& kernel = *function.kernel;
  auto total = static_cast<unsigned>(
      align_up(isa::vector_total(target, named), isa::descriptor_granule(target)));
  if (kernel.is_capped) total = std::max(total, isa::vector_total(target, kernel.registers));
  const bool is_unified = target.has(isa::Feature::unified_register_file);
  kernel.new_register_counts = named;
  kernel.registers.vgprs = is_unified ? static_cast<unsigned>(align_up(named.vgprs, 4)) : total;
  kernel.registers.agprs = total - kernel.registers.vgprs;
}

void run_pass(std::string_view name, ir::Function& function, const formats::Document& input) {
  constexpr std::string_view renames = "rename=";
  if (name.starts_with(renames))
    return rename(function, std::stoi(std::string(name.substr(renames.size()))));
  if (name == "permute") return permute(function, input);
  hoist(function);
  shuffle(function);
}

std::optional<Bytes> edit(std::string_view pass, const formats::Document& input) {
  const std::vector<ir::Function>& originals = input.module().functions;
  const checks::CallBoundaries boundaries(input.module());
  const auto edit_module = [&](ir::Module& module, std::span<const pipeline::Level> levels) {
    for (std::size_t index = 0; index < originals.size(); ++index) {
      ir::Function& function = module.functions[index];
      if (levels[index] == pipeline::Level::none || !function.skip_reason.empty()) continue;
      run_pass(pass, function, input);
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
  if (count < 4) fail("usage: test_passes shuffle|permute|rename=N INPUT OUTPUT [CPU]");
  Bytes output;
  formats::edit_documents(
      words[2], InputFile(words[2]).bytes(), {.cpu = count > 4 ? words[4] : ""},
      [&](const formats::Document& input, std::size_t /*number*/) { return edit(words[1], input); },
      sink_into(output));
  write_file(words[3], output);
  fmt::print(stderr, "{} moves\n", edit_count.load());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
