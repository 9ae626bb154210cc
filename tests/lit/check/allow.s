; A flag allows a rule everywhere, and a comment allows it on the consumer's line.

; RUN: not wavehone check --pedantic --repeats --mcpu=gfx942 %s 2>&1 | FileCheck %s --implicit-check-not='{{error|warning}}:'
; RUN: wavehone check --pedantic --repeats --mcpu=gfx942 --allow valu-to-dpp %s | FileCheck %s --check-prefix=FLAG \
; RUN:   --implicit-check-not=error:
; RUN: wavehone check --pedantic --repeats --mcpu=gfx942 --strict --allow valu-to-dpp,valu-to-lane-mask %s | count 0
; RUN: wavehone check --pedantic --repeats --mcpu=gfx942 --strict --allow=valu-to-dpp --allow=valu-to-lane-mask %s | count 0

; RUN: %bad_input wavehone check --pedantic --repeats --allow valu-to-ddp %s | FileCheck %s --check-prefix=NEAR
; NEAR: error: there is no rule 'valu-to-ddp'; did you mean valu-to-dpp
; RUN: %bad_input wavehone check --pedantic --repeats --allow everything %s | FileCheck %s --check-prefix=FAR
; FAR: error: there is no rule 'everything'; `wavehone explain rules` lists them

.macro shifted to, from
  v_not_b32 \from, \from
  v_mov_b32_dpp \to, \from row_shr:1  ; wavehone: allow valu-to-dpp
.endm

  shifted v1, v0

  v_not_b32 v2, v2
  v_mov_b32_dpp v3, v2 row_shr:1  // wavehone: allow store-data, valu-to-dpp (stale values do no harm)

; Another rule, and a name that only starts alike.
; CHECK: allow.s:[[#@LINE+2]]:3: error: {{.*}} [valu-to-dpp]
  v_not_b32 v4, v4
  v_mov_b32_dpp v5, v4 row_shr:1  ; wavehone: allow store-data,valu-to-dpp2 but not valu-to-dpp

; CHECK: allow.s:[[#@LINE+2]]:3: error: {{.*}} [valu-to-dpp]
  v_not_b32 v6, v6  ; wavehone: allow valu-to-dpp
  v_mov_b32_dpp v7, v6 row_shr:1

; The second reader is not reported while a wait before the first would serve it. Now none will.
; CHECK: allow.s:[[#@LINE+3]]:3: warning: {{.*}} [valu-to-dpp]
  v_not_b32 v8, v8
  v_mov_b32_dpp v9, v8 row_shr:1  ; wavehone: allow valu-to-dpp
  v_mov_b32_dpp v10, v8 row_shr:2

; CHECK: allow.s:[[#@LINE+3]]:3: warning: {{.*}} [valu-to-lane-mask]
; FLAG: [valu-to-lane-mask]
  v_cmp_eq_u32 vcc, v0, v1
  v_cndmask_b32 v2, v0, v1, vcc
  s_endpgm

; CHECK: 2 errors and 2 warnings in 1 function of 1 file; 3 allowed
