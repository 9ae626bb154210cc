; Distance is the minimum over all paths, and `fix` inserts only what the shortest lacks.

; RUN: not wavehone check --repeats --mcpu=gfx90a %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
; RUN: wavehone fix --mcpu=gfx90a %s -o %t.s
; RUN: %mc -mcpu=gfx90a %t.s | FileCheck %s --check-prefix=FIXED --implicit-check-not=s_nop
; RUN: wavehone fix --mcpu=gfx90a %t.s -o - | cmp - %t.s
; RUN: wavehone opt --mcpu=gfx90a --passes=hazards %s -o - | cmp - %t.s

.macro work count
  .rept \count
    s_mov_b32 s9, 0
  .endr
.endm

; A branch skips the work.
  v_readfirstlane_b32 s0, v8
  s_cbranch_scc0 .Lskipped
  work 5
.Lskipped:
; CHECK: :[[@LINE+1]]:3: error: {{.*}} s0 1 wait state after {{.*}} needs 5 [valu-to-vmem]
  buffer_store_dword v1, v0, s[4:7], s0 offen
; FIXED:      s_nop 3
; FIXED-NEXT: buffer_store_dword v1,

; The shorter arm decides, though it comes first in the text.
  v_readfirstlane_b32 s1, v8
  s_cbranch_scc0 .Llong
  work 1
  s_branch .Ljoin
.Llong:
  work 3
.Ljoin:
; CHECK: :[[@LINE+1]]:3: error: {{.*}} s1 3 wait states after
  buffer_store_dword v2, v0, s[4:7], s1 offen
; FIXED:      s_nop 1
; FIXED-NEXT: buffer_store_dword v2,

; The producer comes later in the text.
.Lloop:
; CHECK: :[[@LINE+1]]:3: error: {{.*}} s2 2 wait states after
  buffer_store_dword v3, v0, s[4:7], s2 offen
  v_readfirstlane_b32 s2, v8
  work 1
  s_cbranch_scc0 .Lloop
; FIXED:      s_nop 2
; FIXED-NEXT: buffer_store_dword v3,

; An instruction is its own producer.
.Lself:
; CHECK: :[[@LINE+1]]:3: error: {{.*}} v9 1 wait state after {{.*}} [valu-to-dpp]
  v_mov_b32_dpp v9, v9 row_shr:1
  s_cbranch_vccz .Lself
; FIXED:      s_nop 0
; FIXED-NEXT: v_mov_b32_dpp v9,

; Neighbours in the text that no path joins.
  s_cbranch_scc0 .Lapart
  v_readfirstlane_b32 s3, v8
  s_endpgm
.Lapart:
  buffer_store_dword v4, v0, s[4:7], s3 offen

; A neighbouring s_nop grows to 16 wait states before another comes.
  v_mfma_f32_32x32x8f16 a[0:15], v[20:21], v[22:23], 0
  s_nop 1
; CHECK: :[[@LINE+1]]:3: error: {{.*}} a0 2 wait states after {{.*}} needs 19 [mfma-to-valu]
  v_accvgpr_read_b32 v5, a0
; FIXED:      s_nop 15
; FIXED-NEXT: s_nop 2
; FIXED-NEXT: v_accvgpr_read_b32 v5,
  s_endpgm
