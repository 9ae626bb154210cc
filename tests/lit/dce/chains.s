; What feeds only dead instructions goes with them, also round a loop.
; RUN: wavehone opt --expand %s -o %t.s --mcpu=gfx942 --passes=dce
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <long_chain>:
; CHECK-NEXT: s_endpgm
function long_chain
.rept 100
  v_add_u32 v1, v1, v0
.endr
  s_endpgm

; CHECK-LABEL: <over_a_back_edge>:
; CHECK-NOT: v_
; CHECK: s_endpgm
function over_a_back_edge
.Lloop:
  v_add_u32 v3, v2, v0
  v_add_u32 v2, v1, v0
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lloop
  s_endpgm

; CHECK-LABEL: <one_reader_lives>:
; CHECK-NEXT: v_add_u32_e32 v1, v1, v0
; CHECK-NEXT: global_store_dword
function one_reader_lives
  v_add_u32 v1, v1, v0
  v_add_u32 v2, v1, v0
  global_store_dword v0, v1, s[0:1]
  s_endpgm
