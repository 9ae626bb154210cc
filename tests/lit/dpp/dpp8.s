; DPP8 gives each lane a source among its eight, and writes every active lane.

; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx1201 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx1201 -I %S/Inputs %t.s | FileCheck %s
; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx1100 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx1100 -I %S/Inputs %t.s | FileCheck %s
; RUN: FileCheck %s --check-prefix=WHY < %t.remarks

.include "case.inc"

; A short DPP8 encoding has no source modifiers.
; CHECK-LABEL: users:
; CHECK-NEXT: v_add_nc_u32_dpp v0, v1, v2 dpp8:[7,6,5,4,3,2,1,0]{{$}}
; CHECK-NEXT: v_subrev_f32_dpp v0, v1, v0 dpp8:[1,1,1,1,0,0,0,0] fi:1
; CHECK-NEXT: v_mul_f32_e64_dpp v0, -v1, v0 dpp8:[0,0,2,2,4,4,6,6]
; CHECK-NEXT: v_fmac_f32_dpp v0, v1, v2 dpp8:[3,3,3,3,7,7,7,7]
begin users
  v_mov_b32_dpp v3, v1 dpp8:[7,6,5,4,3,2,1,0]
  v_add_nc_u32 v0, v3, v2
  v_mov_b32_dpp v3, v1 dpp8:[1,1,1,1,0,0,0,0] fi:1
  v_sub_f32 v0, v0, v3
  v_mov_b32_dpp v3, v1 dpp8:[0,0,2,2,4,4,6,6]
  v_mul_f32 v0, -v3, v0
  v_mov_b32_dpp v3, v1 dpp8:[3,3,3,3,7,7,7,7]
  v_fmac_f32 v0, v3, v2
  finish

; CHECK-LABEL: literal:
; CHECK-NEXT: v_mov_b32_dpp
; WHY: dpp8.s:[[#@LINE+2]]:3: note: not combined: no DPP encoding
begin literal
  v_mov_b32_dpp v3, v1 dpp8:[7,6,5,4,3,2,1,0]
  v_add_nc_u32 v0, 1000, v3
  finish

; A permutation keeps its destination only in lanes whose source lane is inactive.
; CHECK-LABEL: overwritten:
; CHECK-NEXT: s_mov_b32 exec_lo, -1
; CHECK-NEXT: v_xor_b32_dpp v0, v1, v1 row_shr:8
; CHECK-NEXT: v_permlanex16_b32
begin overwritten
  s_mov_b32 exec_lo, -1
  v_mov_b32 v3, 0
  v_mov_b32_dpp v3, v1 row_shr:8
  v_xor_b32 v0, v1, v3
  v_permlanex16_b32 v3, v0, -1, -1
  v_xor_b32 v0, v0, v3
  finish

; CHECK-LABEL: partly_overwritten:
; CHECK: v_mov_b32_dpp
; WHY: dpp8.s:[[#@LINE+2]]:3: note: not combined: its user also reads other values
begin partly_overwritten
  v_mov_b32_dpp v3, v1 row_shr:8 bound_ctrl:1
  v_xor_b32 v0, v1, v3
  v_permlanex16_b32 v3, v0, -1, -1
  v_xor_b32 v0, v0, v3
  finish
