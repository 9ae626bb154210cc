; A cache operation may finish before an earlier load, so a wait cannot count it as younger.
; RUN: not wavehone check %s --mcpu=gfx1030 2>&1 | FileCheck %s
; RUN: sed 's/vmcnt(1)/vmcnt(0)/' %s | wavehone check - --mcpu=gfx1030

k:
  global_load_dword v1, v0, s[2:3]
  buffer_gl0_inv
  s_waitcnt vmcnt(1)
; CHECK: :[[@LINE+1]]:3: error: {{.*}} v1
  v_add_f32 v1, v1, v1
  s_endpgm
