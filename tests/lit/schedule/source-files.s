; A line that moves up takes its .loc along, and the .file that the .loc names.
; RUN: wavehone opt %s -o - --mcpu=gfx942 --passes=schedule | grep -v '^;' | FileCheck %s
; CHECK:      .file 2 "inlined.py"
; CHECK-NEXT: .loc 2 7 0
; CHECK-NEXT: global_load_dword v3
; CHECK-NOT:  .file 2
; CHECK:      v_mul_u32_u24

k:
  .file 1 "kernel.py"
  .loc 1 3 0
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_u32_u24 v2, 3, v2
  v_xor_b32 v2, 5, v2
  v_or_b32 v2, 8, v2
  .file 2 "inlined.py"
  .loc 2 7 0
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm
