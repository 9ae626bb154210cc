	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	gemm                            ; -- Begin function gemm
	.p2align	8
	.type	gemm,@function
gemm:                                   ; @gemm
.Lfunc_begin0:
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.10:
	.file	1 "." "kernels.py"
	.loc	1 30 0 prologue_end             ; kernels.py:30:0
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.loc	1 0 0 is_stmt 0                 ; :0:0
.Ltmp0:
	.p2align	8
; %bb.11:
.LBB0_0:
.Ltmp1:
	.file	2 "." "standard.py"
	.loc	2 43 17 is_stmt 1               ; standard.py:43:17 @[ kernels.py:12:24 @[ kernels.py:37:38 ] ]
	s_add_i32 s0, s11, 0xff
	.loc	2 43 30 is_stmt 0               ; standard.py:43:30 @[ kernels.py:12:24 @[ kernels.py:37:38 ] ]
	s_ashr_i32 s1, s0, 31
	s_lshr_b32 s1, s1, 24
	s_add_i32 s0, s0, s1
	s_ashr_i32 s0, s0, 8
.Ltmp2:
	.loc	1 13 44 is_stmt 1               ; kernels.py:13:44 @[ kernels.py:37:38 ]
	s_lshl_b32 s1, s0, 2
	s_mov_b64 s[20:21], s[2:3]
	.loc	1 13 40 is_stmt 0               ; kernels.py:13:40 @[ kernels.py:37:38 ]
	s_abs_i32 s2, s1
	v_cvt_f32_u32_e32 v1, s2
	s_mov_b64 s[28:29], s[6:7]
	s_sub_i32 s6, 0, s2
	s_abs_i32 s3, s16
	v_rcp_iflag_f32_e32 v1, v1
	s_xor_b32 s0, s16, s0
	s_ashr_i32 s0, s0, 31
.Ltmp3:
	.loc	1 39 53 is_stmt 1               ; kernels.py:39:53
	v_lshlrev_b32_e32 v147, 3, v0
.Ltmp4:
	.loc	1 13 40                         ; kernels.py:13:40 @[ kernels.py:37:38 ]
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
.Ltmp5:
	.loc	1 39 53                         ; kernels.py:39:53
	v_and_b32_e32 v26, 56, v147
	.loc	1 47 34                         ; kernels.py:47:34
	v_bfrev_b32_e32 v27, 1
	s_mov_b32 s23, 0x27000
.Ltmp6:
	.loc	1 13 40                         ; kernels.py:13:40 @[ kernels.py:37:38 ]
	v_readfirstlane_b32 s7, v1
	s_mul_i32 s6, s6, s7
	s_mul_hi_u32 s6, s7, s6
	s_add_i32 s7, s7, s6
	s_mul_hi_u32 s6, s3, s7
	s_mul_i32 s7, s6, s2
	s_sub_i32 s3, s3, s7
	s_add_i32 s7, s6, 1
	s_sub_i32 s17, s3, s2
	s_cmp_ge_u32 s3, s2
	s_cselect_b32 s6, s7, s6
	s_cselect_b32 s3, s17, s3
	s_add_i32 s7, s6, 1
	s_cmp_ge_u32 s3, s2
	s_cselect_b32 s2, s7, s6
	s_xor_b32 s2, s2, s0
	s_sub_i32 s0, s2, s0
.Ltmp7:
	.loc	2 43 17                         ; standard.py:43:17 @[ kernels.py:14:35 @[ kernels.py:37:38 ] ]
	s_add_i32 s2, s10, 0xff
	.loc	2 43 30 is_stmt 0               ; standard.py:43:30 @[ kernels.py:14:35 @[ kernels.py:37:38 ] ]
	s_ashr_i32 s3, s2, 31
	s_lshr_b32 s3, s3, 24
	s_add_i32 s2, s2, s3
	s_ashr_i32 s2, s2, 8
.Ltmp8:
	.loc	1 14 47 is_stmt 1               ; kernels.py:14:47 @[ kernels.py:37:38 ]
	s_lshl_b32 s3, s0, 2
	.loc	1 14 43 is_stmt 0               ; kernels.py:14:43 @[ kernels.py:37:38 ]
	s_sub_i32 s2, s2, s3
	.loc	1 14 53                         ; kernels.py:14:53 @[ kernels.py:37:38 ]
	s_min_i32 s2, s2, 4
	.loc	1 15 56 is_stmt 1               ; kernels.py:15:56 @[ kernels.py:37:38 ]
	s_abs_i32 s6, s2
	v_cvt_f32_u32_e32 v1, s6
	.loc	1 13 73                         ; kernels.py:13:73 @[ kernels.py:37:38 ]
	s_mul_i32 s0, s0, s1
	s_sub_i32 s0, s16, s0
	.loc	1 15 56                         ; kernels.py:15:56 @[ kernels.py:37:38 ]
	s_sub_i32 s16, 0, s6
	v_rcp_iflag_f32_e32 v1, v1
	s_abs_i32 s7, s0
	s_xor_b32 s1, s0, s2
	s_ashr_i32 s1, s1, 31
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	s_mov_b32 s22, 0x7ffffffe
	v_readfirstlane_b32 s17, v1
	s_mul_i32 s16, s16, s17
	s_mul_hi_u32 s16, s17, s16
	s_add_i32 s17, s17, s16
	s_mul_hi_u32 s16, s7, s17
	s_mul_i32 s17, s16, s6
	s_sub_i32 s7, s7, s17
	s_add_i32 s17, s16, 1
	s_sub_i32 s18, s7, s6
	s_cmp_ge_u32 s7, s6
	s_cselect_b32 s16, s17, s16
	s_cselect_b32 s7, s18, s7
	s_add_i32 s17, s16, 1
	s_cmp_ge_u32 s7, s6
	s_cselect_b32 s6, s17, s16
	s_xor_b32 s6, s6, s1
	s_sub_i32 s1, s6, s1
	.loc	1 15 38 is_stmt 0               ; kernels.py:15:38 @[ kernels.py:37:38 ]
	s_mul_i32 s2, s1, s2
	s_sub_i32 s0, s0, s2
.Ltmp9:
	.loc	1 39 25 is_stmt 1               ; kernels.py:39:25
	s_abs_i32 s2, s10
	v_cvt_f32_u32_e32 v9, s2
.Ltmp10:
	.loc	1 15 29                         ; kernels.py:15:29 @[ kernels.py:37:38 ]
	s_add_i32 s0, s0, s3
	.loc	1 18 38                         ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_lshrrev_b32_e32 v1, 3, v0
	.loc	1 18 18 is_stmt 0               ; kernels.py:18:18 @[ kernels.py:37:38 ]
	s_lshl_b32 s33, s0, 8
	.loc	1 18 38                         ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_or_b32_e32 v2, 64, v1
	.loc	1 18 53                         ; kernels.py:18:53 @[ kernels.py:37:38 ]
	s_lshl_b32 s34, s1, 8
	.loc	1 18 25                         ; kernels.py:18:25 @[ kernels.py:37:38 ]
	v_or_b32_e32 v6, s33, v2
	.loc	1 18 63                         ; kernels.py:18:63 @[ kernels.py:37:38 ]
	v_or_b32_e32 v18, s34, v2
.Ltmp11:
	.loc	1 39 25 is_stmt 1               ; kernels.py:39:25
	v_rcp_iflag_f32_e32 v2, v9
.Ltmp12:
	.loc	1 18 38                         ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_or_b32_e32 v4, 0xc0, v1
.Ltmp13:
	.loc	1 39 25                         ; kernels.py:39:25
	s_sub_i32 s3, 0, s2
.Ltmp14:
	.loc	1 18 38                         ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_or_b32_e32 v3, 0x80, v1
.Ltmp15:
	.loc	1 39 25                         ; kernels.py:39:25
	v_mul_f32_e32 v2, 0x4f7ffffe, v2
	v_cvt_u32_f32_e32 v2, v2
.Ltmp16:
	.loc	1 18 25                         ; kernels.py:18:25 @[ kernels.py:37:38 ]
	v_or_b32_e32 v5, s33, v1
	v_or_b32_e32 v8, s33, v4
	.loc	1 18 63 is_stmt 0               ; kernels.py:18:63 @[ kernels.py:37:38 ]
	v_or_b32_e32 v20, s34, v4
.Ltmp17:
	.loc	1 39 25 is_stmt 1               ; kernels.py:39:25
	s_bfe_i32 s0, s0, 0x10017
	v_mul_lo_u32 v4, s3, v2
.Ltmp18:
	.loc	1 18 25                         ; kernels.py:18:25 @[ kernels.py:37:38 ]
	v_or_b32_e32 v7, s33, v3
	.loc	1 18 63 is_stmt 0               ; kernels.py:18:63 @[ kernels.py:37:38 ]
	v_or_b32_e32 v19, s34, v3
.Ltmp19:
	.loc	1 39 25 is_stmt 1               ; kernels.py:39:25
	v_add_u32_e32 v3, s0, v5
	v_mul_hi_u32 v4, v2, v4
	v_xor_b32_e32 v3, s0, v3
	v_add_u32_e32 v2, v2, v4
	v_mul_hi_u32 v4, v3, v2
	v_mul_lo_u32 v4, v4, s2
	v_sub_u32_e32 v3, v3, v4
	v_subrev_u32_e32 v4, s2, v3
	v_cmp_le_u32_e32 vcc, s2, v3
.Ltmp20:
	.loc	1 18 63                         ; kernels.py:18:63 @[ kernels.py:37:38 ]
	v_or_b32_e32 v1, s34, v1
.Ltmp21:
	.loc	1 47 52                         ; kernels.py:47:52
	s_mov_b32 s6, s22
	.loc	1 39 25                         ; kernels.py:39:25
	v_cndmask_b32_e32 v3, v3, v4, vcc
	v_subrev_u32_e32 v4, s2, v3
	v_cmp_le_u32_e32 vcc, s2, v3
	.loc	1 47 52                         ; kernels.py:47:52
	s_mov_b32 s7, s23
	.loc	1 39 25                         ; kernels.py:39:25
	s_nop 0
	v_cndmask_b32_e32 v3, v3, v4, vcc
	v_add_u32_e32 v4, s0, v6
	v_xor_b32_e32 v4, s0, v4
	v_mul_hi_u32 v5, v4, v2
	v_mul_lo_u32 v5, v5, s2
	v_sub_u32_e32 v4, v4, v5
	v_subrev_u32_e32 v5, s2, v4
	v_cmp_le_u32_e32 vcc, s2, v4
	v_xor_b32_e32 v3, s0, v3
	v_subrev_u32_e32 v3, s0, v3
	v_cndmask_b32_e32 v4, v4, v5, vcc
	v_subrev_u32_e32 v5, s2, v4
	v_cmp_le_u32_e32 vcc, s2, v4
	.loc	1 39 47 is_stmt 0               ; kernels.py:39:47
	v_mul_lo_u32 v130, v3, s13
	.loc	1 39 25                         ; kernels.py:39:25
	s_nop 0
	v_cndmask_b32_e32 v4, v4, v5, vcc
	v_add_u32_e32 v5, s0, v7
	v_xor_b32_e32 v5, s0, v5
	v_mul_hi_u32 v6, v5, v2
	v_mul_lo_u32 v6, v6, s2
	v_sub_u32_e32 v5, v5, v6
	v_subrev_u32_e32 v6, s2, v5
	v_cmp_le_u32_e32 vcc, s2, v5
	v_xor_b32_e32 v4, s0, v4
	v_subrev_u32_e32 v4, s0, v4
	v_cndmask_b32_e32 v5, v5, v6, vcc
	v_subrev_u32_e32 v6, s2, v5
	v_cmp_le_u32_e32 vcc, s2, v5
	.loc	1 39 47                         ; kernels.py:39:47
	v_mul_lo_u32 v131, v4, s13
	.loc	1 39 25                         ; kernels.py:39:25
	s_nop 0
	v_cndmask_b32_e32 v5, v5, v6, vcc
	v_add_u32_e32 v6, s0, v8
	v_xor_b32_e32 v6, s0, v6
	v_mul_hi_u32 v2, v6, v2
	v_mul_lo_u32 v2, v2, s2
	v_sub_u32_e32 v2, v6, v2
	v_subrev_u32_e32 v6, s2, v2
	v_cmp_le_u32_e32 vcc, s2, v2
	v_xor_b32_e32 v5, s0, v5
	v_subrev_u32_e32 v5, s0, v5
	v_cndmask_b32_e32 v2, v2, v6, vcc
	v_subrev_u32_e32 v6, s2, v2
	v_cmp_le_u32_e32 vcc, s2, v2
	.loc	1 39 47                         ; kernels.py:39:47
	v_mul_lo_u32 v132, v5, s13
	.loc	1 39 25                         ; kernels.py:39:25
	s_nop 0
	v_cndmask_b32_e32 v2, v2, v6, vcc
	v_xor_b32_e32 v2, s0, v2
	v_subrev_u32_e32 v2, s0, v2
	.loc	1 39 47                         ; kernels.py:39:47
	v_mul_lo_u32 v133, v2, s13
.Ltmp22:
	.loc	2 43 17 is_stmt 1               ; standard.py:43:17 @[ kernels.py:42:33 ]
	s_add_i32 s13, s12, 63
.Ltmp23:
	.loc	1 42 22                         ; kernels.py:42:22
	s_cmp_gt_i32 s13, 63
	.loc	1 47 34                         ; kernels.py:47:34
	v_add_lshl_u32 v2, v130, v26, 1
	.loc	1 42 22                         ; kernels.py:42:22
	s_cselect_b64 vcc, -1, 0
	.loc	1 47 34                         ; kernels.py:47:34
	v_cndmask_b32_e32 v10, v27, v2, vcc
	v_add_lshl_u32 v2, v131, v26, 1
	s_and_b32 s21, s21, 0xffff
	v_cndmask_b32_e32 v11, v27, v2, vcc
	.loc	1 40 56                         ; kernels.py:40:56
	s_abs_i32 s12, s11
	.loc	1 47 34                         ; kernels.py:47:34
	buffer_load_dwordx4 v[2:5], v10, s[20:23], 0 offen
	buffer_load_dwordx4 v[6:9], v11, s[20:23], 0 offen
	.loc	1 40 56                         ; kernels.py:40:56
	v_cvt_f32_u32_e32 v11, s12
	.loc	1 47 34                         ; kernels.py:47:34
	v_add_lshl_u32 v10, v132, v26, 1
	v_cndmask_b32_e32 v21, v27, v10, vcc
	v_add_lshl_u32 v10, v133, v26, 1
	.loc	1 40 56                         ; kernels.py:40:56
	v_rcp_iflag_f32_e32 v23, v11
	.loc	1 47 34                         ; kernels.py:47:34
	v_cndmask_b32_e32 v22, v27, v10, vcc
	buffer_load_dwordx4 v[10:13], v21, s[20:23], 0 offen
	buffer_load_dwordx4 v[14:17], v22, s[20:23], 0 offen
	.loc	1 40 56                         ; kernels.py:40:56
	s_bfe_i32 s2, s1, 0x10017
	v_mul_f32_e32 v21, 0x4f7ffffe, v23
	v_cvt_u32_f32_e32 v21, v21
	v_add_u32_e32 v1, s2, v1
	s_sub_i32 s0, 0, s12
	v_xor_b32_e32 v22, s2, v1
	v_mul_lo_u32 v1, s0, v21
	v_mul_hi_u32 v1, v21, v1
	v_add_u32_e32 v1, v21, v1
	v_mul_hi_u32 v21, v22, v1
	v_mul_lo_u32 v21, v21, s12
	v_sub_u32_e32 v21, v22, v21
	v_subrev_u32_e32 v22, s12, v21
	v_cmp_le_u32_e64 s[0:1], s12, v21
	v_add_u32_e32 v18, s2, v18
	v_xor_b32_e32 v18, s2, v18
	v_cndmask_b32_e64 v21, v21, v22, s[0:1]
	v_subrev_u32_e32 v22, s12, v21
	v_cmp_le_u32_e64 s[0:1], s12, v21
	v_add_u32_e32 v19, s2, v19
	v_xor_b32_e32 v19, s2, v19
	v_cndmask_b32_e64 v21, v21, v22, s[0:1]
	v_mul_hi_u32 v22, v18, v1
	v_mul_lo_u32 v22, v22, s12
	v_sub_u32_e32 v18, v18, v22
	v_subrev_u32_e32 v22, s12, v18
	v_cmp_le_u32_e64 s[0:1], s12, v18
	v_add_u32_e32 v20, s2, v20
	v_xor_b32_e32 v20, s2, v20
	v_cndmask_b32_e64 v18, v18, v22, s[0:1]
	v_subrev_u32_e32 v22, s12, v18
	v_cmp_le_u32_e64 s[0:1], s12, v18
	v_xor_b32_e32 v21, s2, v21
	v_subrev_u32_e32 v21, s2, v21
	v_cndmask_b32_e64 v18, v18, v22, s[0:1]
	v_mul_hi_u32 v22, v19, v1
	v_mul_lo_u32 v22, v22, s12
	v_sub_u32_e32 v19, v19, v22
	v_subrev_u32_e32 v22, s12, v19
	v_cmp_le_u32_e64 s[0:1], s12, v19
	v_xor_b32_e32 v18, s2, v18
	v_subrev_u32_e32 v18, s2, v18
	v_cndmask_b32_e64 v19, v19, v22, s[0:1]
	v_subrev_u32_e32 v22, s12, v19
	v_cmp_le_u32_e64 s[0:1], s12, v19
	.loc	1 40 46 is_stmt 0               ; kernels.py:40:46
	v_mul_lo_u32 v134, v21, s14
	v_mul_lo_u32 v135, v18, s14
	.loc	1 40 56                         ; kernels.py:40:56
	v_cndmask_b32_e64 v19, v19, v22, s[0:1]
	v_mul_hi_u32 v22, v20, v1
	v_mul_lo_u32 v22, v22, s12
	v_sub_u32_e32 v20, v20, v22
	v_subrev_u32_e32 v22, s12, v20
	v_cmp_le_u32_e64 s[0:1], s12, v20
	v_xor_b32_e32 v19, s2, v19
	v_subrev_u32_e32 v19, s2, v19
	v_cndmask_b32_e64 v20, v20, v22, s[0:1]
	v_subrev_u32_e32 v22, s12, v20
	v_cmp_le_u32_e64 s[0:1], s12, v20
	.loc	1 47 52 is_stmt 1               ; kernels.py:47:52
	v_add_lshl_u32 v18, v134, v26, 1
	.loc	1 40 46                         ; kernels.py:40:46
	v_mul_lo_u32 v136, v19, s14
	.loc	1 40 56 is_stmt 0               ; kernels.py:40:56
	v_cndmask_b32_e64 v20, v20, v22, s[0:1]
	v_xor_b32_e32 v20, s2, v20
	v_subrev_u32_e32 v20, s2, v20
	.loc	1 47 52 is_stmt 1               ; kernels.py:47:52
	s_and_b32 s5, s5, 0xffff
	v_cndmask_b32_e32 v28, v27, v18, vcc
	v_add_lshl_u32 v18, v135, v26, 1
	.loc	1 40 46                         ; kernels.py:40:46
	v_mul_lo_u32 v137, v20, s14
	.loc	1 47 52                         ; kernels.py:47:52
	v_cndmask_b32_e32 v29, v27, v18, vcc
	buffer_load_dwordx4 v[18:21], v28, s[4:7], 0 offen
	buffer_load_dwordx4 v[22:25], v29, s[4:7], 0 offen
	v_add_lshl_u32 v28, v136, v26, 1
	v_cndmask_b32_e32 v34, v27, v28, vcc
	v_add_lshl_u32 v26, v137, v26, 1
	v_cndmask_b32_e32 v35, v27, v26, vcc
	buffer_load_dwordx4 v[26:29], v34, s[4:7], 0 offen
	buffer_load_dwordx4 v[30:33], v35, s[4:7], 0 offen
	.loc	1 47 34 is_stmt 0               ; kernels.py:47:34
	v_lshlrev_b32_e32 v34, 4, v0
	v_and_b32_e32 v35, 0x78, v0
	v_xor_b32_e32 v34, v34, v35
	v_add_u32_e32 v152, 0, v34
	s_movk_i32 s2, 0xff
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v152, v[2:3], v[6:7] offset1:16
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v152, v[10:11], v[14:15] offset0:32 offset1:48
	v_xor_b32_e32 v2, 8, v34
	s_movk_i32 s0, 0x100
	v_add_u32_e32 v153, 0, v2
	.loc	1 42 22 is_stmt 1               ; kernels.py:42:22
	v_cmp_gt_u32_e64 s[0:1], s0, v0
	v_cmp_lt_u32_e64 s[2:3], s2, v0
	.loc	1 47 34                         ; kernels.py:47:34
	ds_write2st64_b64 v153, v[4:5], v[8:9] offset1:16
	ds_write2st64_b64 v153, v[12:13], v[16:17] offset0:32 offset1:48
	.loc	1 47 52 is_stmt 0               ; kernels.py:47:52
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v152, v[18:19], v[22:23] offset0:64 offset1:80
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v152, v[26:27], v[30:31] offset0:96 offset1:112
	ds_write2st64_b64 v153, v[20:21], v[24:25] offset0:64 offset1:80
	ds_write2st64_b64 v153, v[28:29], v[32:33] offset0:96 offset1:112
	.loc	1 42 22 is_stmt 1               ; kernels.py:42:22
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_and_saveexec_b64 s[6:7], s[2:3]
	s_cbranch_execz .LBB0_2
; %bb.1:
	s_barrier
.LBB0_2:
	.loc	1 0 22 is_stmt 0                ; kernels.py:0:22
	s_or_b64 exec, exec, s[6:7]
.Ltmp24:
	.loc	1 18 38 is_stmt 1               ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_and_b32_e32 v146, 15, v0
	v_mov_b32_e32 v5, 0
.Ltmp25:
	.loc	1 42 22                         ; kernels.py:42:22
	s_cmpk_lt_i32 s13, 0x80
	v_lshlrev_b32_e32 v148, 7, v146
	v_lshrrev_b32_e32 v149, 1, v0
	v_lshlrev_b32_e32 v151, 5, v0
	v_lshlrev_b32_e32 v150, 3, v146
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v21, 0
	v_mov_b32_e32 v20, 0
	v_mov_b32_e32 v19, 0
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v25, 0
	v_mov_b32_e32 v24, 0
	v_mov_b32_e32 v23, 0
	v_mov_b32_e32 v22, 0
	v_mov_b32_e32 v29, 0
	v_mov_b32_e32 v28, 0
	v_mov_b32_e32 v27, 0
	v_mov_b32_e32 v26, 0
	v_mov_b32_e32 v37, 0
	v_mov_b32_e32 v36, 0
	v_mov_b32_e32 v35, 0
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v33, 0
	v_mov_b32_e32 v32, 0
	v_mov_b32_e32 v31, 0
	v_mov_b32_e32 v30, 0
	v_mov_b32_e32 v41, 0
	v_mov_b32_e32 v40, 0
	v_mov_b32_e32 v39, 0
	v_mov_b32_e32 v38, 0
	v_mov_b32_e32 v45, 0
	v_mov_b32_e32 v44, 0
	v_mov_b32_e32 v43, 0
	v_mov_b32_e32 v42, 0
	v_mov_b32_e32 v49, 0
	v_mov_b32_e32 v48, 0
	v_mov_b32_e32 v47, 0
	v_mov_b32_e32 v46, 0
	v_mov_b32_e32 v53, 0
	v_mov_b32_e32 v52, 0
	v_mov_b32_e32 v51, 0
	v_mov_b32_e32 v50, 0
	v_mov_b32_e32 v57, 0
	v_mov_b32_e32 v56, 0
	v_mov_b32_e32 v55, 0
	v_mov_b32_e32 v54, 0
	v_mov_b32_e32 v61, 0
	v_mov_b32_e32 v60, 0
	v_mov_b32_e32 v59, 0
	v_mov_b32_e32 v58, 0
	v_mov_b32_e32 v69, 0
	v_mov_b32_e32 v68, 0
	v_mov_b32_e32 v67, 0
	v_mov_b32_e32 v66, 0
	v_mov_b32_e32 v65, 0
	v_mov_b32_e32 v64, 0
	v_mov_b32_e32 v63, 0
	v_mov_b32_e32 v62, 0
	v_mov_b32_e32 v73, 0
	v_mov_b32_e32 v72, 0
	v_mov_b32_e32 v71, 0
	v_mov_b32_e32 v70, 0
	v_mov_b32_e32 v77, 0
	v_mov_b32_e32 v76, 0
	v_mov_b32_e32 v75, 0
	v_mov_b32_e32 v74, 0
	v_mov_b32_e32 v81, 0
	v_mov_b32_e32 v80, 0
	v_mov_b32_e32 v79, 0
	v_mov_b32_e32 v78, 0
	v_mov_b32_e32 v85, 0
	v_mov_b32_e32 v84, 0
	v_mov_b32_e32 v83, 0
	v_mov_b32_e32 v82, 0
	v_mov_b32_e32 v89, 0
	v_mov_b32_e32 v88, 0
	v_mov_b32_e32 v87, 0
	v_mov_b32_e32 v86, 0
	v_mov_b32_e32 v93, 0
	v_mov_b32_e32 v92, 0
	v_mov_b32_e32 v91, 0
	v_mov_b32_e32 v90, 0
	v_mov_b32_e32 v101, 0
	v_mov_b32_e32 v100, 0
	v_mov_b32_e32 v99, 0
	v_mov_b32_e32 v98, 0
	v_mov_b32_e32 v97, 0
	v_mov_b32_e32 v96, 0
	v_mov_b32_e32 v95, 0
	v_mov_b32_e32 v94, 0
	v_mov_b32_e32 v105, 0
	v_mov_b32_e32 v104, 0
	v_mov_b32_e32 v103, 0
	v_mov_b32_e32 v102, 0
	v_mov_b32_e32 v109, 0
	v_mov_b32_e32 v108, 0
	v_mov_b32_e32 v107, 0
	v_mov_b32_e32 v106, 0
	v_mov_b32_e32 v113, 0
	v_mov_b32_e32 v112, 0
	v_mov_b32_e32 v111, 0
	v_mov_b32_e32 v110, 0
	v_mov_b32_e32 v117, 0
	v_mov_b32_e32 v116, 0
	v_mov_b32_e32 v115, 0
	v_mov_b32_e32 v114, 0
	v_mov_b32_e32 v125, 0
	v_mov_b32_e32 v124, 0
	v_mov_b32_e32 v123, 0
	v_mov_b32_e32 v122, 0
	v_mov_b32_e32 v129, 0
	v_mov_b32_e32 v128, 0
	v_mov_b32_e32 v127, 0
	v_mov_b32_e32 v126, 0
	v_mov_b32_e32 v121, 0
	v_mov_b32_e32 v120, 0
	v_mov_b32_e32 v119, 0
	v_mov_b32_e32 v118, 0
	s_cbranch_scc1 .LBB0_5
; %bb.3:                                ; %.lr.ph
.Ltmp26:
	.loc	2 43 30                         ; standard.py:43:30 @[ kernels.py:42:33 ]
	s_ashr_i32 s2, s13, 31
	s_movk_i32 s3, 0x878
	s_lshr_b32 s2, s2, 26
	v_and_b32_e32 v2, 24, v149
	v_and_or_b32 v3, v147, s3, v148
	s_add_i32 s13, s13, s2
	v_xor_b32_e32 v3, v3, v2
	v_and_b32_e32 v4, 0x1800, v151
	v_xor_b32_e32 v2, v150, v2
	s_ashr_i32 s2, s13, 6
	v_or3_b32 v2, v4, v2, v148
.Ltmp27:
	.loc	1 42 22                         ; kernels.py:42:22
	v_and_b32_e32 v10, 7, v0
	v_xor_b32_e32 v4, 32, v3
	v_xor_b32_e32 v5, 64, v3
	v_xor_b32_e32 v6, 0x60, v3
	s_max_i32 s2, s2, 2
	v_xor_b32_e32 v7, 32, v2
	v_xor_b32_e32 v8, 64, v2
	v_xor_b32_e32 v9, 0x60, v2
	v_lshlrev_b32_e32 v154, 4, v10
	v_mov_b32_e32 v10, 0x80
	v_mov_b32_e32 v118, 0
	v_lshl_add_u32 v155, v137, 1, v10
	v_lshl_add_u32 v156, v136, 1, v10
	v_lshl_add_u32 v157, v135, 1, v10
	v_lshl_add_u32 v158, v134, 1, v10
	v_lshl_add_u32 v159, v133, 1, v10
	v_lshl_add_u32 v160, v132, 1, v10
	v_lshl_add_u32 v161, v131, 1, v10
	v_lshl_add_u32 v162, v130, 1, v10
	s_add_i32 s2, s2, -1
	v_add_u32_e32 v163, 0, v3
	v_add_u32_e32 v164, 0, v2
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
	v_add_u32_e32 v165, 0, v4
	v_add_u32_e32 v166, 0, v7
	v_add_u32_e32 v167, 0, v5
	v_add_u32_e32 v168, 0, v8
	v_add_u32_e32 v169, 0, v6
	v_add_u32_e32 v170, 0, v9
	v_mov_b32_e32 v119, v118
	v_mov_b32_e32 v120, v118
	v_mov_b32_e32 v121, v118
	v_mov_b32_e32 v126, v118
	v_mov_b32_e32 v127, v118
	v_mov_b32_e32 v128, v118
	v_mov_b32_e32 v129, v118
	v_mov_b32_e32 v122, v118
	v_mov_b32_e32 v123, v118
	v_mov_b32_e32 v124, v118
	v_mov_b32_e32 v125, v118
	v_mov_b32_e32 v114, v118
	v_mov_b32_e32 v115, v118
	v_mov_b32_e32 v116, v118
	v_mov_b32_e32 v117, v118
	v_mov_b32_e32 v110, v118
	v_mov_b32_e32 v111, v118
	v_mov_b32_e32 v112, v118
	v_mov_b32_e32 v113, v118
	v_mov_b32_e32 v106, v118
	v_mov_b32_e32 v107, v118
	v_mov_b32_e32 v108, v118
	v_mov_b32_e32 v109, v118
	v_mov_b32_e32 v102, v118
	v_mov_b32_e32 v103, v118
	v_mov_b32_e32 v104, v118
	v_mov_b32_e32 v105, v118
	v_mov_b32_e32 v94, v118
	v_mov_b32_e32 v95, v118
	v_mov_b32_e32 v96, v118
	v_mov_b32_e32 v97, v118
	v_mov_b32_e32 v98, v118
	v_mov_b32_e32 v99, v118
	v_mov_b32_e32 v100, v118
	v_mov_b32_e32 v101, v118
	v_mov_b32_e32 v90, v118
	v_mov_b32_e32 v91, v118
	v_mov_b32_e32 v92, v118
	v_mov_b32_e32 v93, v118
	v_mov_b32_e32 v86, v118
	v_mov_b32_e32 v87, v118
	v_mov_b32_e32 v88, v118
	v_mov_b32_e32 v89, v118
	v_mov_b32_e32 v82, v118
	v_mov_b32_e32 v83, v118
	v_mov_b32_e32 v84, v118
	v_mov_b32_e32 v85, v118
	v_mov_b32_e32 v78, v118
	v_mov_b32_e32 v79, v118
	v_mov_b32_e32 v80, v118
	v_mov_b32_e32 v81, v118
	v_mov_b32_e32 v74, v118
	v_mov_b32_e32 v75, v118
	v_mov_b32_e32 v76, v118
	v_mov_b32_e32 v77, v118
	v_mov_b32_e32 v70, v118
	v_mov_b32_e32 v71, v118
	v_mov_b32_e32 v72, v118
	v_mov_b32_e32 v73, v118
	v_mov_b32_e32 v62, v118
	v_mov_b32_e32 v63, v118
	v_mov_b32_e32 v64, v118
	v_mov_b32_e32 v65, v118
	v_mov_b32_e32 v66, v118
	v_mov_b32_e32 v67, v118
	v_mov_b32_e32 v68, v118
	v_mov_b32_e32 v69, v118
	v_mov_b32_e32 v58, v118
	v_mov_b32_e32 v59, v118
	v_mov_b32_e32 v60, v118
	v_mov_b32_e32 v61, v118
	v_mov_b32_e32 v54, v118
	v_mov_b32_e32 v55, v118
	v_mov_b32_e32 v56, v118
	v_mov_b32_e32 v57, v118
	v_mov_b32_e32 v50, v118
	v_mov_b32_e32 v51, v118
	v_mov_b32_e32 v52, v118
	v_mov_b32_e32 v53, v118
	v_mov_b32_e32 v46, v118
	v_mov_b32_e32 v47, v118
	v_mov_b32_e32 v48, v118
	v_mov_b32_e32 v49, v118
	v_mov_b32_e32 v42, v118
	v_mov_b32_e32 v43, v118
	v_mov_b32_e32 v44, v118
	v_mov_b32_e32 v45, v118
	v_mov_b32_e32 v38, v118
	v_mov_b32_e32 v39, v118
	v_mov_b32_e32 v40, v118
	v_mov_b32_e32 v41, v118
	v_mov_b32_e32 v30, v118
	v_mov_b32_e32 v31, v118
	v_mov_b32_e32 v32, v118
	v_mov_b32_e32 v33, v118
	v_mov_b32_e32 v34, v118
	v_mov_b32_e32 v35, v118
	v_mov_b32_e32 v36, v118
	v_mov_b32_e32 v37, v118
	v_mov_b32_e32 v26, v118
	v_mov_b32_e32 v27, v118
	v_mov_b32_e32 v28, v118
	v_mov_b32_e32 v29, v118
	v_mov_b32_e32 v22, v118
	v_mov_b32_e32 v23, v118
	v_mov_b32_e32 v24, v118
	v_mov_b32_e32 v25, v118
	v_mov_b32_e32 v18, v118
	v_mov_b32_e32 v19, v118
	v_mov_b32_e32 v20, v118
	v_mov_b32_e32 v21, v118
	v_mov_b32_e32 v14, v118
	v_mov_b32_e32 v15, v118
	v_mov_b32_e32 v16, v118
	v_mov_b32_e32 v17, v118
	v_mov_b32_e32 v10, v118
	v_mov_b32_e32 v11, v118
	v_mov_b32_e32 v12, v118
	v_mov_b32_e32 v13, v118
	v_mov_b32_e32 v6, v118
	v_mov_b32_e32 v7, v118
	v_mov_b32_e32 v8, v118
	v_mov_b32_e32 v9, v118
	v_mov_b32_e32 v2, v118
	v_mov_b32_e32 v3, v118
	v_mov_b32_e32 v4, v118
	v_mov_b32_e32 v5, v118
.LBB0_4:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 47 34                         ; kernels.py:47:34
	v_add_u32_e32 v130, v154, v162
	v_add_u32_e32 v134, v154, v161
	buffer_load_dwordx4 v[130:133], v130, s[20:23], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[138:141], v134, s[20:23], 0 offen
	v_add_u32_e32 v134, v154, v160
	v_add_u32_e32 v142, v154, v159
	buffer_load_dwordx4 v[134:137], v134, s[20:23], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[142:145], v142, s[20:23], 0 offen
	ds_read2st64_b64 v[172:175], v163 offset1:8
	ds_read2st64_b64 v[176:179], v163 offset0:16 offset1:24
	ds_read2st64_b64 v[180:183], v163 offset0:32 offset1:40
	ds_read2st64_b64 v[184:187], v163 offset0:48 offset1:56
	.loc	1 47 52 is_stmt 0               ; kernels.py:47:52
	ds_read2st64_b64 v[188:191], v164 offset0:64 offset1:80
	ds_read2st64_b64 v[192:195], v164 offset0:96 offset1:112
	.loc	1 48 36 is_stmt 1               ; kernels.py:48:36
	s_waitcnt lgkmcnt(0)
	s_barrier
	; sched_barrier mask(0x00000000)
	v_mfma_f32_16x16x16_bf16 v[118:121], v[188:189], v[172:173], v[118:121]
	s_setprio 1
	v_mfma_f32_16x16x16_bf16 v[126:129], v[190:191], v[172:173], v[126:129]
	v_mfma_f32_16x16x16_bf16 v[122:125], v[192:193], v[172:173], v[122:125]
	v_mfma_f32_16x16x16_bf16 v[114:117], v[194:195], v[172:173], v[114:117]
	v_mfma_f32_16x16x16_bf16 v[110:113], v[188:189], v[174:175], v[110:113]
	v_mfma_f32_16x16x16_bf16 v[106:109], v[190:191], v[174:175], v[106:109]
	v_mfma_f32_16x16x16_bf16 v[102:105], v[192:193], v[174:175], v[102:105]
	v_mfma_f32_16x16x16_bf16 v[94:97], v[194:195], v[174:175], v[94:97]
	v_mfma_f32_16x16x16_bf16 v[98:101], v[188:189], v[176:177], v[98:101]
	v_mfma_f32_16x16x16_bf16 v[90:93], v[190:191], v[176:177], v[90:93]
	v_mfma_f32_16x16x16_bf16 v[86:89], v[192:193], v[176:177], v[86:89]
	v_mfma_f32_16x16x16_bf16 v[82:85], v[194:195], v[176:177], v[82:85]
	v_mfma_f32_16x16x16_bf16 v[78:81], v[188:189], v[178:179], v[78:81]
	v_mfma_f32_16x16x16_bf16 v[74:77], v[190:191], v[178:179], v[74:77]
	v_mfma_f32_16x16x16_bf16 v[70:73], v[192:193], v[178:179], v[70:73]
	v_mfma_f32_16x16x16_bf16 v[62:65], v[194:195], v[178:179], v[62:65]
	v_mfma_f32_16x16x16_bf16 v[66:69], v[188:189], v[180:181], v[66:69]
	v_mfma_f32_16x16x16_bf16 v[58:61], v[190:191], v[180:181], v[58:61]
	v_mfma_f32_16x16x16_bf16 v[54:57], v[192:193], v[180:181], v[54:57]
	v_mfma_f32_16x16x16_bf16 v[50:53], v[194:195], v[180:181], v[50:53]
	v_mfma_f32_16x16x16_bf16 v[46:49], v[188:189], v[182:183], v[46:49]
	v_mfma_f32_16x16x16_bf16 v[42:45], v[190:191], v[182:183], v[42:45]
	v_mfma_f32_16x16x16_bf16 v[38:41], v[192:193], v[182:183], v[38:41]
	v_mfma_f32_16x16x16_bf16 v[30:33], v[194:195], v[182:183], v[30:33]
	v_mfma_f32_16x16x16_bf16 v[34:37], v[188:189], v[184:185], v[34:37]
	v_mfma_f32_16x16x16_bf16 v[26:29], v[190:191], v[184:185], v[26:29]
	v_mfma_f32_16x16x16_bf16 v[22:25], v[192:193], v[184:185], v[22:25]
	v_mfma_f32_16x16x16_bf16 v[18:21], v[194:195], v[184:185], v[18:21]
	v_mfma_f32_16x16x16_bf16 v[14:17], v[188:189], v[186:187], v[14:17]
	v_mfma_f32_16x16x16_bf16 v[10:13], v[190:191], v[186:187], v[10:13]
	v_mfma_f32_16x16x16_bf16 v[6:9], v[192:193], v[186:187], v[6:9]
	v_mfma_f32_16x16x16_bf16 v[2:5], v[194:195], v[186:187], v[2:5]
	s_setprio 0
	s_barrier
	; sched_barrier mask(0x00000000)
	.loc	1 47 52                         ; kernels.py:47:52
	v_add_u32_e32 v171, v154, v158
	v_add_u32_e32 v176, v154, v157
	buffer_load_dwordx4 v[172:175], v171, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[176:179], v176, s[4:7], 0 offen
	v_add_u32_e32 v171, v154, v156
	v_add_u32_e32 v184, v154, v155
	buffer_load_dwordx4 v[180:183], v171, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[184:187], v184, s[4:7], 0 offen
	.loc	1 47 34 is_stmt 0               ; kernels.py:47:34
	ds_read2st64_b64 v[188:191], v165 offset1:8
	ds_read2st64_b64 v[192:195], v165 offset0:16 offset1:24
	ds_read2st64_b64 v[196:199], v165 offset0:32 offset1:40
	ds_read2st64_b64 v[200:203], v165 offset0:48 offset1:56
	.loc	1 47 52                         ; kernels.py:47:52
	ds_read2st64_b64 v[204:207], v166 offset0:64 offset1:80
	ds_read2st64_b64 v[208:211], v166 offset0:96 offset1:112
	.loc	1 48 36 is_stmt 1               ; kernels.py:48:36
	s_waitcnt lgkmcnt(0)
	s_barrier
	; sched_barrier mask(0x00000000)
	v_mfma_f32_16x16x16_bf16 v[118:121], v[204:205], v[188:189], v[118:121]
	s_setprio 1
	v_mfma_f32_16x16x16_bf16 v[126:129], v[206:207], v[188:189], v[126:129]
	v_mfma_f32_16x16x16_bf16 v[122:125], v[208:209], v[188:189], v[122:125]
	v_mfma_f32_16x16x16_bf16 v[114:117], v[210:211], v[188:189], v[114:117]
	v_mfma_f32_16x16x16_bf16 v[110:113], v[204:205], v[190:191], v[110:113]
	v_mfma_f32_16x16x16_bf16 v[106:109], v[206:207], v[190:191], v[106:109]
	v_mfma_f32_16x16x16_bf16 v[102:105], v[208:209], v[190:191], v[102:105]
	v_mfma_f32_16x16x16_bf16 v[94:97], v[210:211], v[190:191], v[94:97]
	v_mfma_f32_16x16x16_bf16 v[98:101], v[204:205], v[192:193], v[98:101]
	v_mfma_f32_16x16x16_bf16 v[90:93], v[206:207], v[192:193], v[90:93]
	v_mfma_f32_16x16x16_bf16 v[86:89], v[208:209], v[192:193], v[86:89]
	v_mfma_f32_16x16x16_bf16 v[82:85], v[210:211], v[192:193], v[82:85]
	v_mfma_f32_16x16x16_bf16 v[78:81], v[204:205], v[194:195], v[78:81]
	v_mfma_f32_16x16x16_bf16 v[74:77], v[206:207], v[194:195], v[74:77]
	v_mfma_f32_16x16x16_bf16 v[70:73], v[208:209], v[194:195], v[70:73]
	v_mfma_f32_16x16x16_bf16 v[62:65], v[210:211], v[194:195], v[62:65]
	v_mfma_f32_16x16x16_bf16 v[66:69], v[204:205], v[196:197], v[66:69]
	v_mfma_f32_16x16x16_bf16 v[58:61], v[206:207], v[196:197], v[58:61]
	v_mfma_f32_16x16x16_bf16 v[54:57], v[208:209], v[196:197], v[54:57]
	v_mfma_f32_16x16x16_bf16 v[50:53], v[210:211], v[196:197], v[50:53]
	v_mfma_f32_16x16x16_bf16 v[46:49], v[204:205], v[198:199], v[46:49]
	v_mfma_f32_16x16x16_bf16 v[42:45], v[206:207], v[198:199], v[42:45]
	v_mfma_f32_16x16x16_bf16 v[38:41], v[208:209], v[198:199], v[38:41]
	v_mfma_f32_16x16x16_bf16 v[30:33], v[210:211], v[198:199], v[30:33]
	v_mfma_f32_16x16x16_bf16 v[34:37], v[204:205], v[200:201], v[34:37]
	v_mfma_f32_16x16x16_bf16 v[26:29], v[206:207], v[200:201], v[26:29]
	v_mfma_f32_16x16x16_bf16 v[22:25], v[208:209], v[200:201], v[22:25]
	v_mfma_f32_16x16x16_bf16 v[18:21], v[210:211], v[200:201], v[18:21]
	v_mfma_f32_16x16x16_bf16 v[14:17], v[204:205], v[202:203], v[14:17]
	v_mfma_f32_16x16x16_bf16 v[10:13], v[206:207], v[202:203], v[10:13]
	v_mfma_f32_16x16x16_bf16 v[6:9], v[208:209], v[202:203], v[6:9]
	v_mfma_f32_16x16x16_bf16 v[2:5], v[210:211], v[202:203], v[2:5]
	s_setprio 0
	s_barrier
	; sched_barrier mask(0x00000000)
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[188:191], v167 offset1:8
	ds_read2st64_b64 v[192:195], v167 offset0:16 offset1:24
	ds_read2st64_b64 v[196:199], v167 offset0:32 offset1:40
	ds_read2st64_b64 v[200:203], v167 offset0:48 offset1:56
	.loc	1 47 52 is_stmt 0               ; kernels.py:47:52
	ds_read2st64_b64 v[204:207], v168 offset0:64 offset1:80
	ds_read2st64_b64 v[208:211], v168 offset0:96 offset1:112
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[212:215], v169 offset1:8
	ds_read2st64_b64 v[216:219], v169 offset0:16 offset1:24
	ds_read2st64_b64 v[220:223], v169 offset0:32 offset1:40
	ds_read2st64_b64 v[224:227], v169 offset0:48 offset1:56
	.loc	1 47 52                         ; kernels.py:47:52
	ds_read2st64_b64 v[228:231], v170 offset0:64 offset1:80
	ds_read2st64_b64 v[232:235], v170 offset0:96 offset1:112
	.loc	1 48 36 is_stmt 1               ; kernels.py:48:36
	s_waitcnt lgkmcnt(0)
	s_barrier
	; sched_barrier mask(0x00000000)
	v_mfma_f32_16x16x16_bf16 v[118:121], v[204:205], v[188:189], v[118:121]
	s_setprio 1
	v_mfma_f32_16x16x16_bf16 v[126:129], v[206:207], v[188:189], v[126:129]
	v_mfma_f32_16x16x16_bf16 v[122:125], v[208:209], v[188:189], v[122:125]
	v_mfma_f32_16x16x16_bf16 v[114:117], v[210:211], v[188:189], v[114:117]
	v_mfma_f32_16x16x16_bf16 v[110:113], v[204:205], v[190:191], v[110:113]
	v_mfma_f32_16x16x16_bf16 v[106:109], v[206:207], v[190:191], v[106:109]
	v_mfma_f32_16x16x16_bf16 v[102:105], v[208:209], v[190:191], v[102:105]
	v_mfma_f32_16x16x16_bf16 v[94:97], v[210:211], v[190:191], v[94:97]
	v_mfma_f32_16x16x16_bf16 v[98:101], v[204:205], v[192:193], v[98:101]
	v_mfma_f32_16x16x16_bf16 v[90:93], v[206:207], v[192:193], v[90:93]
	v_mfma_f32_16x16x16_bf16 v[86:89], v[208:209], v[192:193], v[86:89]
	v_mfma_f32_16x16x16_bf16 v[82:85], v[210:211], v[192:193], v[82:85]
	v_mfma_f32_16x16x16_bf16 v[78:81], v[204:205], v[194:195], v[78:81]
	v_mfma_f32_16x16x16_bf16 v[74:77], v[206:207], v[194:195], v[74:77]
	v_mfma_f32_16x16x16_bf16 v[70:73], v[208:209], v[194:195], v[70:73]
	v_mfma_f32_16x16x16_bf16 v[62:65], v[210:211], v[194:195], v[62:65]
	v_mfma_f32_16x16x16_bf16 v[66:69], v[204:205], v[196:197], v[66:69]
	v_mfma_f32_16x16x16_bf16 v[58:61], v[206:207], v[196:197], v[58:61]
	v_mfma_f32_16x16x16_bf16 v[54:57], v[208:209], v[196:197], v[54:57]
	v_mfma_f32_16x16x16_bf16 v[50:53], v[210:211], v[196:197], v[50:53]
	v_mfma_f32_16x16x16_bf16 v[46:49], v[204:205], v[198:199], v[46:49]
	v_mfma_f32_16x16x16_bf16 v[42:45], v[206:207], v[198:199], v[42:45]
	v_mfma_f32_16x16x16_bf16 v[38:41], v[208:209], v[198:199], v[38:41]
	v_mfma_f32_16x16x16_bf16 v[30:33], v[210:211], v[198:199], v[30:33]
	v_mfma_f32_16x16x16_bf16 v[34:37], v[204:205], v[200:201], v[34:37]
	v_mfma_f32_16x16x16_bf16 v[26:29], v[206:207], v[200:201], v[26:29]
	v_mfma_f32_16x16x16_bf16 v[22:25], v[208:209], v[200:201], v[22:25]
	v_mfma_f32_16x16x16_bf16 v[18:21], v[210:211], v[200:201], v[18:21]
	v_mfma_f32_16x16x16_bf16 v[14:17], v[204:205], v[202:203], v[14:17]
	v_mfma_f32_16x16x16_bf16 v[10:13], v[206:207], v[202:203], v[10:13]
	v_mfma_f32_16x16x16_bf16 v[6:9], v[208:209], v[202:203], v[6:9]
	v_mfma_f32_16x16x16_bf16 v[2:5], v[210:211], v[202:203], v[2:5]
	s_setprio 0
	s_barrier
	s_waitcnt vmcnt(6)
	; sched_barrier mask(0x00000000)
	.loc	1 47 34                         ; kernels.py:47:34
	ds_write2st64_b64 v152, v[130:131], v[138:139] offset1:16
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v152, v[134:135], v[142:143] offset0:32 offset1:48
	ds_write2st64_b64 v153, v[132:133], v[140:141] offset1:16
	ds_write2st64_b64 v153, v[136:137], v[144:145] offset0:32 offset1:48
	.loc	1 47 52 is_stmt 0               ; kernels.py:47:52
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v152, v[172:173], v[176:177] offset0:64 offset1:80
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v152, v[180:181], v[184:185] offset0:96 offset1:112
	ds_write2st64_b64 v153, v[174:175], v[178:179] offset0:64 offset1:80
	ds_write2st64_b64 v153, v[182:183], v[186:187] offset0:96 offset1:112
	.loc	1 48 36 is_stmt 1               ; kernels.py:48:36
	s_waitcnt lgkmcnt(0)
	s_barrier
	; sched_barrier mask(0x00000000)
	v_mfma_f32_16x16x16_bf16 v[118:121], v[228:229], v[212:213], v[118:121]
	s_setprio 1
	v_mfma_f32_16x16x16_bf16 v[126:129], v[230:231], v[212:213], v[126:129]
	v_mfma_f32_16x16x16_bf16 v[122:125], v[232:233], v[212:213], v[122:125]
	v_mfma_f32_16x16x16_bf16 v[114:117], v[234:235], v[212:213], v[114:117]
	v_mfma_f32_16x16x16_bf16 v[110:113], v[228:229], v[214:215], v[110:113]
	v_mfma_f32_16x16x16_bf16 v[106:109], v[230:231], v[214:215], v[106:109]
	v_mfma_f32_16x16x16_bf16 v[102:105], v[232:233], v[214:215], v[102:105]
	v_mfma_f32_16x16x16_bf16 v[94:97], v[234:235], v[214:215], v[94:97]
	v_mfma_f32_16x16x16_bf16 v[98:101], v[228:229], v[216:217], v[98:101]
	v_mfma_f32_16x16x16_bf16 v[90:93], v[230:231], v[216:217], v[90:93]
	v_mfma_f32_16x16x16_bf16 v[86:89], v[232:233], v[216:217], v[86:89]
	v_mfma_f32_16x16x16_bf16 v[82:85], v[234:235], v[216:217], v[82:85]
	v_mfma_f32_16x16x16_bf16 v[78:81], v[228:229], v[218:219], v[78:81]
	v_mfma_f32_16x16x16_bf16 v[74:77], v[230:231], v[218:219], v[74:77]
	v_mfma_f32_16x16x16_bf16 v[70:73], v[232:233], v[218:219], v[70:73]
	v_mfma_f32_16x16x16_bf16 v[62:65], v[234:235], v[218:219], v[62:65]
	v_mfma_f32_16x16x16_bf16 v[66:69], v[228:229], v[220:221], v[66:69]
	v_mfma_f32_16x16x16_bf16 v[58:61], v[230:231], v[220:221], v[58:61]
	v_mfma_f32_16x16x16_bf16 v[54:57], v[232:233], v[220:221], v[54:57]
	v_mfma_f32_16x16x16_bf16 v[50:53], v[234:235], v[220:221], v[50:53]
	v_mfma_f32_16x16x16_bf16 v[46:49], v[228:229], v[222:223], v[46:49]
	v_mfma_f32_16x16x16_bf16 v[42:45], v[230:231], v[222:223], v[42:45]
	v_mfma_f32_16x16x16_bf16 v[38:41], v[232:233], v[222:223], v[38:41]
	v_mfma_f32_16x16x16_bf16 v[30:33], v[234:235], v[222:223], v[30:33]
	v_mfma_f32_16x16x16_bf16 v[34:37], v[228:229], v[224:225], v[34:37]
	v_mfma_f32_16x16x16_bf16 v[26:29], v[230:231], v[224:225], v[26:29]
	v_mfma_f32_16x16x16_bf16 v[22:25], v[232:233], v[224:225], v[22:25]
	v_mfma_f32_16x16x16_bf16 v[18:21], v[234:235], v[224:225], v[18:21]
	v_mfma_f32_16x16x16_bf16 v[14:17], v[228:229], v[226:227], v[14:17]
	v_mfma_f32_16x16x16_bf16 v[10:13], v[230:231], v[226:227], v[10:13]
	v_mfma_f32_16x16x16_bf16 v[6:9], v[232:233], v[226:227], v[6:9]
	v_mfma_f32_16x16x16_bf16 v[2:5], v[234:235], v[226:227], v[2:5]
	s_setprio 0
	s_barrier
	; sched_barrier mask(0x00000000)
	.loc	1 42 22                         ; kernels.py:42:22
	s_add_i32 s2, s2, -1
	v_add_u32_e32 v155, 0x80, v155
	v_add_u32_e32 v156, 0x80, v156
	v_add_u32_e32 v157, 0x80, v157
	v_add_u32_e32 v158, 0x80, v158
	v_add_u32_e32 v159, 0x80, v159
	v_add_u32_e32 v160, 0x80, v160
	v_add_u32_e32 v161, 0x80, v161
	s_cmp_lg_u32 s2, 0
	v_add_u32_e32 v162, 0x80, v162
	s_cbranch_scc1 .LBB0_4
.LBB0_5:                                ; %._crit_edge
	s_and_saveexec_b64 s[2:3], s[0:1]
	s_cbranch_execz .LBB0_7
; %bb.6:
	s_barrier
.LBB0_7:
	.loc	1 0 22 is_stmt 0                ; kernels.py:0:22
	s_or_b64 exec, exec, s[2:3]
	.loc	1 48 36 is_stmt 1               ; kernels.py:48:36
	s_andn2_b64 vcc, exec, vcc
	s_cbranch_vccnz .LBB0_9
; %bb.8:
	.loc	1 47 34                         ; kernels.py:47:34
	v_and_b32_e32 v138, 24, v149
	.loc	1 47 52 is_stmt 0               ; kernels.py:47:52
	v_and_b32_e32 v130, 0x1800, v151
	v_xor_b32_e32 v131, v150, v138
	v_or3_b32 v139, v130, v131, v148
	v_add_u32_e32 v164, 0, v139
	ds_read2st64_b64 v[134:137], v164 offset0:64 offset1:80
	s_movk_i32 s0, 0x878
	ds_read2st64_b64 v[164:167], v164 offset0:96 offset1:112
	.loc	1 47 34                         ; kernels.py:47:34
	v_and_or_b32 v140, v147, s0, v148
	v_xor_b32_e32 v147, v140, v138
	.loc	1 47 52                         ; kernels.py:47:52
	v_xad_u32 v168, v139, 32, 0
	.loc	1 47 34                         ; kernels.py:47:34
	v_add_u32_e32 v180, 0, v147
	.loc	1 47 52                         ; kernels.py:47:52
	ds_read2st64_b64 v[130:133], v168 offset0:64 offset1:80
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[142:145], v180 offset1:8
	.loc	1 47 52                         ; kernels.py:47:52
	ds_read2st64_b64 v[168:171], v168 offset0:96 offset1:112
	v_xad_u32 v172, v139, 64, 0
	.loc	1 47 34                         ; kernels.py:47:34
	v_xad_u32 v181, v147, 32, 0
	.loc	1 47 52                         ; kernels.py:47:52
	v_xor_b32_e32 v152, 0x60, v139
	ds_read2st64_b64 v[138:141], v172 offset0:64 offset1:80
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[148:151], v181 offset1:8
	.loc	1 47 52                         ; kernels.py:47:52
	ds_read2st64_b64 v[172:175], v172 offset0:96 offset1:112
	.loc	1 48 36 is_stmt 1               ; kernels.py:48:36
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_16x16x16_bf16 v[118:121], v[134:135], v[142:143], v[118:121]
	.loc	1 47 52                         ; kernels.py:47:52
	v_add_u32_e32 v176, 0, v152
	.loc	1 47 34 is_stmt 0               ; kernels.py:47:34
	v_xad_u32 v182, v147, 64, 0
	ds_read2st64_b64 v[152:155], v182 offset1:8
	.loc	1 48 36 is_stmt 1               ; kernels.py:48:36
	v_mfma_f32_16x16x16_bf16 v[126:129], v[136:137], v[142:143], v[126:129]
	.loc	1 47 52                         ; kernels.py:47:52
	ds_read2st64_b64 v[156:159], v176 offset0:64 offset1:80
	ds_read2st64_b64 v[176:179], v176 offset0:96 offset1:112
	.loc	1 47 34 is_stmt 0               ; kernels.py:47:34
	v_xor_b32_e32 v147, 0x60, v147
	.loc	1 48 36 is_stmt 1               ; kernels.py:48:36
	v_mfma_f32_16x16x16_bf16 v[122:125], v[164:165], v[142:143], v[122:125]
	.loc	1 47 34                         ; kernels.py:47:34
	v_add_u32_e32 v147, 0, v147
	ds_read2st64_b64 v[160:163], v147 offset1:8
	.loc	1 48 36                         ; kernels.py:48:36
	v_mfma_f32_16x16x16_bf16 v[114:117], v[166:167], v[142:143], v[114:117]
	v_mfma_f32_16x16x16_bf16 v[110:113], v[134:135], v[144:145], v[110:113]
	v_mfma_f32_16x16x16_bf16 v[106:109], v[136:137], v[144:145], v[106:109]
	v_mfma_f32_16x16x16_bf16 v[102:105], v[164:165], v[144:145], v[102:105]
	v_mfma_f32_16x16x16_bf16 v[94:97], v[166:167], v[144:145], v[94:97]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[142:145], v180 offset0:16 offset1:24
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_16x16x16_bf16 v[118:121], v[130:131], v[148:149], v[118:121]
	v_mfma_f32_16x16x16_bf16 v[126:129], v[132:133], v[148:149], v[126:129]
	v_mfma_f32_16x16x16_bf16 v[122:125], v[168:169], v[148:149], v[122:125]
	v_mfma_f32_16x16x16_bf16 v[114:117], v[170:171], v[148:149], v[114:117]
	v_mfma_f32_16x16x16_bf16 v[110:113], v[130:131], v[150:151], v[110:113]
	v_mfma_f32_16x16x16_bf16 v[106:109], v[132:133], v[150:151], v[106:109]
	v_mfma_f32_16x16x16_bf16 v[102:105], v[168:169], v[150:151], v[102:105]
	v_mfma_f32_16x16x16_bf16 v[94:97], v[170:171], v[150:151], v[94:97]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[148:151], v181 offset0:16 offset1:24
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_bf16 v[98:101], v[134:135], v[142:143], v[98:101]
	v_mfma_f32_16x16x16_bf16 v[90:93], v[136:137], v[142:143], v[90:93]
	v_mfma_f32_16x16x16_bf16 v[86:89], v[164:165], v[142:143], v[86:89]
	v_mfma_f32_16x16x16_bf16 v[82:85], v[166:167], v[142:143], v[82:85]
	v_mfma_f32_16x16x16_bf16 v[78:81], v[134:135], v[144:145], v[78:81]
	v_mfma_f32_16x16x16_bf16 v[74:77], v[136:137], v[144:145], v[74:77]
	v_mfma_f32_16x16x16_bf16 v[70:73], v[164:165], v[144:145], v[70:73]
	v_mfma_f32_16x16x16_bf16 v[62:65], v[166:167], v[144:145], v[62:65]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[142:145], v180 offset0:32 offset1:40
	.loc	1 48 36                         ; kernels.py:48:36
	v_mfma_f32_16x16x16_bf16 v[118:121], v[138:139], v[152:153], v[118:121]
	v_mfma_f32_16x16x16_bf16 v[126:129], v[140:141], v[152:153], v[126:129]
	v_mfma_f32_16x16x16_bf16 v[122:125], v[172:173], v[152:153], v[122:125]
	v_mfma_f32_16x16x16_bf16 v[114:117], v[174:175], v[152:153], v[114:117]
	v_mfma_f32_16x16x16_bf16 v[110:113], v[138:139], v[154:155], v[110:113]
	v_mfma_f32_16x16x16_bf16 v[106:109], v[140:141], v[154:155], v[106:109]
	v_mfma_f32_16x16x16_bf16 v[102:105], v[172:173], v[154:155], v[102:105]
	v_mfma_f32_16x16x16_bf16 v[94:97], v[174:175], v[154:155], v[94:97]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[152:155], v182 offset0:16 offset1:24
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_bf16 v[98:101], v[130:131], v[148:149], v[98:101]
	v_mfma_f32_16x16x16_bf16 v[90:93], v[132:133], v[148:149], v[90:93]
	v_mfma_f32_16x16x16_bf16 v[86:89], v[168:169], v[148:149], v[86:89]
	v_mfma_f32_16x16x16_bf16 v[82:85], v[170:171], v[148:149], v[82:85]
	v_mfma_f32_16x16x16_bf16 v[78:81], v[130:131], v[150:151], v[78:81]
	v_mfma_f32_16x16x16_bf16 v[74:77], v[132:133], v[150:151], v[74:77]
	v_mfma_f32_16x16x16_bf16 v[70:73], v[168:169], v[150:151], v[70:73]
	v_mfma_f32_16x16x16_bf16 v[62:65], v[170:171], v[150:151], v[62:65]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[148:151], v181 offset0:32 offset1:40
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_bf16 v[66:69], v[134:135], v[142:143], v[66:69]
	v_mfma_f32_16x16x16_bf16 v[58:61], v[136:137], v[142:143], v[58:61]
	v_mfma_f32_16x16x16_bf16 v[54:57], v[164:165], v[142:143], v[54:57]
	v_mfma_f32_16x16x16_bf16 v[50:53], v[166:167], v[142:143], v[50:53]
	v_mfma_f32_16x16x16_bf16 v[46:49], v[134:135], v[144:145], v[46:49]
	v_mfma_f32_16x16x16_bf16 v[42:45], v[136:137], v[144:145], v[42:45]
	v_mfma_f32_16x16x16_bf16 v[38:41], v[164:165], v[144:145], v[38:41]
	v_mfma_f32_16x16x16_bf16 v[30:33], v[166:167], v[144:145], v[30:33]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[142:145], v180 offset0:48 offset1:56
	.loc	1 48 36                         ; kernels.py:48:36
	v_mfma_f32_16x16x16_bf16 v[118:121], v[156:157], v[160:161], v[118:121]
	v_mfma_f32_16x16x16_bf16 v[126:129], v[158:159], v[160:161], v[126:129]
	v_mfma_f32_16x16x16_bf16 v[122:125], v[176:177], v[160:161], v[122:125]
	v_mfma_f32_16x16x16_bf16 v[114:117], v[178:179], v[160:161], v[114:117]
	v_mfma_f32_16x16x16_bf16 v[110:113], v[156:157], v[162:163], v[110:113]
	v_mfma_f32_16x16x16_bf16 v[106:109], v[158:159], v[162:163], v[106:109]
	v_mfma_f32_16x16x16_bf16 v[102:105], v[176:177], v[162:163], v[102:105]
	v_mfma_f32_16x16x16_bf16 v[94:97], v[178:179], v[162:163], v[94:97]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[160:163], v147 offset0:16 offset1:24
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_bf16 v[98:101], v[138:139], v[152:153], v[98:101]
	v_mfma_f32_16x16x16_bf16 v[90:93], v[140:141], v[152:153], v[90:93]
	v_mfma_f32_16x16x16_bf16 v[86:89], v[172:173], v[152:153], v[86:89]
	v_mfma_f32_16x16x16_bf16 v[82:85], v[174:175], v[152:153], v[82:85]
	v_mfma_f32_16x16x16_bf16 v[78:81], v[138:139], v[154:155], v[78:81]
	v_mfma_f32_16x16x16_bf16 v[74:77], v[140:141], v[154:155], v[74:77]
	v_mfma_f32_16x16x16_bf16 v[70:73], v[172:173], v[154:155], v[70:73]
	v_mfma_f32_16x16x16_bf16 v[62:65], v[174:175], v[154:155], v[62:65]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[152:155], v182 offset0:32 offset1:40
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_bf16 v[66:69], v[130:131], v[148:149], v[66:69]
	v_mfma_f32_16x16x16_bf16 v[58:61], v[132:133], v[148:149], v[58:61]
	v_mfma_f32_16x16x16_bf16 v[54:57], v[168:169], v[148:149], v[54:57]
	v_mfma_f32_16x16x16_bf16 v[50:53], v[170:171], v[148:149], v[50:53]
	v_mfma_f32_16x16x16_bf16 v[46:49], v[130:131], v[150:151], v[46:49]
	v_mfma_f32_16x16x16_bf16 v[42:45], v[132:133], v[150:151], v[42:45]
	v_mfma_f32_16x16x16_bf16 v[38:41], v[168:169], v[150:151], v[38:41]
	v_mfma_f32_16x16x16_bf16 v[30:33], v[170:171], v[150:151], v[30:33]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[148:151], v181 offset0:48 offset1:56
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_16x16x16_bf16 v[34:37], v[134:135], v[142:143], v[34:37]
	v_mfma_f32_16x16x16_bf16 v[26:29], v[136:137], v[142:143], v[26:29]
	v_mfma_f32_16x16x16_bf16 v[22:25], v[164:165], v[142:143], v[22:25]
	v_mfma_f32_16x16x16_bf16 v[18:21], v[166:167], v[142:143], v[18:21]
	v_mfma_f32_16x16x16_bf16 v[14:17], v[134:135], v[144:145], v[14:17]
	v_mfma_f32_16x16x16_bf16 v[10:13], v[136:137], v[144:145], v[10:13]
	v_mfma_f32_16x16x16_bf16 v[6:9], v[164:165], v[144:145], v[6:9]
	v_mfma_f32_16x16x16_bf16 v[2:5], v[166:167], v[144:145], v[2:5]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_bf16 v[98:101], v[156:157], v[160:161], v[98:101]
	v_mfma_f32_16x16x16_bf16 v[90:93], v[158:159], v[160:161], v[90:93]
	v_mfma_f32_16x16x16_bf16 v[86:89], v[176:177], v[160:161], v[86:89]
	v_mfma_f32_16x16x16_bf16 v[82:85], v[178:179], v[160:161], v[82:85]
	v_mfma_f32_16x16x16_bf16 v[78:81], v[156:157], v[162:163], v[78:81]
	v_mfma_f32_16x16x16_bf16 v[74:77], v[158:159], v[162:163], v[74:77]
	v_mfma_f32_16x16x16_bf16 v[70:73], v[176:177], v[162:163], v[70:73]
	v_mfma_f32_16x16x16_bf16 v[62:65], v[178:179], v[162:163], v[62:65]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[160:163], v147 offset0:32 offset1:40
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_bf16 v[66:69], v[138:139], v[152:153], v[66:69]
	v_mfma_f32_16x16x16_bf16 v[58:61], v[140:141], v[152:153], v[58:61]
	v_mfma_f32_16x16x16_bf16 v[54:57], v[172:173], v[152:153], v[54:57]
	v_mfma_f32_16x16x16_bf16 v[50:53], v[174:175], v[152:153], v[50:53]
	v_mfma_f32_16x16x16_bf16 v[46:49], v[138:139], v[154:155], v[46:49]
	v_mfma_f32_16x16x16_bf16 v[42:45], v[140:141], v[154:155], v[42:45]
	v_mfma_f32_16x16x16_bf16 v[38:41], v[172:173], v[154:155], v[38:41]
	v_mfma_f32_16x16x16_bf16 v[30:33], v[174:175], v[154:155], v[30:33]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[152:155], v182 offset0:48 offset1:56
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x16_bf16 v[34:37], v[130:131], v[148:149], v[34:37]
	v_mfma_f32_16x16x16_bf16 v[26:29], v[132:133], v[148:149], v[26:29]
	v_mfma_f32_16x16x16_bf16 v[22:25], v[168:169], v[148:149], v[22:25]
	v_mfma_f32_16x16x16_bf16 v[18:21], v[170:171], v[148:149], v[18:21]
	v_mfma_f32_16x16x16_bf16 v[14:17], v[130:131], v[150:151], v[14:17]
	v_mfma_f32_16x16x16_bf16 v[10:13], v[132:133], v[150:151], v[10:13]
	v_mfma_f32_16x16x16_bf16 v[6:9], v[168:169], v[150:151], v[6:9]
	v_mfma_f32_16x16x16_bf16 v[2:5], v[170:171], v[150:151], v[2:5]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_bf16 v[66:69], v[156:157], v[160:161], v[66:69]
	v_mfma_f32_16x16x16_bf16 v[58:61], v[158:159], v[160:161], v[58:61]
	v_mfma_f32_16x16x16_bf16 v[54:57], v[176:177], v[160:161], v[54:57]
	v_mfma_f32_16x16x16_bf16 v[50:53], v[178:179], v[160:161], v[50:53]
	v_mfma_f32_16x16x16_bf16 v[46:49], v[156:157], v[162:163], v[46:49]
	v_mfma_f32_16x16x16_bf16 v[42:45], v[158:159], v[162:163], v[42:45]
	v_mfma_f32_16x16x16_bf16 v[38:41], v[176:177], v[162:163], v[38:41]
	v_mfma_f32_16x16x16_bf16 v[30:33], v[178:179], v[162:163], v[30:33]
	.loc	1 47 34                         ; kernels.py:47:34
	ds_read2st64_b64 v[160:163], v147 offset0:48 offset1:56
	.loc	1 48 36                         ; kernels.py:48:36
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x16_bf16 v[34:37], v[138:139], v[152:153], v[34:37]
	v_mfma_f32_16x16x16_bf16 v[26:29], v[140:141], v[152:153], v[26:29]
	v_mfma_f32_16x16x16_bf16 v[22:25], v[172:173], v[152:153], v[22:25]
	v_mfma_f32_16x16x16_bf16 v[18:21], v[174:175], v[152:153], v[18:21]
	v_mfma_f32_16x16x16_bf16 v[14:17], v[138:139], v[154:155], v[14:17]
	v_mfma_f32_16x16x16_bf16 v[10:13], v[140:141], v[154:155], v[10:13]
	v_mfma_f32_16x16x16_bf16 v[6:9], v[172:173], v[154:155], v[6:9]
	v_mfma_f32_16x16x16_bf16 v[2:5], v[174:175], v[154:155], v[2:5]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x16_bf16 v[34:37], v[156:157], v[160:161], v[34:37]
	v_mfma_f32_16x16x16_bf16 v[26:29], v[158:159], v[160:161], v[26:29]
	v_mfma_f32_16x16x16_bf16 v[22:25], v[176:177], v[160:161], v[22:25]
	v_mfma_f32_16x16x16_bf16 v[18:21], v[178:179], v[160:161], v[18:21]
	v_mfma_f32_16x16x16_bf16 v[14:17], v[156:157], v[162:163], v[14:17]
	v_mfma_f32_16x16x16_bf16 v[10:13], v[158:159], v[162:163], v[10:13]
	v_mfma_f32_16x16x16_bf16 v[6:9], v[176:177], v[162:163], v[6:9]
	v_mfma_f32_16x16x16_bf16 v[2:5], v[178:179], v[162:163], v[2:5]
.LBB0_9:                                ; %._crit_edge490
.Ltmp28:
	.loc	1 18 38                         ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_lshrrev_b32_e32 v130, 2, v0
	v_and_b32_e32 v131, 60, v130
	v_or_b32_e32 v139, 0xc0, v131
	.loc	1 18 63 is_stmt 0               ; kernels.py:18:63 @[ kernels.py:37:38 ]
	v_or_b32_e32 v130, s34, v139
.Ltmp29:
	.loc	1 40 56 is_stmt 1               ; kernels.py:40:56
	s_ashr_i32 s0, s34, 31
.Ltmp30:
	.loc	1 18 38                         ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_or_b32_e32 v147, 0x80, v131
.Ltmp31:
	.loc	1 40 56                         ; kernels.py:40:56
	v_add_u32_e32 v132, s0, v130
.Ltmp32:
	.loc	1 18 63                         ; kernels.py:18:63 @[ kernels.py:37:38 ]
	v_or_b32_e32 v134, s34, v147
	.loc	1 18 38 is_stmt 0               ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_or_b32_e32 v150, 64, v131
.Ltmp33:
	.loc	1 40 56 is_stmt 1               ; kernels.py:40:56
	v_xor_b32_e32 v132, s0, v132
	v_add_u32_e32 v135, s0, v134
.Ltmp34:
	.loc	1 18 63                         ; kernels.py:18:63 @[ kernels.py:37:38 ]
	v_or_b32_e32 v137, s34, v150
.Ltmp35:
	.loc	1 40 56                         ; kernels.py:40:56
	v_mul_hi_u32 v133, v132, v1
	v_xor_b32_e32 v135, s0, v135
	v_add_u32_e32 v138, s0, v137
	v_mul_lo_u32 v133, v133, s12
	v_mul_hi_u32 v136, v135, v1
	v_xor_b32_e32 v138, s0, v138
	v_sub_u32_e32 v132, v132, v133
	v_mul_lo_u32 v136, v136, s12
	v_mul_hi_u32 v140, v138, v1
	v_subrev_u32_e32 v133, s12, v132
	v_cmp_le_u32_e32 vcc, s12, v132
	v_sub_u32_e32 v135, v135, v136
	v_mul_lo_u32 v140, v140, s12
	v_cndmask_b32_e32 v132, v132, v133, vcc
	v_subrev_u32_e32 v136, s12, v135
	v_cmp_le_u32_e32 vcc, s12, v135
	v_sub_u32_e32 v138, v138, v140
	v_subrev_u32_e32 v140, s12, v138
	v_cndmask_b32_e32 v135, v135, v136, vcc
	v_cmp_le_u32_e32 vcc, s12, v138
.Ltmp36:
	.loc	1 18 63                         ; kernels.py:18:63 @[ kernels.py:37:38 ]
	v_or_b32_e32 v151, s34, v131
.Ltmp37:
	.loc	1 52 57                         ; kernels.py:52:57
	s_and_b32 s29, s29, 0xffff
	.loc	1 40 56                         ; kernels.py:40:56
	v_cndmask_b32_e32 v138, v138, v140, vcc
	v_add_u32_e32 v140, s0, v151
	v_xor_b32_e32 v140, s0, v140
	v_mul_hi_u32 v1, v140, v1
	v_mul_lo_u32 v1, v1, s12
	v_sub_u32_e32 v1, v140, v1
	v_subrev_u32_e32 v140, s12, v1
	v_cmp_le_u32_e32 vcc, s12, v1
	v_subrev_u32_e32 v142, s12, v138
	s_mov_b32 s31, 0x27000
	v_cndmask_b32_e32 v1, v1, v140, vcc
	v_subrev_u32_e32 v140, s12, v1
	v_cmp_le_u32_e32 vcc, s12, v1
	s_mov_b32 s30, 0x7ffffffe
	v_subrev_u32_e32 v136, s12, v135
	v_cndmask_b32_e32 v1, v1, v140, vcc
	v_xor_b32_e32 v1, s0, v1
	v_subrev_u32_e32 v1, s0, v1
	.loc	1 52 57                         ; kernels.py:52:57
	v_lshlrev_b32_e32 v1, 1, v1
	.loc	1 40 56                         ; kernels.py:40:56
	v_cmp_le_u32_e32 vcc, s12, v138
	.loc	1 52 57                         ; kernels.py:52:57
	buffer_load_dwordx2 v[140:141], v1, s[28:31], 0 offen
	.loc	1 40 56                         ; kernels.py:40:56
	v_subrev_u32_e32 v133, s12, v132
	v_cndmask_b32_e32 v1, v138, v142, vcc
	v_xor_b32_e32 v1, s0, v1
	v_subrev_u32_e32 v1, s0, v1
	.loc	1 52 57                         ; kernels.py:52:57
	v_lshlrev_b32_e32 v1, 1, v1
	.loc	1 40 56                         ; kernels.py:40:56
	v_cmp_le_u32_e32 vcc, s12, v135
	.loc	1 52 57                         ; kernels.py:52:57
	buffer_load_dwordx2 v[142:143], v1, s[28:31], 0 offen
.Ltmp38:
	.loc	1 18 38                         ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_lshrrev_b32_e32 v0, 4, v0
.Ltmp39:
	.loc	1 40 56                         ; kernels.py:40:56
	v_cndmask_b32_e32 v1, v135, v136, vcc
	v_xor_b32_e32 v1, s0, v1
	v_subrev_u32_e32 v1, s0, v1
	.loc	1 52 57                         ; kernels.py:52:57
	v_lshlrev_b32_e32 v1, 1, v1
	.loc	1 40 56                         ; kernels.py:40:56
	v_cmp_le_u32_e32 vcc, s12, v132
	.loc	1 52 57                         ; kernels.py:52:57
	buffer_load_dwordx2 v[144:145], v1, s[28:31], 0 offen
.Ltmp40:
	.loc	1 18 38                         ; kernels.py:18:38 @[ kernels.py:37:38 ]
	v_and_or_b32 v0, v0, 16, v146
.Ltmp41:
	.loc	1 40 56                         ; kernels.py:40:56
	v_cndmask_b32_e32 v1, v132, v133, vcc
	v_xor_b32_e32 v1, s0, v1
	v_subrev_u32_e32 v1, s0, v1
	.loc	1 52 57                         ; kernels.py:52:57
	v_lshlrev_b32_e32 v1, 1, v1
	buffer_load_dwordx2 v[148:149], v1, s[28:31], 0 offen
.Ltmp42:
	.loc	1 18 25                         ; kernels.py:18:25 @[ kernels.py:37:38 ]
	v_or_b32_e32 v1, s33, v0
	v_or_b32_e32 v132, 0xe0, v1
	v_or_b32_e32 v133, 0xc0, v1
	v_or_b32_e32 v135, 0xa0, v1
	v_or_b32_e32 v136, 0x80, v1
	v_or_b32_e32 v138, 0x60, v1
	v_or_b32_e32 v146, 64, v1
	v_or_b32_e32 v152, 32, v1
.Ltmp43:
	.loc	1 23 29                         ; kernels.py:23:29 @[ kernels.py:52:41 ]
	v_cmp_gt_i32_e64 s[24:25], s10, v1
	v_cmp_gt_i32_e64 s[22:23], s10, v152
	v_cmp_gt_i32_e64 s[20:21], s10, v146
	v_cmp_gt_i32_e64 s[18:19], s10, v138
	v_cmp_gt_i32_e64 s[16:17], s10, v136
	v_cmp_gt_i32_e64 s[26:27], s10, v135
	v_cmp_gt_i32_e64 s[12:13], s10, v133
	v_cmp_gt_i32_e64 s[0:1], s10, v132
	.loc	1 25 14                         ; kernels.py:25:14 @[ kernels.py:52:41 ]
	s_mul_i32 s10, s33, s15
	.loc	1 25 39 is_stmt 0               ; kernels.py:25:39 @[ kernels.py:52:41 ]
	s_add_i32 s10, s10, s34
	v_or_b32_e32 v132, s10, v147
	.loc	1 23 53 is_stmt 1               ; kernels.py:23:53 @[ kernels.py:52:41 ]
	v_cmp_gt_i32_e64 s[6:7], s11, v151
	.loc	1 25 39                         ; kernels.py:25:39 @[ kernels.py:52:41 ]
	v_mul_lo_u32 v158, s15, v0
	v_or_b32_e32 v133, s10, v150
	s_movk_i32 s28, 0x7fff
	.loc	1 23 53                         ; kernels.py:23:53 @[ kernels.py:52:41 ]
	v_cmp_gt_i32_e64 s[4:5], s11, v137
	v_cmp_gt_i32_e32 vcc, s11, v134
	v_cmp_gt_i32_e64 s[2:3], s11, v130
	.loc	1 25 39                         ; kernels.py:25:39 @[ kernels.py:52:41 ]
	s_lshl_b32 s11, s15, 5
	v_add_u32_e32 v159, s11, v158
	v_add_u32_e32 v160, s11, v159
	v_add_u32_e32 v138, s11, v160
	.loc	1 25 89 is_stmt 0               ; kernels.py:25:89 @[ kernels.py:52:41 ]
	s_mov_b32 s29, 0x5040100
	.loc	1 25 39                         ; kernels.py:25:39 @[ kernels.py:52:41 ]
	v_add_u32_e32 v137, s11, v138
	v_add_u32_e32 v136, s11, v137
	v_or_b32_e32 v134, s10, v131
	v_add_u32_e32 v135, s11, v136
	v_add_u32_e32 v130, s11, v135
	v_or_b32_e32 v131, s10, v139
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	s_and_b32 s9, s9, 0xffff
	s_mov_b32 s10, s30
	s_mov_b32 s11, s31
.Ltmp44:
	.loc	1 52 79 is_stmt 1               ; kernels.py:52:79
	s_waitcnt vmcnt(3)
	v_and_b32_e32 v147, 0xffff0000, v141
	v_lshlrev_b32_e32 v146, 16, v141
	v_and_b32_e32 v1, 0xffff0000, v140
	v_lshlrev_b32_e32 v0, 16, v140
	.loc	1 52 49 is_stmt 0               ; kernels.py:52:49
	v_pk_add_f32 v[120:121], v[120:121], v[146:147]
	v_pk_add_f32 v[118:119], v[118:119], v[0:1]
	v_pk_add_f32 v[110:111], v[110:111], v[0:1]
	.loc	1 52 79                         ; kernels.py:52:79
	s_waitcnt vmcnt(2)
	v_and_b32_e32 v141, 0xffff0000, v142
	v_lshlrev_b32_e32 v140, 16, v142
	v_and_b32_e32 v151, 0xffff0000, v143
	v_lshlrev_b32_e32 v150, 16, v143
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[98:99], v[98:99], v[0:1]
	v_pk_add_f32 v[66:67], v[66:67], v[0:1]
	v_pk_add_f32 v[14:15], v[14:15], v[0:1]
	.loc	1 52 79                         ; kernels.py:52:79
	s_waitcnt vmcnt(1)
	v_and_b32_e32 v143, 0xffff0000, v144
	v_lshlrev_b32_e32 v142, 16, v144
	v_and_b32_e32 v153, 0xffff0000, v145
	v_lshlrev_b32_e32 v152, 16, v145
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[156:157], v[104:105], v[152:153]
.Ltmp45:
	.loc	1 25 89 is_stmt 1               ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cmp_o_f32_e64 s[14:15], v120, v120
.Ltmp46:
	.loc	1 52 79                         ; kernels.py:52:79
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v145, 0xffff0000, v148
	v_lshlrev_b32_e32 v144, 16, v148
	v_and_b32_e32 v155, 0xffff0000, v149
	v_lshlrev_b32_e32 v154, 16, v149
	.loc	1 52 49 is_stmt 0               ; kernels.py:52:49
	v_pk_add_f32 v[148:149], v[102:103], v[142:143]
	v_pk_add_f32 v[102:103], v[94:95], v[144:145]
	v_pk_add_f32 v[94:95], v[90:91], v[140:141]
	v_pk_add_f32 v[90:91], v[86:87], v[142:143]
	v_pk_add_f32 v[86:87], v[82:83], v[144:145]
	v_pk_add_f32 v[82:83], v[78:79], v[0:1]
	v_pk_add_f32 v[78:79], v[74:75], v[140:141]
	v_pk_add_f32 v[74:75], v[70:71], v[142:143]
	v_pk_add_f32 v[70:71], v[62:63], v[144:145]
	v_pk_add_f32 v[62:63], v[58:59], v[140:141]
	v_pk_add_f32 v[58:59], v[54:55], v[142:143]
	v_pk_add_f32 v[54:55], v[50:51], v[144:145]
	v_pk_add_f32 v[50:51], v[46:47], v[0:1]
	v_pk_add_f32 v[46:47], v[42:43], v[140:141]
	v_pk_add_f32 v[42:43], v[38:39], v[142:143]
	v_pk_add_f32 v[38:39], v[30:31], v[144:145]
	v_pk_add_f32 v[30:31], v[34:35], v[0:1]
	v_pk_add_f32 v[0:1], v[2:3], v[144:145]
	v_pk_add_f32 v[2:3], v[4:5], v[154:155]
.Ltmp47:
	.loc	1 25 89 is_stmt 1               ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_bfe_u32 v4, v120, 16, 1
	v_bfe_u32 v5, v121, 16, 1
	v_bfe_u32 v35, v119, 16, 1
	v_add3_u32 v4, v120, v4, s28
.Ltmp48:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[104:105], v[96:97], v[154:155]
	v_pk_add_f32 v[96:97], v[92:93], v[150:151]
	v_pk_add_f32 v[92:93], v[88:89], v[152:153]
	v_pk_add_f32 v[88:89], v[84:85], v[154:155]
	v_pk_add_f32 v[84:85], v[80:81], v[146:147]
	v_pk_add_f32 v[80:81], v[76:77], v[150:151]
	v_pk_add_f32 v[76:77], v[72:73], v[152:153]
	v_pk_add_f32 v[72:73], v[64:65], v[154:155]
	v_pk_add_f32 v[64:65], v[60:61], v[150:151]
	v_pk_add_f32 v[60:61], v[56:57], v[152:153]
	v_pk_add_f32 v[56:57], v[52:53], v[154:155]
	v_pk_add_f32 v[52:53], v[48:49], v[146:147]
	v_pk_add_f32 v[48:49], v[44:45], v[150:151]
	v_pk_add_f32 v[44:45], v[40:41], v[152:153]
	v_pk_add_f32 v[40:41], v[32:33], v[154:155]
	v_pk_add_f32 v[32:33], v[36:37], v[146:147]
.Ltmp49:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_bfe_u32 v34, v118, 16, 1
	v_add3_u32 v35, v119, v35, s28
	v_add3_u32 v5, v121, v5, s28
	v_lshrrev_b32_e32 v36, 16, v4
	v_mov_b32_e32 v4, 0x7fff
	v_add3_u32 v34, v118, v34, s28
	v_lshrrev_b32_e32 v5, 16, v5
	v_lshrrev_b32_e32 v37, 16, v35
	v_cndmask_b32_e64 v35, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v121, v121
	v_lshrrev_b32_e32 v34, 16, v34
	v_add_lshl_u32 v36, v134, v158, 1
	v_cndmask_b32_e64 v5, v4, v5, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v118, v118
	v_perm_b32 v35, v5, v35, s29
.Ltmp50:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[128:129], v[128:129], v[150:151]
.Ltmp51:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v5, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v119, v119
.Ltmp52:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[126:127], v[126:127], v[140:141]
	v_pk_add_f32 v[124:125], v[124:125], v[152:153]
.Ltmp53:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v34, v4, v37, s[14:15]
	v_perm_b32 v34, v34, v5, s29
	v_bfrev_b32_e32 v5, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[24:25], s[6:7]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v128, 16, 1
	v_bfe_u32 v35, v129, 16, 1
	v_add3_u32 v34, v128, v34, s28
	v_bfe_u32 v36, v126, 16, 1
	v_add3_u32 v35, v129, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v128, v128
	v_bfe_u32 v37, v127, 16, 1
	v_add3_u32 v36, v126, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v129, v129
	v_add3_u32 v37, v127, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v126, v126
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v127, v127
.Ltmp54:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[122:123], v[122:123], v[142:143]
	v_pk_add_f32 v[116:117], v[116:117], v[154:155]
.Ltmp55:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v133, v158, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[24:25], s[4:5]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v124, 16, 1
	v_bfe_u32 v35, v125, 16, 1
	v_add3_u32 v34, v124, v34, s28
	v_bfe_u32 v36, v122, 16, 1
	v_add3_u32 v35, v125, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v124, v124
	v_bfe_u32 v37, v123, 16, 1
	v_add3_u32 v36, v122, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v125, v125
	v_add3_u32 v37, v123, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v122, v122
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v123, v123
.Ltmp56:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[114:115], v[114:115], v[144:145]
	v_pk_add_f32 v[112:113], v[112:113], v[146:147]
.Ltmp57:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v132, v158, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[24:25], vcc
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v116, 16, 1
	v_bfe_u32 v35, v117, 16, 1
	v_add3_u32 v34, v116, v34, s28
	v_bfe_u32 v36, v114, 16, 1
	v_add3_u32 v35, v117, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v116, v116
	v_bfe_u32 v37, v115, 16, 1
	v_add3_u32 v36, v114, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v117, v117
	v_add3_u32 v37, v115, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v114, v114
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v115, v115
.Ltmp58:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[108:109], v[108:109], v[150:151]
	v_pk_add_f32 v[106:107], v[106:107], v[140:141]
.Ltmp59:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v131, v158, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[24:25], s[2:3]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v112, 16, 1
	v_bfe_u32 v35, v113, 16, 1
	v_add3_u32 v34, v112, v34, s28
	v_bfe_u32 v36, v110, 16, 1
	v_add3_u32 v35, v113, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v112, v112
	v_bfe_u32 v37, v111, 16, 1
	v_add3_u32 v36, v110, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v113, v113
	v_add3_u32 v37, v111, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v110, v110
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v111, v111
.Ltmp60:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[100:101], v[100:101], v[146:147]
	v_pk_add_f32 v[68:69], v[68:69], v[146:147]
.Ltmp61:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v134, v159, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[22:23], s[6:7]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v108, 16, 1
	v_bfe_u32 v35, v109, 16, 1
	v_add3_u32 v34, v108, v34, s28
	v_bfe_u32 v36, v106, 16, 1
	v_add3_u32 v35, v109, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v108, v108
	v_bfe_u32 v37, v107, 16, 1
	v_add3_u32 v36, v106, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v109, v109
	v_add3_u32 v37, v107, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v106, v106
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v107, v107
.Ltmp62:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[28:29], v[28:29], v[150:151]
	v_pk_add_f32 v[26:27], v[26:27], v[140:141]
.Ltmp63:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v133, v159, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[22:23], s[4:5]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v156, 16, 1
	v_bfe_u32 v35, v157, 16, 1
	v_add3_u32 v34, v156, v34, s28
	v_bfe_u32 v36, v148, 16, 1
	v_add3_u32 v35, v157, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v156, v156
	v_bfe_u32 v37, v149, 16, 1
	v_add3_u32 v36, v148, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v157, v157
	v_add3_u32 v37, v149, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v148, v148
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v149, v149
.Ltmp64:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[24:25], v[24:25], v[152:153]
	v_pk_add_f32 v[22:23], v[22:23], v[142:143]
.Ltmp65:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v132, v159, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[22:23], vcc
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v104, 16, 1
	v_bfe_u32 v35, v105, 16, 1
	v_add3_u32 v34, v104, v34, s28
	v_bfe_u32 v36, v102, 16, 1
	v_add3_u32 v35, v105, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v104, v104
	v_bfe_u32 v37, v103, 16, 1
	v_add3_u32 v36, v102, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v105, v105
	v_add3_u32 v37, v103, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v102, v102
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v103, v103
.Ltmp66:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[20:21], v[20:21], v[154:155]
	v_pk_add_f32 v[18:19], v[18:19], v[144:145]
.Ltmp67:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v131, v159, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[22:23], s[2:3]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v100, 16, 1
	v_bfe_u32 v35, v101, 16, 1
	v_add3_u32 v34, v100, v34, s28
	v_bfe_u32 v36, v98, 16, 1
	v_add3_u32 v35, v101, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v100, v100
	v_bfe_u32 v37, v99, 16, 1
	v_add3_u32 v36, v98, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v101, v101
	v_add3_u32 v37, v99, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v98, v98
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v99, v99
.Ltmp68:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[16:17], v[16:17], v[146:147]
	v_pk_add_f32 v[12:13], v[12:13], v[150:151]
.Ltmp69:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v134, v160, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[20:21], s[6:7]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v96, 16, 1
	v_bfe_u32 v35, v97, 16, 1
	v_add3_u32 v34, v96, v34, s28
	v_bfe_u32 v36, v94, 16, 1
	v_add3_u32 v35, v97, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v96, v96
	v_bfe_u32 v37, v95, 16, 1
	v_add3_u32 v36, v94, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v97, v97
	v_add3_u32 v37, v95, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v94, v94
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v95, v95
.Ltmp70:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[10:11], v[10:11], v[140:141]
	v_pk_add_f32 v[8:9], v[8:9], v[152:153]
.Ltmp71:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v133, v160, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[20:21], s[4:5]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v92, 16, 1
	v_bfe_u32 v35, v93, 16, 1
	v_add3_u32 v34, v92, v34, s28
	v_bfe_u32 v36, v90, 16, 1
	v_add3_u32 v35, v93, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v92, v92
	v_bfe_u32 v37, v91, 16, 1
	v_add3_u32 v36, v90, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v93, v93
	v_add3_u32 v37, v91, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v90, v90
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v91, v91
.Ltmp72:
	.loc	1 52 49                         ; kernels.py:52:49
	v_pk_add_f32 v[6:7], v[6:7], v[142:143]
.Ltmp73:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	s_nop 0
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v132, v160, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[20:21], vcc
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v88, 16, 1
	v_bfe_u32 v35, v89, 16, 1
	v_add3_u32 v34, v88, v34, s28
	v_bfe_u32 v36, v86, 16, 1
	v_add3_u32 v35, v89, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v88, v88
	v_bfe_u32 v37, v87, 16, 1
	v_add3_u32 v36, v86, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v89, v89
	v_add3_u32 v37, v87, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v86, v86
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v87, v87
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v131, v160, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[20:21], s[2:3]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v84, 16, 1
	v_bfe_u32 v35, v85, 16, 1
	v_add3_u32 v34, v84, v34, s28
	v_bfe_u32 v36, v82, 16, 1
	v_add3_u32 v35, v85, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v84, v84
	v_bfe_u32 v37, v83, 16, 1
	v_add3_u32 v36, v82, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v85, v85
	v_add3_u32 v37, v83, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v82, v82
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v83, v83
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v134, v138, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[18:19], s[6:7]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v80, 16, 1
	v_bfe_u32 v35, v81, 16, 1
	v_add3_u32 v34, v80, v34, s28
	v_bfe_u32 v36, v78, 16, 1
	v_add3_u32 v35, v81, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v80, v80
	v_bfe_u32 v37, v79, 16, 1
	v_add3_u32 v36, v78, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v81, v81
	v_add3_u32 v37, v79, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v78, v78
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v79, v79
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v133, v138, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[18:19], s[4:5]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v76, 16, 1
	v_bfe_u32 v35, v77, 16, 1
	v_add3_u32 v34, v76, v34, s28
	v_bfe_u32 v36, v74, 16, 1
	v_add3_u32 v35, v77, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v76, v76
	v_bfe_u32 v37, v75, 16, 1
	v_add3_u32 v36, v74, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v77, v77
	v_add3_u32 v37, v75, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v74, v74
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v75, v75
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v132, v138, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[18:19], vcc
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v72, 16, 1
	v_bfe_u32 v35, v73, 16, 1
	v_add3_u32 v34, v72, v34, s28
	v_bfe_u32 v36, v70, 16, 1
	v_add3_u32 v35, v73, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v72, v72
	v_bfe_u32 v37, v71, 16, 1
	v_add3_u32 v36, v70, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v73, v73
	v_add3_u32 v37, v71, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v70, v70
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v71, v71
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v131, v138, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[18:19], s[2:3]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v68, 16, 1
	v_bfe_u32 v35, v69, 16, 1
	v_add3_u32 v34, v68, v34, s28
	v_bfe_u32 v36, v66, 16, 1
	v_add3_u32 v35, v69, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v68, v68
	v_bfe_u32 v37, v67, 16, 1
	v_add3_u32 v36, v66, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v69, v69
	v_add3_u32 v37, v67, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v66, v66
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v67, v67
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v134, v137, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[16:17], s[6:7]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v64, 16, 1
	v_bfe_u32 v35, v65, 16, 1
	v_add3_u32 v34, v64, v34, s28
	v_bfe_u32 v36, v62, 16, 1
	v_add3_u32 v35, v65, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v64, v64
	v_bfe_u32 v37, v63, 16, 1
	v_add3_u32 v36, v62, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v65, v65
	v_add3_u32 v37, v63, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v62, v62
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v63, v63
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v133, v137, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[16:17], s[4:5]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v60, 16, 1
	v_bfe_u32 v35, v61, 16, 1
	v_add3_u32 v34, v60, v34, s28
	v_bfe_u32 v36, v58, 16, 1
	v_add3_u32 v35, v61, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v60, v60
	v_bfe_u32 v37, v59, 16, 1
	v_add3_u32 v36, v58, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v61, v61
	v_add3_u32 v37, v59, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v58, v58
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v59, v59
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v132, v137, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[16:17], vcc
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v56, 16, 1
	v_bfe_u32 v35, v57, 16, 1
	v_add3_u32 v34, v56, v34, s28
	v_bfe_u32 v36, v54, 16, 1
	v_add3_u32 v35, v57, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v56, v56
	v_bfe_u32 v37, v55, 16, 1
	v_add3_u32 v36, v54, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v57, v57
	v_add3_u32 v37, v55, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v54, v54
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v55, v55
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v131, v137, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[16:17], s[2:3]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v52, 16, 1
	v_bfe_u32 v35, v53, 16, 1
	v_add3_u32 v34, v52, v34, s28
	v_bfe_u32 v36, v50, 16, 1
	v_add3_u32 v35, v53, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v52, v52
	v_bfe_u32 v37, v51, 16, 1
	v_add3_u32 v36, v50, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v53, v53
	v_add3_u32 v37, v51, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v50, v50
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v51, v51
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v134, v136, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[26:27], s[6:7]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v48, 16, 1
	v_bfe_u32 v35, v49, 16, 1
	v_add3_u32 v34, v48, v34, s28
	v_bfe_u32 v36, v46, 16, 1
	v_add3_u32 v35, v49, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v48, v48
	v_bfe_u32 v37, v47, 16, 1
	v_add3_u32 v36, v46, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v49, v49
	v_add3_u32 v37, v47, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v46, v46
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v47, v47
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v133, v136, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[26:27], s[4:5]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v44, 16, 1
	v_bfe_u32 v35, v45, 16, 1
	v_add3_u32 v34, v44, v34, s28
	v_bfe_u32 v36, v42, 16, 1
	v_add3_u32 v35, v45, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v44, v44
	v_bfe_u32 v37, v43, 16, 1
	v_add3_u32 v36, v42, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v45, v45
	v_add3_u32 v37, v43, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v42, v42
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v43, v43
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v132, v136, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[26:27], vcc
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v40, 16, 1
	v_bfe_u32 v35, v41, 16, 1
	v_add3_u32 v34, v40, v34, s28
	v_bfe_u32 v36, v38, 16, 1
	v_add3_u32 v35, v41, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v40, v40
	v_bfe_u32 v37, v39, 16, 1
	v_add3_u32 v36, v38, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v34, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v41, v41
	v_add3_u32 v37, v39, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v35, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v38, v38
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v35, v35, v34, s29
	v_cndmask_b32_e64 v34, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v39, v39
	s_nop 1
	v_cndmask_b32_e64 v36, v4, v37, s[14:15]
	v_perm_b32 v34, v36, v34, s29
	v_add_lshl_u32 v36, v131, v136, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[26:27], s[2:3]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v36, v5, v36, s[14:15]
	buffer_store_dwordx2 v[34:35], v36, s[8:11], 0 offen
	v_bfe_u32 v34, v32, 16, 1
	v_bfe_u32 v35, v33, 16, 1
	v_add3_u32 v34, v32, v34, s28
	v_bfe_u32 v36, v30, 16, 1
	v_add3_u32 v35, v33, v35, s28
	v_lshrrev_b32_e32 v34, 16, v34
	v_cmp_o_f32_e64 s[14:15], v32, v32
	v_bfe_u32 v37, v31, 16, 1
	v_add3_u32 v36, v30, v36, s28
	v_lshrrev_b32_e32 v35, 16, v35
	v_cndmask_b32_e64 v32, v4, v34, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v33, v33
	v_add3_u32 v37, v31, v37, s28
	v_lshrrev_b32_e32 v36, 16, v36
	v_cndmask_b32_e64 v33, v4, v35, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v30, v30
	v_lshrrev_b32_e32 v37, 16, v37
	v_perm_b32 v33, v33, v32, s29
	v_cndmask_b32_e64 v30, v4, v36, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v31, v31
	s_nop 1
	v_cndmask_b32_e64 v31, v4, v37, s[14:15]
	v_perm_b32 v32, v31, v30, s29
	v_add_lshl_u32 v30, v134, v135, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[12:13], s[6:7]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v30, v5, v30, s[14:15]
	buffer_store_dwordx2 v[32:33], v30, s[8:11], 0 offen
	v_bfe_u32 v30, v28, 16, 1
	v_bfe_u32 v31, v29, 16, 1
	v_add3_u32 v30, v28, v30, s28
	v_bfe_u32 v32, v26, 16, 1
	v_add3_u32 v31, v29, v31, s28
	v_lshrrev_b32_e32 v30, 16, v30
	v_cmp_o_f32_e64 s[14:15], v28, v28
	v_bfe_u32 v33, v27, 16, 1
	v_add3_u32 v32, v26, v32, s28
	v_lshrrev_b32_e32 v31, 16, v31
	v_cndmask_b32_e64 v28, v4, v30, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v29, v29
	v_add3_u32 v33, v27, v33, s28
	v_lshrrev_b32_e32 v32, 16, v32
	v_cndmask_b32_e64 v29, v4, v31, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v26, v26
	v_lshrrev_b32_e32 v33, 16, v33
	v_perm_b32 v29, v29, v28, s29
	v_cndmask_b32_e64 v26, v4, v32, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v27, v27
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[6:7], s[0:1], s[6:7]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	s_nop 0
	v_cndmask_b32_e64 v27, v4, v33, s[14:15]
	v_perm_b32 v28, v27, v26, s29
	v_add_lshl_u32 v26, v133, v135, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[12:13], s[4:5]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v26, v5, v26, s[14:15]
	buffer_store_dwordx2 v[28:29], v26, s[8:11], 0 offen
	v_bfe_u32 v26, v24, 16, 1
	v_bfe_u32 v27, v25, 16, 1
	v_add3_u32 v26, v24, v26, s28
	v_bfe_u32 v28, v22, 16, 1
	v_add3_u32 v27, v25, v27, s28
	v_lshrrev_b32_e32 v26, 16, v26
	v_cmp_o_f32_e64 s[14:15], v24, v24
	v_bfe_u32 v29, v23, 16, 1
	v_add3_u32 v28, v22, v28, s28
	v_lshrrev_b32_e32 v27, 16, v27
	v_cndmask_b32_e64 v24, v4, v26, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v25, v25
	v_add3_u32 v29, v23, v29, s28
	v_lshrrev_b32_e32 v28, 16, v28
	v_cndmask_b32_e64 v25, v4, v27, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v22, v22
	v_lshrrev_b32_e32 v29, 16, v29
	v_perm_b32 v25, v25, v24, s29
	v_cndmask_b32_e64 v22, v4, v28, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v23, v23
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[4:5], s[0:1], s[4:5]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	s_nop 0
	v_cndmask_b32_e64 v23, v4, v29, s[14:15]
	v_perm_b32 v24, v23, v22, s29
	v_add_lshl_u32 v22, v132, v135, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[14:15], s[12:13], vcc
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v22, v5, v22, s[14:15]
	buffer_store_dwordx2 v[24:25], v22, s[8:11], 0 offen
	v_bfe_u32 v22, v20, 16, 1
	v_bfe_u32 v23, v21, 16, 1
	v_add3_u32 v22, v20, v22, s28
	v_bfe_u32 v24, v18, 16, 1
	v_add3_u32 v23, v21, v23, s28
	v_lshrrev_b32_e32 v22, 16, v22
	v_cmp_o_f32_e64 s[14:15], v20, v20
	v_bfe_u32 v25, v19, 16, 1
	v_add3_u32 v24, v18, v24, s28
	v_lshrrev_b32_e32 v23, 16, v23
	v_cndmask_b32_e64 v20, v4, v22, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v21, v21
	v_add3_u32 v25, v19, v25, s28
	v_lshrrev_b32_e32 v24, 16, v24
	v_cndmask_b32_e64 v21, v4, v23, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v18, v18
	v_lshrrev_b32_e32 v25, 16, v25
	v_perm_b32 v21, v21, v20, s29
	v_cndmask_b32_e64 v18, v4, v24, s[14:15]
	v_cmp_o_f32_e64 s[14:15], v19, v19
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 s[12:13], s[12:13], s[2:3]
	s_and_b64 vcc, s[0:1], vcc
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e64 v19, v4, v25, s[14:15]
	v_perm_b32 v20, v19, v18, s29
	v_add_lshl_u32 v18, v131, v135, 1
	v_cndmask_b32_e64 v18, v5, v18, s[12:13]
	buffer_store_dwordx2 v[20:21], v18, s[8:11], 0 offen
	v_bfe_u32 v18, v16, 16, 1
	v_bfe_u32 v19, v17, 16, 1
	v_add3_u32 v18, v16, v18, s28
	v_bfe_u32 v20, v14, 16, 1
	v_add3_u32 v19, v17, v19, s28
	v_lshrrev_b32_e32 v18, 16, v18
	v_cmp_o_f32_e64 s[12:13], v16, v16
	v_bfe_u32 v21, v15, 16, 1
	v_add3_u32 v20, v14, v20, s28
	v_lshrrev_b32_e32 v19, 16, v19
	v_cndmask_b32_e64 v16, v4, v18, s[12:13]
	v_cmp_o_f32_e64 s[12:13], v17, v17
	v_add3_u32 v21, v15, v21, s28
	v_lshrrev_b32_e32 v20, 16, v20
	v_cndmask_b32_e64 v17, v4, v19, s[12:13]
	v_cmp_o_f32_e64 s[12:13], v14, v14
	v_lshrrev_b32_e32 v21, 16, v21
	v_perm_b32 v17, v17, v16, s29
	v_cndmask_b32_e64 v14, v4, v20, s[12:13]
	v_cmp_o_f32_e64 s[12:13], v15, v15
	s_nop 1
	v_cndmask_b32_e64 v15, v4, v21, s[12:13]
	v_perm_b32 v16, v15, v14, s29
	v_add_lshl_u32 v14, v134, v130, 1
	v_cndmask_b32_e64 v14, v5, v14, s[6:7]
	buffer_store_dwordx2 v[16:17], v14, s[8:11], 0 offen
	v_bfe_u32 v14, v12, 16, 1
	v_bfe_u32 v15, v13, 16, 1
	v_add3_u32 v14, v12, v14, s28
	v_bfe_u32 v16, v10, 16, 1
	v_add3_u32 v15, v13, v15, s28
	v_lshrrev_b32_e32 v14, 16, v14
	v_cmp_o_f32_e64 s[6:7], v12, v12
	v_bfe_u32 v17, v11, 16, 1
	v_add3_u32 v16, v10, v16, s28
	v_lshrrev_b32_e32 v15, 16, v15
	v_cndmask_b32_e64 v12, v4, v14, s[6:7]
	v_cmp_o_f32_e64 s[6:7], v13, v13
	v_add3_u32 v17, v11, v17, s28
	v_lshrrev_b32_e32 v16, 16, v16
	v_cndmask_b32_e64 v13, v4, v15, s[6:7]
	v_cmp_o_f32_e64 s[6:7], v10, v10
	v_lshrrev_b32_e32 v17, 16, v17
	v_perm_b32 v13, v13, v12, s29
	v_cndmask_b32_e64 v10, v4, v16, s[6:7]
	v_cmp_o_f32_e64 s[6:7], v11, v11
	s_nop 1
	v_cndmask_b32_e64 v11, v4, v17, s[6:7]
	v_perm_b32 v12, v11, v10, s29
	v_add_lshl_u32 v10, v133, v130, 1
	v_cndmask_b32_e64 v10, v5, v10, s[4:5]
	buffer_store_dwordx2 v[12:13], v10, s[8:11], 0 offen
	v_bfe_u32 v10, v8, 16, 1
	v_bfe_u32 v11, v9, 16, 1
	v_add3_u32 v10, v8, v10, s28
	v_bfe_u32 v12, v6, 16, 1
	v_add3_u32 v11, v9, v11, s28
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e64 s[4:5], v8, v8
	v_bfe_u32 v13, v7, 16, 1
	v_add3_u32 v12, v6, v12, s28
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e64 v8, v4, v10, s[4:5]
	v_cmp_o_f32_e64 s[4:5], v9, v9
	v_add3_u32 v13, v7, v13, s28
	v_lshrrev_b32_e32 v12, 16, v12
	v_cndmask_b32_e64 v9, v4, v11, s[4:5]
	v_cmp_o_f32_e64 s[4:5], v6, v6
	v_lshrrev_b32_e32 v13, 16, v13
	v_perm_b32 v9, v9, v8, s29
	v_cndmask_b32_e64 v6, v4, v12, s[4:5]
	v_cmp_o_f32_e64 s[4:5], v7, v7
	s_nop 1
	v_cndmask_b32_e64 v7, v4, v13, s[4:5]
	v_perm_b32 v8, v7, v6, s29
	v_add_lshl_u32 v6, v132, v130, 1
	v_cndmask_b32_e32 v6, v5, v6, vcc
	buffer_store_dwordx2 v[8:9], v6, s[8:11], 0 offen
	v_bfe_u32 v6, v2, 16, 1
	v_bfe_u32 v7, v3, 16, 1
	v_add3_u32 v6, v2, v6, s28
	v_cmp_o_f32_e32 vcc, v2, v2
	v_bfe_u32 v8, v0, 16, 1
	v_add3_u32 v7, v3, v7, s28
	v_cndmask_b32_sdwa v2, v4, v6, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cmp_o_f32_e32 vcc, v3, v3
	v_bfe_u32 v9, v1, 16, 1
	v_add3_u32 v8, v0, v8, s28
	v_cndmask_b32_sdwa v3, v4, v7, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cmp_o_f32_e32 vcc, v0, v0
	v_add3_u32 v9, v1, v9, s28
	v_perm_b32 v3, v3, v2, s29
	v_cndmask_b32_sdwa v0, v4, v8, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cmp_o_f32_e32 vcc, v1, v1
	s_nop 1
	v_cndmask_b32_sdwa v1, v4, v9, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_perm_b32 v2, v1, v0, s29
	v_add_lshl_u32 v0, v131, v130, 1
	.loc	1 23 35                         ; kernels.py:23:35 @[ kernels.py:52:41 ]
	s_and_b64 vcc, s[0:1], s[2:3]
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:52:41 ]
	v_cndmask_b32_e32 v0, v5, v0, vcc
	buffer_store_dwordx2 v[2:3], v0, s[8:11], 0 offen
.Ltmp74:
	.loc	1 51 4                          ; kernels.py:51:4
	s_endpgm
.Ltmp75:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel gemm
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 72
		.amdhsa_user_sgpr_count 16
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 14
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 236
		.amdhsa_next_free_sgpr 96
		.amdhsa_accum_offset 236
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	gemm, .Lfunc_end0-gemm
	.cfi_endproc
                                        ; -- End function
	.set gemm.num_vgpr, 236
	.set gemm.num_agpr, 0
	.set gemm.numbered_sgpr, 35
	.set gemm.num_named_barrier, 0
	.set gemm.private_seg_size, 0
	.set gemm.uses_vcc, 1
	.set gemm.uses_flat_scratch, 0
	.set gemm.has_dyn_sized_stack, 0
	.set gemm.has_recursion, 0
	.set gemm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 13284
; TotalNumSgprs: 41
; NumVgprs: 236
; NumAgprs: 0
; TotalNumVgprs: 236
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 12
; VGPRBlocks: 29
; NumSGPRsForWavesPerEU: 102
; NumVGPRsForWavesPerEU: 236
; AccumOffset: 236
; Occupancy: 2
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 58
; COMPUTE_PGM_RSRC3_GFX90A:TG_SPLIT: 0
	.text
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.text
	.section	.debug_abbrev,"",@progbits
	.byte	1                               ; Abbreviation Code
	.byte	17                              ; DW_TAG_compile_unit
	.byte	1                               ; DW_CHILDREN_yes
	.byte	37                              ; DW_AT_producer
	.byte	14                              ; DW_FORM_strp
	.byte	19                              ; DW_AT_language
	.byte	5                               ; DW_FORM_data2
	.byte	3                               ; DW_AT_name
	.byte	14                              ; DW_FORM_strp
	.byte	16                              ; DW_AT_stmt_list
	.byte	23                              ; DW_FORM_sec_offset
	.byte	27                              ; DW_AT_comp_dir
	.byte	14                              ; DW_FORM_strp
	.byte	17                              ; DW_AT_low_pc
	.byte	1                               ; DW_FORM_addr
	.byte	18                              ; DW_AT_high_pc
	.byte	6                               ; DW_FORM_data4
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	2                               ; Abbreviation Code
	.byte	46                              ; DW_TAG_subprogram
	.byte	0                               ; DW_CHILDREN_no
	.byte	3                               ; DW_AT_name
	.byte	14                              ; DW_FORM_strp
	.byte	32                              ; DW_AT_inline
	.byte	11                              ; DW_FORM_data1
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	3                               ; Abbreviation Code
	.byte	46                              ; DW_TAG_subprogram
	.byte	1                               ; DW_CHILDREN_yes
	.byte	17                              ; DW_AT_low_pc
	.byte	1                               ; DW_FORM_addr
	.byte	18                              ; DW_AT_high_pc
	.byte	6                               ; DW_FORM_data4
	.byte	49                              ; DW_AT_abstract_origin
	.byte	19                              ; DW_FORM_ref4
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	4                               ; Abbreviation Code
	.byte	29                              ; DW_TAG_inlined_subroutine
	.byte	1                               ; DW_CHILDREN_yes
	.byte	49                              ; DW_AT_abstract_origin
	.byte	19                              ; DW_FORM_ref4
	.byte	85                              ; DW_AT_ranges
	.byte	23                              ; DW_FORM_sec_offset
	.byte	88                              ; DW_AT_call_file
	.byte	11                              ; DW_FORM_data1
	.byte	89                              ; DW_AT_call_line
	.byte	11                              ; DW_FORM_data1
	.byte	87                              ; DW_AT_call_column
	.byte	11                              ; DW_FORM_data1
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	5                               ; Abbreviation Code
	.byte	29                              ; DW_TAG_inlined_subroutine
	.byte	0                               ; DW_CHILDREN_no
	.byte	49                              ; DW_AT_abstract_origin
	.byte	19                              ; DW_FORM_ref4
	.byte	17                              ; DW_AT_low_pc
	.byte	1                               ; DW_FORM_addr
	.byte	18                              ; DW_AT_high_pc
	.byte	6                               ; DW_FORM_data4
	.byte	88                              ; DW_AT_call_file
	.byte	11                              ; DW_FORM_data1
	.byte	89                              ; DW_AT_call_line
	.byte	11                              ; DW_FORM_data1
	.byte	87                              ; DW_AT_call_column
	.byte	11                              ; DW_FORM_data1
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	6                               ; Abbreviation Code
	.byte	29                              ; DW_TAG_inlined_subroutine
	.byte	0                               ; DW_CHILDREN_no
	.byte	49                              ; DW_AT_abstract_origin
	.byte	19                              ; DW_FORM_ref4
	.byte	85                              ; DW_AT_ranges
	.byte	23                              ; DW_FORM_sec_offset
	.byte	88                              ; DW_AT_call_file
	.byte	11                              ; DW_FORM_data1
	.byte	89                              ; DW_AT_call_line
	.byte	11                              ; DW_FORM_data1
	.byte	87                              ; DW_AT_call_column
	.byte	11                              ; DW_FORM_data1
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	0                               ; EOM(3)
	.section	.debug_info,"",@progbits
.Lcu_begin0:
	.long	.Ldebug_info_end0-.Ldebug_info_start0 ; Length of Unit
.Ldebug_info_start0:
	.short	4                               ; DWARF version number
	.long	.debug_abbrev                   ; Offset Into Abbrev. Section
	.byte	8                               ; Address Size (in bytes)
	.byte	1                               ; Abbrev [1] 0xb:0x85 DW_TAG_compile_unit
	.long	.Linfo_string0                  ; DW_AT_producer
	.short	2                               ; DW_AT_language
	.long	.Linfo_string1                  ; DW_AT_name
	.long	.Lline_table_start0             ; DW_AT_stmt_list
	.long	.Linfo_string2                  ; DW_AT_comp_dir
	.quad	.Lfunc_begin0                   ; DW_AT_low_pc
	.long	.Lfunc_end0-.Lfunc_begin0       ; DW_AT_high_pc
	.byte	2                               ; Abbrev [2] 0x2a:0x6 DW_TAG_subprogram
	.long	.Linfo_string3                  ; DW_AT_name
	.byte	1                               ; DW_AT_inline
	.byte	3                               ; Abbrev [3] 0x30:0x5f DW_TAG_subprogram
	.quad	.Lfunc_begin0                   ; DW_AT_low_pc
	.long	.Lfunc_end0-.Lfunc_begin0       ; DW_AT_high_pc
	.long	42                              ; DW_AT_abstract_origin
	.byte	4                               ; Abbrev [4] 0x41:0x35 DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges0                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	37                              ; DW_AT_call_line
	.byte	38                              ; DW_AT_call_column
	.byte	5                               ; Abbrev [5] 0x4d:0x14 DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.quad	.Ltmp1                          ; DW_AT_low_pc
	.long	.Ltmp2-.Ltmp1                   ; DW_AT_high_pc
	.byte	1                               ; DW_AT_call_file
	.byte	12                              ; DW_AT_call_line
	.byte	24                              ; DW_AT_call_column
	.byte	5                               ; Abbrev [5] 0x61:0x14 DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.quad	.Ltmp7                          ; DW_AT_low_pc
	.long	.Ltmp8-.Ltmp7                   ; DW_AT_high_pc
	.byte	1                               ; DW_AT_call_file
	.byte	14                              ; DW_AT_call_line
	.byte	35                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	6                               ; Abbrev [6] 0x76:0xc DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges1                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	42                              ; DW_AT_call_line
	.byte	33                              ; DW_AT_call_column
	.byte	6                               ; Abbrev [6] 0x82:0xc DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges2                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	52                              ; DW_AT_call_line
	.byte	41                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	0                               ; End Of Children Mark
.Ldebug_info_end0:
	.section	.debug_ranges,"",@progbits
.Ldebug_ranges0:
	.quad	.Ltmp1-.Lfunc_begin0
	.quad	.Ltmp3-.Lfunc_begin0
	.quad	.Ltmp4-.Lfunc_begin0
	.quad	.Ltmp5-.Lfunc_begin0
	.quad	.Ltmp6-.Lfunc_begin0
	.quad	.Ltmp9-.Lfunc_begin0
	.quad	.Ltmp10-.Lfunc_begin0
	.quad	.Ltmp11-.Lfunc_begin0
	.quad	.Ltmp12-.Lfunc_begin0
	.quad	.Ltmp13-.Lfunc_begin0
	.quad	.Ltmp14-.Lfunc_begin0
	.quad	.Ltmp15-.Lfunc_begin0
	.quad	.Ltmp16-.Lfunc_begin0
	.quad	.Ltmp17-.Lfunc_begin0
	.quad	.Ltmp18-.Lfunc_begin0
	.quad	.Ltmp19-.Lfunc_begin0
	.quad	.Ltmp20-.Lfunc_begin0
	.quad	.Ltmp21-.Lfunc_begin0
	.quad	.Ltmp24-.Lfunc_begin0
	.quad	.Ltmp25-.Lfunc_begin0
	.quad	.Ltmp28-.Lfunc_begin0
	.quad	.Ltmp29-.Lfunc_begin0
	.quad	.Ltmp30-.Lfunc_begin0
	.quad	.Ltmp31-.Lfunc_begin0
	.quad	.Ltmp32-.Lfunc_begin0
	.quad	.Ltmp33-.Lfunc_begin0
	.quad	.Ltmp34-.Lfunc_begin0
	.quad	.Ltmp35-.Lfunc_begin0
	.quad	.Ltmp36-.Lfunc_begin0
	.quad	.Ltmp37-.Lfunc_begin0
	.quad	.Ltmp38-.Lfunc_begin0
	.quad	.Ltmp39-.Lfunc_begin0
	.quad	.Ltmp40-.Lfunc_begin0
	.quad	.Ltmp41-.Lfunc_begin0
	.quad	.Ltmp42-.Lfunc_begin0
	.quad	.Ltmp43-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges1:
	.quad	.Ltmp22-.Lfunc_begin0
	.quad	.Ltmp23-.Lfunc_begin0
	.quad	.Ltmp26-.Lfunc_begin0
	.quad	.Ltmp27-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges2:
	.quad	.Ltmp43-.Lfunc_begin0
	.quad	.Ltmp44-.Lfunc_begin0
	.quad	.Ltmp45-.Lfunc_begin0
	.quad	.Ltmp46-.Lfunc_begin0
	.quad	.Ltmp47-.Lfunc_begin0
	.quad	.Ltmp48-.Lfunc_begin0
	.quad	.Ltmp49-.Lfunc_begin0
	.quad	.Ltmp50-.Lfunc_begin0
	.quad	.Ltmp51-.Lfunc_begin0
	.quad	.Ltmp52-.Lfunc_begin0
	.quad	.Ltmp53-.Lfunc_begin0
	.quad	.Ltmp54-.Lfunc_begin0
	.quad	.Ltmp55-.Lfunc_begin0
	.quad	.Ltmp56-.Lfunc_begin0
	.quad	.Ltmp57-.Lfunc_begin0
	.quad	.Ltmp58-.Lfunc_begin0
	.quad	.Ltmp59-.Lfunc_begin0
	.quad	.Ltmp60-.Lfunc_begin0
	.quad	.Ltmp61-.Lfunc_begin0
	.quad	.Ltmp62-.Lfunc_begin0
	.quad	.Ltmp63-.Lfunc_begin0
	.quad	.Ltmp64-.Lfunc_begin0
	.quad	.Ltmp65-.Lfunc_begin0
	.quad	.Ltmp66-.Lfunc_begin0
	.quad	.Ltmp67-.Lfunc_begin0
	.quad	.Ltmp68-.Lfunc_begin0
	.quad	.Ltmp69-.Lfunc_begin0
	.quad	.Ltmp70-.Lfunc_begin0
	.quad	.Ltmp71-.Lfunc_begin0
	.quad	.Ltmp72-.Lfunc_begin0
	.quad	.Ltmp73-.Lfunc_begin0
	.quad	.Ltmp74-.Lfunc_begin0
	.quad	0
	.quad	0
	.section	.debug_str,"MS",@progbits,1
.Linfo_string0:
	.asciz	"triton"
.Linfo_string1:
	.asciz	"kernels.py"
.Linfo_string2:
	.asciz	"."
.Linfo_string3:
	.asciz	"gemm"
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
      - .offset:         32
        .size:           4
        .value_kind:     by_value
      - .offset:         36
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     by_value
      - .offset:         44
        .size:           4
        .value_kind:     by_value
      - .offset:         48
        .size:           4
        .value_kind:     by_value
      - .offset:         52
        .size:           4
        .value_kind:     by_value
      - .address_space:  global
        .offset:         56
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         64
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 72
    .max_flat_workgroup_size: 512
    .name:           gemm
    .private_segment_fixed_size: 0
    .sgpr_count:     41
    .sgpr_spill_count: 0
    .symbol:         gemm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     236
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
	.section	.debug_line,"",@progbits
.Lline_table_start0:
