; What the assembler passes over is never edited, though it names a kernel that is renumbered.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx942
; RUN: grep -v '^; [A-Z]*:' %t.s | FileCheck %s --implicit-check-not=v_accvgpr
; CHECK: .amdhsa_next_free_vgpr 2{{$}}
; CHECK: .amdhsa_accum_offset 4{{$}}
; CHECK: .amdhsa_next_free_vgpr 104
; CHECK: .amdhsa_accum_offset 100
; CHECK: .set k.num_vgpr, 100
; CHECK: ; NumVgprs: 100
; CHECK: .vgpr_count: 104
; CHECK: .amdhsa_next_free_vgpr 204

k:
  global_load_dword a0, v0, s[0:1]
  s_waitcnt vmcnt(0)
  v_accvgpr_read_b32 v1, a0
  v_not_b32 v1, v1
  global_store_dword v0, v1, s[0:1]
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 5
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
.end_amdhsa_kernel

.if 0
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 104
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 100
.end_amdhsa_kernel
.set k.num_vgpr, 100
; NumVgprs: 100
.amdgpu_metadata
amdhsa.kernels:
  - .symbol: k.kd
    .vgpr_count: 104
.end_amdgpu_metadata
.endif

.macro unused
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 204
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 200
.end_amdhsa_kernel
.endm
