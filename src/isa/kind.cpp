#include "isa/kind.h"

#include <array>

#include "isa/names.h"
#include "isa/opcode.h"

namespace wavehone::isa {
namespace {

constexpr std::array by_name = std::to_array<NameRow<Kind>>({
    {Kind::inline_assembly, "INLINEASM INLINEASM_BR"},
    {Kind::accumulator_read, "V_ACCVGPR_READ_B32"},
    {Kind::accumulator_write, "V_ACCVGPR_WRITE_B32"},
    {Kind::lane_read, "V_READLANE_B32 V_READFIRSTLANE_B32"},
    {Kind::lane_write, "V_WRITELANE_B32"},
    {Kind::takes_lane_mask,
     "V_ADDC_U32 V_SUBB_U32 V_SUBBREV_U32 V_CNDMASK_B16 V_CNDMASK_B32 V_DIV_FMAS_F32 "
     "V_DIV_FMAS_F64"},
    {Kind::div_fmas, "V_DIV_FMAS_F32 V_DIV_FMAS_F64"},
    {Kind::fma64, "V_FMA_F64 V_FMAC_F64"},
    {Kind::shift64, "V_LSHLREV_B64 V_LSHRREV_B64 V_ASHRREV_I64"},
    {Kind::vector_nop, "V_NOP"},
    {Kind::writes_byte,
     "V_CVT_SR_FP8_F32 V_CVT_SR_BF8_F32 V_CVT_SCALEF32_SR_FP8_F32 V_CVT_SCALEF32_SR_FP8_F16 "
     "V_CVT_SCALEF32_SR_FP8_BF16 V_CVT_SCALEF32_SR_BF8_F32 V_CVT_SCALEF32_SR_BF8_F16 "
     "V_CVT_SCALEF32_SR_BF8_BF16"},
    {Kind::writes_nibbles,
     "V_CVT_SCALEF32_PK_FP4_F32 V_CVT_SCALEF32_PK_FP4_F16 V_CVT_SCALEF32_PK_FP4_BF16 "
     "V_CVT_SCALEF32_SR_PK_FP4_F32 V_CVT_SCALEF32_SR_PK_FP4_F16 V_CVT_SCALEF32_SR_PK_FP4_BF16"},
    {Kind::adds_thread_id, "DS_READ_ADDTID_B32 DS_WRITE_ADDTID_B32"},
    {Kind::get_register, "S_GETREG_B32"},
    {Kind::set_register, "S_SETREG_B32 S_SETREG_IMM32_B32"},
    {Kind::set_vskip, "S_SETVSKIP"},
    {Kind::denorm_mode, "S_DENORM_MODE"},
    {Kind::return_from_exception, "S_RFE_B64 S_RFE_RESTORE_B64"},
    {Kind::scalar_relative_move, "S_MOVRELS_B32 S_MOVRELS_B64 S_MOVRELD_B32 S_MOVRELD_B64"},
    {Kind::message, "S_SENDMSG S_SENDMSGHALT S_TTRACEDATA DS_ORDERED_COUNT"},
    {Kind::counter_wait,
     "S_WAITCNT S_WAITCNT_EXPCNT S_WAITCNT_LGKMCNT S_WAITCNT_VMCNT S_WAITCNT_VSCNT S_WAIT_BVHCNT "
     "S_WAIT_DSCNT S_WAIT_EXPCNT S_WAIT_IDLE S_WAIT_KMCNT S_WAIT_LOADCNT S_WAIT_LOADCNT_DSCNT "
     "S_WAIT_SAMPLECNT S_WAIT_STORECNT S_WAIT_STORECNT_DSCNT S_WAIT_ASYNCCNT "
     "S_WAIT_TENSORCNT S_WAIT_XCNT"},
    {Kind::alu_wait, "S_WAITCNT_DEPCTR"},
});

constexpr std::array by_flag = std::to_array<std::pair<Kind, mc::Flags>>({
    {Kind::salu, Flag::salu},
    {Kind::smem, Flag::smem},
    {Kind::lds, Flag::ds},
    {Kind::exp, Flag::exp},
    {Kind::dpp, Flag::dpp},
    {Kind::transcendental, Flag::transcendental},
    {Kind::dot, Flag::dot},
    {Kind::wmma, {Flag::wmma, Flag::swmmac}},
    {Kind::buffer, {Flag::mubuf, Flag::mtbuf}},
    {Kind::lds_direct_load, Flag::ldsdir},
    {Kind::interpolation, Flag::vintrp},
    {Kind::message, Flag::gws},
});

}  // namespace

Kinds kinds_of(const Opcode& opcode) {
  const std::string_view operation = opcode.operation;
  if (operation == "BUNDLE") return {};  // it repeats the operands of its members

  Kinds kinds = Kind::any;
  for (const auto& [kind, operations] : by_name) {
    if (has_word(operations, operation)) kinds.add(kind);
  }
  for (const auto& [kind, flags] : by_flag) {
    if (opcode.is(flags)) kinds.add(kind);
  }
  kinds.set(Kind::valu, opcode.is_vector_alu());
  kinds.set(Kind::vmem, opcode.is_vector_memory());
  kinds.set(Kind::image, opcode.is_image());
  kinds.set(Kind::load_to_lds, opcode.is_vector_memory() && opcode.is(Flag::valu));
  kinds.set(Kind::float_atomic, opcode.is_vector_memory() && opcode.is(Flag::float_atomic));
  kinds.set(Kind::mfma, opcode.matrix.has_value());
  kinds.set(Kind::dgemm, opcode.matrix && opcode.matrix->kind == MatrixClass::dgemm);
  kinds.set(Kind::permlane, operation.starts_with("V_PERMLANE"));
  kinds.set(Kind::compare, operation.starts_with("V_CMP"));
  kinds.set(Kind::branch, opcode.control == Control::jump ||
                              opcode.control == Control::conditional_jump ||
                              opcode.control == Control::indirect_jump);
  return kinds;
}

}  // namespace wavehone::isa
