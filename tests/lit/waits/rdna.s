; gfx10 and gfx11 count stores apart, and their samplers may overtake loads.
; RUN: %exact --mcpu=gfx1030
; RUN: %slack --mcpu=gfx1030 2>&1 | %findings
; RUN: %fix --mcpu=gfx1030 -o %t.s && %recheck --mcpu=gfx1030 %t.s
; RUN: %exact --mcpu=gfx1100
; RUN: %slack --mcpu=gfx1100 2>&1 | %findings --check-prefixes=CHECK,GFX11
; RUN: %fix --mcpu=gfx1100 -o %t.s && %recheck --mcpu=gfx1100 %t.s
.include "case.inc"

case stores_do_not_count
  global_load_dword v1, v0, s[0:1]
  global_store_dword v0, v0, s[0:1]
  global_atomic_add v0, v0, s[0:1]
  s_waitcnt_vscnt null, 0
  s_waitcnt_vmcnt null, SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v2, v1
  s_endpgm

case atomic_with_result
  global_atomic_add v2, v0, v1, s[0:1] glc
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v2
  s_endpgm

case image_atomics
  image_atomic_add v1, v0, s[0:7] dmask:1 dim:1D unorm glc
  image_atomic_add v2, v0, s[0:7] dmask:1 dim:1D unorm
  v_mov_b32 v3, v2
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v1
  s_endpgm

case wide_lds_counter
  ds_read_b32 v1, v0
  .rept 20
  ds_read_b32 v2, v0
  .endr
  s_waitcnt_lgkmcnt null, 20 + SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v1
  s_endpgm

case flat_is_ordered
  flat_load_dword v2, v[0:1]
  flat_load_dword v3, v[0:1]
  s_waitcnt vmcnt(1 + SLACK) lgkmcnt(1)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v2
  s_endpgm

case sample_then_load
  image_sample v1, v0, s[0:7], s[8:11] dmask:1 dim:1D
  image_sample v1, v0, s[0:7], s[8:11] dmask:1 dim:1D
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-overwrite]
  global_load_dword v1, v0, s[0:1]
  s_endpgm

case ray_then_load
  image_bvh_intersect_ray v[20:23], v[0:10], s[0:3]
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-overwrite]
  global_load_dword v21, v0, s[0:1]
  s_endpgm

.if .amdgcn.gfx_generation_number == 11
case messages_return_in_order
  s_sendmsg_rtn_b32 s4, sendmsg(MSG_RTN_GET_DOORBELL)
  s_sendmsg_rtn_b64 s[6:7], sendmsg(MSG_RTN_GET_REALTIME)
  s_waitcnt lgkmcnt(1 + SLACK)
  ; GFX11: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  s_mov_b32 s0, s4
  s_endpgm

case interpolation_waits_by_itself
  lds_param_load v1, attr0.x
  lds_param_load v2, attr0.y
  ; GFX11: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_interp_p10_f32 v3, v1, v0, v1 wait_exp:1 + SLACK
  s_endpgm
.endif
