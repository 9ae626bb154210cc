; What a compiler does with the addresses of functions leaves its code free to change.

; DEFINE: %{flags} =
; DEFINE: %{try} = llc -mtriple=amdgcn-amd-amdhsa %{flags} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared %t.o -o %t.so && for file in %t.o %t.so; do \
; DEFINE:   wavehone opt $file -o %t.out 2>&1 | FileCheck %s --implicit-check-not='the code' \
; DEFINE:     --implicit-check-not='address' || exit 1; done

; REDEFINE: %{flags} = -mcpu=gfx900 -O0
; RUN: %{try}
; REDEFINE: %{flags} = -mcpu=gfx90a -amdgpu-s-branch-bits=5
; RUN: %{try}
; REDEFINE: %{flags} = -mcpu=gfx942 -function-sections
; RUN: %{try}
; REDEFINE: %{flags} = -mcpu=gfx1100
; RUN: %{try}
; REDEFINE: %{flags} = -mcpu=gfx1200
; RUN: %{try}

; CHECK: kernel

@table = internal addrspace(4) constant [2 x ptr] [ptr @twice, ptr @successor]
@mixed = internal addrspace(1) global { ptr, i32 } { ptr @twice, i32 3 }
@numbers = internal addrspace(4) constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]

define internal i32 @twice(i32 %x) noinline {
  %y = shl i32 %x, 1
  ret i32 %y
}

define i32 @successor(i32 %x) noinline {
  %y = add i32 %x, 1
  ret i32 %y
}

define internal ptr @choose(i32 %x) noinline {
  %a = call i32 @twice(i32 %x)
  %odd = icmp ugt i32 %a, 9
  %f = select i1 %odd, ptr @twice, ptr @successor
  ret ptr %f
}

define internal i32 @apply(ptr %f, i32 %x) noinline {
  %a = call i32 %f(i32 %x)
  %b = add i32 %a, %x
  %c = call i32 %f(i32 %b)
  ret i32 %c
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr ptr, ptr addrspace(4) @table, i32 %n
  %listed = load ptr, ptr addrspace(4) %slot
  %a = call i32 %listed(i32 %id)
  %low = icmp ult i32 %a, 5
  br i1 %low, label %then, label %else
then:
  %chosen = call ptr @choose(i32 %a)
  br label %loop
else:
  %stored = load volatile ptr, ptr addrspace(1) @mixed
  br label %loop
loop:
  %f = phi ptr [ %chosen, %then ], [ %stored, %else ], [ %f, %loop ]
  %i = phi i32 [ 0, %then ], [ 1, %else ], [ %next, %loop ]
  %at = getelementptr i32, ptr addrspace(4) @numbers, i32 %i
  %number = load i32, ptr addrspace(4) %at
  %field = load volatile i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @mixed, i32 8)
  %sum = add i32 %number, %field
  %b = call i32 @apply(ptr %f, i32 %sum)
  %next = call i32 %f(i32 %b)
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  store ptr @successor, ptr addrspace(1) %out
  ret void
}
