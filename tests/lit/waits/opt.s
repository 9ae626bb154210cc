; These inputs lack a wait. `opt` adds none, and brings no reader closer to its load.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx942 --trim-nops 2>&1 | FileCheck %s --check-prefix=NOTE
; RUN: %mc -mcpu=gfx942 %t.s | FileCheck %s --implicit-check-not=s_waitcnt
; NOTE: first_reader_is_dead and 1 other function are only shrunk: the result would break the rule load-to-read

; CHECK-LABEL: first_reader_is_dead:
; CHECK:      v_add_u32
; CHECK-NEXT: v_xor_b32_e32 v3, v1, v0
  .type first_reader_is_dead,@function
first_reader_is_dead:
  global_load_dword v1, v0, s[0:1]
  v_add_u32 v2, v1, v0
  v_xor_b32_e64 v3, v1, v0
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; CHECK-LABEL: copy_in_loop:
; CHECK: v_mov_b32_e32 v2, s2
  .type copy_in_loop,@function
copy_in_loop:
  v_add_u32_e64 v3, v1, v3
  ds_read_b32 v1, v0
  v_mov_b32 v2, s2
  v_add_u32 v3, v2, v3
  s_cbranch_scc0 copy_in_loop
  global_store_dword v0, v3, s[0:1]
  s_endpgm

; Only what stands between the load and its reader has to stay.
; CHECK-LABEL: elsewhere:
; CHECK-NEXT: ds_read_b32
; CHECK-NEXT: s_nop 7
; CHECK-NEXT: v_add_u32_e32 v3, v1, v0
; CHECK-NEXT: v_add_u32_e32 v3, s2, v3
; CHECK-NEXT: global_store_dword
  .type elsewhere,@function
elsewhere:
  ds_read_b32 v1, v0
  s_nop 7
  v_add_u32 v3, v1, v0
  v_mov_b32 v2, s2
  v_add_u32 v3, v2, v3
  global_store_dword v0, v3, s[0:1]
  s_endpgm
