; Compiled code of every family comes back with no instruction, descriptor or note as data.

; DEFINE: %{flags} =
; DEFINE: %{dump} = llvm-readelf -x .text -x .rodata -x .note
; DEFINE: %{round_trip} = llc -mtriple=amdgcn-amd-amdhsa %{flags} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t.so && \
; DEFINE:   wavehone opt --passes=none --emit=asm %t.so -o %t.s && \
; DEFINE:   FileCheck %s -DFLAGS="%{flags}" --implicit-check-not='; No ' \
; DEFINE:     --implicit-check-not='; v_' < %t.s && \
; DEFINE:   llvm-mc -triple=amdgcn-amd-amdhsa %{flags} -filetype=obj %t.s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t.again.so && \
; DEFINE:   %{dump} %t.so > %t.original && %{dump} %t.again.so | diff - %t.original

; REDEFINE: %{flags} = -mcpu=gfx900
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx906 -mattr=-sramecc,+xnack
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx908
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx90a -mattr=-xnack
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx942
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx950
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx1010
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx1030 -mattr=+wavefrontsize64
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx1100 -mattr=+real-true16
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx1151 -mattr=+wavefrontsize64,+real-true16
; RUN: %{round_trip}
; REDEFINE: %{flags} = -mcpu=gfx1201 -mattr=+real-true16
; RUN: %{round_trip}

; CHECK: llvm-mc -triple=amdgcn-amd-amdhsa [[FLAGS]] -filetype=obj
; CHECK: halve:
; CHECK: v_mul_f16
; CHECK: lookup:
; CHECK: @rel32@lo-
; CHECK: .amdgpu_metadata
; CHECK: .amdhsa_kernel lookup

@table = internal addrspace(4) constant [4 x half] [half 1.0, half 3.0, half 5.0, half 7.0]
@total = addrspace(1) global half 0.0

define internal half @halve(half %x) noinline {
  %half = fmul half %x, 0.5
  ret half %half
}

define amdgpu_kernel void @lookup(i32 %index) {
  %skip = icmp ugt i32 %index, 3
  br i1 %skip, label %done, label %work
work:
  %slot = getelementptr half, ptr addrspace(4) @table, i32 %index
  %value = load half, ptr addrspace(4) %slot
  %result = call half @halve(half %value)
  store half %result, ptr addrspace(1) @total
  br label %done
done:
  ret void
}
