; A value that was never set may be copied and computed with, but must not decide anything.
; DEFINE: %{on} = --mcpu=gfx942 --grid=1 --block=64
; RUN: %zeros
; RUN: for n in 1 2 3 4 5 6 7 8; do %stops=$n %{on} || exit 1; done | FileCheck %s
; RUN: for n in 11 12 13 14 15 16; do %completes=$n %{on} || exit 1; done
; RUN: %completes=1 %{on} --no-races
  .include "kernel.inc"
  kernel
.if CASE == 1
  v_add_u32 v2, v9, v0
  global_store_dword v1, v2, s[4:5]
; CHECK: unset.s:[[@LINE-1]]:3: error: global_store_dword stores a value that was never set (workgroup 0,0,0, wave 0, lane 0)
; CHECK: unset.s:[[@LINE-3]]:3: note: v_add_u32_e32 reads v9 before any write (wave 0)
; CHECK: note: missing: an earlier write of v9
.elseif CASE == 2
  s_cmp_eq_u32 s9, 0
  s_cbranch_scc1 1f
  s_nop 0
1:
; CHECK: error: s_cbranch_scc1 branches on a value that was never set
.elseif CASE == 3
  global_load_dword v2, v9, s[4:5]
; CHECK: error: global_load_dword computes its address from a value that was never set
.elseif CASE == 4
  ds_write_b32 v1, v0
  ds_read_b32 v2, v1 offset:4
  s_waitcnt lgkmcnt(0)
  global_store_dword v1, v2, s[4:5]
; CHECK: error: global_store_dword stores {{.*}} lane 63)
; CHECK: note: ds_read_b32 reads LDS before any write
.elseif CASE == 5
  v_cmpx_eq_u32 vcc, 0, v9
  global_store_dword v1, v0, s[4:5]
; CHECK: error: global_store_dword chooses its lanes by a value that was never set
.elseif CASE == 6
  s_mov_b64 exec, 7
  v_mov_b32 v2, 0
  s_mov_b64 exec, -1
  global_store_dword v1, v2, s[4:5]
; CHECK: error: global_store_dword stores {{.*}} lane 3)
.elseif CASE % 10 == 7 || CASE == 16  ; a spill keeps a value unset
  scratch_store_dword off, v9, off
  scratch_load_dword v2, off, off
  s_waitcnt vmcnt(0)
  .if CASE == 7
  global_store_dword v1, v2, s[4:5]
  .endif
; CHECK: note: scratch_load_dword reads scratch before any write
.elseif CASE == 8
  v_mfma_f32_4x4x1_16b_f32 v[4:7], v0, v9, 0
  global_store_dword v1, v4, s[4:5]
; CHECK: note: v_mfma_f32_4x4x1_16b_f32 reads v9
.elseif CASE == 11  ; the unset bits are masked off
  v_lshl_or_b32 v2, v9, 16, v0
  global_store_short v1, v2, s[4:5]
  v_and_b32 v2, 0xffff, v2
  global_store_dword v1, v2, s[4:5]
.elseif CASE == 12
  s_mov_b64 vcc, -1
  v_cndmask_b32 v2, v9, v0, vcc
  global_store_dword v1, v2, s[4:5]
.elseif CASE == 13
  v_writelane_b32 v9, s4, 5
  v_readlane_b32 s8, v9, 5
  s_mov_b32 s9, s5
  global_store_dword v1, v0, s[8:9]
.elseif CASE == 14
  v_mov_b32 v8, 1.0
  v_pk_mul_f32 v[2:3], v[0:1], v[8:9] op_sel_hi:[1,0]
  global_store_dword v1, v3, s[4:5]
.elseif CASE == 15  ; every lane fails the range check
  s_mov_b32 s6, 0
  s_mov_b32 s7, 0x20000
  buffer_store_dword v9, v1, s[4:7], 0 offen
.endif
  s_endpgm
