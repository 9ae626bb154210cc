; Independent work fills the time that MFMAs and their hazards take.
; RUN: wavehone opt %s -o - --mcpu=gfx942 --passes=schedule --lds=65536 2> %t | \
; RUN:   grep -v '^;' | FileCheck %s
; RUN: not grep note: %t

; CHECK-LABEL: wait_states:
; CHECK:      v_mfma
; CHECK-NEXT: v_{{add|xor|and|or}}
; CHECK-NOT:  s_nop 6
; CHECK:      v_mul_f32
.type wait_states, @function
wait_states:
  v_mfma_f32_16x16x16_f16 v[8:11], v[4:5], v[2:3], 0
  s_nop 6
  v_mul_f32 v8, 2.0, v8
  v_add_u32 v0, s4, v0
  v_xor_b32 v0, s5, v0
  v_and_b32 v0, s6, v0
  v_or_b32 v0, s7, v0
  global_store_dword v0, v8, s[2:3]
  s_endpgm

; A packed f32 instruction cannot run beside an MFMA, and its two halves can. The second source's
; low half serves both, and neg_hi negates one.
; CHECK-LABEL: packed:
; CHECK:      v_mfma
; CHECK-DAG:  v_mul_f32_e32 v0, v0, v6
; CHECK-DAG:  v_mul_f32_e64 v1, -v1, v6
; CHECK-NOT:  v_pk_mul_f32 v[0:1]
; Here each half would overwrite the other's source, so the instruction stays whole.
; CHECK:      v_pk_add_f32 v[12:13], v[12:13], v[0:1] op_sel:[1,0] op_sel_hi:[0,1]
.type packed, @function
packed:
.Lloop:
  v_mfma_f32_32x32x8_f16 v[16:31], v[4:5], v[2:3], v[16:31]
  v_pk_mul_f32 v[0:1], v[0:1], v[6:7] op_sel_hi:[1,0] neg_hi:[1,0]
  v_mfma_f32_32x32x8_f16 v[16:31], v[4:5], v[2:3], v[16:31]
  v_pk_add_f32 v[12:13], v[12:13], v[0:1] op_sel:[1,0] op_sel_hi:[0,1]
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lloop
  s_nop 10
  global_store_dwordx4 v8, v[16:19], s[2:3]
  global_store_dwordx2 v8, v[12:13], s[2:3] offset:16
  s_endpgm

; Without a descriptor, an s_nop so near the start may be there for a caller's sake.
.rodata
.amdhsa_kernel wait_states
  .amdhsa_next_free_vgpr 12
  .amdhsa_next_free_sgpr 16
  .amdhsa_accum_offset 12
.end_amdhsa_kernel
