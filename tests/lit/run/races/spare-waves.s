; Both waves load a block, and the first updates it in place. That is a race only if the second
; wave uses what it has loaded.
; DEFINE: %{on} = --mcpu=gfx942 --grid=1 --block=128
; RUN: %zeros && %completes=0 %{on} && cp %t.npy %t.checked.npy
; RUN: %zeros && %completes=0 %{on} --no-races && cmp %t.npy %t.checked.npy
; RUN: %zeros && %completes=0 %{on} --trace=1 > %t.trace
; RUN: %zeros && %completes=0 %{on} --trace=1 --no-races | cmp - %t.trace
; RUN: for n in 1 2 3 4 5; do %stops=$n %{on} || exit 1; done | FileCheck %s
  .include "kernel.inc"
  kernel
  v_and_b32 v3, 0xfc, v1
  global_load_dword v4, v3, s[4:5]
  s_load_dword s6, s[4:5], 0x100
  s_waitcnt vmcnt(0) lgkmcnt(0)
  v_add_u32 v5, 1, v4
  v_add_u32 v6, s6, v0
  v_cmp_gt_u32 vcc, 64, v0
  s_cbranch_vccz 1f
  global_store_dword v3, v5, s[4:5]
  global_store_dword v3, v6, s[4:5] offset:0x100
  s_endpgm
1:
.if CASE == 1
  global_store_dword v3, v5, s[4:5] offset:0x200
; CHECK: error: global_load_dword reads offset 0 of {{.*}} in a data race with wave 0
; CHECK: note: global_store_dword writes offset 0
.elseif CASE == 2  ; the stop names the load that is used
  global_store_dword v3, v6, s[4:5] offset:0x200
; CHECK: error: s_load_dword reads offset 256 of {{.*}} in a data race
.elseif CASE == 3  ; the value decides that nothing is stored
  v_cmp_eq_u32 vcc, 7, v4
  s_cbranch_vccz 2f
  global_store_dword v3, v0, s[4:5] offset:0x200
2:
; CHECK: error: global_load_dword reads offset 0 of {{.*}} in a data race
.elseif CASE == 4  ; the value passes through LDS
  ds_write_b32 v3, v5
  ds_read_b32 v7, v3
  s_waitcnt lgkmcnt(0)
  global_store_dword v3, v7, s[4:5] offset:0x200
; CHECK: error: global_load_dword reads offset 0 of {{.*}} in a data race
.elseif CASE == 5  ; a load that the first wave does not make
  global_load_dword v7, v3, s[4:5]
; CHECK: spare-waves.s:[[@LINE-1]]:3: {{.*}} global_load_dword reads offset 0
.endif
  s_endpgm
