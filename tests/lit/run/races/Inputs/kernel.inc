; Starts the kernel `k`. s[4:5] is its buffer, s2 the workgroup's id before gfx12, v0 the
; work-item's id, and v1 that times 4.
.macro kernel field=".amdhsa_accum_offset 16"
  .rodata
  .amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_group_segment_fixed_size 1024
    .amdhsa_private_segment_fixed_size 16
    .amdhsa_next_free_vgpr 16
    .amdhsa_next_free_sgpr 16
    \field
  .end_amdhsa_kernel
  .text
  .p2align 8
k:
  s_load_dwordx2 s[4:5], s[0:1], 0
  v_lshlrev_b32 v1, 2, v0
  .if .amdgcn.gfx_generation_number >= 12
    s_wait_kmcnt 0
  .else
    s_waitcnt lgkmcnt(0)
  .endif
.endm
