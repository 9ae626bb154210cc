#include "ir/editor.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <tuple>

#include "ir/hints.h"

namespace wavehone::ir {
namespace {

std::uint64_t new_revision() {
  static std::atomic<std::uint64_t> count;
  return count.fetch_add(1, std::memory_order_relaxed) + 1;
}

bool is_same_access(const Operand& left, const Operand& right) {
  return left.same_value(right) && left.is_definition() == right.is_definition();
}

void inherit_implicit_operands(Instruction& replacement, const Instruction& old) {
  for (std::size_t index = replacement.opcode->slots.size(); index < replacement.operands.size();
       ++index) {
    Operand implicit = replacement.operands[index];
    if (!implicit.flags.has(OperandFlag::implicit)) continue;
    for (const Operand& each : old.operands) {
      for (const OperandFlag flag : {OperandFlag::kill, OperandFlag::dead, OperandFlag::undef}) {
        if (each.flags.has(flag) && is_same_access(each, implicit)) implicit.flags.add(flag);
      }
    }
    if (implicit.flags != replacement.operands[index].flags)
      replacement.operands.set(index, implicit);
  }
  for (const Operand& extra : old.extra_operands()) {
    if (std::ranges::none_of(replacement.implicit_operands(),
                             [&](const Operand& each) { return is_same_access(each, extra); }))
      replacement.operands.push_back(extra);
  }
}

}  // namespace

Editor::~Editor() {
  assert((pending_.empty() && tail_.empty()) || std::uncaught_exceptions() != 0);
}

Instruction& Editor::touch(Position at) {
  auto& instruction = const_cast<Instruction&>((*this)[at]);
  if (function_.edit_log) function_.edit_log->try_emplace(instruction.id, LoggedEdit{instruction});
  function_.revision = new_revision();
  return instruction;
}

void Editor::replace(Position at, Instruction replacement) {
  inherit_implicit_operands(replacement, (*this)[at]);
  overwrite(at, std::move(replacement));
}

void Editor::overwrite(Position at, Instruction replacement) {
  Instruction& instruction = touch(at);
  assert(!instruction.is_pinned);
  instruction.opcode = replacement.opcode;
  instruction.operands = std::move(replacement.operands);
  instruction.size = replacement.size;
  instruction.is_edited = true;
}

void Editor::set_operand(Position at, std::size_t index, Operand value) {
  Instruction& instruction = touch(at);
  instruction.operands.set(index, value);
  instruction.is_edited = true;
}

void Editor::revert(Position at, const Instruction& original) {
  assert(original.id == (*this)[at].id);
  overwrite(at, original);
  touch(at).is_edited = false;
}

void Editor::clear_kills(Position at, Register value) {
  for (std::size_t index = 0; index < (*this)[at].operands.size(); ++index) {
    Operand operand = (*this)[at].operands[index];
    if (!operand.flags.has(OperandFlag::kill) || !operand.overlaps(value)) continue;
    operand.flags.remove(OperandFlag::kill);
    set_operand(at, index, operand);
  }
}

void Editor::clear_kills(std::span<const Register> values) {
  if (values.empty()) return;
  std::vector<bool> is_chosen(function_.virtual_classes.size());
  for (const Register each : values) is_chosen[each.virtual_id] = each.is_virtual();
  function_.for_each_position([&](Position at) {
    for (std::size_t index = 0; index < function_[at].operands.size(); ++index) {
      const Operand operand = function_[at].operands[index];
      if (operand.flags.has(OperandFlag::kill) && operand.is_register() &&
          is_chosen[operand.reg().virtual_id])
        clear_kills(at, operand.reg());
    }
  });
}

Register Editor::add_virtual_register(std::optional<mc::ClassId> register_class) {
  function_.virtual_classes.push_back(register_class);
  return function_.virtual_register(
      static_cast<std::uint32_t>(function_.virtual_classes.size() - 1));
}

InstId Editor::insert(Position at, Instruction instruction) {
  const InstId id = instruction.id = function_.new_id();
  instruction.source = {};
  instruction.is_edited = true;
  instruction.is_moved = false;
  if (function_.edit_log) function_.edit_log->try_emplace(id);
  pending_.push_back({at, pending_.size(), std::move(instruction)});
  return id;
}

void Editor::erase(Position at) { pending_.push_back({at}); }

bool Editor::erase_all(std::span<const Position> places) {
  bool has_erased = false;
  while (!places.empty()) {
    const BlockIndex block = places.front().block;
    std::span<const Position> here(places.begin(),
                                   std::ranges::upper_bound(places, block, {}, &Position::block));
    places = places.subspan(here.size());
    if (!function_.is_mir() && here.size() == end_of(block).index) here = here.subspan(1);
    for (const Position at : here) erase(at);
    has_erased = has_erased || !here.empty();
  }
  commit();
  return has_erased;
}

void Editor::move(Position from, Position to) {
  assert(!(*this)[from].is_pinned && (*this)[from].opcode->control == isa::Control::none);
  erase(from);
  moves_.emplace_back(from, pending_.size());
  pending_.push_back({to, pending_.size()});
}

void Editor::flush() {
  for (const auto& [from, insertion] : std::exchange(moves_, {})) {
    Instruction& moved = pending_[insertion].inserted.emplace(touch(from));
    moved.is_moved = !moved.is_synthetic();
    if (function_.edit_log) function_.edit_log->at(moved.id).is_moved = true;
  }
  // From the end, so that no edit shifts the place of one that is still to come.
  std::ranges::sort(pending_, [](const Pending& left, const Pending& right) {
    return std::tuple(right.at, left.inserted.has_value(), left.number) <
           std::tuple(left.at, right.inserted.has_value(), right.number);
  });
  std::optional<Position> last_place;
  std::uint32_t inserted_there = 0;
  for (auto& [place, number, inserted] : pending_) {
    if (std::exchange(last_place, place) != place) inserted_there = 0;
    Position at{place.block, place.index + inserted_there};
    std::vector<Instruction>& code = open_gap(at);
    if (inserted) {
      while (at.index > 0 && is_prefix_hint(code[at.index - 1])) --at.index;
      code.insert(code.begin() + at.index, std::move(*inserted));
      function_.revision = new_revision();
      repair_hints(at, 1);
      ++inserted_there;
    } else {
      touch(at);
      repair_hints(at, -1);
      code.erase(code.begin() + at.index);
    }
  }
  pending_.clear();
}

void Editor::commit() {
  flush();
  close_gap();
}

void Editor::repair_hints(Position changed, int step) {
  for (auto& [index, hint] : update_hints(function_.blocks[changed.block].instructions,
                                          changed.index, step, *function_.isa))
    replace({changed.block, static_cast<std::uint32_t>(index)}, std::move(hint));
}

std::vector<Instruction>& Editor::open_gap(Position at) {
  if (at.block != gap_block_) close_gap();
  gap_block_ = at.block;
  std::vector<Instruction>& head = function_.blocks[at.block].instructions;
  const std::size_t wanted = at.index + (function_.target().is(isa::on::gfx9) ? 1 : hint_reach);
  for (; head.size() > wanted; head.pop_back()) tail_.push_back(std::move(head.back()));
  for (; head.size() < wanted && !tail_.empty(); tail_.pop_back())
    head.push_back(std::move(tail_.back()));
  return head;
}

void Editor::close_gap() {
  for (; !tail_.empty(); tail_.pop_back())
    function_.blocks[gap_block_].instructions.push_back(std::move(tail_.back()));
}

std::optional<BlockIndex> Editor::split_edge(BlockIndex from, BlockIndex to) {
  commit();
  std::vector<Block>& blocks = function_.blocks;
  // A conditional branch to the next block is both kinds of edge at once.
  const isa::Control control = blocks[from].instructions.empty()
                                   ? isa::Control::none
                                   : blocks[from].instructions.back().opcode->control;
  const bool falls = control == isa::Control::none ||
                     (control == isa::Control::conditional_jump &&
                      (blocks[from].successors.size() == 2 || blocks[from].is_exit));
  if (function_.is_mir() || to != from + 1 || !falls) return {};

  for (Block& block : blocks) {
    for (BlockIndex& each : block.successors) each += each >= to ? 1 : 0;
    for (BlockIndex& each : block.predecessors) each += each >= to ? 1 : 0;
  }
  blocks.insert(
      blocks.begin() + to,
      {.successors = {to + 1}, .predecessors = {from}, .source = {blocks[from].source.end()}});
  std::ranges::replace(blocks[from].successors, to + 1, to);
  std::ranges::replace(blocks[to + 1].predecessors, from, to);
  function_.revision = function_.cfg_revision = new_revision();
  return to;
}

}  // namespace wavehone::ir
