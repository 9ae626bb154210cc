; While GPR indexing may be on, a register depends on its place in the instruction.

; RUN: wavehone opt --mcpu=gfx900 %s -o - | %mc -mcpu=gfx900 | FileCheck %s
; RUN: wavehone opt --mcpu=gfx90a %s -o - | %mc -mcpu=gfx90a | FileCheck %s

  v_add_f32_e64 v0, v1, s2  ; CHECK: v_add_f32_e32 v0, s2, v1
  s_set_gpr_idx_on s0, gpr_idx(SRC0)
  v_add_f32_e64 v2, v1, s2  ; CHECK: v_add_f32_e64 v2, v1, s2
  v_mad_f32 v3, v1, v2, v3  ; CHECK: v_mad_f32 v3, v1, v2, v3
  s_mov_b32 s1, 0x100       ; CHECK: s_movk_i32 s1, 0x100
  s_cbranch_scc0 .Lmaybe
  s_set_gpr_idx_off
  v_add_f32_e64 v4, v1, s2  ; CHECK: v_add_f32_e32 v4, s2, v1
.Lmaybe:
  v_add_f32_e64 v5, v1, s2  ; CHECK: v_add_f32_e64 v5, v1, s2
  s_set_gpr_idx_off

; The mode register can switch it on too.
  s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s0
  v_add_f32_e64 v6, v1, s2  ; CHECK: v_add_f32_e32 v6, s2, v1
  s_setreg_b32 hwreg(HW_REG_MODE), s0
  v_add_f32_e64 v7, v1, s2  ; CHECK: v_add_f32_e64 v7, v1, s2
  s_endpgm
