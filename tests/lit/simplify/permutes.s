; v_perm_b32 takes bytes from where they were before a shift.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx942 --passes=simplify --verify-each 2>&1 | not grep note:
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <bf16>:
; CHECK-NEXT: v_mov_b32_e32 v6, 0x7fff7fff
; CHECK-NEXT: s_mov_b32 s5, 0x7060302
; CHECK-NEXT: v_cndmask_b32_e32 v3, v6, v1
; CHECK-NEXT: v_cndmask_b32_e64 v2, v6, v2
; CHECK-NEXT: v_perm_b32
function bf16
  v_mov_b32 v6, 0x7fff
  s_mov_b32 s5, 0x5040100
  v_lshrrev_b32 v3, 16, v1
  v_cndmask_b32 v3, v6, v3, vcc
  v_lshrrev_b32 v2, 16, v2
  v_cndmask_b32_e64 v2, v6, v2, s[2:3]
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <nan_is_read_whole>:
; CHECK-NEXT: v_mov_b32_e32 v6, 0x7fff{{[^7]}}
; CHECK-NEXT: s_mov_b32 s5, 0x5040100
; CHECK-NEXT: v_lshrrev_b32
function nan_is_read_whole
  v_mov_b32 v6, 0x7fff
  s_mov_b32 s5, 0x5040100
  v_lshrrev_b32 v3, 16, v1
  v_cndmask_b32 v3, v6, v3, vcc
  v_lshrrev_b32 v2, 16, v2
  v_cndmask_b32_e64 v2, v6, v2, s[2:3]
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  global_store_dword v0, v6, s[0:1]
  s_endpgm

; CHECK-LABEL: <other_register_has_it>:
; CHECK: v_perm_b32 v3, v2, v3, s6
function other_register_has_it
  v_mov_b32 v6, 0x7fff
  s_mov_b32 s5, 0x5040100
  s_mov_b32 s6, 0x7060302
  v_lshrrev_b32 v3, 16, v1
  v_cndmask_b32 v3, v6, v3, vcc
  v_lshrrev_b32 v2, 16, v2
  v_cndmask_b32_e64 v2, v6, v2, s[2:3]
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  v_perm_b32 v3, v7, v8, s5
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <free_register>:
; CHECK: s_mov_b32 s4, 0x7060302
; CHECK: v_perm_b32 v3, v2, v3, s4
; CHECK: v_perm_b32 v3, v7, v8, s5
function free_register
  v_mov_b32 v6, 0x7fff
  s_mov_b32 s5, 0x5040100
  v_lshrrev_b32 v3, 16, v1
  v_cndmask_b32 v3, v6, v3, vcc
  v_lshrrev_b32 v2, 16, v2
  v_cndmask_b32_e64 v2, v6, v2, s[2:3]
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  v_perm_b32 v3, v7, v8, s5
  global_store_dword v0, v3, s[0:1]
  v_cndmask_b32_e64 v3, v7, v8, s[2:3]
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <free_register_is_loading>:
; CHECK: v_lshrrev_b32
function free_register_is_loading
  v_mov_b32 v6, 0x7fff
  s_mov_b32 s5, 0x5040100
  s_load_dword s4, s[0:1], 0
  v_lshrrev_b32 v3, 16, v1
  v_cndmask_b32 v3, v6, v3, vcc
  v_lshrrev_b32 v2, 16, v2
  v_cndmask_b32_e64 v2, v6, v2, s[2:3]
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  v_perm_b32 v3, v7, v8, s5
  global_store_dword v0, v3, s[0:1]
  v_cndmask_b32_e64 v3, v7, v8, s[2:3]
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <other_shift>:
; CHECK: v_lshrrev_b32
function other_shift
  v_mov_b32 v6, 0x7fff
  s_mov_b32 s5, 0x5040100
  v_lshrrev_b32 v3, 12, v1
  v_cndmask_b32 v3, v6, v3, vcc
  v_lshrrev_b32 v2, 12, v2
  v_cndmask_b32_e64 v2, v6, v2, s[2:3]
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <source_changes>:
; CHECK: v_lshrrev_b32_e32 v3, 16, v1
function source_changes
  v_mov_b32 v6, 0x7fff
  s_mov_b32 s5, 0x5040100
  v_lshrrev_b32 v3, 16, v1
  v_not_b32 v1, v2
  v_cndmask_b32 v3, v6, v3, vcc
  v_lshrrev_b32 v2, 16, v2
  v_cndmask_b32_e64 v2, v6, v2, s[2:3]
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <producer_takes_the_register>:
; CHECK: v_add3_u32 v3, v1, v7, v8
; CHECK-NEXT: v_not_b32
; CHECK-NEXT: v_cndmask_b32_e32 v3, v6, v3
function producer_takes_the_register
  v_mov_b32 v6, 0x7fff
  s_mov_b32 s5, 0x5040100
  v_add3_u32 v1, v1, v7, v8
  v_lshrrev_b32 v3, 16, v1
  v_not_b32 v1, v2
  v_cndmask_b32 v3, v6, v3, vcc
  v_lshrrev_b32 v2, 16, v2
  v_cndmask_b32_e64 v2, v6, v2, s[2:3]
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <bytes>:
; CHECK-NEXT: s_mov_b32 s5, 0x5040201
; CHECK-NEXT: v_perm_b32 v3, v2, v1, s5
function bytes
  s_mov_b32 s5, 0x5040100
  v_lshrrev_b32 v3, 8, v1
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <shifted_in_zeros>:
; CHECK-NEXT: s_mov_b32 s5, 0x5040100
; CHECK-NEXT: v_lshrrev_b32
function shifted_in_zeros
  s_mov_b32 s5, 0x5040100
  v_lshrrev_b32 v3, 24, v1
  v_perm_b32 v3, v2, v3, s5
  global_store_dword v0, v3, s[0:1]
  s_endpgm
