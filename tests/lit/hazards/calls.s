; Hazards and loads in flight across calls, in a source and in both kinds of object.
; DEFINE: %{findings} = FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
; RUN: not wavehone check --repeats --mcpu=gfx942 %s | %{findings}
; RUN: %mc -mcpu=gfx942 -filetype=obj %s -o %t.o && not wavehone check --repeats %t.o | %{findings}
; RUN: ld.lld -shared %t.o -o %t.co && not wavehone check --repeats %t.co | %{findings}
; RUN: wavehone fix --mcpu=gfx942 %s -o %t.s && wavehone check --strict --mcpu=gfx942 %t.s

.macro function name
  .type \name,@function
\name:
.endm

.macro call name
  s_getpc_b64 s[8:9]
  s_add_u32 s8, s8, \name@rel32@lo+4
  s_addc_u32 s9, s9, \name@rel32@hi+12
  s_swappc_b64 s[30:31], s[8:9]
.endm

; CHECK: error: buffer_store_dword reads s0 1 wait state after v_readfirstlane_b32 {{.*}}[valu-to-vmem]
function stores
  buffer_store_dword v1, off, s[4:7], s0
  s_setpc_b64 s[30:31]

; CHECK: error: v_add_f32 reads v5 while global_load_dword {{.*}}[load-to-read]
function adds
  v_add_f32 v5, v5, v5
  s_setpc_b64 s[30:31]

function idles
  s_setpc_b64 s[30:31]

function waits
  s_waitcnt vmcnt(0)
  s_setpc_b64 s[30:31]

function recurses
  call recurses
  s_setpc_b64 s[30:31]

function caller
  v_readfirstlane_b32 s0, v0
  s_call_b64 s[30:31], stores
  global_load_dword v5, v[2:3], off
  call adds
; CHECK: error: v_mov_b32 reads v6 while global_load_dword {{.*}}[load-to-read]
  global_load_dword v6, v[2:3], off
  call idles
  v_mov_b32 v0, v6
; A callee returns only to its own caller.
  call idles
  v_mov_b32 v0, v7
  global_load_dword v7, v[2:3], off
  call idles
  call waits
  v_mov_b32 v0, v7
  call recurses
  s_endpgm
