; RDNA issues an instruction each cycle, and its ALU results have latencies.

; DEFINE: %{analyze} = wavehone analyze %s --waves=1 --listing --mcpu=gfx1100
; RUN: %{analyze} | FileCheck %s --check-prefixes=CHECK,WAVE32
; RUN: %{analyze} --mattr=+wavefrontsize64 | FileCheck %s --check-prefixes=CHECK,WAVE64

.macro function name
  .type \name,@function
\name:
.endm

.macro finish
  s_cbranch_scc1 1b
  s_endpgm
.endm

; A wave of 64 lanes holds the VALU twice as long.
; CHECK-LABEL: independent on gfx1100
; CHECK:  the model of gfx1100 has not been held to hardware
; WAVE32: 23 cycles per trip
; WAVE64: 25 cycles per trip
function independent
1:
  v_add_f32 v0, v4, v4
  v_add_f32 v1, v4, v4
  v_add_f32 v2, v4, v4
  finish

; CHECK-LABEL: chain on
; CHECK:      31 cycles per trip
; CHECK:      [[#FIRST:]] 0 {{.*}} v_add
; CHECK-NEXT: [[#FIRST+1]] 5 4 dependence [[#FIRST]] {{.*}} v_add
; CHECK-NEXT: [[#FIRST+2]] 10 4 dependence [[#FIRST+1]] {{.*}} v_add
function chain
1:
  v_add_f32 v0, v4, v4
  v_add_f32 v1, v0, v4
  v_add_f32 v2, v1, v4
  finish

; A transcendental has its own unit, and its result takes 10 cycles.
; CHECK-LABEL: transcendental on
; CHECK:      busy: transcendental unit
; CHECK:      [[#EXP:]] 0 {{.*}} v_exp
; CHECK-NEXT: [[#EXP+1]] 1 {{[0-9 ]*}} v_add
; CHECK-NEXT: [[#EXP+2]] 10 8 dependence [[#EXP]] {{.*}} v_add
function transcendental
1:
  v_exp_f32 v0, v4
  v_add_f32 v1, v4, v4
  v_add_f32 v2, v0, v4
  finish

; WMMA holds the VALU too.
; RUN: printf 'k: v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[0:7]\ns_branch k' | \
; RUN:   wavehone analyze - --mcpu=gfx1100 --waves=1 | FileCheck %s --check-prefix=WMMA
; WMMA:      34 cycles per trip
; WMMA-NEXT: busy: matrix unit 100%, VALU 100%
