#include "hazards/rules/downgrades.h"

#include <algorithm>

#include "hazards/backward_search.h"
#include "hazards/rules/matchers.h"

namespace wavehone::hazards {
namespace {

using enum Kind;
using ir::Instruction;

/// Summarises the instructions between a finding's producer and consumer on one path.
struct Gap {
  unsigned wait_states = 0;
  /// The wait states from the first instruction that stalls behind the MFMA to the consumer.
  unsigned after_stall = 0;
  bool has_nop = false;
  bool has_vector_work = false;
  bool has_barrier = false;
  bool has_new_exec = false;

  friend auto operator<=>(const Gap&, const Gap&) = default;
};

bool stalls_behind_mfma(const Instruction& instruction) {
  return is(instruction, mfma) || instruction.opcode->has(isa::Trait::is_packed_f32);
}

/// Whether `holds` is true of the gap on every path that is too short.
template <typename Predicate>
bool on_short_paths(const CodeView& code, const Finding& finding, Predicate holds) {
  bool always = code.target().is(isa::on::cdna3_up);
  walk_back(code, finding.consumer, Gap{}, [&](Gap& gap, ir::Position at) {
    if (at == finding.producer) {
      always = always && holds(gap);
      return false;
    }
    const Instruction& each = code[at];
    gap.wait_states += each.wait_states();
    if (stalls_behind_mfma(each)) gap.after_stall = gap.wait_states;
    gap.has_nop = gap.has_nop || each.opcode->has(isa::Trait::is_nop);
    gap.has_vector_work = gap.has_vector_work || is(each, valu);
    gap.has_barrier = gap.has_barrier || each.opcode->has(isa::Trait::is_barrier);
    gap.has_new_exec = gap.has_new_exec || (each.opcode->has(isa::Trait::is_move) &&
                                            each.operands[0].is(mc::named::exec));
    return gap.wait_states < finding.needed;
  });
  return always;
}

/// Shipped kernels use a result's registers in rising order, as if each pass delivered its share,
/// and start up to 4 wait states early.
unsigned head_start(const Instruction& producer, const Instruction& consumer) {
  constexpr unsigned longest = 4;
  const isa::Matrix& matrix = *producer.opcode->matrix;
  if (matrix.kind != isa::MatrixClass::xdl || matrix.blocks != 1) return 0;
  const mc::Register result = producer.operands[0].reg();
  unsigned unused = result.dwords();
  for (const mc::Register used : registers_of(consumer, uses(any, OperandClass::operands))) {
    if (!used.overlaps(result)) continue;
    unused = std::min(unused, result.end_index() - std::min(used.end_index(), result.end_index()));
  }
  return std::min(longest, unused * matrix.passes / result.dwords());
}

}  // namespace

bool may_have_matrix_result(const CodeView& code, const Finding& finding) {
  const Instruction& producer = code[*finding.producer];
  const unsigned early = head_start(producer, code[finding.consumer]);
  return on_short_paths(code, finding, [&](const Gap& gap) {
    const unsigned stalled =
        gap.after_stall == 0 ? 0 : producer.opcode->matrix->passes - 1 + gap.after_stall;
    return gap.has_barrier ||
           (gap.has_vector_work && std::max(gap.wait_states, stalled) + early >= finding.needed);
  });
}

bool is_one_short_after_work(const CodeView& code, const Finding& finding) {
  return finding.shortfall() == 1 &&
         on_short_paths(code, finding, [](const Gap& gap) { return !gap.has_nop; });
}

bool follows_readlane(const CodeView& code, const Finding& finding) {
  const Instruction& producer = code[*finding.producer];
  return is(producer, lane_read) && producer.find(mc::Role::src1) != nullptr;
}

bool fills_other_part(const CodeView& code, const Finding& finding) {
  constexpr std::int64_t low_word = 4;
  const Instruction& producer = code[*finding.producer];
  const Instruction& consumer = code[finding.consumer];
  if (is(producer, writes_nibbles)) return is(consumer, writes_nibbles);
  const auto reads_result = [&](mc::Role role) {
    const ir::Operand* source = consumer.find(role);
    return source != nullptr && source->overlaps(*finding.shared);
  };
  return producer.field(mc::Role::dst_sel) == low_word && consumer.opcode->is(isa::Flag::sdwa) &&
         consumer.keeps_part_of_result() && !reads_result(mc::Role::src0) &&
         !reads_result(mc::Role::src1);
}

bool replaces_exec(const CodeView& code, const Finding& finding) {
  return on_short_paths(code, finding, [](const Gap& gap) { return gap.has_new_exec; });
}

bool feeds_wmma(const CodeView& code, const Finding& finding) {
  return is(code[finding.consumer], wmma);
}

bool is_wave64(const CodeView& code, const Finding& /*finding*/) {
  return code.target().wave_size == 64;
}

}  // namespace wavehone::hazards
