; An integer instruction merges into its only reader.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx942 --passes=simplify --verify-each 2>&1 | not grep note:
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <shift_add>:
; CHECK-NEXT: v_lshl_add_u32 v3, v1, 2, v2
; CHECK-NEXT: global_store
function shift_add
  v_lshlrev_b32 v1, 2, v1
  v_add_u32 v3, v2, v1
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <two_readers>:
; CHECK-NEXT: v_lshlrev_b32
function two_readers
  v_lshlrev_b32 v1, 2, v1
  v_add_u32 v3, v2, v1
  global_store_dword v0, v3, s[0:1]
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <source_changes>:
; CHECK-NEXT: v_lshlrev_b32
function source_changes
  v_lshlrev_b32 v3, 2, v1
  v_not_b32 v1, v2
  v_add_u32 v3, v1, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <exec_changes>:
; CHECK-NEXT: v_lshlrev_b32
function exec_changes
  v_lshlrev_b32 v3, 2, v1
  s_mov_b64 exec, s[4:5]
  v_add_u32 v3, v2, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <constant_bus>:
; CHECK-NEXT: v_and_b32
function constant_bus
  v_and_b32 v3, s4, v1
  v_or_b32 v3, s5, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <sum_is_the_amount>:
; CHECK-NEXT: v_add_u32
function sum_is_the_amount
  v_add_u32 v3, v1, v2
  v_lshlrev_b32 v3, v3, v4
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <clamped>:
; CHECK-NEXT: v_add_u32_e64
function clamped
  v_add_u32_e64 v3, v1, v2 clamp
  v_add_u32 v3, v3, v4
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <dpp_comes_first>:
; CHECK: v_add_u32
; CHECK-NEXT: v_add_u32
function dpp_comes_first
  v_mov_b32_dpp v3, v1 row_shr:1 bound_ctrl:1
  v_add_u32 v3, v3, v2
  v_add_u32 v3, v3, v4
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <constants>:
; CHECK-NEXT: v_add_u32_e32 v3, 0x300, v1
function constants
  v_add_u32 v3, 0x100, v1
  v_add_u32 v3, 0x200, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <nibble>:
; CHECK-NEXT: v_and_b32
; CHECK-NEXT: v_bfe_u32 v3, v1, v2, 4
function nibble
  v_and_b32 v2, 4, v2
  v_lshrrev_b16_sdwa v3, v2, v1 dst_unused:UNUSED_PAD src1_sel:BYTE_0
  v_and_b32 v3, 15, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <nibble_past_the_byte>:
; CHECK-NEXT: v_and_b32
; CHECK-NEXT: v_lshrrev_b16_sdwa
function nibble_past_the_byte
  v_and_b32 v2, 5, v2
  v_lshrrev_b16_sdwa v3, v2, v1 dst_unused:UNUSED_PAD src1_sel:BYTE_0
  v_and_b32 v3, 15, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <high_half>:
; CHECK-NEXT: v_cvt_f32_f16_sdwa v3, v1 {{.*}} src0_sel:WORD_1
function high_half
  v_lshrrev_b32 v3, 16, v1
  v_cvt_f32_f16 v3, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <no_selector>:
; CHECK-NEXT: v_lshrrev_b32
function no_selector
  v_lshrrev_b32 v3, 8, v1
  v_cvt_f32_u32 v3, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <other_byte>:
; CHECK-NEXT: v_cvt_f32_ubyte2_e32 v3, v1
function other_byte
  v_lshrrev_b32 v3, 8, v1
  v_cvt_f32_ubyte1 v3, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <past_the_last_byte>:
; CHECK-NEXT: v_lshrrev_b32
function past_the_last_byte
  v_lshrrev_b32 v3, 24, v1
  v_cvt_f32_ubyte1 v3, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: <four_bytes>:
; CHECK: v_lshl_or_b32 v1, v2, 8, v1
; CHECK-NEXT: v_lshl_or_b32 v3, v4, 8, v3
; CHECK: v_lshl_or_b32 v1, v3, 16, v1
function four_bytes
  ds_read_u8 v1, v0 offset:1
  ds_read_u8 v2, v0 offset:2
  ds_read_u8 v3, v0 offset:3
  ds_read_u8 v4, v0 offset:4
  s_waitcnt lgkmcnt(0)
  v_lshlrev_b16 v2, 8, v2
  v_lshlrev_b16 v4, 8, v4
  v_or_b32 v1, v1, v2
  v_or_b32_sdwa v3, v3, v4 dst_sel:WORD_1 dst_unused:UNUSED_PAD
  s_nop 0
  v_or_b32_sdwa v1, v1, v3 dst_unused:UNUSED_PAD src0_sel:WORD_0
  global_store_dword v0, v1, s[0:1]
  s_endpgm

; CHECK-LABEL: <one_is_no_byte>:
; CHECK: v_lshlrev_b16_e32 v2
function one_is_no_byte
  ds_read_u8 v1, v0 offset:1
  ds_read_u16 v2, v0 offset:2
  ds_read_u8 v3, v0 offset:3
  ds_read_u8 v4, v0 offset:4
  s_waitcnt lgkmcnt(0)
  v_lshlrev_b16 v2, 8, v2
  v_lshlrev_b16 v4, 8, v4
  v_or_b32 v1, v1, v2
  v_or_b32_sdwa v3, v3, v4 dst_sel:WORD_1 dst_unused:UNUSED_PAD
  s_nop 0
  v_or_b32_sdwa v1, v1, v3 dst_unused:UNUSED_PAD src0_sel:WORD_0
  global_store_dword v0, v1, s[0:1]
  s_endpgm
