; A compiler's calls, constants and long branches are all followed, on every generation. Shrinking
; before the link gives the code that shrinking after it does.

; DEFINE: %{cpu} =
; DEFINE: %{try} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=%{cpu} -amdgpu-s-branch-bits=5 %s -o - | \
; DEFINE:     sed 's/v_mov_b32_e32/v_mov_b32_e64/; /0x/s/_b32_e64/_b32_e32/' | \
; DEFINE:     %mc -mcpu=%{cpu} -filetype=obj -o %t.o && \
; DEFINE:   wavehone opt %t.o -o %t.new.o 2>&1 | FileCheck %s --implicit-check-not=note && \
; DEFINE:   ld.lld -shared %t.new.o -o %t.early.so && ld.lld -shared %t.o -o %t.so && \
; DEFINE:   wavehone opt %t.so -o %t.late.so && \
; DEFINE:   llvm-readelf -x .text %t.early.so > %t.early && \
; DEFINE:   llvm-readelf -x .text %t.late.so | diff - %t.early
; REDEFINE: %{cpu} = gfx90a
; RUN: %{try}
; REDEFINE: %{cpu} = gfx1030
; RUN: %{try}
; REDEFINE: %{cpu} = gfx1201
; RUN: %{try}

; CHECK: kernel {{[0-9]+}} -> {{[0-9]+}}

@table = internal addrspace(4) constant [4 x i32] [i32 3, i32 1, i32 4, i32 1]

define internal i32 @look_up(i32 %index) noinline {
  %address = getelementptr i32, ptr addrspace(4) @table, i32 %index
  %value = load i32, ptr addrspace(4) %address
  ret i32 %value
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %count) {
entry:
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %value = call i32 @look_up(i32 %index)
  store volatile i32 %value, ptr addrspace(1) %out
  store volatile i32 7, ptr addrspace(1) %out
  %next = add i32 %index, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret void
}
