; A kernel that preloads its arguments has a second entry, 256 bytes after the first.

; RUN: %mc -mcpu=gfx942 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t.so
; RUN: wavehone opt --passes=shrink %t.so -o - | llvm-objdump -d - | FileCheck %s
; RUN: wavehone opt --passes=shrink --mcpu=gfx942 %s -o - | %mc -mcpu=gfx942 -filetype=obj | llvm-objdump -d - | \
; RUN:   FileCheck %s

  .globl kernel
  .protected kernel
  .type kernel,@function
  .p2align 8
kernel:                   ; CHECK:      [[#%x,START:]] <kernel>:
  s_mov_b32 s0, 0x100     ; CHECK-NEXT: s_mov_b32 s0, 0x100
  s_branch second
  .fill 61, 4, 0xbf800000
second:                   ; CHECK:      {{0*}}[[#START+256]] <second>:
  v_mov_b32_e64 v0, 0     ; CHECK-NEXT: v_mov_b32_e32 v0, 0
  s_endpgm

  .rodata
  .amdhsa_kernel kernel
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset 4
    .amdhsa_kernarg_size 8
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_user_sgpr_kernarg_preload_length 2
  .end_amdhsa_kernel
