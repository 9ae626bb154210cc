; Without `align` among the passes, a run that was on its 8-byte boundary still stays there.

; RUN: %mc -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: wavehone opt --expand --passes=shrink %t.o -o - | %disassemble - | FileCheck %s
; RUN: wavehone opt --expand --passes=shrink --mcpu=gfx942 %s -o - | %mc -mcpu=gfx942 -filetype=obj | %disassemble - | \
; RUN:   FileCheck %s
; RUN: wavehone opt --expand --passes=shrink --mcpu=gfx1030 %s -o - | %mc -mcpu=gfx1030 | FileCheck %s --check-prefix=RDNA

; RDNA-NOT: _e64
; RDNA:     s_endpgm
; RDNA-NOT: _e64

.macro function name, before, run, loops=1
  .p2align 8
  .type \name,@function
\name:
  .rept \before
  v_mov_b32_e64 v0, v1
  .endr
1:
  .rept \run
  v_fma_f32 v0, v1, v2, v3
  .endr
  .if \loops
  s_cbranch_scc1 1b
  .endif
  v_mov_b32_e64 v9, v1
  s_endpgm
.endm

; CHECK-LABEL: <alone>:
; CHECK-NEXT:    v_mov_b32_e64 v0
; CHECK:         v_mov_b32_e32 v9
function alone, 1, 8

; CHECK-LABEL: <three>:
; CHECK-DAG:     v_mov_b32_e32 v0
; CHECK-DAG:     v_mov_b32_e32 v0
; CHECK-DAG:     v_mov_b32_e64 v0
function three, 3, 8

; CHECK-LABEL: <short_run>:
; CHECK-NEXT:    v_mov_b32_e32 v0
function short_run, 1, 7

; CHECK-LABEL: <no_loop>:
; CHECK-NEXT:    v_mov_b32_e32 v0
function no_loop, 1, 8, 0
