; From the second trip on, the copy of s8 makes the scalar unit wait for the write of s14. A version
; without that copy has a finding that this one lacks.
; RUN: wavehone check --mcpu=gfx1200 %s
; RUN: sed '/^  s_mov_b32 s8, s8/d' %s > %t.s && not wavehone check --mcpu=gfx1200 %t.s
; RUN: not wavehone verify --mcpu=gfx1200 %s %t.s | FileCheck %s
; RUN: wavehone opt --mcpu=gfx1200 %s -o - | wavehone check --mcpu=gfx1200 -
; CHECK: sgpr-write-to-read
.Lloop:
  v_mad_co_u64_u32 v[2:3], s14, v1, s15, v[2:3]
  s_mov_b32 s8, s8
  s_wait_alu depctr_sa_sdst(0)
  v_add_nc_u32 v1, s8, v1
  s_cbranch_scc1 .Lloop
  v_add_nc_u32 v1, s14, v2
  global_store_b32 v0, v1, s[0:1]
  s_endpgm
