; The input lacks a wait. That its first reader goes is no reason for `opt` to add one.
; RUN: wavehone opt %s -o - --mcpu=gfx942 | grep -v '^;' | FileCheck %s --implicit-check-not=s_waitcnt
; CHECK-NOT: v_add_u32
; CHECK: v_xor_b32_e32 v3, v1, v0
k:
  global_load_dword v1, v0, s[0:1]
  v_add_u32 v2, v1, v0
  v_xor_b32_e64 v3, v1, v0
  global_store_dword v0, v3, s[0:1]
  s_endpgm
