; gfx900 has v_mac_f32, and no v_fmac_f32.

; RUN: wavehone opt --mcpu=gfx900 %s -o - | %mc -mcpu=gfx900 | FileCheck %s

  v_mad_f32 v0, v1, s2, v0         ; CHECK: v_mac_f32_e32 v0, s2, v1
  v_fma_f32 v0, v1, v2, v0         ; CHECK: v_fma_f32 v0, v1, v2, v0

; The manuals disagree on what the f16 forms do to the other half of the destination.
  v_mad_f16 v0, v1, v2, v0         ; CHECK: v_mad_f16 v0, v1, v2, v0
  v_mad_legacy_f16 v0, v1, v2, v0  ; CHECK: v_mad_legacy_f16 v0, v1, v2, v0
  s_setpc_b64 s[30:31]
