; Debug sections are left out, and the listing says so. An unwind table is loaded, so it stays.

; DEFINE: %{mc} = llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx908 -filetype=obj
; DEFINE: %{dump} = llvm-readelf -x .text -x .eh_frame

; RUN: %{mc} -g %s -o %t.o && ld.lld -shared %t.o -o %t.so
; RUN: wavehone opt --passes=none --emit=asm %t.so -o %t.s
; RUN: FileCheck %s --implicit-check-not='.section .debug' < %t.s
; RUN: %{mc} %t.s -o %t.o && ld.lld -shared %t.o -o %t.again.so
; RUN: %{dump} %t.so > %t.original
; RUN: %{dump} %t.again.so | diff - %t.original

; CHECK:      ; Left out:{{.*}} .debug_line
; CHECK:      .section .eh_frame
; CHECK:      .long [[START:.L[0-9a-f]+]]-.
; CHECK-NEXT: .long .L{{[0-9a-f]+}}-[[START]]
  .text
  .globl leaf
  .type leaf,@function
leaf:
  .cfi_startproc
  v_mov_b32 v0, 0
  s_setpc_b64 s[30:31]
  .cfi_endproc
