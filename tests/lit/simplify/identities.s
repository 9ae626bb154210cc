; Operations that pass a source on, masks that change nothing, dead high halves, repeated compares.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx942 --passes=fold,simplify,dce --verify-each 2>&1 | not grep note:
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <add_zero>:
; CHECK-NEXT: global_store_dword v0, v1
function add_zero
  v_add_u32 v2, 0, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <zero_minus>:
; CHECK-NEXT: v_sub_u32_e32 v2, 0, v1
function zero_minus
  v_sub_u32 v2, 0, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <fused_zero>:
; CHECK-NEXT: v_xor_b32_e32 v2, 64, v1
function fused_zero
  v_xad_u32 v2, v1, 64, 0
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <one_cuts_to_24_bits>:
; CHECK-NEXT: v_mul_u32_u24_e32 v2, 1, v1
function one_cuts_to_24_bits
  v_mul_u32_u24 v2, 1, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <scalar_zero>:
; CHECK-NEXT: v_add_u32_e32 v2, s5, v1
function scalar_zero
  s_add_i32 s4, s5, 0
  v_add_u32 v2, s4, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <scc_is_read>:
; CHECK-NEXT: s_add_u32 s4, s5, 0
function scc_is_read
  s_add_u32 s4, s5, 0
  s_addc_u32 s4, s4, s6
  v_add_u32 v2, s4, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <known_zeros>:
; CHECK: s_waitcnt
; CHECK-NEXT: global_store_dword v0, v1
function known_zeros
  ds_read_u8 v1, v0 offset:1
  s_waitcnt lgkmcnt(0)
  v_and_b32 v2, 0xff, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <signed_load>:
; CHECK: s_waitcnt
; CHECK-NEXT: v_and_b32
function signed_load
  ds_read_i8 v1, v0
  s_waitcnt lgkmcnt(0)
  v_and_b32 v2, 0xff, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <unread_bits>:
; CHECK-NEXT: global_store_short v0, v1
function unread_bits
  v_and_b32 v2, 0x3ffff, v1
  global_store_short v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <read_bits>:
; CHECK-NEXT: v_and_b32
function read_bits
  v_and_b32 v2, 0x3ffff, v1
  global_store_short_d16_hi v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <dead_high_half>:
; CHECK-NEXT: v_lshl_add_u32 v6, v2, 2, v4
function dead_high_half
  v_lshl_add_u64 v[6:7], v[2:3], 2, v[4:5]
  global_store_dword v0, v6, s[0:1]
  s_endpgm

; CHECK-LABEL: <live_high_half>:
; CHECK-NEXT: v_lshl_add_u64
function live_high_half
  v_lshl_add_u64 v[6:7], v[2:3], 2, v[4:5]
  global_store_dword v0, v7, s[0:1]
  s_endpgm

; CHECK-LABEL: <long_shift>:
; CHECK-NEXT: v_lshlrev_b64
function long_shift
  v_lshlrev_b64 v[6:7], 33, v[2:3]
  global_store_dword v0, v6, s[0:1]
  s_endpgm

; CHECK-LABEL: <dead_carry>:
; CHECK-NEXT: v_mul_lo_u32 v6, v1, v2
function dead_carry
  v_mad_u64_u32 v[6:7], s[4:5], v1, v2, 0
  global_store_dword v0, v6, s[0:1]
  s_endpgm

; CHECK-LABEL: <live_carry>:
; CHECK-NEXT: v_mad_u64_u32
function live_carry
  v_mad_u64_u32 v[6:7], s[4:5], v1, v2, 0
  s_nop 1
  v_cndmask_b32 v6, v6, v1, s[4:5]
  global_store_dword v0, v6, s[0:1]
  s_endpgm

; CHECK-LABEL: <repeated_compare>:
; CHECK-NEXT: s_and_b64
; CHECK-NEXT: s_cselect
function repeated_compare
  s_and_b64 s[4:5], s[4:5], s[6:7]
  s_cmp_lg_u64 s[4:5], 0
  s_cselect_b32 s8, s4, 7
  v_mov_b32 v1, s8
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <compare_of_a_half>:
; CHECK-NEXT: s_and_b64
; CHECK-NEXT: s_cmp_lg
function compare_of_a_half
  s_and_b64 s[4:5], s[4:5], s[6:7]
  s_cmp_lg_u32 s4, 0
  s_cselect_b32 s8, s4, 7
  v_mov_b32 v1, s8
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <scc_is_a_carry>:
; CHECK-NEXT: s_add_u32
; CHECK-NEXT: s_cmp_lg
function scc_is_a_carry
  s_add_u32 s4, s4, s6
  s_cmp_lg_u32 s4, 0
  s_cselect_b32 s8, s4, 7
  v_mov_b32 v1, s8
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <inverse_compare>:
; CHECK-NEXT: s_lshr_b32
; CHECK-NEXT: s_cmp_eq
function inverse_compare
  s_lshr_b32 s4, s4, s6
  s_cmp_eq_u32 s4, 0
  s_cselect_b32 s8, s4, 7
  v_mov_b32 v1, s8
  global_store_dword v0, v1, s[0:1]
  s_endpgm
