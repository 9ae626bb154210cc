; Two moves into an aligned pair become one.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx942 --passes=simplify --verify-each 2>&1 | not grep note:
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s

.macro function name
.type \name,@function
\name:
.endm

; CHECK-LABEL: <registers>:
; CHECK-NEXT: v_not_b32
; CHECK-NEXT: v_mov_b64_e32 v[4:5], v[8:9]
function registers
  v_mov_b32 v5, v9
  v_not_b32 v0, v0
  v_mov_b32 v4, v8
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

; CHECK-LABEL: <zeros>:
; CHECK-NEXT: v_mov_b64_e32 v[4:5], 0
function zeros
  v_mov_b32 v4, 0
  v_mov_b32 v5, 0
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

; CHECK-LABEL: <two_ones>:
; CHECK-NEXT: v_mov_b32
function two_ones
  v_mov_b32 v4, 1
  v_mov_b32 v5, 1
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

; CHECK-LABEL: <odd_source>:
; CHECK-NEXT: v_mov_b32
function odd_source
  v_mov_b32 v4, v9
  v_mov_b32 v5, v10
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

; CHECK-LABEL: <read_between>:
; CHECK-NEXT: v_mov_b32
function read_between
  v_mov_b32 v4, v8
  v_not_b32 v0, v4
  v_mov_b32 v5, v9
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

; CHECK-LABEL: <source_changes>:
; CHECK-NEXT: v_mov_b32
function source_changes
  v_mov_b32 v4, v8
  v_not_b32 v8, v0
  v_mov_b32 v5, v9
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm

; CHECK-LABEL: <exec_changes>:
; CHECK-NEXT: v_mov_b32
function exec_changes
  v_mov_b32 v4, v8
  s_mov_b64 exec, s[4:5]
  v_mov_b32 v5, v9
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm
