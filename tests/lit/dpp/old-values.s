; A move combines if its user can give each lane what the move's old value gave it.

; RUN: wavehone opt --passes=dpp --remarks --mcpu=gfx1030 -I %S/Inputs %s -o %t.s > %t.remarks 2>&1
; RUN: %mc -mcpu=gfx1030 -I %S/Inputs %t.s | FileCheck %s
; RUN: FileCheck %s --check-prefix=WHY < %t.remarks

.include "case.inc"

; CHECK-LABEL: bound_control:
; CHECK-NEXT: v_mul_f32_dpp v0, -v1, |v2| row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; CHECK-NEXT: ds_write
begin bound_control
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  v_mul_f32_e64 v0, -v3, |v2|
finish

; CHECK-LABEL: zero:
; CHECK-NEXT: v_ceil_f32_dpp v0, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
begin zero
  v_mov_b32 v3, 0
  v_mov_b32_dpp v3, v1 row_shr:1
  v_ceil_f32 v0, v3
finish

; CHECK-LABEL: identities:
; CHECK-NEXT: v_add_nc_u32_dpp v0, v1, v0 row_shr:1 row_mask:0x5 bank_mask:0xf{{$}}
; CHECK-NEXT: v_and_b32_dpp v0, v1, v0 row_shr:2 row_mask:0xf bank_mask:0xf{{$}}
; CHECK-NEXT: v_max_i32_dpp v0, v1, v0 row_shr:3 row_mask:0xf bank_mask:0x3{{$}}
; CHECK-NEXT: v_min_i32_dpp v0, v1, v0 row_shr:4 row_mask:0xf bank_mask:0xf{{$}}
begin identities
  v_mov_b32 v3, 0
  v_mov_b32_dpp v3, v1 row_shr:1 row_mask:0x5 bound_ctrl:1
  v_add_nc_u32 v0, v0, v3
  v_mov_b32 v3, -1
  v_mov_b32_dpp v3, v1 row_shr:2
  v_and_b32 v0, v3, v0
  v_bfrev_b32 v3, 1
  v_mov_b32_dpp v3, v1 row_shr:3 bank_mask:0x3
  v_max_i32 v0, v3, v0
  v_mov_b32 v3, 0x7fffffff
  v_mov_b32_dpp v3, v1 row_shr:4
  v_min_i32 v0, v3, v0
finish

; CHECK-LABEL: other_destination:
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: v_and_b32_dpp v0, v1, v2 row_shr:1
begin other_destination
  v_mov_b32 v3, -1
  v_mov_b32_dpp v3, v1 row_shr:1
  v_and_b32 v0, v3, v2
finish

; With every lane on, a rotation leaves no lane without a source.
; CHECK-LABEL: every_lane:
; CHECK-NEXT: s_mov_b32 exec_lo, -1
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2 row_ror:1
begin every_lane
  s_mov_b32 exec_lo, -1
  v_mov_b32_dpp v3, v1 row_ror:1
  v_add_f32 v0, v3, v2
finish

; CHECK-LABEL: fetch_inactive:
; CHECK-NEXT: v_add_f32_dpp v0, v1, v2 row_xmask:1 {{.*}} fi:1
begin fetch_inactive
  v_mov_b32_dpp v3, v1 row_xmask:1 fi:1
  v_add_f32 v0, v3, v2
finish

; The constant has another reader.
; CHECK-LABEL: shared_constant:
; CHECK-NEXT: v_mov_b32_e32 v3, 0
; CHECK-NEXT: ds_write_b32 v8, v3
; CHECK-NEXT: v_or_b32_dpp v0, v1, v2
begin shared_constant
  v_mov_b32 v3, 0
  ds_write_b32 v8, v3
  v_mov_b32_dpp v3, v1 row_shr:1
  v_or_b32 v0, v3, v2
finish

; CHECK-LABEL: refused:
; CHECK-COUNT-9: v_mov_b32_dpp
begin refused
; Lanes may be off.
  v_mov_b32_dpp v3, v1 row_ror:1      ; WHY: :[[#@LINE]]:{{.*}} not its user's identity
  v_add_nc_u32 v0, v3, v0
  v_mov_b32 v3, 0
  v_mov_b32_dpp v3, v1 row_shr:1 row_mask:0x5  ; WHY: :[[#@LINE]]:{{.*}} not its user's identity
  v_and_b32 v0, v3, v0
; A float operation would quiet a NaN.
  v_mov_b32 v3, 0x80000000
  v_mov_b32_dpp v3, v1 row_shr:1      ; WHY: :[[#@LINE]]:{{.*}} not its user's identity
  v_add_f32 v0, v3, v0
; The product has only 24 bits of v0.
  v_mov_b32 v3, 1
  v_mov_b32_dpp v3, v1 row_shr:1      ; WHY: :[[#@LINE]]:{{.*}} not its user's identity
  v_mul_u32_u24 v0, v3, v0
  v_mov_b32 v3, -1
  v_mov_b32_dpp v3, v1 row_shr:1 row_mask:0x5 bound_ctrl:1  ; WHY: :[[#@LINE]]:{{.*}} bound_ctrl gives some lanes 0
  v_and_b32 v0, v3, v0
; A copy to the destination would destroy the source.
  v_mov_b32 v3, -1
  v_mov_b32_dpp v3, v0 row_shr:1      ; WHY: :[[#@LINE]]:{{.*}} not its destination
  v_and_b32 v0, v3, v2
  v_mov_b32 v3, -1
  v_mov_b32_dpp v3, v0 row_shr:1      ; WHY: :[[#@LINE]]:{{.*}} not a VGPR
  v_and_b32 v0, s0, v3
; The constant was written in fewer lanes than the move has.
  s_and_saveexec_b32 s0, s1
  v_mov_b32 v4, 0
  s_mov_b32 exec_lo, s0
  v_mov_b32_dpp v4, v1 row_shr:1      ; WHY: :[[#@LINE]]:{{.*}} not its user's identity
  v_add_nc_u32 v0, v4, v0
; A shift runs off its row, even with every lane on.
  s_mov_b32 exec_lo, -1
  v_mov_b32_dpp v5, v1 row_shr:1      ; WHY: :[[#@LINE]]:{{.*}} not its user's identity
  v_add_nc_u32 v0, v5, v0
finish
