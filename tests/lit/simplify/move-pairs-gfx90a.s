; gfx90a has only the packed move.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx90a --passes=simplify --verify-each 2>&1 | not grep note:
; RUN: %mc -mcpu=gfx90a -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <registers>:
; CHECK-NEXT: v_pk_mov_b32 v[4:5], v[8:9], v[8:9] op_sel:[0,1]
function registers
  v_mov_b32 v4, v8
  v_mov_b32 v5, v9
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

; CHECK-LABEL: <constant>:
; CHECK-NEXT: v_mov_b32
function constant
  v_mov_b32 v4, 1
  v_mov_b32 v5, 0
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm
