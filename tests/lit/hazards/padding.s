; The padding of `.p2align` runs, so `check` counts it. It shrinks when code moves, so a function that
; changes gets wait states of its own.

; RUN: wavehone check --mcpu=gfx900 --strict --defsym GAP=1 %s
; RUN: wavehone fix --mcpu=gfx900 --defsym GAP=1 %s -o - | cmp - %s

; RUN: wavehone fix --mcpu=gfx900 --defsym GAP=0 %s -o %t.fixed.s
; RUN: wavehone check --mcpu=gfx900 --strict --defsym GAP=0 %t.fixed.s

; RUN: wavehone opt --mcpu=gfx900 --passes=shrink --defsym GAP=1 %s -o %t.s
; RUN: wavehone check --mcpu=gfx900 --strict --defsym GAP=1 %t.s
; RUN: %mc -mcpu=gfx900 --defsym GAP=1 %t.s | FileCheck %s

; CHECK:      v_mov_b32_e32 v0, v8
; CHECK:      .p2align 5
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mov_b32_dpp

  v_mov_b32_e64 v0, v8
  .if GAP
    s_nop 1
  .endif
  v_mov_b32_dpp v1, v0 row_shr:1
  v_mov_b32 v2, v8
  .p2align 5
  v_mov_b32_dpp v3, v2 row_shr:1
  s_endpgm
