; Branches, symbols and sizes follow the code. Functions keep their addresses.

; DEFINE: %{version} =
; DEFINE: %{try} = %mc -mcpu=gfx942 --amdhsa-code-object-version=%{version} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared -Ttext=0x10000 %t.o -o %t.so && \
; DEFINE:   wavehone opt %t.o -o %t.new.o && wavehone opt %t.so -o %t.new.so && \
; DEFINE:   llvm-objdump -td %t.new.o | FileCheck %s && llvm-objdump -td %t.new.so | FileCheck %s
; REDEFINE: %{version} = 4
; RUN: %{try}
; REDEFINE: %{version} = 5
; RUN: %{try}
; REDEFINE: %{version} = 6
; RUN: %{try}

; RUN: llvm-objdump -T %t.new.so | FileCheck %s --check-prefix=DYNAMIC
; DYNAMIC: 0000000000010000 g DF .text 0000000000000018 .protected kernel

; The descriptor stays as it is, and a second run finds nothing to do.
; RUN: llvm-readelf -x .rodata %t.so > %t.descriptor
; RUN: llvm-readelf -x .rodata %t.new.so | diff - %t.descriptor
; RUN: wavehone opt %t.new.so -o - | cmp - %t.new.so

; CHECK-DAG: {{0+1?0+}}008 l .text 0000000000000000 loop
; CHECK-DAG: {{0+1?0+}}100 l F .text 0000000000000000 unsized
; CHECK-DAG: {{0+1?0+}}000 g F .text 0000000000000018 .protected kernel
  .globl kernel
  .protected kernel
  .type kernel,@function
  .p2align 8
kernel:
  v_mov_b32_e64 v0, 0     ; CHECK:      v_mov_b32_e32 v0, 0
  s_cbranch_execz done    ; CHECK-NEXT: s_cbranch_execz done
loop:                     ; CHECK:      <loop>:
  v_mov_b32_e64 v1, 0     ; CHECK-NEXT: v_mov_b32_e32 v1, 0
  s_call_b64 s[2:3], unsized  ; CHECK-NEXT: s_call_b64 s[2:3], 60
  s_cbranch_scc1 loop     ; CHECK-NEXT: s_cbranch_scc1 loop
done:                     ; CHECK:      <done>:
  s_endpgm                ; CHECK-NEXT: s_endpgm
  .size kernel, . - kernel

  .type unsized,@function
  .p2align 8
unsized:                  ; CHECK:      <unsized>:
  v_mov_b32_e64 v2, 0     ; CHECK-NEXT: v_mov_b32_e32 v2, 0
  s_setpc_b64 s[2:3]      ; CHECK-NEXT: s_setpc_b64
; Nothing reaches this, and its branch stays right all the same.
  v_mov_b32_e64 v3, 0     ; CHECK-NEXT: v_mov_b32_e32 v3, 0
  s_branch loop           ; CHECK-NEXT: s_branch loop

  .rodata
  .amdhsa_kernel kernel
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 4
    .amdhsa_accum_offset 4
  .end_amdhsa_kernel
