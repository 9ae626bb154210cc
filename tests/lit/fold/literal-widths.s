; A literal that sources of both 32 and 64 bits read counts twice on the constant bus. An object has
; no assembler to catch that.
; RUN: %mc -mcpu=gfx1100 -filetype=obj %s -o %t.o
; RUN: wavehone opt %t.o -o - | %disassemble - | FileCheck %s
.type f,@function
f:
  v_mov_b32 v4, 0x1234
  v_lshlrev_b64 v[2:3], v4, 0x1234             ; CHECK: v_lshlrev_b64 v[2:3], v4, 0x1234
  v_mov_b32 v5, 0x1234
  v_mad_i64_i32 v[6:7], null, s2, v5, 0x1234   ; CHECK: v_mad_i64_i32 v[6:7], null, s2, v{{[45]}}, 0x1234
  v_mov_b32 v9, 0x1234
  v_mad_u32_u24 v8, s2, v9, 0x1234             ; CHECK: v_mad_u32_u24 v8, s2, 0x1234, 0x1234
  global_store_b64 v0, v[2:3], s[0:1]
  global_store_b96 v0, v[6:8], s[0:1] offset:8
  s_endpgm
