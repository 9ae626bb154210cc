; An unset value reaches only its own half of a VOPD instruction. Case 3 would stop at a race
; if the dropped load reached the branch.
; DEFINE: %{on} = --mcpu=gfx1100 --grid=1 --block=64
; RUN: %zeros
; RUN: for n in 1 2; do %stops=$n %{on} || exit 1; done | FileCheck %s
; RUN: %completes=3 %{on}
  .include "kernel.inc"
  kernel ".amdhsa_workgroup_processor_mode 1"
.if CASE == 1
  v_dual_fmac_f32 v6, v0, v0 :: v_dual_mov_b32 v5, v1
  global_store_b32 v1, v5, s[4:5]
  global_store_b32 v1, v6, s[4:5] offset:256
; CHECK: vopd.s:[[@LINE-1]]:3: error: global_store_b32 stores a value that was never set
.elseif CASE == 2
  v_dual_mov_b32 v4, v0 :: v_dual_and_b32 v5, v9, v1
  global_store_b32 v1, v4, s[4:5]
  global_store_b32 v1, v5, s[4:5] offset:256
; CHECK: vopd.s:[[@LINE-1]]:3: error: global_store_b32 stores a value that was never set
; CHECK: reads v9 before any write
.else
  v_and_b32 v3, 0x7c, v1
  global_load_b32 v6, v3, s[4:5]
  s_waitcnt vmcnt(0)
  v_dual_add_f32 v4, 1.0, v6 :: v_dual_and_b32 v5, 32, v0
  v_cmp_eq_u32 vcc_lo, 0, v5
  s_cbranch_vccz 1f
  global_store_b32 v3, v4, s[4:5]
1:
.endif
  s_endpgm
