  .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
  .type kernel,@function
kernel:
  v_add_f32 v1, v2, v3
  s_endpgm
