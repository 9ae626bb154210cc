; Exports and GDS instructions read their VGPRs and EXEC some time after they issue.
; RUN: %exact --mcpu=gfx900
; RUN: %slack --mcpu=gfx900 2>&1 | %findings
; RUN: %fix --mcpu=gfx900 -o %t.s && %recheck --mcpu=gfx900 %t.s
; RUN: %exact --mcpu=gfx1030
; RUN: %slack --mcpu=gfx1030 2>&1 | %findings
; RUN: %fix --mcpu=gfx1030 -o %t.s && %recheck --mcpu=gfx1030 %t.s
; RUN: %exact --mcpu=gfx1100
; RUN: %slack --mcpu=gfx1100 2>&1 | %findings
; RUN: %fix --mcpu=gfx1100 -o %t.s && %recheck --mcpu=gfx1100 %t.s
.include "case.inc"

case data
  exp mrt0 v1, off, off, off
  exp mrt1 v2, off, off, off
  v_mov_b32 v0, v1
  s_waitcnt expcnt(1 + SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} writes v1 while exp may still be reading it [export-to-overwrite]
  v_mov_b32 v1, 0
  s_endpgm

case kinds_overtake_each_other
  exp pos0 v1, v1, v1, v1
  exp mrt0 v2, v2, v2, v2
  s_waitcnt expcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [export-to-overwrite]
  v_mov_b32 v1, 0
  s_endpgm

case mask
  exp mrt0 v1, off, off, off
  s_waitcnt expcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} writes exec {{.*}} [export-to-overwrite]
  s_mov_b64 exec, 0
  s_endpgm

case gds
  ds_write_b32 v0, v1 gds
  s_waitcnt expcnt(SLACK)
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [export-to-overwrite]
  v_mov_b32 v1, 0
  s_endpgm
