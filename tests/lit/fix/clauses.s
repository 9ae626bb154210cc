; s_clause counts the instructions after it, and must not take in a wait.

; RUN: wavehone fix --mcpu=gfx1100 %s -o %t.s
; RUN: %mc -mcpu=gfx1100 -filetype=obj %t.s | %disassemble - | FileCheck %s
; RUN: wavehone fix --mcpu=gfx1100 %t.s -o - | cmp - %t.s

; It ends before the wait.
  s_clause 2                        ; CHECK:      s_clause 0x1
  global_load_b32 v2, v0, s[0:1]    ; CHECK-NEXT: global_load_b32 v2
  global_load_b32 v3, v1, s[0:1]    ; CHECK-NEXT: global_load_b32 v3
                                    ; CHECK-NEXT: s_waitcnt vmcnt(1)
  global_load_b32 v4, v2, s[0:1]    ; CHECK-NEXT: global_load_b32 v4

; One member is no clause.
  s_clause 1                        ; CHECK-NEXT: s_nop 0
  global_load_b32 v5, v0, s[0:1]    ; CHECK-NEXT: global_load_b32 v5
                                    ; CHECK-NEXT: s_waitcnt vmcnt(0)
  global_load_b32 v6, v5, s[0:1]    ; CHECK-NEXT: global_load_b32 v6

; A wait for its first member goes before it.
                                    ; CHECK-NEXT: s_waitcnt vmcnt(0)
  s_clause 1                        ; CHECK-NEXT: s_clause 0x1
  global_load_b32 v7, v6, s[0:1]    ; CHECK-NEXT: global_load_b32 v7
  global_load_b32 v8, v0, s[0:1]    ; CHECK-NEXT: global_load_b32 v8

; A wait after its last member leaves it alone.
                                    ; CHECK-NEXT: s_waitcnt vmcnt(0)
  v_not_b32 v8, v8                  ; CHECK-NEXT: v_not_b32
  s_endpgm
