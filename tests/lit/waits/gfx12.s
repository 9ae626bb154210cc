; gfx12 has a counter for each kind of instruction.
; RUN: %exact --mcpu=gfx1201
; RUN: %slack --mcpu=gfx1201 2>&1 | %findings
; RUN: %fix --mcpu=gfx1201 -o %t.s && %recheck --mcpu=gfx1201 %t.s
.include "case.inc"

case loads
  global_load_b32 v1, v0, s[0:1]
  image_sample v2, v0, s[0:7], s[8:11] dmask:1 dim:1D
  global_store_b32 v0, v0, s[0:1]
  global_load_b32 v3, v0, s[0:1]
  s_wait_loadcnt 1 + SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v1
  s_wait_samplecnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v2
  s_endpgm

case rays
  image_bvh_intersect_ray v[20:23], [v0, v1, v[2:4], v[5:7], v[8:10]], s[0:3]
  s_wait_bvhcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v20
  s_endpgm

case lds_and_scalar
  s_load_b32 s4, s[0:1], 0
  ds_load_b32 v1, v0
  ds_load_b32 v2, v0
  s_wait_dscnt 1 + SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v1
  s_wait_storecnt_dscnt 0x500 + SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v2
  s_wait_kmcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  s_mov_b32 s5, s4
  s_endpgm

case combined
  flat_load_b32 v2, v[0:1]
  global_inv
  s_wait_loadcnt_dscnt (1 + SLACK) << 8
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v2
  s_endpgm

case loads_write_in_any_order
  global_load_b32 v1, v0, s[0:1]
  s_wait_loadcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-overwrite]
  global_load_b32 v1, v0, s[2:3]
  s_endpgm

case halves_are_apart
  global_load_d16_hi_b16 v1, v0, s[0:1]
  global_load_d16_b16 v1, v0, s[0:1]
  s_wait_loadcnt 1 + SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  global_store_d16_hi_b16 v0, v1, s[0:1]
  s_endpgm

case parameters
  ds_param_load v1, attr0.x
  s_wait_expcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v1
  s_endpgm

case idle
  global_load_b32 v1, v0, s[0:1]
  s_wait_idle
  v_mov_b32 v4, v1
  s_endpgm
