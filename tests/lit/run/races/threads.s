; The results, and the first stop, are the same on any number of threads.
; DEFINE: %{on} = --mcpu=gfx942 --grid=16 --block=64
; RUN: for n in 1 2 3 4; do \
; RUN:   %zeros && cp %t.npy %t.zeros.npy && %completes=$n %{on} -j1 && cp %t.npy %t.one.npy && \
; RUN:   %zeros && %completes=$n %{on} -j4 && cmp %t.npy %t.one.npy && \
; RUN:   ! cmp -s %t.npy %t.zeros.npy || exit 1; done
; RUN: %stops=5 %{on} -j4 | FileCheck %s

; A long run on a terminal shows a progress bar.
; RUN: env TERM=xterm UNTIL=workgroups python3 %S/../../check/Inputs/terminal.py \
; RUN:   %completes=2 --mcpu=gfx942 --grid=16,1000000 --block=64 -j1 | FileCheck %s --check-prefix=BAR
; BAR: <CR>[{{#* +}}] {{[0-9]+}}/16000000 workgroups
  .include "kernel.inc"
  kernel
  ; Earlier workgroups take longer, so that later workgroups overtake them.
  s_sub_u32 s3, 16, s2
  s_lshl_b32 s3, s3, 11
1:
  s_sub_u32 s3, s3, 1
  s_cbranch_scc0 1b
  v_lshl_add_u32 v2, s2, 8, v1
  v_mov_b32 v3, s2
.if CASE == 1
  global_store_dword v2, v2, s[4:5]
.elseif CASE == 2  ; the last workgroup's value stays
  global_store_dword v1, v3, s[4:5]
.elseif CASE == 3  ; atomics take effect in the order of the workgroups
  global_atomic_swap v3, v1, v3, s[4:5] sc0
  s_waitcnt vmcnt(0)
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 2f
  global_store_dword v2, v3, s[4:5]
2:
.elseif CASE == 4  ; each workgroup spins until the previous workgroup is done
2:
  global_load_dword v4, v1, s[4:5] sc1
  s_waitcnt vmcnt(0)
  v_cmp_ne_u32 vcc, v3, v4
  s_cbranch_vccnz 2b
  v_add_u32 v3, 1, v3
  global_store_dword v1, v3, s[4:5] sc1
.else
  global_store_dword v2, v3, s[4:5] offset:3072
; CHECK: error: global_store_dword writes 4 bytes at offset 4096 {{.*}} (workgroup 4,0,0, wave 0, lane 0)
.endif
  s_endpgm
