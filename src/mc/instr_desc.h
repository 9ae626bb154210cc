// What LLVM knows of an opcode: its format and its operand list, in our terms.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "mc/register.h"
#include "support/enum_set.h"

namespace wavehone::mc {

/// LLVM's number for an opcode. A pseudo opcode, which MIR names, stands for one real opcode in
/// each encoding family.
enum class OpcodeId : std::uint16_t {};

enum class ClassId : std::uint16_t {};

/// LLVM's encoding families, by its numbers.
enum class Family : std::uint8_t {
  gfx8 = 1,
  gfx9_sdwa = 3,
  gfx9 = 5,
  gfx10 = 6,
  gfx10_sdwa = 7,
  gfx90a = 8,
  gfx940 = 9,
  gfx11 = 10,
  gfx12 = 11,
  gfx1250 = 12,
};

/// An instruction's unit and format. The values are the bits of LLVM's target flags.
enum class Flag : std::uint8_t {
  salu = 0,
  valu = 1,
  sop1 = 2,
  sop2 = 3,
  sopc = 4,
  sopk = 5,
  sopp = 6,
  vop1 = 7,
  vop2 = 8,
  vopc = 9,
  vop3 = 10,
  vop3p = 12,
  vintrp = 13,
  sdwa = 14,
  dpp = 15,
  transcendental = 16,
  mubuf = 17,
  mtbuf = 18,
  smem = 19,
  mimg = 20,
  vimage = 21,
  vsample = 22,
  exp = 23,
  flat = 24,
  ds = 25,
  ldsdir = 28,
  vinterp = 29,
  vopd3 = 30,
  vm_counter = 32,
  export_counter = 33,
  lgkm_counter = 34,
  tensor_counter = 38,
  async_counter = 41,
  op_sel = 42,
  packed = 49,
  global = 51,
  float_atomic = 53,
  mai = 54,
  dot = 55,
  scratch = 56,
  atomic_no_return = 57,
  atomic_return = 58,
  wmma = 59,
  gws = 62,
  swmmac = 63,
};
using Flags = EnumSet<Flag>;

/// What an operand is for, after LLVM's operand names.
enum class Role : std::uint8_t {
  other,
  vdst,
  sdst,
  vdst_in,
  sdst_in,
  old,
  src0,
  src1,
  src2,
  src0_modifiers,
  src1_modifiers,
  src2_modifiers,
  literal,
  simm16,
  clamp,
  omod,
  op_sel,
  op_sel_hi,
  neg_lo,
  neg_hi,
  dpp_ctrl,
  row_mask,
  bank_mask,
  bound_ctrl,
  fetch_inactive,
  dst_sel,
  dst_unused,
  vdata,
  vaddr,
  vaddr0,
  saddr,
  addr,
  data0,
  data1,
  srsrc,
  sbase,
  soffset,
  offset,
  gds,
  cache_policy,
  dmask,
  cbsz,
  abid,
  blgp,
  sparse_index,
  index_key,
  scale_src0,
  scale_src1,
  matrix_reuse,
  // Of either half of a VOPD instruction.
  dual_vdst,
  dual_src0,
  dual_src1,
  dual_src2,
  valu_wait,
  memory_wait,
};
inline constexpr unsigned role_count = static_cast<unsigned>(Role::memory_wait) + 1;

/// How a source reads a constant.
enum class ValueType : std::uint8_t {
  none,
  int16,
  int32,
  int64,
  float16,
  bfloat16,
  float32,
  float64,
  packed_int16,
  packed_float16,
  packed_bfloat16,
  packed_32,
  splat_float16,  ///< v_pk_fmac_f16, whose targets disagree on the high half
};

struct OperandInfo {
  /// The K of the AK and MK forms, which no source field announces.
  [[nodiscard]] bool is_implied_literal() const { return takes_literal && !registers; }

  Role role = Role::other;
  std::uint8_t name = 0;  ///< equal for operands of one name, whatever their role
  ValueType type = ValueType::none;
  bool is_definition = false;
  bool is_early_clobber = false;
  bool is_branch_offset = false;
  bool takes_inline = false;
  bool takes_literal = false;
  std::optional<std::uint8_t> tied_to;
  std::optional<ClassId> registers;  ///< nothing if it takes no register
};

struct InstrDesc {
  OpcodeId id{};
  std::string_view name;  ///< LLVM's, such as "V_ADD_F32_e64"
  Flags flags;
  unsigned size = 0;  ///< in bytes, without a literal; 0 for many pseudo opcodes
  bool is_pseudo = false;
  bool is_meta = false;  ///< emits no code
  bool is_call = false;
  bool is_terminator = false;
  bool ends_flow = false;  ///< control never reaches the next instruction
  bool may_load = false;
  bool may_store = false;
  bool has_side_effects = false;
  std::vector<OperandInfo> slots;
  std::vector<Register> implicit_uses;
  std::vector<Register> implicit_definitions;
};

}  // namespace wavehone::mc
