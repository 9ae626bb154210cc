; The user must see the same source and the same EXEC as the move, and be its only kind of reader.

; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx1030 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx1030 -I %S/Inputs %t.s | FileCheck %s
; RUN: FileCheck %s --check-prefix=WHY < %t.remarks

.include "case.inc"

; CHECK-LABEL: two_users:
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2
; CHECK-NEXT: v_subrev_f32_dpp v0, v1, v0
begin two_users
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  v_add_f32 v0, v3, v2
  v_sub_f32 v0, v0, v3
finish

; CHECK-LABEL: interleaved:
; CHECK-NEXT: v_add_f32_dpp v1, v1, v1 row_shr:1
; CHECK-NEXT: v_add_f32_dpp v2, v2, v2 row_shr:1
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2 row_shr:2
begin interleaved
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  v_mov_b32_dpp v4, v2 row_shr:1 bound_ctrl:1
  v_add_f32 v1, v3, v1
  v_add_f32 v2, v4, v2
  v_mov_b32_dpp v3, v1 row_shr:2 bound_ctrl:1
  v_add_f32 v0, v3, v2
finish

; CHECK-LABEL: onto_its_source:
; CHECK-NEXT: v_ceil_f32_dpp v0, v1
begin onto_its_source
  v_mov_b32_dpp v1, v1 row_shr:1 bound_ctrl:1
  v_ceil_f32 v0, v1
finish

; CHECK-LABEL: hoisted:
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2
; CHECK-NEXT: v_mov_b32_e32 v1, 7
; CHECK-NEXT: ds_write_b32 v8, v1
begin hoisted
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  v_mov_b32 v1, 7
  v_add_f32 v0, v3, v2
  ds_write_b32 v8, v1
finish

; CHECK-LABEL: not_hoisted:
; CHECK-COUNT-3: v_mov_b32_dpp
begin not_hoisted
; It reads the new value too.
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} its source is overwritten
  v_mov_b32 v1, 7
  v_add_f32 v0, v3, v1
; Its destination is still needed.
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} its source is overwritten
  v_mov_b32 v1, v0
  v_add_f32 v0, v3, v2
; Its other source has not arrived.
  ds_read_b32 v2, v0
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} its source is overwritten
  v_mov_b32 v1, 7
  s_waitcnt lgkmcnt(0)
  v_add_f32 v0, v3, v2
finish

; CHECK-LABEL: other_readers:
; CHECK-COUNT-5: v_mov_b32_dpp
begin other_readers
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} has no DPP form
  v_add_f32 v0, v3, v2
  ds_write_b32 v8, v3
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} reads it twice
  v_mul_f32 v0, v3, v3
  v_mov_b32_dpp v0, v0 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} reads it twice
  v_fmac_f32 v0, v0, v2
; The sum keeps the high half of the move's result.
  v_mov_b32_dpp v0, v0 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} reads it twice
  v_add_f16 v0, v0, v2
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} control of its own
  v_add_f32_dpp v0, v0, v3 row_shl:1
finish

; CHECK-LABEL: exec_changes:
; CHECK-NEXT: v_mov_b32_dpp
begin exec_changes
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} EXEC changes
  s_and_b32 exec_lo, exec_lo, s0
  v_add_f32 v0, v3, v2
finish

; The lanes that the second write leaves out still show the move's result.
; CHECK-LABEL: partly_overwritten:
; CHECK-NEXT: v_mov_b32_dpp
begin partly_overwritten
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} also reads other values
  s_and_saveexec_b32 s0, s1
  v_mov_b32 v3, 7
  s_mov_b32 exec_lo, s0
  v_add_f32 v0, v3, v2
finish

; CHECK-LABEL: loop:
; CHECK: v_mov_b32_dpp
begin loop
.Lagain:
  v_add_f32 v0, v3, v0
  v_mov_b32_dpp v3, v0 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} on a later trip
  s_cbranch_scc1 .Lagain
finish

; CHECK-LABEL: returns:
; CHECK-NEXT: v_mov_b32_dpp
begin returns
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} code outside the function
  v_add_f32 v0, v3, v2
  s_setpc_b64 s[30:31]
