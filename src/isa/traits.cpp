#include "isa/traits.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "isa/names.h"
#include "mc/register_classes.h"

namespace wavehone::isa {
namespace {

constexpr std::array control_table = std::to_array<NameRow<Control>>({
    {Control::jump, "S_BRANCH S_ADD_PC_I64"},
    {Control::call, "S_CALL_B64"},
    {Control::indirect_jump, "S_SETPC_B64 S_RFE_B64 S_RFE_RESTORE_B64"},
    {Control::indirect_call, "S_SWAPPC_B64"},
    {Control::end, "S_ENDPGM S_ENDPGM_SAVED S_ENDPGM_ORDERED_PS_DONE S_CODE_END"},
    {Control::read_pc, "S_GETPC_B64"},
    {Control::unmodelled,
     "S_CBRANCH_G_FORK S_CBRANCH_I_FORK S_CBRANCH_JOIN S_PREFETCH_DATA_PC_REL"},
});

constexpr std::array trait_table = std::to_array<NameRow<Trait>>({
    {Trait::reads_destination,
     "S_CMOV_B32 S_CMOV_B64 S_CMOVK_I32 S_SUBVECTOR_LOOP_BEGIN S_SUBVECTOR_LOOP_END "
     "V_PK_FMAC_F16 V_CVT_PKACCUM_U8_F32"},
    // v_permlane64_b32 does nothing in wave32, v_ashr_pk writes one half, a block load writes the
    // registers that M0 names, and these GDS atomics return one dword of two for a 32-bit counter.
    {Trait::reads_destination,
     "V_PERMLANE64_B32 V_ASHR_PK_I8_I32 V_ASHR_PK_U8_I32 GLOBAL_LOAD_BLOCK GLOBAL_LOAD_BLOCK_SADDR "
     "SCRATCH_LOAD_BLOCK SCRATCH_LOAD_BLOCK_SADDR SCRATCH_LOAD_BLOCK_ST SCRATCH_LOAD_BLOCK_SVS "
     "DS_ADD_GS_REG_RTN DS_SUB_GS_REG_RTN"},
    {Trait::sees_all_registers, "S_TRAP S_SETHALT S_SENDMSGHALT"},
    {Trait::relative_registers,
     "S_MOVRELS_B32 S_MOVRELS_B64 S_MOVRELD_B32 S_MOVRELD_B64 S_MOVRELSD_2_B32 "
     "V_MOVRELS_B32 V_MOVRELD_B32 V_MOVRELSD_B32 V_MOVRELSD_2_B32 V_SWAPREL_B32"},
    {Trait::starts_indexing, "S_SET_GPR_IDX_ON"},
    {Trait::ends_indexing, "S_SET_GPR_IDX_OFF"},
    {Trait::unsigned_immediate,
     "S_CMPK_EQ_U32 S_CMPK_LG_U32 S_CMPK_GT_U32 S_CMPK_GE_U32 S_CMPK_LT_U32 S_CMPK_LE_U32"},
    {Trait::is_prefix,
     "V_MFMA_LD_SCALE_B32 V_WMMA_LD_SCALE_PAIRED_B32 V_WMMA_LD_SCALE16_PAIRED_B64"},
    {Trait::delays, "S_DELAY_ALU"},
    {Trait::starts_clause, "S_CLAUSE"},
    {Trait::is_nop, "S_NOP"},
    {Trait::is_lds_nop, "DS_NOP"},
    {Trait::is_version, "S_VERSION"},
    {Trait::is_padding, "S_NOP S_CODE_END"},
    {Trait::is_move,
     "COPY S_MOVK_I32 S_MOV_B32 S_MOV_B64 S_MOV_B64_IMM_PSEUDO V_MOV_B16 V_MOV_B32 V_MOV_B64 "
     "V_MOV_B64_PSEUDO AV_MOV_B32_IMM_PSEUDO AV_MOV_B64_IMM_PSEUDO"},
    {Trait::is_copy_like, "REG_SEQUENCE INSERT_SUBREG PHI IMPLICIT_DEF"},
    {Trait::crosses_lanes,
     "DS_SWIZZLE_B32 DS_PERMUTE_B32 DS_BPERMUTE_B32 DS_BPERMUTE_FI_B32 DS_READ_B64_TR_B4 "
     "DS_READ_B64_TR_B8 DS_READ_B64_TR_B16 DS_READ_B96_TR_B6 GLOBAL_LOAD_TR_B64 "
     "GLOBAL_LOAD_TR_B128 DS_ORDERED_COUNT DS_GWS_INIT DS_GWS_BARRIER DS_GWS_SEMA_BR"},
    {Trait::crosses_lanes,
     "DS_LOAD_TR4_B64 DS_LOAD_TR6_B96 DS_LOAD_TR8_B64 DS_LOAD_TR16_B128 GLOBAL_LOAD_TR4_B64 "
     "GLOBAL_LOAD_TR4_B64_SADDR GLOBAL_LOAD_TR6_B96 GLOBAL_LOAD_TR6_B96_SADDR"},
    {Trait::repeats_source, "V_DIV_SCALE_F32 V_DIV_SCALE_F64"},
    {Trait::moves_pair, "V_PK_MOV_B32"},
    {Trait::copies_accumulator, "V_ACCVGPR_READ_B32 V_ACCVGPR_WRITE_B32 V_ACCVGPR_MOV_B32"},
    {Trait::is_packed_f32, "V_PK_ADD_F32 V_PK_MUL_F32 V_PK_FMA_F32"},
    {Trait::is_wide_multiply_add, "V_MAD_U64_U32 V_MAD_I64_I32"},
    // As llc 22 schedules them. It counts the other 64-bit operations with the main pipeline.
    {Trait::is_double_precision,
     "V_CEIL_F64 V_CVT_F32_F64 V_CVT_I32_F64 V_CVT_U32_F64 V_DIV_FIXUP_F64 V_DIV_FMAS_F64 "
     "V_DIV_SCALE_F64 V_FLOOR_F64 V_FMA_F64 V_FRACT_F64 V_FREXP_EXP_I32_F64 V_FREXP_MANT_F64 "
     "V_LDEXP_F64 V_MAXIMUM_F64 V_MAX_NUM_F64 V_MINIMUM_F64 V_MIN_NUM_F64 V_RNDNE_F64 "
     "V_TRIG_PREOP_F64 V_TRUNC_F64"},
    {Trait::always_gds, "DS_ORDERED_COUNT DS_ADD_GS_REG_RTN DS_SUB_GS_REG_RTN"},
    {Trait::is_ordered_count, "DS_ORDERED_COUNT"},
    {Trait::is_block_load,
     "GLOBAL_LOAD_BLOCK GLOBAL_LOAD_BLOCK_SADDR SCRATCH_LOAD_BLOCK SCRATCH_LOAD_BLOCK_SVS"},
    {Trait::reads_small_floats,
     "V_CVT_F32_FP8 V_CVT_F32_BF8 V_CVT_F16_FP8 V_CVT_F16_BF8 V_CVT_PK_F32_FP8 V_CVT_PK_F32_BF8 "
     "V_CVT_PK_F16_FP8 V_CVT_PK_F16_BF8 V_CVT_F32_FP8_OP_SEL V_CVT_F32_BF8_OP_SEL"},
    {Trait::is_barrier, "S_BARRIER S_BARRIER_WAIT"},
    // Messages, sleeps and clocks. Every opcode with "_BARRIER" in its name is a fence too.
    {Trait::is_fence,
     "S_SENDMSG S_SENDMSGHALT S_SENDMSG_RTN_B32 S_SENDMSG_RTN_B64 S_TTRACEDATA S_TTRACEDATA_IMM "
     "S_SLEEP S_SLEEP_VAR S_WAKEUP S_MEMTIME S_MEMREALTIME GET_SHADERCYCLESHILO ATOMIC_FENCE"},
    {Trait::is_fence, "S_MONITOR_SLEEP S_GET_SHADER_CYCLES_U64"},
    {Trait::sends_message, "S_SENDMSG"},
    {Trait::sets_priority, "S_SETPRIO"},
    {Trait::halts, "S_SETHALT"},
    {Trait::controls_wave, "S_ICACHE_INV S_SETPRIO S_SETHALT S_TRAP S_SENDMSG S_SENDMSGHALT"},
    {Trait::waits_for_idle, "S_WAIT_IDLE"},
    {Trait::sets_vgpr_msbs, "S_SET_VGPR_MSB"},
    {Trait::prefetches_code, "S_PREFETCH_INST S_PREFETCH_INST_PC_REL"},
    {Trait::adds_to_pc, "S_ADD_PC_I64"},
});

constexpr std::array generic_table = std::to_array<NameRow<Generic>>({
    {Generic::copy, "COPY"},
    {Generic::phi, "PHI"},
    {Generic::reg_sequence, "REG_SEQUENCE"},
    {Generic::insert_subreg, "INSERT_SUBREG"},
    {Generic::implicit_def, "IMPLICIT_DEF"},
});

constexpr std::array exec_op_table = std::to_array<NameRow<ExecOp>>({
    {ExecOp::move, "S_MOV_B32 S_MOV_B64"},
    {ExecOp::bit_and, "S_AND_B32 S_AND_B64 S_AND_SAVEEXEC_B32 S_AND_SAVEEXEC_B64"},
    {ExecOp::and_not, "S_ANDN2_B32 S_ANDN2_B64"},
    {ExecOp::bit_or, "S_OR_B32 S_OR_B64 S_OR_SAVEEXEC_B32 S_OR_SAVEEXEC_B64"},
});

/// Registers that LLVM does not list among an operation's implicit uses.
constexpr std::array unlisted_uses = std::to_array<NameRow<mc::Register>>({
    // They round, or flush denormals, as MODE says.
    {mc::named::mode,
     "V_CVT_FLR_I32_F32 V_CVT_FLOOR_I32_F32 V_CVT_RPI_I32_F32 V_CVT_NEAREST_I32_F32 "
     "V_CVT_PK_F16_F32 V_CVT_PK_BF16_F32 "
     "S_MINIMUM_F16 S_MINIMUM_F32 V_MINIMUM_F16 V_MINIMUM_F32 V_MINIMUM_F64 V_MINIMUM3_F16 "
     "V_MINIMUM3_F32 V_MINIMUMMAXIMUM_F16 V_MINIMUMMAXIMUM_F32 V_PK_MINIMUM_F16 V_PK_MINIMUM3_F16 "
     "S_MAXIMUM_F16 S_MAXIMUM_F32 V_MAXIMUM_F16 V_MAXIMUM_F32 V_MAXIMUM_F64 V_MAXIMUM3_F16 "
     "V_MAXIMUM3_F32 V_MAXIMUMMINIMUM_F16 V_MAXIMUMMINIMUM_F32 V_PK_MAXIMUM_F16 V_PK_MAXIMUM3_F16"},
    // They write some bits of the register, and keep the others.
    {mc::named::mode, "S_SETVSKIP"},
    {mc::named::m0, "S_SET_GPR_IDX_MODE"},
});

/// On gfx1250, MODE's FP16_OVFL applies to matrix products and to the conversions of small floats.
bool may_saturate_by_mode(const Opcode& opcode, const Target& target) {
  if (!target.is(on::gfx12_5)) return false;
  return opcode.is({Flag::wmma, Flag::swmmac}) || opcode.operation.starts_with("V_CVT_SCALE") ||
         contains(opcode.operation, "FP8") || contains(opcode.operation, "BF8");
}

/// Float atomics follow MODE's denormal bits in LDS, and on some targets in memory too.
bool is_float_atomic(const Opcode& opcode) {
  if (!opcode.is(Flag::ds)) return opcode.is(Flag::float_atomic);
  return opcode.may_store &&
         std::ranges::any_of(split(opcode.operation, '_'), [](std::string_view part) {
           return has_word("F16 BF16 F32 F64", part);
         });
}

void add_once(std::vector<mc::Register>& registers, mc::Register added) {
  if (std::ranges::count(registers, added) == 0) registers.push_back(added);
}

/// Whether the first type in the name, which is the result's, has 16 bits.
bool has_half_result(std::string_view operation) {
  constexpr std::string_view misnamed = "V_SAT_PK_U8_I16 V_SAT_PK4_I4_I8 V_SAT_PK4_U4_U8";
  constexpr std::string_view whole = "V_SAD_U16";
  if (has_word(misnamed, operation)) return true;
  if (operation == whole || contains(operation, "_PK") || contains(operation, "MFMA") ||
      contains(operation, "WMMA")) {
    return false;
  }
  for (const std::string_view part : split(operation, '_')) {
    if (has_word("F16 BF16 I16 U16 B16", part)) return true;
    if (has_word("F32 I32 U32 B32 F64 I64 U64 B64 FP8 BF8", part)) return false;
  }
  return false;
}

Control control_of(const Opcode& opcode) {
  if (!opcode.is(Flag::salu) && !opcode.is(Flag::smem)) return Control::none;
  if (const Control listed = look_up(control_table, opcode.operation); listed != Control::none)
    return listed;
  const bool branches = std::ranges::any_of(opcode.slots, &mc::OperandInfo::is_branch_offset);
  return branches ? Control::conditional_jump : Control::none;
}

EnumSet<Trait> traits_of(const Opcode& opcode) {
  EnumSet<Trait> traits;
  for (const auto& [trait, operations] : trait_table) {
    if (has_word(operations, opcode.operation)) traits.add(trait);
  }
  // A d16 or TFE load, a conversion to bytes, and some interpolations leave bits as they were.
  for (const std::string_view part :
       {"_D16", "_TFE", "_FP8_", "_BF8_", "_FP4_", "IMAGE_", "V_INTERP_P2"}) {
    if (contains(opcode.name, part) && !opcode.name.starts_with("V_CVT_F32_") &&
        !opcode.is({Flag::mai, Flag::wmma, Flag::swmmac, Flag::dot}))
      traits.add(Trait::reads_destination);
  }
  traits.set(Trait::saves_exec, contains(opcode.name, "_SAVEEXEC_"));
  traits.set(Trait::reads_other_lanes, opcode.name.starts_with("V_CVT_SCALE_PK"));
  if (opcode.is(Flag::gws)) traits.add(Trait::always_gds);
  if (contains(opcode.name, "_BARRIER")) traits.add(Trait::is_fence);
  if (contains(opcode.name, "_indirect_")) traits = Trait::relative_registers;
  return traits;
}

void correct_implicit_operands(Opcode& opcode, const Target& target) {
  for (const auto& [read, operations] : unlisted_uses) {
    if (has_word(operations, opcode.operation)) add_once(opcode.implicit_uses, read);
  }
  if (is_float_atomic(opcode) || may_saturate_by_mode(opcode, target))
    add_once(opcode.implicit_uses, mc::named::mode);
  // LLVM has s_setvskip write SCC in place of MODE.
  if (opcode.operation == "S_SETVSKIP") opcode.implicit_definitions = {mc::named::mode};
  // Lifting resolves the bits of MODE that this sets, and the counters have models of their own.
  if (opcode.operation == "S_SET_VGPR_MSB") opcode.implicit_definitions.clear();
  for (auto* registers : {&opcode.implicit_uses, &opcode.implicit_definitions}) {
    std::erase(*registers, mc::named::async_count);
    std::erase(*registers, mc::named::tensor_count);
  }
  // An SDWA comparison names its destination, and leaves VCC alone.
  if (opcode.is(Flag::sdwa) && contains(opcode.name, "_CLASS_"))
    std::erase(opcode.implicit_definitions, mc::named::vcc);
}

OtherHalf other_half_of(const Opcode& opcode, const Target& target) {
  const std::string_view operation = opcode.operation;
  // gfx11's WMMA puts a 16-bit result in the half of each register that op_sel names.
  if (target.is(on::gfx11) &&
      (operation.starts_with("V_WMMA_F16") || operation.starts_with("V_WMMA_BF16")))
    return OtherHalf::kept;
  if (!opcode.is(Flag::valu) || opcode.slots.empty() || opcode.slots[0].role != Role::vdst ||
      !has_half_result(operation)) {
    return OtherHalf::written;
  }
  const std::optional<mc::ClassId> destination = opcode.slots[0].registers;
  if (!destination || mc::describe(*destination).halves != 2) return OtherHalf::written;
  // gfx10's manuals say that this opcode zeroes the other half, unlike the other 16-bit results.
  if (operation == "V_SAT_PK_U8_I16" && target.is(on::gfx10)) return OtherHalf::unknown;
  if (target.is(on::gfx10_up) || opcode.is({Flag::op_sel, Flag::vop3p})) {
    return OtherHalf::kept;
  }
  // gfx9 changed these from zeroing to keeping, and its manuals disagree on which forms.
  constexpr std::string_view changed =
      "V_MAD_F16 V_MAD_I16 V_MAD_U16 V_MAC_F16 V_MADAK_F16 V_MADMK_F16 V_FMA_F16 V_DIV_FIXUP_F16 "
      "V_INTERP_P1LL_F16 V_INTERP_P1LV_F16 V_INTERP_P2_F16 V_SAT_PK_U8_I16";
  return has_word(changed, operation) ? OtherHalf::unknown : OtherHalf::zeroed;
}

}  // namespace

void fill_traits(Opcode& opcode, const Target& target) {
  correct_implicit_operands(opcode, target);
  opcode.control = control_of(opcode);
  opcode.traits = traits_of(opcode);
  if (opcode.has(Trait::adds_to_pc)) opcode.slots[0].is_branch_offset = true;
  opcode.generic = look_up(generic_table, opcode.operation);
  opcode.exec_op = look_up(exec_op_table, opcode.operation);
  opcode.other_half = other_half_of(opcode, target);
}

std::string_view name_of(Generic opcode) {
  return std::ranges::find(generic_table, opcode, &NameRow<Generic>::value)->operations;
}

}  // namespace wavehone::isa
