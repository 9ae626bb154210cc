; A constant is folded by the bits that its slot delivers, into all of its readers or none.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx1030 --passes=fold
; RUN: %mc -mcpu=gfx1030 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <inline_constant>:
; CHECK-NEXT: v_sub_f32_e32 v2, 2.0, v1
function inline_constant
  v_mov_b32 v3, 2.0
  v_subrev_f32 v2, v1, v3
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <literal_addend>:
; CHECK-NEXT: v_fmaak_f32 v4, v1, v2, 0x41300000
function literal_addend
  v_mov_b32 v4, 0x41300000
  v_fmac_f32 v4, v1, v2
  global_store_dword v0, v4, s[0:1]
  s_endpgm

; CHECK-LABEL: <three_literals_are_larger>:
; CHECK-NEXT: v_mov_b32_e32 v3, 0x1234
function three_literals_are_larger
  v_mov_b32 v3, 0x1234
  v_xor_b32 v4, v3, v0
  v_xor_b32 v5, v3, v1
  v_xor_b32 v6, v3, v2
  global_store_dwordx3 v0, v[4:6], s[0:1]
  s_endpgm

; CHECK-LABEL: <no_literal_into_a_loop>:
; CHECK-NEXT: v_mov_b32_e32 v3, 0x1234
function no_literal_into_a_loop
  v_mov_b32 v3, 0x1234
.Lloop:
  v_add_nc_u32 v1, v3, v1
  s_sub_u32 s2, s2, 1
  s_cbranch_scc0 .Lloop
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <nor_into_the_next_loop>:
; CHECK: v_mov_b32_e32 v3, 0x1234
function nor_into_the_next_loop
.Lfirst:
  v_mov_b32 v3, 0x1234
  s_sub_u32 s3, s3, 1
  s_cbranch_scc0 .Lfirst
.Lsecond:
  v_add_nc_u32 v1, v3, v1
  s_sub_u32 s2, s2, 1
  s_cbranch_scc0 .Lsecond
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <packed>:
; CHECK-NEXT: v_pk_add_u16 v4, v1, 3{{ *}}//
; CHECK-NEXT: v_pk_max_u16 v5, v1, 5 op_sel_hi:[1,0]
function packed
  v_mov_b32 v2, 3
  v_mov_b32 v3, 0x50005
  v_pk_add_u16 v4, v1, v2
  v_pk_max_u16 v5, v1, v3
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

; CHECK-LABEL: <double>:
; CHECK-NEXT: v_add_f64 v[4:5], 1.0, v[2:3]
function double
  s_mov_b32 s4, 0
  s_mov_b32 s5, 0x3ff00000
  v_add_f64 v[4:5], s[4:5], v[2:3]
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

; A literal would be extended with zeros.
; CHECK-LABEL: <negative_64_bit>:
; CHECK: v_cmp_lt_u64_e32 vcc_lo, s[4:5], v[2:3]
function negative_64_bit
  s_mov_b32 s4, 0x9abc0000
  s_mov_b32 s5, -1
  v_cmp_lt_u64 vcc_lo, s[4:5], v[2:3]
  v_cndmask_b32 v1, v4, v5, vcc_lo
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <computed>:
; CHECK-NEXT: v_mov_b32_e32 v2, 48
function computed
  v_mov_b32 v1, 3
  v_lshlrev_b32 v2, 4, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <scc_is_read>:
; CHECK: s_and_b32 s3, s4, -1
function scc_is_read
  s_and_b32 s3, s4, -1
  s_cselect_b32 s2, s3, 1
  v_mov_b32 v1, s2
  global_store_dword v0, v1, s[0:1]
  s_endpgm
