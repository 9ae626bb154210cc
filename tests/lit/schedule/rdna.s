; s_clause and s_delay_alu are computed for the new order.
; RUN: wavehone opt %s -o - --mcpu=gfx1100 --passes=schedule 2> %t | grep -v '^;' | FileCheck %s
; RUN: not grep note: %t
; CHECK:      s_clause 0x1
; CHECK-NEXT: global_load_b32 v2
; CHECK-NEXT: global_load_b32 v3
; CHECK-NEXT: global_load_b32 v4
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: v_add_f32
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mul_f32

k:
  s_clause 0x1
  global_load_b32 v2, v0, s[2:3]
  global_load_b32 v3, v0, s[2:3] offset:4
  s_waitcnt vmcnt(0)
  v_add_f32 v2, v2, v3
  s_delay_alu instid0(VALU_DEP_1)
  v_mul_f32 v3, v2, v2
  global_load_b32 v4, v0, s[2:3] offset:8
  s_waitcnt vmcnt(0)
  global_store_b64 v0, v[3:4], s[2:3]
  s_endpgm
