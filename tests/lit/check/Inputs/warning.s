  .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
  .type kernel,@function
kernel:
  v_cmp_eq_u32 vcc, v0, v1
  v_cndmask_b32 v2, v0, v1, vcc
  s_endpgm
