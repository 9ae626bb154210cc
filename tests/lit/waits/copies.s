; gfx1250 counts its copies to LDS in asynccnt and tensorcnt, and in no other counter.
; RUN: %exact --mcpu=gfx1250
; RUN: %slack --mcpu=gfx1250 2>&1 | %findings
; RUN: %fix --mcpu=gfx1250 -o %t.s && %recheck --mcpu=gfx1250 %t.s
; RUN: FileCheck %s --check-prefix=FIXED --match-full-lines < %t.s
.include "case.inc"

case loads_complete_in_order
  v_mov_b32 v1, 0x400
  global_load_async_to_lds_b32 v1, v0, s[0:1]
  global_load_async_to_lds_b128 v1, v0, s[0:1] offset:0x100
  ds_load_b32 v2, v1 offset:0x200
  ; FIXED: s_wait_asynccnt 0x1
  s_wait_asynccnt 1 + SLACK
  ; CHECK: :[[@LINE+1]]:3: error: ds_load_b32 accesses LDS at 0x400 while global_load_async_to_lds_b32 may still be filling it [lds-load-to-access]
  ds_load_b32 v3, v1
  s_wait_loadcnt_dscnt 0
  ; FIXED: s_wait_asynccnt 0x0
  s_wait_asynccnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} at 0x50c {{.*}} [lds-load-to-access]
  ds_store_b32 v1, v0 offset:0x10c
  s_endpgm

case a_store_may_overtake_a_load
  v_mov_b32 v1, 0x400
  global_load_async_to_lds_b32 v1, v0, s[0:1]
  global_store_async_from_lds_b32 v0, v2, s[2:3]
  ; FIXED: s_wait_asynccnt 0x0
  s_wait_asynccnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [lds-load-to-access]
  ds_load_b32 v3, v1
  s_endpgm

; A descriptor says where a tensor goes, so only a read before any wait is known to be early.
  .p2align 8
case tensors
  s_load_b128 s[4:7], s[0:1], 0
  s_load_b256 s[8:15], s[0:1], 16
  s_wait_kmcnt 0
  tensor_load_to_lds s[4:7], s[8:15]
  tensor_load_to_lds s[4:7], s[8:15]
  s_wait_asynccnt 0
  s_wait_tensorcnt 1 + SLACK
  ; FIXED: s_wait_tensorcnt 0x{{[01]}}
  ; CHECK: :[[@LINE+1]]:3: warning: ds_load_b32 reads LDS before any wait for tensor_load_to_lds, {{.*}} [lds-load-never-awaited]
  ds_load_b32 v1, v0
  s_endpgm

  .rodata
  .p2align 6
  .amdhsa_kernel tensors
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_group_segment_fixed_size 4096
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 16
  .end_amdhsa_kernel
