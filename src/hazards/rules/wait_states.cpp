// The hazards that a number of wait states clears, except for the hazards of matrix instructions.
#include <array>

#include "hazards/rules/downgrades.h"
#include "hazards/rules/matchers.h"
#include "hazards/rules/table.h"
#include "isa/hardware_register.h"

namespace wavehone::hazards {
namespace {

using namespace isa::on;
using enum Kind;
using isa::HardwareField;
using mc::Role;
namespace named = mc::named;

constexpr isa::Architectures before_cdna3{gfx900, gfx906, gfx908, gfx90a};

HardwareField field_of(const ir::Instruction& instruction) {
  return HardwareField::of(instruction.hardware_field());
}

bool same_hardware_register(const Pair& pair) {
  return field_of(pair.producer).id == field_of(pair.consumer).id;
}
bool reads_mode(const Pair& pair) { return field_of(pair.consumer).id == isa::mode_field.id; }
bool sets_trap_status(const Pair& pair) {
  return field_of(pair.producer).id == isa::trap_status_field.id;
}
bool sets_vskip(const Pair& pair) {
  return field_of(pair.producer).overlaps(isa::vector_skip_field);
}

bool is_message_or_gds(const Pair& pair) {
  return is(pair.consumer, message) || pair.consumer.field(Role::gds) != 0;
}

bool has_scalar_offset(const ir::Instruction& store) {
  const ir::Operand* offset = store.find(Role::soffset);
  return is(store, buffer) && offset != nullptr && offset->is_register();
}
/// An image store with a descriptor of 256 bits needs no wait, and gfx9 has no shorter one.
bool is_wide_store(const Pair& pair) {
  return pair.producer.opcode->may_store && !is(pair.producer, image) && pair.produced.dwords() > 2;
}
bool is_wide_store_without_offset(const Pair& pair) {
  return is_wide_store(pair) && !has_scalar_offset(pair.producer);
}
unsigned store_data_distance(const Pair& pair) { return has_scalar_offset(pair.producer) ? 1 : 2; }

/// Outside VOP3P this bit of src0's modifiers selects the destination's high half.
bool has_destination_bit(const ir::Instruction& instruction) {
  constexpr std::int64_t bit = 8;
  return instruction.opcode->slot_of(Role::op_sel) &&
         (instruction.field(Role::src0_modifiers) & bit) != 0;
}

bool can_write_part_of_dword(const isa::Opcode& opcode) {
  return opcode.kinds.has({inline_assembly, writes_nibbles, writes_byte}) ||
         opcode.slot_of(Role::dst_sel) ||
         (!opcode.is(isa::Flag::vop3p) && opcode.slot_of(Role::op_sel));
}

bool writes_part_of_dword(const Pair& pair) {
  constexpr std::int64_t whole_dword = 6;
  constexpr std::int64_t odd_byte = 4;
  const ir::Instruction& producer = pair.producer;
  if (is(producer, {inline_assembly, writes_nibbles})) return true;
  if (producer.opcode->slot_of(Role::dst_sel)) return producer.field(Role::dst_sel) != whole_dword;
  if (is(producer, writes_byte) && (producer.field(Role::src2_modifiers) & odd_byte) != 0)
    return true;
  return !producer.opcode->is(isa::Flag::vop3p) && has_destination_bit(producer);
}

bool is_packed(const isa::Opcode& opcode) {
  return opcode.is(isa::Flag::vop3p) && opcode.slot_of(Role::op_sel);
}
bool has_high_source(const Pair& pair) { return has_destination_bit(pair.producer); }

bool is_not_valu_to_first_source(const Pair& pair) {
  const ir::Operand* first = pair.consumer.find(Role::src0);
  return !is(pair.producer, valu) || first == nullptr || !first->overlaps(pair.produced);
}

constexpr std::string_view gfx9_manual = "Vega ISA, 4.5";
constexpr std::string_view cdna3_manual = "CDNA3 ISA, 4.5";

// clang-format off
constexpr std::array table = std::to_array<Rule>({
    {.name = "setreg-to-getreg", .summary = "s_getreg reads a hardware register that s_setreg wrote",
     .targets = gfx9, .producer = any_of(set_register), .consumer = any_of(get_register),
     .when = same_hardware_register, .wait_states = 2, .source = gfx9_manual},
    {.name = "setreg-to-setreg", .summary = "s_setreg writes one hardware register twice",
     .targets = gfx9, .producer = any_of(set_register), .consumer = any_of(set_register),
     .when = same_hardware_register, .wait_states = 2, .source = gfx9_manual},
    {.name = "setreg-to-setreg", .summary = "s_setreg writes one hardware register twice; only the manuals ask for the wait",
     .targets = gfx10, .severity = Severity::warning, .producer = any_of(set_register), .consumer = any_of(set_register),
     .when = same_hardware_register, .wait_states = 1, .source = "RDNA2 ISA, 5.8"},
    {.name = "setvskip-to-getreg", .summary = "s_getreg reads MODE after s_setvskip",
     .targets = gfx9, .producer = any_of(set_vskip), .consumer = any_of(get_register),
     .when = reads_mode, .wait_states = 2, .source = gfx9_manual},
    {.name = "setreg-to-vector", .summary = "a vector instruction follows a write of MODE's vskip bit",
     .targets = gfx9, .severity = Severity::warning,
     .producer = any_of(set_register), .consumer = any_of({valu, vmem, lds, exp}),
     .when = sets_vskip, .wait_states = 2, .source = gfx9_manual},
    {.name = "setreg-to-rfe", .summary = "s_rfe follows a write of TRAPSTS",
     .targets = gfx9, .producer = any_of(set_register), .consumer = any_of(return_from_exception),
     .when = sets_trap_status, .wait_states = 1, .source = gfx9_manual},

    {.name = "m0-to-message", .summary = "a message or a GDS access uses M0 after a scalar write",
     .targets = gfx9, .producer = writes(salu, named::m0), .consumer = relies_on({message, lds}, named::m0),
     .when = is_message_or_gds, .wait_states = 1, .source = gfx9_manual},
    {.name = "m0-to-movrel", .summary = "s_movrel uses M0 after a scalar write",
     .targets = gfx9, .producer = writes(salu, named::m0), .consumer = relies_on(scalar_relative_move, named::m0),
     .wait_states = 1, .source = gfx9_manual},
    {.name = "m0-to-lds", .summary = "an interpolation or an addtid access uses M0 after a scalar write",
     .targets = gfx9, .producer = writes(salu, named::m0), .consumer = relies_on({interpolation, adds_thread_id}, named::m0),
     .wait_states = 1, .source = gfx9_manual},
    {.name = "m0-to-lds-direct", .summary = "an lds_direct source uses M0 after a scalar write",
     .targets = {gfx900, gfx906, gfx908}, .producer = writes(salu, named::m0), .consumer = reads(valu, named::lds_direct),
     .wait_states = 1, .source = gfx9_manual},
    {.name = "m0-to-lds-dma", .summary = "a direct-to-LDS load uses M0 after a scalar write; shipped kernels omit the wait",
     .targets = gfx9, .severity = Severity::warning, .pedantic = Pedantic::always,
     .producer = writes(salu, named::m0), .consumer = relies_on(load_to_lds, named::m0),
     .wait_states = 1, .source = gfx9_manual,
     .evidence = "the manual lists global and scratch loads, but not buffer loads; most AITER kernels omit the wait for both"},

    {.name = "valu-to-vmem", .summary = "a vector memory instruction reads an SGPR that a VALU instruction wrote",
     .targets = gfx9, .producer = writes(valu, Bank::sgpr), .consumer = reads(vmem, Bank::sgpr),
     .wait_states = 5, .source = gfx9_manual},
    {.name = "exec-to-vmem", .summary = "a vector memory instruction follows a VALU write of EXEC; only LLVM asks for the wait",
     .targets = gfx9, .severity = Severity::warning, .pedantic = Pedantic::always,
     .producer = writes(valu, named::exec), .consumer = relies_on(vmem, named::exec),
     .wait_states = 5, .source = llvm_recognizer,
     .evidence = "the manual's table has no such row"},
    {.name = "vcc-to-vccz", .summary = "a VALU instruction reads vccz after a VALU write of VCC",
     .targets = gfx9, .producer = writes(valu, named::vcc), .consumer = reads(valu, named::src_vccz),
     .wait_states = 5, .source = gfx9_manual},
    {.name = "exec-to-execz", .summary = "a VALU instruction reads execz after a VALU write of EXEC",
     .targets = gfx9, .producer = writes(valu, named::exec), .consumer = reads(valu, named::src_execz),
     .wait_states = 5, .source = gfx9_manual},
    {.name = "valu-to-lane-select", .summary = "a lane is selected by an SGPR that a VALU instruction wrote",
     .targets = gfx9, .producer = writes(valu, Bank::sgpr), .consumer = uses({lane_read, lane_write}, OperandClass::lane_select, Bank::sgpr),
     .wait_states = 4, .source = gfx9_manual},
    {.name = "vcc-to-div-fmas", .summary = "v_div_fmas reads VCC after a VALU write",
     .targets = gfx9, .producer = writes(valu, named::vcc), .consumer = relies_on(div_fmas, named::vcc),
     .wait_states = 4, .source = gfx9_manual},

    {.name = "valu-to-dpp", .summary = "DPP permutes a VGPR that a VALU instruction wrote",
     .targets = gfx9, .pedantic = Pedantic::if_downgraded, .producer = writes(valu, Bank::vgpr), .consumer = uses(dpp, OperandClass::first_source, Bank::vgpr),
     .wait_states = 2, .downgrade_if = is_one_short_after_work, .source = gfx9_manual,
     .evidence = "the manual asks for 2; AITER often has 1 if that is not an s_nop, and very rarely 0"},
    {.name = "write-to-dpp", .summary = "a DPP instruction reads any other fresh VGPR, its old value included; only LLVM asks for the wait",
     .targets = gfx9, .severity = Severity::warning, .pedantic = Pedantic::always,
     .producer = writes(any, Bank::vgpr), .consumer = uses(dpp, OperandClass::reads, Bank::vgpr),
     .when = is_not_valu_to_first_source, .wait_states = 2, .source = llvm_recognizer,
     .evidence = "AITER omits the wait by the thousand"},
    {.name = "exec-to-dpp", .summary = "a DPP instruction follows a VALU write of EXEC",
     .targets = gfx9, .producer = writes(valu, named::exec), .consumer = relies_on(dpp, named::exec),
     .wait_states = 5, .source = gfx9_manual},

    {.name = "store-data", .summary = "a VALU instruction overwrites the data of a store of more than 64 bits",
     .targets = before_cdna3, .producer = uses(vmem, OperandClass::store_data), .consumer = writes({valu, inline_assembly}, vector_banks),
     .when = is_wide_store_without_offset, .wait_states = 1, .source = gfx9_manual},
    {.name = "store-data", .summary = "a VALU instruction overwrites the data of a store of more than 64 bits",
     .targets = cdna3_up, .producer = uses(vmem, OperandClass::store_data), .consumer = writes({valu, inline_assembly}, vector_banks),
     .when = is_wide_store, .wait_states = 2, .distance = store_data_distance,
     .source = "CDNA3 ISA, 4.5; llvm-project pull 197267"},

    {.name = "trans-to-valu", .summary = "another kind of VALU instruction reads a transcendental result",
     .targets = cdna3_up, .producer = uses(transcendental, OperandClass::results), .consumer = but_not(transcendental, uses(valu, OperandClass::sources)),
     .wait_states = 1, .source = cdna3_manual},
    {.name = "partial-write-to-valu", .summary = "a VALU instruction uses a VGPR after SDWA or op_sel wrote a part of it",
     .targets = cdna3_up, .pedantic = Pedantic::if_downgraded, .producer = provided(can_write_part_of_dword, writes({valu, inline_assembly}, vector_banks)),
     .consumer = uses({valu, inline_assembly}, OperandClass::operands, vector_banks),
     .when = writes_part_of_dword, .wait_states = 1, .downgrade_if = fills_other_part, .source = cdna3_manual,
     .evidence = "the manual asks for it if the result changes its bit position; AITER omits it between FP4 conversions, and Tensile after a write of the low half"},
    {.name = "packed-to-valu", .summary = "a VALU instruction uses the result of a VOP3P whose src0 has op_sel_hi; LLVM seems to take that bit for the destination's",
     .targets = cdna3_up, .severity = Severity::warning, .pedantic = Pedantic::always,
     .producer = provided(is_packed, uses(valu, OperandClass::results, vector_banks)), .consumer = uses({valu, inline_assembly}, OperandClass::operands, vector_banks),
     .when = has_high_source, .wait_states = 1, .source = llvm_recognizer,
     .evidence = "the manual asks only if the result changes its bit position; AITER and Tensile omit the wait"},
    {.name = "valu-to-scalar-source", .summary = "a VALU instruction reads, as a value, an SGPR that a VALU instruction wrote",
     .targets = cdna3_up, .pedantic = Pedantic::if_downgraded, .producer = writes(valu, Bank::sgpr), .consumer = uses(valu, OperandClass::scalar_values, Bank::sgpr),
     .wait_states = 2, .downgrade_if = follows_readlane, .source = cdna3_manual,
     .evidence = "the manual asks for 2; AITER omits them by the thousand, but only after v_readlane"},
    {.name = "valu-to-lane-mask", .summary = "a VALU instruction reads a fresh mask or carry; shipped kernels omit the wait",
     .targets = cdna3_up, .severity = Severity::warning, .pedantic = Pedantic::always,
     .producer = writes(valu, Bank::sgpr), .consumer = uses(valu, OperandClass::lane_mask, Bank::sgpr),
     .wait_states = 2, .source = llvm_recognizer,
     .evidence = "the manual asks for 0 before a carry-in; AITER and Tensile omit the wait by the thousand, before masks too"},
    {.name = "valu-to-readlane", .summary = "a lane is read from a VGPR that a VALU instruction wrote",
     .targets = cdna3_up, .producer = writes(valu, Bank::vgpr), .consumer = uses(lane_read, OperandClass::first_source),
     .wait_states = 1, .source = cdna3_manual},
    {.name = "exec-to-lane-access", .summary = "a lane is read or written after a VALU write of EXEC",
     .targets = cdna3_up, .pedantic = Pedantic::if_downgraded, .producer = writes(valu, named::exec), .consumer = relies_on({lane_read, lane_write}, named::exec),
     .wait_states = 4, .downgrade_if = replaces_exec, .source = cdna3_manual,
     .evidence = "the manual asks for 4; every sampled Tensile kernel has 2 or 3, but only with a scalar write of EXEC in between"},
    {.name = "valu-to-permlane", .summary = "v_permlane reads a VGPR that a VALU instruction wrote",
     .targets = gfx950, .pedantic = Pedantic::if_downgraded, .producer = writes(valu, Bank::vgpr), .consumer = reads(permlane, Bank::vgpr),
     .wait_states = 2, .downgrade_if = is_one_short_after_work, .source = "CDNA4 ISA, 4.5",
     .evidence = "the manual asks for 2; a few AITER kernels have 1"},
    {.name = "cmpx-to-permlane", .summary = "v_permlane follows v_cmpx",
     .targets = gfx950, .producer = writes(compare, named::exec), .consumer = relies_on(permlane, named::exec),
     .wait_states = 4, .source = "CDNA4 ISA, 4.5"},
});
// clang-format on

}  // namespace

std::span<const Rule> wait_state_rules() { return table; }

}  // namespace wavehone::hazards
