; VCC counts on the constant bus in either encoding, and a literal does too.

; RUN: wavehone opt --passes=shrink --mcpu=gfx1030 %s -o - | %mc -mcpu=gfx1030 | FileCheck %s

  v_cndmask_b32_e64 v0, s1, v2, vcc_lo      ; CHECK: v_cndmask_b32_e32 v0, s1, v2, vcc_lo
  v_cndmask_b32_e64 v0, 0x1234, v2, vcc_lo  ; CHECK: v_cndmask_b32_e32 v0, 0x1234, v2, vcc_lo
  v_fma_f32 v0, s1, 0x41a80000, v2          ; CHECK: v_fmamk_f32 v0, s1, 0x41a80000, v2

; Only VOP3 has a second field for a scalar value.
  v_add_f32_e64 v0, s1, s2                  ; CHECK: v_add_f32_e64 v0, s1, s2
  v_add_f32_e64 v0, 0x41a80000, s2          ; CHECK: v_add_f32_e64 v0, 0x41a80000, s2
  v_cmp_eq_u32_e64 vcc_lo, s1, s2           ; CHECK: v_cmp_eq_u32_e64 vcc_lo, s1, s2
  s_setpc_b64 s[30:31]
