; VOP3 becomes VOP1, VOP2 or VOPC. The sources swap only where they must.

; RUN: wavehone opt --passes=shrink --mcpu=gfx900 %s -o - | %mc -mcpu=gfx900 | FileCheck %s
; RUN: wavehone opt --passes=shrink --mcpu=gfx942 %s -o - | %mc -mcpu=gfx942 | FileCheck %s

  v_mov_b32_e64 v0, s1                       ; CHECK: v_mov_b32_e32 v0, s1
  v_rcp_f64_e64 v[0:1], v[2:3]               ; CHECK: v_rcp_f64_e32 v[0:1], v[2:3]
  v_add_f32_e64 v0, v2, v1                   ; CHECK: v_add_f32_e32 v0, v2, v1
  v_mul_f32_e64 v0, v1, s2                   ; CHECK: v_mul_f32_e32 v0, s2, v1
  v_sub_f32_e64 v0, v1, 1.0                  ; CHECK: v_subrev_f32_e32 v0, 1.0, v1
  v_subrev_u32_e64 v0, v1, s2                ; CHECK: v_sub_u32_e32 v0, s2, v1
  v_add_f16_e64 v0, v1, 0.5                  ; CHECK: v_add_f16_e32 v0, 0.5, v1
  v_cmp_lt_f32_e64 vcc, v1, s2               ; CHECK: v_cmp_gt_f32_e32 vcc, s2, v1
  v_cmp_nle_f32_e64 vcc, v1, 0               ; CHECK: v_cmp_nge_f32_e32 vcc, 0, v1
  v_cmpx_eq_u32_e64 vcc, v1, 7               ; CHECK: v_cmpx_eq_u32_e32 vcc, 7, v1
  v_cndmask_b32_e64 v0, 0, v1, vcc           ; CHECK: v_cndmask_b32_e32 v0, 0, v1, vcc
  v_add_co_u32_e64 v0, vcc, v1, s2           ; CHECK: v_add_co_u32_e32 v0, vcc, s2, v1
  v_subb_co_u32_e64 v0, vcc, v1, 0, vcc      ; CHECK: v_subbrev_co_u32_e32 v0, vcc, 0, v1, vcc

; The short encodings have no modifiers.
  v_add_f32_e64 v0, -v1, v2                  ; CHECK: v_add_f32_e64 v0, -v1, v2
  v_add_f32_e64 v0, v1, |v2|                 ; CHECK: v_add_f32_e64 v0, v1, |v2|
  v_add_f32_e64 v0, v1, v2 clamp             ; CHECK: v_add_f32_e64 v0, v1, v2 clamp
  v_add_f32_e64 v0, v1, v2 mul:2             ; CHECK: v_add_f32_e64 v0, v1, v2 mul:2
  v_add_u32_e64 v0, v1, v2 clamp             ; CHECK: v_add_u32_e64 v0, v1, v2 clamp
  v_cndmask_b32_e64 v0, -v1, v2, vcc         ; CHECK: v_cndmask_b32_e64 v0, -v1, v2, vcc

; Their second source is a VGPR, and these cannot swap.
  v_add_f32_e64 v0, s1, 1.0                  ; CHECK: v_add_f32_e64 v0, s1, 1.0
  v_lshlrev_b32_e64 v0, v1, 4                ; CHECK: v_lshlrev_b32_e64 v0, v1, 4
  v_cndmask_b32_e64 v0, v1, 0, vcc           ; CHECK: v_cndmask_b32_e64 v0, v1, 0, vcc
  v_cmp_class_f32_e64 vcc, v1, 3             ; CHECK: v_cmp_class_f32_e64 vcc, v1, 3

; Their mask and their carry are VCC.
  v_cmp_lt_f32_e64 s[0:1], v1, v2            ; CHECK: v_cmp_lt_f32_e64 s[0:1], v1, v2
  v_cmpx_lt_f32_e64 exec, v1, v2             ; CHECK: v_cmpx_lt_f32_e64 exec, v1, v2
  v_cndmask_b32_e64 v0, v1, v2, s[0:1]       ; CHECK: v_cndmask_b32_e64 v0, v1, v2, s[0:1]
  v_addc_co_u32_e64 v0, s[0:1], v1, v2, vcc  ; CHECK: v_addc_co_u32_e64 v0, s[0:1], v1, v2, vcc
  v_addc_co_u32_e64 v0, vcc, v1, v2, s[0:1]  ; CHECK: v_addc_co_u32_e64 v0, vcc, v1, v2, s[0:1]
  s_setpc_b64 s[30:31]
