; Inserting instructions in the listing gives what inserting them in the source gives: every
; branch, distance, pointer, size and alignment follows.

; DEFINE: %{mc} = llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=obj
; DEFINE: %{insert} = sed -E 's/^[[:space:]]+s_(getpc_b64|sleep|add_u32) .*/&\n s_barrier/'
; DEFINE: %{dump} = llvm-objdump -s -j .text -j .rodata -j .data -t -R -

; RUN: %{mc} %s -o %t.o && ld.lld -shared %t.o -o %t.so
; RUN: wavehone opt --passes=none --emit=asm %t.so -o %t.s
; RUN: FileCheck %s < %t.s

; RUN: %{dump} < %t.so | sort > %t.original
; RUN: %{mc} %t.s -o %t.o && ld.lld -shared %t.o -o %t.again.so
; RUN: %{dump} < %t.again.so | sort | diff - %t.original

; RUN: %{insert} %s | %{mc} -o %t.o && ld.lld -shared %t.o -o %t.source.so
; RUN: %{dump} < %t.source.so | sort > %t.edited
; RUN: not cmp -s %t.original %t.edited
; RUN: %{insert} %t.s | %{mc} -o %t.o && ld.lld -shared %t.o -o %t.listing.so
; RUN: %{dump} < %t.listing.so | sort | diff - %t.edited

  .text
  .globl first
  .protected first
  .type first,@function
  .p2align 8
; CHECK-LABEL: first:
first:
; CHECK-NEXT: s_getpc_b64 s[0:1]
; CHECK-NEXT: [[BASE:.L[0-9a-f]+]]:
; CHECK-NEXT: s_add_u32 s0, s0, table@rel32@lo-[[BASE]]
; CHECK-NEXT: s_addc_u32 s1, s1, table@rel32@hi-[[BASE]]
  s_getpc_b64 s[0:1]
1:
  s_add_u32 s0, s0, table@rel32@lo-1b
  s_addc_u32 s1, s1, table@rel32@hi-1b
  s_load_dword s8, s[0:1], 0
; CHECK: s_add_u32 s2, s2, elsewhere@gotpcrel32@lo-
; CHECK: s_addc_u32 s3, s3, elsewhere@gotpcrel32@hi-
  s_getpc_b64 s[2:3]
1:
  s_add_u32 s2, s2, elsewhere@gotpcrel32@lo-1b
  s_addc_u32 s3, s3, elsewhere@gotpcrel32@hi-1b
  s_load_dwordx2 s[2:3], s[2:3], 0
; CHECK: s_add_u32 s2, s2, pointers@gotpcrel32@lo-
  s_getpc_b64 s[2:3]
1:
  s_add_u32 s2, s2, pointers@gotpcrel32@lo-1b
  s_addc_u32 s3, s3, pointers@gotpcrel32@hi-1b
  s_load_dwordx2 s[2:3], s[2:3], 0
; CHECK: s_add_u32 s4, s4, .L{{[0-9a-f]+}}-.L{{[0-9a-f]+}} ; second
  s_getpc_b64 s[4:5]
1:
  s_add_u32 s4, s4, second@rel32@lo-1b
  s_addc_u32 s5, s5, second@rel32@hi-1b
  s_swappc_b64 s[30:31], s[4:5]
; CHECK: s_cbranch_scc1 done
  s_cbranch_scc1 done
again:
  s_sleep 1
  s_cbranch_vccz done
; A jump back, by a distance that is subtracted.
; CHECK: s_sub_u32 s6, s6, .L{{[0-9a-f]+}}-again
  s_getpc_b64 s[6:7]
1:
  s_sub_u32 s6, s6, 1b-again
  s_subb_u32 s7, s7, 0
  s_setpc_b64 s[6:7]
done:
; As Tensile jumps: the literal is 4 short of the distance.
; CHECK: s_add_i32 s8, last-.L{{[0-9a-f]+}}-4, 4
  s_getpc_b64 s[6:7]
1:
  s_add_i32 s8, last-1b-4, 4
  s_add_u32 s6, s6, s8
  s_addc_u32 s7, s7, 0
  s_setpc_b64 s[6:7]
last:
  s_endpgm
  .size first, .-first

  .globl second
  .protected second
  .type second,@function
  .p2align 8
second:
  s_sleep 2
.Linside:
  s_setpc_b64 s[30:31]
  .size second, .-second

  .rodata
  .p2align 6
  .amdhsa_kernel first
    .amdhsa_next_free_vgpr 4
    .amdhsa_accum_offset 4
    .amdhsa_next_free_sgpr 32
  .end_amdhsa_kernel
  .amdhsa_kernel second
    .amdhsa_next_free_vgpr 4
    .amdhsa_accum_offset 4
    .amdhsa_next_free_sgpr 32
  .end_amdhsa_kernel
; CHECK-LABEL: table:
; CHECK-NEXT:  .long 0x00000001, 0x00000002
; CHECK-NEXT:  .byte 0x03
table:
  .long 1, 2
  .byte 3

; CHECK-LABEL: pointers:
; CHECK-NEXT:  .quad .L{{[0-9a-f]+$}}
; CHECK-NEXT:  .quad elsewhere+8
  .data
  .globl pointers
  .protected pointers
pointers:
  .quad .Linside
  .quad elsewhere+8
