; The SGPR is added to the count, so only `null` makes a wait that proves anything.
; RUN: not wavehone check --mcpu=gfx1030 %s 2>&1 | %findings
k:
  global_load_dword v1, v0, s[0:1]
  s_waitcnt_vmcnt null, 0
  global_load_dword v2, v1, s[0:1]
  s_waitcnt_vmcnt s2, 0
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_mov_b32 v3, v2
  s_endpgm
