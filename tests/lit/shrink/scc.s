; A form that sets SCC in another way is taken only where no path reads SCC.

; RUN: wavehone opt --passes=shrink --mcpu=gfx942 %s -o - | %mc -mcpu=gfx942 | FileCheck %s

  s_and_b32 s0, s0, 0xfffffeff  ; CHECK: s_bitset0_b32 s0, 8
  s_or_b32 s1, 0x10000, s1      ; CHECK: s_bitset1_b32 s1, 16
  s_add_u32 s2, s2, 0x100       ; CHECK: s_addk_i32 s2, 0x100
  s_sub_u32 s3, s3, 0x100       ; CHECK: s_addk_i32 s3, 0xff00
  s_or_b32 s4, s5, 0x10000      ; CHECK: s_or_b32 s4, s5, 0x10000

  s_add_u32 s6, s6, 0x100       ; CHECK: s_add_u32 s6, s6, 0x100
  s_addc_u32 s7, s7, 0
  s_and_b32 s8, s8, 0xfffffeff  ; CHECK: s_and_b32 s8, s8, 0xfffffeff
  s_cselect_b32 s0, 1, 0
  s_or_b32 s9, s9, 0x10000      ; CHECK: s_or_b32 s9, s9, 0x10000
  v_mov_b32 v0, src_scc

; Read on one of two paths.
  s_or_b32 s10, s10, 0x10000    ; CHECK: s_or_b32 s10, s10, 0x10000
  s_cbranch_vccz .Lreads
  s_cmp_eq_u32 s0, 0
.Lreads:
  s_cselect_b32 s0, 1, 0

; Read in the next turn of the loop.
  s_or_b32 s11, s11, 0x10000    ; CHECK: s_or_b32 s11, s11, 0x10000
  s_cbranch_execnz .Lreads
  s_cmp_eq_u32 s0, 0
  s_cbranch_vccz .Lreturn

  s_or_b32 s12, s12, 0x10000    ; CHECK: s_bitset1_b32 s12, 16
  s_endpgm

; A caller may read it.
.Lreturn:
  s_or_b32 s13, s13, 0x10000    ; CHECK: s_or_b32 s13, s13, 0x10000
  s_setpc_b64 s[30:31]
