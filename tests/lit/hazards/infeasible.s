; A violation counts only if the scalar conditions allow a path to it.
; RUN: not wavehone check --repeats --mcpu=gfx942 %s | \
; RUN:   FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
; RUN: wavehone fix --mcpu=gfx942 %s -o %t.s 2>&1 | FileCheck %s --check-prefix=FIX
; RUN: wavehone check --mcpu=gfx942 %t.s
; FIX: repaired 6 functions

.macro function name
  .type \name,@function
\name:
.endm

function copy_and_offset
  s_cmp_eq_u32 s6, 1
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[4:5]
  s_mov_b32 s7, s6
  s_sub_i32 s7, s7, 1
  s_cmp_eq_i32 s7, 0
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
  v_mov_b32 v2, v1
2:
  s_endpgm

function other_offset
  s_cmp_eq_u32 s6, 1
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[4:5]
  s_sub_i32 s6, s6, 2
  s_cmp_eq_i32 s6, 0
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
; CHECK: :[[@LINE+1]]:3: error: {{.*}}[load-to-read]
  v_mov_b32 v2, v1
2:
  s_endpgm

function short_constants
  s_cmp_eq_u32 s6, 0x80000000
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[4:5]
  s_brev_b32 s7, 1
  s_not_b32 s7, s7
  s_not_b32 s7, s7
  s_cmp_eq_u32 s6, s7
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
  v_mov_b32 v2, v1
2:
  s_endpgm

function range
  s_cmp_lt_u32 s6, 8
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[4:5]
  s_cmpk_le_u32 s6, 7
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
  v_mov_b32 v2, v1
2:
  s_endpgm

function range_overlaps
  s_cmp_lt_u32 s6, 8
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[4:5]
  s_cmp_ge_u32 8, s6
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
; CHECK: :[[@LINE+1]]:3: error: {{.*}}[load-to-read]
  v_mov_b32 v2, v1
2:
  s_endpgm

function other_sign
  s_cmp_lt_u32 s6, 8
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[4:5]
  s_cmp_lt_i32 s6, 8
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
; CHECK: :[[@LINE+1]]:3: error: {{.*}}[load-to-read]
  v_mov_b32 v2, v1
2:
  s_endpgm

function two_registers
  s_cmp_lt_u32 s6, s7
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[4:5]
  s_cmp_gt_u32 s7, s6
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
  v_mov_b32 v2, v1
2:
  s_endpgm

function overwritten
  s_cmp_lt_u32 s6, s7
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[4:5]
  s_lshl_b32 s7, s7, 1
  s_cmp_lt_u32 s6, s7
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
; CHECK: :[[@LINE+1]]:3: error: {{.*}}[load-to-read]
  v_mov_b32 v2, v1
2:
  s_endpgm

function bits
  s_and_b32 s7, s6, 4
  s_cbranch_scc1 2f
  global_load_dword v1, v0, s[4:5]
  s_bitcmp1_b32 s6, 2
  s_cbranch_scc1 1f
  s_waitcnt vmcnt(0)
1:
  v_mov_b32 v2, v1
2:
  s_endpgm

; The load that the scoreboard keeps cannot reach the read, but the other can.
function hidden_load
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 1f
  global_load_dword v1, v0, s[4:5]
  global_load_dword v3, v0, s[4:5]
  s_branch 2f
1:
  global_load_dword v1, v0, s[4:5]
2:
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 3f
; CHECK: :[[@LINE+1]]:3: error: {{.*}}[load-to-read]
  v_mov_b32 v2, v1
3:
  s_endpgm

; The short way round is infeasible, and the long way is one wait state short.
function wait_states
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 2f
  v_readfirstlane_b32 s0, v0
  s_cbranch_scc1 1f
  s_nop 2
1:
; CHECK: :[[@LINE+1]]:3: error: buffer_store_dword reads s0 4 wait states after{{.*}}[valu-to-vmem]
  buffer_store_dword v1, off, s[8:11], s0
2:
  s_endpgm
