; In a short 16-bit encoding bit 7 of a register number picks the half, so it ends at v127.

; RUN: wavehone opt --mcpu=gfx1100 %s -o - | \
; RUN:   %mc -mcpu=gfx1100 -mattr=+real-true16 | FileCheck %s
; RUN: wavehone opt --mcpu=gfx1201 %s -o - | \
; RUN:   %mc -mcpu=gfx1201 -mattr=+real-true16 | FileCheck %s

  v_mul_f16_e64 v3.l, v127.l, v1.l       ; CHECK: v_mul_f16_e32 v3.l, v127.l, v1.l
  v_mul_f16_e64 v3.h, v2.h, v1.l         ; CHECK: v_mul_f16_e32 v3.h, v2.h, v1.l
  v_mul_f16_e64 v3.l, v2.h, s1           ; CHECK: v_mul_f16_e32 v3.l, s1, v2.h
  v_fma_f16 v3.h, v1.l, v2.l, v3.h       ; CHECK: v_fmac_f16_e32 v3.h, v1.l, v2.l
  v_cvt_f32_f16_e64 v200, v1.h           ; CHECK: v_cvt_f32_f16_e32 v200, v1.h

  v_mul_f16_e64 v3.l, v128.l, v1.l       ; CHECK: v_mul_f16_e64 v3.l, v128.l, v1.l
  v_mul_f16_e64 v3.l, v1.l, v133.l       ; CHECK: v_mul_f16_e64 v3.l, v1.l, v133.l
  v_mul_f16_e64 v131.l, v1.l, v2.l       ; CHECK: v_mul_f16_e64 v131.l, v1.l, v2.l
  v_cmp_lt_f16_e64 vcc_lo, v1.l, v130.l  ; CHECK: v_cmp_lt_f16_e64 vcc_lo, v1.l, v130.l
  v_fma_f16 v4.l, v140.l, v2.l, 0x4a80   ; CHECK: v_fma_f16 v4.l, v140.l, v2.l, 0x4a80
  v_fma_f16 v3.h, v1.l, v2.l, v3.l       ; CHECK: v_fma_f16 v3.h, v1.l, v2.l, v3.l
  s_setpc_b64 s[30:31]
