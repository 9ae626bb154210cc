; gfx12 has no s_cmpk.

; RUN: wavehone opt --passes=shrink --mcpu=gfx1201 %s -o - | %mc -mcpu=gfx1201 | FileCheck %s

  s_cmp_lt_i32 s0, 0x100      ; CHECK: s_cmp_lt_i32 s0, 0x100
  s_add_co_i32 s0, s0, 0x100  ; CHECK: s_addk_co_i32 s0, 0x100
  s_setpc_b64 s[30:31]
