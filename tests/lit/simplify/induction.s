; An invariant addend moves into the start value of an induction variable.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx942 --passes=simplify --verify-each 2>&1 | not grep note:
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <rebased>:
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: v_add_u32_e32 v1, v2, v1
; CHECK: global_store_dword v1, v0
; CHECK-NEXT: v_add_u32_e32 v1, 0x80, v1
function rebased
  s_mov_b32 s4, 9
.Lrebased_loop:
  v_add_u32 v3, v2, v1
  global_store_dword v3, v0, s[0:1]
  v_add_u32 v1, 0x80, v1
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lrebased_loop
  s_endpgm

; CHECK-LABEL: <increment_moves>:
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: v_add_u32_e32 v1, v2, v1
; CHECK: global_store_dword v1, v0
; CHECK-NEXT: v_add_u32_e32 v1, 0x80, v1
function increment_moves
  s_mov_b32 s4, 9
.Lincrement_moves_loop:
  v_add_u32 v3, v2, v1
  v_add_u32 v1, 0x80, v1
  global_store_dword v3, v0, s[0:1]
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lincrement_moves_loop
  s_endpgm

; CHECK-LABEL: <base_changes>:
; CHECK: v_add_u32_e32 v3, v2, v1
function base_changes
  s_mov_b32 s4, 9
.Lbase_changes_loop:
  v_add_u32 v3, v2, v1
  global_store_dword v3, v0, s[0:1]
  v_add_u32 v1, 0x80, v1
  v_not_b32 v2, v2
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lbase_changes_loop
  s_endpgm

; CHECK-LABEL: <second_reader>:
; CHECK: v_add_u32_e32 v3, v2, v1
function second_reader
  s_mov_b32 s4, 9
.Lsecond_reader_loop:
  v_add_u32 v3, v2, v1
  global_store_dword v3, v0, s[0:1]
  global_store_dword v0, v1, s[0:1]
  v_add_u32 v1, 0x80, v1
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lsecond_reader_loop
  s_endpgm

; CHECK-LABEL: <read_after_the_loop>:
; CHECK: v_add_u32_e32 v3, v2, v1
function read_after_the_loop
  s_mov_b32 s4, 9
.Lread_after_the_loop_loop:
  v_add_u32 v3, v2, v1
  global_store_dword v3, v0, s[0:1]
  v_add_u32 v1, 0x80, v1
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lread_after_the_loop_loop
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <base_is_loading>:
; CHECK: v_add_u32_e32 v3, v2, v1
function base_is_loading
  ds_read_b32 v2, v0
  s_mov_b32 s4, 9
.Lbase_is_loading_loop:
  s_waitcnt lgkmcnt(0)
  v_add_u32 v3, v2, v1
  global_store_dword v3, v0, s[0:1]
  v_add_u32 v1, 0x80, v1
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lbase_is_loading_loop
  s_endpgm

; CHECK-LABEL: <lanes_leave>:
; CHECK: v_add_u32_e32 v3, v2, v1
function lanes_leave
  s_mov_b32 s4, 9
.Llanes_leave_loop:
  v_add_u32 v3, v2, v1
  global_store_dword v3, v0, s[0:1]
  v_add_u32 v1, 0x80, v1
  s_and_b64 exec, exec, vcc
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Llanes_leave_loop
  s_endpgm

; CHECK-LABEL: <outer_loop_restarts_it>:
; CHECK: v_add_u32_e32 v1, v2, v1
; CHECK: global_store_dword v1
function outer_loop_restarts_it
.Louter_loop_restarts_it_outer:
  v_not_b32 v1, v0
  s_mov_b32 s4, 9
.Louter_loop_restarts_it_loop:
  v_add_u32 v3, v2, v1
  global_store_dword v3, v0, s[0:1]
  v_add_u32 v1, 0x80, v1
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Louter_loop_restarts_it_loop
  s_sub_u32 s5, s5, 1
  s_cbranch_scc0 .Louter_loop_restarts_it_outer
  s_endpgm

; CHECK-LABEL: <outer_loop_carries_it>:
; CHECK: v_add_u32_e32 v3, v2, v1
function outer_loop_carries_it
.Louter_loop_carries_it_outer:
  s_mov_b32 s4, 9
.Louter_loop_carries_it_loop:
  v_add_u32 v3, v2, v1
  global_store_dword v3, v0, s[0:1]
  v_add_u32 v1, 0x80, v1
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Louter_loop_carries_it_loop
  s_sub_u32 s5, s5, 1
  s_cbranch_scc0 .Louter_loop_carries_it_outer
  s_endpgm
