; Two moves that broadcast a register pair combine into a 64-bit user.

; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx942 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx942 -I %S/Inputs %t.s | FileCheck %s
; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx90a -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx90a -I %S/Inputs %t.s | FileCheck %s
; RUN: FileCheck %s --check-prefix=WHY < %t.remarks

.include "case.inc"

; CHECK-LABEL: pair:
; CHECK-NEXT: v_floor_f64_dpp v[0:1], v[2:3] row_newbcast:5
; CHECK-NEXT: ds_write_b32
begin pair
  v_mov_b32_dpp v5, v3 row_newbcast:5 bound_ctrl:1
  v_mov_b32_dpp v4, v2 row_newbcast:5 bound_ctrl:1
  v_floor_f64 v[0:1], v[4:5]
  finish

; CHECK-LABEL: two_controls:
; CHECK: v_floor_f64_e32
; WHY: pairs.s:[[#@LINE+2]]:3: note: not combined
begin two_controls
  v_mov_b32_dpp v4, v2 row_newbcast:5 bound_ctrl:1
  v_mov_b32_dpp v5, v3 row_newbcast:6 bound_ctrl:1
  v_floor_f64 v[0:1], v[4:5]
  finish

; CHECK-LABEL: swapped_halves:
; CHECK: v_floor_f64_e32
; WHY: pairs.s:[[#@LINE+2]]:3: note: not combined
begin swapped_halves
  v_mov_b32_dpp v4, v3 row_newbcast:5 bound_ctrl:1
  v_mov_b32_dpp v5, v2 row_newbcast:5 bound_ctrl:1
  v_floor_f64 v[0:1], v[4:5]
  finish

; CHECK-LABEL: no_broadcast:
; CHECK: v_floor_f64_e32
; WHY: pairs.s:[[#@LINE+2]]:3: note: not combined
begin no_broadcast
  v_mov_b32_dpp v4, v2 row_shr:1 bound_ctrl:1
  v_mov_b32_dpp v5, v3 row_shr:1 bound_ctrl:1
  v_floor_f64 v[0:1], v[4:5]
  finish

; CHECK-LABEL: source_changes:
; CHECK: v_floor_f64_e32
; WHY: pairs.s:[[#@LINE+2]]:3: note: not combined
begin source_changes
  v_mov_b32_dpp v4, v2 row_newbcast:5 bound_ctrl:1
  v_mov_b32_dpp v5, v3 row_newbcast:5 bound_ctrl:1
  v_mov_b32 v3, 0
  v_floor_f64 v[0:1], v[4:5]
  finish
