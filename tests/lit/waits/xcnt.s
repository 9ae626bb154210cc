; gfx1250 may replay a memory instruction until xcnt shows that its address is translated.
; RUN: %exact --pedantic --mcpu=gfx1250
; RUN: %slack --mcpu=gfx1250 2>&1 | %findings
; RUN: %slack --pedantic --mcpu=gfx1250 2>&1 | %findings --check-prefixes=CHECK,PEDANTIC
; RUN: %fix --pedantic --mcpu=gfx1250 -o %t.s && %recheck --pedantic --mcpu=gfx1250 %t.s
; RUN: FileCheck %s --check-prefix=FIXED --match-full-lines < %t.s
.include "case.inc"

.macro multi_group name
  case \name
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
.endm

multi_group vector_accesses_are_translated_in_order
  global_store_b32 v0, v1, s[0:1]
  global_load_b32 v3, v2, s[2:3]
  ; FIXED: s_wait_xcnt 0x1
  s_wait_xcnt 1 + SLACK
  ; CHECK: :[[@LINE+1]]:3: error: v_mov_b32 overwrites v1 while global_store_b32 may still be replayed with it [replay-source-overwrite]
  v_mov_b32 v1, 0
  ; FIXED: s_wait_xcnt 0x0
  s_wait_xcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: s_mov_b32 overwrites exec {{.*}} [replay-source-overwrite]
  s_mov_b32 exec_lo, -1
  s_endpgm

multi_group scalar_loads_are_not
  s_load_b32 s4, s[0:1], 0
  s_load_b32 s5, s[2:3], 0
  s_wait_xcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [replay-source-overwrite]
  s_mov_b32 s0, 0
  s_endpgm

multi_group a_later_access_has_completed
  global_store_b32 v0, v1, s[0:1]
  global_load_b32 v3, v2, s[0:1]
  s_wait_loadcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [replay-source-overwrite]
  v_mov_b32 v1, 0
  s_endpgm

multi_group prefetches_and_copies_do_not_count
  global_store_b32 v0, v1, s[0:1]
  global_prefetch_b8 v2, s[0:1]
  global_load_async_to_lds_b32 v2, v2, s[0:1]
  tensor_load_to_lds s[0:3], s[8:15]
  s_wait_xcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [replay-source-overwrite]
  v_mov_b32 v1, 0
  s_endpgm

multi_group the_hardware_waits_between_the_two_kinds
  global_store_b32 v0, v1, s[0:1]
  s_load_b32 s4, s[2:3], 0
  v_mov_b32 v1, 0
  global_store_b32 v0, v1, s[0:1]
  s_mov_b32 s2, 0
  s_endpgm

multi_group a_load_lands_in_its_turn
  global_store_b32 v0, v1, s[0:1]
  global_load_b32 v1, v2, s[0:1]
  s_wait_xcnt 1 + SLACK
  ; PEDANTIC: :[[@LINE+1]]:3: warning: {{.*}} [replay-source-overwrite]
  v_mov_b32 v0, 0
  s_endpgm

multi_group a_branch_may_wait
  global_store_b32 v0, v1, s[0:1]
  s_cbranch_scc0 1f
1:
  s_wait_xcnt SLACK
  ; PEDANTIC: :[[@LINE+1]]:3: warning: {{.*}} [replay-source-overwrite]
  v_mov_b32 v1, 0
  s_endpgm

multi_group llvm_does_not_wait_for_a_copy
  global_load_async_to_lds_b32 v1, v0, s[0:1]
  s_wait_asynccnt SLACK
  ; PEDANTIC: :[[@LINE+1]]:3: warning: {{.*}} [replay-source-overwrite]
  v_mov_b32 v0, 0
  s_endpgm

multi_group atomics
  global_store_b32 v0, v1, s[0:1]
  s_wait_xcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: warning: global_atomic_add_u32 issues while global_store_b32 may still be replayed [replay-atomic]
  global_atomic_add_u32 v0, v1, s[2:3]
  global_atomic_add_u32 v0, v1, s[4:5]
  s_endpgm

multi_group scalar_prefetch
  global_store_b32 v0, v1, s[0:1]
  s_wait_xcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: warning: {{.*}} [replay-prefetch]
  s_prefetch_data s[0:1], 0, null, 0
  s_endpgm

; A translated access has read its VGPRs, so scheduling mode 2 needs no other wait.
multi_group scheduling_mode_2
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_SCHED_MODE, 0, 2), 2
  global_store_b32 v0, v1, s[0:1]
  s_wait_xcnt 0
  v_mov_b32 v1, 0
  s_endpgm

case single_group_mode
  global_store_b32 v0, v0, s[0:1]
  v_mov_b32 v0, 0
  global_atomic_add_u32 v0, v0, s[0:1]
  s_endpgm

case a_callee_allows_for_multi_group_mode
  global_store_b32 v0, v0, s[0:1]
  s_wait_xcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [replay-source-overwrite]
  v_mov_b32 v0, 0
  s_set_pc_i64 s[30:31]
