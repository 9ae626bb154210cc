; A repair that few expansions need reaches only those.

; RUN: wavehone fix --mcpu=gfx942 %s -o %t.s
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s | %disassemble - | FileCheck %s
; RUN: wavehone fix --mcpu=gfx942 %t.s -o - | cmp - %t.s
; RUN: sed 's/$/\r/' %t.s > %t.windows
; RUN: sed 's/$/\r/' %s | wavehone fix --mcpu=gfx942 - -o - | cmp - %t.windows

; A call that needs no repair stays a call.
; RUN: grep '^  shifted v2, v3' %t.s && grep '^.rept 3' %t.s

.macro shifted written, read
  v_not_b32 \written, \written
  v_mov_b32_dpp v20, \read row_shr:1 bound_ctrl:1
.endm

; CHECK:      v_not_b32_e32 v1, v1
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mov_b32_dpp v20, v1
  shifted v1, v1
; CHECK-NEXT: s_nop 1
  s_nop 1

; CHECK-NEXT: v_not_b32_e32 v2, v2
; CHECK-NEXT: v_mov_b32_dpp v20, v3
  shifted v2, v3
; CHECK-COUNT-2: v_mov_b32_dpp v20, v3
  shifted v2, v3
  shifted v2, v3

; Most copies need this one, so it goes into the body.
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_add_f32_dpp v4, v4, v4
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_add_f32_dpp v4, v4, v4
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_add_f32_dpp v4, v4, v4
.rept 3
  v_add_f32_dpp v4, v4, v4 row_shr:1
.endr

; A branch that is written as a number still reaches its target.
; CHECK-NEXT: s_cbranch_scc0 4
; CHECK-NEXT: v_not_b32_e32 v5, v5
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mov_b32_dpp v20, v5
; CHECK-NEXT: s_endpgm
  s_cbranch_scc0 3
  shifted v5, v5
  s_endpgm
