; A relocatable object keeps its sections, symbols and relocations.

; DEFINE: %{mc} = llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj

; RUN: %{mc} %s -o %t.o
; RUN: wavehone opt --passes=none --emit=asm %t.o -o %t.s
; RUN: FileCheck %s --implicit-check-not=ld.lld < %t.s
; RUN: %{mc} %t.s -o %t.again.o
; RUN: llvm-objdump -d -t -r - < %t.o | sort > %t.original
; RUN: llvm-objdump -d -t -r - < %t.again.o | sort | diff - %t.original

; CHECK-DAG: .amdgpu_lds shared, 256, 16
; CHECK-DAG: .comm common, 8, 4
; CHECK-DAG: .set answer, -42
; CHECK-DAG: .weak optional
  .amdgpu_lds shared, 256, 16
  .comm common, 8, 4
  .set answer, -42
  .weak optional

  .text
  .globl caller
  .hidden caller
  .type caller,@function
; CHECK-LABEL: .hidden caller
caller:
; CHECK:      s_add_u32 s0, s0, callee@rel32@lo-[[BASE:.L[0-9a-f_]+]]
; CHECK-NEXT: s_addc_u32 s1, s1, callee@rel32@hi-[[BASE]]
  s_getpc_b64 s[0:1]
  s_add_u32 s0, s0, callee@rel32@lo+4
  s_addc_u32 s1, s1, callee@rel32@hi+12
  s_swappc_b64 s[30:31], s[0:1]
; CHECK: s_add_u32 s0, s0, .Lgreeting@rel32@lo-
  s_getpc_b64 s[0:1]
  s_add_u32 s0, s0, .Lgreeting@rel32@lo+4
  s_addc_u32 s1, s1, .Lgreeting@rel32@hi+12
; CHECK: v_mov_b32_e32 v0, shared@abs32@lo+16
  v_mov_b32 v0, shared@abs32@lo+16
; Names that would be read as something else are quoted.
; CHECK-NEXT: s_mov_b32 s2, "v0"@abs32@hi
; CHECK-NEXT: s_cbranch_scc0 "vcc"
  s_mov_b32 s2, "v0"@abs32@hi
  s_cbranch_scc0 "vcc"
; CHECK-NEXT: .reloc .+4, R_AMDGPU_REL32, optional
; CHECK-NEXT: s_mov_b32 s3, lit(0x0)
  s_mov_b32 s3, optional
; CHECK-NEXT: .reloc ., R_AMDGPU_REL16, callee
; CHECK-NEXT: s_cbranch_scc1
  s_cbranch_scc1 callee
; CHECK: "vcc":
; CHECK: "two \"words\"":
"vcc":
  s_nop 0
"two \"words\"":
  s_setpc_b64 s[30:31]
  .size caller, .-caller

; CHECK: .section .text.callee,"axG",@progbits,"callee",comdat
; CHECK: .weak callee
  .section .text.callee,"axG",@progbits,callee,comdat
  .weak callee
  .type callee,@function
callee:
  s_setpc_b64 s[30:31]

; CHECK: .section .text,"ax",@progbits,unique,
  .section .text,"ax",@progbits,unique,1
twin:
  s_endpgm

; CHECK: .section .rodata.str1.1,"aMS",@progbits,1
  .section .rodata.str1.1,"aMS",@progbits,1
.Lgreeting:
  .asciz "hello"

; CHECK:      .section .init_array,"aw",@init_array
; CHECK-NEXT: .quad twin
  .section .init_array,"aw",@init_array
  .quad twin

; CHECK:      .section .bss,"aw",@nobits
; CHECK:      .size buffer, 4096
; CHECK-NEXT: buffer:
; CHECK-NEXT: .zero 4096
  .bss
  .type buffer,@object
  .size buffer, 4096
buffer:
  .zero 4096
