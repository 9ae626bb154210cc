; The manual's three commands put opt in the middle of llc. They are run from the manual's own text.

; RUN: rm -rf %t && mkdir %t && cd %t && cp %s kernel.ll
; RUN: sed -n '/^```sh$/,/^```$/{/^```$/q;/^```/!p}' %S/../../../docs/mir.md > commands
; RUN: count 3 < commands
; RUN: sh -e commands
; RUN: FileCheck %s --check-prefix=BEFORE < before.mir
; RUN: FileCheck %s --check-prefix=AFTER < after.mir
; RUN: FileCheck %s < kernel.s
; RUN: %mc -mcpu=gfx942 -filetype=obj kernel.s -o kernel.o

; BEFORE: V_MUL_F32_e64
; AFTER: V_MUL_F32_e32 1092616192
; CHECK: v_mul_f32_e32 v{{[0-9]+}}, 0x41200000, v
; CHECK: s_endpgm

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @scale(ptr addrspace(1) %data) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr float, ptr addrspace(1) %data, i32 %lane
  %value = load float, ptr addrspace(1) %at
  %scaled = fmul float %value, 10.0
  store float %scaled, ptr addrspace(1) %at
  ret void
}
