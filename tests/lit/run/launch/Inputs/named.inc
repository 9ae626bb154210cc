; out[i] = in[i] + addend, with metadata as hand-written kernels have it: padding is listed too.
  .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
  .text
  .p2align 8
k:
  s_load_dwordx8 s[4:11], s[0:1], 0
  s_load_dword s12, s[0:1], 32
  v_lshlrev_b32 v0, 2, v0
  s_waitcnt lgkmcnt(0)
  s_add_u32 s6, s6, s12
  s_add_u32 s6, s6, s10
  global_load_dword v1, v0, s[8:9]
  s_waitcnt vmcnt(0)
  v_add_u32 v1, s6, v1
  global_store_dword v0, v1, s[4:5]
  s_endpgm

  .rodata
  .amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 16
    .amdhsa_accum_offset 4
  .end_amdhsa_kernel

  .amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .kernarg_segment_size: 36
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 16
    .vgpr_count: 4
    .max_flat_workgroup_size: 64
    .args:
      - {.name: out, .offset: 0, .size: 8, .value_kind: global_buffer}
      - {.name: pad, .offset: 8, .size: 4, .value_kind: by_value}
      - {.name: pad, .offset: 12, .size: 4, .value_kind: by_value}
      - {.name: in, .offset: 16, .size: 8, .value_kind: global_buffer}
      - {.offset: 24, .size: 8, .value_kind: by_value}
      - {.name: addend, .offset: 32, .size: 4, .value_kind: by_value}
  .end_amdgpu_metadata
