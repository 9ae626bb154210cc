; EXEC is saved on two paths and restored where they meet, so the copies after that write every lane.
; RUN: wavehone opt %s -o - --mcpu=gfx942 --passes=mfma | grep -v '^;' | FileCheck %s
; CHECK-NOT: v_accvgpr

; If one path saves another mask, the lanes that are on afterwards are not known.
; RUN: sed 's/^  s_and_saveexec_b64 s\[4:5\], s\[8:9\] ; second/  s_mov_b64 s[4:5], s[8:9]/' %s | \
; RUN:   wavehone opt - -o - --mcpu=gfx942 --passes=mfma | grep -v '^;' | FileCheck %s --check-prefix=KEPT
; KEPT: v_accvgpr_read

k:
  s_cmp_eq_u32 s6, 0
  s_cbranch_scc1 .Lelsewhere
  s_and_saveexec_b64 s[4:5], s[8:9]
.Ljoin:
  ds_write_b32 v0, v0
  s_or_b64 exec, exec, s[4:5]
  ds_read_b64 v[2:3], v0
  s_waitcnt lgkmcnt(0)
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], 0
  s_nop 6
  v_accvgpr_read_b32 v2, a0
  v_accvgpr_read_b32 v3, a1
  v_mul_f32 v2, v2, v2
  s_nop 1
  v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], 0
  s_nop 6
  global_store_dwordx4 v0, a[0:3], s[2:3]
  s_endpgm
.Lelsewhere:
  s_and_saveexec_b64 s[4:5], s[8:9] ; second
  s_branch .Ljoin

.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 16
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
