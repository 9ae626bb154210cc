; `opt` repairs what its own changes create. Each swap here takes the place of two moves.

; RUN: wavehone opt --mcpu=gfx90a --passes=shrink %s -o - | %mc -mcpu=gfx90a \
; RUN:   | FileCheck %s --implicit-check-not=s_nop
; RUN: %mc -mcpu=gfx90a -filetype=obj %s -o %t.o
; RUN: wavehone opt --passes=shrink %t.o -o %t.out.o
; RUN: %disassemble %t.out.o | FileCheck %s

.macro function name
  .type \name,@function
\name:
  .rept 20              ; out of reach of a caller's hazards
    s_mov_b32 s9, 0
  .endr
.endm

; CHECK-LABEL: created
; CHECK:      v_swap_b32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: buffer_store_dword
function created
  v_readfirstlane_b32 s0, v8
  v_mov_b32 v2, v0
  v_mov_b32 v0, v1
  v_mov_b32 v1, v2
  s_mov_b32 s9, 0
  s_mov_b32 s9, 0
  buffer_store_dword v9, v8, s[4:7], s0 offen
  s_endpgm

; A pair that was 2 short comes no closer, and stays 2 short. The other gets nothing.
; CHECK-LABEL: lacking
; CHECK:      v_swap_b32
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: buffer_store_dword
; CHECK-NEXT: v_mov_b32_e32
; CHECK-NEXT: v_mov_b32_dpp
function lacking
  v_readfirstlane_b32 s0, v8
  v_mov_b32 v2, v0
  v_mov_b32 v0, v1
  v_mov_b32 v1, v2
  buffer_store_dword v9, v8, s[4:7], s0 offen
  v_mov_b32 v10, v8
  v_mov_b32_dpp v11, v10 row_shr:1
  s_endpgm

; The swap writes v1 earlier than the move did.
; CHECK-LABEL: gone
; CHECK:      v_swap_b32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: v_mov_b32_dpp
function gone
  v_mov_b32 v2, v0
  v_mov_b32 v0, v1
  s_mov_b32 s9, 0
  s_mov_b32 s9, 0
  v_mov_b32 v1, v2
  s_nop 1
  v_mov_b32_dpp v3, v1 row_shr:1
  s_endpgm

; No rule explained 6 of the 8 wait states, nor the second s_nop.
; CHECK-LABEL: delay
; CHECK:      s_nop 5
; CHECK-NEXT: v_mov_b32_dpp
; CHECK-NEXT: s_nop 3
function delay
  v_mov_b32 v2, v0
  v_mov_b32 v0, v1
  s_mov_b32 s9, 0
  s_mov_b32 s9, 0
  v_mov_b32 v1, v2
  s_nop 7
  v_mov_b32_dpp v3, v1 row_shr:1
  s_nop 3
  s_endpgm

; `fix` leaves an unsettled rule to the user, but `opt` must keep the distance that the user chose.
; CHECK-LABEL: unsettled
; CHECK:      v_swap_b32
; CHECK-NEXT: s_nop 5
; CHECK-NEXT: v_mfma
function unsettled
  v_mfma_f32_16x16x16f16 a[0:3], v[20:21], v[22:23], 0
  v_mov_b32 v2, v0
  v_mov_b32 v0, v1
  v_mov_b32 v1, v2
  s_nop 4
  v_mfma_f32_4x4x4f16 a[0:3], v[20:21], v[22:23], a[0:3]
  s_endpgm
