; s_barrier_signal_isfirst sets SCC when the barrier answers.
; RUN: %exact --mcpu=gfx1200
; RUN: %slack --mcpu=gfx1200 2>&1 | %findings
; RUN: %fix --mcpu=gfx1200 -o %t.s && %recheck --mcpu=gfx1200 %t.s
.include "case.inc"

case counter
  s_barrier_signal_isfirst -1
  s_wait_kmcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} reads scc {{.*}} [load-to-read]
  s_cselect_b32 s4, 7, 9
  s_endpgm

case barrier
  s_barrier_signal_isfirst -1
  s_barrier_wait -1 - SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  s_mov_b32 s4, src_scc
  s_endpgm

case overwritten
  s_barrier_signal_isfirst m0
  s_barrier_wait -1
  s_wait_kmcnt SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-overwrite]
  s_cmp_eq_u32 s4, 0
  s_endpgm
