; Once `dce` has freed v200, a pass that takes a new register fits the descriptor to the code. It
; must keep the cap that the user states.
; DEFINE: %{opt} = wavehone opt %s -o - --mcpu=gfx1100
; DEFINE: %{capped} = grep -v '^;' | FileCheck %s --check-prefix=CAPPED
; RUN: %{opt} --passes=dce,schedule --max-occupancy=7 | %{capped}
; RUN: %{opt} --passes=dce,hoist --max-occupancy=7 | %{capped}
; RUN: %{opt} --passes=dce,vopd --max-occupancy=7 | %{capped}
; CAPPED: .amdhsa_next_free_vgpr {{19[3-9]|20[0-8]}}

; DEFINE: %{free} = grep -v '^;' | FileCheck %s --check-prefix=FREE
; RUN: %{opt} --passes=dce,schedule | %{free}
; RUN: %{opt} --passes=dce,hoist | %{free}
; RUN: %{opt} --passes=dce,vopd | %{free}
; FREE: .amdhsa_next_free_vgpr {{[0-9]$}}

k:
  v_mov_b32 v200, 0
  v_mov_b32 v1, 0
  v_mov_b32 v3, 1.0
  s_mov_b32 s4, 9
.Lloop:
  global_load_b32 v2, v0, s[2:3]
  s_waitcnt vmcnt(0)
  v_mul_f32 v1, v1, v2
  v_add_f32 v3, v3, v0
  v_and_b32 v2, 0x1f0, v0
  v_xor_b32 v1, v1, v2
  global_load_b32 v2, v0, s[2:3] offset:1024
  s_waitcnt vmcnt(0)
  v_fma_f32 v1, v1, v2, v3
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lloop
  global_store_b32 v0, v1, s[2:3]
  s_endpgm

.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 201
  .amdhsa_next_free_sgpr 16
  .amdhsa_wavefront_size32 1
.end_amdhsa_kernel
