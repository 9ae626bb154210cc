	.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
	.amdhsa_code_object_version 5
	.text
	.globl	rmsnorm                         ; -- Begin function rmsnorm
	.p2align	8
	.type	rmsnorm,@function
rmsnorm:                                ; @rmsnorm
.Lfunc_begin0:
	.file	1 "." "kernels.py"
	.loc	1 388 0                         ; kernels.py:388:0
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.0:
	s_clause 0x1
	s_load_b256 s[8:15], s[0:1], 0x0
	s_load_b96 s[24:26], s[0:1], 0x20
.Ltmp0:
	.loc	1 390 26 prologue_end           ; kernels.py:390:26
	v_lshlrev_b32_e32 v52, 3, v0
	.loc	1 393 55                        ; kernels.py:393:55
	v_lshlrev_b32_e32 v57, 4, v0
	.loc	1 391 64                        ; kernels.py:391:64
	s_load_b32 s7, s[0:1], 0x40
	s_mov_b32 s19, 0x31027000
	s_mov_b32 s18, 0x7ffffffe
	.loc	1 390 26                        ; kernels.py:390:26
	v_or_b32_e32 v51, 0x400, v52
	v_or_b32_e32 v50, 0x800, v52
	v_or_b32_e32 v49, 0xc00, v52
	v_and_b32_e32 v55, 31, v0
	v_lshl_add_u32 v53, v0, 2, 0
	v_and_b32_e32 v54, 3, v0
	.loc	1 393 55                        ; kernels.py:393:55
	v_lshlrev_b32_e32 v2, 1, v50
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_kmcnt 0x0
	s_cmp_gt_i32 s15, ttmp9
	.loc	1 392 59                        ; kernels.py:392:59
	v_cmp_gt_i32_e64 s3, s24, v52
	v_cmp_gt_i32_e64 s2, s24, v51
	.loc	1 391 68                        ; kernels.py:391:68
	s_cselect_b32 s6, -1, 0
	s_mov_b64 s[16:17], s[10:11]
	.loc	1 392 59                        ; kernels.py:392:59
	v_cmp_gt_i32_e64 s1, s24, v50
	.loc	1 391 68                        ; kernels.py:391:68
	s_and_b32 vcc_lo, s6, s3
	.loc	1 393 55                        ; kernels.py:393:55
	v_dual_cndmask_b32 v4, 0x80000000, v57 :: v_dual_lshlrev_b32 v1, 1, v51
	.loc	1 391 68                        ; kernels.py:391:68
	s_and_b32 s4, s6, s2
	.loc	1 392 59                        ; kernels.py:392:59
	v_cmp_gt_i32_e64 s0, s24, v49
	.loc	1 393 55                        ; kernels.py:393:55
	s_and_b32 s17, s17, 0xffff
	v_cndmask_b32_e64 v5, 0x80000000, v1, s4
	.loc	1 392 34                        ; kernels.py:392:34
	s_mul_i32 s11, s25, ttmp9
	.loc	1 391 68                        ; kernels.py:391:68
	s_and_b32 s5, s6, s1
	.loc	1 393 55                        ; kernels.py:393:55
	s_clause 0x1
	buffer_load_b128 v[33:36], v4, s[16:19], null offen
	buffer_load_b128 v[37:40], v5, s[16:19], null offen
	.loc	1 392 66                        ; kernels.py:392:66
	v_add_lshl_u32 v4, s11, v52, 1
	.loc	1 393 55                        ; kernels.py:393:55
	v_lshlrev_b32_e32 v3, 1, v49
	.loc	1 392 66                        ; kernels.py:392:66
	v_add_lshl_u32 v5, s11, v51, 1
	.loc	1 391 68                        ; kernels.py:391:68
	s_and_b32 s6, s6, s0
	.loc	1 392 66                        ; kernels.py:392:66
	v_add_lshl_u32 v8, s11, v50, 1
	.loc	1 393 55                        ; kernels.py:393:55
	v_cndmask_b32_e64 v6, 0x80000000, v2, s5
	.loc	1 392 66                        ; kernels.py:392:66
	v_add_lshl_u32 v9, s11, v49, 1
	v_cndmask_b32_e32 v4, 0x80000000, v4, vcc_lo
	.loc	1 393 55                        ; kernels.py:393:55
	v_cndmask_b32_e64 v7, 0x80000000, v3, s6
	.loc	1 392 66                        ; kernels.py:392:66
	v_cndmask_b32_e64 v5, 0x80000000, v5, s4
	v_cndmask_b32_e64 v8, 0x80000000, v8, s5
	s_and_b32 s9, s9, 0xffff
	s_mov_b32 s10, s18
	s_mov_b32 s11, s19
	v_cndmask_b32_e64 v9, 0x80000000, v9, s6
	.loc	1 393 55                        ; kernels.py:393:55
	s_clause 0x1
	buffer_load_b128 v[41:44], v6, s[16:19], null offen
	buffer_load_b128 v[45:48], v7, s[16:19], null offen
	.loc	1 392 66                        ; kernels.py:392:66
	s_clause 0x3
	buffer_load_b128 v[29:32], v4, s[8:11], null offen
	buffer_load_b128 v[21:24], v5, s[8:11], null offen
	buffer_load_b128 v[25:28], v8, s[8:11], null offen
	buffer_load_b128 v[17:20], v9, s[8:11], null offen
	.loc	1 390 26                        ; kernels.py:390:26
	v_lshrrev_b32_e32 v4, 5, v0
	v_cmp_eq_u32_e64 s4, 0, v55
	v_cmp_gt_u32_e64 s5, 4, v0
	.loc	1 391 68                        ; kernels.py:391:68
	s_sub_co_i32 s27, s15, s7
	.loc	1 394 61                        ; kernels.py:394:61
	s_cvt_f32_i32 s6, s24
	v_lshl_add_u32 v56, v4, 2, 0
	.loc	1 391 68                        ; kernels.py:391:68
	s_cmp_ge_i32 ttmp9, s27
	s_cbranch_scc1 .LBB0_10
; %bb.1:                                ; %.lr.ph
	s_mul_i32 s10, ttmp9, s26
	v_cmp_eq_u32_e32 vcc_lo, 0, v54
	s_wait_alu 0xfffe
	s_lshl_b32 s29, s10, 1
	s_mul_i32 s10, s7, s26
	s_add_co_i32 s11, ttmp9, s7
	v_cndmask_b32_e64 v58, 0x80000000, v57, s3
	v_cndmask_b32_e64 v59, 0x80000000, v1, s2
	v_cndmask_b32_e64 v60, 0x80000000, v2, s1
	v_cndmask_b32_e64 v61, 0x80000000, v3, s0
	v_mov_b32_e32 v62, 0
	s_wait_alu 0xfffe
	s_lshl_b32 s30, s10, 1
	s_mul_i32 s10, s25, s11
	s_mul_i32 s11, s7, s25
	s_mov_b32 s24, ttmp9
	s_and_b32 s28, s5, vcc_lo
	s_and_b32 s21, s13, 0xffff
	s_mov_b32 s20, s12
	s_wait_alu 0xfffe
	s_lshl_b32 s25, s10, 1
	s_lshl_b32 s31, s11, 1
	s_mov_b32 s10, s18
	s_mov_b32 s11, s19
	s_mov_b32 s22, s18
	s_mov_b32 s23, s19
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 0 68 is_stmt 0                ; kernels.py:0:68
	s_wait_loadcnt 0x3
	s_wait_alu 0xfffe
	v_dual_mov_b32 v80, v32 :: v_dual_add_nc_u32 v1, s25, v57
	s_wait_loadcnt 0x0
	v_dual_mov_b32 v78, v31 :: v_dual_mov_b32 v71, v20
	v_mov_b32_e32 v68, v17
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_dual_mov_b32 v75, v30 :: v_dual_add_nc_u32 v2, 0x800, v1
	v_dual_mov_b32 v64, v29 :: v_dual_add_nc_u32 v3, 0x1000, v1
	v_dual_mov_b32 v69, v19 :: v_dual_mov_b32 v70, v27
	.loc	1 392 74 is_stmt 1              ; kernels.py:392:74
	v_lshlrev_b32_e32 v66, 16, v75
	v_and_b32_e32 v75, 0xffff0000, v75
	s_delay_alu instid0(VALU_DEP_4)
	v_and_b32_e32 v63, 0xffff0000, v64
	.loc	1 392 66 is_stmt 0              ; kernels.py:392:66
	v_add_nc_u32_e32 v4, 0x1800, v1
	v_cndmask_b32_e64 v1, 0x80000000, v1, s3
	v_cndmask_b32_e64 v2, 0x80000000, v2, s2
	v_cndmask_b32_e64 v3, 0x80000000, v3, s1
	.loc	1 394 49 is_stmt 1              ; kernels.py:394:49
	v_mul_f32_e32 v95, v63, v63
	.loc	1 392 66                        ; kernels.py:392:66
	v_cndmask_b32_e64 v4, 0x80000000, v4, s0
	v_dual_mov_b32 v65, v18 :: v_dual_mov_b32 v72, v26
	v_dual_mov_b32 v67, v28 :: v_dual_mov_b32 v74, v24
	v_dual_mov_b32 v73, v25 :: v_dual_mov_b32 v84, v22
	v_dual_mov_b32 v77, v23 :: v_dual_mov_b32 v82, v21
	s_clause 0x3
	buffer_load_b128 v[29:32], v1, s[8:11], null offen
	buffer_load_b128 v[21:24], v2, s[8:11], null offen
	buffer_load_b128 v[25:28], v3, s[8:11], null offen
	buffer_load_b128 v[17:20], v4, s[8:11], null offen
	.loc	1 393 55                        ; kernels.py:393:55
	s_clause 0x3
	buffer_load_b128 v[13:16], v58, s[16:19], null offen
	buffer_load_b128 v[9:12], v59, s[16:19], null offen
	buffer_load_b128 v[5:8], v60, s[16:19], null offen
	buffer_load_b128 v[1:4], v61, s[16:19], null offen
	.loc	1 392 74                        ; kernels.py:392:74
	v_lshlrev_b32_e32 v64, 16, v64
	v_lshlrev_b32_e32 v79, 16, v80
	v_lshlrev_b32_e32 v83, 16, v84
	v_lshlrev_b32_e32 v81, 16, v82
	v_lshlrev_b32_e32 v85, 16, v77
.Ltmp1:
	.file	2 "." "standard.py"
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_fmac_f32_e32 v95, v64, v64
.Ltmp2:
	.loc	1 392 74                        ; kernels.py:392:74
	v_lshlrev_b32_e32 v87, 16, v74
	v_lshlrev_b32_e32 v93, 16, v70
	v_lshlrev_b32_e32 v89, 16, v73
	v_lshlrev_b32_e32 v91, 16, v72
.Ltmp3:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_fmac_f32_e32 v95, v66, v66
.Ltmp4:
	.loc	1 392 74                        ; kernels.py:392:74
	v_lshlrev_b32_e32 v76, 16, v78
	v_and_b32_e32 v80, 0xffff0000, v80
.Ltmp5:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	s_wait_loadcnt 0x0
	s_barrier_signal -1
.Ltmp6:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v95, v75, v75 :: v_dual_and_b32 v78, 0xffff0000, v78
.Ltmp7:
	.loc	1 392 74                        ; kernels.py:392:74
	v_and_b32_e32 v82, 0xffff0000, v82
.Ltmp8:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
.Ltmp9:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v95, v76, v76 :: v_dual_and_b32 v86, 0xffff0000, v77
.Ltmp10:
	.loc	1 392 74                        ; kernels.py:392:74
	v_and_b32_e32 v77, 0xffff0000, v67
	v_and_b32_e32 v84, 0xffff0000, v84
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_3) | instid1(VALU_DEP_4)
.Ltmp11:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v95, v78, v78 :: v_dual_and_b32 v90, 0xffff0000, v73
.Ltmp12:
	.loc	1 392 74                        ; kernels.py:392:74
	v_and_b32_e32 v73, 0xffff0000, v65
	v_and_b32_e32 v88, 0xffff0000, v74
	v_and_b32_e32 v94, 0xffff0000, v70
.Ltmp13:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v95, v79, v79 :: v_dual_and_b32 v92, 0xffff0000, v72
.Ltmp14:
	.loc	1 392 74                        ; kernels.py:392:74
	v_lshlrev_b32_e32 v70, 16, v67
	v_lshlrev_b32_e32 v67, 16, v68
	v_and_b32_e32 v72, 0xffff0000, v68
	s_delay_alu instid0(VALU_DEP_4)
.Ltmp15:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v95, v80, v80 :: v_dual_lshlrev_b32 v68, 16, v65
.Ltmp16:
	.loc	1 392 74                        ; kernels.py:392:74
	v_lshlrev_b32_e32 v65, 16, v69
	v_and_b32_e32 v74, 0xffff0000, v69
	v_lshlrev_b32_e32 v69, 16, v71
	v_and_b32_e32 v71, 0xffff0000, v71
.Ltmp17:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_fmac_f32_e32 v95, v81, v81
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v82, v82
	v_fmac_f32_e32 v95, v83, v83
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v84, v84
	v_fmac_f32_e32 v95, v85, v85
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v86, v86
	v_fmac_f32_e32 v95, v87, v87
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v88, v88
	v_fmac_f32_e32 v95, v89, v89
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v90, v90
	v_fmac_f32_e32 v95, v91, v91
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v92, v92
	v_fmac_f32_e32 v95, v93, v93
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v94, v94
	v_fmac_f32_e32 v95, v70, v70
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v77, v77
	v_fmac_f32_e32 v95, v67, v67
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v72, v72
	v_fmac_f32_e32 v95, v68, v68
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v73, v73
	v_fmac_f32_e32 v95, v65, v65
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v74, v74
	v_fmac_f32_e32 v95, v69, v69
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v95, v71, v71
	v_add_f32_dpp v95, v95, v95 row_shr:8 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_f32_dpp v95, v95, v95 row_shr:4 row_mask:0xf bank_mask:0xf bound_ctrl:1
	v_add_f32_dpp v95, v95, v95 row_shr:2 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_f32_dpp v95, v95, v95 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
.Ltmp18:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	v_permlanex16_b32 v96, v95, -1, -1 op_sel:[1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
.Ltmp19:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_add_f32_e32 v95, v95, v96
.Ltmp20:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	v_readlane_b32 s33, v95, 31
	s_and_saveexec_b32 s34, s4
; %bb.3:                                ;   in Loop: Header=BB0_2 Depth=1
	v_mov_b32_e32 v95, s33
	ds_store_b32 v56, v95
; %bb.4:                                ;   in Loop: Header=BB0_2 Depth=1
	.loc	2 0 36 is_stmt 0                ; standard.py:0:36
	s_or_b32 exec_lo, exec_lo, s34
	v_mov_b32_e32 v95, 0
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	s_wait_loadcnt_dscnt 0x0
	s_barrier_signal -1
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	s_and_saveexec_b32 s33, s5
; %bb.5:                                ;   in Loop: Header=BB0_2 Depth=1
	ds_load_b32 v95, v53
; %bb.6:                                ;   in Loop: Header=BB0_2 Depth=1
	.loc	2 0 36                          ; standard.py:0:36
	s_wait_alu 0xfffe
	s_or_b32 exec_lo, exec_lo, s33
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	s_wait_dscnt 0x0
	v_mov_b32_e32 v96, v95
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mov_b32_dpp v96, v96 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf
.Ltmp21:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_add_f32_e32 v95, v95, v96
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
.Ltmp22:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	v_mov_b32_e32 v96, v95
	v_mov_b32_dpp v96, v96 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf
	s_and_saveexec_b32 s33, s28
; %bb.7:                                ;   in Loop: Header=BB0_2 Depth=1
	.loc	2 0 36 is_stmt 0                ; standard.py:0:36
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v95, v95, v96
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	ds_store_b32 v53, v95
; %bb.8:                                ;   in Loop: Header=BB0_2 Depth=1
	.loc	2 0 36                          ; standard.py:0:36
	s_wait_alu 0xfffe
	s_or_b32 exec_lo, exec_lo, s33
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	s_wait_loadcnt_dscnt 0x0
	s_barrier_signal -1
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	ds_load_b32 v95, v62
.Ltmp23:
	.loc	1 391 68 is_stmt 1              ; kernels.py:391:68
	s_add_co_i32 s24, s24, s7
	s_add_co_i32 s25, s25, s31
	.loc	1 393 63                        ; kernels.py:393:63
	v_and_b32_e32 v102, 0xffff0000, v34
	v_and_b32_e32 v103, 0xffff0000, v35
	v_lshlrev_b32_e32 v35, 16, v35
	.loc	1 394 61                        ; kernels.py:394:61
	s_wait_dscnt 0x0
	v_div_scale_f32 v96, null, s6, s6, v95
	v_div_scale_f32 v99, vcc_lo, v95, s6, v95
	s_delay_alu instid0(VALU_DEP_2)
	v_rcp_f32_e32 v97, v96
	v_xor_b32_e32 v96, 0x80000000, v96
	s_delay_alu instid0(TRANS32_DEP_1) | instid1(VALU_DEP_1)
	v_fma_f32 v98, v96, v97, 1.0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v97, v98, v97
	v_mul_f32_e32 v98, v99, v97
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fma_f32 v101, v96, v98, v99
	v_fmac_f32_e32 v98, v101, v97
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_dual_fmac_f32 v99, v96, v98 :: v_dual_and_b32 v100, 0xffff0000, v33
	s_wait_alu 0xfffd
	v_div_fmas_f32 v97, v99, v97, v98
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_div_fixup_f32 v95, v97, s6, v95
	.loc	1 394 69 is_stmt 0              ; kernels.py:394:69
	v_dual_add_f32 v95, s14, v95 :: v_dual_lshlrev_b32 v34, 16, v34
	s_delay_alu instid0(VALU_DEP_1)
	.loc	1 394 34                        ; kernels.py:394:34
	v_rsq_f32_e32 v95, v95
	.loc	1 393 63 is_stmt 1              ; kernels.py:393:63
	v_lshlrev_b32_e32 v33, 16, v33
	v_and_b32_e32 v101, 0xffff0000, v36
	v_lshlrev_b32_e32 v36, 16, v36
	v_and_b32_e32 v104, 0xffff0000, v37
	v_lshlrev_b32_e32 v37, 16, v37
	v_and_b32_e32 v96, 0xffff0000, v38
	v_and_b32_e32 v98, 0xffff0000, v39
	v_lshlrev_b32_e32 v39, 16, v39
	s_delay_alu instid0(TRANS32_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_3)
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v82, v95, v82 :: v_dual_and_b32 v99, 0xffff0000, v40
	v_mul_f32_e32 v64, v95, v64
	v_mul_f32_e32 v63, v95, v63
	v_dual_mul_f32 v80, v95, v80 :: v_dual_and_b32 v97, 0xffff0000, v41
	v_dual_mul_f32 v84, v95, v84 :: v_dual_lshlrev_b32 v41, 16, v41
	.loc	1 394 80 is_stmt 0              ; kernels.py:394:80
	v_dual_mul_f32 v63, v63, v100 :: v_dual_and_b32 v108, 0xffff0000, v45
	v_dual_mul_f32 v33, v64, v33 :: v_dual_and_b32 v110, 0xffff0000, v47
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v66, v95, v66
	v_mul_f32_e32 v76, v95, v76
	v_mul_f32_e32 v78, v95, v78
	v_dual_mul_f32 v85, v95, v85 :: v_dual_and_b32 v106, 0xffff0000, v43
	v_mul_f32_e32 v89, v95, v89
	v_dual_mul_f32 v86, v95, v86 :: v_dual_lshlrev_b32 v43, 16, v43
	v_dual_mul_f32 v90, v95, v90 :: v_dual_and_b32 v107, 0xffff0000, v44
	v_dual_mul_f32 v91, v95, v91 :: v_dual_lshlrev_b32 v44, 16, v44
	.loc	1 393 63 is_stmt 1              ; kernels.py:393:63
	v_and_b32_e32 v109, 0xffff0000, v46
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v75, v95, v75
	.loc	1 393 63                        ; kernels.py:393:63
	v_and_b32_e32 v111, 0xffff0000, v48
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v35, v76, v35 :: v_dual_lshlrev_b32 v48, 16, v48
	.loc	1 394 25 is_stmt 0              ; kernels.py:394:25
	v_dual_mul_f32 v79, v95, v79 :: v_dual_mul_f32 v34, v66, v34
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v66, v78, v103
	v_dual_mul_f32 v76, v82, v104 :: v_dual_mul_f32 v39, v85, v39
	v_mul_f32_e32 v78, v84, v96
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v70, v95, v70
	.loc	1 395 80 is_stmt 1              ; kernels.py:395:80
	v_bfe_u32 v84, v63, 16, 1
	v_bfe_u32 v85, v33, 16, 1
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v81, v95, v81 :: v_dual_lshlrev_b32 v38, 16, v38
	v_dual_mul_f32 v92, v95, v92 :: v_dual_lshlrev_b32 v45, 16, v45
	.loc	1 394 80 is_stmt 0              ; kernels.py:394:80
	v_mul_f32_e32 v36, v79, v36
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v77, v95, v77 :: v_dual_mul_f32 v44, v70, v44
	v_mul_f32_e32 v70, v95, v73
	v_mul_f32_e32 v72, v95, v72
	v_mul_f32_e32 v67, v95, v67
	.loc	1 395 80 is_stmt 1              ; kernels.py:395:80
	v_add3_u32 v84, v63, v84, 0x7fff
	v_add3_u32 v85, v33, v85, 0x7fff
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v93, v95, v93 :: v_dual_lshlrev_b32 v46, 16, v46
	.loc	1 394 80 is_stmt 0              ; kernels.py:394:80
	v_mul_f32_e32 v37, v81, v37
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	.loc	1 395 80 is_stmt 1              ; kernels.py:395:80
	v_lshrrev_b32_e32 v84, 16, v84
	v_lshrrev_b32_e32 v85, 16, v85
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v68, v95, v68
	.loc	1 394 80 is_stmt 0              ; kernels.py:394:80
	v_mul_f32_e32 v45, v67, v45
	v_dual_mul_f32 v67, v70, v109 :: v_dual_mul_f32 v70, v95, v71
	.loc	1 395 80 is_stmt 1              ; kernels.py:395:80
	v_bfe_u32 v71, v36, 16, 1
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v64, v75, v102 :: v_dual_mul_f32 v75, v80, v101
	.loc	1 395 80                        ; kernels.py:395:80
	v_cmp_o_f32_e32 vcc_lo, v36, v36
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v46, v68, v46
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	.loc	1 395 80                        ; kernels.py:395:80
	v_add3_u32 v71, v36, v71, 0x7fff
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v83, v95, v83 :: v_dual_lshlrev_b32 v40, 16, v40
	v_dual_mul_f32 v88, v95, v88 :: v_dual_and_b32 v105, 0xffff0000, v42
	.loc	1 395 80                        ; kernels.py:395:80
	v_lshrrev_b32_e32 v71, 16, v71
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v73, v95, v74
	v_dual_mul_f32 v87, v95, v87 :: v_dual_lshlrev_b32 v42, 16, v42
	.loc	1 395 80                        ; kernels.py:395:80
	v_bfe_u32 v74, v35, 16, 1
	s_wait_alu 0xfffd
	v_dual_cndmask_b32 v36, 0x7fff, v71 :: v_dual_mul_f32 v65, v95, v65
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v68, v73, v110
	.loc	1 395 80                        ; kernels.py:395:80
	v_bfe_u32 v73, v75, 16, 1
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v94, v95, v94 :: v_dual_lshlrev_b32 v47, 16, v47
	.loc	1 394 80 is_stmt 0              ; kernels.py:394:80
	v_mul_f32_e32 v40, v87, v40
	.loc	1 395 80 is_stmt 1              ; kernels.py:395:80
	v_bfe_u32 v87, v66, 16, 1
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_4)
	v_add3_u32 v73, v75, v73, 0x7fff
	v_add3_u32 v74, v35, v74, 0x7fff
	v_cmp_o_f32_e32 vcc_lo, v75, v75
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v80, v88, v99 :: v_dual_mul_f32 v41, v89, v41
	.loc	1 395 80                        ; kernels.py:395:80
	v_lshrrev_b32_e32 v73, 16, v73
	v_bfe_u32 v88, v34, 16, 1
	v_add3_u32 v87, v66, v87, 0x7fff
	v_lshrrev_b32_e32 v74, 16, v74
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v79, v86, v98
	.loc	1 395 80                        ; kernels.py:395:80
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v71, 0x7fff, v73, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v35, v35
	v_bfe_u32 v86, v64, 16, 1
	v_add3_u32 v88, v34, v88, 0x7fff
	v_lshrrev_b32_e32 v87, 16, v87
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v38, v83, v38 :: v_dual_mul_f32 v81, v90, v97
	.loc	1 395 80                        ; kernels.py:395:80
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v35, 0x7fff, v74, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v66, v66
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v69, v95, v69
	.loc	1 395 80                        ; kernels.py:395:80
	v_add3_u32 v86, v64, v86, 0x7fff
	v_lshrrev_b32_e32 v88, 16, v88
	.loc	1 394 80                        ; kernels.py:394:80
	s_wait_alu 0xfffd
	v_dual_mul_f32 v83, v94, v106 :: v_dual_cndmask_b32 v66, 0x7fff, v87
	.loc	1 395 80                        ; kernels.py:395:80
	v_cmp_o_f32_e32 vcc_lo, v34, v34
	v_lshrrev_b32_e32 v86, 16, v86
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v47, v65, v47
	.loc	1 395 80                        ; kernels.py:395:80
	v_perm_b32 v36, v71, v36, 0x5040100
	v_perm_b32 v35, v66, v35, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v34, 0x7fff, v88, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v64, v64
	v_bfe_u32 v66, v80, 16, 1
	v_bfe_u32 v71, v39, 16, 1
	v_bfe_u32 v75, v37, 16, 1
	v_bfe_u32 v74, v76, 16, 1
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v64, 0x7fff, v86, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v33, v33
	v_add3_u32 v66, v80, v66, 0x7fff
	v_add3_u32 v71, v39, v71, 0x7fff
	v_bfe_u32 v86, v38, 16, 1
	v_add3_u32 v75, v37, v75, 0x7fff
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v33, 0x7fff, v85, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v63, v63
	v_bfe_u32 v85, v79, 16, 1
	v_lshrrev_b32_e32 v66, 16, v66
	v_lshrrev_b32_e32 v71, 16, v71
	v_add3_u32 v86, v38, v86, 0x7fff
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v63, 0x7fff, v84, vcc_lo
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v65, v70, v111
	.loc	1 395 80                        ; kernels.py:395:80
	v_perm_b32 v34, v64, v34, 0x5040100
	v_bfe_u32 v64, v40, 16, 1
	v_cmp_o_f32_e32 vcc_lo, v40, v40
	v_add3_u32 v85, v79, v85, 0x7fff
	v_bfe_u32 v84, v78, 16, 1
	v_lshrrev_b32_e32 v86, 16, v86
	v_add3_u32 v64, v40, v64, 0x7fff
	v_add3_u32 v74, v76, v74, 0x7fff
	v_lshrrev_b32_e32 v85, 16, v85
	v_add3_u32 v84, v78, v84, 0x7fff
	v_lshrrev_b32_e32 v75, 16, v75
	v_lshrrev_b32_e32 v64, 16, v64
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v48, v69, v48 :: v_dual_add_nc_u32 v73, s29, v57
	s_delay_alu instid0(VALU_DEP_4)
	.loc	1 395 80                        ; kernels.py:395:80
	v_lshrrev_b32_e32 v84, 16, v84
	v_lshrrev_b32_e32 v74, 16, v74
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v40, 0x7fff, v64, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v80, v80
	v_perm_b32 v33, v63, v33, 0x5040100
	v_cndmask_b32_e64 v63, 0x80000000, v73, s3
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v42, v91, v42 :: v_dual_mul_f32 v77, v77, v107
	.loc	1 395 80                        ; kernels.py:395:80
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v64, 0x7fff, v66, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v39, v39
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v82, v92, v105 :: v_dual_mul_f32 v43, v93, v43
	v_mul_f32_e32 v72, v72, v108
	s_delay_alu instid0(VALU_DEP_4)
	.loc	1 395 80                        ; kernels.py:395:80
	v_perm_b32 v40, v64, v40, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v39, 0x7fff, v71, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v79, v79
	.loc	1 391 68                        ; kernels.py:391:68
	s_add_co_i32 s29, s29, s30
	s_wait_alu 0xfffe
	s_cmp_lt_i32 s24, s27
	.loc	1 395 80                        ; kernels.py:395:80
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v66, 0x7fff, v85, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v38, v38
	s_delay_alu instid0(VALU_DEP_2)
	v_perm_b32 v39, v66, v39, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v38, 0x7fff, v86, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v78, v78
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v71, 0x7fff, v84, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v37, v37
	s_delay_alu instid0(VALU_DEP_2)
	v_perm_b32 v38, v71, v38, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v37, 0x7fff, v75, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v76, v76
	v_add_nc_u32_e32 v75, 0x800, v73
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v74, 0x7fff, v74, vcc_lo
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_cndmask_b32_e64 v64, 0x80000000, v75, s2
	v_cmp_o_f32_e32 vcc_lo, v44, v44
	v_perm_b32 v37, v74, v37, 0x5040100
	s_clause 0x1
	buffer_store_b128 v[33:36], v63, s[20:23], null offen
	buffer_store_b128 v[37:40], v64, s[20:23], null offen
	v_bfe_u32 v33, v44, 16, 1
	v_bfe_u32 v34, v77, 16, 1
	v_bfe_u32 v35, v43, 16, 1
	v_bfe_u32 v39, v83, 16, 1
	v_bfe_u32 v40, v42, 16, 1
	v_add3_u32 v33, v44, v33, 0x7fff
	v_add3_u32 v34, v77, v34, 0x7fff
	v_add3_u32 v35, v43, v35, 0x7fff
	v_add3_u32 v39, v83, v39, 0x7fff
	v_bfe_u32 v38, v82, 16, 1
	v_lshrrev_b32_e32 v33, 16, v33
	v_lshrrev_b32_e32 v34, 16, v34
	v_lshrrev_b32_e32 v35, 16, v35
	v_add3_u32 v40, v42, v40, 0x7fff
	v_lshrrev_b32_e32 v39, 16, v39
	v_cndmask_b32_e32 v33, 0x7fff, v33, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v77, v77
	v_bfe_u32 v37, v41, 16, 1
	v_add3_u32 v38, v82, v38, 0x7fff
	v_lshrrev_b32_e32 v40, 16, v40
	v_bfe_u32 v36, v81, 16, 1
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v34, 0x7fff, v34, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v43, v43
	v_add3_u32 v37, v41, v37, 0x7fff
	v_lshrrev_b32_e32 v38, 16, v38
	v_add3_u32 v36, v81, v36, 0x7fff
	v_bfe_u32 v44, v68, 16, 1
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v35, 0x7fff, v35, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v83, v83
	v_lshrrev_b32_e32 v37, 16, v37
	v_lshrrev_b32_e32 v36, 16, v36
	v_bfe_u32 v63, v46, 16, 1
	v_add3_u32 v44, v68, v44, 0x7fff
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v39, 0x7fff, v39, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v42, v42
	v_add_nc_u32_e32 v42, 0x1000, v73
	v_bfe_u32 v43, v67, 16, 1
	v_add3_u32 v63, v46, v63, 0x7fff
	v_perm_b32 v35, v39, v35, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v40, 0x7fff, v40, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v82, v82
	v_bfe_u32 v39, v47, 16, 1
	v_lshrrev_b32_e32 v44, 16, v44
	v_add3_u32 v43, v67, v43, 0x7fff
	v_lshrrev_b32_e32 v63, 16, v63
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v38, 0x7fff, v38, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v41, v41
	v_add3_u32 v39, v47, v39, 0x7fff
	v_lshrrev_b32_e32 v43, 16, v43
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v37, 0x7fff, v37, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v81, v81
	v_lshrrev_b32_e32 v39, 16, v39
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v41, 0x7fff, v36, vcc_lo
	v_perm_b32 v36, v34, v33, 0x5040100
	v_perm_b32 v34, v38, v40, 0x5040100
	v_bfe_u32 v38, v65, 16, 1
	v_cmp_o_f32_e32 vcc_lo, v48, v48
	v_perm_b32 v33, v41, v37, 0x5040100
	v_bfe_u32 v37, v48, 16, 1
	v_cndmask_b32_e64 v41, 0x80000000, v42, s1
	v_add3_u32 v38, v65, v38, 0x7fff
	v_bfe_u32 v42, v45, 16, 1
	v_bfe_u32 v40, v72, 16, 1
	v_add3_u32 v37, v48, v37, 0x7fff
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_lshrrev_b32_e32 v38, 16, v38
	v_add3_u32 v42, v45, v42, 0x7fff
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_add3_u32 v40, v72, v40, 0x7fff
	v_lshrrev_b32_e32 v37, 16, v37
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_lshrrev_b32_e32 v42, 16, v42
	v_lshrrev_b32_e32 v40, 16, v40
	s_wait_alu 0xfffd
	s_delay_alu instid0(VALU_DEP_3)
	v_cndmask_b32_e32 v37, 0x7fff, v37, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v65, v65
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v38, 0x7fff, v38, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v47, v47
	v_add_nc_u32_e32 v47, 0x1800, v73
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v39, 0x7fff, v39, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v68, v68
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v44, 0x7fff, v44, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v46, v46
	s_delay_alu instid0(VALU_DEP_2)
	v_perm_b32 v39, v44, v39, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v46, 0x7fff, v63, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v67, v67
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v43, 0x7fff, v43, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v45, v45
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v42, 0x7fff, v42, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v72, v72
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v45, 0x7fff, v40, vcc_lo
	v_perm_b32 v40, v38, v37, 0x5040100
	v_perm_b32 v38, v43, v46, 0x5040100
	s_delay_alu instid0(VALU_DEP_3)
	v_perm_b32 v37, v45, v42, 0x5040100
	v_cndmask_b32_e64 v42, 0x80000000, v47, s0
	s_clause 0x1
	buffer_store_b128 v[33:36], v41, s[20:23], null offen
	buffer_store_b128 v[37:40], v42, s[20:23], null offen
	.loc	1 391 68                        ; kernels.py:391:68
	s_cbranch_scc0 .LBB0_11
; %bb.9:                                ;   in Loop: Header=BB0_2 Depth=1
	.loc	1 0 68 is_stmt 0                ; kernels.py:0:68
	v_dual_mov_b32 v33, v13 :: v_dual_mov_b32 v34, v14
	v_dual_mov_b32 v35, v15 :: v_dual_mov_b32 v36, v16
	v_dual_mov_b32 v37, v9 :: v_dual_mov_b32 v38, v10
	v_dual_mov_b32 v39, v11 :: v_dual_mov_b32 v40, v12
	v_dual_mov_b32 v41, v5 :: v_dual_mov_b32 v42, v6
	v_dual_mov_b32 v43, v7 :: v_dual_mov_b32 v44, v8
	v_dual_mov_b32 v45, v1 :: v_dual_mov_b32 v46, v2
	v_dual_mov_b32 v47, v3 :: v_dual_mov_b32 v48, v4
	.loc	1 391 68                        ; kernels.py:391:68
	s_branch .LBB0_2
.LBB0_10:
	.loc	1 0 68                          ; kernels.py:0:68
	s_wait_loadcnt 0x4
	v_dual_mov_b32 v4, v48 :: v_dual_mov_b32 v3, v47
	v_dual_mov_b32 v2, v46 :: v_dual_mov_b32 v1, v45
	v_dual_mov_b32 v8, v44 :: v_dual_mov_b32 v7, v43
	v_dual_mov_b32 v6, v42 :: v_dual_mov_b32 v5, v41
	v_dual_mov_b32 v12, v40 :: v_dual_mov_b32 v11, v39
	v_dual_mov_b32 v10, v38 :: v_dual_mov_b32 v9, v37
	v_dual_mov_b32 v16, v36 :: v_dual_mov_b32 v15, v35
	v_dual_mov_b32 v14, v34 :: v_dual_mov_b32 v13, v33
.LBB0_11:                               ; %._crit_edge
	.loc	1 392 74 is_stmt 1              ; kernels.py:392:74
	s_wait_loadcnt 0x3
	v_lshlrev_b32_e32 v34, 16, v30
	v_and_b32_e32 v33, 0xffff0000, v29
	v_and_b32_e32 v42, 0xffff0000, v32
	s_wait_loadcnt 0x2
	v_lshlrev_b32_e32 v44, 16, v21
	v_lshlrev_b32_e32 v46, 16, v22
	.loc	1 394 49                        ; kernels.py:394:49
	v_dual_mul_f32 v58, v33, v33 :: v_dual_and_b32 v35, 0xffff0000, v30
	.loc	1 392 74                        ; kernels.py:392:74
	v_lshlrev_b32_e32 v29, 16, v29
	v_lshlrev_b32_e32 v48, 16, v23
	v_lshlrev_b32_e32 v36, 16, v24
	v_lshlrev_b32_e32 v37, 16, v31
	s_wait_loadcnt 0x1
	v_and_b32_e32 v40, 0xffff0000, v25
.Ltmp24:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_fmac_f32_e32 v58, v29, v29
.Ltmp25:
	.loc	1 392 74                        ; kernels.py:392:74
	v_lshlrev_b32_e32 v30, 16, v26
	v_and_b32_e32 v38, 0xffff0000, v26
	v_lshlrev_b32_e32 v26, 16, v27
.Ltmp26:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	s_mov_b32 s5, exec_lo
.Ltmp27:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_fmac_f32_e32 v58, v34, v34
.Ltmp28:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	s_wait_loadcnt 0x0
	s_wait_storecnt 0x0
	s_barrier_signal -1
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
.Ltmp29:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_fmac_f32_e32 v58, v35, v35
.Ltmp30:
	.loc	1 392 74                        ; kernels.py:392:74
	v_and_b32_e32 v39, 0xffff0000, v31
	v_and_b32_e32 v47, 0xffff0000, v22
	v_lshlrev_b32_e32 v22, 16, v17
	v_and_b32_e32 v45, 0xffff0000, v21
.Ltmp31:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v58, v37, v37 :: v_dual_lshlrev_b32 v41, 16, v32
.Ltmp32:
	.loc	1 392 74                        ; kernels.py:392:74
	v_lshlrev_b32_e32 v32, 16, v25
	v_and_b32_e32 v57, 0xffff0000, v23
	s_delay_alu instid0(VALU_DEP_3)
.Ltmp33:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v58, v39, v39 :: v_dual_and_b32 v43, 0xffff0000, v24
.Ltmp34:
	.loc	1 392 74                        ; kernels.py:392:74
	v_and_b32_e32 v24, 0xffff0000, v18
	v_and_b32_e32 v31, 0xffff0000, v27
	v_lshlrev_b32_e32 v23, 16, v28
	v_and_b32_e32 v25, 0xffff0000, v17
.Ltmp35:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v58, v41, v41 :: v_dual_and_b32 v27, 0xffff0000, v28
.Ltmp36:
	.loc	1 392 74                        ; kernels.py:392:74
	v_lshlrev_b32_e32 v21, 16, v18
	v_lshlrev_b32_e32 v18, 16, v19
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
.Ltmp37:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v58, v42, v42 :: v_dual_lshlrev_b32 v17, 16, v20
.Ltmp38:
	.loc	1 392 74                        ; kernels.py:392:74
	v_and_b32_e32 v20, 0xffff0000, v20
.Ltmp39:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_dual_fmac_f32 v58, v44, v44 :: v_dual_and_b32 v19, 0xffff0000, v19
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v45, v45
	v_fmac_f32_e32 v58, v46, v46
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v47, v47
	v_fmac_f32_e32 v58, v48, v48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v57, v57
	v_fmac_f32_e32 v58, v36, v36
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v43, v43
	v_fmac_f32_e32 v58, v32, v32
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v40, v40
	v_fmac_f32_e32 v58, v30, v30
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v38, v38
	v_fmac_f32_e32 v58, v26, v26
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v31, v31
	v_fmac_f32_e32 v58, v23, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v27, v27
	v_fmac_f32_e32 v58, v22, v22
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v25, v25
	v_fmac_f32_e32 v58, v21, v21
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v24, v24
	v_fmac_f32_e32 v58, v18, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v19, v19
	v_fmac_f32_e32 v58, v17, v17
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v58, v20, v20
	v_add_f32_dpp v28, v58, v58 row_shr:8 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_f32_dpp v28, v28, v28 row_shr:4 row_mask:0xf bank_mask:0xf bound_ctrl:1
	v_add_f32_dpp v28, v28, v28 row_shr:2 row_mask:0xf bank_mask:0xf bound_ctrl:1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_f32_dpp v28, v28, v28 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
.Ltmp40:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	v_permlanex16_b32 v58, v28, -1, -1 op_sel:[1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
.Ltmp41:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_add_f32_e32 v28, v28, v58
.Ltmp42:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	v_readlane_b32 s4, v28, 31
	v_cmpx_eq_u32_e32 0, v55
; %bb.12:
	s_wait_alu 0xf1ff
	s_delay_alu instid0(VALU_DEP_2)
	v_mov_b32_e32 v28, s4
	ds_store_b32 v56, v28
; %bb.13:
	.loc	2 0 36 is_stmt 0                ; standard.py:0:36
	s_wait_alu 0xfffe
	s_or_b32 exec_lo, exec_lo, s5
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	v_cmp_gt_u32_e32 vcc_lo, 4, v0
	v_mov_b32_e32 v0, 0
	s_wait_loadcnt_dscnt 0x0
	s_barrier_signal -1
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	s_and_saveexec_b32 s4, vcc_lo
; %bb.14:
	ds_load_b32 v0, v53
; %bb.15:
	.loc	2 0 36                          ; standard.py:0:36
	s_wait_alu 0xfffe
	s_or_b32 exec_lo, exec_lo, s4
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	s_wait_dscnt 0x0
	v_mov_b32_e32 v28, v0
	v_cmp_eq_u32_e64 s4, 0, v54
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mov_b32_dpp v28, v28 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf
	s_and_b32 s5, vcc_lo, s4
.Ltmp43:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:394:56 ] ]
	v_add_f32_e32 v0, v0, v28
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
.Ltmp44:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	v_mov_b32_e32 v28, v0
	v_mov_b32_dpp v28, v28 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf
	s_wait_alu 0xfffe
	s_and_saveexec_b32 s4, s5
; %bb.16:
	.loc	2 0 36 is_stmt 0                ; standard.py:0:36
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v0, v0, v28
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	ds_store_b32 v53, v0
; %bb.17:
	.loc	2 0 36                          ; standard.py:0:36
	s_wait_alu 0xfffe
	s_or_b32 exec_lo, exec_lo, s4
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:394:56 ]
	v_mov_b32_e32 v0, 0
	s_wait_loadcnt_dscnt 0x0
	s_barrier_signal -1
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	ds_load_b32 v0, v0
.Ltmp45:
	.loc	1 391 68 is_stmt 1              ; kernels.py:391:68
	s_sub_co_i32 s4, s15, ttmp9
	s_mov_b32 s15, 0x31027000
	s_wait_alu 0xfffe
	s_add_co_i32 s4, s4, s7
	s_cmp_gt_i32 s7, -1
	s_cselect_b32 s5, -1, 1
	s_abs_i32 s8, s7
	s_wait_alu 0xfffe
	s_add_co_i32 s4, s4, s5
	s_cvt_f32_u32 s9, s8
	s_sub_co_i32 s10, 0, s8
	s_delay_alu instid0(SALU_CYCLE_2) | instskip(SKIP_3) | instid1(TRANS32_DEP_1)
	v_rcp_iflag_f32_e32 v28, s9
	.loc	1 394 61                        ; kernels.py:394:61
	s_wait_dscnt 0x0
	v_div_scale_f32 v53, null, s6, s6, v0
	v_div_scale_f32 v58, vcc_lo, v0, s6, v0
	.loc	1 391 68                        ; kernels.py:391:68
	v_readfirstlane_b32 s9, v28
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_4) | instid1(SALU_CYCLE_2)
	.loc	1 394 61                        ; kernels.py:394:61
	v_rcp_f32_e32 v54, v53
	v_xor_b32_e32 v28, 0x80000000, v53
	.loc	1 393 63                        ; kernels.py:393:63
	v_and_b32_e32 v53, 0xffff0000, v13
	.loc	1 391 68                        ; kernels.py:391:68
	s_mul_f32 s9, s9, 0x4f7ffffe
	s_wait_alu 0xfffe
	s_cvt_u32_f32 s9, s9
	s_delay_alu instid0(TRANS32_DEP_1)
	.loc	1 394 61                        ; kernels.py:394:61
	v_fma_f32 v55, v28, v54, 1.0
	.loc	1 393 63                        ; kernels.py:393:63
	v_lshlrev_b32_e32 v13, 16, v13
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_alu 0xfffe
	s_mul_i32 s10, s10, s9
	s_wait_alu 0xfffe
	s_mul_hi_u32 s5, s9, s10
	.loc	1 394 61                        ; kernels.py:394:61
	v_fmac_f32_e32 v54, v55, v54
	.loc	1 391 68                        ; kernels.py:391:68
	s_abs_i32 s10, s4
	s_wait_alu 0xfffe
	s_add_co_i32 s9, s9, s5
	s_xor_b32 s4, s4, s7
	s_wait_alu 0xfffe
	s_mul_hi_u32 s5, s10, s9
	.loc	1 394 61                        ; kernels.py:394:61
	v_mul_f32_e32 v59, v58, v54
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_alu 0xfffe
	s_mul_i32 s9, s5, s8
	s_ashr_i32 s4, s4, 31
	s_wait_alu 0xfffe
	s_sub_co_i32 s9, s10, s9
	s_add_co_i32 s10, s5, 1
	.loc	1 394 61                        ; kernels.py:394:61
	v_fma_f32 v60, v28, v59, v58
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_alu 0xfffe
	s_sub_co_i32 s11, s9, s8
	s_cmp_ge_u32 s9, s8
	s_cselect_b32 s5, s10, s5
	.loc	1 394 61                        ; kernels.py:394:61
	v_fmac_f32_e32 v59, v60, v54
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_alu 0xfffe
	s_cselect_b32 s9, s11, s9
	s_add_co_i32 s10, s5, 1
	s_wait_alu 0xfffe
	s_cmp_ge_u32 s9, s8
	s_cselect_b32 s5, s10, s5
	.loc	1 394 61                        ; kernels.py:394:61
	v_fmac_f32_e32 v58, v28, v59
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_alu 0xfffe
	s_xor_b32 s5, s5, s4
	s_wait_alu 0xfffe
	s_sub_co_i32 s5, s5, s4
	.loc	1 394 61                        ; kernels.py:394:61
	s_wait_alu 0xfffd
	v_div_fmas_f32 v28, v58, v54, v59
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_alu 0xfffe
	s_cmp_gt_i32 s5, 0
	s_cselect_b32 s4, -1, 0
	s_add_co_i32 s5, s5, -1
	.loc	1 394 61                        ; kernels.py:394:61
	v_div_fixup_f32 v0, v28, s6, v0
	.loc	1 393 63                        ; kernels.py:393:63
	v_and_b32_e32 v55, 0xffff0000, v15
	v_and_b32_e32 v28, 0xffff0000, v16
	v_lshlrev_b32_e32 v16, 16, v16
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_alu 0xfffe
	s_max_i32 s5, s5, 0
	.loc	1 394 69                        ; kernels.py:394:69
	v_add_f32_e32 v0, s14, v0
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_alu 0xfffe
	s_mul_i32 s5, s5, s7
	.loc	1 395 80                        ; kernels.py:395:80
	s_and_b32 s13, s13, 0xffff
	.loc	1 391 68                        ; kernels.py:391:68
	s_wait_alu 0xfffe
	s_add_co_i32 s5, s5, ttmp9
	s_mov_b32 s14, 0x7ffffffe
	.loc	1 394 34                        ; kernels.py:394:34
	v_rsq_f32_e32 v0, v0
	.loc	1 393 63                        ; kernels.py:393:63
	v_and_b32_e32 v56, 0xffff0000, v14
	v_lshlrev_b32_e32 v14, 16, v14
	v_lshlrev_b32_e32 v15, 16, v15
	v_and_b32_e32 v54, 0xffff0000, v9
	v_and_b32_e32 v58, 0xffff0000, v10
	v_lshlrev_b32_e32 v10, 16, v10
	v_and_b32_e32 v59, 0xffff0000, v11
	v_lshlrev_b32_e32 v11, 16, v11
	.loc	1 395 29                        ; kernels.py:395:29
	s_wait_alu 0xfffe
	s_mul_i32 s5, s5, s26
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v29, v0, v29
	v_mul_f32_e32 v33, v0, v33
	v_mul_f32_e32 v34, v0, v34
	v_mul_f32_e32 v35, v0, v35
	v_mul_f32_e32 v37, v0, v37
	v_mul_f32_e32 v39, v0, v39
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_4)
	v_dual_mul_f32 v41, v0, v41 :: v_dual_mul_f32 v14, v34, v14
	v_mul_f32_e32 v45, v0, v45
	v_dual_mul_f32 v46, v0, v46 :: v_dual_mul_f32 v33, v33, v53
	v_dual_mul_f32 v48, v0, v48 :: v_dual_mul_f32 v13, v29, v13
	v_dual_mul_f32 v57, v0, v57 :: v_dual_mul_f32 v16, v41, v16
	s_delay_alu instid0(VALU_DEP_3)
	.loc	1 394 80 is_stmt 0              ; kernels.py:394:80
	v_dual_mul_f32 v29, v35, v56 :: v_dual_mul_f32 v10, v46, v10
	v_mul_f32_e32 v34, v39, v55
	v_mul_f32_e32 v15, v37, v15
	v_dual_mul_f32 v35, v45, v54 :: v_dual_mul_f32 v36, v0, v36
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v38, v0, v38 :: v_dual_and_b32 v39, 0xffff0000, v12
	v_dual_mul_f32 v41, v0, v43 :: v_dual_lshlrev_b32 v12, 16, v12
	v_mul_f32_e32 v42, v0, v42
	v_mul_f32_e32 v47, v0, v47
	v_mul_f32_e32 v32, v0, v32
	v_mul_f32_e32 v40, v0, v40
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v12, v36, v12
	v_dual_mul_f32 v39, v41, v39 :: v_dual_and_b32 v36, 0xffff0000, v6
	.loc	1 393 63 is_stmt 1              ; kernels.py:393:63
	v_and_b32_e32 v41, 0xffff0000, v5
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v26, v0, v26 :: v_dual_lshlrev_b32 v5, 16, v5
	.loc	1 394 80 is_stmt 0              ; kernels.py:394:80
	v_dual_mul_f32 v28, v42, v28 :: v_dual_mul_f32 v37, v47, v58
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v44, v0, v44
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v32, v32, v5 :: v_dual_lshlrev_b32 v5, 16, v6
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v6, v0, v30
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v11, v48, v11 :: v_dual_mul_f32 v30, v38, v36
	v_mul_f32_e32 v40, v40, v41
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v31, v0, v31 :: v_dual_mul_f32 v38, v6, v5
	v_dual_mul_f32 v6, v0, v27 :: v_dual_and_b32 v5, 0xffff0000, v8
	.loc	1 393 63 is_stmt 1              ; kernels.py:393:63
	v_and_b32_e32 v36, 0xffff0000, v7
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v22, v0, v22 :: v_dual_lshlrev_b32 v7, 16, v7
	v_mul_f32_e32 v24, v0, v24
	.loc	1 395 80                        ; kernels.py:395:80
	v_cmp_o_f32_e32 vcc_lo, v16, v16
	s_delay_alu instid0(VALU_DEP_3)
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v26, v26, v7 :: v_dual_lshlrev_b32 v9, 16, v9
	.loc	1 394 25 is_stmt 0              ; kernels.py:394:25
	v_dual_mul_f32 v8, v0, v23 :: v_dual_lshlrev_b32 v7, 16, v8
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v23, v6, v5
	.loc	1 393 63 is_stmt 1              ; kernels.py:393:63
	v_and_b32_e32 v5, 0xffff0000, v1
	v_lshlrev_b32_e32 v1, 16, v1
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v6, v0, v25
	.loc	1 394 80 is_stmt 0              ; kernels.py:394:80
	v_dual_mul_f32 v8, v8, v7 :: v_dual_and_b32 v7, 0xffff0000, v2
	v_dual_mul_f32 v9, v44, v9 :: v_dual_mul_f32 v42, v57, v59
	s_delay_alu instid0(VALU_DEP_3)
	v_mul_f32_e32 v25, v6, v5
	v_dual_mul_f32 v22, v22, v1 :: v_dual_lshlrev_b32 v1, 16, v2
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v2, v0, v21 :: v_dual_and_b32 v5, 0xffff0000, v3
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v21, v24, v7
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v7, v0, v19
	v_dual_mul_f32 v6, v0, v18 :: v_dual_lshlrev_b32 v3, 16, v3
	.loc	1 393 63 is_stmt 1              ; kernels.py:393:63
	v_and_b32_e32 v18, 0xffff0000, v4
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_4) | instid1(VALU_DEP_4)
	.loc	1 394 25                        ; kernels.py:394:25
	v_dual_mul_f32 v19, v0, v20 :: v_dual_mul_f32 v20, v7, v5
	.loc	1 395 80                        ; kernels.py:395:80
	v_bfe_u32 v7, v14, 16, 1
	.loc	1 393 63                        ; kernels.py:393:63
	v_lshlrev_b32_e32 v4, 16, v4
	.loc	1 395 80                        ; kernels.py:395:80
	v_bfe_u32 v5, v29, 16, 1
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v27, v31, v36
	.loc	1 395 80                        ; kernels.py:395:80
	v_add3_u32 v7, v14, v7, 0x7fff
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add3_u32 v5, v29, v5, 0x7fff
	v_lshrrev_b32_e32 v7, 16, v7
	.loc	1 394 25                        ; kernels.py:394:25
	v_mul_f32_e32 v0, v0, v17
	.loc	1 394 80 is_stmt 0              ; kernels.py:394:80
	v_mul_f32_e32 v17, v2, v1
	.loc	1 395 80 is_stmt 1              ; kernels.py:395:80
	v_bfe_u32 v1, v28, 16, 1
	.loc	1 394 80                        ; kernels.py:394:80
	v_mul_f32_e32 v24, v6, v3
	.loc	1 395 80                        ; kernels.py:395:80
	v_bfe_u32 v2, v15, 16, 1
	v_bfe_u32 v6, v34, 16, 1
	v_bfe_u32 v3, v33, 16, 1
	v_add3_u32 v1, v28, v1, 0x7fff
	v_lshrrev_b32_e32 v5, 16, v5
	v_add3_u32 v2, v15, v2, 0x7fff
	v_add3_u32 v6, v34, v6, 0x7fff
	v_add3_u32 v3, v33, v3, 0x7fff
	v_lshrrev_b32_e32 v1, 16, v1
	.loc	1 394 80                        ; kernels.py:394:80
	v_dual_mul_f32 v18, v19, v18 :: v_dual_mul_f32 v19, v0, v4
	.loc	1 395 80                        ; kernels.py:395:80
	v_bfe_u32 v0, v16, 16, 1
	v_lshrrev_b32_e32 v2, 16, v2
	v_lshrrev_b32_e32 v6, 16, v6
	v_bfe_u32 v4, v13, 16, 1
	v_lshrrev_b32_e32 v3, 16, v3
	v_add3_u32 v0, v16, v0, 0x7fff
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add3_u32 v4, v13, v4, 0x7fff
	v_lshrrev_b32_e32 v0, 16, v0
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_lshrrev_b32_e32 v4, 16, v4
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v0, 0x7fff, v0, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v28, v28
	v_bfe_u32 v28, v10, 16, 1
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v1, 0x7fff, v1, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v15, v15
	v_bfe_u32 v15, v42, 16, 1
	v_add3_u32 v28, v10, v28, 0x7fff
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v2, 0x7fff, v2, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v34, v34
	v_add3_u32 v15, v42, v15, 0x7fff
	v_lshrrev_b32_e32 v28, 16, v28
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v6, 0x7fff, v6, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v14, v14
	s_wait_alu 0xfffe
	v_add_lshl_u32 v14, s5, v52, 1
	v_lshrrev_b32_e32 v15, 16, v15
	v_perm_b32 v2, v6, v2, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v7, 0x7fff, v7, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v29, v29
	v_bfe_u32 v6, v11, 16, 1
	v_bfe_u32 v29, v38, 16, 1
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v5, 0x7fff, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v13, v13
	v_add3_u32 v6, v11, v6, 0x7fff
	v_add3_u32 v29, v38, v29, 0x7fff
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v4, 0x7fff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v33, v33
	v_lshrrev_b32_e32 v6, 16, v6
	v_lshrrev_b32_e32 v29, 16, v29
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v13, 0x7fff, v3, vcc_lo
	v_perm_b32 v3, v1, v0, 0x5040100
	v_perm_b32 v1, v5, v7, 0x5040100
	v_bfe_u32 v5, v39, 16, 1
	.loc	1 391 68                        ; kernels.py:391:68
	s_and_b32 vcc_lo, s3, s4
	.loc	1 395 80                        ; kernels.py:395:80
	v_perm_b32 v0, v13, v4, 0x5040100
	v_bfe_u32 v4, v12, 16, 1
	s_wait_alu 0xfffe
	v_cndmask_b32_e32 v16, 0x80000000, v14, vcc_lo
	v_add3_u32 v5, v39, v5, 0x7fff
	v_cmp_o_f32_e32 vcc_lo, v12, v12
	v_bfe_u32 v14, v37, 16, 1
	v_add3_u32 v4, v12, v4, 0x7fff
	v_bfe_u32 v13, v9, 16, 1
	v_lshrrev_b32_e32 v5, 16, v5
	v_bfe_u32 v7, v35, 16, 1
	v_add3_u32 v14, v37, v14, 0x7fff
	v_lshrrev_b32_e32 v4, 16, v4
	v_add3_u32 v13, v9, v13, 0x7fff
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_add3_u32 v7, v35, v7, 0x7fff
	v_lshrrev_b32_e32 v14, 16, v14
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v4, 0x7fff, v4, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v39, v39
	v_lshrrev_b32_e32 v13, 16, v13
	v_lshrrev_b32_e32 v7, 16, v7
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v5, 0x7fff, v5, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v11, v11
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v6, 0x7fff, v6, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v42, v42
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v11, 0x7fff, v15, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v10, v10
	v_bfe_u32 v15, v27, 16, 1
	s_delay_alu instid0(VALU_DEP_3)
	v_perm_b32 v6, v11, v6, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v10, 0x7fff, v28, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v37, v37
	v_bfe_u32 v11, v26, 16, 1
	v_add3_u32 v15, v27, v15, 0x7fff
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v12, 0x7fff, v14, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v9, v9
	v_add_lshl_u32 v14, s5, v51, 1
	v_add3_u32 v11, v26, v11, 0x7fff
	v_lshrrev_b32_e32 v15, 16, v15
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v9, 0x7fff, v13, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v35, v35
	v_lshrrev_b32_e32 v11, 16, v11
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v13, 0x7fff, v7, vcc_lo
	v_perm_b32 v7, v5, v4, 0x5040100
	v_perm_b32 v5, v12, v10, 0x5040100
	v_bfe_u32 v10, v23, 16, 1
	.loc	1 391 68                        ; kernels.py:391:68
	s_and_b32 vcc_lo, s2, s4
	.loc	1 395 80                        ; kernels.py:395:80
	v_perm_b32 v4, v13, v9, 0x5040100
	v_bfe_u32 v9, v8, 16, 1
	s_wait_alu 0xfffe
	v_cndmask_b32_e32 v28, 0x80000000, v14, vcc_lo
	v_add3_u32 v10, v23, v10, 0x7fff
	v_cmp_o_f32_e32 vcc_lo, v8, v8
	v_bfe_u32 v14, v30, 16, 1
	v_add3_u32 v9, v8, v9, 0x7fff
	v_bfe_u32 v13, v32, 16, 1
	v_lshrrev_b32_e32 v10, 16, v10
	v_bfe_u32 v12, v40, 16, 1
	v_add3_u32 v14, v30, v14, 0x7fff
	v_lshrrev_b32_e32 v9, 16, v9
	v_add3_u32 v13, v32, v13, 0x7fff
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_add3_u32 v12, v40, v12, 0x7fff
	v_lshrrev_b32_e32 v14, 16, v14
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v8, 0x7fff, v9, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v23, v23
	v_lshrrev_b32_e32 v13, 16, v13
	v_lshrrev_b32_e32 v12, 16, v12
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v9, 0x7fff, v10, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v26, v26
	v_add_lshl_u32 v26, s5, v50, 1
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v10, 0x7fff, v11, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v27, v27
	v_perm_b32 v11, v9, v8, 0x5040100
	v_bfe_u32 v27, v21, 16, 1
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v15, 0x7fff, v15, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v38, v38
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add3_u32 v27, v21, v27, 0x7fff
	v_perm_b32 v10, v15, v10, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v23, 0x7fff, v29, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v30, v30
	v_bfe_u32 v29, v20, 16, 1
	v_bfe_u32 v30, v17, 16, 1
	v_bfe_u32 v15, v25, 16, 1
	v_lshrrev_b32_e32 v27, 16, v27
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v14, 0x7fff, v14, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v32, v32
	v_add3_u32 v29, v20, v29, 0x7fff
	v_add3_u32 v30, v17, v30, 0x7fff
	v_add3_u32 v15, v25, v15, 0x7fff
	v_perm_b32 v9, v14, v23, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v13, 0x7fff, v13, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v40, v40
	v_bfe_u32 v14, v24, 16, 1
	v_lshrrev_b32_e32 v29, 16, v29
	v_lshrrev_b32_e32 v30, 16, v30
	v_lshrrev_b32_e32 v15, 16, v15
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v12, 0x7fff, v12, vcc_lo
	.loc	1 391 68                        ; kernels.py:391:68
	s_and_b32 vcc_lo, s1, s4
	.loc	1 395 80                        ; kernels.py:395:80
	v_add3_u32 v14, v24, v14, 0x7fff
	s_wait_alu 0xfffe
	v_cndmask_b32_e32 v23, 0x80000000, v26, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v19, v19
	v_perm_b32 v8, v12, v13, 0x5040100
	v_bfe_u32 v12, v19, 16, 1
	v_bfe_u32 v13, v18, 16, 1
	v_lshrrev_b32_e32 v14, 16, v14
	v_bfe_u32 v26, v22, 16, 1
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_add3_u32 v12, v19, v12, 0x7fff
	v_add3_u32 v13, v18, v13, 0x7fff
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add3_u32 v26, v22, v26, 0x7fff
	v_lshrrev_b32_e32 v12, 16, v12
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_lshrrev_b32_e32 v13, 16, v13
	v_lshrrev_b32_e32 v26, 16, v26
	s_wait_alu 0xfffd
	s_delay_alu instid0(VALU_DEP_3)
	v_cndmask_b32_e32 v12, 0x7fff, v12, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v18, v18
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v13, 0x7fff, v13, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v24, v24
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v14, 0x7fff, v14, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v20, v20
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v18, 0x7fff, v29, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v17, v17
	s_delay_alu instid0(VALU_DEP_2)
	v_perm_b32 v14, v18, v14, 0x5040100
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v17, 0x7fff, v30, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v21, v21
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v19, 0x7fff, v27, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v22, v22
	v_add_lshl_u32 v22, s5, v49, 1
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v20, 0x7fff, v26, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v25, v25
	s_wait_alu 0xfffd
	v_cndmask_b32_e32 v21, 0x7fff, v15, vcc_lo
	.loc	1 391 68                        ; kernels.py:391:68
	s_and_b32 vcc_lo, s0, s4
	.loc	1 395 80                        ; kernels.py:395:80
	v_perm_b32 v15, v13, v12, 0x5040100
	v_perm_b32 v13, v19, v17, 0x5040100
	s_wait_alu 0xfffe
	v_cndmask_b32_e32 v17, 0x80000000, v22, vcc_lo
	v_perm_b32 v12, v21, v20, 0x5040100
	s_clause 0x3
	buffer_store_b128 v[0:3], v16, s[12:15], null offen
	buffer_store_b128 v[4:7], v28, s[12:15], null offen
	buffer_store_b128 v[8:11], v23, s[12:15], null offen
	buffer_store_b128 v[12:15], v17, s[12:15], null offen
	.loc	1 391 4                         ; kernels.py:391:4
	s_nop 0
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
.Ltmp46:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel rmsnorm
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 112
		.amdhsa_next_free_sgpr 35
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 56
		.amdhsa_round_robin_scheduling 0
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
	.size	rmsnorm, .Lfunc_end0-rmsnorm
	.cfi_endproc
                                        ; -- End function
	.set rmsnorm.num_vgpr, 112
	.set rmsnorm.num_agpr, 0
	.set rmsnorm.numbered_sgpr, 35
	.set rmsnorm.num_named_barrier, 0
	.set rmsnorm.private_seg_size, 0
	.set rmsnorm.uses_vcc, 1
	.set rmsnorm.uses_flat_scratch, 0
	.set rmsnorm.has_dyn_sized_stack, 0
	.set rmsnorm.has_recursion, 0
	.set rmsnorm.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 7096
; TotalNumSgprs: 37
; NumVgprs: 112
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 13
; NumSGPRsForWavesPerEU: 37
; NumVGPRsForWavesPerEU: 112
; Occupancy: 12
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 1
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.p2alignl 7, 3214868480
	.fill 96, 4, 3214868480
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
	.byte	5                               ; DW_FORM_data2
	.byte	87                              ; DW_AT_call_column
	.byte	11                              ; DW_FORM_data1
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	5                               ; Abbreviation Code
	.byte	29                              ; DW_TAG_inlined_subroutine
	.byte	0                               ; DW_CHILDREN_no
	.byte	49                              ; DW_AT_abstract_origin
	.byte	19                              ; DW_FORM_ref4
	.byte	85                              ; DW_AT_ranges
	.byte	23                              ; DW_FORM_sec_offset
	.byte	88                              ; DW_AT_call_file
	.byte	11                              ; DW_FORM_data1
	.byte	89                              ; DW_AT_call_line
	.byte	5                               ; DW_FORM_data2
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
	.byte	1                               ; Abbrev [1] 0xb:0x53 DW_TAG_compile_unit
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
	.byte	3                               ; Abbrev [3] 0x30:0x2d DW_TAG_subprogram
	.quad	.Lfunc_begin0                   ; DW_AT_low_pc
	.long	.Lfunc_end0-.Lfunc_begin0       ; DW_AT_high_pc
	.long	42                              ; DW_AT_abstract_origin
	.byte	4                               ; Abbrev [4] 0x41:0x1b DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges0                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.short	394                             ; DW_AT_call_line
	.byte	56                              ; DW_AT_call_column
	.byte	5                               ; Abbrev [5] 0x4e:0xd DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges1                 ; DW_AT_ranges
	.byte	2                               ; DW_AT_call_file
	.short	293                             ; DW_AT_call_line
	.byte	36                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	0                               ; End Of Children Mark
	.byte	0                               ; End Of Children Mark
.Ldebug_info_end0:
	.section	.debug_ranges,"",@progbits
.Ldebug_ranges0:
	.quad	.Ltmp1-.Lfunc_begin0
	.quad	.Ltmp2-.Lfunc_begin0
	.quad	.Ltmp3-.Lfunc_begin0
	.quad	.Ltmp4-.Lfunc_begin0
	.quad	.Ltmp5-.Lfunc_begin0
	.quad	.Ltmp7-.Lfunc_begin0
	.quad	.Ltmp8-.Lfunc_begin0
	.quad	.Ltmp10-.Lfunc_begin0
	.quad	.Ltmp11-.Lfunc_begin0
	.quad	.Ltmp12-.Lfunc_begin0
	.quad	.Ltmp13-.Lfunc_begin0
	.quad	.Ltmp14-.Lfunc_begin0
	.quad	.Ltmp15-.Lfunc_begin0
	.quad	.Ltmp16-.Lfunc_begin0
	.quad	.Ltmp17-.Lfunc_begin0
	.quad	.Ltmp23-.Lfunc_begin0
	.quad	.Ltmp24-.Lfunc_begin0
	.quad	.Ltmp25-.Lfunc_begin0
	.quad	.Ltmp26-.Lfunc_begin0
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
	.quad	.Ltmp45-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges1:
	.quad	.Ltmp1-.Lfunc_begin0
	.quad	.Ltmp2-.Lfunc_begin0
	.quad	.Ltmp3-.Lfunc_begin0
	.quad	.Ltmp4-.Lfunc_begin0
	.quad	.Ltmp6-.Lfunc_begin0
	.quad	.Ltmp7-.Lfunc_begin0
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
	.quad	.Ltmp22-.Lfunc_begin0
	.quad	.Ltmp24-.Lfunc_begin0
	.quad	.Ltmp25-.Lfunc_begin0
	.quad	.Ltmp27-.Lfunc_begin0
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
	.quad	.Ltmp44-.Lfunc_begin0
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
	.asciz	"rmsnorm"
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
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
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         28
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           4
        .value_kind:     by_value
      - .offset:         36
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     by_value
      - .address_space:  global
        .offset:         48
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         56
        .size:           8
        .value_kind:     global_buffer
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         184
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 128
    .name:           rmsnorm
    .private_segment_fixed_size: 0
    .sgpr_count:     37
    .sgpr_spill_count: 0
    .symbol:         rmsnorm.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     112
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1201
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
	.section	.debug_line,"",@progbits
.Lline_table_start0:
