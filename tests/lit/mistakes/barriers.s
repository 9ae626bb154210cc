; LDS accesses in flight at a barrier.
; RUN: not %check --mcpu=gfx942 %s | %findings
; RUN: %fix --mcpu=gfx942 %s -o %t.s && %check --mcpu=gfx942 %t.s
; RUN: %mc -mcpu=gfx942 -I %S/Inputs %t.s | FileCheck %s --check-prefix=FIXED
; RUN: %fix --mcpu=gfx942 --errors-only %s -o - | cmp - %s
; RUN: wavehone opt --mcpu=gfx942 -I %S/Inputs --passes=hazards %s -o - | cmp - %s

.include "kernel.inc"

; FIXED-LABEL: {{^}}write:
; FIXED:      s_waitcnt lgkmcnt(1)
; FIXED-NEXT: s_barrier
kernel write
  v_lshlrev_b32 v1, 2, v0
  v_xor_b32 v2, 0x100, v1
  ds_write_b32 v1, v0
  ds_write_b32 v1, v0 offset:4096
; CHECK: :[[@LINE+1]]:3: warning: s_barrier is passed with ds_write_b32 in flight, and then another wave's ds_read_b32 reads LDS at 0x0{{.*}}[lds-across-barrier]
  s_barrier
  ds_read_b32 v3, v2
  s_endpgm
descriptor write

kernel next_trip
  v_lshlrev_b32 v1, 2, v0
  v_xor_b32 v2, 0x100, v1
  s_mov_b32 s4, 99
1:
  ds_write_b32 v1, v0
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_read_b32 v3, v2
; CHECK: :[[@LINE+1]]:3: warning: {{.*}} ds_write_b32 overwrites LDS{{.*}}[lds-across-barrier]
  s_barrier
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 1b
  s_waitcnt lgkmcnt(0)
  s_barrier
  ds_write_b32 v1, v0 offset:4096
; The search also leaves a loop that it has not finished.
; CHECK: :[[@LINE+1]]:3: warning: {{.*}} LDS at 0x1000{{.*}}[lds-across-barrier]
  s_barrier
  ds_read_b32 v4, v2 offset:4096
  s_endpgm
descriptor next_trip

kernel unknown_address
  global_load_dword v1, v0, s[0:1]
  s_waitcnt vmcnt(0)
  ds_write_b32 v1, v0
; CHECK: :[[@LINE+1]]:3: warning: {{.*}} which nothing else has filled{{.*}}[lds-across-barrier]
  s_barrier
  ds_read_b32 v3, v1 offset:4
  s_endpgm
descriptor unknown_address

; Another buffer, and the wave's own bytes.
kernel apart
  v_lshlrev_b32 v1, 2, v0
  v_xor_b32 v2, 0x100, v1
  ds_write_b32 v1, v0
  s_barrier
  ds_read_b32 v3, v2 offset:1024
  ds_read_b32 v4, v1
  s_endpgm
descriptor apart

; Only one wave takes this path.
kernel one_wave
  v_lshlrev_b32 v1, 2, v0
  v_xor_b32 v2, 0x100, v1
  v_readfirstlane_b32 s4, v0
  s_cmp_eq_u32 s4, 0
  s_cbranch_scc0 1f
  ds_write_b32 v1, v0
  s_barrier
  ds_read_b32 v3, v2
  s_endpgm
1:
  s_barrier
  s_endpgm
descriptor one_wave
