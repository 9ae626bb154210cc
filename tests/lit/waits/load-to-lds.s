; A direct-to-LDS load owns the bytes that it fills, and no others.
; RUN: %exact --allow=unset-register,lds-across-barrier --mcpu=gfx950
; RUN: %slack --allow=unset-register,lds-across-barrier --mcpu=gfx950 2>&1 | %findings
; RUN: %fix --allow=unset-register,lds-across-barrier --mcpu=gfx950 -o %t.s && %recheck --allow=unset-register,lds-across-barrier --mcpu=gfx950 %t.s
.include "case.inc"

.macro kernel name
  .rodata
  .p2align 6
  .amdhsa_kernel \name
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 16
    .amdhsa_accum_offset 8
  .end_amdhsa_kernel
  .text
  .p2align 8
  case \name
.endm

case two_buffers
  v_mov_b32 v2, 0x400
  s_mov_b32 m0, 0x400
  s_nop 0
  buffer_load_dword v1, s[8:11], 0 offen lds
  s_add_u32 m0, m0, 0x100
  s_nop 0
  buffer_load_dword v1, s[8:11], 0 offen lds
  ds_read_b32 v3, v2 offset:0x200
  s_waitcnt vmcnt(1 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: ds_read_b32 accesses LDS at 0x4fc while buffer_load_dword may still be filling it [lds-load-to-access]
  ds_read_b32 v3, v2 offset:0xfc
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} at 0x500 {{.*}} [lds-load-to-access]
  ds_write2st64_b32 v2, v0, v0 offset1:1
  s_endpgm

case unknown_addresses
  s_mov_b32 m0, s4
  s_nop 0
  global_load_lds_dword v[0:1], off
  ds_read_b32 v3, v2
  s_endpgm

case address_that_depends_on_the_path
  v_mov_b32 v2, 0
  s_mov_b32 m0, 0
  s_cbranch_scc0 .Lload
  v_mov_b32 v2, 0x400
  s_mov_b32 m0, 0x800
.Lload:
  s_nop 0
  global_load_lds_dword v[0:1], off
  ds_read_b32 v3, v2
  s_endpgm

case some_lanes_only
  v_mov_b32 v2, 0x80
  s_mov_b32 m0, 0
  s_mov_b64 exec, 1
  global_load_lds_dword v[0:1], off
  ds_read_b32 v3, v2
  s_endpgm

kernel addresses_from_the_work_item
  v_lshrrev_b32 v1, 6, v0
  v_lshlrev_b32 v2, 4, v0
  v_readfirstlane_b32 s4, v1
  s_mul_i32 m0, s4, 0x400
  s_nop 0
  global_load_lds_dwordx4 v[4:5], off
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} at 0x3f0 {{.*}} [lds-load-to-access]
  ds_read_b32 v3, v2 offset:0x3f0
  s_endpgm

kernel never_awaited
  s_mov_b32 m0, s4
  s_nop 0
  global_load_lds_dword v[4:5], off
  s_waitcnt vmcnt(SLACK)
  s_barrier
  ; CHECK: :[[@LINE+1]]:3: warning: {{.*}} [lds-load-never-awaited]
  ds_read_b32 v3, v2
  global_load_lds_dword v[4:5], off
  ds_read_b32 v3, v2
  s_endpgm
