; The last wave of a workgroup may be partial, even in a kernel with an MFMA.
; RUN: wavehone opt --expand %s -o %t.s --mcpu=gfx942 2>&1 | not grep 'could not be proved'
; RUN: wavehone opt --expand %s -o %t.unproved.s --mcpu=gfx942 --no-verify
; RUN: cmp %t.s %t.unproved.s
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

.macro multiply factor
  s_nop 1
  v_mfma_f32_4x4x1_16b_f32 v[4:7], \factor, v0, 0
  s_nop 7
  global_store_dwordx4 v0, v[4:7], s[0:1]
.endm

; The lanes that start off are undefined in both registers.
; CHECK-LABEL: <copy_into_a_factor>:
; CHECK-NOT: v_mov
; CHECK: v_mfma_f32_4x4x1_16b_f32 v[4:7], v2, v0, 0
function copy_into_a_factor
  v_not_b32 v2, v0
  v_mov_b32 v1, v2
  multiply v1
  s_endpgm

; Here they have a value in v1, which the copy does not reach.
; CHECK-LABEL: <exec_was_widened>:
; CHECK: v_mov_b32_e32 v1, 0
; CHECK: v_mov_b32_e32 v1, v2
; CHECK: v_mfma_f32_4x4x1_16b_f32 v[4:7], v1, v0, 0
function exec_was_widened
  s_or_saveexec_b64 s[4:5], -1
  v_mov_b32 v1, 0
  s_mov_b64 exec, s[4:5]
  v_not_b32 v2, v0
  v_mov_b32 v1, v2
  multiply v1
  s_endpgm

; CHECK-LABEL: <a_lane_was_written>:
; CHECK: v_writelane_b32 v1, s2, 63
; CHECK: v_not_b32_e32 v1, v0
; CHECK: v_readlane_b32 s3, v1, 63
function a_lane_was_written
  v_writelane_b32 v1, s2, 63
  v_not_b32 v1, v0
  multiply v0
  v_readlane_b32 s3, v1, 63
  s_store_dword s3, s[0:1]
  s_endpgm

; A lane whose mirror is off keeps the 5.
; CHECK-LABEL: <mirror_may_be_off>:
; CHECK: v_mov_b32_e32 v3, 5
; CHECK: v_mov_b32_dpp v3, v1 row_mirror
function mirror_may_be_off
  v_mov_b32 v3, 5
  s_nop 1
  v_mov_b32_dpp v3, v1 row_mirror row_mask:0xf bank_mask:0xf
  v_add_u32 v1, v3, v1
  multiply v1
  s_endpgm

; A caller's inactive lanes may hold values.
; CHECK-LABEL: <callee>:
; CHECK: v_mov_b32_e32 v1, v2
; CHECK: v_mfma_f32_4x4x1_16b_f32 v[4:7], v1, v0, 0
function callee
  v_mov_b32 v1, v2
  multiply v1
  v_mov_b32 v1, 0
  s_setpc_b64 s[30:31]
