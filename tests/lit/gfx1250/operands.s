; Operands that LLVM encodes, but that the manual rules out, or that need other high bits.
; RUN: wavehone opt --mcpu=gfx1250 %s -o - | grep -v '^;' | FileCheck %s

; CHECK-LABEL: block_load:
; CHECK: global_load_block v[0:31], v40, s[0:1]
.type block_load,@function
block_load:
  s_mov_b32 m0, -1
  v_mov_b32 v40, v0
  global_load_block v[0:31], v40, s[0:1]
  s_wait_loadcnt 0
  global_store_b32 v41, v9, s[0:1]
  s_endpgm

; CHECK-LABEL: no_dpp:
; CHECK: v_mov_b32_dpp
; CHECK-NOT: v_cvt_pk_f16_fp8_{{.*}}dpp
.type no_dpp,@function
no_dpp:
  v_mov_b32_dpp v2, v0 row_share:1 bound_ctrl:1
  v_cvt_pk_f16_fp8 v1, v2
  global_store_b32 v41, v1, s[0:1]
  s_endpgm

; A copy's source does not enter a load if that takes another s_set_vgpr_msb.
; CHECK-LABEL: high_address:
; CHECK:      s_clause 2
; CHECK-NEXT: global_load_b32 v1, v7, s[0:1]
; CHECK-NEXT: global_load_b32 v2, v4, s[0:1]
.type high_address,@function
high_address:
  s_set_vgpr_msb 1
  v_mov_b32 v4, v9
  v_mov_b32 v5, v4
  v_mov_b32 v6, v11
  s_set_vgpr_msb 0x100
  s_clause 2
  global_load_b32 v1, v7, s[0:1]
  global_load_b32 v2, v4, s[0:1]
  global_load_b32 v3, v8, s[0:1]
  s_wait_loadcnt 0
  global_store_b64 v41, v[2:3], s[2:3]
  global_store_b32 v41, v1, s[2:3]
  s_endpgm
