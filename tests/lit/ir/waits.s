; Waits are lifted into edges and emitted again. `test_passes` fails unless the result is proved.
; RUN: test_passes waits %s %t.s gfx942 2>&1 | FileCheck %s --check-prefix=EDGES
; RUN: grep -v '^;' %t.s | FileCheck %s
; EDGES: 5 edges

k:
  s_load_dword s4, s[0:1], 0
  global_load_dword v1, v0, s[2:3]
  global_load_dword v2, v0, s[2:3] offset:4
; Two waits for one instruction become one.
  s_waitcnt vmcnt(1)
  s_waitcnt lgkmcnt(0)
  v_add_u32 v3, s4, v1
; CHECK:      offset:4
; CHECK-NEXT: s_waitcnt vmcnt(1) lgkmcnt(0)
; CHECK-NEXT: v_add_u32 v3
.Lloop:
; The load that this waits for comes from before the loop, or from the last trip.
  ds_read_b32 v4, v0
  s_waitcnt vmcnt(0)
  v_add_u32 v3, v3, v2
  global_load_dword v2, v0, s[2:3] offset:8
  s_sub_u32 s4, s4, 1
; A count that completes nothing has no edge, and stays.
  s_waitcnt vmcnt(7) lgkmcnt(0)
  s_cbranch_scc0 .Lloop
; CHECK:      ds_read_b32
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK:      s_sub_u32
; CHECK-NEXT: s_waitcnt vmcnt(7)
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
  global_store_dword v0, v3, s[2:3]
  s_endpgm
