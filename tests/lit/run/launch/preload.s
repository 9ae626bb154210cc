; Without metadata, arguments lie at their natural alignment. Preloading skips the first entry.

; RUN: %npy %t.npy 3
; RUN: wavehone run %s --mcpu=gfx942 --grid=2 --block=1 u32:1 u8:7 u16:2 inout:%t.npy
; RUN: %npy %t.npy | FileCheck %s
; CHECK: 131079 1 2

  .text
k:
  s_trap 2
  .p2align 8
  s_and_b32 s2, s2, 0xffff00ff
  v_mov_b32 v2, s2
  v_mov_b32 v3, s5
  v_mov_b32 v4, s3
  v_mov_b32 v5, s4
  global_store_dwordx2 v[4:5], v[2:3], off
  s_endpgm

  .rodata
  .amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_user_sgpr_kernarg_preload_offset 1
    .amdhsa_user_sgpr_kernarg_preload_length 3
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset 8
  .end_amdhsa_kernel
