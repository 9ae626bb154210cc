; A missing wait is an error, whatever has passed since the load. Only a repeated load is a warning.
; RUN: %exact --mcpu=gfx942
; RUN: %slack --mcpu=gfx942 2>&1 | %findings
; RUN: %fix --mcpu=gfx942 -o %t.s && %recheck --mcpu=gfx942 %t.s
.include "case.inc"

case two_branches
  global_load_dword v1, v0, s[0:1]
  s_cbranch_scc0 .Lsecond
  s_waitcnt vmcnt(0)
.Lsecond:
  s_cbranch_vccz .Lend
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v2, v1
.Lend:
  s_endpgm

case lds_long_after
  ds_read_b32 v1, v0
  .rept 100
    s_nop 15
  .endr
  s_waitcnt lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v2, v1
  s_endpgm

case barrier
  ds_read_b32 v1, v0
  global_load_dword v2, v0, s[0:1]
  s_barrier
  s_waitcnt vmcnt(SLACK) lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v1
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v2
  s_endpgm

case repeated_load
  s_load_dword s4, s[0:1], 0
  s_waitcnt lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: warning: {{.*}} the same value [load-to-overwrite]
  s_load_dword s4, s[0:1], 0
  s_waitcnt lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-overwrite]
  s_load_dword s4, s[0:1], 8
  s_endpgm
