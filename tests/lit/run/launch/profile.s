; --profile counts executions, taken branches, LDS bank conflicts and cache lines.

; RUN: rm -rf %t && mkdir %t && cd %t && %npy x.npy 4096
; DEFINE: %{run} = wavehone run -I %S %s --grid=4 --block=64 --lds=16384 --profile --no-races x.npy

; RUN: %{run} --mcpu=gfx942 -j1 > one && FileCheck %s --check-prefixes=CHECK,GFX942 < one
; RUN: %{run} --mcpu=gfx942 -j3 | cmp - one
; RUN: %{run} --mcpu=gfx950 | FileCheck %s --check-prefixes=CHECK,GFX950
; RUN: %{run} --mcpu=gfx942 --workgroups=2 --format=json | FileCheck %s --check-prefix=JSON
; A run that stops has no profile.
; RUN: %stops %{run} --mcpu=gfx942 --max-steps=9 | FileCheck %s --check-prefix=STOP
; STOP-NOT: executions

  .include "Inputs/kernel.inc"
  kernel
; CHECK: executions taken LDS cycles conflicts cache lines instruction
; CHECK-NEXT: 4 4 k+0x0: s_load_dwordx2
  v_lshlrev_b32 v2, 7, v0
  v_lshlrev_b32 v3, 4, v0
  s_mov_b32 s2, 3
.Lloop:
; Adjacent dwords do not conflict. A stride of 128 bytes uses one bank of 32, or two of 64.
  ds_read_b32 v4, v1
; GFX942: {{^ *}}12 24 0 k+0x1c: ds_read_b32 v4, v1
; GFX950: {{^ *}}12 12 0 k+0x1c: ds_read_b32 v4, v1
  s_sub_u32 s2, s2, 1
  s_cmp_eq_u32 s2, 0
  s_cbranch_scc0 .Lloop
; CHECK: {{^ *}}12 8 k+0x2c: s_cbranch_scc0
  ds_write_b32 v2, v0
; GFX942-NEXT: {{^ *}}4 256 248 k+{{.*}} ds_write_b32
; GFX950-NEXT: {{^ *}}4 128 124 k+{{.*}} ds_write_b32
  ds_read2_b32 v[4:5], v1 offset1:32
; GFX942-NEXT: {{^ *}}4 16 0 k+{{.*}} ds_read2_b32
; GFX950-NEXT: {{^ *}}4 8 0 k+{{.*}} ds_read2_b32
  ds_read_b128 v[4:7], v3
; GFX942-NEXT: {{^ *}}4 32 0 k+{{.*}} ds_read_b128
; GFX950-NEXT: {{^ *}}4 16 0 k+{{.*}} ds_read_b128
  ds_add_u32 v1, v0
; GFX942-NEXT: {{^ *}}4 8 0 k+{{.*}} ds_add_u32
; GFX950-NEXT: {{^ *}}4 4 0 k+{{.*}} ds_add_u32
  global_load_dword v4, v1, s[0:1] offset:4
; CHECK-NEXT: {{^ *}}4 12 k+{{.*}} global_load_dword
  global_load_dword v4, v2, s[0:1]
; CHECK-NEXT: {{^ *}}4 256 k+{{.*}} global_load_dword

; Lanes 0 and 20 share a group in a wide read, but not in a wide write. Here they share banks too.
  s_mov_b64 exec, 0x100001
  ds_read_b128 v[4:7], v2
  ds_write_b128 v2, v[4:7]
; CHECK:      {{^ *}}4 8 4 k+{{.*}} ds_read_b128
; CHECK-NEXT: {{^ *}}4 8 0 k+{{.*}} ds_write_b128
; Lanes that ask for one dword share it.
  v_mov_b32 v2, 0
  ds_read_b32 v4, v2
; CHECK: {{^ *}}4 4 0 k+{{.*}} ds_read_b32
  s_cbranch_execz .Lloop
; CHECK-NEXT: {{^ *}}4 0 k+{{.*}} s_cbranch_execz
  s_endpgm
; CHECK: {{^ *}}124 8 {{.*}} 272 total
; CHECK: {{^ *}}12 8 {{.*}}profile.s:28

; JSON:      "instructions": 31,
; JSON:      "offset": 44,
; JSON-NEXT: "text": "s_cbranch_scc0
; JSON-NEXT: "file": "{{.*}}profile.s",
; JSON-NEXT: "line": 28,
; JSON-NEXT: "executions": 3,
; JSON:      "taken": 2
; JSON:      "total": {
; JSON-NEXT: "executions": 31,
