; gfx12's counters and split barriers.
; DEFINE: %{on} = --mcpu=gfx1200 --grid=1 --block=64
; RUN: %zeros
; RUN: for n in 1 2 3; do %stops=$n %{on} || exit 1; done | FileCheck %s
; RUN: for n in 11 12 13 14; do %completes=$n %{on} || exit 1; done
  .include "kernel.inc"
.if CASE == 14
  kernel ".amdhsa_workgroup_processor_mode 0"
.else
  kernel ".amdhsa_workgroup_processor_mode 1"
.endif
  v_xor_b32 v2, 0x80, v1
.if CASE % 10 == 1  ; a write after the signal is not ordered by the barrier
  ds_store_b32 v1, v0
  s_wait_dscnt 0
  s_barrier_signal -1
  ds_store_b32 v1, v1 offset:256 * (CASE / 10)
  s_wait_dscnt 0
  s_barrier_wait -1
  ds_load_b32 v3, v2
; CHECK: error: ds_load_b32 reads offset 128 of LDS in a data race with wave 1
; CHECK: missing: a barrier
.elseif CASE % 10 == 2
  global_load_b32 v3, v1, s[4:5]
  ds_load_b32 v4, v1
  s_wait_loadcnt_dscnt 1 - CASE / 10
  v_mov_b32 v5, v3
  v_mov_b32 v5, v4
; CHECK: missing: a wait for dscnt(0)
.else  ; in WGP mode the waves may use different caches
  global_store_b32 v1, v0, s[4:5]
  .if CASE == 13
  s_wait_storecnt 0
  .endif
  s_barrier_signal -1
  s_barrier_wait -1
  global_load_b32 v3, v2, s[4:5]
; CHECK: missing: a wait for storecnt in wave 1
.endif
  s_endpgm
