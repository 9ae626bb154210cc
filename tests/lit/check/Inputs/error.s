  .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
  .type kernel,@function
kernel:
  v_add_f32 v1, v2, v3
  s_nop 0
  v_mov_b32_dpp v4, v1 row_shr:1
  s_endpgm
