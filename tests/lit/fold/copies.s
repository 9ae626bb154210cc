; A copy goes where every reader can take its source, in every lane that it reads.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx942 --passes=fold
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <scalar>:
; CHECK-NEXT: v_xor_b32_e32 v3, s4, v1
function scalar
  v_mov_b32 v2, s4
  v_xor_b32 v3, v1, v2
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <constant_bus>:
; CHECK-NEXT: v_mov_b32_e32 v2, s4
function constant_bus
  v_mov_b32 v2, s4
  v_xor_b32 v3, s5, v2
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <source_changes>:
; CHECK-NEXT: v_mov_b32_e32 v2, v1
function source_changes
  v_mov_b32 v2, v1
  v_add_u32 v1, v1, v0
  v_xor_b32 v3, v1, v2
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <fewer_lanes>:
; CHECK-NEXT: s_and_saveexec_b64
; CHECK-NEXT: v_xor_b32_e32 v3, s4, v1
function fewer_lanes
  v_mov_b32 v2, s4
  s_and_saveexec_b64 s[6:7], s[8:9]
  v_xor_b32 v3, v2, v1
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <more_lanes>:
; CHECK: v_mov_b32_e32 v2, s4
function more_lanes
  s_and_saveexec_b64 s[6:7], s[8:9]
  v_mov_b32 v2, s4
  s_or_b64 exec, exec, s[6:7]
  v_xor_b32 v3, v2, v1
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <reads_another_lane>:
; CHECK-NEXT: v_mov_b32_e32 v2, v1
function reads_another_lane
  v_mov_b32 v2, v1
  s_nop 0
  v_readlane_b32 s4, v2, 5
  s_store_dword s4, s[0:1], 0
  s_endpgm

; CHECK-LABEL: <seen_by_the_caller>:
; CHECK-NEXT: v_mov_b32_e32 v2, s4
function seen_by_the_caller
  v_mov_b32 v2, s4
  v_xor_b32 v0, v2, v1
  s_setpc_b64 s[30:31]

; CHECK-LABEL: <high_bits_are_zero>:
; CHECK-NEXT: v_add_f16_e32 v2, v1, v0
; CHECK-NEXT: global_store_dword v0, v2
function high_bits_are_zero
  v_add_f16 v2, v1, v0
  v_and_b32 v3, 0xffff, v2
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <splat>:
; CHECK-NOT: v_accvgpr
; CHECK: v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], 1.0
function splat
  v_mov_b32 v6, 1.0
  v_accvgpr_write_b32 a0, v6
  v_accvgpr_write_b32 a1, v6
  v_accvgpr_mov_b32 a2, a0
  v_accvgpr_mov_b32 a3, a0
  s_nop 1
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], a[0:3]
  s_nop 6
  global_store_dwordx4 v0, a[0:3], s[0:1]
  s_endpgm

; CHECK-LABEL: <no_splat>:
; CHECK: v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], a[0:3]
function no_splat
  v_accvgpr_write_b32 a0, 1.0
  v_accvgpr_write_b32 a1, 1.0
  v_accvgpr_write_b32 a2, 1.0
  v_accvgpr_write_b32 a3, 2.0
  s_nop 1
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[4:5], a[0:3]
  s_nop 6
  global_store_dwordx4 v0, a[0:3], s[0:1]
  s_endpgm
