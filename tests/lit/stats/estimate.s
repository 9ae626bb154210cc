; The pipeline model on small loops. A function that names v255 and a255 has its SIMD to itself.
; A taken branch costs 20 cycles, and most other instructions 4.

; RUN: wavehone stats --mcpu=gfx942 %s | FileCheck %s --check-prefixes=CHECK,GFX942
; RUN: wavehone stats --mcpu=gfx950 %s | FileCheck %s --check-prefixes=CHECK,GFX950
; RUN: %mc -mcpu=gfx942 -filetype=obj %s | wavehone stats - | FileCheck %s --check-prefixes=CHECK,GFX942
; CHECK:      function {{.*}} split fetches est. cycles/trip
; CHECK:      loop depth split fetches est. cycles/trip

.macro function name
  .p2align 8
  .type \name,@function
\name:
.endm

.macro finish vgpr=v255, agpr=a255
  s_cbranch_scc1 1b
  v_accvgpr_read_b32 \vgpr, \agpr
  s_endpgm
.endm

; CHECK-NEXT: wait_states+0x0 1 0 40
function wait_states
1:
  v_add_f32 v0, v1, v2
  s_nop 3
  finish

; The MFMA of the next trip waits for this one's 16 passes, beside which the rest issues.
; CHECK-NEXT: beside+0x0 1 0 64
function beside
1:
  v_add_f32 v8, v9, v9
  v_mfma_f32_32x32x4_2b_f16 a[0:31], v[0:1], v[2:3], a[0:31]
  v_add_f32 v8, v9, v9
  finish

; Here the rest takes longer than the passes.
; CHECK-NEXT: outlasts+0x0 1 0 64
function outlasts
1:
  v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]
  s_nop 9
  finish

; An f32 MFMA keeps the VALU from its work, though not the scalar unit: 32 + 4 + 20.
; CHECK-NEXT: blocks_valu+0x0 1 0 56
function blocks_valu
1:
  v_mfma_f32_16x16x4_f32 a[0:3], v0, v1, a[0:3]
  s_mov_b32 s0, 0
  v_add_f32 v8, v9, v9
  finish

; A packed f32 instruction waits until 8 or 12 cycles after the MFMA's end.
; GFX942-NEXT: packed+0x0 1 0 64
; GFX950-NEXT: packed+0x0 1 0 68
function packed
1:
  v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]
  v_pk_add_f32 v[8:9], v[8:9], v[8:9]
  finish

; GFX942-NEXT: transcendental+0x0 1 0 36
; GFX950-NEXT: transcendental+0x0 1 0 28
function transcendental
1:
  v_exp_f32 v0, v1
  finish

; A scalar instruction issues 20 after a VALU write of an SGPR, and a branch 8 after that.
; CHECK-NEXT: gaps+0x0 1 0 48
function gaps
1:
  v_readfirstlane_b32 s0, v0
  s_cmp_eq_u32 s1, 0
  finish

; An LDS read that is awaited at once costs its latency, 52 or 48.
; GFX942-NEXT: awaited+0x0 1 0 72
; GFX950-NEXT: awaited+0x0 1 0 68
function awaited
1:
  ds_read_b32 v0, v1
  s_waitcnt lgkmcnt(0)
  finish

; If it is awaited a trip later, two trips share that: (52 + 20) / 2 or (48 + 20) / 2.
; GFX942-NEXT: pipelined+0x0 1 0 36
; GFX950-NEXT: pipelined+0x0 1 0 34
function pipelined
1:
  ds_read_b32 v0, v1
  s_waitcnt lgkmcnt(1)
  finish

; Four SIMDs share 128 or 256 bytes a cycle.
; GFX942-NEXT: lds_rate+0x0 1 0 128
; GFX950-NEXT: lds_rate+0x0 1 0 64
function lds_rate
1:
.rept 4
  ds_read_b128 v[0:3], v4
.endr
  finish

; Of two ways, the slower counts.
; CHECK-NEXT: forks+0x0 1 0 72
function forks
1:
  s_cbranch_vccz 2f
  s_nop 0
  s_branch 3f
2:
  s_nop 7
3:
  finish

; An inner loop counts once in the outer one.
; CHECK-NEXT: nested+0x4 1 0 36
; CHECK-NEXT: nested+0x8 2 0 28
function nested
  s_mov_b32 s0, 0
1:
  s_mov_b32 s1, 0
2:
  v_add_f32 v0, v1, v2
  v_add_f32 v0, v1, v2
  s_cbranch_vccz 2b
  finish

; Two waves that each need the VALU for 20 of 40 cycles meet there: 40 + 20 * 20 / 40.
; CHECK-NEXT: two_waves+0x0 1 0 50
function two_waves
1:
.rept 5
  v_add_f32 v0, v1, v2
.endr
  finish v127, a127

; A cycle for each of the run's 12 instructions, and 4 for the head in two windows.
; CHECK-NEXT: split+0x1c 1 2 84
function split
.rept 7
  s_mov_b32 s0, 0
.endr
1:
.rept 12
  v_fma_f32 v0, v1, v2, v3
.endr
  finish

; RUN: wavehone stats --mcpu=gfx942 --format=json %s | FileCheck %s --check-prefix=JSON
; JSON:      "name": "split",
; JSON:      "split_fetches": 2,
; JSON-NEXT: "estimated_cycles_per_trip": 84,
; JSON:      "loops": [
; JSON-NEXT:   {
; JSON-NEXT:     "offset": 28,
; JSON-NEXT:     "depth": 1,
; JSON-NEXT:     "split_fetches": 2,
; JSON-NEXT:     "estimated_cycles_per_trip": 84
