; A d16 load writes half a register. The other half may be read meanwhile.
; RUN: %exact --mcpu=gfx900
; RUN: %slack --mcpu=gfx900 2>&1 | %findings
; RUN: %fix --mcpu=gfx900 -o %t.s && %recheck --mcpu=gfx900 %t.s
; RUN: %exact --mcpu=gfx1030
; RUN: %slack --mcpu=gfx1030 2>&1 | %findings
; RUN: %fix --mcpu=gfx1030 -o %t.s && %recheck --mcpu=gfx1030 %t.s
.include "case.inc"

case pair
  ds_read_u16_d16 v1, v0
  ds_read_u16_d16_hi v1, v0 offset:2
  s_waitcnt lgkmcnt(1 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_add_f16_e64 v2, v1, v1
  v_mov_b32_sdwa v3, v1 src0_sel:BYTE_1
  v_pk_add_f16 v4, v0, v1 op_sel_hi:[1,0]
  global_store_short v0, v1, s[0:1]
  s_waitcnt lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_pk_add_f16 v4, v0, v1
  s_endpgm

case high_half
  global_load_short_d16_hi v1, v0, s[0:1]
  v_add_f16_sdwa v2, v0, v1 src0_sel:WORD_1 src1_sel:WORD_0
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_add_f16_sdwa v2, v0, v1 src0_sel:WORD_0 src1_sel:WORD_1
  s_endpgm

case other_half_from_another_unit
  global_load_short_d16 v1, v0, s[0:1]
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-overwrite]
  ds_read_u16_d16_hi v1, v0
  s_endpgm
