#include "timing/op.h"

#include <algorithm>

#include <llvm/Support/MathExtras.h>

#include "ir/effects.h"

namespace wavehone::timing {
namespace {

bool writes_scalar(const ir::Instruction& instruction) {
  return std::ranges::any_of(instruction.operands, [](const ir::Operand& operand) {
    return operand.is_definition() && operand.reg().is_scalar();
  });
}

/// The bytes that each lane moves. Where the opcode does not say, its widest vector operand does.
unsigned lane_bytes(const ir::Instruction& instruction) {
  if (instruction.opcode->memory.bytes != 0) return instruction.opcode->memory.bytes;
  unsigned dwords = 1;
  for (const ir::Operand& operand : instruction.explicit_operands()) {
    if (operand.is_definition()) dwords = std::max(dwords, operand.reg().dwords());
  }
  return 4 * dwords;
}

void list_registers(const ir::Instruction& instruction, Op& op) {
  const auto add = [](auto& ranges, std::uint8_t& count, mc::Register value) {
    const bool is_tracked =
        !value.is_virtual() && !value.overlaps(mc::named::mode) && !value.overlaps(mc::named::null);
    if (!is_tracked || count == ranges.size()) return;
    const isa::RegUnit first = isa::unit_of(value);
    ranges[count++] = {first, static_cast<isa::RegUnit>(first + value.dwords())};
  };
  ir::for_each_read(instruction, [&](mc::Register each) { add(op.reads, op.read_count, each); });
  // A load's result is awaited through its counter.
  if (!op.counters.empty()) return;
  ir::for_each_write(instruction, [&](mc::Register each) { add(op.writes, op.write_count, each); });
}

}  // namespace

Machine::Machine(const isa::Target& target, std::optional<unsigned> memory_latency)
    : target_(target), model_(isa::sched_model(target)) {
  model_.vmem.latency = memory_latency.value_or(model_.vmem.latency);
  for (unsigned index = 0; index < isa::sched_class_count; ++index)
    timings_[index] = isa::class_timing(static_cast<SchedClass>(index), target);
  for (unsigned index = 0; index < isa::counter_count; ++index)
    capacities_[index] = isa::capacity_of(static_cast<isa::Counter>(index), target);
}

Op Machine::op_of(SchedClass kind) const {
  const isa::ClassTiming& timing = timing_of(kind);
  return {.kind = kind,
          .unit = timing.unit,
          .issue = static_cast<std::uint16_t>(timing.issue),
          .busy = static_cast<std::uint16_t>(timing.busy),
          .latency = timing.latency};
}

Op Machine::nop(unsigned wait_states) const {
  Op op = op_of(SchedClass::nop);
  op.issue = wait_states * model_.slot;
  return op;
}

Op Machine::wait(const isa::Wait& wait) const {
  Op op = op_of(SchedClass::wait);
  op.wait = wait;
  return op;
}

Op Machine::op_of(const ir::Instruction& instruction) const {
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.is_meta) return {};
  Op op = op_of(isa::sched_class_of(opcode));
  switch (op.kind) {
    case SchedClass::nop: return nop(instruction.wait_states());
    case SchedClass::wait: return wait(ir::wait_of(instruction, target_).value_or(isa::Wait()));
    case SchedClass::salu: op.gaps = model_.after_salu; break;
    case SchedClass::smem: op.latency = model_.smem_latency; break;
    case SchedClass::lds_read:
    case SchedClass::lds_write:
    case SchedClass::vmem: time_access(instruction, op); break;
    default:
      if (opcode.matrix) {
        time_mfma(instruction, op);
      } else if (opcode.is_vector_alu()) {
        time_vector_alu(instruction, op);
      }
  }
  if (opcode.has(isa::Trait::sets_priority) && instruction.operands[0].is_field())
    op.priority = instruction.operands[0].number() & 3;
  if (isa::may_be_counted(opcode)) {
    for (const isa::CounterEvent event : ir::counter_events(instruction, target_))
      op.counters.add(event.counter);
  }
  if (has_alu_latency()) list_registers(instruction, op);
  return op;
}

void Machine::time_vector_alu(const ir::Instruction& instruction, Op& op) const {
  // A SIMD for waves of 32 lanes runs a wave of 64 in two halves.
  if (target_.has(isa::Feature::wave32) && target_.wave_size == 64 && op.unit != Unit::matrix)
    op.busy *= 2;
  if (op.unit == Unit::matrix) op.valu_busy = op.busy;  // WMMA runs on the VALU's own multipliers
  op.gaps = model_.after_valu;
  if (!writes_scalar(instruction)) return;
  op.gaps.salu = model_.after_scalar_result.salu;
  op.gaps.branch = model_.after_scalar_result.branch;
}

void Machine::time_mfma(const ir::Instruction& instruction, Op& op) const {
  const isa::Matrix& shape = *instruction.opcode->matrix;
  // A scaled MFMA is two instructions, and the first loads the scales.
  const unsigned prefix = instruction.size > 8 ? model_.slot : 0;
  op.issue += prefix;
  op.busy = shape.passes * isa::cycles_per_pass;
  // Only the XDL unit works beside the VALU.
  op.valu_busy = shape.kind == isa::MatrixClass::xdl ? prefix + model_.matrix_to_vector : op.busy;
  op.gaps.lds = op.gaps.vmem = prefix + model_.matrix_to_vector;
}

/// The other SIMDs run the same code, so each access also stands for one of theirs.
void Machine::time_access(const ir::Instruction& instruction, Op& op) const {
  const isa::MemoryPath& path = op.unit == Unit::lds ? model_.lds : model_.vmem;
  const unsigned bytes = lane_bytes(instruction);
  const auto cycles_for = [&](unsigned each_lane) {
    const unsigned cycles = llvm::divideCeil(each_lane * target_.wave_size, path.bytes_per_cycle);
    return std::max(cycles, path.min_cycles) * model_.simds;
  };
  op.busy = cycles_for(bytes);
  // The wave waits for the data of the first half of the SIMDs on average.
  op.latency = path.latency + op.busy / 2;
  op.backlog = path.queue * (op.unit == Unit::lds ? op.busy : cycles_for(16));
  if (op.kind != SchedClass::lds_write) return;
  // The address and each dword of data cross a bus that two SIMDs share, and have no queue.
  op.issue *= 1 + llvm::divideCeil(bytes, 4);
  op.busy = std::max<unsigned>(op.busy, 2 * op.issue);
  op.latency = path.latency + op.issue;
  op.backlog = op.issue;
}

}  // namespace wavehone::timing
