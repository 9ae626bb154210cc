; RUN: wavehone opt --expand %s -o - --mcpu=gfx1100 --passes=vopd 2> %t | grep -v '^;' | FileCheck %s
; RUN: not grep note: %t
; RUN: wavehone opt --expand %s -o - --mcpu=gfx1201 --passes=vopd | grep -v '^;' | FileCheck %s
; RUN: wavehone opt --expand %s -o - --mcpu=gfx1100 --mattr=+wavefrontsize64 --passes=vopd | \
; RUN:   grep -v '^;' | not grep v_dual

.macro function name
  .type \name, @function
\name:
.endm
.macro finish
  global_store_b128 v0, v[2:5], s[2:3]
  s_endpgm
.endm

; CHECK-LABEL: function plain
; CHECK-NEXT: v_dual_mul_f32 v2, v4, v6 :: v_dual_add_f32 v3, v5, v7
; CHECK-NEXT: s_mov_b32
function plain
  v_mul_f32 v2, v4, v6
  s_mov_b32 s4, 0
  v_add_f32 v3, v5, v7
  finish

; v4 and v8 share a bank, so one half is commuted.
; CHECK-LABEL: function commuted
; CHECK-NEXT: v_dual_mul_f32 v2, v4, v6 :: v_dual_add_f32 v3, v7, v8
function commuted
  v_mul_f32 v2, v4, v6
  v_add_f32 v3, v8, v7
  finish

; v_and_b32 can only be the second half.
; CHECK-LABEL: function swapped
; CHECK-NEXT: v_dual_add_f32 v3, v5, v7 :: v_dual_and_b32 v2, v4, v6
function swapped
  v_and_b32 v2, v4, v6
  v_add_f32 v3, v5, v7
  finish

; Both results are even, the second reads the first, and two literals differ.
; CHECK-LABEL: function refused
; CHECK-NOT: v_dual
function refused
  v_mul_f32 v2, v9, v6
  v_add_f32 v4, v8, v7
  s_sleep 0
  v_mul_f32 v2, v2, v7
  v_add_f32 v3, v5, v2
  s_sleep 0
  v_mul_f32 v4, 0x40490fdb, v4
  v_add_f32 v5, 0x402df854, v5
  finish

; The wait guards the second instruction's source.
; CHECK-LABEL: function awaited
; CHECK-NOT: v_dual
function awaited
  global_load_b32 v5, v0, s[2:3]
  v_mul_f32 v2, v4, v6
  s_waitcnt vmcnt(0)
  v_add_f32 v3, v5, v7
  finish

; In a loop, a result gets an odd register that is free.
; CHECK-LABEL: function renamed
; CHECK:      v_dual_mul_f32 v6, v2, v4 :: v_dual_add_f32 v1, v3, v5
; CHECK-NEXT: v_fma_f32 v2, v6, v1, v2
function renamed
.Lloop:
  v_mul_f32 v6, v2, v4
  v_add_f32 v8, v3, v5
  v_fma_f32 v2, v6, v8, v2
  s_add_i32 s4, s4, -1
  s_cmp_lg_u32 s4, 0
  s_cbranch_scc1 .Lloop
  finish
