// The rules for XNACK clauses, and the errata of single generations.
#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "hazards/code_view.h"
#include "hazards/rules/downgrades.h"
#include "hazards/rules/errata.h"
#include "hazards/rules/matchers.h"
#include "hazards/rules/table.h"
#include "ir/encoding/operand_errata.h"
#include "isa/counters.h"
#include "isa/hardware_register.h"

namespace wavehone::hazards {
namespace {

using namespace isa::on;
using enum Kind;
using ir::Instruction;
using mc::Role;
using namespace ir::errata;
namespace named = mc::named;

/// The sequencer drops `v_nop`.
bool is_real_valu(const Instruction& instruction, const isa::Target& /*target*/) {
  return is(instruction, valu) && !is(instruction, vector_nop);
}

bool is_valu(const Instruction& instruction, const isa::Target& /*target*/) {
  return is(instruction, valu);
}

bool is_valu_or_wait(const Instruction& instruction, const isa::Target& /*target*/) {
  return is(instruction, {valu, counter_wait});
}

/// A scalar ALU instruction either waits for the load or comes between it and the VALU.
bool ends_scalar_load(const Instruction& instruction, const isa::Target& /*target*/) {
  constexpr std::int64_t lgkm_bits = 0x3f00;
  const isa::Opcode& opcode = *instruction.opcode;
  if (opcode.wait_counters.has(isa::Counter::lds)) {
    if (!opcode.is(isa::Flag::sopk)) return (instruction.operands[0].number() & lgkm_bits) == 0;
    return instruction.operands[0].overlaps(named::null) && instruction.operands[1].number() == 0;
  }
  return is(instruction, salu) && !opcode.is(isa::Flag::sopp) &&
         !is(instruction, {counter_wait, set_vskip}) && !opcode.has(isa::Trait::is_version);
}

bool ends_exec_read(const Instruction& instruction, const isa::Target& /*target*/) {
  if (drains(instruction, isa::AluCounter::scalar_results)) return true;
  return is(instruction, valu) && !is(instruction, lane_read) &&
         std::ranges::any_of(instruction.operands, [](const ir::Operand& each) {
           return each.is_definition() && each.reg().is_scalar();
         });
}

bool is_long_image_before_odd_offset(const Pair& pair) {
  constexpr std::int64_t offset_bits = 6;
  return pair.producer.size >= 16 && (pair.consumer.field(Role::offset) & offset_bits) != 0;
}

bool reads_changed_state(const Pair& pair) {
  constexpr unsigned status = 2;
  constexpr unsigned private_state = 4;
  const unsigned id = isa::HardwareField::of(pair.consumer.hardware_field()).id;
  if (pair.producer.opcode->has(isa::Trait::halts)) return id == status || id == private_state;
  return pair.producer.opcode->has(isa::Trait::sets_priority) && id == private_state;
}

bool is_not_nop(const isa::Opcode& opcode) { return !opcode.has(isa::Trait::is_nop); }
bool starts_clause(const isa::Opcode& opcode) { return opcode.has(isa::Trait::starts_clause); }

bool deallocates_vgprs(const Pair& pair) {
  constexpr std::int64_t dealloc_vgprs = 3;
  return pair.consumer.opcode->has(isa::Trait::sends_message) &&
         pair.consumer.operands[0].is_field() &&
         (pair.consumer.operands[0].number() & 0xff) == dealloc_vgprs;
}

std::optional<Finding> find_bad_branch_offset(const CodeView& code, ir::Position at) {
  const ir::Operand& offset = code[at].operands[0];
  if (!offset.same_value(ir::Operand::field(0x3f))) return {};
  return Finding{.problem = "has the offset 0x3f; put an `s_nop` after it, and branch one further"};
}

/// `problem` completes the message "CONSUMER ...", with `{}` for the offending source.
std::optional<Finding> find_operands(const ir::OperandErratum& erratum, const CodeView& code,
                                     ir::Position at, fmt::format_string<std::string> problem) {
  const std::optional<mc::Register> culprit = erratum.culprit(code[at], code.target());
  if (!culprit) return {};
  return Finding{.shared = culprit, .problem = fmt::format(problem, to_string(*culprit))};
}

/// The erratum is known from LLVM alone, which does not say whether accumulating in place meets it.
std::optional<Finding> find_mad64_overlap(const CodeView& code, ir::Position at) {
  std::optional<Finding> finding = find_operands(
      mad64_overlap, code, at, "may overwrite its source {} before reading it; use another result");
  if (finding && code[at].find(Role::src2)->is(code[at].operands[0].reg()))
    finding->severity = Severity::warning;
  return finding;
}

std::optional<Finding> find_packed_fma_op_sel(const CodeView& code, ir::Position at) {
  return find_operands(packed_fma_op_sel, code, at,
                       "may drop its low product with op_sel:[0,1,0]; make {} the first factor");
}

std::optional<Finding> find_packed_scalar_pair(const CodeView& code, ir::Position at) {
  return find_operands(packed_scalar_pair, code, at,
                       "selects the second SGPR of {}, but both halves get the first");
}

std::optional<Finding> find_wave64_mask_overlap(const CodeView& code, ir::Position at) {
  return find_operands(wave64_mask_overlap, code, at,
                       "overwrites {} before the wave's second half reads it; use another mask");
}

std::optional<Finding> find_xnack_load_overlap(const CodeView& code, ir::Position at) {
  std::optional<Finding> finding = find_operands(
      xnack_load_overlap, code, at, "overwrites {}, which an XNACK replay would read again");
  if (finding && code.target().xnack != isa::Xnack::on) finding->severity = Severity::warning;
  return finding;
}

std::optional<Finding> find_ordered_count_overlap(const CodeView& code, ir::Position at) {
  return find_operands(ordered_count_overlap, code, at,
                       "overwrites {}, which a replay would read again");
}

std::optional<Finding> find_block_load_overlap(const CodeView& code, ir::Position at) {
  return find_operands(block_load_overlap, code, at, "may overwrite its own address in {}");
}

// clang-format off
constexpr std::array table = std::to_array<Rule>({
    {.name = "xnack-clause", .summary = "adjacent memory instructions write a register that they read; an error only with xnack+",
     .targets = gfx9, .pedantic = Pedantic::if_downgraded, .consumer = any_of({smem, vmem}), .wait_states = 1, .find = find_clause_overlap, .source = llvm_recognizer,
     .evidence = "a replay needs XNACK; AITER and Tensile, which do not ask for xnack+, have such clauses by the thousand"},
    {.name = "xnack-clause", .summary = "adjacent scalar loads write a register that they read; an error only with xnack+",
     .targets = {gfx10_1, gfx12_5}, .pedantic = Pedantic::if_downgraded, .consumer = any_of(smem), .wait_states = 1, .find = find_clause_overlap, .source = llvm_recognizer,
     .evidence = "a replay needs XNACK"},
    {.name = "xnack-store", .summary = "a store is adjacent to a load that may be replayed; harmless if their addresses differ",
     .targets = gfx9, .severity = Severity::warning, .pedantic = Pedantic::always, .consumer = any_of({smem, vmem}), .wait_states = 1, .find = find_clause_store, .source = llvm_recognizer,
     .evidence = "most AITER kernels have such clauses"},
    {.name = "xnack-store", .summary = "a scalar store is adjacent to a load that may be replayed; harmless if their addresses differ",
     .targets = gfx10_1, .severity = Severity::warning, .pedantic = Pedantic::always, .consumer = any_of(smem), .wait_states = 1, .find = find_clause_store, .source = llvm_recognizer},
    {.name = "shift64-last-register", .summary = "a 64-bit shift takes its amount from the wave's last VGPR",
     .targets = gfx90a, .consumer = any_of(shift64), .remedy = Remedy::none, .find = find_last_register_shift, .source = llvm_recognizer},

    {.name = "xnack-load-overlap", .summary = "a scalar load of several dwords overwrites its own address; an error only with xnack+",
     .targets = xnack_load_overlap.targets, .consumer = provided(xnack_load_overlap.concerns, any_of(smem)),
     .remedy = Remedy::none, .find = find_xnack_load_overlap, .source = "CDNA3 ISA, 8.2.1.1",
     .evidence = "the manual forbids it; Tensile, which does not ask for xnack+, has it about once in a kernel"},
    {.name = "packed-fma-op-sel", .summary = "v_pk_fma_f32 has op_sel:[0,1,0], and sometimes drops its low product; LLVM 22 emits this form",
     .targets = packed_fma_op_sel.targets, .severity = Severity::warning, .consumer = provided(packed_fma_op_sel.concerns, any_of(valu)),
     .remedy = Remedy::none, .find = find_packed_fma_op_sel, .source = "ROCm/rocMLIR pull 2459"},
    {.name = "packed-scalar-pair", .summary = "a packed f32 instruction selects the second SGPR of a pair, which the hardware does not read",
     .targets = packed_scalar_pair.targets, .severity = Severity::warning, .pedantic = Pedantic::always, .consumer = provided(packed_scalar_pair.concerns, any_of(valu)),
     .remedy = Remedy::none, .find = find_packed_scalar_pair, .source = "CDNA5 ISA, 7.7.1",
     .evidence = "LLVM 22 does not assemble it, but AITER has it by the thousand, and relies on the first SGPR for both halves"},
    {.name = "wave64-mask-overlap", .summary = "in wave64, a VALU instruction writes a lane mask over one of its scalar values; only the manuals forbid it",
     .targets = wave64_mask_overlap.targets, .severity = Severity::warning, .consumer = provided(wave64_mask_overlap.concerns, any_of(valu)),
     .remedy = Remedy::none, .find = find_wave64_mask_overlap, .source = "RDNA2 ISA, 6.2.4; RDNA4 ISA, 7.2.3.2"},
    {.name = "mad64-overlap", .summary = "the result of a 64-bit multiply-add overlaps a source; a warning if it is exactly the addend",
     .targets = mad64_overlap.targets, .consumer = provided(mad64_overlap.concerns, any_of(valu)),
     .remedy = Remedy::none, .find = find_mad64_overlap, .source = "LLVM's feature mad-intra-fwd-bug",
     .evidence = "an erratum that the manual lacks; MIOpen's Winograd kernels accumulate in place, with a factor in the high dword"},
    {.name = "ordered-count-overlap", .summary = "ds_ordered_count has one VGPR as source and result; only the manuals forbid it",
     .targets = ordered_count_overlap.targets, .severity = Severity::warning, .consumer = provided(ordered_count_overlap.concerns, any_of(lds)),
     .remedy = Remedy::none, .find = find_ordered_count_overlap, .source = "RDNA3 ISA, 13.4.1"},
    {.name = "block-load-overlap", .summary = "the address of a block load lies in its block; harmless if M0 skips that VGPR",
     .targets = block_load_overlap.targets, .severity = Severity::warning, .consumer = provided(block_load_overlap.concerns, any_of(vmem)),
     .remedy = Remedy::none, .find = find_block_load_overlap, .source = "CDNA5 ISA, 10.6"},

    {.name = "vmem-to-scalar-write", .summary = "a scalar instruction overwrites an SGPR that a memory instruction may still read",
     .targets = gfx10_1, .producer = uses({vmem, lds}, OperandClass::reads, Bank::sgpr), .consumer = uses({salu, smem}, OperandClass::results),
     .cleared_by = frees_memory_sources, .remedy = Remedy::wait_for_memory_sources, .source = llvm_recognizer},
    {.name = "smem-to-vector-write", .summary = "a VALU instruction overwrites an SGPR that a scalar load may still read",
     .targets = gfx10_1, .producer = uses(smem, OperandClass::reads), .consumer = writes(valu, Bank::sgpr),
     .cleared_by = ends_scalar_load, .remedy = Remedy::scalar_move, .source = llvm_recognizer},
    {.name = "exec-read-to-cmpx", .summary = "a VALU instruction overwrites EXEC while another unit may still read it",
     .targets = gfx10_1, .producer = but_not(valu, {any, OperandClass::reads, {}, named::exec}), .consumer = writes(valu, named::exec),
     .cleared_by = ends_exec_read, .remedy = Remedy::wait_for_scalar_results, .source = llvm_recognizer},
    {.name = "lds-branch-vmem", .summary = "an LDS access and a vector memory access have only a branch between them",
     .targets = gfx10_1, .producer = any_of({lds, load_to_lds}), .consumer = any_of({lds, vmem}),
     .remedy = Remedy::own, .find = find_lds_branch_vmem, .source = llvm_recognizer},
    {.name = "nsa-to-buffer", .summary = "a buffer access with bit 1 or 2 in its offset follows an image instruction of 16 bytes or more",
     .targets = gfx10_1, .producer = any_of(image), .consumer = any_of(buffer),
     .when = is_long_image_before_odd_offset, .wait_states = 1, .source = llvm_recognizer},
    {.name = "atomic-to-denorm-mode", .summary = "s_denorm_mode follows a floating-point atomic",
     .targets = gfx10, .producer = any_of(float_atomic), .consumer = any_of(denorm_mode),
     .wait_states = 3, .cleared_by = is_valu_or_wait, .source = llvm_recognizer},
    {.name = "cmpx-to-permlane", .summary = "v_permlane is the next VALU instruction after v_cmpx",
     .targets = gfx11_up | gfx10_1, .producer = writes(compare, named::exec), .consumer = relies_on(permlane, named::exec),
     .cleared_by = is_real_valu, .remedy = Remedy::vector_move, .source = llvm_recognizer},
    {.name = "cmpx-to-permlane", .summary = "v_permlane is the next VALU instruction after v_cmpx; only the manual asks for another",
     .targets = gfx10_3, .severity = Severity::warning, .producer = writes(compare, named::exec), .consumer = relies_on(permlane, named::exec),
     .cleared_by = is_real_valu, .remedy = Remedy::vector_move, .source = "RDNA2 ISA, 6.10"},

    {.name = "wmma-to-wmma", .summary = "the next VALU instruction after a WMMA takes its result as A, B or index",
     .targets = rdna3_up, .producer = uses(wmma, OperandClass::results), .consumer = uses(wmma, OperandClass::factors),
     .cleared_by = is_valu, .remedy = Remedy::vector_nop, .source = "RDNA3.5 ISA, 7.9.1; RDNA4 ISA, 7.12.1"},
    {.name = "valu-to-lds-direct", .summary = "an LDS-direct load overwrites a VGPR that a VALU instruction still uses",
     .targets = rdna3_up, .consumer = any_of(lds_direct_load), .valu_window = 15, .cleared_by = drains_valu,
     .remedy = Remedy::own, .find = find_valu_before_lds_direct, .source = "RDNA3 ISA, 12.2.1.2"},
    {.name = "vmem-to-lds-direct", .summary = "an LDS-direct load overwrites a VGPR that a memory instruction still uses",
     .targets = rdna3_up, .consumer = any_of(lds_direct_load), .valu_window = 1, .cleared_by = frees_memory_sources,
     .remedy = Remedy::own, .find = find_vmem_before_lds_direct, .source = "RDNA3 ISA, 12.2.1.2"},
    {.name = "partial-forwarding", .summary = "in wave64, a VALU instruction reads fresh VGPRs from both sides of a scalar write of EXEC",
     .targets = gfx11, .is_wave64_only = true, .consumer = any_of(valu), .valu_window = 9, .cleared_by = drains_valu,
     .downgrade_if = feeds_wmma, .remedy = Remedy::wait_for_vector_results, .find = find_partial_forwarding, .source = llvm_recognizer,
     .evidence = "an erratum that the manual lacks; MIOpen's Winograd kernels omit the wait only before a WMMA"},
    {.name = "trans-to-valu", .summary = "a transcendental result is read within 5 VALU instructions",
     .targets = gfx11_0, .producer = writes(transcendental, Bank::vgpr), .consumer = reads(valu, Bank::vgpr),
     .valu_window = 6, .cleared_by = drains_valu, .downgrade_if = is_wave64, .remedy = Remedy::wait_for_vector_results, .find = find_transcendental_use, .source = llvm_recognizer,
     .evidence = "an erratum that the manual lacks; MIOpen's Winograd kernels, which are wave64, omit the wait by the hundred"},
    {.name = "mask-write", .summary = "in wave64, an SGPR that was read as a lane mask is written and not waited for; harmless if its next reader is far",
     .targets = gfx11, .is_wave64_only = true, .severity = Severity::warning, .pedantic = Pedantic::always, .producer = uses(takes_lane_mask, OperandClass::lane_mask), .consumer = writes({salu, valu}, Bank::sgpr),
     .remedy = Remedy::own, .find = find_mask_write, .source = llvm_recognizer,
     .evidence = "the manual has no such rule; MIOpen's Winograd kernels omit the wait by the hundred"},
    {.name = "state-to-getreg", .summary = "s_getreg reads the wave's state directly after s_setprio or s_sethalt",
     .targets = gfx12_0, .producer = any_of(salu), .consumer = any_of(get_register),
     .when = reads_changed_state, .wait_states = 1, .source = "RDNA4 ISA, 5.7.2"},
    {.name = "nop-before-dealloc", .summary = "MSG_DEALLOC_VGPRS does not directly follow an s_nop; LLVM always inserts one",
     .targets = gfx11_up, .severity = Severity::warning, .pedantic = Pedantic::always, .producer = provided(is_not_nop, any_of(any)), .consumer = any_of(message),
     .when = deallocates_vgprs, .wait_states = 1, .source = "LLVM's SIInsertWaitcnts"},
    {.name = "branch-offset", .summary = "a branch has the offset 0x3f, which the hardware gets wrong",
     .targets = gfx10_1, .consumer = any_of(branch), .remedy = Remedy::none, .find = find_bad_branch_offset, .source = "LLVM's feature offset-3f-bug"},
    {.name = "clause-length", .summary = "s_clause covers an instruction of another type than its first",
     .targets = gfx10_up, .severity = Severity::warning, .consumer = provided(starts_clause, any_of(salu)),
     .remedy = Remedy::none, .find = find_mixed_clause, .source = "LLVM's SIInsertHardClauses"},
});
// clang-format on

}  // namespace

std::span<const Rule> errata_rules() { return table; }

}  // namespace wavehone::hazards
