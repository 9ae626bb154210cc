#include "passes/schedule/plan.h"

#include <algorithm>
#include <map>

#include "checks/fixups.h"
#include "ir/editor.h"
#include "passes/schedule/hints.h"
#include "passes/schedule/unpack.h"

namespace wavehone::passes::scheduling {
namespace {

using ir::Instruction;
using ir::Position;

bool is_same(const Instruction& left, const Instruction& right) {
  return left.opcode == right.opcode &&
         std::ranges::equal(left.operands, right.operands, &ir::Operand::same_value);
}

class Emitter {
 public:
  Emitter(const Region& region, hazards::HazardRecognizer& recognizer)
      : region_(region), set_(*region.function.isa), recognizer_(recognizer) {}

  void add_step(const Step& step, const Instruction& instruction) {
    const Node& node = region_.nodes[step.node];
    add_waits(step.wait, step.node);
    for (const std::uint32_t prefix : node.prefixes) add(region_.code()[prefix]);
    if (!step.is_split) {
      // No line can go between two lines of one macro.
      if (!std::exchange(follows_anchor_, node.is_anchored) || !node.is_anchored)
        add_wait_states(instruction, step.node);
      add(instruction, node.clause);
      return;
    }
    follows_anchor_ = false;
    std::array<Instruction, 2> halves = unpack(instruction, region_.function).value();
    halves.front().id = instruction.id;
    for (const Instruction& half : halves) {
      add_wait_states(half, {});
      add(half);
    }
  }

  /// llc adds the waits and wait states of MIR.
  void add_waits(const isa::Wait& wait, NodeIndex next) {
    if (!wait.empty() && !region_.function.is_mir()) add_new(ir::make_waits(set_, wait), next);
  }

  std::vector<Plan::Entry> code;

 private:
  void add(const Instruction& instruction, std::uint32_t clause = 0) {
    recognizer_.issue(instruction);
    code.push_back({instruction, clause});
  }

  void add_wait_states(const Instruction& consumer, std::optional<NodeIndex> next) {
    if (region_.function.is_mir()) return;
    add_new(make_nops(set_, recognizer_.wait_states_before(consumer)), next);
  }

  /// An equal instruction that stood before the node `next` is used again, with its comment.
  void add_new(std::span<const Instruction> instructions, std::optional<NodeIndex> next) {
    const std::vector<Node>& nodes = region_.nodes;
    std::span<const Instruction> old;
    if (next) {
      old = region_.code()
                .first(*next < nodes.size() ? nodes[*next].index : region_.code().size())
                .subspan(*next == 0 ? 0 : nodes[*next - 1].index + 1);
    }
    for (const Instruction& instruction : instructions) {
      const auto same = std::ranges::find_if(
          old, [&](const Instruction& each) { return is_same(each, instruction); });
      add(same == old.end() ? instruction : *same);
      if (same != old.end()) old = {std::next(same), old.end()};
    }
  }

  const Region& region_;
  const isa::InstructionSet& set_;
  hazards::HazardRecognizer& recognizer_;
  bool follows_anchor_ = false;
};

/// Marks a longest increasing subsequence of the places that are known.
std::vector<bool> longest_increasing(std::span<const std::optional<std::uint32_t>> places) {
  std::vector<std::size_t> ends;  // by length: the element that ends the best run
  std::vector<std::optional<std::size_t>> previous(places.size());
  for (std::size_t index = 0; index < places.size(); ++index) {
    if (!places[index]) continue;
    const auto end = std::ranges::lower_bound(ends, *places[index], {},
                                              [&](std::size_t each) { return *places[each]; });
    if (end != ends.begin()) previous[index] = *std::prev(end);
    if (end == ends.end()) {
      ends.push_back(index);
    } else {
      *end = index;
    }
  }
  std::vector<bool> is_chosen(places.size());
  for (std::optional<std::size_t> index = ends.back(); index; index = previous[*index])
    is_chosen[*index] = true;
  return is_chosen;
}

/// In MIR: a read that ended a register's life may no longer be its last.
void clear_kills(ir::Editor& editor, ir::BlockIndex block) {
  for (Position at{block}; at < editor.end_of(block); ++at.index) {
    const ir::SharedOperands operands = editor[at].operands;
    for (const ir::Operand& operand : operands) {
      if (operand.flags.has(ir::OperandFlag::kill)) editor.clear_kills(at, operand.reg());
    }
  }
}

}  // namespace

std::vector<Instruction> make_nops(const isa::InstructionSet& set, unsigned wait_states) {
  std::vector<Instruction> nops;
  for (; wait_states > 0; wait_states -= nops.back().wait_states())
    nops.push_back(ir::make_nop(set, std::min(wait_states, checks::max_nop)));
  return nops;
}

Plan Plan::of(const Region& region, const Graph& graph, const Schedule& schedule, Tail tail,
              hazards::HazardRecognizer& recognizer) {
  recognizer.reset();
  if (std::ranges::count(region.function.blocks[region.block].predecessors, region.block) != 0) {
    const std::span<const Step> steps = schedule.steps;
    for (const Step& step :
         steps.last(std::min<std::size_t>(steps.size(), recognizer.max_window())))
      recognizer.issue(graph.vertices[step.node].instruction);
  } else {
    for (const Instruction& each : tail) recognizer.issue(each);
  }
  Emitter emitter(region, recognizer);
  for (const Step& step : schedule.steps)
    emitter.add_step(step, graph.vertices[step.node].instruction);
  emitter.add_waits(schedule.last_wait, region.nodes.size());
  return {std::move(emitter.code), std::ranges::is_sorted(schedule.steps, {}, &Step::node) &&
                                       std::ranges::none_of(schedule.steps, &Step::is_split)};
}

std::vector<timing::Op> Plan::ops(const timing::Machine& machine) const {
  std::vector<timing::Op> result;
  result.reserve(code.size());
  for (const Entry& entry : code) result.push_back(machine.op_of(entry.instruction));
  return result;
}

void Plan::apply(ir::Function& function, ir::BlockIndex block) const {
  ir::Editor editor(function);
  drop_hints(editor, block);
  std::map<ir::InstId, std::uint32_t> unused;
  for (Position at{block}; at < function.end_of(block); ++at.index)
    unused[function[at].id] = at.index;
  std::vector<std::optional<std::uint32_t>> places;
  for (const Entry& entry : code) {
    const auto old = unused.extract(entry.instruction.id);
    places.push_back(old.empty() ? std::nullopt : std::optional(old.mapped()));
    if (!old.empty() && !is_same(function[{block, old.mapped()}], entry.instruction))
      editor.overwrite({block, old.mapped()}, entry.instruction);
  }
  const std::vector<bool> stays = longest_increasing(places);
  for (std::size_t index = 0, next = 0; index < code.size(); ++index) {
    while (next < code.size() && (next < index || !stays[next])) ++next;
    if (next == index) continue;
    const Position to =
        next < code.size() ? Position{block, *places[next]} : function.end_of(block);
    if (places[index]) {
      editor.move({block, *places[index]}, to);
    } else {
      editor.insert(to, code[index].instruction);
    }
  }
  for (const auto& [id, index] : unused) editor.erase({block, index});
  editor.commit();

  if (function.is_mir()) return clear_kills(editor, block);
  std::vector<std::uint32_t> clauses(code.size());
  std::ranges::transform(code, clauses.begin(), &Entry::clause);
  add_hints(editor, block, clauses);
}

}  // namespace wavehone::passes::scheduling
