; In scheduling mode 2, `opt` keeps the waits true when instructions go or registers change.
; RUN: wavehone opt --mcpu=gfx1201 %s -o %t.s
; RUN: %mc -mcpu=gfx1201 %t.s | FileCheck %s
; RUN: wavehone check --strict --mcpu=gfx1201 %t.s

.macro function name, mode=2
  .type \name,@function
\name:
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_SCHED_MODE, 0, 2), \mode
.endm

; CHECK-LABEL: count_shifts:
; CHECK:      v_mul_f32_e32 v1
; CHECK-NEXT: v_mul_f32_e32 v4
; CHECK-NEXT: s_wait_alu depctr_va_vdst(1)
; CHECK-NEXT: global_store_b32
function count_shifts
  v_mul_f32 v1, v0, v0
  v_mov_b32 v2, s2
  v_mul_f32 v4, v5, v5
  s_wait_alu depctr_va_vdst(2)
  global_store_b32 v0, v1, s[0:1]
  v_add_f32 v3, v2, v4
  s_wait_alu depctr_va_vdst(0)
  global_store_b32 v0, v3, s[0:1] offset:4
  s_endpgm

; CHECK-LABEL: source_is_overwritten:
; CHECK:      global_store_b32 v0, v1,
; CHECK-NEXT: s_wait_alu depctr_vm_vsrc(0)
; CHECK-NEXT: v_add_f32_e32 v1
function source_is_overwritten
  v_mul_f32 v1, v0, v0
  v_mov_b32 v2, v1
  s_wait_alu depctr_va_vdst(0)
  global_store_b32 v0, v2, s[0:1]
  v_add_f32 v1, 1.0, v1
  s_wait_alu depctr_va_vdst(0)
  global_store_b32 v0, v1, s[0:1] offset:4
  s_endpgm

; CHECK-LABEL: mode_is_off:
; CHECK:      global_store_b32 v0, v1,
; CHECK-NEXT: v_add_f32_e32 v1
function mode_is_off, 0
  v_mul_f32 v1, v0, v0
  v_mov_b32 v2, v1
  global_store_b32 v0, v2, s[0:1]
  v_add_f32 v1, 1.0, v1
  global_store_b32 v0, v1, s[0:1] offset:4
  s_endpgm

; The callee may store v1 at once, so the count must go on covering the product.
; CHECK-LABEL: before_call:
; CHECK:      v_mul_f32_e32 v1
; CHECK-NEXT: v_mov_b32_e32 v2, 1.0
; CHECK-NEXT: v_add_f32_e32 v2
; CHECK-NEXT: s_wait_alu depctr_va_vdst(2)
; CHECK-NEXT: s_swappc_b64
function before_call
  v_mul_f32 v1, v0, v0
  v_mov_b32 v2, 1.0
  v_add_f32 v2, v2, v0
  s_wait_alu depctr_va_vdst(2)
  s_swappc_b64 s[30:31], s[4:5]
  s_endpgm
