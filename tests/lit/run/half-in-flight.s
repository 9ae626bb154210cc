; While a d16 load fills one half of a register, an instruction may read the other half alone.
; DEFINE: %{run} = wavehone run - --mcpu=gfx906:sramecc- --grid=1 --block=64
; RUN: %{run} < %s
; RUN: sed 's/op_sel:\[0,0,0,0\]/op_sel:[0,1,0,0]/' %s | not %{run} 2>&1 | FileCheck %s
; CHECK: reads v1 before the load into it is complete

k:
  v_lshlrev_b32 v2, 2, v0
  v_mov_b32 v1, v0
  ds_write_b32 v2, v0
  ds_read_u16_d16_hi v1, v2
  v_mad_u16 v0, v0, v1, v0 op_sel:[0,0,0,0]
  s_endpgm

.rodata
.amdhsa_kernel k
  .amdhsa_group_segment_fixed_size 256
  .amdhsa_next_free_vgpr 4
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
