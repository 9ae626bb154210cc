; Two waves that touch the same bytes. Cases from 11 on are the near misses of those from 1 on.
; DEFINE: %{on} = --mcpu=gfx942 --grid=1 --block=128
; RUN: %zeros
; RUN: for n in 1 2 3 4 5 6 7 8 9; do %stops=$n %{on} || exit 1; done | FileCheck %s
; RUN: for n in 11 12 13 14 15 16 17 18 19; do %completes=$n %{on} || exit 1; done
  .include "kernel.inc"
  kernel
  v_xor_b32 v2, 0x100, v1  ; the same lane's dword in the other wave
  v_and_b32 v3, 0xfc, v1   ; that dword in wave 0
.macro barrier_if_correct
  .if CASE > 10
  s_barrier
  .endif
.endm
.if CASE % 10 == 1
  ds_write_b32 v1, v0
  s_waitcnt lgkmcnt(0)
  barrier_if_correct
  ds_read_b32 v4, v2
; CHECK: waves.s:[[@LINE-4]]:3: error: ds_write_b32 writes offset 256 of LDS in a data race with wave 0 (workgroup 0,0,0, wave 1, lane 0)
; CHECK: waves.s:[[@LINE-2]]:3: note: ds_read_b32 reads offset 256 of LDS (wave 0, lane 0)
; CHECK: note: missing: a barrier between the two
.elseif CASE % 10 == 2  ; a write must be complete at the barrier, but a read need not be
  ds_write_b32 v2, v0
  s_waitcnt lgkmcnt(1 - CASE / 10)
  s_barrier
  ds_read_b32 v4, v1
  s_barrier
  ds_write_b32 v2, v1
; CHECK: error: ds_read_b32 reads offset 0 of LDS in a data race with wave 1
; CHECK: missing: a wait for lgkmcnt in wave 1, after its access and before it synchronises
.elseif CASE % 10 == 3  ; writes of equal values are no race, and hide no other value
  .if CASE == 3
  ds_write_b32 v3, v0
  .endif
  v_and_b32 v3, 0x7c, v1  ; two lanes of each wave write each dword
  ds_write_b32 v3, v3
  ds_read_b32 v4, v3
; CHECK: error: ds_write_b32 writes offset 0 of LDS in a data race with wave 0
.elseif CASE % 10 == 4  ; neighbouring bytes are apart
  v_lshrrev_b32 v4, 6, v0
  v_add_u32 v4, v4, v3
  .if CASE == 4
  ds_write_b16 v4, v0
  .else
  ds_write_b8 v4, v0
  .endif
; CHECK: error: ds_write_b16 writes offset 1 of LDS
.elseif CASE % 10 == 5  ; atomics race with plain accesses only
  global_atomic_add v3, v0, s[4:5]
  barrier_if_correct
  global_load_dword v4, v3, s[4:5]
; CHECK: error: global_atomic_add updates offset 0 of argument 1 ({{.*}}) in a data race with wave 0
.elseif CASE % 10 == 6  ; the waves share a cache, so a barrier needs no wait for vmcnt
  global_store_dword v1, v0, s[4:5]
  barrier_if_correct
  global_load_dword v4, v2, s[4:5]
; CHECK: error: global_store_dword writes offset 256 of argument 1
.elseif CASE % 10 == 7  ; a flag in LDS releases only what was written before it
  v_mov_b32 v4, 0x200
  v_mov_b32 v5, 1
  v_cmp_gt_u32 vcc, 64, v0
  s_cbranch_vccz 2f
1:
  ds_read_b32 v6, v4
  s_waitcnt lgkmcnt(0)
  v_cmp_ne_u32 vcc, 1, v6
  s_cbranch_vccnz 1b
  ds_read_b32 v6, v2
  s_endpgm
2:
  .if CASE == 7
  ds_write_b32 v4, v5
  ds_write_b32 v1, v0
  .else
  ds_write_b32 v1, v0
  ds_write_b32 v4, v5
  .endif
; CHECK: error: ds_read_b32 reads offset 256 of LDS in a data race with wave 1
.elseif CASE % 10 == 8  ; the last wave to take a ticket reads the other wave's data
  ds_write_b32 v1, v0
  s_waitcnt lgkmcnt(1 - CASE / 10)
  v_mov_b32 v4, 1
  v_mov_b32 v5, 0x800 + 4 * CASE
  global_atomic_add v4, v5, v4, s[4:5] sc0
  s_waitcnt vmcnt(0)
  v_cmp_eq_u32 vcc, 127, v4
  s_cbranch_vccz 1f
  ds_read_b32 v6, v2
; CHECK: error: ds_read_b32 reads offset 0 of LDS in a data race with wave 0
; CHECK: missing: a wait for lgkmcnt in wave 0
1:
.else  ; a counter must be initialised before any wave's atomic
  v_mov_b32 v4, 0
  v_cmp_gt_u32 vcc, 64, v0
  s_cbranch_vccz 1f
  ds_write_b32 v4, v4
  s_waitcnt lgkmcnt(0)
1:
  barrier_if_correct
  ds_add_rtn_u32 v5, v4, v0
; CHECK: error: ds_add_rtn_u32 updates offset 0 of LDS in a data race with wave 0
.endif
  s_endpgm
