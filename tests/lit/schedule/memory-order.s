; What an access may pass, and which waits stay. No result is refused by the proof.
; RUN: wavehone opt %s -o - --mcpu=gfx942 --passes=schedule --lds=65536 2> %t | \
; RUN:   grep -v '^;' | FileCheck %s
; RUN: not grep note: %t

.macro function name
  .type \name, @function
\name:
.endm

; The second load starts before the first is awaited.
; CHECK-LABEL: function overlapped
; CHECK:      global_load_dword v2
; CHECK-NEXT: global_load_dword v3
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: v_mul_u32_u24
function overlapped
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_u32_u24 v2, 3, v2
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm

; With an atomic in the function, the first load may be the one that acquires.
; CHECK-LABEL: function synchronises
; CHECK:      global_load_dword v2
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK:      global_load_dword v3
function synchronises
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_u32_u24 v2, 3, v2
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  global_atomic_add_x2 v0, v[2:3], s[2:3]
  s_endpgm

; So it may in a function with a loop that polls.
; CHECK-LABEL: function polls
; CHECK:      global_load_dword v2
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK:      global_load_dword v3
function polls
.Lspin:
  global_load_dword v1, v0, s[4:5]
  s_waitcnt vmcnt(0)
  v_cmp_eq_u32 vcc, 0, v1
  s_cbranch_vccnz .Lspin
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_u32_u24 v2, 3, v2
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm

; A global load passes an LDS read.
; CHECK-LABEL: function other_space
; CHECK:      global_load_dword v3
; CHECK:      s_waitcnt lgkmcnt(0)
function other_space
  ds_read_b32 v2, v0
  s_waitcnt lgkmcnt(0)
  v_mul_u32_u24 v2, 3, v2
  global_load_dword v3, v0, s[2:3]
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm

; An LDS store may be the flag that releases an earlier load's buffer, if other waves sleep on it.
; CHECK-LABEL: function releases
; CHECK:      global_load_dword v3
; CHECK:      ds_write_b32
function releases
  s_sleep 1
  v_mul_lo_u32 v4, v0, v0
  v_mul_lo_u32 v4, v4, v0
  global_load_dword v3, v4, s[2:3]
  ds_write_b32 v0, v1
  ds_read_b32 v2, v0 offset:4
  s_waitcnt lgkmcnt(0)
  global_store_dword v0, v2, s[2:3]
  s_endpgm

; A store that had completed at a load still has.
; CHECK-LABEL: function after_store
; CHECK:      ds_write_b32
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_load_dword v3
function after_store
  ds_write_b32 v0, v1
  s_waitcnt lgkmcnt(0)
  global_load_dword v3, v0, s[2:3]
  s_waitcnt vmcnt(0)
  global_store_dword v0, v3, s[2:3]
  s_endpgm

; ALU work crosses a barrier, and a load does not.
; CHECK-LABEL: function barrier
; CHECK:      ds_write_b32
; CHECK:      v_xor_b32
; CHECK:      s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_barrier
; CHECK:      global_load_dword
function barrier
  ds_write_b32 v0, v1
  s_waitcnt lgkmcnt(0)
  s_barrier
  v_xor_b32 v4, v0, v1
  v_lshlrev_b32 v4, 2, v4
  v_add_u32 v4, s4, v4
  v_and_b32 v4, s5, v4
  global_load_dword v3, v4, s[2:3]
  s_waitcnt vmcnt(0)
  global_store_dword v0, v3, s[2:3]
  s_endpgm

; A scalar load does not pass a vector store.
; CHECK-LABEL: function scalar_after_store
; CHECK:      global_store_dword v0, v2
; CHECK:      s_load_dword
function scalar_after_store
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  global_store_dword v0, v2, s[2:3] offset:256
  s_load_dword s4, s[2:3], 0x100
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v3, s4
  global_store_dword v0, v3, s[2:3]
  s_endpgm

; A load keeps its EXEC.
; CHECK-LABEL: function masked
; CHECK:      s_mov_b64 exec
; CHECK:      global_load_dword v3
function masked
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_u32_u24 v2, 3, v2
  s_mov_b64 exec, s[4:5]
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm

; Nothing enters or leaves a region that a clock times.
; CHECK-LABEL: function timed
; CHECK:      v_mul_u32_u24
; CHECK:      s_memtime
; CHECK:      global_load_dword v3
function timed
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_u32_u24 v2, 3, v2
  s_memtime s[4:5]
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0) lgkmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm

; A load still waits for a read of the clock that had completed before it.
; CHECK-LABEL: function after_clock
; CHECK:      s_memtime
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_load_dword v2
; CHECK-NEXT: global_load_dword v3
function after_clock
  s_memtime s[4:5]
  s_waitcnt lgkmcnt(0)
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_u32_u24 v2, s4, v2
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm

; A scalar load with an SGPR offset is a plain load.
; CHECK-LABEL: function sgpr_offset
; CHECK:      global_load_dword v2
; CHECK-NOT:  s_waitcnt
; CHECK:      global_load_dword v3
function sgpr_offset
  global_load_dword v2, v0, s[2:3]
  s_load_dword s4, s[2:3], s5
  s_waitcnt vmcnt(0) lgkmcnt(0)
  v_mul_u32_u24 v2, s4, v2
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_endpgm

; A scalar store is a sign of synchronising, and so is an access whose bits its operands do not show.
; CHECK-LABEL: function scalar_store
; CHECK:      global_load_dword v2
; CHECK-NEXT: s_waitcnt vmcnt(0)
function scalar_store
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_u32_u24 v2, 3, v2
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  s_store_dword s4, s[2:3], 0
  s_endpgm

; CHECK-LABEL: function unseen_bits
; CHECK:      global_load_dword v2
; CHECK-NEXT: s_waitcnt vmcnt(0)
function unseen_bits
  global_load_dword v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_u32_u24 v2, 3, v2
  global_load_dword v3, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  global_store_dwordx2 v0, v[2:3], s[2:3]
  .long 0xc0004301, 0x4e000000 ; s_load_dword s12, s[2:3], s39 in its second encoding
  s_endpgm
