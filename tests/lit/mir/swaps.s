; The pass that forms swaps in MIR does so in assembly too.

; RUN: wavehone opt --mcpu=gfx942 --passes=shrink %s -o - | %mc -mcpu=gfx942 | FileCheck %s

  v_mov_b32 v2, v0            ; CHECK:      v_mov_b32_e32 v2, v0
  v_mov_b32 v0, v1            ; CHECK-NEXT: v_swap_b32 v0, v1
  s_mov_b32 s0, 0             ; CHECK-NEXT: s_mov_b32 s0, 0
  v_mov_b32 v1, v2

; The temporary changes on the way.
  v_mov_b32 v5, v3            ; CHECK:      v_mov_b32_e32 v5, v3
  v_mov_b32 v3, v4            ; CHECK-NEXT: v_mov_b32_e32 v3, v4
  v_not_b32 v5, v5            ; CHECK-NEXT: v_not_b32_e32 v5, v5
  v_mov_b32 v4, v5            ; CHECK-NEXT: v_mov_b32_e32 v4, v5

; The last write may need the wait.
  v_mov_b32 v8, v6            ; CHECK:      v_mov_b32_e32 v8, v6
  v_mov_b32 v6, v7            ; CHECK-NEXT: v_mov_b32_e32 v6, v7
  s_waitcnt expcnt(0)         ; CHECK-NEXT: s_waitcnt
  v_mov_b32 v7, v8            ; CHECK-NEXT: v_mov_b32_e32 v7, v8

; Another path comes to the last move.
  s_cbranch_scc0 .Ljoin
  v_mov_b32 v11, v9
  v_mov_b32 v9, v10           ; CHECK:      v_mov_b32_e32 v9, v10
.Ljoin:
  v_mov_b32 v10, v11          ; CHECK:      v_mov_b32_e32 v10, v11
  s_endpgm
