; Conversions of 8-bit floats keep their byte selects.

; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx1201 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx1201 -I %S/Inputs %t.s | FileCheck %s
; RUN: FileCheck %s --check-prefix=WHY < %t.remarks

.include "case.inc"

; CHECK-LABEL: conversions:
; CHECK-NEXT: v_cvt_f32_fp8_e64_dpp v0, v1 byte_sel:2 row_xmask:1
; CHECK-NEXT: v_cvt_sr_bf8_f32_e64_dpp v0, -v1, v2 byte_sel:3 row_xmask:2
; CHECK-NEXT: v_cvt_f32_bf8_e64_dpp v0, v0 byte_sel:1 dpp8:[7,6,5,4,3,2,1,0]
begin conversions
  v_mov_b32_dpp v0, v1 row_xmask:1 bound_ctrl:1
  v_cvt_f32_fp8_e64 v0, v0 byte_sel:2
  v_mov_b32_dpp v3, v1 row_xmask:2 bound_ctrl:1
  v_cvt_sr_bf8_f32 v0, -v3, v2 byte_sel:3
  v_mov_b32_dpp v3, v0 dpp8:[7,6,5,4,3,2,1,0]
  v_cvt_f32_bf8_e64 v0, v3 byte_sel:1
  finish

; CHECK-LABEL: other_bytes:
; CHECK-NEXT: v_mov_b32_dpp
; WHY: bytes.s:[[#@LINE+2]]:3: note: not combined: its user reads it twice, or keeps a part of it
begin other_bytes
  v_mov_b32_dpp v0, v1 row_xmask:2 bound_ctrl:1
  v_cvt_sr_bf8_f32 v0, v0, v2 byte_sel:3
  finish

; CHECK-LABEL: seed:
; CHECK-NEXT: v_mov_b32_dpp
; WHY: bytes.s:[[#@LINE+2]]:3: note: not combined: only src0 can be permuted
begin seed
  v_mov_b32_dpp v3, v1 row_xmask:2 bound_ctrl:1
  v_cvt_sr_bf8_f32 v0, v2, v3 byte_sel:3
  finish
