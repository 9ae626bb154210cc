; A clause that overwrites its own address is an error only where XNACK is known to be on.

; RUN: not wavehone check --pedantic --repeats --mcpu=gfx90a:xnack+ %s 2>&1 | FileCheck %s -DSEVERITY=error
; RUN: wavehone check --pedantic --repeats --mcpu=gfx90a %s 2>&1 | FileCheck %s -DSEVERITY=warning
; RUN: wavehone check --pedantic --repeats --mcpu=gfx90a:xnack- --strict %s

  s_load_dword s4, s[0:1], 0
; CHECK: :[[@LINE+1]]:3: [[SEVERITY]]: {{.*}} reads and writes s0, {{.*}} [xnack-clause]
  s_load_dword s0, s[2:3], 0
  s_endpgm
