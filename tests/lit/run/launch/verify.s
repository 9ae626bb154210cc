; verify --run compares buffers, and writes nothing.

; RUN: rm -rf %t && mkdir %t && cd %t && %npy y.npy 8 '<f4' && cp y.npy kept.npy
; RUN: sed '/^  v_mul/c v_ldexp_f32 v2, v2, -1' %s > same.s
; RUN: sed '/^  v_mul/a v_min_f32 v2, 2.0, v2' %s > other.s
; RUN: sed 's/v2, s.0:1.$/& offset:4/' %s > stops.s
; DEFINE: %{verify} = wavehone verify --mcpu=gfx942 -I %S %s
; DEFINE: %{run} = --run --grid=1 --block=8

; RUN: %{verify} same.s %{run} inout:y.npy > log
; CHECK: the results are equal on this input; that is a test, not a proof
; RUN: %stops %{verify} other.s %{run} inout:y.npy >> log
; CHECK-NEXT: other.s: error: the results differ in 3 of the 8 elements of argument 1 (y.npy)
; CHECK-NEXT: verify.s: note: element 5 is 2.5 (0x40200000)
; CHECK-NEXT: other.s: note: element 5 is 2{{(.0)?}} (0x40000000)
; RUN: %stops %{verify} stops.s %{run} inout:y.npy >> log
; CHECK-NEXT: stops.s:{{.*}} error: global_store_dword writes 4 bytes at offset 32
; RUN: %stops %{verify} other.s %{run} inout:y.npy --format=json >> log
; CHECK:      "proved": false,
; CHECK-NEXT: "equal": false,
; CHECK:      "differing": 3,
; CHECK-NEXT: "element": 5,
; RUN: %{verify} other.s %{run} inout:y.npy --atol=1.5 >> log
; CHECK: the results are within the tolerance on this input
; RUN: %stops %{verify} other.s %{run} inout:y.npy --atol=0.1 --rtol=0.35 >> log
; CHECK-NEXT: the results differ in 1 of the 8 elements
; CHECK-NEXT: element 7 is 3.5
; RUN: %npy integers.npy 8 && %stops %{verify} other.s %{run} inout:integers.npy --rtol=9 >> log
; CHECK: the results differ in 3 of the 8 elements
; RUN: %bad_input %{verify} same.s %{run} inout:y.npy --atol=-1 >> log
; CHECK: a tolerance must be finite, and at least 0
; RUN: %bad_input %{verify} same.s %{run} y.npy >> log
; CHECK: there is nothing to compare
; RUN: %bad_input %{verify} same.s --run inout:y.npy >> log
; CHECK-NEXT: --run requires --{{grid|block}}
; RUN: %bad_input %{verify} same.s inout:y.npy >> log
; CHECK-NEXT: requires --run
; RUN: FileCheck %s < log && cmp y.npy kept.npy

  .include "Inputs/kernel.inc"
  kernel
  v_cvt_f32_u32 v2, v0
  v_mul_f32 v2, 0.5, v2
  global_store_dword v1, v2, s[0:1]
  s_endpgm
