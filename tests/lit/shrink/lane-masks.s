; A dead carry goes, and a mask moves to VCC where that is free and the function has it.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx908 --passes=shrink
; RUN: %mc -mcpu=gfx908 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <dead_carry>:
; CHECK-NEXT: v_add_u32_e32 v3, v1, v2
function dead_carry
  v_add_co_u32_e64 v3, s[6:7], v1, v2
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <vcc_is_free>:
; CHECK: v_cmp_lt_u32_e32 vcc, v1, v3
; CHECK-NEXT: v_cndmask_b32_e32 v3, v1, v3, vcc
function vcc_is_free
  v_add_co_u32_e32 v3, vcc, v1, v2
  v_cmp_lt_u32_e64 s[6:7], v1, v3
  v_cndmask_b32_e64 v3, v1, v3, s[6:7]
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <vcc_is_live>:
; CHECK: v_cmp_lt_u32_e64 s[6:7]
function vcc_is_live
  v_add_co_u32_e32 v3, vcc, v1, v2
  v_cmp_lt_u32_e64 s[6:7], v1, v3
  v_cndmask_b32_e64 v3, v1, v3, s[6:7]
  v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <vcc_may_not_be_allocated>:
; CHECK-NEXT: v_cmp_lt_u32_e64 s[6:7]
function vcc_may_not_be_allocated
  v_cmp_lt_u32_e64 s[6:7], v1, v3
  v_cndmask_b32_e64 v3, v1, v3, s[6:7]
  global_store_dword v0, v3, s[0:1]
  s_endpgm
