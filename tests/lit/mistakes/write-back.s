; A release waits between its write-back and its flag.
; RUN: not %check --mcpu=gfx942 %s | %findings
; RUN: %fix --mcpu=gfx942 %s -o %t.s && %check --mcpu=gfx942 %t.s

.include "kernel.inc"

kernel early
  buffer_wbl2 sc0 sc1
  s_cbranch_execz 1f
  s_waitcnt vmcnt(0)
1:
; CHECK: :[[@LINE+1]]:3: warning: global_atomic_add may be seen before the data, as no wait covers buffer_wbl2{{.*}}[write-back-to-flag]
  global_atomic_add v0, v0, s[0:1]
  s_endpgm
descriptor early

kernel awaited
  buffer_wbl2 sc0 sc1
  global_store_dword v0, v0, s[0:1]
  s_waitcnt vmcnt(0)
  global_store_dword v0, v0, s[0:1] sc0 sc1
  s_endpgm
descriptor awaited
