; Two waves on one SIMD. A workgroup of 512 threads has both, and one of 256 has one of them.

; RUN: wavehone analyze %s --mcpu=gfx942 --waves=2 --block=512 | FileCheck %s

.macro function name
  .p2align 8
  .type \name,@function
\name:
.endm

.macro valu count
.rept \count
  v_add_f32 v0, v1, v2
.endr
.endm

.macro finish
  s_cbranch_scc1 1b
  s_endpgm
.endm

; Without a barrier the waves drift apart. Each needs the VALU for 20 of its 40 cycles, and so finds
; it taken half of the time.
; CHECK-LABEL: drifting on
; CHECK: 50 cycles per trip
; CHECK: lower bound: 40 cycles, set by the VALU
; CHECK: 10 20% yielding to other waves
function drifting
1:
  valu 5
  finish

; Where a wave loses most to the other, 120 * 120 / 224 cycles, their shared unit is the bound.
; CHECK-LABEL: contended on
; CHECK: 288 cycles per trip: bound by the VALU, which is busy 83% of the time
function contended
1:
  ds_read_b32 v3, v4
  s_waitcnt lgkmcnt(0)
  s_nop 7
  valu 30
  finish

; The second wave arrives at 40, and the barrier opens 8 + 2 * 20 cycles later.
; CHECK-LABEL: barrier on
; CHECK: 108 cycles per trip: bound by waiting at barriers
; CHECK: 64 59% waiting at barriers
; CHECK: 64 barrier {{.*}} s_barrier

; Alone, a workgroup of one wave on each SIMD takes 20 + 28 + 20. Another adds 20 * 20 / 68.
; RUN: wavehone analyze %s --mcpu=gfx942 --waves=2 --block=256 --kernel=barrier | \
; RUN:   FileCheck %s --check-prefix=APART
; APART: 74 cycles per trip
function barrier
1:
  valu 5
  s_barrier
  finish

.macro load_then_compute priority
1:
  s_setprio \priority
  valu 8
  global_load_dword v3, v0, s[0:1]
  s_setprio 0
  valu 40
  s_waitcnt vmcnt(0)
  s_barrier
  finish
.endm

; The older wave keeps the VALU, so the other issues its load only at 236: 236 + 314 + 48 + 20.
; CHECK-LABEL: oldest_first on
; CHECK: 618 cycles per trip
function oldest_first
  load_then_compute 0

; With priority it issues the load at 76, and reaches the barrier at 392.
; CHECK-LABEL: priority_first on
; CHECK: 460 cycles per trip
function priority_first
  load_then_compute 1

; The nops stand for 128 cycles of loading.
.macro two_phases
1:
  s_nop 15
  s_nop 15
  s_barrier
.rept 4
  v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]
.endr
  s_barrier
  finish
.endm

; Both waves load, and then queue for the matrix unit: 20 + 128 + 48 + (7 * 32 + 4) + 48.
; CHECK-LABEL: in_step on
; CHECK:     472 cycles per trip
; CHECK-NOT: ping-pong
function in_step
  two_phases

; Here one wave computes while the other loads: 2 * (20 + 128 + 48).
; CHECK-LABEL: ping_pong on
; CHECK: 392 cycles per trip
; CHECK: ping-pong: half of a workgroup's waves run one barrier behind the others
function ping_pong
  s_cbranch_vccz 2f
  s_barrier
2:
  two_phases
