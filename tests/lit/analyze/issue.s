; When a lone wave's instructions issue. A row of the listing starts with the line, the time, and
; any stall with its cause and the line that it waits for.

; DEFINE: %{analyze} = wavehone analyze %s --waves=1 --listing
; RUN: %{analyze} --mcpu=gfx942 | FileCheck %s --check-prefixes=CHECK,GFX942 --implicit-check-not=hardware
; RUN: %{analyze} --mcpu=gfx950 | FileCheck %s --check-prefixes=CHECK,GFX950 --implicit-check-not=hardware

; gfx90a borrows the rules of gfx942, and says so.
; RUN: printf 'k: v_exp_f32 v0, v1\ns_branch k' | wavehone analyze - --mcpu=gfx90a --waves=1 | \
; RUN:   FileCheck %s --check-prefix=GFX90A
; GFX90A: the model of gfx90a has not been held to hardware
; GFX90A: 36 cycles per trip

.macro function name
  .p2align 8
  .type \name,@function
\name:
.endm

; A taken branch takes 20 cycles, of which 16 are lost.
.macro finish
  s_cbranch_scc1 1b
  s_endpgm
.endm

; This MFMA takes 16 cycles. Three VALU instructions fit in its shadow on gfx942, and two on gfx950.
; CHECK-LABEL: shadow on
; GFX942:      64 cycles per trip
; GFX950:      72 cycles per trip
; CHECK:       [[#FIRST:]] 0 {{.*}} v_mfma
; GFX942-NEXT: [[#FIRST+1]] 4 {{[0-9 ]*}} v_add
; GFX950-NEXT: [[#FIRST+1]] 8 4 matrix_busy [[#FIRST]] {{.*}} v_add
; GFX942:      [[#FIRST+4]] 16 {{[0-9 ]*}} v_mfma
; GFX950:      [[#FIRST+4]] 20 {{[0-9 ]*}} v_mfma
; GFX942-NEXT: [[#FIRST+5]] 32 12 matrix_busy [[#FIRST+4]] {{.*}} v_mfma
; GFX950-NEXT: [[#FIRST+5]] 36 12 matrix_busy [[#FIRST+4]] {{.*}} v_mfma
function shadow
1:
  v_mfma_f32_16x16x16_f16 a[0:3], v[0:1], v[2:3], a[0:3]
  v_add_f32 v8, v9, v9
  v_add_f32 v8, v9, v9
  v_add_f32 v8, v9, v9
  v_mfma_f32_16x16x16_f16 a[4:7], v[0:1], v[2:3], a[4:7]
  v_mfma_f32_16x16x16_f16 a[8:11], v[0:1], v[2:3], a[8:11]
  v_add_f32 v8, v9, v9
  v_add_f32 v8, v9, v9
  finish

; Four MFMAs of 32 cycles leave room for the branch.
; CHECK-LABEL: matrix_bound on
; CHECK:      128 cycles per trip: bound by the matrix unit, which is busy 100% of the time
; CHECK:      lower bound: 128 cycles, set by the matrix unit
; CHECK:      20 16% issuing instructions
; CHECK-NEXT: 92 72% waiting for the matrix unit
; CHECK-NEXT: 16 12% taking branches
function matrix_bound
1:
.rept 4
  v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]
.endr
  finish

; CHECK-LABEL: transcendental on
; GFX942:      lower bound: 20 cycles, set by the VALU
; GFX950:      lower bound: 12 cycles, set by the VALU
; CHECK:       [[#EXP:]] 0 {{.*}} v_exp
; GFX942-NEXT: [[#EXP+1]] 16 {{.*}} v_add
; GFX950-NEXT: [[#EXP+1]] 8 {{.*}} v_add
function transcendental
1:
  v_exp_f32 v0, v1
  v_add_f32 v2, v3, v3
  finish

; A scalar instruction issues 20 cycles after a VALU write of an SGPR.
; CHECK-LABEL: dependence on
; CHECK:      [[#READ:]] 0 {{.*}} v_readfirstlane
; CHECK-NEXT: [[#READ+1]] 20 16 dependence [[#READ]] {{.*}} s_add_u32
; CHECK-NEXT: [[#READ+2]] 24 12 nop {{.*}} s_nop 2
function dependence
1:
  v_readfirstlane_b32 s0, v0
  s_add_u32 s1, s1, s0
  s_nop 2
  finish

; Twelve 8-byte instructions in a row lose a cycle each if they start off an 8-byte boundary.
; CHECK-LABEL: misaligned on
; CHECK:     80 cycles per trip
; CHECK:     12 15% fetching misaligned code
; CHECK-LABEL: {{ }}aligned on
; CHECK:     68 cycles per trip
; CHECK-NOT: fetch
.macro run
1:
.rept 12
  v_fma_f32 v0, v1, v2, v3
.endr
  finish
.endm
function misaligned
  s_mov_b32 s0, 0
  run
function aligned
  run
