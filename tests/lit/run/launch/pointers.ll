; Pointers in structs and arrays, --workgroups, and the runtime's services.

; RUN: rm -rf %t && mkdir %t && cd %t && %llc -mcpu=gfx942 %s -o k.s
; RUN: %npy a.npy 4 && %npy b.npy 8 && %npy out.npy 5
; RUN: echo '{"params": {"struct": ["i8:100", "inout:out.npy", {"array": \
; RUN:   ["a.npy+12", "b.npy+28", "b.npy+4", "a.npy", null]}]}}' > args.json
; DEFINE: %{gather} = wavehone run k.s --kernel=gather --grid=5 --block=1 --args=args.json

; RUN: %{gather} --workgroups=1,3 2> log && %npy out.npy >> log
; CHECK:      ran gather on gfx942: 2 waves
; CHECK-NEXT: 0 107 2 100 4
; RUN: %{gather} --workgroups=0-2,1 && %npy out.npy >> log
; CHECK-NEXT: 103 107 101 100 4
; RUN: %stops %{gather} >> log
; CHECK-NEXT: at 0x0, which is in no buffer (workgroup 4,0,0
; RUN: %bad_input %{gather} --workgroups=3-5 >> log
; CHECK: there is no workgroup 5 among 5 workgroups
; RUN: %bad_input %{gather} --workgroups=3-2 >> log
; CHECK-NEXT: --workgroups takes a number from 3 to

; Only a call that is reached stops the run.
; RUN: wavehone run k.s --kernel=prints --grid=1 --block=1 i32:0
; RUN: %stops wavehone run k.s --kernel=prints --grid=1 --block=1 i32:1 >> log
; CHECK-NEXT: uses the hostcall buffer: the kernel calls printf
; RUN: FileCheck %s < log

%Params = type { i8, ptr addrspace(1), ptr addrspace(1) }

; out[workgroup] = *table[workgroup] + addend
define amdgpu_kernel void @gather(%Params %params) {
  %byte = extractvalue %Params %params, 0
  %out = extractvalue %Params %params, 1
  %table = extractvalue %Params %params, 2
  %id = call i32 @llvm.amdgcn.workgroup.id.x()
  %entry = getelementptr ptr addrspace(1), ptr addrspace(1) %table, i32 %id
  %pointer = load ptr addrspace(1), ptr addrspace(1) %entry
  %value = load i32, ptr addrspace(1) %pointer
  %addend = zext i8 %byte to i32
  %sum = add i32 %value, %addend
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %sum, ptr addrspace(1) %slot
  ret void
}

; The device library's printf starts by taking a packet from the hostcall buffer.
define amdgpu_kernel void @prints(i32 %count) {
  %is_quiet = icmp eq i32 %count, 0
  br i1 %is_quiet, label %done, label %print
print:
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %field = getelementptr i8, ptr addrspace(4) %hidden, i32 80
  %buffer = load ptr addrspace(1), ptr addrspace(4) %field
  %free_stack = getelementptr i8, ptr addrspace(1) %buffer, i32 24
  %packet = load volatile i64, ptr addrspace(1) %free_stack
  br label %done
done:
  ret void
}
