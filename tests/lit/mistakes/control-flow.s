; A kernel without an end, and a branch on the wrong SCC.
; RUN: not %check --mcpu=gfx942 %s | %findings

.include "kernel.inc"

kernel open
; CHECK: :[[@LINE+1]]:3: error: v_mov_b32 lets control run off{{.*}}[missing-endpgm]
  v_mov_b32 v1, 0
descriptor open

kernel half_open
  s_cbranch_execz 1f
  s_endpgm
1:
; CHECK: :[[@LINE+1]]:3: warning: v_mov_b32{{.*}}[missing-endpgm]
  v_mov_b32 v1, 0
descriptor half_open

kernel traps
  s_trap 2
descriptor traps

kernel lost
1:
; CHECK: :[[@LINE+2]]:3: warning: s_add_u32 overwrites scc {{.*}} s_cbranch_scc1 {{.*}}[compare-overwritten]
  s_cmp_lt_u32 s2, 8
  s_add_u32 s0, s0, 64
  s_addc_u32 s1, s1, 0
  s_cbranch_scc1 1b
  s_endpgm
descriptor lost

; The compare is read first, is replaced by another, or its successor is not read.
kernel kept
1:
  s_cmp_lt_u32 s2, 8
  s_cselect_b32 s3, 1, 2
  s_sub_u32 s2, s2, s3
  s_cbranch_scc0 1b
  s_cmp_eq_u32 s0, 0
  s_add_u32 s0, s0, 1
  s_cmp_eq_u32 s0, 1
  s_cbranch_scc0 1b
  s_cmp_eq_u32 s0, 0
  s_add_u32 s0, s0, 1
  s_addc_u32 s1, s1, 0
  s_endpgm
descriptor kept
