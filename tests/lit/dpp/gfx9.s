; gfx9 has DPP only in short encodings, and wants wait states before it.

; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx942 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx942 -I %S/Inputs %t.s | FileCheck %s
; RUN: FileCheck %s --check-prefix=WHY < %t.remarks
; RUN: wavehone check --strict --mcpu=gfx942 -I %S/Inputs %t.s

.include "case.inc"

; The constants go, and the wait states stay.
; CHECK-LABEL: scan:
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_add_u32_dpp v0, v0, v0 row_shr:1
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_add_u32_dpp v0, v0, v0 row_bcast:15 row_mask:0xa
; CHECK-NEXT: ds_write
begin scan
  v_mov_b32 v1, 0
  s_nop 1
  v_mov_b32_dpp v1, v0 row_shr:1
  v_add_u32 v0, v0, v1
  v_mov_b32 v1, 0
  s_nop 1
  v_mov_b32_dpp v1, v0 row_bcast:15 row_mask:0xa
  v_add_u32_e64 v0, v0, v1
finish

; CHECK-LABEL: new_wait:
; CHECK-NEXT: v_mul_f32_e32 v2, v2, v2
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2
begin new_wait
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  v_mul_f32 v2, v2, v2
  v_add_f32 v0, v3, v2
finish

; CHECK-LABEL: too_many_waits:
; CHECK-NEXT: v_mov_b32_dpp
begin too_many_waits
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} would not get smaller
  v_add_f32 v0, v3, v2
  v_mul_f32 v0, v3, v0
finish

; CHECK-LABEL: wide:
; CHECK-NEXT: v_ceil_f64_dpp v[0:1], v[2:3] row_newbcast:1
begin wide
  v_mov_b64_dpp v[4:5], v[2:3] row_newbcast:1 bound_ctrl:1
  v_ceil_f64 v[0:1], v[4:5]
finish

; CHECK-LABEL: dead_carry:
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_add_co_u32_dpp v0, vcc, v1, v0 row_shr:1 row_mask:0x5
begin dead_carry
  v_mov_b32 v3, 0
  s_nop 1
  v_mov_b32_dpp v3, v1 row_shr:1 row_mask:0x5
  v_add_co_u32 v0, vcc, v3, v0
finish

; CHECK-LABEL: live_carry:
; CHECK: v_mov_b32_dpp
begin live_carry
  v_mov_b32 v3, 0
  s_nop 1
  v_mov_b32_dpp v3, v1 row_shr:1 row_mask:0x5  ; WHY: :[[#@LINE]]:{{.*}} carry is read
  v_add_co_u32 v0, vcc, v3, v0
  s_nop 1
  v_addc_co_u32 v0, vcc, 0, v0, vcc
finish

; CHECK-LABEL: no_encoding:
; CHECK-COUNT-6: v_mov_b32_dpp
begin no_encoding
  v_mov_b32_dpp v10, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} no DPP encoding
  v_add_f32_e64 v0, v10, v2 clamp
  v_mov_b32_dpp v11, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} no DPP encoding
  v_add_f32 v0, s0, v11
; These would permute the wrong source.
  v_mov_b32_dpp v12, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} no DPP encoding
  v_sub_u32 v0, v0, v12
  v_mov_b32_dpp v13, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} no DPP encoding
  v_lshlrev_b32 v0, v13, v0
  v_mov_b32_dpp v14, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} only src0
  v_lshlrev_b32 v0, v0, v14
; A 64-bit result allows only row_newbcast.
  v_mov_b32_dpp v15, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} no DPP encoding
  v_cvt_f64_i32 v[0:1], v15
finish
