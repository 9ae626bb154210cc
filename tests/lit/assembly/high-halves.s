; Without v0.h in its syntax, a read of the high half stays long, and the rest still shrinks.
; RUN: wavehone opt %s --diff --mcpu=gfx1201 2>&1 | FileCheck %s --implicit-check-not=note
; CHECK: {{^}}   v_cvt_pk_f32_bf8_e64 v[0:1], v0 op_sel:[1,0]
; CHECK: {{^}}+  v_add_f32_e32 v0, v0, v1
.text
.p2align 2
f:
  v_cvt_pk_f32_bf8_e64 v[0:1], v0 op_sel:[1,0]
  v_add_f32_e64 v0, v0, v1
  s_setpc_b64 s[30:31]
