; A write to a VGPR ends an older value only in the lanes that it covers.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx1030 --passes=dce
; RUN: %mc -mcpu=gfx1030 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <overwritten>:
; CHECK-NEXT: v_sub_nc_u32
function overwritten
  s_add_u32 s4, s4, s5
  v_add_nc_u32 v2, s4, v1
  v_sub_nc_u32 v2, v0, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <other_lanes_keep_it>:
; CHECK-NEXT: v_add_nc_u32
function other_lanes_keep_it
  v_add_nc_u32 v2, v0, v1
  s_and_saveexec_b32 s4, s5
  v_sub_nc_u32 v2, v0, v1
  s_or_b32 exec_lo, exec_lo, s4
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; Each trip has other lanes on, so one trip's write does not hide it from the next trip's read.
; CHECK-LABEL: <next_trip_reads_it>:
; CHECK-NEXT: v_add_nc_u32
function next_trip_reads_it
  v_add_nc_u32 v2, v0, v1
  s_mov_b32 exec_lo, 0
.Lloop:
  s_lshl_b32 s5, s5, 1
  s_mov_b32 exec_lo, s5
  global_store_dword v0, v2, s[0:1]
  v_sub_nc_u32 v2, v0, v1
  s_cbranch_scc1 .Lloop
  s_endpgm

; CHECK-LABEL: <other_half_is_kept>:
; CHECK-NEXT: v_add_nc_u32
function other_half_is_kept
  v_add_nc_u32 v2, v0, v1
  v_add_f16 v2, v0, v1
  global_store_dword v0, v2, s[0:1]
  s_endpgm

; CHECK-LABEL: <loads_are_counted>:
; CHECK-NEXT: global_load_dword
function loads_are_counted
  global_load_dword v2, v0, s[0:1]
  s_endpgm

; CHECK-LABEL: <seen_by_the_caller>:
; CHECK-NEXT: v_add_nc_u32
function seen_by_the_caller
  v_add_nc_u32 v2, v0, v1
  s_setpc_b64 s[30:31]
