; What gfx9 counts in its own way.
; RUN: %exact --mcpu=gfx90a
; RUN: %slack --mcpu=gfx90a 2>&1 | %findings
; RUN: %fix --mcpu=gfx90a -o %t.s && %recheck --mcpu=gfx90a %t.s
; RUN: %exact --mcpu=gfx942
; RUN: %slack --mcpu=gfx942 2>&1 | %findings
; RUN: %fix --mcpu=gfx942 -o %t.s && %recheck --mcpu=gfx942 %t.s
.include "case.inc"

case stores_count_with_loads
  global_load_dword v1, v0, s[0:1]
  s_nop 0
  global_store_dword v0, v0, s[0:1]
  s_waitcnt vmcnt(1 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v2, v1
  s_endpgm

case flat_is_unordered
  flat_load_dword v2, v[0:1]
  flat_load_dword v3, v[0:1]
  s_waitcnt vmcnt(SLACK) lgkmcnt(0)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v2
  s_endpgm

; lgkmcnt holds 15, so the 16th read issues only once the first is done.
case full_counter
  ds_read_b32 v1, v0
  .rept 15 - SLACK
  ds_read_b32 v2, v0
  .endr
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v1
  s_endpgm

case accumulators
  ds_read_b128 a[0:3], v0
  s_waitcnt lgkmcnt(SLACK)
  v_mov_b32 v4, v2
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} reads a2 {{.*}} [load-to-read]
  v_accvgpr_read_b32 v1, a2
  s_endpgm

case clock
  s_memtime s[4:5]
  s_waitcnt lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  s_mov_b32 s0, s5
  s_endpgm
