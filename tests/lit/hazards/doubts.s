; A finding in doubt says why, and does not hide a later error about the same result.

; RUN: not wavehone check --pedantic --repeats --mcpu=gfx942 %s 2>&1 | FileCheck %s

  v_mfma_f32_16x16x16_f16 v[0:3], v[20:21], v[22:23], 0
  .rept 4
    v_mov_b32 v30, v31
  .endr
; CHECK: :[[@LINE+1]]:3: warning: {{.*}} needs 7, though shipped kernels wait as little
  v_mov_b32 v8, v0
; CHECK: :[[@LINE+1]]:3: error: {{.*}} v3 5 wait states after {{.*}} needs 7 [mfma-to-valu]
  v_mov_b32 v9, v3
  s_endpgm
