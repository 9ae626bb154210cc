; A scalar literal becomes a 16-bit field or an inline constant, and SCC stays the same.

; RUN: wavehone opt --passes=shrink --mcpu=gfx900 %s -o - | %mc -mcpu=gfx900 | FileCheck %s
; RUN: wavehone opt --passes=shrink --mcpu=gfx942 %s -o - | %mc -mcpu=gfx942 | FileCheck %s
; RUN: wavehone opt --passes=shrink --mcpu=gfx1030 %s -o - | %mc -mcpu=gfx1030 | FileCheck %s
; RUN: wavehone opt --passes=shrink --mcpu=gfx1100 %s -o - | %mc -mcpu=gfx1100 | FileCheck %s

  s_mov_b32 s0, 0x7fff          ; CHECK: s_movk_i32 s0, 0x7fff
  s_mov_b32 s0, 0xffff8000      ; CHECK: s_movk_i32 s0, 0x8000
  s_cmov_b32 s0, 0x100          ; CHECK: s_cmovk_i32 s0, 0x100
  s_add_i32 s0, 0x100, s0       ; CHECK: s_addk_i32 s0, 0x100
  s_mul_i32 s0, s0, -200        ; CHECK: s_mulk_i32 s0, 0xff38
  s_cmp_lt_i32 s0, -200         ; CHECK: s_cmpk_lt_i32 s0, 0xff38
  s_cmp_lt_u32 0xffff, s0       ; CHECK: s_cmpk_gt_u32 s0, 0xffff
  s_cmp_eq_i32 s0, 0xffff       ; CHECK: s_cmpk_eq_u32 s0, 0xffff
  s_and_b32 s0, s1, 0xffffffc0  ; CHECK: s_and{{n2|_not1}}_b32 s0, s1, 63
  s_or_b32 s0, 0xffffffc0, s1   ; CHECK: s_or{{n2|_not1}}_b32 s0, s1, 63
  s_xor_b32 s0, s1, 0xffffffc0  ; CHECK: s_xnor_b32 s0, s1, 63
  s_mov_b32 s0, 0x80000000      ; CHECK: s_brev_b32 s0, 1
  v_mov_b32 v0, 0x80000000      ; CHECK: v_bfrev_b32_e32 v0, 1
  v_mov_b32 v0, 0xffffffc0      ; CHECK: v_not_b32_e32 v0, 63

; The field is extended as the opcode says, and the destination is also a source.
  s_mov_b32 s0, 0x8000          ; CHECK: s_mov_b32 s0, 0x8000
  s_mov_b64 s[0:1], 0x100       ; CHECK: s_mov_b64 s[0:1], 0x100
  s_cmp_lt_i32 s0, 0xffff       ; CHECK: s_cmp_lt_i32 s0, 0xffff
  s_cmp_lt_u32 s0, 0xffffff38   ; CHECK: s_cmp_lt_u32 s0, 0xffffff38
  s_add_i32 s0, s1, 0x100       ; CHECK: s_add_i32 s0, s1, 0x100
  s_mul_i32 s0, s1, 0x100       ; CHECK: s_mul_i32 s0, s1, 0x100
  s_setpc_b64 s[30:31]
