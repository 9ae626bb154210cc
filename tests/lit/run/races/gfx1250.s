; gfx1250's asynchronous copies have a counter of their own, and its waves may use two cache ports.
; DEFINE: %{on} = --mcpu=gfx1250 --grid=1 --block=64
; RUN: %zeros
; RUN: for n in 1 2 3 4; do %stops=$n %{on} || exit 1; done | FileCheck %s
; RUN: for n in 11 12 13 14; do %completes=$n %{on} || exit 1; done
  .include "kernel.inc"
  kernel ""
  v_xor_b32 v2, 0x80, v1
.if CASE % 10 == 1
  global_load_async_to_lds_b32 v1, v1, s[4:5]
  global_load_async_to_lds_b32 v1, v1, s[4:5] offset:256
  s_wait_loadcnt_dscnt 0
  s_wait_asynccnt 2 - CASE / 10
  ds_load_b32 v3, v1
; CHECK: error: ds_load_b32 reads offset {{[0-9]+}} of LDS before the load into it is complete
; CHECK: missing: a wait for asynccnt
.elseif CASE % 10 == 2  ; the copy still reads LDS
  ds_store_b32 v1, v0
  s_wait_dscnt 0
  global_store_async_from_lds_b32 v1, v1, s[4:5]
  s_wait_asynccnt 1 - CASE / 10
  ds_store_b32 v1, v2
; CHECK: error: ds_store_b32 writes offset {{[0-9]+}} of LDS before an earlier access to it is complete
; CHECK: missing: a wait for asynccnt
.elseif CASE % 10 == 3
  global_store_b32 v1, v0, s[4:5]
  s_wait_storecnt 1 - CASE / 10
  s_barrier_signal -1
  s_barrier_wait -1
  global_load_b32 v3, v2, s[4:5]
; CHECK: missing: a wait for storecnt in wave
.else
  global_load_b32 v3, v1, s[4:5]
  s_wait_xcnt 0
  s_wait_loadcnt 1 - CASE / 10
  v_mov_b32 v4, v3
; CHECK: missing: a wait for loadcnt(0)
.endif
  s_endpgm
