; A wait must do on every path.
; RUN: %exact --mcpu=gfx942
; RUN: %slack --mcpu=gfx942 2>&1 | %findings
; RUN: %fix --mcpu=gfx942 -o %t.s && %recheck --mcpu=gfx942 %t.s
; RUN: %exact --mcpu=gfx1030
; RUN: %slack --mcpu=gfx1030 2>&1 | %findings
; RUN: %fix --mcpu=gfx1030 -o %t.s && %recheck --mcpu=gfx1030 %t.s
.include "case.inc"

case join
  global_load_dword v1, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
  s_cbranch_scc0 .Ljoin
  global_load_dword v3, v0, s[0:1]
.Ljoin:
  s_waitcnt vmcnt(1 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v1
  s_endpgm

case back_edge
.Lloop:
  s_waitcnt vmcnt(1 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v1
  global_load_dword v1, v0, s[0:1]
  global_load_dword v2, v0, s[0:1]
  s_cbranch_scc0 .Lloop
  s_endpgm

; The loop's missing wait would also serve the read after it.
case one_finding_for_one_wait
  global_load_dword v2, v0, s[0:1]
.Lagain:
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v4, v1
  v_mov_b32 v5, v1
  global_load_dword v1, v0, s[0:1]
  s_cbranch_scc0 .Lagain
  v_mov_b32 v4, v2
  s_endpgm

case call
  global_load_dword v1, v0, s[0:1]
  s_load_dwordx2 s[4:5], s[0:1], 0
  s_waitcnt lgkmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  s_swappc_b64 s[30:31], s[4:5]
  v_mov_b32 v2, v1
  s_endpgm

case return
  global_load_dword v0, v0, s[0:1]
  s_waitcnt vmcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: warning: s_setpc_b64 returns while global_load_dword may still be loading v0 [load-to-return]
  s_setpc_b64 s[30:31]

case tail_call
  global_load_dword v0, v0, s[0:1]
  s_setpc_b64 s[4:5]
