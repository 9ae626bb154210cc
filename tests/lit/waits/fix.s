; fix inserts the weakest wait that will do, joins it to a wait that is there, and then rests.
; DEFINE: %{cpu} = gfx942
; DEFINE: %{fix} = wavehone fix %s --mcpu=%{cpu} -o %t.s \
; DEFINE:   && wavehone fix %t.s --mcpu=%{cpu} -o %t.again.s && cmp %t.s %t.again.s \
; DEFINE:   && %mc -mcpu=%{cpu} %t.s | FileCheck %s --implicit-check-not=s_wait
; RUN: %{fix} --check-prefixes=CHECK,ONE
; REDEFINE: %{cpu} = gfx1030
; RUN: %{fix} --check-prefixes=CHECK,ONE
; REDEFINE: %{cpu} = gfx1100
; RUN: %{fix} --check-prefixes=CHECK,ONE
; REDEFINE: %{cpu} = gfx1201
; RUN: %{fix} --check-prefixes=CHECK,SPLIT

  .type f,@function
f:
  global_load_dword v1, v0, s[0:1]
  global_load_dword v3, v0, s[0:1]
  ds_read_b32 v4, v0
  ds_read_b32 v5, v0
  ; ONE:        s_waitcnt vmcnt(1) lgkmcnt(1){{$}}
  ; SPLIT:      s_wait_loadcnt_dscnt 0x101
  ; CHECK-NEXT: v_add_f32
  v_add_f32 v6, v1, v4
  s_load_dword s4, s[0:1], 0
  ; ONE:        s_waitcnt vmcnt(0) lgkmcnt(0){{$}}
  ; SPLIT:      s_wait_loadcnt 0x0
  ; SPLIT-NEXT: s_wait_kmcnt 0x0
  ; CHECK-NEXT: v_mul_f32
  v_mul_f32 v6, s4, v3
  global_load_dword v7, v0, s[0:1]
  ds_read_b32 v8, v0
.if .amdgcn.gfx_generation_number < 12
  s_waitcnt lgkmcnt(0)
.else
  s_wait_dscnt 0
.endif
  ; ONE:        s_waitcnt vmcnt(0) lgkmcnt(0){{$}}
  ; SPLIT:      s_wait_loadcnt_dscnt 0x0
  ; CHECK-NEXT: v_sub_f32
  v_sub_f32 v6, v7, v8
  s_endpgm
