; Each figure, in text and in JSON.

; RUN: wavehone stats --mcpu=gfx942 %s | FileCheck %s
; RUN: %mc -mcpu=gfx942 -filetype=obj %s | wavehone stats - | FileCheck %s
; CHECK:      : gfx942
; CHECK-NEXT: function bytes instructions wait states AGPR copies in loops
; CHECK-NEXT: kernel 80 13 5 2 1
; CHECK-NEXT: helper 4 1 0 0 0

; RUN: wavehone stats --mcpu=gfx942 --format=json %s | FileCheck %s --check-prefix=JSON
; JSON:      "name": "kernel",
; JSON-NEXT: "target": "gfx942",
; JSON-NEXT: "wave_size": 64,
; JSON-NEXT: "is_kernel": true,
; JSON-NEXT: "bytes": 80,
; JSON-NEXT: "instructions": 13,
; JSON-NEXT: "wait_states": 5,
; JSON-NEXT: "agpr_copies": 2,
; JSON-NEXT: "agpr_copies_in_loops": 1,
; JSON-NEXT: "split_fetches": 1,
; A trip takes 40, and 4 for its split head. The other wave holds the VALU for 12 of those 44.
; JSON-NEXT: "estimated_cycles_per_trip": 47,
; JSON-NEXT: "mix": {
; JSON-DAG:    "valu": 3
; JSON-DAG:    "matrix": 1
; JSON-DAG:    "salu": 1
; JSON-DAG:    "smem": 1
; JSON-DAG:    "vmem": 1
; JSON-DAG:    "lds": 1
; JSON-DAG:    "wait": 3
; JSON-DAG:    "branch": 1
; JSON-DAG:    "other": 1
; JSON:      "sgprs": 6,
; JSON-NEXT: "vgprs": 10,
; JSON-NEXT: "agprs": 4,
; The descriptor sets aside 256 of 512 registers.
; JSON-NEXT: "occupancy": 2,
; JSON:      "name": "helper",
; JSON:      "is_kernel": false,
; JSON:      "occupancy": 8
; JSON:      "messages": []

  .type kernel,@function
kernel:
  s_load_dwordx2 s[4:5], s[0:1], 0
  ds_read_b32 v9, v0
  s_waitcnt lgkmcnt(0)
  v_accvgpr_write_b32 a1, 0  ; a constant is no copy
.Lloop:
  v_accvgpr_write_b32 a0, v9
  s_nop 0
  v_mfma_f32_4x4x1_16b_f32 a[0:3], v0, v1, a[0:3]
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc1 .Lloop
  s_nop 3
  v_accvgpr_read_b32 v1, a0
  global_store_dword v0, v1, s[4:5]
  s_endpgm

  .p2align 8
  .type helper,@function
helper:
  s_setpc_b64 s[30:31]

  .rodata
  .amdhsa_kernel kernel
    .amdhsa_next_free_vgpr 256
    .amdhsa_next_free_sgpr 6
    .amdhsa_accum_offset 12
  .end_amdhsa_kernel
