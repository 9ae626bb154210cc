; A conversion writes its half of a pair, unless v_pack_b32_f16 would flush its result.
; DEFINE: %{mode} = 3
; DEFINE: %{try} = sed 's/MODE/%{mode}/' %s > %t.in.s && \
; DEFINE:   wavehone opt %t.in.s -o %t.s --mcpu=gfx942 --passes=simplify 2>&1 | not grep note: && \
; DEFINE:   %mc -mcpu=gfx942 -filetype=obj %t.s -o - | %disassemble - | FileCheck %s
; RUN: %{try}
; Results keep denormals, and sources flush them.
; REDEFINE: %{mode} = 2
; RUN: %{try} --check-prefix=FLUSH
; FLUSH-COUNT-3: v_pack_b32_f16

  .text
  .globl k
  .p2align 8
  .type k,@function
k:
  global_load_dwordx2 v[2:3], v0, s[0:1]
  s_waitcnt vmcnt(0)
; CHECK: v_cvt_f16_f32_e32 v1, v2
; CHECK-NEXT: v_cvt_f16_f32_sdwa v1, v3 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE
  v_cvt_f16_f32 v1, v2
  v_cvt_f16_f32 v4, v3
  v_pack_b32_f16 v1, v1, v4
  global_store_dword v0, v1, s[0:1]
; CHECK: v_cvt_f16_f32_e32 v5, v3
; CHECK-NEXT: v_cvt_f16_f32_sdwa v5, v2
  v_cvt_f16_f32 v6, v3
  v_cvt_f16_f32 v5, v2
  v_pack_b32_f16 v5, v6, v5
  global_store_dword v0, v5, s[0:1] offset:4
; The low half would overwrite the source of the high half.
; CHECK: v_pack_b32_f16 v3, v2, v3
  v_cvt_f16_f32 v2, v2
  v_cvt_f16_f32 v3, v3
  v_pack_b32_f16 v3, v2, v3
  global_store_dword v0, v3, s[0:1] offset:8
  s_endpgm

  .rodata
  .p2align 6
  .amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset 8
    .amdhsa_float_denorm_mode_16_64 MODE
  .end_amdhsa_kernel
