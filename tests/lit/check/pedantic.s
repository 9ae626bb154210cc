; --pedantic, --errors-only, and the folding of repeats.
; DEFINE: %{only} = FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
; RUN: not wavehone check --mcpu=gfx942 %s | %{only} --check-prefixes=CHECK,FOLDED
; RUN: not wavehone check --mcpu=gfx942 --repeats %s | %{only} --check-prefixes=CHECK,EACH
; RUN: not wavehone check --mcpu=gfx942 --pedantic %s | %{only} --check-prefixes=CHECK,FOLDED,PEDANTIC

; RUN: wavehone fix --mcpu=gfx942 --errors-only %s -o %t.s 2>&1 | FileCheck %s --check-prefix=ERRORS
; RUN: wavehone fix --mcpu=gfx942 %s -o %t.s 2>&1 | FileCheck %s --check-prefix=DEFAULT
; RUN: wavehone fix --mcpu=gfx942 --pedantic %s -o %t.s 2>&1 | FileCheck %s --check-prefix=ALL
; RUN: wavehone opt --mcpu=gfx942 --passes=hazards %s -o - | cmp - %t.s
; ERRORS:  inserted 3 s_nop; 1 warning left
; DEFAULT: inserted 3 s_nop, 1 s_waitcnt{{$}}
; ALL:     inserted 4 s_nop, 1 s_waitcnt{{$}}

; RUN: wavehone explain valu-to-lane-mask | FileCheck %s --check-prefix=EXPLAIN
; EXPLAIN:      pedantic: always
; EXPLAIN-NEXT: evidence: the manual asks for 0 before a carry-in

  .type kernel,@function
kernel:
  v_not_b32 v1, v0
; CHECK: :[[@LINE+1]]:3: error: {{.*}} [valu-to-dpp]
  v_mov_b32_dpp v2, v1 row_shr:1
  v_not_b32 v3, v0
; FOLDED: note: 2 more like this in kernel, at lines [[@LINE+2]], [[@LINE+5]]; --repeats lists them
; EACH: :[[@LINE+1]]:3: error:
  v_mov_b32_dpp v4, v3 row_shr:1
  v_not_b32 v5, v0
; EACH: :[[@LINE+1]]:3: error:
  v_mov_b32_dpp v6, v5 row_shr:1

  s_load_dword s2, s[0:1], 0
; CHECK: :[[@LINE+1]]:3: warning: {{.*}} [load-to-overwrite]
  s_load_dword s2, s[0:1], 0

  v_add_co_u32 v8, vcc, v0, v8
; PEDANTIC: :[[@LINE+1]]:3: warning: {{.*}} [valu-to-lane-mask]
  v_addc_co_u32 v9, vcc, 0, v9, vcc
  s_endpgm
