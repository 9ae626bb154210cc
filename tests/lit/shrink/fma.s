; An FMA with a literal, or whose addend is its destination, has a short form.

; RUN: wavehone opt --passes=shrink --mcpu=gfx1030 %s -o - | \
; RUN:   %mc -mcpu=gfx1030 -mattr=-real-true16 | FileCheck %s
; RUN: wavehone opt --passes=shrink --mcpu=gfx1100 %s -o - | \
; RUN:   %mc -mcpu=gfx1100 -mattr=-real-true16 | FileCheck %s
; RUN: wavehone opt --passes=shrink --mcpu=gfx1201 %s -o - | \
; RUN:   %mc -mcpu=gfx1201 -mattr=-real-true16 | FileCheck %s

  v_fma_f32 v0, v2, v1, 0x3e4ccccd        ; CHECK: v_fmaak_f32 v0, v2, v1, 0x3e4ccccd
  v_fma_f32 v0, v1, s2, 0x3e4ccccd        ; CHECK: v_fmaak_f32 v0, s2, v1, 0x3e4ccccd
  v_fma_f32 v0, v1, 0x41a80000, v2        ; CHECK: v_fmamk_f32 v0, v1, 0x41a80000, v2
  v_fma_f32 v0, 0x41a80000, v1, v2        ; CHECK: v_fmamk_f32 v0, v1, 0x41a80000, v2
  v_fma_f32 v0, v2, v1, v0                ; CHECK: v_fmac_f32_e32 v0, v2, v1
  v_fma_f32 v0, v1, s2, v0                ; CHECK: v_fmac_f32_e32 v0, s2, v1
  v_fma_f16 v0, v1, v2, 0x4a80            ; CHECK: v_fmaak_f16 v0, v1, v2, 0x4a80
  v_fma_f16 v0, v1, 0x4a80, v2            ; CHECK: v_fmamk_f16 v0, v1, 0x4a80, v2
  v_fma_f16 v0, v1, v2, v0                ; CHECK: v_fmac_f16_e32 v0, v1, v2
  v_add_f32_e64 v0, v1, 0x41a80000        ; CHECK: v_add_f32_e32 v0, 0x41a80000, v1

; No modifier may be set.
  v_fma_f32 v0, v1, v2, 0x3e4ccccd clamp  ; CHECK: v_fma_f32 v0, v1, v2, 0x3e4ccccd clamp
  v_fma_f32 v0, |v1|, v2, 0x3e4ccccd      ; CHECK: v_fma_f32 v0, |v1|, v2, 0x3e4ccccd
  v_fma_f32 v0, v1, v2, -v0               ; CHECK: v_fma_f32 v0, v1, v2, -v0
  v_fma_f32 v0, v1, v2, v0 div:2          ; CHECK: v_fma_f32 v0, v1, v2, v0 div:2

; One source besides the literal must be a VGPR, in the right place.
  v_fma_f32 v0, s1, s1, 0x3e4ccccd        ; CHECK: v_fma_f32 v0, s1, s1, 0x3e4ccccd
  v_fma_f32 v0, v1, 0x41a80000, s2        ; CHECK: v_fma_f32 v0, v1, 0x41a80000, s2
  v_fma_f32 v0, s1, s2, v0                ; CHECK: v_fma_f32 v0, s1, s2, v0
  v_fma_f32 v0, v1, v2, v3                ; CHECK: v_fma_f32 v0, v1, v2, v3
  s_setpc_b64 s[30:31]
