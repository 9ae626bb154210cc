; A padded loop head keeps its alignment, and the section keeps the padding at its end.

; RUN: %mc -mcpu=gfx1030 -filetype=obj %s -o %t.o
; RUN: wavehone opt %t.o -o - | llvm-objdump -d - | FileCheck %s

  .p2align 8
  .type first,@function
first:
  v_mov_b32_e64 v0, 0
  .p2align 6
padded:                   ; CHECK: 0040 <padded>:
  v_mov_b32_e64 v1, 0
  s_cbranch_scc1 padded
plain:                    ; CHECK: 0048 <plain>:
  v_mov_b32_e64 v2, 0
  s_cbranch_scc1 plain    ; CHECK: s_cbranch_scc1 plain

; Control runs on into the next function, so the gap is filled with what may run.
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: s_nop 0
; CHECK:      0058 <second>:
  .type second,@function
second:
  v_mov_b32_e64 v3, 0
  s_endpgm                ; CHECK: s_endpgm
  .fill 16, 4, 0xbf9f0000 ; CHECK-COUNT-17: s_code_end
