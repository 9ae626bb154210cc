; RUN: wavehone opt --mcpu=gfx942 --print-after=fold,shrink %s -o %t.s 2>&1 | FileCheck %s
; CHECK:      ; after fold
; CHECK-NEXT: function k
; CHECK-NEXT: block 0: entry to []
; CHECK-NEXT:   i2 v_add_f32_e32 v1, 1.0, v2 ; 0x4 edited
; CHECK-NEXT:   i3 global_store_dword v0, v1, s[0:1] ; 0xc
; CHECK-NOT:  after dpp
; CHECK:      ; after shrink

; RUN: %bad_input wavehone opt --mcpu=gfx942 --print-after=licm %s -o %t.s | FileCheck %s --check-prefix=NAME
; NAME: there is no pass 'licm'; --print-after takes

k:
  v_mov_b32 v3, 1.0
  v_add_f32_e64 v1, v3, v2
  global_store_dword v0, v1, s[0:1]
  s_endpgm
