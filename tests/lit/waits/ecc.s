; With ECC a d16 load zeroes the other half of its register when it lands.
; RUN: not wavehone check --mcpu=gfx942 %s 2>&1 | FileCheck %s
; RUN: not wavehone check --mcpu=gfx90a %s 2>&1 | FileCheck %s
; RUN: wavehone check --strict --mcpu=gfx900 %s
; RUN: wavehone check --strict --mcpu=gfx908 --mattr=-sramecc %s
k:
  global_load_short_d16_hi v1, v0, s[0:1]
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} [load-to-read]
  v_cvt_f32_f16 v2, v1
  s_endpgm
