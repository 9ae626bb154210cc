; A user may be in a later block, if it has the lanes and the source of the move.

; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx1030 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx1030 -I %S/Inputs %t.s | FileCheck %s
; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx900 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx900 -I %S/Inputs %t.s | FileCheck %s
; RUN: FileCheck %s --check-prefix=WHY < %t.remarks

.include "case.inc"

; CHECK-LABEL: uniform_branch:
; CHECK-NOT: v_mov_b32_dpp
; CHECK: v_xor_b32_dpp v0, v1, v2 row_shr:1
begin uniform_branch
  s_cmp_eq_u32 s0, 0
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  s_cbranch_scc1 .La
  v_not_b32 v2, v2
.La:
  v_xor_b32 v0, v3, v2
  finish

; CHECK-LABEL: fewer_lanes:
; CHECK: v_mov_b32_dpp
; WHY: blocks.s:[[#@LINE+3]]:3: note: not combined: EXEC changes
begin fewer_lanes
  s_cmp_eq_u32 s0, 0
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  s_cbranch_scc1 .Lb
  s_and_b32 exec_lo, exec_lo, s2
.Lb:
  v_xor_b32 v0, v3, v2
  finish

; CHECK-LABEL: source_changes:
; CHECK: v_mov_b32_dpp
; WHY: blocks.s:[[#@LINE+3]]:3: note: not combined: its source is overwritten
begin source_changes
  s_cmp_eq_u32 s0, 0
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  s_cbranch_scc1 .Lc
  v_not_b32 v1, v1
.Lc:
  v_xor_b32 v0, v3, v2
  finish

; CHECK-LABEL: result_changes:
; CHECK: v_mov_b32_dpp
; WHY: blocks.s:[[#@LINE+3]]:3: note: not combined: its user also reads other values
begin result_changes
  s_cmp_eq_u32 s0, 0
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  s_cbranch_scc1 .Ld
  v_not_b32 v3, v2
.Ld:
  v_xor_b32 v0, v3, v2
  finish

; CHECK-LABEL: loop:
; CHECK: v_mov_b32_dpp
; WHY: blocks.s:[[#@LINE+3]]:3: note: not combined: a loop reads its result
begin loop
  s_cmp_eq_u32 s0, 0
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
.Le:
  v_xor_b32 v0, v3, v0
  s_sub_u32 s0, s0, 1
  s_cbranch_scc0 .Le
  finish
