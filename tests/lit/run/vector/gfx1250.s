// VGPRs above v255, 64-bit literals, VOPD3 and the operations that gfx1250 added.
// DEFINE: %{run} = wavehone run %s --mcpu=gfx1250 --mattr=+real-true16 -I %S/Inputs --grid 1 --block 32
// RUN: %{run} --defsym case=0 --trace 2>&1 | FileCheck %s --implicit-check-not='v8 =' --implicit-check-not='v9 ='
// RUN: not %{run} --defsym case=1 2>&1 | FileCheck %s --check-prefix=UNSETTLED
// RUN: not %{run} --defsym case=2 2>&1 | FileCheck %s --check-prefix=ALLOCATION
// RUN: not %{run} --defsym case=3 2>&1 | FileCheck %s --check-prefix=SCALES
// RUN: not %{run} --defsym case=4 2>&1 | FileCheck %s --check-prefix=GROUPS
.text
.globl kernel
.p2align 8
.type kernel,@function
kernel:
v_mov_b32 v1, 1
v_mov_b32 v2, 2
s_set_vgpr_msb 0x40
v_mov_b32 v1, 16                                        // CHECK: v257 = 00000010*32
s_set_vgpr_msb 0x80
v_mov_b32 v2, 32                                        // CHECK: v514 = 00000020*32
s_set_vgpr_msb 0x09
v_add3_u32 v9, v1, v2, v1                               // CHECK: v9 = 00000031*32
// The addend of v_fmamk has the bits of the third source.
s_set_vgpr_msb 0x20
v_fmamk_f32 v9, 0, 0x41300000, v2                       // CHECK: v9 = 00000020*32
s_getreg_b32 s8, hwreg(HW_REG_WAVE_MODE, 12, 8)         // CHECK: s8 = 00000080
s_set_vgpr_msb 0

v_mov_b64 v[8:9], 0x123456789                           // CHECK: v8 = 23456789*32
                                                        // CHECK-NEXT: v9 = 00000001*32
v_add_nc_u64 v[8:9], 0xf0000000f0000000, v[8:9]         // CHECK: v8 = 13456789*32
                                                        // CHECK-NEXT: v9 = f0000002*32
v_mul_u64 v[8:9], 16, v[8:9]                            // CHECK: v8 = 34567890*32
                                                        // CHECK-NEXT: v9 = 00000021*32
v_mad_nc_i64_i32 v[8:9], -1, v2, 1                      // CHECK: v8 = ffffffff*32
                                                        // CHECK-NEXT: v9 = ffffffff*32
v_add_min_i32 v9, 0x7fffffff, v1, 5                     // CHECK: v9 = 00000005*32
v_dual_sub_nc_u32 v8, v1, v2 :: v_dual_bitop2_b32 v9, v2, v1 bitop3:0x54
                                                        // CHECK: v8 = ffffffff*32
                                                        // CHECK-NEXT: v9 = 00000003*32

// An inline constant is an f32 to a BF16 source, so its value is in the high half.
v_mov_b32 v3, 0x40403f80
v_pk_add_bf16 v9, 1.0, v3 op_sel:[1,0]                  // CHECK: v9 = 40804000*32
v_fma_mix_f32_bf16 v9, v3, 2.0, v3 op_sel:[1,0,0] op_sel_hi:[1,0,1]
                                                        // CHECK: v9 = 40e00000*32
v_permlane_xor_b32 v9, v0, 1, 2                         // CHECK: v9 = 00000001 00000000 00000003
v_permlane_up_b32 v9, v0, 1, 2                          // CHECK: v9 = 00000000*2 00000002*2

s_add_pc_i64 .Lskipped - .Lnext
.Lnext:
v_mov_b32 v9, 0
.Lskipped:

.if case == 1
// UNSETTLED: v_mov_b32{{.*}} names a VGPR after an s_setreg_imm32_b32 that may have changed
s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 4), 0x1000
v_mov_b32 v1, 0
.elseif case == 2
// ALLOCATION: v_mov_b32{{.*}} v769
s_set_vgpr_msb 0xc0
v_mov_b32 v1, 0
.elseif case == 3
// SCALES: selects among different scales, which is not modelled
v_cvt_scale_pk8_f16_fp4 v[4:7], v1, v0
.elseif case == 4
// GROUPS: has groups of 3 lanes, which is undefined
v_permlane_bcast_b32 v1, v0, 0, 3
.endif
s_endpgm

.rodata
.p2align 6
.amdhsa_kernel kernel
  .amdhsa_next_free_vgpr 528
  .amdhsa_next_free_sgpr 16
  .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel
