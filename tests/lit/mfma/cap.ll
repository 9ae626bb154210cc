; A kernel whose descriptor caps its waves keeps the cap, and loses its copies all the same.
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -amdgpu-mfma-vgpr-form=0 %s
; RUN: %{llc} -o %t.s && FileCheck %s --check-prefix=INPUT < %t.s
; RUN: wavehone opt %t.s -o %t.out.s 2>&1 | FileCheck %s --check-prefix=TABLE
; RUN: FileCheck %s --check-prefixes=TEXT,NOTE --implicit-check-not=v_accvgpr < %t.out.s
; RUN: wavehone opt %t.out.s -o %t.again.s && cmp %t.out.s %t.again.s

; RUN: %{llc} -filetype=obj -o %t.o
; RUN: wavehone opt %t.o -o %t.out.o 2>&1 | FileCheck %s --check-prefix=TABLE
; RUN: %disassemble %t.out.o | not grep v_accvgpr
; RUN: llvm-readelf --notes %t.out.o | FileCheck %s --check-prefix=NOTE
; RUN: wavehone stats %t.out.o --format=json | FileCheck %s --check-prefix=WAVES

; INPUT: v_accvgpr_read_b32
; INPUT: .amdhsa_next_free_vgpr 257
; INPUT: v_accvgpr_read_b32
; INPUT: .amdhsa_next_free_vgpr 169

; TABLE:     function
; TABLE-NOT: occupancy

; TEXT: .amdhsa_next_free_vgpr 257
; TEXT: .set one.num_vgpr, [[#USED:]]
; TEXT: .set one.num_agpr, 0
; TEXT: ; NumVgprs: [[#USED]]
; TEXT: ; NumAgprs: 0
; TEXT: ; TotalNumVgprs: [[#USED]]
; TEXT: ; VGPRBlocks: 32
; TEXT: ; NumVGPRsForWavesPerEU: 257
; TEXT: ; Occupancy: 1
; TEXT: .amdhsa_next_free_vgpr 169
; TEXT: ; Occupancy: 2

; NOTE: .agpr_count: 0
; NOTE: .vgpr_count: {{[0-9][0-9]?$}}

; WAVES: "occupancy": 1,
; WAVES: "occupancy": 2,

define amdgpu_kernel void @one(ptr addrspace(1) %p, float %a) #1 {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %t
  %m = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %r = fmul <4 x float> %m, %m
  store <4 x float> %r, ptr addrspace(1) %q
  ret void
}

define amdgpu_kernel void @two(ptr addrspace(1) %p, float %a) #2 {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr <4 x float>, ptr addrspace(1) %p, i32 %t
  %m = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %r = fmul <4 x float> %m, %m
  store <4 x float> %r, ptr addrspace(1) %q
  ret void
}

attributes #1 = { "amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="1,1" }
attributes #2 = { "amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="2,2" }
