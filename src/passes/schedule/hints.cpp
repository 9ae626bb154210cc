#include "passes/schedule/hints.h"

#include <algorithm>
#include <map>

#include "ir/hints.h"
#include "isa/delay_alu.h"
#include "isa/reg_unit.h"

namespace wavehone::passes::scheduling {
namespace {

using ir::Instruction;
using isa::DelayAluField;

/// Finds the results that are not ready when their reader comes. Without `s_delay_alu` such a
/// reader stalls the whole SIMD, and not just its wave.
class DelayFinder {
 public:
  explicit DelayFinder(const isa::Target& target) : writes_(target) {}

  /// The most urgent dependence of the next instruction, or a code of 0.
  DelayAluField pass(const Instruction& instruction) {
    if (!instruction.opcode->is_vector_alu()) return {};
    std::array<unsigned, 2> latest{};
    ir::for_each_read(instruction, [&](mc::Register value) {
      for (const Write write : writes_.of(value))
        latest[write.is_transcendental] = std::max(latest[write.is_transcendental], write.number);
    });
    DelayAluField field;
    for (const bool is_transcendental : {true, false}) {
      const unsigned producer = latest[is_transcendental];
      if (field.code != 0 || producer <= awaited_[is_transcendental]) continue;
      const DelayAluField nearest{is_transcendental ? 5U : 1U};
      const unsigned between = std::min(counts_[is_transcendental] - producer, 4U);
      field = nearest.further(static_cast<int>(between));
      awaited_[is_transcendental] = producer;
    }
    const bool is_transcendental = instruction.opcode->is(isa::Flag::transcendental);
    const Write write{++counts_[is_transcendental], is_transcendental};
    ir::for_each_write(instruction,
                       [&](mc::Register value) { std::ranges::fill(writes_.of(value), write); });
    return field;
  }

 private:
  struct Write {
    unsigned number = 0;  ///< among the instructions of its pipeline, from 1
    bool is_transcendental = false;
  };

  isa::RegMap<Write> writes_;
  // For the main pipeline, and for the transcendental one.
  std::array<unsigned, 2> counts_{};
  std::array<unsigned, 2> awaited_{};
};

/// By the index of the instruction that each precedes. One hint serves two readers that are close.
std::map<std::uint32_t, isa::Delay> delays_for(std::span<const Instruction> code,
                                               const std::map<std::uint32_t, unsigned>& clauses,
                                               const isa::Target& target) {
  constexpr unsigned max_skip = 5;
  std::map<std::uint32_t, isa::Delay> delays;
  DelayFinder finder(target);
  std::optional<std::uint32_t> open;
  for (std::uint32_t index = 0; index < code.size(); ++index) {
    if (clauses.contains(index) || (open && index - *open > max_skip)) open.reset();
    const DelayAluField field = finder.pass(code[index]);
    if (field.code == 0) continue;
    if (open) {
      delays[*open] = {delays[*open].first, index - *open, field};
      open.reset();
    } else {
      delays[open.emplace(index)] = {field};
    }
  }
  return delays;
}

}  // namespace

void drop_hints(ir::Editor& editor, ir::BlockIndex block) {
  for (ir::Position at{block}; at < editor.end_of(block); ++at.index) {
    if (ir::is_prefix_hint(editor[at])) editor.erase(at);
  }
  editor.commit();
}

void add_hints(ir::Editor& editor, ir::BlockIndex block, std::span<const std::uint32_t> clauses) {
  const ir::Function& function = editor.function();
  const std::span<const Instruction> code = function.blocks[block].instructions;
  const auto insert = [&](std::uint32_t index, std::string_view name, std::int64_t field) {
    editor.insert({block, index},
                  Instruction::make(*function.isa->find(name), {ir::Operand::field(field)}));
  };
  std::map<std::uint32_t, unsigned> lengths;
  for (std::uint32_t first = 0, end = 0; first < clauses.size(); first = end) {
    while (end < clauses.size() && clauses[end] == clauses[first]) ++end;
    if (clauses[first] != 0 && end - first > 1) lengths[first] = end - first;
  }
  if (function.target().has(isa::Feature::delay_hints)) {
    for (const auto& [index, delay] : delays_for(code, lengths, function.target())) {
      if (!code[index].is_pinned) insert(index, "S_DELAY_ALU", delay.field());
    }
  }
  for (const auto& [first, length] : lengths) insert(first, "S_CLAUSE", length - 1);
  editor.commit();
}

}  // namespace wavehone::passes::scheduling
