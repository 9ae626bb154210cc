; An address that is summed in one section may lead into any other, so none of them changes.
; RUN: wavehone opt --mcpu=gfx942 %s -o %t.s 2>&1 | FileCheck %s
; RUN: cmp %s %t.s
; RUN: %mc -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: wavehone opt %t.o -o %t.out.o 2>&1 | FileCheck %s
; RUN: cmp %t.o %t.out.o
; CHECK: table and 1 other function are left alone: at caller+{{.*}}, the code computes

.section .text.table,"ax",@progbits
.globl table
.protected table
.type table,@function
table:
  v_add_f32_e64 v1, 1.0, v1
  v_add_f32_e64 v1, 2.0, v1
  s_setpc_b64 s[30:31]

.section .text.caller,"ax",@progbits
.type caller,@function
caller:
  s_getpc_b64 s[4:5]
  s_add_u32 s4, s4, table@rel32@lo+4
  s_addc_u32 s5, s5, table@rel32@hi+12
  s_or_b32 s4, s4, 8
  s_swappc_b64 s[30:31], s[4:5]
  s_endpgm
