; A load's register may be used only once a wait, or a full counter, covers the load.
; DEFINE: %{on} = --mcpu=gfx942 --grid=1 --block=64
; RUN: %zeros
; RUN: for n in 1 2 3 4 5 6; do %stops=$n %{on} || exit 1; done | FileCheck %s
; RUN: for n in 11 12 13 14 15 16; do %completes=$n %{on} || exit 1; done
; RUN: %completes=1 %{on} --no-races
; RUN: %stops=1 %{on} --format=json | FileCheck %s --check-prefix=JSON
; JSON: "cause"
; JSON: "action": "loads v3"
; JSON: "missing": "a wait for vmcnt(0) between the two"
  .include "kernel.inc"
  kernel
.if CASE % 10 == 1
  global_load_dword v2, v1, s[4:5]
  global_load_dword v3, v1, s[4:5]
  s_waitcnt vmcnt(1)
  .if CASE == 1
  v_mov_b32 v4, v3
; CHECK: counters.s:[[@LINE-1]]:3: error: v_mov_b32_e32 reads v3 before the load into it is complete (workgroup 0,0,0, wave 0, lane 0)
; CHECK: counters.s:[[@LINE-5]]:3: note: global_load_dword loads v3 (wave 0, lane 0)
; CHECK: note: missing: a wait for vmcnt(0) between the two
  .endif
  v_mov_b32 v4, v2
.elseif CASE % 10 == 2  ; only a load of the same queue may overwrite a pending result
  global_load_dword v2, v1, s[4:5]
  global_load_dword v2, v1, s[4:5]
  .if CASE == 2
  ds_read_b32 v2, v1
; CHECK: error: ds_read_b32 writes v2 before the load into it is complete
  .endif
.elseif CASE % 10 == 3  ; scalar loads return out of order
  s_load_dword s6, s[4:5], 0
  s_load_dword s7, s[4:5], 4
  s_waitcnt lgkmcnt(1 - CASE / 10)
  s_mov_b32 s8, s6
; CHECK: error: s_mov_b32 reads s6 before
; CHECK: missing: a wait for lgkmcnt(0)
.elseif CASE % 10 == 4  ; lgkmcnt counts to 15
  ds_read_b32 v2, v1
  .rept 14 + CASE / 10
  ds_read_b32 v3, v1
  .endr
  v_mov_b32 v4, v2
; CHECK: missing: a wait for lgkmcnt(14)
.elseif CASE % 10 == 5  ; other lanes of the register are free
  s_mov_b64 exec, 6
  global_load_dword v2, v1, s[4:5]
  s_mov_b64 exec, 1 + 4 * (1 - CASE / 10)
  v_mov_b32 v2, 0
; CHECK: error: v_mov_b32_e32 writes v2 before {{.*}} lane 2)
.else  ; a load to LDS counts in vmcnt
  s_mov_b32 m0, 0
  global_load_lds_dword v1, s[4:5]
  ds_read_b32 v2, v1 offset:256
  s_waitcnt vmcnt(1 - CASE / 10) lgkmcnt(0)
  ds_read_b32 v2, v1 offset:8
; CHECK: error: ds_read_b32 reads offset 8 of LDS before the load into it is complete (workgroup 0,0,0, wave 0, lane 0)
; CHECK: note: global_load_lds_dword writes offset 8 of LDS (wave 0, lane 2)
; CHECK: missing: a wait for vmcnt between the two
.endif
  s_endpgm
