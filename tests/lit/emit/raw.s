; What no text gives exactly is written as data.

; DEFINE: %{mc} = llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1010 -filetype=obj
; DEFINE: %{dump} = llvm-readelf -x .text -x .rodata -x .note --dyn-syms

; RUN: %{mc} %s -o %t.o && ld.lld -shared %t.o -o %t.so
; RUN: wavehone opt --passes=none --emit=asm %t.so -o %t.s
; RUN: FileCheck %s < %t.s
; RUN: %{mc} %t.s -o %t.o && ld.lld -shared %t.o -o %t.again.so
; RUN: %{dump} %t.so > %t.original
; RUN: %{dump} %t.again.so | diff - %t.original

  .text
  .globl odd
  .protected odd
  .type odd,@function
  .p2align 8
; CHECK-LABEL: odd:
odd:
; The assembler refuses three scalar sources.
; CHECK-NEXT: .long 0xd54b0000, 0x000c0401 ; v_fma_f32 v0, s1, s2, s3
  .long 0xd54b0000, 0x000c0401
; More such instructions than the assembler reports errors for at once.
; CHECK-COUNT-40: .long {{.*}} ; v_fma_f32 v{{[0-9]+}}, s1, s2, s3
  .set register, 1
  .rept 40
    .long 0xd54b0000 + register, 0x000c0401
    .set register, register + 1
  .endr
; Text has no place for the upper half of a 16-bit literal.
; CHECK-NEXT: .long 0x640002ff, 0x12345678 ; v_add_f16_e32 v0,
  .long 0x640002ff, 0x12345678
; CHECK-NEXT: v_mov_b32_e32 v1, v2
  v_mov_b32 v1, v2
; The assembler would pad a branch by 0x3f.
; CHECK-NEXT: .short (beyond-.-4)/4
  .long 0xbf84003f
  .rept 0x3f
    v_nop
  .endr
; CHECK:      beyond:
; CHECK-NEXT: s_cbranch_scc1 1000 ; leads out of the section
; A label inside an instruction.
; CHECK-NEXT: .long 0x7e0002ff
; CHECK-NEXT: patched:
; CHECK-NEXT: .long 0x12345678
; CHECK-NEXT: s_endpgm
beyond:
  s_cbranch_scc1 1000
  .long 0x7e0002ff
patched:
  .long 0x12345678
  s_endpgm
; CHECK:      constants:
; CHECK-NEXT: .fill 8, 4, 0xffffffff
  .type constants,@object
constants:
  .fill 8, 4, 0xffffffff
  .size constants, 32

; CHECK-LABEL: .section .note
; Metadata that lacks what the assembler requires.
; CHECK:      ; No .amdgpu_metadata block gives the bytes of this note.
; CHECK:      ; a: 1
; CHECK:      .long 0x00000007, 0x00000004, 0x00000020
  .section .note,"a",@note
  .p2align 2
  .long 7, 4, 32
  .asciz "AMDGPU\0"
  .byte 0x81, 0xa1, 'a', 1
; Metadata that is cut short.
; CHECK:      ; No .amdgpu_metadata block gives the bytes of this note.
; CHECK-NEXT: .long 0x00000007, 0x00000004, 0x00000020
  .long 7, 4, 32
  .asciz "AMDGPU\0"
  .byte 0xdc, 0xff, 0xff, 1

; Older compilers count SGPRs on gfx10, where the directives leave the field 0.
; CHECK-LABEL: .section .rodata
; CHECK:       ; No .amdhsa_kernel block gives this descriptor and its symbol.
; CHECK:       odd.kd:
; CHECK-NEXT:  .long 0x00000040 ; group_segment_fixed_size
; CHECK:       .quad .L{{[0-9a-f]+}}-.L{{[0-9a-f]+}} ; kernel_code_entry_byte_offset
; CHECK:       .long 0x60af0105 ; compute_pgm_rsrc1
  .rodata
  .p2align 6
  .globl odd.kd
  .type odd.kd,@object
  .size odd.kd, 64
odd.kd:
  .long 64, 0, 0, 0
  .quad odd-odd.kd
  .fill 6, 4, 0
  .long 0x60af0105, 0x80, 0x400, 0
