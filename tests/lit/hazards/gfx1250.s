; What `check` says on gfx1250, what `fix` inserts, and what `opt` keeps.
; RUN: not wavehone check --mcpu=gfx1250 %s | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
; RUN: wavehone fix --mcpu=gfx1250 %s -o %t.s
; RUN: wavehone check --strict --mcpu=gfx1250 %t.s
; RUN: %mc -mcpu=gfx1250 %t.s | FileCheck %s --check-prefix=FIXED
; RUN: wavehone opt --mcpu=gfx1250 %t.s -o %t.opt.s
; RUN: %mc -mcpu=gfx1250 %t.opt.s | FileCheck %s --check-prefixes=FIXED,OPT

; FIXED-LABEL: one_finding:
; FIXED:         v_wmma
; FIXED-COUNT-4: v_nop
; FIXED-NEXT:    v_add_f32
  .type one_finding,@function
one_finding:
  v_wmma_f32_16x16x32_f16 v[0:7], v[16:23], v[24:31], v[0:7]
  ; CHECK: :[[@LINE+2]]:3: error: v_add_f32 reads v0 0 VALU instructions after v_wmma_f32_16x16x32_f16 wrote it; gfx1250 needs 4 [wmma-to-valu]
  ; CHECK: insert 4 times `v_nop`
  v_add_f32 v16, v0, v0
  s_set_pc_i64 s[30:31]

; The move fills a slot, so it cannot simply go.
; FIXED-LABEL: filler:
; FIXED:       v_swmmac
; OPT-NEXT:    {{v_nop|v_mov_b32}}
; OPT-NEXT:    {{v_nop|v_mov_b32}}
  .type filler,@function
filler:
  v_swmmac_f32_16x16x64_f16 v[0:7], v[16:23], v[24:39], v40
  v_mov_b32 v41, 2.0
  v_nop
  v_mul_f32 v41, v41, v0
  s_set_pc_i64 s[30:31]

; FIXED-LABEL: arrival:
; FIXED-NEXT:  s_wait_alu depctr_vm_vsrc(0)
; FIXED-NEXT:  ds_atomic_async_barrier_arrive_b64
; FIXED-NEXT:  s_wait_alu depctr_vm_vsrc(0)
; FIXED-NEXT:  s_endpgm
  .type arrival,@function
arrival:
  ; CHECK: :[[@LINE+2]]:3: warning: {{.*}} [wait-before-async-arrive]
  ; CHECK: :[[@LINE+1]]:3: warning: {{.*}} [wait-after-async-arrive]
  ds_atomic_async_barrier_arrive_b64 v0
  s_endpgm

; No rule explains the wait before a volatile store, and later LLVM starts each kernel like this.
; OPT-LABEL: unexplained:
; OPT-NEXT:  global_prefetch_b8
; OPT-NEXT:  v_nop
; OPT-NEXT:  global_store_b32
; OPT-NEXT:  s_wait_xcnt 0x0
; OPT-NEXT:  global_store_b32
  .type unexplained,@function
unexplained:
  global_prefetch_b8 v0, s[0:1] scope:SCOPE_SE
  v_nop
  global_store_b32 v0, v1, s[0:1]
  s_wait_xcnt 0
  global_store_b32 v0, v1, s[2:3] scope:SCOPE_SYS
  s_endpgm
