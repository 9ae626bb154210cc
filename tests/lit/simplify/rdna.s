; RDNA takes literals in place of registers, and gfx11 writes halves of registers.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx1100 --passes=simplify --verify-each 2>&1 | not grep note:
; RUN: %mc -mcpu=gfx1100 -mattr=+real-true16 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <literals>:
; CHECK-NEXT: v_cndmask_b32_e32 v3, 0x7fff0000, v1
; CHECK-NEXT: v_perm_b32 v3, v2, v3, 0x5040302
function literals
  v_lshrrev_b32 v3, 16, v1
  v_cndmask_b32 v3, 0x7fff, v3, vcc_lo
  v_perm_b32 v3, v2, v3, 0x5040100
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <three_xors>:
; CHECK-NEXT: v_xor3_b32
function three_xors
  v_xor_b32 v3, v1, v2
  v_xor_b32 v3, v3, v4
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <kept_half_is_read>:
; CHECK-NEXT: v_and_b32
function kept_half_is_read
  v_and_b32 v3, 0xffff, v1
  v_add_nc_u16 v3.l, v2.l, v4.l
  global_store_dword v0, v3, s[0:1]
  s_endpgm
