; RUN: wavehone opt --expand %s -o - --mcpu=gfx942 --passes=hoist 2> %t | grep -v '^;' | FileCheck %s
; RUN: not grep note: %t

.macro function name
  .type \name, @function
\name:
  s_mov_b32 s4, 9
.endm
.macro repeat label
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 \label
  global_store_dword v0, v2, s[2:3]
  s_endpgm
.endm

; A chain of invariants leaves the loop, a lane read among them.
; CHECK-LABEL: function chain
; CHECK:      v_readlane_b32 s5, v1, 3
; CHECK:      v_and_b32 v3, s5, v1
; CHECK-NEXT: .Lchain:
function chain
  v_mov_b32 v2, 0
.Lchain:
  v_readlane_b32 s5, v1, 3
  s_nop 1
  v_and_b32 v3, s5, v1
  v_mad_u32_u24 v2, v2, 3, v3
  repeat .Lchain

; The loop uses v3 for another value too, so the invariant gets a register that is free there.
; CHECK-LABEL: function shared_register
; CHECK:      v_and_b32_e32 v4, 0x1f0, v1
; CHECK-NEXT: .Lshared:
; CHECK-NEXT: v_add_u32_e32 v3, v2, v4
function shared_register
  v_mov_b32 v4, 0
  v_mov_b32 v2, v4
.Lshared:
  v_and_b32 v3, 0x1f0, v1
  v_add_u32 v3, v2, v3
  v_mad_u32_u24 v2, v2, 3, v3
  repeat .Lshared

; No register is free, and code without a descriptor may take no more.
; CHECK-LABEL: function no_room
; CHECK:      .Lno_room:
; CHECK-NEXT: v_and_b32 v3
function no_room
  v_mov_b32 v2, 0
.Lno_room:
  v_and_b32 v3, 0x1f0, v1
  v_add_u32 v3, v2, v3
  v_mad_u32_u24 v2, v2, 3, v3
  repeat .Lno_room

; The first trip reads the value from before the loop.
; CHECK-LABEL: function old_value
; CHECK:      .Lold:
; CHECK-NEXT: v_mad_u32_u24
; CHECK-NEXT: v_and_b32 v3
function old_value
  v_mov_b32 v3, 0
.Lold:
  v_mad_u32_u24 v2, v2, 3, v3
  v_and_b32 v3, 0x1f0, v1
  repeat .Lold

; The source is still being loaded where the loop starts.
; CHECK-LABEL: function in_flight
; CHECK:      s_waitcnt
; CHECK-NEXT: v_and_b32 v3
function in_flight
  global_load_dword v1, v0, s[2:3]
.Lin_flight:
  s_waitcnt vmcnt(0)
  v_and_b32 v3, 0x1f0, v1
  v_mad_u32_u24 v2, v2, 3, v3
  repeat .Lin_flight

; The first active lane changes from trip to trip.
; CHECK-LABEL: function narrowing
; CHECK:      .Lnarrowing:
; CHECK-NEXT: v_readfirstlane_b32
function narrowing
  v_mov_b32 v2, 0
.Lnarrowing:
  v_readfirstlane_b32 s5, v1
  s_lshl_b64 exec, exec, 1
  s_nop 0
  v_add_u32 v2, s5, v2
  repeat .Lnarrowing

; The branch into the loop reads SCC, which the shift would overwrite.
; CHECK-LABEL: function live_scc
; CHECK:      .Llive_scc:
; CHECK-NEXT: s_lshl_b32
function live_scc
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 .Lskip
.Llive_scc:
  s_lshl_b32 s5, s6, 2
  v_add_u32 v2, s5, v2
  repeat .Llive_scc
.Lskip:
  s_endpgm

; An invariant leaves a nest that is deeper than the loops which are looked at one by one. No
; repetition is written out for it.
; CHECK-LABEL: function deep
; CHECK:      v_and_b32{{.*}} v3, 0x1f0, v1
; CHECK-NEXT: .Ldeep1:
function deep
  v_mov_b32 v2, 0
.Ldeep1:
  v_add_u32 v2, 1, v2
.irp depth, 2, 3, 4, 5, 6, 7, 8, 9, 10
.Ldeep\depth:
  v_add_u32 v2, 1, v2
.endr
  v_and_b32 v3, 0x1f0, v1
  v_mad_u32_u24 v2, v2, 3, v3
.irp depth, 10, 9, 8, 7, 6, 5, 4, 3, 2
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Ldeep\depth
.endr
  repeat .Ldeep1

; An invariant that has left the inner loop ends a block of the outer loop, and leaves that too.
; CHECK-LABEL: function nested
; CHECK:      v_and_b32{{.*}} v3, 0x1f0, v1
; CHECK-NEXT: .Louter:
function nested
  v_mov_b32 v2, 0
.Louter:
  s_mov_b32 s5, 3
.Linner:
  v_and_b32 v3, 0x1f0, v1
  v_mad_u32_u24 v2, v2, 3, v3
  s_sub_u32 s5, s5, 1
  s_cbranch_scc0 .Linner
  repeat .Louter
