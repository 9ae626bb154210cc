; A half reads at most one SGPR, and the mask of v_cndmask counts.
; RUN: wavehone opt %s -o - --mcpu=gfx1100 --passes=vopd | grep -v '^;' | FileCheck %s
; RUN: wavehone opt %s -o - --mcpu=gfx1201 --passes=vopd | grep -v '^;' | FileCheck %s
; CHECK:      {{^}}  v_cndmask_b32 v2, s0, v1
; CHECK-NEXT: {{^}}  v_mul_f32 v3
; CHECK:      v_dual_cndmask_b32 v4, v7, v1 :: v_dual_mul_f32 v5, s0, v6

k:
  v_cndmask_b32 v2, s0, v1, vcc_lo
  v_mul_f32 v3, v4, v6
  s_sleep 0
  v_cndmask_b32 v4, v7, v1, vcc_lo
  v_mul_f32 v5, s0, v6
  global_store_b128 v0, v[2:5], s[2:3]
  s_endpgm
