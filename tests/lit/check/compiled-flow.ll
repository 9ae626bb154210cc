; All the control flow that a compiler makes is followed: as source, as an object, and linked.
; RUN: rm -rf %t && mkdir %t && cd %t
; DEFINE: %{flags} =
; DEFINE: %{try} = llc -mtriple=amdgcn-amd-amdhsa %{flags} %s -o k.s && \
; DEFINE:   llc -mtriple=amdgcn-amd-amdhsa %{flags} -filetype=obj %s -o k.o && \
; DEFINE:   ld.lld -shared k.o -o k.so && wavehone check . 2>&1 | FileCheck %s
; CHECK: functions of 3 files{{$}}

; REDEFINE: %{flags} = -mcpu=gfx942
; RUN: %{try}
; REDEFINE: %{flags} = -mcpu=gfx90a -O0
; RUN: %{try}
; REDEFINE: %{flags} = -mcpu=gfx1030 -amdgpu-s-branch-bits=5
; RUN: %{try}
; REDEFINE: %{flags} = -mcpu=gfx1201 -function-sections
; RUN: %{try}

@table = internal addrspace(4) constant [2 x ptr] [ptr @twice, ptr @load]

declare void @llvm.trap()
declare i32 @external(i32)

define internal i32 @twice(i32 %x, ptr addrspace(1) %p) noinline {
  %y = shl i32 %x, 1
  ret i32 %y
}

define internal i32 @load(i32 %x, ptr addrspace(1) %p) noinline {
  %y = load volatile i32, ptr addrspace(1) %p
  ret i32 %y
}

define internal fastcc i32 @leaf(i32 %x) noinline {
  %y = mul i32 %x, %x
  ret i32 %y
}

define hidden fastcc i32 @tail(ptr addrspace(1) %p) noinline {
  %x = load i32, ptr addrspace(1) %p
  %y = tail call fastcc i32 @leaf(i32 %x)
  ret i32 %y
}

define hidden i32 @tail_through_pointer(ptr inreg %f, ptr addrspace(1) %p) noinline {
  %x = load i32, ptr addrspace(1) %p
  %y = tail call i32 %f(i32 %x)
  ret i32 %y
}

define hidden void @never_returns(ptr addrspace(1) %p) noinline {
  %x = load i32, ptr addrspace(1) %p
  %y = call i32 @external(i32 %x)
  unreachable
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %p, i32 %n) {
entry:
  switch i32 %n, label %done [ i32 0, label %direct
                               i32 1, label %indirect
                               i32 2, label %indirect
                               i32 3, label %stop
                               i32 4, label %never ]
direct:
  %a = call fastcc i32 @tail(ptr addrspace(1) %p)
  store i32 %a, ptr addrspace(1) %p
  br label %done
indirect:
  %slot = getelementptr ptr, ptr addrspace(4) @table, i32 %n
  %f = load ptr, ptr addrspace(4) %slot
  %b = call i32 %f(i32 %n, ptr addrspace(1) %p)
  store i32 %b, ptr addrspace(1) %p
  br label %done
stop:
  call void @llvm.trap()
  unreachable
never:
  call void @never_returns(ptr addrspace(1) %p)
  unreachable
done:
  ret void
}
