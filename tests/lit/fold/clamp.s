; A clamp joins its producer only where a descriptor says that NaN is clamped too.
; RUN: wavehone opt %s --diff --mcpu=gfx1030 --defsym MODE=1 | FileCheck %s
; RUN: wavehone opt %s --diff --mcpu=gfx1030 --defsym MODE=0 | count 0

; CHECK:      -  v_mul_f32 v3, v1, v2
; CHECK-NEXT: -  v_max_f32_e64 v4, v3, v3 clamp
; CHECK-NEXT: +  v_mul_f32_e64 v4, v1, v2 clamp
; CHECK-NOT:  {{^[-+]}}
; CHECK:      +.if MODE != 1
.p2align 8
.type k,@function
k:
  v_mul_f32 v3, v1, v2
  v_max_f32_e64 v4, v3, v3 clamp
  v_mul_f32 v6, v1, v0
  v_max_f32_e64 v5, v6, |v6| clamp
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_system_vgpr_workitem_id 2
  .amdhsa_dx10_clamp MODE
.end_amdhsa_kernel
