; A loop swaps two LDS buffers.
; RUN: not %check --mcpu=gfx942 %s | %findings

.include "kernel.inc"

kernel right
  v_lshlrev_b32 v0, 2, v0
  s_mov_b32 s8, 0
  ds_write_b32 v0, v0
1:
  v_add_u32 v1, s8, v0
  s_xor_b32 s8, s8, 1024
  s_mov_b32 m0, s8
  global_load_lds_dword v0, s[0:1]
  ds_read_b32 v2, v1
  s_waitcnt vmcnt(0) lgkmcnt(0)
  s_cbranch_execnz 1b
  s_endpgm
descriptor right

kernel wrong
  v_lshlrev_b32 v0, 2, v0
  s_mov_b32 s8, 0
  ds_write_b32 v0, v0
1:
  s_xor_b32 s8, s8, 1024
  s_mov_b32 m0, s8
  v_add_u32 v1, s8, v0
  global_load_lds_dword v0, s[0:1]
; CHECK: :[[@LINE+1]]:3: warning: ds_read_b32 accesses LDS at 0x400{{.*}}[lds-wrong-buffer]
  ds_read_b32 v2, v1
  s_waitcnt vmcnt(0) lgkmcnt(0)
  s_cbranch_execnz 1b
  s_endpgm
descriptor wrong
