; llc's comment on a variable goes if its register may no longer hold the value.
; RUN: wavehone opt %s -o - --mcpu=gfx942 | grep '^ *;DEBUG' | FileCheck %s --implicit-check-not=DEBUG
; CHECK: DEBUG_VALUE: k:index <- $vgpr0
; CHECK: DEBUG_VALUE: k:seven <- 7

k:
  ;DEBUG_VALUE: k:index <- $vgpr0
  v_mov_b32 v2, 7
  ;DEBUG_VALUE: k:seven <- 7
  ;DEBUG_VALUE: k:pair <- [DW_OP_LLVM_fragment 0 64] $vgpr1_vgpr2
  v_add_u32 v3, v2, v0
  ds_write_b32 v0, v3
  s_endpgm
