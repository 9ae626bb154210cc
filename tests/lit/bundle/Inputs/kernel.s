  .type kernel,@function
kernel:
  v_mov_b32_e64 v0, 0
  s_endpgm
