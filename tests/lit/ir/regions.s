; `permute` reverses each run of independent instructions that the document lets it move.
; RUN: rm -rf %t && mkdir %t && echo 'v_mov_b32 v23, 23' > %t/part.inc && cp %s %t/k.s
; RUN: test_passes permute %t/k.s %t/out.s gfx942
; RUN: grep -v '^;' %t/out.s | FileCheck %s --match-full-lines

.file 1 "k.hip"
.macro pair
  v_mov_b32 v15, 15
  v_mov_b32 v16, 16
.endm
.set N, 1
k:
  .cfi_startproc
; Comments, `.loc` and labels that only debug data uses do not end a run.
  .loc 1 1 1
  v_mov_b32 v1, 1 ; one
.Ltmp0:
  .loc 1 2 1 is_stmt 0
  v_mov_b32 v2, 2 ; two
  .loc 1 3 1
  v_mov_b32 v3, N
  N = 2
; CHECK:      .cfi_startproc
; CHECK-NEXT: .Ltmp0:
; CHECK-NEXT: .loc 1 2 1 is_stmt 0
; CHECK-NEXT: .loc 1 3 1
; CHECK-NEXT: v_mov_b32 v3, N
; CHECK-NEXT: .loc 1 2 1
; CHECK-NEXT: v_mov_b32 v2, 2 ; two
; CHECK-NEXT: .loc 1 1 1
; CHECK-NEXT: v_mov_b32 v1, 1 ; one
; CHECK:      N = 2
  v_mov_b32 v4, N
  v_mov_b32 v5, 5
.if N == 2
  v_mov_b32 v6, 6
  v_mov_b32 v7, 7
.else
  v_mov_b32 v7, 6
.endif
; CHECK-NEXT: v_mov_b32 v5, 5
; CHECK-NEXT: v_mov_b32 v4, N
; CHECK:      .if N == 2
; CHECK-NEXT: v_mov_b32 v7, 7
; CHECK-NEXT: v_mov_b32 v6, 6
; CHECK-NEXT: .else
  v_mov_b32 v8, 8
  v_mov_b32 v9, 9
.Lmeasured:
  v_mov_b32 v10, 10
  v_mov_b32 v11, 11
  .cfi_undefined 16
  v_mov_b32 v12, 12
named:
; CHECK:      v_mov_b32 v9, 9
; CHECK-NEXT: v_mov_b32 v8, 8
; CHECK-NEXT: .Lmeasured:
; CHECK-NEXT: v_mov_b32 v11, 11
; CHECK-NEXT: v_mov_b32 v10, 10
; CHECK-NEXT: .cfi_undefined 16
; CHECK-NEXT: v_mov_b32 v12, 12
; CHECK-NEXT: named:

; Macros, repetitions, includes and data words stay, and nothing is expanded.
  v_mov_b32 v13, 13
  v_mov_b32 v14, 14
  pair
  v_mov_b32 v17, 17
  v_mov_b32 v18, 18
.rept 2
  v_mov_b32 v19, 19
  v_mov_b32 v20, 20
.endr
  v_mov_b32 v21, 21
  v_mov_b32 v22, 22
.include "part.inc"
  .long 0x7e300298
  .long 0x7e320299
  v_mov_b32 v26, 26
  v_mov_b32 v27, 27
.pushsection .rodata
  .long .Lmeasured - k
.popsection
  v_mov_b32 v28, 28
; CHECK:      v_mov_b32 v14, 14
; CHECK-NEXT: v_mov_b32 v13, 13
; CHECK-NEXT: pair
; CHECK-NEXT: v_mov_b32 v18, 18
; CHECK-NEXT: v_mov_b32 v17, 17
; CHECK-NEXT: .rept 2
; CHECK-NEXT: v_mov_b32 v19, 19
; CHECK-NEXT: v_mov_b32 v20, 20
; CHECK-NEXT: .endr
; CHECK-NEXT: v_mov_b32 v22, 22
; CHECK-NEXT: v_mov_b32 v21, 21
; CHECK-NEXT: .include "part.inc"
; CHECK-NEXT: .long 0x7e300298
; CHECK-NEXT: .long 0x7e320299
; CHECK-NEXT: v_mov_b32 v27, 27
; CHECK-NEXT: v_mov_b32 v26, 26
; CHECK-NEXT: .pushsection .rodata
  s_endpgm
  .cfi_endproc
.section .debug_ranges
  .quad .Ltmp0
