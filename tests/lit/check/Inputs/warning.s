  .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
  .type kernel,@function
kernel:
  s_load_dword s2, s[0:1], 0
  s_load_dword s2, s[0:1], 0
  s_endpgm
