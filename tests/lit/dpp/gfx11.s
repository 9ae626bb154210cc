; gfx11 adds DPP to VOP3, VOP3P and VOPC, and pairs instructions in VOPD words.

; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx1100 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx1100 -I %S/Inputs %t.s | FileCheck %s
; RUN: FileCheck %s --check-prefix=WHY < %t.remarks
; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx1201 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx1201 -I %S/Inputs %t.s | FileCheck %s

.include "case.inc"

; CHECK-LABEL: long_forms:
; CHECK-NEXT: v_fma_f32_e64_dpp v0, v1, -v2, s0 clamp row_xmask:1
; CHECK-NEXT: v_fmac_f32_e64_dpp v0, v1, v2 mul:2 row_xmask:2
; CHECK-NEXT: v_fma_mix_f32_e64_dpp v0, v1, v2, v0 op_sel_hi:[1,1,1] row_xmask:3
; CHECK-NEXT: v_fma_mixlo_f16_e64_dpp v0, v1, v2, v2 op_sel_hi:[1,1,1] row_xmask:4
; CHECK-NEXT: v_cmp_gt_u32{{(_dpp)?}} vcc_lo, v1, v0 row_xmask:5
; CHECK-NEXT: v_add_co_ci_u32_e64_dpp v0, null, v1, v0, vcc_lo row_xmask:6
begin long_forms
  v_mov_b32_dpp v3, v1 row_xmask:1 bound_ctrl:1
  v_fma_f32 v0, -v2, v3, s0 clamp
  v_mov_b32_dpp v3, v1 row_xmask:2 bound_ctrl:1
  v_fmac_f32_e64 v0, v3, v2 mul:2
  v_mov_b32_dpp v3, v1 row_xmask:3 bound_ctrl:1
  v_fma_mix_f32 v0, v3, v2, v0 op_sel_hi:[1,1,1]
  v_mov_b32_dpp v3, v1 row_xmask:4 bound_ctrl:1
  v_fma_mixlo_f16 v0, v3, v2, v2 op_sel_hi:[1,1,1]
  v_mov_b32_dpp v3, v1 row_xmask:5 bound_ctrl:1
  v_cmp_lt_u32 vcc_lo, v0, v3
  v_mov_b32_dpp v3, v1 row_xmask:6 bound_ctrl:1
  v_add_co_ci_u32_e64 v0, null, v0, v3, vcc_lo
finish

; The partner overwrites the source, so it comes second.
; CHECK-LABEL: partner_after:
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2
; CHECK-NEXT: v_mov_b32_e32 v1, 7
begin partner_after
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  v_dual_mov_b32 v1, 7 :: v_dual_add_f32 v0, v3, v2
finish

; The partner reads the destination, so it comes first.
; CHECK-LABEL: partner_before:
; CHECK-NEXT: v_fmaak_f32 v5, v0, v7, 0x12345678
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2
begin partner_before
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  v_dual_add_f32 v0, v3, v2 :: v_dual_fmaak_f32 v5, v0, v7, 0x12345678
finish

; CHECK-LABEL: both_halves:
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2 row_shr:1
; CHECK-NEXT: v_mul_f32_dpp v5, v1, v7 row_shr:2
begin both_halves
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  v_mov_b32_dpp v4, v1 row_shr:2 bound_ctrl:1
  v_dual_add_f32 v0, v3, v2 :: v_dual_mul_f32 v5, v4, v7
finish

; CHECK-LABEL: paired_constant:
; CHECK-NEXT: v_mov_b32_e32 v0, 7
; CHECK-NEXT: v_and_b32_dpp v0, v1, v0
begin paired_constant
  v_dual_mov_b32 v0, 7 :: v_dual_mov_b32 v3, -1
  v_mov_b32_dpp v3, v1 row_shr:1
  v_and_b32 v0, v3, v0
finish

; CHECK-LABEL: delays:
; CHECK-NEXT: v_mul_f32_e32 v1, v1, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1){{$}}
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2
begin delays
  v_mul_f32 v1, v1, v1
  s_delay_alu instid0(VALU_DEP_1)
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  s_delay_alu instid0(VALU_DEP_1)
  v_add_f32 v0, v3, v2
finish

; CHECK-LABEL: refused:
; CHECK-COUNT-9: v_mov_b32_dpp
begin refused
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} each half of its user
  v_dual_mov_b32 v1, v0 :: v_dual_add_f32 v0, v3, v2
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} selects halves
  v_fma_mix_f32 v0, v3, v2, v0 op_sel:[0,1,0] op_sel_hi:[1,1,1]
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} selects halves
  v_fma_mix_f32 v0, v3, v2, v0 op_sel_hi:[1,0,1]
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} no DPP form
  v_add_nc_u16 v0, v3, v2 op_sel:[0,0,1]
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} no DPP encoding
  v_fma_f32 v0, v3, v0, 0x12345678
; The sum keeps the high half of the move's result.
  v_mov_b32_dpp v0, v0 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} keeps a part of it
  v_add_f16 v0, v0, v2
  ds_write_b32 v8, v0
; LLVM would read this control back as another.
  v_mov_b32_dpp v3, v1 quad_perm:[1,0,3,2] bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} no DPP encoding
  v_fma_mixlo_f16 v0, v3, v2, v2 op_sel_hi:[1,1,1]
; A DPP compare gives 0 in the rows that it leaves out.
  v_mov_b32 v3, 0
  v_mov_b32_dpp v3, v1 row_shr:1 row_mask:0x1  ; WHY: :[[#@LINE]]:{{.*}} not its user's identity
  v_cmp_le_u32 vcc_lo, v3, v2
  v_cndmask_b32 v0, v0, v1, vcc_lo
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} writes EXEC
  v_cmpx_le_u32 v3, v2
finish
