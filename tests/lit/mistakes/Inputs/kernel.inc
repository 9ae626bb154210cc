.macro kernel name
  .text
  .p2align 8
  .type \name,@function
\name:
.endm

.macro descriptor name, vgprs=8
  .if .amdgcn.gfx_generation_number == 9
    block \name, \vgprs, ".amdhsa_accum_offset 8"
  .else
    block \name, \vgprs
  .endif
.endm

.macro block name, vgprs, more
  .rodata
  .p2align 6
  .amdhsa_kernel \name
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr \vgprs
    .amdhsa_next_free_sgpr 16
    \more
  .end_amdhsa_kernel
.endm
