; Registers that nothing has set. gfx12 has no SGPR for the workgroup's number.
; RUN: not %check --mcpu=gfx942 %s | %findings
; RUN: not %check --mcpu=gfx1200 %s | %findings --check-prefixes=CHECK,GFX12

.include "kernel.inc"

kernel group_number
; GFX12: :[[@LINE+1]]:3: warning: v_mov_b32 reads s2, which nothing has set{{.*}}[unset-register]
  v_mov_b32 v1, s2
  global_store_dword v0, v1, s[0:1]
  s_endpgm
descriptor group_number

kernel stored
; CHECK: :[[@LINE+1]]:3: warning: global_store_{{.*}} reads v1, which nothing has set {{.*}}[unset-register]
  global_store_dword v0, v1, s[0:1]
  s_endpgm
descriptor stored

; The loop writes the sum, but never to a defined value.
kernel sum
  s_mov_b32 s4, 3
1:
; CHECK: :[[@LINE+1]]:3: warning: v_add_f32 reads v1, {{.*}} reaches global_store{{.*}}[unset-register]
  v_add_f32 v1, v1, v0
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 1b
  global_store_dword v0, v1, s[0:1]
  s_endpgm
descriptor sum

kernel branch
; CHECK: :[[@LINE+1]]:3: warning: s_cmp_eq_u32 reads s9, {{.*}} reaches s_cbranch_scc1{{.*}}[unset-register]
  s_cmp_eq_u32 s9, 0
  s_cbranch_scc1 1f
  s_nop 0
1:
  s_endpgm
descriptor branch

; The value is dropped, set on one path, cancelled, or padding.
kernel harmless
  v_add_f32 v1, v7, v0
  s_cbranch_execz 1f
  v_mov_b32 v2, 0
1:
  global_store_dword v0, v2, s[0:1]
  v_xor_b32 v4, v4, v4
  global_store_dwordx2 v0, v[4:5], s[0:1]
  s_endpgm
descriptor harmless
