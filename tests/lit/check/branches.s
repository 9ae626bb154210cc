; A wait before a reader on one branch does not serve the reader on the other.
; RUN: not wavehone check --repeats %s --mcpu=gfx942 | FileCheck %s
  v_mfma_f32_32x32x8_f16 v[16:31], v[4:5], v[6:7], 0
  s_cbranch_scc1 .Lother
; CHECK: branches.s:[[#@LINE+1]]:3: error: {{.*}} [mfma-to-valu]
  v_mov_b32 v0, v16
; CHECK-NOT: branches.s:[[#@LINE+1]]:3: error
  v_mov_b32 v1, v17
  s_endpgm
.Lother:
; CHECK: branches.s:[[#@LINE+1]]:3: error: {{.*}} [mfma-to-valu]
  v_mov_b32 v0, v18
  s_endpgm
