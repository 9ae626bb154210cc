; Two tiles pass through one set of registers, so the second read cannot start before the first
; MFMA. With free registers at the same occupancy it is renamed, and the descriptor follows.
; DEFINE: %{opt} = wavehone opt - -o - --mcpu=gfx942 --passes=schedule --remarks
; RUN: %{opt} < %s 2> %t | grep -v '^;' | FileCheck %s
; CHECK:      ds_read_b128 [[FIRST:v\[[0-9:]+\]]], v0{{$}}
; CHECK-NOT:  v_mfma
; CHECK:      ds_read_b128 v[12:15], v0 offset:1024 ; the second tile
; CHECK:      s_waitcnt lgkmcnt(1)
; CHECK-NEXT: v_mfma
; CHECK:      .amdhsa_next_free_vgpr 16

; A loop with s_setprio was scheduled by hand.
; RUN: grep -v '^;' %s | sed '/second tile$/i s_setprio 1' | %{opt} 2> %t | \
; RUN:   grep -v '^;' | FileCheck %s --check-prefix=SAME
; RUN: FileCheck %s --check-prefix=PRIORITY < %t
; PRIORITY: the order stays: the loop was scheduled by hand, with `s_setprio`
; SAME:      ds_read_b128 v[4:7], v0{{$}}
; SAME:      v_mfma
; SAME:      ds_read_b128 v[4:7], v0 offset:1024
; SAME:      .amdhsa_next_free_vgpr 12

; A loop in which `check` finds an error may work only by its timing.
; RUN: grep -v '^;' %s | sed '/second tile$/i v_mov_b32 v1, v8' | %{opt} 2> %t | \
; RUN:   grep -v '^;' | FileCheck %s --check-prefix=SAME
; RUN: FileCheck %s --check-prefix=ERROR < %t
; ERROR: the order stays: `check` has a finding

; Nothing crosses an s_nop that no rule explains.
; RUN: grep -v '^;' %s | sed '/second tile$/i s_nop 15' | %{opt} 2> %t | \
; RUN:   grep -v '^;' | FileCheck %s --check-prefix=PAUSE
; PAUSE: v_mfma
; PAUSE: s_nop 15
; PAUSE: ds_read_b128 {{.*}} offset:1024

; A line of a macro stays where it is, with its registers.
; RUN: grep -v '^;' %s | sed 's/.*second tile$/  read_second/' | %{opt} 2> %t | \
; RUN:   grep -v '^;' | FileCheck %s --check-prefix=MACRO
; MACRO: {{^}}.Lloop:
; MACRO: v_mfma
; MACRO: {{^}}  read_second{{$}}

; The list scheduler alone is enough for so small a loop.
; RUN: wavehone opt %s -o %t.s --mcpu=gfx942 --passes=schedule --effort=0
; RUN: grep -q 'v\[12:15\]' %t.s

.macro read_second
  ds_read_b128 v[4:7], v0 offset:1024
.endm

k:
  v_mov_b64 v[2:3], 1.0
  v_mov_b64 v[8:9], 0
  v_mov_b64 v[10:11], 0
  s_mov_b32 s4, 8
  s_nop 0
.Lloop:
  ds_read_b128 v[4:7], v0
  s_waitcnt lgkmcnt(0)
  v_mfma_f32_16x16x16_f16 v[8:11], v[4:5], v[2:3], v[8:11]
  v_mfma_f32_16x16x16_f16 v[8:11], v[6:7], v[2:3], v[8:11]
  ds_read_b128 v[4:7], v0 offset:1024 ; the second tile
  s_waitcnt lgkmcnt(0)
  v_mfma_f32_16x16x16_f16 v[8:11], v[4:5], v[2:3], v[8:11]
  v_mfma_f32_16x16x16_f16 v[8:11], v[6:7], v[2:3], v[8:11]
  s_sub_u32 s4, s4, 1
  s_cbranch_scc0 .Lloop
  s_nop 4
  global_store_dwordx4 v0, v[8:11], s[2:3]
  s_endpgm

.rodata
.amdhsa_kernel k
  .amdhsa_group_segment_fixed_size 65536
  .amdhsa_next_free_vgpr 12
  .amdhsa_next_free_sgpr 16
  .amdhsa_accum_offset 12
.end_amdhsa_kernel
