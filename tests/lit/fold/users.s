; Instructions with rules of their own for constants, copies and masks.

; RUN: wavehone opt --expand --passes=fold --mcpu=gfx906 -I %S/../dpp/Inputs %s -o %t.s
; RUN: %mc -mcpu=gfx906 -I %S/../dpp/Inputs %t.s | FileCheck %s

.include "case.inc"

; src0 must stay equal to src1 or src2.
; CHECK-LABEL: division:
; CHECK-NEXT: v_div_scale_f32 v0, vcc, 1.0, v1, 1.0
begin division
  v_mov_b32 v2, 1.0
  v_div_scale_f32 v0, vcc, v2, v1, v2
  finish

; Targets agree on a dot product's constant addend, but not on its factors.
; CHECK-LABEL: dot_products:
; CHECK-NEXT: v_mov_b32_e32 v3, 2
; CHECK-NEXT: v_dot4_u32_u8 v0, v1, v3, 7
begin dot_products
  v_mov_b32 v2, 7
  v_mov_b32 v3, 2
  v_dot4_u32_u8 v0, v1, v3, v2
  finish

; CHECK-LABEL: swapped_halves:
; CHECK-NEXT: v_mov_b32_e32 v3, 0x3c004000
; CHECK-NEXT: v_pk_add_f16 v0, v1, 1.0 op_sel:[0,1] op_sel_hi:[1,0]
; CHECK-NEXT: v_pk_add_f16 v0, v0, v3
begin swapped_halves
  v_mov_b32 v2, 0x3c000000
  v_mov_b32 v3, 0x3c004000
  v_pk_add_f16 v0, v1, v2
  v_pk_add_f16 v0, v0, v3
  finish

; CHECK-LABEL: legacy_clears:
; CHECK-NEXT: v_fma_legacy_f16 v4, v1, v2, v3
; CHECK-NEXT: ds_write_b32 v9, v4
begin legacy_clears
  v_fma_legacy_f16 v4, v1, v2, v3
  v_and_b32 v0, 0xffff, v4
  finish

; CHECK-LABEL: current_keeps:
; CHECK: v_and_b32
begin current_keeps
  v_fma_f16 v4, v1, v2, v3
  v_and_b32 v0, 0xffff, v4
  finish

; With its op_sel bit, for which LLVM has no syntax, the legacy opcode writes the high half.
; CHECK-LABEL: legacy_writes_high_half:
; CHECK: v_and_b32
begin legacy_writes_high_half
  s_nop 0
  .long 0xd1ee4004, 0x040e0501
  v_and_b32 v0, 0xffff, v4
  finish
