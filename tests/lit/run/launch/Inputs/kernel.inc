; Starts the kernel `k`. s[0:1] is its first argument, v0 the work-item's id, and v1 that times 4.
.macro kernel field=".amdhsa_accum_offset 8"
  .rodata
  .amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_group_segment_fixed_size 4
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    \field
  .end_amdhsa_kernel
  .text
  .p2align 8
k:
  s_load_dwordx2 s[0:1], s[0:1], 0
  v_lshlrev_b32 v1, 2, v0
  s_waitcnt lgkmcnt(0)
.endm
