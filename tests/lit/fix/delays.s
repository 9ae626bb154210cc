; s_delay_alu names its users by skipping instructions, and their producers by counting back.

; RUN: wavehone fix --mcpu=gfx1100 %s -o %t.s
; RUN: %mc -mcpu=gfx1100 -filetype=obj %t.s | %disassemble - | FileCheck %s
; RUN: wavehone fix --mcpu=gfx1100 %t.s -o - | cmp - %t.s

; It stays next to its first user.
; CHECK:      v_not_b32_e32 v1, v1
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) //
; CHECK-NEXT: v_add_f32
  ds_load_b32 v2, v0
  v_not_b32 v1, v1
  s_delay_alu instid0(VALU_DEP_1)
  v_add_f32 v1, v1, v2

; It skips a wait before its second user.
; CHECK:      s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_not_b32
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_add_f32
  ds_load_b32 v3, v0
  s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
  v_not_b32 v1, v1
  v_add_f32 v1, v1, v3

; It cannot skip further than this, so the second user loses its hint.
; CHECK:      s_delay_alu instid0(VALU_DEP_1) //
; CHECK:      s_waitcnt lgkmcnt(0)
  ds_load_b32 v4, v0
  s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_1)
.rept 5
  v_not_b32 v1, v1
.endr
  v_add_f32 v1, v1, v4

; A v_nop is one more VALU instruction to count back over.
; CHECK:      v_wmma
; CHECK-NEXT: v_nop
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) //
; CHECK-NEXT: v_wmma
  v_wmma_f32_16x16x16_f16 v[32:39], v[8:15], v[16:23], v[32:39]
  s_delay_alu instid0(VALU_DEP_1)
  v_wmma_f32_16x16x16_f16 v[40:47], v[32:39], v[16:23], v[40:47]
  s_endpgm
