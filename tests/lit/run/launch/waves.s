; The waves of a workgroup meet at barriers, and take turns while one spins.

; DEFINE: %{run} = wavehone run %s --mcpu=gfx1200 --grid=1 inout:%t.npy
; RUN: for n in 1 2 3 4; do \
; RUN:   %npy %t.npy 1 && %{run} --block=64 --defsym CASE=$n && %npy %t.npy || exit 1; done > %t.log
; RUN: %stops %{run} --block=64 --defsym CASE=5 >> %t.log
; RUN: FileCheck %s < %t.log
; CHECK-COUNT-4: {{^}}7{{$}}

; A lone wave has no barrier to wait at.
; RUN: %{run} --block=32 --defsym CASE=5 --no-races

.macro dawdle
  s_movk_i32 s2, 1000
1:
  s_sub_co_u32 s2, s2, 1
  s_cbranch_scc0 1b
.endm

  .include "Inputs/kernel.inc"
  kernel ".amdhsa_wavefront_size32 1"
  v_cmp_gt_u32 vcc_lo, 32, v0
  v_mov_b32 v1, 0
  s_cbranch_vccz .Lwriter
.if CASE == 1
.Lspin:
  ds_load_b32 v2, v1
  s_wait_dscnt 0
  v_cmp_ne_u32 vcc_lo, 7, v2
  s_cbranch_vccnz .Lspin
.elseif CASE == 2 || CASE == 3
  s_barrier_signal -1
  s_barrier_wait -1
.elseif CASE == 4
  ; The first barrier completes between this wave's signal and its wait; the second must hold.
  s_barrier_signal -1
  dawdle
  s_barrier_wait -1
  s_barrier_signal -1
  s_barrier_wait -1
.else
  s_barrier_wait -1
; CHECK: waves.s:[[@LINE-1]]:3: error: s_barrier_wait cannot complete: wave 0 waits without having signalled
.endif
  ds_load_b32 v2, v1
  s_wait_dscnt 0
  global_store_b32 v1, v2, s[0:1]
  s_endpgm

.Lwriter:
.if CASE == 4
  s_barrier_signal -1
  s_barrier_wait -1
  dawdle
.endif
  dawdle
  v_mov_b32 v2, 7
  ds_store_b32 v1, v2
  s_wait_dscnt 0
.if CASE != 1 && CASE != 3  ; in the third case, the wave's end completes the barrier
  s_barrier_signal -1
  s_barrier_wait -1
.endif
  s_endpgm
