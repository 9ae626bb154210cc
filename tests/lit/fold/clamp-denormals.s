; In denormal mode 2 a product may be a denormal, which the maximum then reads as 0. So the clamp
; stays where it is, and the prover refuses to have it moved.
; RUN: wavehone opt %s --diff --mcpu=gfx900 --defsym MODE=2 --no-verify | count 0
; RUN: wavehone opt %s --diff --mcpu=gfx900 --defsym MODE=1 | FileCheck %s
; The guard on MODE is taken out, to try the result in the other modes.
; RUN: wavehone opt %s -o - --mcpu=gfx900 --defsym MODE=3 | sed '/^ *\.error/d' > %t.s
; RUN: wavehone verify %s %t.s --mcpu=gfx900 --defsym MODE=0
; RUN: not wavehone verify %s %t.s --mcpu=gfx900 --defsym MODE=2 2>&1 | \
; RUN:   FileCheck %s --check-prefix=REFUSED

; CHECK: +  v_mul_f32_e64 v4, v1, v2 clamp
; REFUSED: k is not proved: v4 may differ
.p2align 8
.type k,@function
k:
  v_mul_f32 v3, v1, v2
  v_max_f32_e64 v4, v3, v3 clamp
  global_store_dword v0, v4, s[0:1]
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
  .amdhsa_system_vgpr_workitem_id 2
  .amdhsa_float_denorm_mode_32 MODE
.end_amdhsa_kernel
