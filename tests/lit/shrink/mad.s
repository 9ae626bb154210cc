; MAD rounds its product, so it never becomes an FMA.

; RUN: wavehone opt --passes=shrink --mcpu=gfx1010 %s -o - | %mc -mcpu=gfx1010 | FileCheck %s

  v_mad_f32 v0, v1, v2, 0x3e4ccccd           ; CHECK: v_madak_f32 v0, v1, v2, 0x3e4ccccd
  v_mad_f32 v0, 0x41a80000, v1, v2           ; CHECK: v_madmk_f32 v0, v1, 0x41a80000, v2
  v_mad_f32 v0, v1, v2, v0                   ; CHECK: v_mac_f32_e32 v0, v1, v2
  v_mad_legacy_f32 v0, v1, v2, v0            ; CHECK: v_mac_legacy_f32_e32 v0, v1, v2
  v_fma_f32 v0, v1, v2, v0                   ; CHECK: v_fmac_f32_e32 v0, v1, v2
  v_fma_f16 v0, v1, v2, v0 op_sel:[1,0,0,0]  ; CHECK: v_fma_f16 v0, v1, v2, v0 op_sel:[1,0,0,0]
  v_fma_f16 v0, v1, v2, v0 op_sel:[0,0,0,1]  ; CHECK: v_fma_f16 v0, v1, v2, v0 op_sel:[0,0,0,1]
  s_setpc_b64 s[30:31]
