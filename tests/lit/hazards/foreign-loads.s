; VCC looks free in the callee until its wait, but the caller's load may still land there.
; The proof also refuses this change, so it is off here.
; RUN: wavehone opt --mcpu=gfx1030 --mattr=+wavefrontsize64 --passes=shrink --no-verify --defsym LOADS=1 %s -o %t.s
; RUN: FileCheck %s --check-prefix=KEPT < %t.s
; RUN: wavehone opt --mcpu=gfx1030 --mattr=+wavefrontsize64 --passes=shrink --no-verify --defsym LOADS=0 %s -o %t.s
; RUN: FileCheck %s --check-prefix=SHRUNK < %t.s
; KEPT:   {{^}}  v_cmp_lt_u32 s[8:9], v0, v1
; SHRUNK: {{^}}  v_cmp_lt_u32_e32 vcc, v0, v1

  .type callee,@function
callee:
  v_cmp_lt_u32 s[8:9], v0, v1
  v_cndmask_b32 v2, v0, v1, s[8:9]
  v_mov_b32 v3, v2
  s_waitcnt lgkmcnt(0)
  s_mov_b64 s[8:9], 0
  v_cmp_eq_u32 vcc, v0, v2
  s_setpc_b64 s[30:31]

  .type caller,@function
caller:
.if LOADS
  s_load_dword vcc_hi, s[2:3], 0
.endif
  s_call_b64 s[30:31], callee
  s_endpgm
