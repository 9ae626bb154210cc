; On gfx11 in wave64, a VALU instruction with a literal may be what ends a mask-write hazard.

; RUN: wavehone opt --passes=shrink --mcpu=gfx1100 %s -o - | \
; RUN:   %mc -mcpu=gfx1100 -mattr=+wavefrontsize64 | FileCheck %s

  v_cndmask_b32_e64 v0, v1, v2, vcc  ; CHECK: v_cndmask_b32_e32 v0, v1, v2, vcc
  v_mov_b32_e32 v0, 0x80000000       ; CHECK: v_mov_b32_e32 v0, 0x80000000
  v_mov_b32_e64 v1, 0x80000000       ; CHECK: v_mov_b32_e32 v1, 0x80000000
  s_mov_b32 s0, 0x80000000           ; CHECK: s_brev_b32 s0, 1
  s_setpc_b64 s[30:31]
