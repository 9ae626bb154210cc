; A linked kernel comes back as directives and labels, which build the same file again.

; DEFINE: %{version} =
; DEFINE: %{mc} = llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -mattr=+sramecc,-xnack \
; DEFINE:   -filetype=obj
; DEFINE: %{round_trip} = %{mc} --amdhsa-code-object-version=%{version} %s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t.so && \
; DEFINE:   wavehone opt --passes=none --emit=asm %t.so -o %t.s && \
; DEFINE:   FileCheck %s -DVERSION=%{version} < %t.s && \
; DEFINE:   %{mc} %t.s -o %t.again.o && ld.lld -shared %t.again.o -o %t.again.so && \
; DEFINE:   cmp %t.so %t.again.so

; REDEFINE: %{version} = 4
; RUN: %{round_trip}
; REDEFINE: %{version} = 5
; RUN: %{round_trip}
; REDEFINE: %{version} = 6
; RUN: %{round_trip}

; Without its symbol table, the dynamic symbols are enough.
; RUN: llvm-objcopy --strip-all %t.so %t.stripped.so
; RUN: wavehone opt --passes=none --emit=asm %t.stripped.so -o - | diff - %t.s

; CHECK:      llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -mattr=+sramecc,-xnack -filetype=obj
; CHECK-NEXT: ld.lld -shared
; CHECK:      .amdgcn_target "amdgcn-amd-amdhsa--gfx942:sramecc+:xnack-"
; CHECK-NEXT: .amdhsa_code_object_version [[VERSION]]

; CHECK:      .section .text,"ax",@progbits
; CHECK-NEXT: .p2align 8
; CHECK-NEXT: .globl count
; CHECK-NEXT: .type count,@function
; CHECK-NEXT: count:
; CHECK-NEXT: s_branch [[ENTRY:.L[0-9a-f]+]]
; CHECK-NEXT: .p2alignl 8, 0xbf800000
; CHECK-NEXT: ; The entry with preloaded arguments
; CHECK-NEXT: [[ENTRY]]:
; CHECK-NEXT: v_mov_b32_e32 v0, lit(0x1)
; CHECK-NEXT: [[LOOP:.L[0-9a-f]+]]:
; CHECK-NEXT: s_sub_u32 s2, s2, 1
; CHECK-NEXT: s_cbranch_scc0 [[LOOP]]
; CHECK-NEXT: s_endpgm
; CHECK-NEXT: .size count, .-count
  .text
  .globl count
  .type count,@function
  .p2align 8
count:
  s_branch .Lpreloaded
  .p2align 8
.Lpreloaded:
  v_mov_b32 v0, lit(1)
.Lloop:
  s_sub_u32 s2, s2, 1
  s_cbranch_scc0 .Lloop
  s_endpgm
  .size count, .-count

; CHECK:      {{^.}}.amdgpu_metadata
; CHECK:      .symbol: count.kd
; CHECK:      {{^.}}.end_amdgpu_metadata

; CHECK:      .section .rodata,"a",@progbits
; CHECK-NEXT: .p2align 6
; CHECK-NEXT: .amdhsa_kernel count
; CHECK-NEXT: .amdhsa_next_free_vgpr 24
; CHECK-NEXT: .amdhsa_accum_offset 12
; CHECK-NEXT: .amdhsa_next_free_sgpr 102
; CHECK-NEXT: .amdhsa_group_segment_fixed_size 1024
; CHECK:      .amdhsa_user_sgpr_kernarg_preload_length 1
; CHECK:      .amdhsa_tg_split 1
; CHECK-NEXT: .amdhsa_exception_int_div_zero 1
; CHECK-NEXT: .end_amdhsa_kernel
  .rodata
  .p2align 6
  .amdhsa_kernel count
    .amdhsa_next_free_vgpr 21
    .amdhsa_accum_offset 12
    .amdhsa_next_free_sgpr 102
    .amdhsa_group_segment_fixed_size 1024
    .amdhsa_kernarg_size 4
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_user_sgpr_kernarg_preload_length 1
    .amdhsa_tg_split 1
    .amdhsa_exception_int_div_zero 1
  .end_amdhsa_kernel

  .amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: count
    .symbol: count.kd
    .kernarg_segment_size: 4
    .kernarg_segment_align: 4
    .group_segment_fixed_size: 1024
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 102
    .vgpr_count: 21
    .max_flat_workgroup_size: 64
  .end_amdgpu_metadata
