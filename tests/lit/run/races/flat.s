; A flat load of global memory may leave lgkmcnt at once on gfx9. From gfx10 it stays in order, and
; llc emits this wait.
; RUN: %zeros
; RUN: %stops=9 --mcpu=gfx942 --grid=1 --block=64 | FileCheck %s
; RUN: %completes=10 --mcpu=gfx1030 --grid=1 --block=64
  .include "kernel.inc"
.if CASE == 9
  kernel
.else
  kernel ".amdhsa_workgroup_processor_mode 1"
.endif
  v_mov_b32 v4, s4
  v_mov_b32 v5, s5
  ds_read_b32 v2, v1
  flat_load_dword v3, v[4:5]
  s_waitcnt lgkmcnt(1)
  v_mov_b32 v6, v2
; CHECK: error: v_mov_b32_e32 reads v2 before the load into it is complete
  s_endpgm
