; Waits that only RDNA has. No result is refused by the proof.
; RUN: wavehone opt %s -o - --mcpu=gfx1030 --passes=schedule 2> %t | grep -v '^;' | FileCheck %s
; RUN: not grep note: %t

; A wait for vm_vsrc releases the store at the barrier, so it stays between the two.
; CHECK-LABEL: released:
; CHECK:      global_store_dword
; CHECK-NEXT: s_waitcnt_depctr 0xffe3
; CHECK:      s_barrier
; CHECK-NEXT: global_load_dword v2
; CHECK-NEXT: global_load_dword v3
.type released, @function
released:
  global_store_dword v0, v1, s[2:3]
  s_waitcnt_depctr 0xffe3
  v_mul_f32 v5, v1, v1
  s_barrier
  global_load_dword v2, v0, s[2:3] offset:256
  s_waitcnt vmcnt(0)
  v_add_f32 v2, v2, v5
  global_load_dword v3, v0, s[2:3] offset:512
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[4:5]
  s_endpgm

; With a count in a register, the other waits keep their places.
; CHECK-LABEL: dynamic:
; CHECK:      s_waitcnt_vmcnt s8, 0
; CHECK-NEXT: global_load_dword v2
; CHECK-NEXT: s_waitcnt vmcnt(0)
.type dynamic, @function
dynamic:
  s_waitcnt_vmcnt s8, 0
  global_load_dword v2, v0, s[2:3] offset:256
  s_waitcnt vmcnt(0)
  v_add_f32 v2, v2, v5
  global_load_dword v3, v0, s[2:3] offset:512
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[4:5]
  s_endpgm
