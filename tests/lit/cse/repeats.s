; RUN: wavehone opt %s -o - --mcpu=gfx942 --passes=cse,fold,dce 2> %t | grep -v '^;' | FileCheck %s
; RUN: not grep note: %t

; CHECK-LABEL: twice:
; CHECK-NEXT: v_lshlrev_b32 v2, 4, v1
; CHECK-NEXT: ds_write_b32 v2, v0
; CHECK-NEXT: ds_write_b32 v2, v1 offset:4
; CHECK-NEXT: ds_write_b32 v2, v1 offset:8
.type twice, @function
twice:
  v_lshlrev_b32 v2, 4, v1
  ds_write_b32 v2, v0
  v_lshlrev_b32 v3, 4, v1
  ds_write_b32 v3, v1 offset:4
  v_lshlrev_b32 v2, 4, v1
  ds_write_b32 v2, v1 offset:8
  s_endpgm

; A source, the first result, EXEC or the rounding mode has changed in between.
; CHECK-LABEL: changed:
; CHECK-COUNT-5: v_mul_f32
.type changed, @function
changed:
  v_mul_f32 v2, v1, v1
  ds_write_b32 v0, v2
  v_add_u32 v1, 1, v1
  v_mul_f32 v2, v1, v1
  v_not_b32 v2, v2
  ds_write_b32 v0, v2 offset:4
  v_mul_f32 v3, v1, v1
  ds_write_b32 v0, v3 offset:8
  s_mov_b64 exec, s[4:5]
  v_mul_f32 v4, v1, v1
  ds_write_b32 v0, v4 offset:12
  s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 3
  v_mul_f32 v5, v1, v1
  ds_write_b32 v0, v5 offset:16
  s_endpgm
