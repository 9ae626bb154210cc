; Combining the DPP move saves an instruction, but needs two wait states after the write of v2.
; `opt` keeps that outside a loop, and turns it down inside one.

; DEFINE: %{opt} = wavehone opt %s -o - --mcpu=gfx942 --passes=dpp,dce,shrink,align
; RUN: %{opt} --defsym=LOOPS=0 2>&1 | grep -v '^;' | FileCheck %s --check-prefix=STRAIGHT
; STRAIGHT:      s_nop 1
; STRAIGHT-NEXT: v_add_f32_dpp

; RUN: %{opt} --defsym=LOOPS=1 2> %t | grep -v '^;' | FileCheck %s --check-prefix=LOOP
; LOOP: v_mul_f32_e32 v3
; LOOP: v_mov_b32_dpp
; RUN: FileCheck %s --check-prefix=NOTE < %t
; NOTE: note: k is only shrunk: the loop at k+0x8 would take an estimated 48 cycles, not 44

; The waits that the user asks for are kept. Among eight waves, their 8 cycles cost only one.
; RUN: printf 'k: v_mov_b32 v0, v1\nv_mov_b32_dpp v2, v0 row_shr:1\ns_branch k' | \
; RUN:   wavehone opt --passes=hazards --mcpu=gfx942 - -o /dev/null 2>&1 | FileCheck %s --check-prefix=ASKED
; ASKED: {{^}}k {{.*}} 0 -> 2 {{.*}} 64 -> 65{{$}}

k:
  v_mul_f32_e64 v3, v0, v0
.Lloop:
  v_mov_b32_dpp v1, v0 row_shr:1 bound_ctrl:1
  v_mul_f32 v2, v3, v3
  v_add_f32 v3, v1, v2
  s_sub_u32 s2, s2, 1
  s_cmp_eq_u32 s2, 0
.if LOOPS
  s_cbranch_scc0 .Lloop
.endif
  global_store_dword v0, v3, s[0:1]
  s_endpgm
