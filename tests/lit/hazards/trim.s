; `--trim-nops` drops the wait states that no rule explains, unless something unseen may need them.

; RUN: wavehone opt --mcpu=gfx900 --passes=none --trim-nops %s -o %t.s
; RUN: %mc -mcpu=gfx900 %t.s | FileCheck %s --implicit-check-not=s_nop
; RUN: wavehone check --mcpu=gfx900 --strict %t.s
; RUN: wavehone opt --mcpu=gfx900 --passes=none --trim-nops %t.s -o - | cmp - %t.s
; RUN: wavehone opt --mcpu=gfx900 --passes=none %s -o - | cmp - %s

.macro work
  .rept 5
    s_mov_b32 s9, 0
  .endr
.endm

; The caller's last instructions are unknown.
; CHECK:      s_nop 1
  .type callee,@function
callee:
  s_nop 1
  work

; CHECK:      v_mov_b32_e32 v0, v8
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mov_b32_dpp
  s_nop 7
  v_mov_b32 v0, v8
  s_nop 3
  s_nop 3
  v_mov_b32_dpp v1, v0 row_shr:1

; The branch's target needs 4, and the other path 3.
; CHECK:      v_readfirstlane_b32
; CHECK-NEXT: s_nop 3
  v_readfirstlane_b32 s0, v8
  s_nop 9
  s_cbranch_scc0 .Ltaken
  s_mov_b32 s9, 0
.Ltaken:
  buffer_store_dword v9, v8, s[4:7], s0 offen

; It ends a clause, whose last member overwrites the first one's address.
; CHECK:      s_load_dword s20,
; CHECK-NEXT: s_nop 0
  s_load_dword s20, s[10:11], 0
  s_nop 2
  .irp n, 21, 22, 23, 24, 25, 26, 27, 28, 10
    s_load_dword s\n, s[12:13], 0
  .endr
  s_waitcnt vmcnt(0) lgkmcnt(0)

; A block keeps one instruction.
; CHECK:      s_cbranch_scc1
; CHECK-NEXT: s_nop 0
  s_cbranch_scc1 .Lover
  s_nop 7
.Lover:

; CHECK:      s_icache_inv
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: s_nop 0
  s_icache_inv
  s_nop 0
  s_nop 0
  work

; Around a call, and before the return.
; CHECK:      s_nop 3
; CHECK-NEXT: s_swappc_b64
; CHECK-NEXT: s_nop 2
; CHECK:      s_nop 4
; CHECK-NEXT: s_setpc_b64
  s_nop 3
  s_swappc_b64 s[32:33], s[14:15]
  s_nop 2
  work
  s_nop 4
  s_setpc_b64 s[30:31]
