; --trace shows one wave, counted through all workgroups.

; DEFINE: %{run} = wavehone run %s --mcpu=gfx942 --grid=2 --block=68
; RUN: %{run} --trace null | FileCheck %s --check-prefix=FIRST
; RUN: %{run} --trace=3 null | FileCheck %s
; RUN: %bad_input %{run} --trace=4 null | FileCheck %s --check-prefix=NONE
; NONE: there is no wave 4 to trace among 4 waves

  .include "Inputs/kernel.inc"
  kernel
  v_min_u32 v1, 2, v0
; FIRST:      000010 v_min_u32_e32 v1, 2, v0
; FIRST-NEXT: v1 = 00000000 00000001 00000002*62
; CHECK:      v1 = 00000100 00000104 00000108 0000010c 7ffd7ffd*60
  s_add_u32 s3, s2, -1
; CHECK:      s_add_u32 s3, s2, -1
; CHECK-DAG:  s3 = 00000000
; CHECK-DAG:  scc = 1
  s_endpgm
; CHECK-NEXT: s_endpgm
; CHECK-NOT:  {{.}}
