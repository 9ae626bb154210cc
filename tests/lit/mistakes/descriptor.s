; Registers that the descriptor does not allocate.
; RUN: not %check --mcpu=gfx942 %s | %findings

.include "kernel.inc"

kernel fits
  v_mov_b32 v7, 0
  v_accvgpr_write_b32 a7, v0
  s_mov_b32 s15, 0
  s_endpgm
descriptor fits, vgprs=16

; A VGPR past accum_offset is an AGPR by another name.
kernel alias
  v_mov_b32 v15, 0
  s_endpgm
descriptor alias, vgprs=16

kernel beyond
  v_mov_b32 v17, 0
; CHECK: :[[@LINE+1]]:3: error: v_mov_b32 uses v20, but the descriptor of beyond allocates 16 VGPRs{{.*}}[register-beyond-descriptor]
  v_mov_b32 v20, 0
; CHECK: :[[@LINE+1]]:3: error: v_accvgpr_write_b32 uses a8, {{.*}} 8 AGPRs{{.*}}[register-beyond-descriptor]
  v_accvgpr_write_b32 a8, v0
; CHECK: :[[@LINE+1]]:3: error: s_mov_b64 uses s33, {{.*}} 32 SGPRs{{.*}}[register-beyond-descriptor]
  s_mov_b64 s[32:33], 0
  s_endpgm
descriptor beyond, vgprs=16

kernel caller
  s_call_b64 s[4:5], callee
  s_endpgm
descriptor caller

kernel callee
; CHECK: :[[@LINE+1]]:3: error: v_mov_b32 uses v40, but the descriptor of caller allocates 8{{.*}}[register-beyond-descriptor]
  v_mov_b32 v40, 0
  s_setpc_b64 s[4:5]
