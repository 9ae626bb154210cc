; The fields of s_waitcnt lie differently on gfx9, gfx10 and gfx11.
; RUN: %exact --mcpu=gfx900
; RUN: %slack --mcpu=gfx900 2>&1 | %findings
; RUN: %fix --mcpu=gfx900 -o %t.s && %recheck --mcpu=gfx900 %t.s
; RUN: %exact --mcpu=gfx90a
; RUN: %slack --mcpu=gfx90a 2>&1 | %findings
; RUN: %fix --mcpu=gfx90a -o %t.s && %recheck --mcpu=gfx90a %t.s
; RUN: %exact --mcpu=gfx950
; RUN: %slack --mcpu=gfx950 2>&1 | %findings
; RUN: %fix --mcpu=gfx950 -o %t.s && %recheck --mcpu=gfx950 %t.s
; RUN: %exact --mcpu=gfx1010
; RUN: %slack --mcpu=gfx1010 2>&1 | %findings
; RUN: %fix --mcpu=gfx1010 -o %t.s && %recheck --mcpu=gfx1010 %t.s
; RUN: %exact --mcpu=gfx1030
; RUN: %slack --mcpu=gfx1030 2>&1 | %findings
; RUN: %fix --mcpu=gfx1030 -o %t.s && %recheck --mcpu=gfx1030 %t.s
; RUN: %exact --mcpu=gfx1100
; RUN: %slack --mcpu=gfx1100 2>&1 | %findings
; RUN: %fix --mcpu=gfx1100 -o %t.s && %recheck --mcpu=gfx1100 %t.s
; RUN: %exact --mcpu=gfx1150
; RUN: %slack --mcpu=gfx1150 2>&1 | %findings
; RUN: %fix --mcpu=gfx1150 -o %t.s && %recheck --mcpu=gfx1150 %t.s
.include "case.inc"

case vector_memory
  global_load_dword v1, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
  s_waitcnt vmcnt(1 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: v_add_f32{{.*}} reads v1 while global_load_{{.*}} may still be loading it [load-to-read]
  v_add_f32 v3, v1, v0
  s_endpgm

; Before gfx11 the two high bits of vmcnt stand apart from the others.
case high_bits
  global_load_dword v1, v0, s[0:1]
  .rept 37
  global_load_dword v2, v0, s[0:1]
  .endr
  s_waitcnt vmcnt(37 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v1
  s_endpgm

case lds
  ds_read_b64 v[2:3], v0
  ds_write_b32 v0, v1
  ds_read_b32 v4, v0
  s_waitcnt lgkmcnt(2 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} reads v3 {{.*}} [load-to-read]
  v_mov_b32 v5, v3
  s_endpgm

case overwritten
  global_load_dword v1, v0, s[0:1]
  s_waitcnt vmcnt(SLACK) lgkmcnt(0)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} writes v1 {{.*}} [load-to-overwrite]
  v_mov_b32 v1, 0
  s_endpgm

; Scalar loads return in any order, so only 0 will do.
case scalar
  s_load_dword s4, s[0:1], 0
  s_load_dword s5, s[0:1], 4
  s_waitcnt lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  s_mov_b32 s6, s4
  s_endpgm

; The scalar load may finish first, so it does not count behind the first read of LDS.
case mixed
  ds_read_b32 v1, v0
  s_load_dword s4, s[0:1], 0
  ds_read_b32 v2, v0
  s_waitcnt lgkmcnt(1 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v1
  s_endpgm

case flat_needs_both_counters
  flat_load_dword v2, v[0:1]
  s_waitcnt vmcnt(0) lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v2
  s_endpgm

case later_load_of_one_kind_lands_later
  global_load_dword v1, v0, s[0:1]
  global_load_dword v1, v0, s[2:3]
  ds_read_b32 v2, v0
  ds_read_b32 v2, v0 offset:4
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-overwrite]
  ds_read_b32 v1, v0
  s_endpgm

case condition
  s_load_dwordx2 vcc, s[0:1], 0
  s_waitcnt lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} reads vcc{{.*}} [load-to-read]
  s_cbranch_vccz 0
  s_endpgm
