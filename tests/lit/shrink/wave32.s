; In wave32 the implicit mask is vcc_lo. vcc_hi is a register like any other.

; RUN: wavehone opt --passes=shrink --mcpu=gfx1030 %s -o - | %mc -mcpu=gfx1030 | FileCheck %s
; RUN: wavehone opt --passes=shrink --mcpu=gfx1100 %s -o - | %mc -mcpu=gfx1100 | FileCheck %s

  v_cmp_lt_f32_e64 vcc_lo, v1, v2                 ; CHECK: v_cmp_lt_f32_e32 vcc_lo, v1, v2
  v_cmpx_lt_f32_e64 v1, s2                        ; CHECK: v_cmpx_gt_f32_e32 s2, v1
  v_add_co_ci_u32_e64 v0, vcc_lo, v1, v2, vcc_lo
  ; CHECK: v_add_co_ci_u32_e32 v0, vcc_lo, v1, v2, vcc_lo

  v_cmp_lt_f32_e64 vcc_hi, v1, v2                 ; CHECK: v_cmp_lt_f32_e64 vcc_hi, v1, v2
  v_cndmask_b32_e64 v0, v1, v2, vcc_hi            ; CHECK: v_cndmask_b32_e64 v0, v1, v2, vcc_hi
  v_add_co_ci_u32_e64 v0, null, v1, v2, vcc_lo
  ; CHECK: v_add_co_ci_u32_e64 v0, null, v1, v2, vcc_lo
  v_add_co_u32 v0, vcc_lo, v1, v2                 ; CHECK: v_add_co_u32 v0, vcc_lo, v1, v2
  s_setpc_b64 s[30:31]
