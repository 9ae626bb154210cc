	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl	attention                       ; -- Begin function attention
	.p2align	8
	.type	attention,@function
attention:                              ; @attention
.Lfunc_begin0:
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.9:
	.file	1 "." "kernels.py"
	.loc	1 174 0 prologue_end            ; kernels.py:174:0
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.loc	1 0 0 is_stmt 0                 ; :0:0
.Ltmp0:
	.p2align	8
; %bb.10:
.LBB0_0:
	s_mov_b64 s[24:25], s[2:3]
	s_load_dwordx4 s[20:23], s[0:1], 0x38
	s_load_dwordx2 s[2:3], s[0:1], 0x48
.Ltmp1:
	.loc	1 180 37 is_stmt 1              ; kernels.py:180:37
	s_lshl_b32 s16, s16, 7
	s_mov_b64 s[44:45], s[4:5]
	.loc	1 183 61                        ; kernels.py:183:61
	v_and_b32_e32 v146, 15, v0
	.loc	1 183 19 is_stmt 0              ; kernels.py:183:19
	s_waitcnt lgkmcnt(0)
	s_mul_i32 s4, s21, s17
	.loc	1 183 28                        ; kernels.py:183:28
	s_mul_i32 s5, s20, s16
	.loc	1 181 46 is_stmt 1              ; kernels.py:181:46
	v_lshrrev_b32_e32 v179, 4, v0
	.loc	1 183 61                        ; kernels.py:183:61
	v_lshlrev_b32_e32 v34, 3, v146
	.loc	1 183 53 is_stmt 0              ; kernels.py:183:53
	s_add_i32 s4, s4, s5
	s_mov_b64 s[80:81], s[6:7]
	.loc	1 181 46 is_stmt 1              ; kernels.py:181:46
	v_or_b32_e32 v1, s16, v179
	.loc	1 183 53                        ; kernels.py:183:53
	v_mul_lo_u32 v3, s20, v179
	s_lshl_b32 s6, s20, 4
	v_add_u32_e32 v30, s4, v34
	.loc	1 181 33                        ; kernels.py:181:33
	v_or_b32_e32 v2, 16, v1
	.loc	1 183 53                        ; kernels.py:183:53
	v_add_u32_e32 v4, s6, v3
	.loc	1 183 95 is_stmt 0              ; kernels.py:183:95
	v_add_lshl_u32 v3, v30, v3, 1
	v_bfrev_b32_e32 v31, 1
	.loc	1 183 86                        ; kernels.py:183:86
	v_cmp_gt_i32_e32 vcc, s13, v1
	.loc	1 181 33 is_stmt 1              ; kernels.py:181:33
	v_or_b32_e32 v10, 32, v1
	v_or_b32_e32 v11, 48, v1
	v_or_b32_e32 v18, 64, v1
	v_or_b32_e32 v19, 0x50, v1
	v_or_b32_e32 v26, 0x60, v1
	v_or_b32_e32 v27, 0x70, v1
	.loc	1 183 53                        ; kernels.py:183:53
	v_add_u32_e32 v12, s6, v4
	.loc	1 183 95 is_stmt 0              ; kernels.py:183:95
	s_and_b32 s25, s25, 0xffff
	s_mov_b32 s27, 0x27000
	s_mov_b32 s26, 0x7ffffffe
	v_cndmask_b32_e32 v1, v31, v3, vcc
	v_add_lshl_u32 v3, v30, v4, 1
	.loc	1 183 86                        ; kernels.py:183:86
	v_cmp_gt_i32_e32 vcc, s13, v2
	.loc	1 183 53                        ; kernels.py:183:53
	v_add_u32_e32 v13, s6, v12
	v_add_u32_e32 v20, s6, v13
	.loc	1 183 95                        ; kernels.py:183:95
	v_cndmask_b32_e32 v14, v31, v3, vcc
	buffer_load_dwordx4 v[2:5], v1, s[24:27], 0 offen
	buffer_load_dwordx4 v[6:9], v14, s[24:27], 0 offen
	v_add_lshl_u32 v1, v30, v12, 1
	.loc	1 183 86                        ; kernels.py:183:86
	v_cmp_gt_i32_e32 vcc, s13, v10
	.loc	1 183 95                        ; kernels.py:183:95
	v_add_lshl_u32 v10, v30, v13, 1
	.loc	1 183 53                        ; kernels.py:183:53
	v_add_u32_e32 v21, s6, v20
	.loc	1 183 95                        ; kernels.py:183:95
	v_cndmask_b32_e32 v1, v31, v1, vcc
	.loc	1 183 86                        ; kernels.py:183:86
	v_cmp_gt_i32_e32 vcc, s13, v11
	.loc	1 183 53                        ; kernels.py:183:53
	v_add_u32_e32 v28, s6, v21
	v_add_u32_e32 v29, s6, v28
	.loc	1 183 95                        ; kernels.py:183:95
	v_cndmask_b32_e32 v22, v31, v10, vcc
	buffer_load_dwordx4 v[10:13], v1, s[24:27], 0 offen
	buffer_load_dwordx4 v[14:17], v22, s[24:27], 0 offen
	v_add_lshl_u32 v1, v30, v20, 1
	.loc	1 183 86                        ; kernels.py:183:86
	v_cmp_gt_i32_e32 vcc, s13, v18
	.loc	1 183 95                        ; kernels.py:183:95
	v_add_lshl_u32 v18, v30, v21, 1
	v_lshlrev_b32_e32 v36, 4, v0
	v_cndmask_b32_e32 v1, v31, v1, vcc
	.loc	1 183 86                        ; kernels.py:183:86
	v_cmp_gt_i32_e32 vcc, s13, v19
	.loc	1 181 46 is_stmt 1              ; kernels.py:181:46
	v_and_b32_e32 v178, 0xc0, v0
	.loc	1 181 66 is_stmt 0              ; kernels.py:181:66
	v_and_b32_e32 v148, 32, v0
	.loc	1 183 95 is_stmt 1              ; kernels.py:183:95
	v_cndmask_b32_e32 v32, v31, v18, vcc
	buffer_load_dwordx4 v[18:21], v1, s[24:27], 0 offen
	buffer_load_dwordx4 v[22:25], v32, s[24:27], 0 offen
	v_add_lshl_u32 v1, v30, v28, 1
	.loc	1 183 86 is_stmt 0              ; kernels.py:183:86
	v_cmp_gt_i32_e32 vcc, s13, v26
	.loc	1 183 95                        ; kernels.py:183:95
	v_add_lshl_u32 v26, v30, v29, 1
	v_lshrrev_b32_e32 v149, 2, v148
	v_cndmask_b32_e32 v1, v31, v1, vcc
	.loc	1 183 86                        ; kernels.py:183:86
	v_cmp_gt_i32_e32 vcc, s13, v27
	.loc	1 185 25 is_stmt 1              ; kernels.py:185:25
	s_abs_i32 s4, s15
	s_mov_b64 s[28:29], s[8:9]
	.loc	1 183 95                        ; kernels.py:183:95
	v_cndmask_b32_e32 v35, v31, v26, vcc
	buffer_load_dwordx4 v[26:29], v1, s[24:27], 0 offen
	buffer_load_dwordx4 v[30:33], v35, s[24:27], 0 offen
	.loc	1 181 46                        ; kernels.py:181:46
	v_and_b32_e32 v35, 0xf0, v0
	.loc	1 183 95                        ; kernels.py:183:95
	v_lshrrev_b32_e32 v147, 1, v35
	.loc	1 181 66                        ; kernels.py:181:66
	v_lshrrev_b32_e32 v180, 2, v35
	.loc	1 183 95                        ; kernels.py:183:95
	v_xor_b32_e32 v35, v36, v147
	v_add_u32_e32 v181, 0, v35
	v_xor_b32_e32 v35, 8, v35
	.loc	1 181 46                        ; kernels.py:181:46
	v_and_b32_e32 v1, 31, v0
	.loc	1 183 95                        ; kernels.py:183:95
	v_add_u32_e32 v182, 0, v35
	.loc	1 185 25                        ; kernels.py:185:25
	s_sub_i32 s7, 0, s4
	s_abs_i32 s6, s17
	s_xor_b32 s5, s17, s15
	s_ashr_i32 s5, s5, 31
	s_mov_b64 s[36:37], s[10:11]
	s_mov_b32 s11, 0
	v_bfe_i32 v152, v0, 0, 1
	v_bfe_i32 v151, v0, 4, 1
	v_lshlrev_b32_e32 v154, 2, v0
	v_and_b32_e32 v153, 14, v0
	v_lshlrev_b32_e32 v184, 4, v146
	.loc	1 183 95                        ; kernels.py:183:95
	s_waitcnt vmcnt(6)
	ds_write2st64_b64 v181, v[2:3], v[6:7] offset1:8
	ds_write2st64_b64 v182, v[4:5], v[8:9] offset1:8
	s_waitcnt vmcnt(4)
	ds_write2st64_b64 v181, v[10:11], v[14:15] offset0:16 offset1:24
	ds_write2st64_b64 v182, v[12:13], v[16:17] offset0:16 offset1:24
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v181, v[18:19], v[22:23] offset0:32 offset1:40
	ds_write2st64_b64 v182, v[20:21], v[24:25] offset0:32 offset1:40
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v181, v[26:27], v[30:31] offset0:48 offset1:56
	ds_write2st64_b64 v182, v[28:29], v[32:33] offset0:48 offset1:56
	v_lshl_or_b32 v3, v178, 7, v34
	v_lshlrev_b32_e32 v2, 8, v1
	v_xor_b32_e32 v3, v3, v149
	v_or_b32_e32 v3, v3, v2
	v_add_u32_e32 v4, 0, v3
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2_b64 v[98:101], v4 offset1:16
	v_xad_u32 v4, v3, 16, 0
	ds_read2_b64 v[102:105], v4 offset1:16
	v_xad_u32 v4, v3, 32, 0
	ds_read2_b64 v[106:109], v4 offset1:16
	v_xad_u32 v4, v3, 48, 0
	ds_read2_b64 v[110:113], v4 offset1:16
	v_xad_u32 v4, v3, 64, 0
	ds_read2_b64 v[114:117], v4 offset1:16
	v_xor_b32_e32 v4, 0x50, v3
	.loc	1 185 25                        ; kernels.py:185:25
	v_cvt_f32_u32_e32 v5, s4
	.loc	1 183 95                        ; kernels.py:183:95
	v_add_u32_e32 v4, 0, v4
	ds_read2_b64 v[118:121], v4 offset1:16
	v_xor_b32_e32 v4, 0x60, v3
	v_add_u32_e32 v4, 0, v4
	ds_read2_b64 v[122:125], v4 offset1:16
	.loc	1 185 25                        ; kernels.py:185:25
	v_rcp_iflag_f32_e32 v4, v5
	.loc	1 183 95                        ; kernels.py:183:95
	v_xor_b32_e32 v3, 0x70, v3
	v_add_u32_e32 v3, 0, v3
	ds_read2_b64 v[126:129], v3 offset1:16
	.loc	1 185 25                        ; kernels.py:185:25
	v_mul_f32_e32 v3, 0x4f7ffffe, v4
	v_cvt_u32_f32_e32 v3, v3
	v_or_b32_e32 v2, v2, v34
	v_xor_b32_e32 v150, v2, v149
	v_readfirstlane_b32 s8, v3
	s_mul_i32 s7, s7, s8
	s_mul_hi_u32 s7, s8, s7
	s_add_i32 s8, s8, s7
	s_mul_hi_u32 s7, s6, s8
	s_mul_i32 s8, s7, s4
	s_sub_i32 s6, s6, s8
	s_add_i32 s8, s7, 1
	s_sub_i32 s9, s6, s4
	s_cmp_ge_u32 s6, s4
	s_cselect_b32 s7, s8, s7
	s_cselect_b32 s6, s9, s6
	s_add_i32 s8, s7, 1
	s_cmp_ge_u32 s6, s4
	s_cselect_b32 s4, s8, s7
	.loc	1 189 18                        ; kernels.py:189:18
	s_sub_i32 s6, s14, s13
	.loc	1 185 25                        ; kernels.py:185:25
	s_xor_b32 s4, s4, s5
	.loc	1 190 27                        ; kernels.py:190:27
	s_add_i32 s7, s6, s16
	.loc	1 185 25                        ; kernels.py:185:25
	s_sub_i32 s4, s4, s5
	.loc	1 190 34                        ; kernels.py:190:34
	s_add_i32 s5, s7, 1
	.loc	1 190 40 is_stmt 0              ; kernels.py:190:40
	s_ashr_i32 s8, s5, 31
	s_lshr_b32 s8, s8, 26
	s_add_i32 s8, s5, s8
	.loc	1 190 47                        ; kernels.py:190:47
	s_and_b32 s15, s8, 0xffffffc0
	.loc	1 192 76 is_stmt 1              ; kernels.py:192:76
	v_mov_b32_e32 v3, 0x3fb8aa3b
	v_mul_f32_e32 v183, s12, v3
	.loc	1 191 39                        ; kernels.py:191:39
	s_cmp_lt_i32 s5, 64
	s_mul_i32 s10, s3, s4
	s_mul_i32 s3, s23, s4
	s_cbranch_scc1 .LBB0_3
; %bb.1:                                ; %.lr.ph
	.loc	1 0 39 is_stmt 0                ; kernels.py:0:39
	v_lshlrev_b32_e32 v9, 2, v153
	s_movk_i32 s4, 0x440
	.loc	1 191 39                        ; kernels.py:191:39
	v_add_u32_e32 v23, 3, v180
	v_and_or_b32 v9, v152, s4, v9
	s_lshl_b32 s4, s10, 1
	v_mul_lo_u32 v23, s2, v23
	v_lshl_add_u32 v158, v23, 1, s4
	v_add_u32_e32 v23, 2, v180
	v_mul_lo_u32 v23, s2, v23
	v_lshl_add_u32 v159, v23, 1, s4
	v_mul_lo_u32 v23, s2, v180
	v_add_u32_e32 v23, s2, v23
	v_lshl_add_u32 v161, v23, 1, s4
	v_mul_lo_u32 v23, s2, v179
	v_lshl_add_u32 v162, v23, 3, s4
	v_or_b32_e32 v23, 48, v179
	s_lshl_b32 s4, s3, 1
	v_mul_lo_u32 v23, s22, v23
	v_lshl_add_u32 v163, v23, 1, s4
	v_or_b32_e32 v23, 32, v179
	v_and_b32_e32 v16, 0x808, v151
	v_mul_u32_u24_e32 v17, 0x88, v146
	v_mul_lo_u32 v23, s22, v23
	v_xor_b32_e32 v9, v9, v147
	v_xor_b32_e32 v16, v17, v16
	v_lshl_add_u32 v164, v23, 1, s4
	v_or_b32_e32 v23, 16, v179
	v_lshl_or_b32 v156, v153, 10, v9
	v_xor_b32_e32 v157, v16, v149
	v_mul_lo_u32 v23, s22, v23
	v_xor_b32_e32 v2, 16, v150
	v_xor_b32_e32 v3, 32, v150
	v_xor_b32_e32 v4, 48, v150
	v_xor_b32_e32 v5, 64, v150
	v_xor_b32_e32 v6, 0x50, v150
	v_xor_b32_e32 v7, 0x60, v150
	v_xor_b32_e32 v8, 0x70, v150
	v_xor_b32_e32 v9, 8, v156
	v_xor_b32_e32 v10, 16, v156
	v_xor_b32_e32 v11, 24, v156
	v_xor_b32_e32 v12, 32, v156
	v_xor_b32_e32 v13, 40, v156
	v_xor_b32_e32 v14, 48, v156
	v_xor_b32_e32 v15, 56, v156
	v_xor_b32_e32 v16, 16, v157
	v_xor_b32_e32 v17, 32, v157
	v_xor_b32_e32 v18, 48, v157
	v_xor_b32_e32 v19, 64, v157
	v_xor_b32_e32 v20, 0x50, v157
	v_xor_b32_e32 v21, 0x60, v157
	v_xor_b32_e32 v22, 0x70, v157
	v_lshl_add_u32 v165, v23, 1, s4
	v_mul_lo_u32 v23, s22, v179
	v_mov_b32_e32 v160, 0
	s_and_b32 s25, s45, 0xffff
	s_mov_b32 s24, s44
	s_and_b32 s41, s81, 0xffff
	s_mov_b32 s40, s80
	v_xor_b32_e32 v155, 0x80, v154
	s_lshl_b32 s12, s2, 7
	s_lshl_b32 s5, s22, 7
	v_lshl_add_u32 v166, v23, 1, s4
	v_mov_b32_e32 v185, 0xff800000
	v_add_u32_e32 v167, 0, v2
	v_add_u32_e32 v168, 0, v3
	v_add_u32_e32 v169, 0, v4
	v_add_u32_e32 v170, 0, v5
	v_add_u32_e32 v171, 0, v6
	v_add_u32_e32 v172, 0, v7
	v_add_u32_e32 v173, 0, v8
	s_mov_b32 s20, 0x5040100
	s_mov_b32 s21, 0x7060302
	v_add_u32_e32 v174, 0, v9
	v_add_u32_e32 v175, 0, v10
	v_add_u32_e32 v176, 0, v11
	v_add_u32_e32 v177, 0, v12
	v_add_u32_e32 v186, 0, v13
	v_add_u32_e32 v187, 0, v14
	v_add_u32_e32 v188, 0, v15
	v_add_u32_e32 v189, 0, v16
	v_add_u32_e32 v190, 0, v17
	v_add_u32_e32 v191, 0, v18
	v_add_u32_e32 v192, 0, v19
	v_add_u32_e32 v193, 0, v20
	v_add_u32_e32 v194, 0, v21
	v_add_u32_e32 v195, 0, v22
	s_movk_i32 s23, 0x7fff
	s_mov_b32 s42, s26
	s_mov_b32 s43, s27
	v_mov_b32_e32 v196, 0x7fff
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, v160
	v_mov_b32_e32 v4, v160
	v_mov_b32_e32 v5, v160
	v_mov_b32_e32 v6, v160
	v_mov_b32_e32 v7, v160
	v_mov_b32_e32 v8, v160
	v_mov_b32_e32 v9, v160
	v_mov_b32_e32 v10, v160
	v_mov_b32_e32 v11, v160
	v_mov_b32_e32 v12, v160
	v_mov_b32_e32 v13, v160
	v_mov_b32_e32 v14, v160
	v_mov_b32_e32 v15, v160
	v_mov_b32_e32 v16, v160
	v_mov_b32_e32 v17, v160
	v_mov_b32_e32 v18, 0
	v_mov_b32_e32 v19, v160
	v_mov_b32_e32 v20, v160
	v_mov_b32_e32 v21, v160
	v_mov_b32_e32 v22, v160
	v_mov_b32_e32 v23, v160
	v_mov_b32_e32 v24, v160
	v_mov_b32_e32 v25, v160
	v_mov_b32_e32 v26, v160
	v_mov_b32_e32 v27, v160
	v_mov_b32_e32 v28, v160
	v_mov_b32_e32 v29, v160
	v_mov_b32_e32 v30, v160
	v_mov_b32_e32 v31, v160
	v_mov_b32_e32 v32, v160
	v_mov_b32_e32 v33, v160
	v_mov_b32_e32 v34, 0
	v_mov_b32_e32 v35, v160
	v_mov_b32_e32 v36, v160
	v_mov_b32_e32 v37, v160
	v_mov_b32_e32 v38, v160
	v_mov_b32_e32 v39, v160
	v_mov_b32_e32 v40, v160
	v_mov_b32_e32 v41, v160
	v_mov_b32_e32 v42, v160
	v_mov_b32_e32 v43, v160
	v_mov_b32_e32 v44, v160
	v_mov_b32_e32 v45, v160
	v_mov_b32_e32 v46, v160
	v_mov_b32_e32 v47, v160
	v_mov_b32_e32 v48, v160
	v_mov_b32_e32 v49, v160
	v_mov_b32_e32 v50, 0
	v_mov_b32_e32 v51, v160
	v_mov_b32_e32 v52, v160
	v_mov_b32_e32 v53, v160
	v_mov_b32_e32 v54, v160
	v_mov_b32_e32 v55, v160
	v_mov_b32_e32 v56, v160
	v_mov_b32_e32 v57, v160
	v_mov_b32_e32 v58, v160
	v_mov_b32_e32 v59, v160
	v_mov_b32_e32 v60, v160
	v_mov_b32_e32 v61, v160
	v_mov_b32_e32 v62, v160
	v_mov_b32_e32 v63, v160
	v_mov_b32_e32 v64, v160
	v_mov_b32_e32 v65, v160
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 192 38 is_stmt 1              ; kernels.py:192:38
	v_add_u32_e32 v66, v184, v166
	v_add_u32_e32 v70, v184, v165
	buffer_load_dwordx4 v[66:69], v66, s[24:27], 0 offen
	v_add_u32_e32 v74, v184, v164
	buffer_load_dwordx4 v[70:73], v70, s[24:27], 0 offen
	v_add_u32_e32 v78, v184, v163
	buffer_load_dwordx4 v[74:77], v74, s[24:27], 0 offen
	v_mov_b32_e32 v198, v185
	buffer_load_dwordx4 v[78:81], v78, s[24:27], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_mov_b32_e32 v197, v160
	.loc	1 191 39                        ; kernels.py:191:39
	s_add_i32 s11, s11, 64
	v_add_u32_e32 v163, s5, v163
	v_add_u32_e32 v164, s5, v164
	v_add_u32_e32 v165, s5, v165
	v_add_u32_e32 v166, s5, v166
	s_cmp_lt_i32 s11, s15
	.loc	1 192 38                        ; kernels.py:192:38
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v181, v[66:67], v[70:71] offset1:8
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v181, v[74:75], v[78:79] offset0:16 offset1:24
	ds_write2st64_b64 v182, v[68:69], v[72:73] offset1:8
	ds_write2st64_b64 v182, v[76:77], v[80:81] offset0:16 offset1:24
	v_add_u32_e32 v66, 0, v150
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2_b64 v[80:83], v66 offset1:16
	v_add_u32_e32 v66, 0x2000, v66
	ds_read2_b64 v[130:133], v66 offset1:16
	ds_read2_b64 v[84:87], v167 offset1:16
	v_add_u32_e32 v66, 0x2000, v167
	ds_read2_b64 v[134:137], v66 offset1:16
	ds_read2_b64 v[88:91], v168 offset1:16
	v_add_u32_e32 v66, 0x2000, v168
	ds_read2_b64 v[138:141], v66 offset1:16
	ds_read2_b64 v[92:95], v169 offset1:16
	v_add_u32_e32 v66, 0x2000, v169
	ds_read2_b64 v[142:145], v66 offset1:16
	ds_read2_b64 v[200:203], v170 offset1:16
	v_add_u32_e32 v66, 0x2000, v170
	ds_read2_b64 v[204:207], v66 offset1:16
	ds_read2_b64 v[208:211], v171 offset1:16
	v_add_u32_e32 v66, 0x2000, v171
	ds_read2_b64 v[212:215], v66 offset1:16
	ds_read2_b64 v[216:219], v172 offset1:16
	v_add_u32_e32 v66, 0x2000, v172
	ds_read2_b64 v[220:223], v66 offset1:16
	ds_read2_b64 v[224:227], v173 offset1:16
	v_add_u32_e32 v66, 0x2000, v173
	ds_read2_b64 v[228:231], v66 offset1:16
	.loc	1 192 30 is_stmt 0              ; kernels.py:192:30
	s_waitcnt lgkmcnt(14)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[80:81], v[98:99], 0
	s_waitcnt lgkmcnt(13)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[84:85], v[102:103], v[66:81]
	s_waitcnt lgkmcnt(11)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[88:89], v[106:107], v[66:81]
	s_waitcnt lgkmcnt(9)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[92:93], v[110:111], v[66:81]
	s_waitcnt lgkmcnt(7)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[200:201], v[114:115], v[66:81]
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[208:209], v[118:119], v[66:81]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[216:217], v[122:123], v[66:81]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[224:225], v[126:127], v[66:81]
	v_mfma_f32_32x32x8_bf16 v[66:81], v[82:83], v[100:101], v[66:81]
	v_mfma_f32_32x32x8_bf16 v[66:81], v[86:87], v[104:105], v[66:81]
	v_mfma_f32_32x32x8_bf16 v[66:81], v[90:91], v[108:109], v[66:81]
	v_mfma_f32_32x32x8_bf16 v[66:81], v[94:95], v[112:113], v[66:81]
	v_mfma_f32_32x32x8_bf16 v[82:97], v[130:131], v[98:99], 0
	.loc	1 193 50 is_stmt 1              ; kernels.py:193:50
	v_add_u32_e32 v130, v184, v162
	.loc	1 191 39                        ; kernels.py:191:39
	v_add_u32_e32 v162, s12, v162
	.loc	1 192 30                        ; kernels.py:192:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[134:135], v[102:103], v[82:97]
	.loc	1 193 50                        ; kernels.py:193:50
	v_add_u32_e32 v134, v184, v161
	.loc	1 191 39                        ; kernels.py:191:39
	v_add_u32_e32 v161, s12, v161
	.loc	1 192 30                        ; kernels.py:192:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[138:139], v[106:107], v[82:97]
	.loc	1 193 50                        ; kernels.py:193:50
	v_add_u32_e32 v138, v184, v159
	.loc	1 191 39                        ; kernels.py:191:39
	v_add_u32_e32 v159, s12, v159
	.loc	1 192 30                        ; kernels.py:192:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[142:143], v[110:111], v[82:97]
	.loc	1 193 50                        ; kernels.py:193:50
	v_add_u32_e32 v142, v184, v158
	.loc	1 191 39                        ; kernels.py:191:39
	v_add_u32_e32 v158, s12, v158
	.loc	1 192 30                        ; kernels.py:192:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[204:205], v[114:115], v[82:97]
	v_mfma_f32_32x32x8_bf16 v[82:97], v[212:213], v[118:119], v[82:97]
	v_mfma_f32_32x32x8_bf16 v[82:97], v[220:221], v[122:123], v[82:97]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[82:97], v[228:229], v[126:127], v[82:97]
	v_mfma_f32_32x32x8_bf16 v[82:97], v[132:133], v[100:101], v[82:97]
	.loc	1 193 50                        ; kernels.py:193:50
	buffer_load_dwordx4 v[130:133], v130, s[40:43], 0 offen
	.loc	1 192 30                        ; kernels.py:192:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[136:137], v[104:105], v[82:97]
	.loc	1 193 50                        ; kernels.py:193:50
	buffer_load_dwordx4 v[134:137], v134, s[40:43], 0 offen
	.loc	1 192 30                        ; kernels.py:192:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[140:141], v[108:109], v[82:97]
	.loc	1 193 50                        ; kernels.py:193:50
	buffer_load_dwordx4 v[138:141], v138, s[40:43], 0 offen
	.loc	1 192 30                        ; kernels.py:192:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[202:203], v[116:117], v[66:81]
	v_mfma_f32_32x32x8_bf16 v[82:97], v[144:145], v[112:113], v[82:97]
	.loc	1 193 50                        ; kernels.py:193:50
	buffer_load_dwordx4 v[142:145], v142, s[40:43], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 192 30                        ; kernels.py:192:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[210:211], v[120:121], v[66:81]
	v_mfma_f32_32x32x8_bf16 v[82:97], v[206:207], v[116:117], v[82:97]
	v_mfma_f32_32x32x8_bf16 v[66:81], v[218:219], v[124:125], v[66:81]
	v_mfma_f32_32x32x8_bf16 v[82:97], v[214:215], v[120:121], v[82:97]
	v_mfma_f32_32x32x8_bf16 v[66:81], v[226:227], v[128:129], v[66:81]
	v_mfma_f32_32x32x8_bf16 v[82:97], v[222:223], v[124:125], v[82:97]
	.loc	1 192 68 is_stmt 0              ; kernels.py:192:68
	s_nop 9
	v_mul_f32_e32 v160, v183, v66
	v_mul_f32_e32 v185, v183, v67
	v_mul_f32_e32 v199, v183, v68
	v_mul_f32_e32 v200, v183, v69
.Ltmp2:
	.file	2 "." "standard.py"
	.loc	2 170 27 is_stmt 1              ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max_f32_e32 v160, v160, v185
.Ltmp3:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v201, v183, v70
	v_mul_f32_e32 v202, v183, v71
	.loc	1 192 30 is_stmt 0              ; kernels.py:192:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[230:231], v[128:129], v[82:97]
.Ltmp4:
	.loc	2 170 27 is_stmt 1              ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v199, v200
.Ltmp5:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v203, v183, v72
	v_mul_f32_e32 v204, v183, v73
.Ltmp6:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v201, v202
.Ltmp7:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v205, v183, v74
	v_mul_f32_e32 v206, v183, v75
.Ltmp8:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v203, v204
.Ltmp9:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v207, v183, v76
	v_mul_f32_e32 v208, v183, v77
.Ltmp10:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v205, v206
.Ltmp11:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v209, v183, v78
	v_mul_f32_e32 v210, v183, v79
.Ltmp12:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v207, v208
.Ltmp13:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v211, v183, v80
	v_mul_f32_e32 v212, v183, v81
.Ltmp14:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v209, v210
.Ltmp15:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v213, v183, v82
	v_mul_f32_e32 v214, v183, v83
.Ltmp16:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v211, v212
.Ltmp17:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v215, v183, v84
	v_mul_f32_e32 v216, v183, v85
.Ltmp18:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v213, v214
.Ltmp19:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v217, v183, v86
	v_mul_f32_e32 v218, v183, v87
.Ltmp20:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v215, v216
.Ltmp21:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v219, v183, v88
	v_mul_f32_e32 v220, v183, v89
.Ltmp22:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v217, v218
.Ltmp23:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v221, v183, v90
	v_mul_f32_e32 v222, v183, v91
.Ltmp24:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v219, v220
.Ltmp25:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v223, v183, v92
	v_mul_f32_e32 v224, v183, v93
.Ltmp26:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v221, v222
.Ltmp27:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v225, v183, v94
	v_mul_f32_e32 v226, v183, v95
.Ltmp28:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v223, v224
.Ltmp29:
	.loc	1 192 68                        ; kernels.py:192:68
	v_mul_f32_e32 v227, v183, v96
	v_mul_f32_e32 v228, v183, v97
.Ltmp30:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ] ]
	v_max3_f32 v160, v160, v225, v226
	v_max3_f32 v160, v160, v227, v228
.Ltmp31:
	.loc	2 191 40                        ; standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:193:91 ] ]
	ds_bpermute_b32 v185, v155, v160
.Ltmp32:
	.loc	1 164 32                        ; kernels.py:164:32 @[ kernels.py:193:91 ]
	s_waitcnt lgkmcnt(0)
	v_max3_f32 v185, v198, v160, v185
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v66, v183, v66, -v185
	v_fma_f32 v67, v183, v67, -v185
	v_fma_f32 v68, v183, v68, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v230, v66
	v_exp_f32_e32 v232, v67
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v69, v183, v69, -v185
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v231, v68
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v70, v183, v70, -v185
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v233, v69
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v71, v183, v71, -v185
	v_fma_f32 v80, v183, v80, -v185
	v_fma_f32 v82, v183, v82, -v185
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v234, v70
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v72, v183, v72, -v185
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v235, v71
	v_exp_f32_e32 v244, v80
	v_exp_f32_e32 v80, v82
.Ltmp33:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v230, v232
.Ltmp34:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v73, v183, v73, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v236, v72
.Ltmp35:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v231, v82
.Ltmp36:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v74, v183, v74, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v237, v73
.Ltmp37:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v233, v82
.Ltmp38:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v75, v183, v75, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v238, v74
.Ltmp39:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v234, v82
.Ltmp40:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v76, v183, v76, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v239, v75
.Ltmp41:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v235, v82
.Ltmp42:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v77, v183, v77, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v240, v76
.Ltmp43:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v236, v82
.Ltmp44:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v78, v183, v78, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v241, v77
.Ltmp45:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v237, v82
.Ltmp46:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v79, v183, v79, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v242, v78
.Ltmp47:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v238, v82
.Ltmp48:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v243, v79
.Ltmp49:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v239, v82
.Ltmp50:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v81, v183, v81, -v185
.Ltmp51:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v240, v82
.Ltmp52:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v81, v81
.Ltmp53:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v241, v82
.Ltmp54:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v83, v183, v83, -v185
.Ltmp55:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v242, v82
.Ltmp56:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v84, v183, v84, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v79, v83
.Ltmp57:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v243, v82
.Ltmp58:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v85, v183, v85, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v245, v84
.Ltmp59:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v244, v82
.Ltmp60:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v86, v183, v86, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v246, v85
.Ltmp61:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v81, v82
.Ltmp62:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v87, v183, v87, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v76, v86
.Ltmp63:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v80, v82
.Ltmp64:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v88, v183, v88, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v75, v87
.Ltmp65:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v79, v82
.Ltmp66:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v89, v183, v89, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v78, v88
.Ltmp67:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v245, v82
.Ltmp68:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v90, v183, v90, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v77, v89
.Ltmp69:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v246, v82
.Ltmp70:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v91, v183, v91, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v72, v90
.Ltmp71:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v76, v82
.Ltmp72:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v92, v183, v92, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v71, v91
.Ltmp73:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v75, v82
.Ltmp74:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v93, v183, v93, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v74, v92
.Ltmp75:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v78, v82
.Ltmp76:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v94, v183, v94, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v73, v93
.Ltmp77:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v77, v82
.Ltmp78:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v95, v183, v95, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v68, v94
.Ltmp79:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v72, v82
.Ltmp80:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v96, v183, v96, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v67, v95
.Ltmp81:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v71, v82
.Ltmp82:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:193:91 ]
	v_fma_f32 v97, v183, v97, -v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v70, v96
.Ltmp83:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v74, v82
.Ltmp84:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v69, v97
.Ltmp85:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	v_add_f32_e32 v82, v73, v82
	v_add_f32_e32 v82, v68, v82
	v_add_f32_e32 v82, v67, v82
	v_add_f32_e32 v82, v70, v82
	v_add_f32_e32 v82, v69, v82
.Ltmp86:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ]
	ds_bpermute_b32 v83, v155, v82
.Ltmp87:
	.loc	1 193 50                        ; kernels.py:193:50
	v_add_u32_e32 v84, 0, v156
.Ltmp88:
	.loc	1 165 70                        ; kernels.py:165:70 @[ kernels.py:193:91 ]
	v_sub_f32_e32 v66, v198, v185
	.loc	1 165 63 is_stmt 0              ; kernels.py:165:63 @[ kernels.py:193:91 ]
	v_exp_f32_e32 v66, v66
	.loc	1 169 46 is_stmt 1              ; kernels.py:169:46 @[ kernels.py:193:91 ]
	v_bfe_u32 v247, v233, 16, 1
.Ltmp89:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:193:91 ] ] ]
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v160, v82, v83
.Ltmp90:
	.loc	1 193 50                        ; kernels.py:193:50
	s_waitcnt vmcnt(2)
	v_perm_b32 v82, v134, v130, s20
	s_waitcnt vmcnt(0)
	v_perm_b32 v83, v142, v138, s20
	ds_write_b64 v84, v[82:83]
	v_perm_b32 v83, v142, v138, s21
	v_perm_b32 v82, v134, v130, s21
	ds_write_b64 v174, v[82:83] offset:128
	v_perm_b32 v83, v143, v139, s20
	v_perm_b32 v82, v135, v131, s20
	ds_write_b64 v175, v[82:83] offset:256
	v_perm_b32 v82, v135, v131, s21
	v_perm_b32 v83, v143, v139, s21
	ds_write_b64 v176, v[82:83] offset:384
	v_perm_b32 v82, v136, v132, s20
	v_perm_b32 v83, v144, v140, s20
	ds_write_b64 v177, v[82:83] offset:512
	v_perm_b32 v82, v136, v132, s21
	v_perm_b32 v83, v144, v140, s21
	ds_write_b64 v186, v[82:83] offset:640
	v_perm_b32 v82, v137, v133, s20
	v_perm_b32 v83, v145, v141, s20
.Ltmp91:
	.loc	1 168 22                        ; kernels.py:168:22 @[ kernels.py:193:91 ]
	v_fmac_f32_e32 v160, v197, v66
.Ltmp92:
	.loc	1 193 50                        ; kernels.py:193:50
	ds_write_b64 v187, v[82:83] offset:768
	v_perm_b32 v82, v137, v133, s21
	v_perm_b32 v83, v145, v141, s21
	v_add_u32_e32 v197, 0, v157
	ds_write_b64 v188, v[82:83] offset:896
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[82:85], v197 offset1:8
	ds_read2st64_b64 v[86:89], v189 offset1:8
	ds_read2st64_b64 v[90:93], v190 offset1:8
	ds_read2st64_b64 v[94:97], v191 offset1:8
	ds_read2st64_b64 v[130:133], v192 offset1:8
	ds_read2st64_b64 v[134:137], v193 offset1:8
	ds_read2st64_b64 v[138:141], v194 offset1:8
	ds_read2st64_b64 v[142:145], v195 offset1:8
	ds_read2st64_b64 v[198:201], v190 offset0:16 offset1:24
	ds_read2st64_b64 v[202:205], v191 offset0:16 offset1:24
	ds_read2st64_b64 v[206:209], v197 offset0:16 offset1:24
	ds_read2st64_b64 v[210:213], v189 offset0:16 offset1:24
	ds_read2st64_b64 v[214:217], v194 offset0:16 offset1:24
	ds_read2st64_b64 v[218:221], v195 offset0:16 offset1:24
	ds_read2st64_b64 v[222:225], v192 offset0:16 offset1:24
	ds_read2st64_b64 v[226:229], v193 offset0:16 offset1:24
.Ltmp93:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:193:91 ]
	v_bfe_u32 v197, v231, 16, 1
	v_add3_u32 v197, v231, v197, s23
	v_bfe_u32 v248, v230, 16, 1
	v_add3_u32 v247, v233, v247, s23
	v_lshrrev_b32_e32 v197, 16, v197
	v_cmp_o_f32_e32 vcc, v231, v231
	v_bfe_u32 v249, v232, 16, 1
	v_add3_u32 v248, v230, v248, s23
	v_lshrrev_b32_e32 v247, 16, v247
	v_cndmask_b32_e32 v197, v196, v197, vcc
	v_cmp_o_f32_e32 vcc, v233, v233
	v_add3_u32 v249, v232, v249, s23
	v_lshrrev_b32_e32 v248, 16, v248
	v_cndmask_b32_e32 v231, v196, v247, vcc
	v_cmp_o_f32_e32 vcc, v230, v230
	v_lshrrev_b32_e32 v249, 16, v249
	v_perm_b32 v231, v231, v197, s20
	v_cndmask_b32_e32 v197, v196, v248, vcc
	v_cmp_o_f32_e32 vcc, v232, v232
	v_bfe_u32 v232, v237, 16, 1
	v_bfe_u32 v233, v234, 16, 1
	v_cndmask_b32_e32 v230, v196, v249, vcc
	v_perm_b32 v230, v230, v197, s20
	v_bfe_u32 v197, v236, 16, 1
	v_add3_u32 v197, v236, v197, s23
	v_add3_u32 v232, v237, v232, s23
	v_lshrrev_b32_e32 v197, 16, v197
	v_cmp_o_f32_e32 vcc, v236, v236
	v_bfe_u32 v247, v235, 16, 1
	v_add3_u32 v233, v234, v233, s23
	v_lshrrev_b32_e32 v232, 16, v232
	v_cndmask_b32_e32 v197, v196, v197, vcc
	v_cmp_o_f32_e32 vcc, v237, v237
	v_add3_u32 v247, v235, v247, s23
	v_lshrrev_b32_e32 v248, 16, v233
	v_cndmask_b32_e32 v232, v196, v232, vcc
	v_cmp_o_f32_e32 vcc, v234, v234
	v_lshrrev_b32_e32 v247, 16, v247
	v_perm_b32 v233, v232, v197, s20
	v_cndmask_b32_e32 v197, v196, v248, vcc
	v_cmp_o_f32_e32 vcc, v235, v235
	v_bfe_u32 v234, v241, 16, 1
	v_bfe_u32 v235, v238, 16, 1
	v_cndmask_b32_e32 v232, v196, v247, vcc
	v_perm_b32 v232, v232, v197, s20
	v_bfe_u32 v197, v240, 16, 1
	v_add3_u32 v197, v240, v197, s23
	v_add3_u32 v234, v241, v234, s23
	v_lshrrev_b32_e32 v197, 16, v197
	v_cmp_o_f32_e32 vcc, v240, v240
	v_bfe_u32 v236, v239, 16, 1
	v_add3_u32 v235, v238, v235, s23
	v_lshrrev_b32_e32 v234, 16, v234
	v_cndmask_b32_e32 v197, v196, v197, vcc
	v_cmp_o_f32_e32 vcc, v241, v241
	v_add3_u32 v236, v239, v236, s23
	v_lshrrev_b32_e32 v237, 16, v235
	v_cndmask_b32_e32 v234, v196, v234, vcc
	v_cmp_o_f32_e32 vcc, v238, v238
	v_lshrrev_b32_e32 v236, 16, v236
	v_perm_b32 v235, v234, v197, s20
	v_cndmask_b32_e32 v197, v196, v237, vcc
	v_cmp_o_f32_e32 vcc, v239, v239
	v_bfe_u32 v237, v242, 16, 1
	v_bfe_u32 v238, v243, 16, 1
	v_cndmask_b32_e32 v234, v196, v236, vcc
	v_perm_b32 v234, v234, v197, s20
	v_bfe_u32 v197, v244, 16, 1
	v_bfe_u32 v236, v81, 16, 1
	v_add3_u32 v197, v244, v197, s23
	v_add3_u32 v236, v81, v236, s23
	v_lshrrev_b32_e32 v197, 16, v197
	v_cmp_o_f32_e32 vcc, v244, v244
	v_add3_u32 v237, v242, v237, s23
	v_lshrrev_b32_e32 v236, 16, v236
	v_cndmask_b32_e32 v197, v196, v197, vcc
	v_cmp_o_f32_e32 vcc, v81, v81
	v_add3_u32 v238, v243, v238, s23
	v_lshrrev_b32_e32 v239, 16, v237
	v_cndmask_b32_e32 v81, v196, v236, vcc
	v_cmp_o_f32_e32 vcc, v242, v242
	v_lshrrev_b32_e32 v238, 16, v238
	v_perm_b32 v237, v81, v197, s20
	v_cndmask_b32_e32 v81, v196, v239, vcc
	v_cmp_o_f32_e32 vcc, v243, v243
	v_bfe_u32 v239, v79, 16, 1
	v_add3_u32 v239, v79, v239, s23
	v_cndmask_b32_e32 v197, v196, v238, vcc
	v_perm_b32 v236, v197, v81, s20
	v_bfe_u32 v81, v245, 16, 1
	v_bfe_u32 v197, v246, 16, 1
	v_add3_u32 v81, v245, v81, s23
	v_bfe_u32 v238, v80, 16, 1
	v_add3_u32 v197, v246, v197, s23
	v_lshrrev_b32_e32 v81, 16, v81
	v_cmp_o_f32_e32 vcc, v245, v245
	v_add3_u32 v238, v80, v238, s23
	v_lshrrev_b32_e32 v197, 16, v197
	v_cndmask_b32_e32 v81, v196, v81, vcc
	v_cmp_o_f32_e32 vcc, v246, v246
	v_lshrrev_b32_e32 v238, 16, v238
	v_lshrrev_b32_e32 v239, 16, v239
	v_cndmask_b32_e32 v197, v196, v197, vcc
	v_cmp_o_f32_e32 vcc, v80, v80
	v_perm_b32 v81, v197, v81, s20
	v_bfe_u32 v197, v77, 16, 1
	v_cndmask_b32_e32 v80, v196, v238, vcc
	v_cmp_o_f32_e32 vcc, v79, v79
	v_bfe_u32 v238, v76, 16, 1
	v_add3_u32 v197, v77, v197, s23
	v_cndmask_b32_e32 v79, v196, v239, vcc
	v_perm_b32 v80, v79, v80, s20
	v_bfe_u32 v79, v78, 16, 1
	v_add3_u32 v79, v78, v79, s23
	v_lshrrev_b32_e32 v79, 16, v79
	v_cmp_o_f32_e32 vcc, v78, v78
	v_bfe_u32 v239, v75, 16, 1
	v_add3_u32 v238, v76, v238, s23
	v_lshrrev_b32_e32 v197, 16, v197
	v_cndmask_b32_e32 v78, v196, v79, vcc
	v_cmp_o_f32_e32 vcc, v77, v77
	v_add3_u32 v239, v75, v239, s23
	v_lshrrev_b32_e32 v238, 16, v238
	v_cndmask_b32_e32 v77, v196, v197, vcc
	v_cmp_o_f32_e32 vcc, v76, v76
	v_lshrrev_b32_e32 v239, 16, v239
	v_perm_b32 v77, v77, v78, s20
	v_cndmask_b32_e32 v76, v196, v238, vcc
	v_cmp_o_f32_e32 vcc, v75, v75
	v_bfe_u32 v78, v73, 16, 1
	v_bfe_u32 v79, v72, 16, 1
	v_cndmask_b32_e32 v75, v196, v239, vcc
	v_perm_b32 v76, v75, v76, s20
	v_bfe_u32 v75, v74, 16, 1
	v_add3_u32 v75, v74, v75, s23
	v_add3_u32 v78, v73, v78, s23
	v_lshrrev_b32_e32 v75, 16, v75
	v_cmp_o_f32_e32 vcc, v74, v74
	v_bfe_u32 v197, v71, 16, 1
	v_add3_u32 v79, v72, v79, s23
	v_lshrrev_b32_e32 v78, 16, v78
	v_cndmask_b32_e32 v74, v196, v75, vcc
	v_cmp_o_f32_e32 vcc, v73, v73
	v_add3_u32 v197, v71, v197, s23
	v_lshrrev_b32_e32 v79, 16, v79
	v_cndmask_b32_e32 v73, v196, v78, vcc
	v_cmp_o_f32_e32 vcc, v72, v72
	v_lshrrev_b32_e32 v197, 16, v197
	v_perm_b32 v73, v73, v74, s20
	v_cndmask_b32_e32 v72, v196, v79, vcc
	v_cmp_o_f32_e32 vcc, v71, v71
	v_bfe_u32 v74, v69, 16, 1
	v_bfe_u32 v75, v68, 16, 1
	v_cndmask_b32_e32 v71, v196, v197, vcc
	v_perm_b32 v72, v71, v72, s20
	v_bfe_u32 v71, v70, 16, 1
	v_add3_u32 v71, v70, v71, s23
	v_add3_u32 v74, v69, v74, s23
	v_lshrrev_b32_e32 v71, 16, v71
	v_cmp_o_f32_e32 vcc, v70, v70
	v_bfe_u32 v78, v67, 16, 1
	v_add3_u32 v75, v68, v75, s23
	v_lshrrev_b32_e32 v74, 16, v74
	v_cndmask_b32_e32 v70, v196, v71, vcc
	v_cmp_o_f32_e32 vcc, v69, v69
	v_add3_u32 v78, v67, v78, s23
	v_lshrrev_b32_e32 v75, 16, v75
	v_cndmask_b32_e32 v69, v196, v74, vcc
	v_cmp_o_f32_e32 vcc, v68, v68
	v_lshrrev_b32_e32 v78, 16, v78
	v_perm_b32 v69, v69, v70, s20
	v_cndmask_b32_e32 v68, v196, v75, vcc
	v_cmp_o_f32_e32 vcc, v67, v67
	s_nop 1
	v_cndmask_b32_e32 v67, v196, v78, vcc
	v_pk_mul_f32 v[64:65], v[64:65], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[62:63], v[62:63], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[60:61], v[60:61], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[58:59], v[58:59], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[56:57], v[56:57], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[54:55], v[54:55], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[52:53], v[52:53], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[50:51], v[50:51], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[48:49], v[48:49], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[46:47], v[46:47], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[44:45], v[44:45], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[42:43], v[42:43], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[40:41], v[40:41], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[38:39], v[38:39], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[36:37], v[36:37], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[34:35], v[34:35], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[32:33], v[32:33], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[30:31], v[30:31], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[28:29], v[28:29], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[26:27], v[26:27], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[24:25], v[24:25], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[22:23], v[22:23], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[20:21], v[20:21], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[18:19], v[18:19], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[16:17], v[16:17], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[14:15], v[14:15], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[12:13], v[12:13], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[10:11], v[10:11], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[8:9], v[8:9], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[6:7], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[4:5], v[4:5], v[66:67] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[2:3], v[66:67] op_sel_hi:[1,0]
	s_waitcnt lgkmcnt(14)
	v_mfma_f32_32x32x8_bf16 v[50:65], v[82:83], v[230:231], v[50:65]
	v_perm_b32 v68, v67, v68, s20
	v_mfma_f32_32x32x8_bf16 v[34:49], v[88:89], v[230:231], v[34:49]
	s_waitcnt lgkmcnt(7)
	v_mfma_f32_32x32x8_bf16 v[18:33], v[198:199], v[230:231], v[18:33]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_32x32x8_bf16 v[2:17], v[204:205], v[230:231], v[2:17]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[86:87], v[232:233], v[50:65]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[84:85], v[232:233], v[34:49]
	v_mfma_f32_32x32x8_bf16 v[18:33], v[202:203], v[232:233], v[18:33]
	v_mfma_f32_32x32x8_bf16 v[2:17], v[200:201], v[232:233], v[2:17]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[90:91], v[234:235], v[50:65]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[96:97], v[234:235], v[34:49]
	s_waitcnt lgkmcnt(5)
	v_mfma_f32_32x32x8_bf16 v[18:33], v[206:207], v[234:235], v[18:33]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_32x32x8_bf16 v[2:17], v[212:213], v[234:235], v[2:17]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[94:95], v[236:237], v[50:65]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[92:93], v[236:237], v[34:49]
	v_mfma_f32_32x32x8_bf16 v[18:33], v[210:211], v[236:237], v[18:33]
	v_mfma_f32_32x32x8_bf16 v[2:17], v[208:209], v[236:237], v[2:17]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[130:131], v[80:81], v[50:65]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[136:137], v[80:81], v[34:49]
	s_waitcnt lgkmcnt(3)
	v_mfma_f32_32x32x8_bf16 v[18:33], v[214:215], v[80:81], v[18:33]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_32x32x8_bf16 v[2:17], v[220:221], v[80:81], v[2:17]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[134:135], v[76:77], v[50:65]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[132:133], v[76:77], v[34:49]
	v_mfma_f32_32x32x8_bf16 v[18:33], v[218:219], v[76:77], v[18:33]
	v_mfma_f32_32x32x8_bf16 v[2:17], v[216:217], v[76:77], v[2:17]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[138:139], v[72:73], v[50:65]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[144:145], v[72:73], v[34:49]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_bf16 v[18:33], v[222:223], v[72:73], v[18:33]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[2:17], v[228:229], v[72:73], v[2:17]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[142:143], v[68:69], v[50:65]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[140:141], v[68:69], v[34:49]
	v_mfma_f32_32x32x8_bf16 v[18:33], v[226:227], v[68:69], v[18:33]
	v_mfma_f32_32x32x8_bf16 v[2:17], v[224:225], v[68:69], v[2:17]
.Ltmp94:
	.loc	1 191 39                        ; kernels.py:191:39
	s_cbranch_scc1 .LBB0_2
	s_branch .LBB0_4
.LBB0_3:
	.loc	1 0 39 is_stmt 0                ; kernels.py:0:39
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v185, 0xff800000
	v_mov_b32_e32 v16, v17
	v_mov_b32_e32 v15, v17
	v_mov_b32_e32 v14, v17
	v_mov_b32_e32 v13, v17
	v_mov_b32_e32 v12, v17
	v_mov_b32_e32 v11, v17
	v_mov_b32_e32 v10, v17
	v_mov_b32_e32 v9, v17
	v_mov_b32_e32 v8, v17
	v_mov_b32_e32 v7, v17
	v_mov_b32_e32 v6, v17
	v_mov_b32_e32 v5, v17
	v_mov_b32_e32 v4, v17
	v_mov_b32_e32 v3, v17
	v_mov_b32_e32 v2, v17
	v_mov_b32_e32 v33, v17
	v_mov_b32_e32 v32, v17
	v_mov_b32_e32 v31, v17
	v_mov_b32_e32 v30, v17
	v_mov_b32_e32 v29, v17
	v_mov_b32_e32 v28, v17
	v_mov_b32_e32 v27, v17
	v_mov_b32_e32 v26, v17
	v_mov_b32_e32 v25, v17
	v_mov_b32_e32 v24, v17
	v_mov_b32_e32 v23, v17
	v_mov_b32_e32 v22, v17
	v_mov_b32_e32 v21, v17
	v_mov_b32_e32 v20, v17
	v_mov_b32_e32 v19, v17
	v_mov_b32_e32 v18, v17
	v_mov_b32_e32 v49, v17
	v_mov_b32_e32 v48, v17
	v_mov_b32_e32 v47, v17
	v_mov_b32_e32 v46, v17
	v_mov_b32_e32 v45, v17
	v_mov_b32_e32 v44, v17
	v_mov_b32_e32 v43, v17
	v_mov_b32_e32 v42, v17
	v_mov_b32_e32 v41, v17
	v_mov_b32_e32 v40, v17
	v_mov_b32_e32 v39, v17
	v_mov_b32_e32 v38, v17
	v_mov_b32_e32 v37, v17
	v_mov_b32_e32 v36, v17
	v_mov_b32_e32 v35, v17
	v_mov_b32_e32 v34, v17
	v_mov_b32_e32 v65, v17
	v_mov_b32_e32 v64, v17
	v_mov_b32_e32 v63, v17
	v_mov_b32_e32 v62, v17
	v_mov_b32_e32 v61, v17
	v_mov_b32_e32 v60, v17
	v_mov_b32_e32 v59, v17
	v_mov_b32_e32 v58, v17
	v_mov_b32_e32 v57, v17
	v_mov_b32_e32 v56, v17
	v_mov_b32_e32 v55, v17
	v_mov_b32_e32 v54, v17
	v_mov_b32_e32 v53, v17
	v_mov_b32_e32 v52, v17
	v_mov_b32_e32 v51, v17
	v_mov_b32_e32 v50, v17
	v_mov_b32_e32 v160, v17
.LBB0_4:                                ; %Flow1141
	s_load_dwordx2 s[0:1], s[0:1], 0x50
                                        ; implicit-def: $vgpr254 : SGPR spill to VGPR lane
	.loc	1 181 46 is_stmt 1              ; kernels.py:181:46
	v_lshrrev_b32_e32 v66, 1, v178
	.loc	1 194 71                        ; kernels.py:194:71
	s_addk_i32 s7, 0x80
	.loc	1 181 46                        ; kernels.py:181:46
	v_or_b32_e32 v188, v66, v1
	.loc	1 181 33 is_stmt 0              ; kernels.py:181:33
	v_or_b32_e32 v186, s16, v188
	s_waitcnt lgkmcnt(0)
	v_writelane_b32 v254, s0, 0
	.loc	1 181 66                        ; kernels.py:181:66
	v_lshrrev_b32_e32 v187, 3, v148
	s_nop 0
	v_writelane_b32 v254, s1, 1
	.loc	1 194 56 is_stmt 1              ; kernels.py:194:56
	s_min_i32 s1, s14, s7
	.loc	1 194 84 is_stmt 0              ; kernels.py:194:84
	s_cmp_ge_i32 s15, s1
	s_cbranch_scc1 .LBB0_8
; %bb.5:                                ; %.lr.ph473
	.loc	1 0 84                          ; kernels.py:0:84
	v_writelane_b32 v254, s16, 2
	v_writelane_b32 v254, s17, 3
	v_writelane_b32 v254, s36, 4
	.loc	1 194 84                        ; kernels.py:194:84
	v_add_u32_e32 v87, s15, v180
	v_lshlrev_b32_e32 v73, 2, v153
	v_writelane_b32 v254, s37, 5
	v_writelane_b32 v254, s38, 6
	v_writelane_b32 v254, s39, 7
	s_movk_i32 s0, 0x440
	v_add_u32_e32 v88, 3, v87
	v_writelane_b32 v254, s13, 8
	v_and_or_b32 v73, v152, s0, v73
	v_mul_lo_u32 v88, s2, v88
	s_lshl_b32 s0, s10, 1
	.loc	1 200 70 is_stmt 1              ; kernels.py:200:70
	v_writelane_b32 v254, s28, 9
	.loc	1 194 84                        ; kernels.py:194:84
	v_lshl_add_u32 v193, v88, 1, s0
	v_add_u32_e32 v88, 2, v87
	.loc	1 200 70                        ; kernels.py:200:70
	v_writelane_b32 v254, s29, 10
	.loc	1 194 84                        ; kernels.py:194:84
	v_mul_lo_u32 v88, s2, v88
	v_mul_lo_u32 v87, s2, v87
	.loc	1 200 70                        ; kernels.py:200:70
	v_writelane_b32 v254, s30, 11
	.loc	1 194 84                        ; kernels.py:194:84
	v_lshl_add_u32 v194, v88, 1, s0
	v_add_u32_e32 v88, s2, v87
	v_lshl_add_u32 v196, v87, 1, s0
	v_add_u32_e32 v87, s15, v179
	.loc	1 200 70                        ; kernels.py:200:70
	v_writelane_b32 v254, s31, 12
	.loc	1 194 84                        ; kernels.py:194:84
	s_lshl_b32 s4, s2, 7
	v_lshl_add_u32 v195, v88, 1, s0
	v_add_u32_e32 v88, 48, v87
	v_writelane_b32 v254, s4, 13
	v_mul_lo_u32 v88, s22, v88
	s_lshl_b32 s0, s3, 1
	s_lshl_b32 s2, s22, 7
	s_and_b32 s45, s45, 0xffff
	s_mov_b32 s47, 0x27000
	s_mov_b32 s46, 0x7ffffffe
	v_and_b32_e32 v80, 0x808, v151
	v_mul_u32_u24_e32 v81, 0x88, v146
	v_lshl_add_u32 v197, v88, 1, s0
	v_writelane_b32 v254, s2, 14
	v_add_u32_e32 v88, 32, v87
	v_xor_b32_e32 v73, v73, v147
	v_xor_b32_e32 v80, v81, v80
	v_mul_lo_u32 v88, s22, v88
	s_mov_b32 s82, s46
	s_mov_b32 s83, s47
	v_writelane_b32 v254, s44, 15
	v_xor_b32_e32 v66, 16, v150
	v_xor_b32_e32 v67, 32, v150
	v_xor_b32_e32 v68, 48, v150
	v_xor_b32_e32 v69, 64, v150
	v_lshl_or_b32 v191, v153, 10, v73
	v_xor_b32_e32 v192, v80, v149
	v_lshl_add_u32 v198, v88, 1, s0
	v_add_u32_e32 v88, 16, v87
	v_writelane_b32 v254, s45, 16
	v_xor_b32_e32 v70, 0x50, v150
	v_xor_b32_e32 v71, 0x60, v150
	v_xor_b32_e32 v72, 0x70, v150
	v_xor_b32_e32 v73, 8, v191
	v_xor_b32_e32 v74, 16, v191
	v_xor_b32_e32 v75, 24, v191
	v_xor_b32_e32 v76, 32, v191
	v_xor_b32_e32 v77, 40, v191
	v_xor_b32_e32 v78, 48, v191
	v_xor_b32_e32 v79, 56, v191
	v_xor_b32_e32 v80, 16, v192
	v_xor_b32_e32 v81, 32, v192
	v_xor_b32_e32 v82, 48, v192
	v_xor_b32_e32 v83, 64, v192
	v_xor_b32_e32 v84, 0x50, v192
	v_xor_b32_e32 v85, 0x60, v192
	v_xor_b32_e32 v86, 0x70, v192
	v_mul_lo_u32 v88, s22, v88
	v_mul_lo_u32 v87, s22, v87
	v_add_u32_e32 v201, 0, v66
	v_add_u32_e32 v202, 0, v67
	v_add_u32_e32 v203, 0, v68
	v_add_u32_e32 v204, 0, v69
	v_add_u32_e32 v223, 0, v150
	v_writelane_b32 v254, s46, 17
	.loc	1 200 70                        ; kernels.py:200:70
	v_add_u32_e32 v189, s6, v186
	s_and_b32 s81, s81, 0xffff
	v_xor_b32_e32 v190, 0x80, v154
	.loc	1 194 84                        ; kernels.py:194:84
	v_lshl_add_u32 v199, v88, 1, s0
	v_lshl_add_u32 v200, v87, 1, s0
	v_add_u32_e32 v205, 0, v70
	v_add_u32_e32 v206, 0, v71
	v_add_u32_e32 v207, 0, v72
	s_mov_b32 s8, 0x5040100
	v_add_u32_e32 v208, 0, v73
	v_add_u32_e32 v209, 0, v74
	v_add_u32_e32 v210, 0, v75
	v_add_u32_e32 v211, 0, v76
	v_add_u32_e32 v212, 0, v77
	v_add_u32_e32 v213, 0, v78
	v_add_u32_e32 v214, 0, v79
	v_add_u32_e32 v215, 0, v80
	v_add_u32_e32 v216, 0, v81
	v_add_u32_e32 v217, 0, v82
	v_add_u32_e32 v218, 0, v83
	v_add_u32_e32 v219, 0, v84
	v_add_u32_e32 v220, 0, v85
	v_add_u32_e32 v221, 0, v86
	s_movk_i32 s9, 0x7fff
	v_bfrev_b32_e32 v222, 1
	v_add_u32_e32 v224, 0x2000, v223
	v_add_u32_e32 v225, 0x2000, v201
	v_add_u32_e32 v226, 0x2000, v202
	v_add_u32_e32 v227, 0x2000, v203
	v_add_u32_e32 v228, 0x2000, v204
	v_mov_b32_e32 v229, 0xff800000
	v_mov_b32_e32 v230, 0x7fff
	v_writelane_b32 v254, s47, 18
	v_writelane_b32 v254, s1, 19
.LBB0_6:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v66, s15, v179
	.loc	1 196 80                        ; kernels.py:196:80
	v_add_u32_e32 v67, v184, v200
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v71, 16, v66
	v_add_u32_e32 v72, 32, v66
	v_add_u32_e32 v73, 48, v66
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e32 vcc, s14, v66
	.loc	1 196 80 is_stmt 1              ; kernels.py:196:80
	v_add_u32_e32 v68, v184, v199
	v_add_u32_e32 v69, v184, v198
	v_add_u32_e32 v70, v184, v197
	v_cndmask_b32_e32 v66, v222, v67, vcc
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e32 vcc, s14, v71
	v_cmp_gt_i32_e64 s[0:1], s14, v72
	v_cmp_gt_i32_e64 s[2:3], s14, v73
	.loc	1 196 80                        ; kernels.py:196:80
	v_cndmask_b32_e32 v71, v222, v68, vcc
	v_cndmask_b32_e64 v74, v222, v69, s[0:1]
	v_cndmask_b32_e64 v78, v222, v70, s[2:3]
	buffer_load_dwordx4 v[66:69], v66, s[44:47], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[70:73], v71, s[44:47], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[74:77], v74, s[44:47], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[78:81], v78, s[44:47], 0 offen
	s_waitcnt lgkmcnt(0)
	s_barrier
	v_add_u32_e32 v130, 0x2000, v205
	v_add_u32_e32 v131, 0x2000, v206
	v_add_u32_e32 v161, 0x2000, v207
	s_mov_b64 s[4:5], s[80:81]
	s_mov_b64 s[6:7], s[82:83]
	v_readlane_b32 s0, v254, 13
	v_readlane_b32 s33, v254, 14
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v181, v[66:67], v[70:71] offset1:8
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v181, v[74:75], v[78:79] offset0:16 offset1:24
	ds_write2st64_b64 v182, v[68:69], v[72:73] offset1:8
	ds_write2st64_b64 v182, v[76:77], v[80:81] offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2_b64 v[162:165], v223 offset1:16
	ds_read2_b64 v[156:159], v201 offset1:16
	.loc	1 196 30 is_stmt 0              ; kernels.py:196:30
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[162:163], v[98:99], 0
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[166:169], v224 offset1:16
	.loc	1 203 71 is_stmt 1              ; kernels.py:203:71
	v_add_u32_e32 v162, v184, v194
	v_add_u32_e32 v163, v184, v193
	.loc	1 194 84                        ; kernels.py:194:84
	v_add_u32_e32 v193, s0, v193
	v_add_u32_e32 v194, s0, v194
	v_add_u32_e32 v197, s33, v197
	v_add_u32_e32 v198, s33, v198
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[156:157], v[102:103], v[66:81]
	.loc	1 196 80 is_stmt 0              ; kernels.py:196:80
	ds_read2_b64 v[154:157], v225 offset1:16
	.loc	1 194 84 is_stmt 1              ; kernels.py:194:84
	v_add_u32_e32 v199, s33, v199
	v_add_u32_e32 v200, s33, v200
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_bf16 v[82:97], v[166:167], v[98:99], 0
	.loc	1 203 71                        ; kernels.py:203:71
	v_add_u32_e32 v166, v184, v196
	.loc	1 194 84                        ; kernels.py:194:84
	v_add_u32_e32 v196, s0, v196
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[82:97], v[154:155], v[102:103], v[82:97]
	.loc	1 196 80 is_stmt 0              ; kernels.py:196:80
	ds_read2_b64 v[152:155], v202 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[152:153], v[106:107], v[66:81]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[150:153], v226 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[82:97], v[150:151], v[106:107], v[82:97]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[148:151], v203 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[148:149], v[110:111], v[66:81]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[146:149], v227 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[82:97], v[146:147], v[110:111], v[82:97]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[144:147], v204 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[144:145], v[114:115], v[66:81]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[142:145], v228 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[82:97], v[142:143], v[114:115], v[82:97]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[140:143], v205 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[140:141], v[118:119], v[66:81]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[138:141], v130 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[82:97], v[138:139], v[118:119], v[82:97]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[136:139], v206 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[136:137], v[122:123], v[66:81]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[134:137], v131 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[82:97], v[134:135], v[122:123], v[82:97]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[132:135], v207 offset1:16
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[66:81], v[132:133], v[126:127], v[66:81]
	.loc	1 196 80                        ; kernels.py:196:80
	ds_read2_b64 v[130:133], v161 offset1:16
	.loc	1 203 71 is_stmt 1              ; kernels.py:203:71
	v_add_u32_e32 v161, v184, v195
	.loc	1 194 84                        ; kernels.py:194:84
	v_add_u32_e32 v195, s0, v195
	.loc	1 196 30                        ; kernels.py:196:30
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[82:97], v[130:131], v[126:127], v[82:97]
	v_mov_b32_e32 v130, v160
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v160, s15, v187
	v_add_u32_e32 v167, 3, v160
	v_add_u32_e32 v170, 16, v160
	v_add_u32_e32 v171, 17, v160
	v_add_u32_e32 v172, 18, v160
	v_add_u32_e32 v173, 25, v160
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[164:165], v[100:101], v[66:81]
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v164, s15, v180
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[72:73], s14, v164
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v174, 26, v160
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[2:3], s14, v167
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[82:83], v167, v189
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v167, 33, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[28:29], s14, v170
	.loc	1 196 30 is_stmt 1              ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[168:169], v[100:101], v[82:97]
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v168, 10, v160
	v_add_u32_e32 v169, 11, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[22:23], s14, v168
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[26:27], v168, v189
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v168, 41, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[24:25], s14, v169
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[34:35], v169, v189
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[158:159], v[104:105], v[66:81]
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v158, 1, v160
	v_add_u32_e32 v159, 2, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e32 vcc, s14, v158
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v158, 27, v160
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[0:1], s14, v159
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[10:11], v159, v189
	v_cmp_le_i32_e64 s[40:41], v170, v189
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[156:157], v[104:105], v[82:97]
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v157, 9, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[80:81], s14, v157
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[20:21], v157, v189
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v157, 1, v164
	v_add_u32_e32 v156, 8, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[30:31], s14, v157
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v157, 2, v164
	.loc	1 196 30 is_stmt 1              ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[154:155], v[108:109], v[66:81]
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v154, 19, v160
	v_add_u32_e32 v155, 24, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_add_u32_e32 v164, 3, v164
	v_cmp_gt_i32_e64 s[78:79], s14, v156
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[18:19], v156, v189
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[36:37], s14, v157
	.loc	1 195 24 is_stmt 0              ; kernels.py:195:24
	v_add_u32_e32 v157, 35, v160
	.loc	1 196 30 is_stmt 1              ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[152:153], v[108:109], v[82:97]
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[42:43], s14, v164
	.loc	1 195 24 is_stmt 0              ; kernels.py:195:24
	v_add_u32_e32 v170, 43, v160
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[38:39], s14, v171
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[46:47], v171, v189
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[44:45], s14, v172
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[50:51], v172, v189
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v172, 49, v160
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[150:151], v[112:113], v[66:81]
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[48:49], s14, v154
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[54:55], v154, v189
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[52:53], s14, v155
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[58:59], v155, v189
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v155, 51, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[56:57], s14, v173
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[62:63], v173, v189
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[70:71], s14, v160
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[76:77], v160, v189
	v_cmp_lt_i32_e64 s[74:75], v160, v189
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v159, 32, v160
	v_add_u32_e32 v156, 34, v160
	v_add_u32_e32 v164, 40, v160
	v_add_u32_e32 v169, 42, v160
	v_add_u32_e32 v171, 48, v160
	v_add_u32_e32 v154, 50, v160
	v_add_u32_e32 v173, 56, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[60:61], s14, v174
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[66:67], v174, v189
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v174, 57, v160
	.loc	1 195 31 is_stmt 0              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[64:65], s14, v158
	.loc	1 200 55 is_stmt 1              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[68:69], v158, v189
	.loc	1 195 24                        ; kernels.py:195:24
	v_add_u32_e32 v158, 58, v160
	v_add_u32_e32 v160, 59, v160
	.loc	1 203 71                        ; kernels.py:203:71
	v_cndmask_b32_e64 v166, v222, v166, s[72:73]
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[70:71], s[70:71], s[76:77]
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[84:85], s14, v167
	.loc	1 203 71                        ; kernels.py:203:71
	v_cndmask_b32_e64 v161, v222, v161, s[30:31]
	v_cndmask_b32_e64 v162, v222, v162, s[36:37]
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[88:89], s14, v157
	.loc	1 203 71                        ; kernels.py:203:71
	v_cndmask_b32_e64 v163, v222, v163, s[42:43]
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[16:17], vcc, s[74:75]
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[92:93], s14, v168
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[12:13], s[0:1], s[10:11]
	s_and_b64 s[2:3], s[2:3], s[82:83]
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[82:83], s14, v170
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[10:11], s[78:79], s[18:19]
	s_and_b64 s[74:75], s[80:81], s[20:21]
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[80:81], s14, v172
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[78:79], s[22:23], s[26:27]
	s_and_b64 s[76:77], s[24:25], s[34:35]
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[36:37], s14, v155
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[18:19], s[28:29], s[40:41]
	s_and_b64 s[20:21], s[38:39], s[46:47]
	s_and_b64 s[22:23], s[44:45], s[50:51]
	s_and_b64 s[24:25], s[48:49], s[54:55]
	s_and_b64 s[26:27], s[52:53], s[58:59]
	s_and_b64 s[28:29], s[56:57], s[62:63]
	.loc	1 200 55 is_stmt 0              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[42:43], v167, v189
	v_cmp_le_i32_e64 s[46:47], v157, v189
	v_cmp_le_i32_e64 s[50:51], v168, v189
	v_cmp_le_i32_e64 s[54:55], v170, v189
	v_cmp_le_i32_e64 s[58:59], v172, v189
	v_cmp_le_i32_e64 s[62:63], v155, v189
	.loc	1 195 31 is_stmt 1              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[72:73], s14, v159
	v_cmp_gt_i32_e64 s[86:87], s14, v156
	v_cmp_gt_i32_e64 s[98:99], s14, v154
	v_cmp_gt_i32_e64 s[38:39], s14, v158
	v_cmp_gt_i32_e32 vcc, s14, v160
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[40:41], v159, v189
	.loc	1 200 30 is_stmt 0              ; kernels.py:200:30
	s_and_b64 s[30:31], s[60:61], s[66:67]
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[44:45], v156, v189
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[84:85], s[84:85], s[42:43]
	s_and_b64 s[42:43], s[88:89], s[46:47]
	s_and_b64 s[46:47], s[92:93], s[50:51]
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[60:61], v154, v189
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[50:51], s[82:83], s[54:55]
	.loc	1 196 30 is_stmt 1              ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[148:149], v[112:113], v[82:97]
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[54:55], s[80:81], s[58:59]
	.loc	1 200 55 is_stmt 0              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[80:81], v158, v189
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[58:59], s[36:37], s[62:63]
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[36:37], v160, v189
	.loc	1 195 31 is_stmt 1              ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[90:91], s14, v164
	v_cmp_gt_i32_e64 s[94:95], s14, v169
	v_cmp_gt_i32_e64 s[96:97], s14, v171
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[146:147], v[116:117], v[66:81]
	.loc	1 203 71                        ; kernels.py:203:71
	buffer_load_dwordx4 v[146:149], v166, s[4:7], 0 offen
	buffer_load_dwordx4 v[150:153], v161, s[4:7], 0 offen
	buffer_load_dwordx4 v[154:157], v162, s[4:7], 0 offen
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[0:1], s14, v173
	.loc	1 203 71                        ; kernels.py:203:71
	buffer_load_dwordx4 v[158:161], v163, s[4:7], 0 offen
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[68:69], s[64:65], s[68:69]
	.loc	1 200 55 is_stmt 0              ; kernels.py:200:55
	v_cmp_le_i32_e64 s[48:49], v164, v189
	v_cmp_le_i32_e64 s[52:53], v169, v189
	v_cmp_le_i32_e64 s[56:57], v171, v189
	.loc	1 196 30 is_stmt 1              ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[144:145], v[116:117], v[82:97]
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[64:65], v173, v189
	.loc	1 200 30 is_stmt 0              ; kernels.py:200:30
	s_and_b64 s[72:73], s[72:73], s[40:41]
	s_and_b64 s[40:41], s[86:87], s[44:45]
	s_and_b64 s[44:45], s[90:91], s[48:49]
	s_and_b64 s[48:49], s[94:95], s[52:53]
	s_and_b64 s[52:53], s[96:97], s[56:57]
	s_and_b64 s[56:57], s[98:99], s[60:61]
	.loc	1 196 30 is_stmt 1              ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[142:143], v[120:121], v[66:81]
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[60:61], s[0:1], s[64:65]
	s_mov_b32 s0, 0x7060302
	v_mov_b32_e32 v131, v185
	.loc	1 203 71                        ; kernels.py:203:71
	v_add_u32_e32 v165, 0, v191
	v_add_u32_e32 v185, 0, v192
	.loc	1 195 31                        ; kernels.py:195:31
	v_cmp_gt_i32_e64 s[34:35], s14, v174
	.loc	1 200 55                        ; kernels.py:200:55
	v_cmp_le_i32_e64 s[66:67], v174, v189
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[140:141], v[120:121], v[82:97]
	.loc	1 203 71                        ; kernels.py:203:71
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 200 30                        ; kernels.py:200:30
	s_and_b64 s[62:63], s[34:35], s[66:67]
	s_and_b64 s[64:65], s[38:39], s[80:81]
	s_and_b64 s[66:67], vcc, s[36:37]
	.loc	1 194 84                        ; kernels.py:194:84
	s_add_i32 s15, s15, 64
	s_mov_b64 s[82:83], s[6:7]
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[138:139], v[124:125], v[66:81]
	s_mov_b64 s[80:81], s[4:5]
	.loc	1 203 71                        ; kernels.py:203:71
	s_waitcnt vmcnt(2)
	v_perm_b32 v144, v150, v146, s8
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[136:137], v[124:125], v[82:97]
	.loc	1 203 71                        ; kernels.py:203:71
	v_perm_b32 v162, v150, v146, s0
	s_waitcnt vmcnt(0)
	v_perm_b32 v145, v158, v154, s8
	v_perm_b32 v163, v158, v154, s0
	v_perm_b32 v143, v159, v155, s8
	v_perm_b32 v142, v151, v147, s8
	v_perm_b32 v146, v151, v147, s0
	v_perm_b32 v147, v159, v155, s0
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[66:81], v[134:135], v[128:129], v[66:81]
	.loc	1 203 71                        ; kernels.py:203:71
	v_perm_b32 v150, v152, v148, s8
	v_perm_b32 v151, v160, v156, s8
	v_perm_b32 v140, v152, v148, s0
	v_perm_b32 v141, v160, v156, s0
	v_perm_b32 v154, v153, v149, s8
	v_perm_b32 v155, v161, v157, s8
	v_perm_b32 v148, v153, v149, s0
	v_perm_b32 v149, v161, v157, s0
	.loc	1 196 30                        ; kernels.py:196:30
	v_mfma_f32_32x32x8_bf16 v[82:97], v[132:133], v[128:129], v[82:97]
	.loc	1 197 12                        ; kernels.py:197:12
	s_nop 1
	v_mul_f32_e32 v132, v183, v67
	v_mul_f32_e32 v239, v183, v66
	.loc	1 203 71                        ; kernels.py:203:71
	ds_write_b64 v165, v[144:145]
	ds_write_b64 v208, v[162:163] offset:128
	ds_write_b64 v209, v[142:143] offset:256
	ds_write_b64 v210, v[146:147] offset:384
	ds_write_b64 v211, v[150:151] offset:512
	ds_write_b64 v212, v[140:141] offset:640
	ds_write_b64 v213, v[154:155] offset:768
	ds_write_b64 v214, v[148:149] offset:896
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read2st64_b64 v[174:177], v185 offset1:8
	ds_read2st64_b64 v[232:235], v215 offset1:8
	ds_read2st64_b64 v[158:161], v216 offset1:8
	ds_read2st64_b64 v[162:165], v217 offset1:8
	ds_read2st64_b64 v[142:145], v218 offset1:8
	ds_read2st64_b64 v[146:149], v219 offset1:8
	ds_read2st64_b64 v[134:137], v220 offset1:8
	ds_read2st64_b64 v[138:141], v221 offset1:8
	ds_read2st64_b64 v[166:169], v216 offset0:16 offset1:24
	ds_read2st64_b64 v[170:173], v217 offset0:16 offset1:24
	ds_read2st64_b64 v[150:153], v185 offset0:16 offset1:24
	ds_read2st64_b64 v[154:157], v215 offset0:16 offset1:24
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v133, v183, v68
	v_mul_f32_e32 v185, v183, v69
	v_mul_f32_e32 v74, v183, v74
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v239, v229, v239, s[70:71]
	v_cndmask_b32_e64 v132, v229, v132, s[16:17]
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v231, v183, v70
	v_mul_f32_e32 v236, v183, v71
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v133, v229, v133, s[12:13]
	v_cndmask_b32_e64 v240, v229, v185, s[2:3]
	v_cndmask_b32_e64 v241, v229, v74, s[18:19]
.Ltmp95:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max_f32_e32 v74, v239, v132
.Ltmp96:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v237, v183, v72
	v_mul_f32_e32 v238, v183, v73
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v231, v229, v231, s[10:11]
	v_cndmask_b32_e64 v236, v229, v236, s[74:75]
.Ltmp97:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v133, v240
.Ltmp98:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v75, v183, v75
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v237, v229, v237, s[78:79]
	v_cndmask_b32_e64 v238, v229, v238, s[76:77]
.Ltmp99:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v231, v236
.Ltmp100:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v76, v183, v76
	v_mul_f32_e32 v77, v183, v77
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v242, v229, v75, s[20:21]
.Ltmp101:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v237, v238
.Ltmp102:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v78, v183, v78
	v_mul_f32_e32 v79, v183, v79
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v243, v229, v76, s[22:23]
	v_cndmask_b32_e64 v244, v229, v77, s[24:25]
.Ltmp103:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v241, v242
.Ltmp104:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v80, v183, v80
	v_mul_f32_e32 v81, v183, v81
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v245, v229, v78, s[26:27]
	v_cndmask_b32_e64 v246, v229, v79, s[28:29]
.Ltmp105:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v243, v244
.Ltmp106:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v82, v183, v82
	v_mul_f32_e32 v83, v183, v83
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v247, v229, v80, s[30:31]
	v_cndmask_b32_e64 v248, v229, v81, s[68:69]
.Ltmp107:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v245, v246
.Ltmp108:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v84, v183, v84
	v_mul_f32_e32 v85, v183, v85
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v249, v229, v82, s[72:73]
	v_cndmask_b32_e64 v83, v229, v83, s[84:85]
.Ltmp109:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v247, v248
.Ltmp110:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v86, v183, v86
	v_mul_f32_e32 v87, v183, v87
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v250, v229, v84, s[40:41]
	v_cndmask_b32_e64 v251, v229, v85, s[42:43]
.Ltmp111:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v249, v83
.Ltmp112:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v88, v183, v88
	v_mul_f32_e32 v89, v183, v89
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v252, v229, v86, s[44:45]
	v_cndmask_b32_e64 v253, v229, v87, s[46:47]
.Ltmp113:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v250, v251
.Ltmp114:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v90, v183, v90
	v_mul_f32_e32 v91, v183, v91
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v88, v229, v88, s[48:49]
	v_cndmask_b32_e64 v89, v229, v89, s[50:51]
.Ltmp115:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v252, v253
.Ltmp116:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v92, v183, v92
	v_mul_f32_e32 v93, v183, v93
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v90, v229, v90, s[52:53]
	v_cndmask_b32_e64 v91, v229, v91, s[54:55]
.Ltmp117:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v88, v89
.Ltmp118:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v94, v183, v94
	v_mul_f32_e32 v95, v183, v95
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v92, v229, v92, s[56:57]
	v_cndmask_b32_e64 v93, v229, v93, s[58:59]
.Ltmp119:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v90, v91
.Ltmp120:
	.loc	1 197 12                        ; kernels.py:197:12
	v_mul_f32_e32 v96, v183, v96
	v_mul_f32_e32 v97, v183, v97
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v94, v229, v94, s[60:61]
	v_cndmask_b32_e64 v95, v229, v95, s[62:63]
.Ltmp121:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v92, v93
.Ltmp122:
	.loc	1 200 84                        ; kernels.py:200:84
	v_cndmask_b32_e64 v96, v229, v96, s[64:65]
	v_cndmask_b32_e64 v97, v229, v97, s[66:67]
.Ltmp123:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ] ]
	v_max3_f32 v74, v74, v94, v95
	v_max3_f32 v74, v74, v96, v97
.Ltmp124:
	.loc	2 191 40                        ; standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:203:89 ] ]
	ds_bpermute_b32 v75, v190, v74
.Ltmp125:
	.loc	1 203 71                        ; kernels.py:203:71
	ds_read2st64_b64 v[66:69], v220 offset0:16 offset1:24
	ds_read2st64_b64 v[70:73], v221 offset0:16 offset1:24
	v_readlane_b32 s44, v254, 15
	v_readlane_b32 s45, v254, 16
	v_readlane_b32 s46, v254, 17
.Ltmp126:
	.loc	1 164 32                        ; kernels.py:164:32 @[ kernels.py:203:89 ]
	s_waitcnt lgkmcnt(2)
	v_max3_f32 v185, v131, v74, v75
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v74, v239, v185
	v_sub_f32_e32 v75, v132, v185
	v_sub_f32_e32 v76, v133, v185
	v_sub_f32_e32 v77, v240, v185
	v_sub_f32_e32 v78, v231, v185
	.loc	1 165 70 is_stmt 0              ; kernels.py:165:70 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v82, v131, v185
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v131, v74
	v_exp_f32_e32 v132, v75
	v_exp_f32_e32 v133, v76
	v_exp_f32_e32 v231, v77
	.loc	1 165 63                        ; kernels.py:165:63 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v82, v82
	.loc	1 169 46 is_stmt 1              ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_bfe_u32 v76, v131, 16, 1
	v_bfe_u32 v74, v133, 16, 1
	v_bfe_u32 v75, v231, 16, 1
	v_bfe_u32 v77, v132, 16, 1
	v_add3_u32 v77, v132, v77, s9
	v_add3_u32 v76, v131, v76, s9
	v_add3_u32 v75, v231, v75, s9
	v_add3_u32 v74, v133, v74, s9
	v_cmp_o_f32_e32 vcc, v231, v231
	v_cmp_o_f32_e64 s[0:1], v131, v131
	v_cmp_o_f32_e64 s[2:3], v132, v132
	v_cmp_o_f32_e64 s[10:11], v133, v133
	v_lshrrev_b32_e32 v74, 16, v74
	v_lshrrev_b32_e32 v75, 16, v75
	v_lshrrev_b32_e32 v76, 16, v76
	v_lshrrev_b32_e32 v77, 16, v77
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v79, v236, v185
	v_sub_f32_e32 v80, v237, v185
	v_sub_f32_e32 v81, v238, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_cndmask_b32_e64 v74, v230, v74, s[10:11]
	v_cndmask_b32_e32 v75, v230, v75, vcc
	v_cndmask_b32_e64 v76, v230, v76, s[0:1]
	v_cndmask_b32_e64 v77, v230, v77, s[2:3]
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v236, v78
	v_exp_f32_e32 v237, v79
	v_exp_f32_e32 v238, v80
	v_exp_f32_e32 v239, v81
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_pk_mul_f32 v[64:65], v[64:65], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[62:63], v[62:63], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[60:61], v[60:61], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[58:59], v[58:59], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[56:57], v[56:57], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[54:55], v[54:55], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[52:53], v[52:53], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[50:51], v[50:51], v[82:83] op_sel_hi:[1,0]
	v_perm_b32 v85, v75, v74, s8
	v_perm_b32 v84, v77, v76, s8
	v_pk_mul_f32 v[48:49], v[48:49], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[46:47], v[46:47], v[82:83] op_sel_hi:[1,0]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[174:175], v[84:85], v[50:65]
	v_mul_f32_e64 v44, v44, v82
	v_mul_f32_e64 v45, v45, v82
	v_mul_f32_e64 v42, v42, v82
	v_mul_f32_e64 v43, v43, v82
	v_mul_f32_e64 v40, v40, v82
	v_mul_f32_e64 v41, v41, v82
	v_pk_mul_f32 v[38:39], v[38:39], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[36:37], v[36:37], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[34:35], v[34:35], v[82:83] op_sel_hi:[1,0]
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v83, v83, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_pk_mul_f32 v[32:33], v[32:33], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[30:31], v[30:31], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[28:29], v[28:29], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[26:27], v[26:27], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[24:25], v[24:25], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[22:23], v[22:23], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[20:21], v[20:21], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[18:19], v[18:19], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[16:17], v[16:17], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[14:15], v[14:15], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[12:13], v[12:13], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[10:11], v[10:11], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[8:9], v[8:9], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[6:7], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[4:5], v[4:5], v[82:83] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[2:3], v[82:83] op_sel_hi:[1,0]
	v_bfe_u32 v78, v238, 16, 1
	v_bfe_u32 v79, v239, 16, 1
	v_bfe_u32 v80, v236, 16, 1
	v_bfe_u32 v81, v237, 16, 1
	v_mfma_f32_32x32x8_bf16 v[34:49], v[234:235], v[84:85], v[34:49]
	v_add3_u32 v81, v237, v81, s9
	v_add3_u32 v74, v236, v80, s9
	v_add3_u32 v75, v239, v79, s9
	v_add3_u32 v76, v238, v78, s9
	v_cmp_o_f32_e64 s[12:13], v239, v239
	v_cmp_o_f32_e64 s[16:17], v236, v236
	v_cmp_o_f32_e64 s[18:19], v237, v237
	v_mfma_f32_32x32x8_bf16 v[18:33], v[166:167], v[84:85], v[18:33]
	v_cmp_o_f32_e64 s[20:21], v238, v238
	v_lshrrev_b32_e32 v76, 16, v76
	v_lshrrev_b32_e32 v75, 16, v75
	v_lshrrev_b32_e32 v74, 16, v74
	v_lshrrev_b32_e32 v77, 16, v81
	v_cndmask_b32_e64 v76, v230, v76, s[20:21]
	v_cndmask_b32_e64 v75, v230, v75, s[12:13]
	v_mfma_f32_32x32x8_bf16 v[2:17], v[172:173], v[84:85], v[2:17]
	v_cndmask_b32_e64 v74, v230, v74, s[16:17]
	v_cndmask_b32_e64 v77, v230, v77, s[18:19]
	v_perm_b32 v87, v75, v76, s8
	v_perm_b32 v86, v77, v74, s8
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v174, v241, v185
	v_sub_f32_e32 v175, v242, v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v167, v174
	.loc	1 169 46 is_stmt 1              ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[232:233], v[86:87], v[50:65]
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v232, v243, v185
	v_sub_f32_e32 v233, v244, v185
	.loc	1 165 27 is_stmt 0              ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v166, v232
	v_exp_f32_e32 v172, v233
	v_exp_f32_e32 v173, v175
	.loc	1 169 46 is_stmt 1              ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_bfe_u32 v174, v167, 16, 1
	v_bfe_u32 v84, v166, 16, 1
	v_mfma_f32_32x32x8_bf16 v[34:49], v[176:177], v[86:87], v[34:49]
	v_bfe_u32 v85, v172, 16, 1
	v_bfe_u32 v175, v173, 16, 1
	v_add3_u32 v85, v172, v85, s9
	v_add3_u32 v84, v166, v84, s9
	v_cmp_o_f32_e32 vcc, v172, v172
	v_cmp_o_f32_e64 s[0:1], v167, v167
	v_cmp_o_f32_e64 s[2:3], v173, v173
	v_mfma_f32_32x32x8_bf16 v[18:33], v[170:171], v[86:87], v[18:33]
	v_add3_u32 v170, v173, v175, s9
	v_add3_u32 v171, v167, v174, s9
	v_cmp_o_f32_e64 s[10:11], v166, v166
	v_lshrrev_b32_e32 v84, 16, v84
	v_lshrrev_b32_e32 v85, 16, v85
	v_lshrrev_b32_e32 v171, 16, v171
	v_cndmask_b32_e64 v84, v230, v84, s[10:11]
	v_mfma_f32_32x32x8_bf16 v[2:17], v[168:169], v[86:87], v[2:17]
	v_lshrrev_b32_e32 v86, 16, v170
	v_cndmask_b32_e32 v85, v230, v85, vcc
	v_cndmask_b32_e64 v87, v230, v171, s[0:1]
	v_cndmask_b32_e64 v86, v230, v86, s[2:3]
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v234, v245, v185
	v_sub_f32_e32 v235, v246, v185
	v_sub_f32_e32 v240, v247, v185
	v_sub_f32_e32 v241, v248, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_perm_b32 v85, v85, v84, s8
	v_perm_b32 v84, v86, v87, s8
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v86, v234
	v_exp_f32_e32 v87, v235
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[158:159], v[84:85], v[50:65]
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v158, v240
	v_exp_f32_e32 v159, v241
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_bfe_u32 v170, v87, 16, 1
	v_cmp_o_f32_e64 s[0:1], v86, v86
	v_bfe_u32 v169, v158, 16, 1
	v_cmp_o_f32_e32 vcc, v159, v159
	v_cmp_o_f32_e64 s[2:3], v87, v87
	v_mfma_f32_32x32x8_bf16 v[34:49], v[164:165], v[84:85], v[34:49]
	v_bfe_u32 v164, v159, 16, 1
	v_bfe_u32 v165, v86, 16, 1
	v_add3_u32 v164, v159, v164, s9
	v_cmp_o_f32_e64 s[10:11], v158, v158
	v_lshrrev_b32_e32 v164, 16, v164
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v242, v249, v185
	v_sub_f32_e32 v243, v250, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[18:33], v[150:151], v[84:85], v[18:33]
	v_add3_u32 v150, v87, v170, s9
	v_add3_u32 v151, v86, v165, s9
	v_add3_u32 v165, v158, v169, s9
	v_lshrrev_b32_e32 v165, 16, v165
	v_lshrrev_b32_e32 v151, 16, v151
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v244, v251, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_cndmask_b32_e64 v151, v230, v151, s[0:1]
	v_mfma_f32_32x32x8_bf16 v[2:17], v[156:157], v[84:85], v[2:17]
	v_lshrrev_b32_e32 v84, 16, v150
	v_cndmask_b32_e64 v85, v230, v165, s[10:11]
	v_cndmask_b32_e32 v150, v230, v164, vcc
	v_cndmask_b32_e64 v84, v230, v84, s[2:3]
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v168, v242
	v_exp_f32_e32 v83, v83
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_perm_b32 v85, v150, v85, s8
	v_perm_b32 v84, v84, v151, s8
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v150, v243
	v_exp_f32_e32 v151, v244
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[162:163], v[84:85], v[50:65]
	v_bfe_u32 v163, v83, 16, 1
	v_bfe_u32 v162, v150, 16, 1
	v_cmp_o_f32_e32 vcc, v151, v151
	v_cmp_o_f32_e64 s[0:1], v168, v168
	v_cmp_o_f32_e64 s[2:3], v83, v83
	v_cmp_o_f32_e64 s[10:11], v150, v150
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v245, v252, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[160:161], v[84:85], v[34:49]
	v_bfe_u32 v160, v151, 16, 1
	v_bfe_u32 v161, v168, 16, 1
	v_add3_u32 v160, v151, v160, s9
	v_lshrrev_b32_e32 v160, 16, v160
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v246, v253, v185
	v_sub_f32_e32 v88, v88, v185
	v_sub_f32_e32 v89, v89, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[18:33], v[154:155], v[84:85], v[18:33]
	v_add3_u32 v154, v83, v163, s9
	v_add3_u32 v155, v168, v161, s9
	v_add3_u32 v161, v150, v162, s9
	v_lshrrev_b32_e32 v161, 16, v161
	v_lshrrev_b32_e32 v155, 16, v155
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v156, v245
	v_exp_f32_e32 v157, v246
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[2:17], v[152:153], v[84:85], v[2:17]
	v_lshrrev_b32_e32 v84, 16, v154
	v_cndmask_b32_e64 v85, v230, v161, s[10:11]
	v_cndmask_b32_e32 v152, v230, v160, vcc
	v_cndmask_b32_e64 v153, v230, v155, s[0:1]
	v_cndmask_b32_e64 v84, v230, v84, s[2:3]
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v88, v88
	v_exp_f32_e32 v89, v89
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_perm_b32 v85, v152, v85, s8
	v_perm_b32 v84, v84, v153, s8
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v90, v90, v185
	v_sub_f32_e32 v91, v91, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[142:143], v[84:85], v[50:65]
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v92, v92, v185
	v_sub_f32_e32 v93, v93, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_bfe_u32 v142, v88, 16, 1
	v_bfe_u32 v143, v89, 16, 1
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v90, v90
	v_exp_f32_e32 v91, v91
	v_exp_f32_e32 v92, v92
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[148:149], v[84:85], v[34:49]
	v_bfe_u32 v148, v156, 16, 1
	v_bfe_u32 v149, v157, 16, 1
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v93, v93
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_add3_u32 v143, v89, v143, s9
	v_add3_u32 v142, v88, v142, s9
	v_cmp_o_f32_e32 vcc, v89, v89
	v_cmp_o_f32_e64 s[0:1], v156, v156
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_bf16 v[18:33], v[66:67], v[84:85], v[18:33]
	v_add3_u32 v66, v157, v149, s9
	v_add3_u32 v67, v156, v148, s9
	v_cmp_o_f32_e64 s[2:3], v157, v157
	v_cmp_o_f32_e64 s[10:11], v88, v88
	v_lshrrev_b32_e32 v142, 16, v142
	v_lshrrev_b32_e32 v143, 16, v143
	v_lshrrev_b32_e32 v67, 16, v67
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[2:17], v[72:73], v[84:85], v[2:17]
	v_lshrrev_b32_e32 v66, 16, v66
	v_cndmask_b32_e64 v72, v230, v142, s[10:11]
	v_cndmask_b32_e32 v73, v230, v143, vcc
	v_cndmask_b32_e64 v84, v230, v67, s[0:1]
	v_cndmask_b32_e64 v66, v230, v66, s[2:3]
.Ltmp127:
	.loc	1 203 71                        ; kernels.py:203:71
	ds_read2st64_b64 v[74:77], v218 offset0:16 offset1:24
	ds_read2st64_b64 v[78:81], v219 offset0:16 offset1:24
.Ltmp128:
	.loc	1 165 35                        ; kernels.py:165:35 @[ kernels.py:203:89 ]
	v_sub_f32_e32 v94, v94, v185
	v_sub_f32_e32 v95, v95, v185
	v_sub_f32_e32 v96, v96, v185
	v_sub_f32_e32 v97, v97, v185
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_perm_b32 v67, v73, v72, s8
	v_perm_b32 v66, v66, v84, s8
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v94, v94
	v_exp_f32_e32 v95, v95
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[146:147], v[66:67], v[50:65]
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:203:89 ]
	v_exp_f32_e32 v72, v96
	v_exp_f32_e32 v73, v97
.Ltmp129:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:203:89 ] ] ]
	v_add_f32_e32 v84, v131, v132
.Ltmp130:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_bfe_u32 v85, v92, 16, 1
	v_bfe_u32 v96, v93, 16, 1
	v_bfe_u32 v97, v90, 16, 1
	v_bfe_u32 v131, v91, 16, 1
	v_mfma_f32_32x32x8_bf16 v[34:49], v[144:145], v[66:67], v[34:49]
	v_add3_u32 v96, v93, v96, s9
	v_add3_u32 v85, v92, v85, s9
	v_cmp_o_f32_e32 vcc, v93, v93
	v_cmp_o_f32_e64 s[0:1], v90, v90
	v_cmp_o_f32_e64 s[2:3], v91, v91
	v_cmp_o_f32_e64 s[10:11], v92, v92
	v_lshrrev_b32_e32 v85, 16, v85
	v_mfma_f32_32x32x8_bf16 v[18:33], v[70:71], v[66:67], v[18:33]
	v_add3_u32 v70, v91, v131, s9
	v_add3_u32 v71, v90, v97, s9
	v_lshrrev_b32_e32 v96, 16, v96
	v_lshrrev_b32_e32 v71, 16, v71
	v_bfe_u32 v143, v94, 16, 1
	v_bfe_u32 v132, v72, 16, 1
	v_bfe_u32 v142, v73, 16, 1
	v_mfma_f32_32x32x8_bf16 v[2:17], v[68:69], v[66:67], v[2:17]
	v_lshrrev_b32_e32 v66, 16, v70
	v_cndmask_b32_e64 v67, v230, v85, s[10:11]
	v_cndmask_b32_e32 v68, v230, v96, vcc
	v_cndmask_b32_e64 v69, v230, v71, s[0:1]
	v_cndmask_b32_e64 v66, v230, v66, s[2:3]
	v_perm_b32 v67, v68, v67, s8
	v_perm_b32 v66, v66, v69, s8
	v_bfe_u32 v68, v95, 16, 1
.Ltmp131:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:203:89 ] ] ]
	v_add_f32_e32 v69, v133, v84
.Ltmp132:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_add3_u32 v68, v95, v68, s9
	v_add3_u32 v70, v94, v143, s9
.Ltmp133:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:203:89 ] ] ]
	v_add_f32_e32 v69, v231, v69
.Ltmp134:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_cmp_o_f32_e64 s[2:3], v94, v94
	v_cmp_o_f32_e64 s[10:11], v95, v95
	v_lshrrev_b32_e32 v70, 16, v70
	v_lshrrev_b32_e32 v68, 16, v68
.Ltmp135:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:203:89 ] ] ]
	v_add_f32_e32 v69, v236, v69
.Ltmp136:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_cndmask_b32_e64 v70, v230, v70, s[2:3]
	v_cndmask_b32_e64 v68, v230, v68, s[10:11]
.Ltmp137:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:203:89 ] ] ]
	v_add_f32_e32 v69, v237, v69
.Ltmp138:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[134:135], v[66:67], v[50:65]
	v_add3_u32 v71, v73, v142, s9
	v_add3_u32 v84, v72, v132, s9
	v_cmp_o_f32_e32 vcc, v72, v72
	v_cmp_o_f32_e64 s[0:1], v73, v73
	v_lshrrev_b32_e32 v84, 16, v84
	v_lshrrev_b32_e32 v71, 16, v71
	v_cndmask_b32_e64 v71, v230, v71, s[0:1]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[140:141], v[66:67], v[34:49]
	v_readlane_b32 s1, v254, 19
	v_readlane_b32 s47, v254, 18
.Ltmp139:
	.loc	1 194 84                        ; kernels.py:194:84
	s_cmp_lt_i32 s15, s1
.Ltmp140:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_32x32x8_bf16 v[18:33], v[74:75], v[66:67], v[18:33]
	v_cndmask_b32_e32 v74, v230, v84, vcc
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_32x32x8_bf16 v[2:17], v[80:81], v[66:67], v[2:17]
	v_perm_b32 v66, v68, v70, s8
.Ltmp141:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:203:89 ] ] ]
	v_add_f32_e32 v68, v238, v69
	v_add_f32_e32 v68, v239, v68
	v_add_f32_e32 v68, v167, v68
	v_add_f32_e32 v68, v173, v68
	v_add_f32_e32 v68, v166, v68
	v_add_f32_e32 v68, v172, v68
	v_add_f32_e32 v68, v86, v68
	v_add_f32_e32 v68, v87, v68
	v_add_f32_e32 v68, v158, v68
	v_add_f32_e32 v68, v159, v68
	v_add_f32_e32 v68, v168, v68
	v_add_f32_e32 v68, v83, v68
	v_add_f32_e32 v68, v150, v68
	v_add_f32_e32 v68, v151, v68
	v_add_f32_e32 v68, v156, v68
	v_add_f32_e32 v68, v157, v68
	v_add_f32_e32 v68, v88, v68
	v_add_f32_e32 v68, v89, v68
	v_add_f32_e32 v68, v90, v68
	v_add_f32_e32 v68, v91, v68
	v_add_f32_e32 v68, v92, v68
	v_add_f32_e32 v68, v93, v68
	v_add_f32_e32 v68, v94, v68
	v_add_f32_e32 v68, v95, v68
.Ltmp142:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_perm_b32 v67, v71, v74, s8
.Ltmp143:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:203:89 ] ] ]
	v_add_f32_e32 v68, v72, v68
	v_add_f32_e32 v68, v73, v68
.Ltmp144:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:203:89 ]
	v_mfma_f32_32x32x8_bf16 v[50:65], v[138:139], v[66:67], v[50:65]
	v_mfma_f32_32x32x8_bf16 v[34:49], v[136:137], v[66:67], v[34:49]
	v_mfma_f32_32x32x8_bf16 v[18:33], v[78:79], v[66:67], v[18:33]
	v_mfma_f32_32x32x8_bf16 v[2:17], v[76:77], v[66:67], v[2:17]
.Ltmp145:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:203:89 ] ]
	ds_bpermute_b32 v66, v190, v68
.Ltmp146:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:203:89 ] ] ]
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v160, v68, v66
.Ltmp147:
	.loc	1 168 22                        ; kernels.py:168:22 @[ kernels.py:203:89 ]
	v_fmac_f32_e32 v160, v130, v82
	s_cbranch_scc1 .LBB0_6
.Ltmp148:
; %bb.7:                                ; %._crit_edge474.loopexit
	.loc	1 0 22 is_stmt 0                ; kernels.py:0:22
	v_readlane_b32 s28, v254, 9
	v_readlane_b32 s36, v254, 4
	v_readlane_b32 s29, v254, 10
	v_readlane_b32 s13, v254, 8
	v_readlane_b32 s37, v254, 5
	v_readlane_b32 s17, v254, 3
	v_readlane_b32 s16, v254, 2
	v_readlane_b32 s30, v254, 11
	v_readlane_b32 s31, v254, 12
	v_readlane_b32 s38, v254, 6
	v_readlane_b32 s39, v254, 7
.LBB0_8:                                ; %._crit_edge474
	s_mov_b32 s0, 0x800000
	.loc	1 205 62 is_stmt 1              ; kernels.py:205:62
	v_cmp_gt_f32_e32 vcc, s0, v160
	v_mov_b32_e32 v66, 0x42000000
	s_mov_b32 s2, 0x3fb8aa3b
	v_cndmask_b32_e64 v67, 0, 32, vcc
	v_ldexp_f32 v67, v160, v67
	v_log_f32_e32 v67, v67
	v_cndmask_b32_e32 v66, 0, v66, vcc
	.loc	1 205 79 is_stmt 0              ; kernels.py:205:79
	v_lshlrev_b32_e32 v1, 2, v1
	.loc	1 181 46 is_stmt 1              ; kernels.py:181:46
	v_and_b32_e32 v69, 0x7f, v0
	.loc	1 205 62                        ; kernels.py:205:62
	v_sub_f32_e32 v66, v67, v66
	.loc	1 205 54 is_stmt 0              ; kernels.py:205:54
	v_add_f32_e32 v66, v185, v66
	.loc	1 205 71                        ; kernels.py:205:71
	v_div_scale_f32 v67, s[0:1], s2, s2, v66
	v_rcp_f32_e32 v68, v67
	.loc	1 181 33 is_stmt 1              ; kernels.py:181:33
	v_or_b32_e32 v70, s16, v69
	.loc	1 205 31                        ; kernels.py:205:31
	s_mul_i32 s3, s13, s17
	.loc	1 205 79 is_stmt 0              ; kernels.py:205:79
	s_waitcnt lgkmcnt(0)
	.loc	1 205 71                        ; kernels.py:205:71
	v_fma_f32 v71, -v67, v68, 1.0
	v_fmac_f32_e32 v68, v71, v68
	v_div_scale_f32 v71, vcc, v66, s2, v66
	v_mul_f32_e32 v72, v71, v68
	v_fma_f32 v73, -v67, v72, v71
	v_fmac_f32_e32 v72, v73, v68
	v_fma_f32 v67, -v67, v72, v71
	v_div_fmas_f32 v67, v67, v68, v72
	v_div_fixup_f32 v66, v67, s2, v66
	.loc	1 205 79                        ; kernels.py:205:79
	v_lshlrev_b32_e32 v67, 1, v178
	v_add3_u32 v1, 0, v1, v67
	s_barrier
	ds_write_b32 v1, v66
	v_lshl_add_u32 v1, v69, 2, 0
	v_and_b32_e32 v0, 0x80, v0
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b32 v1, v1
	v_cmp_eq_u32_e64 s[0:1], 0, v0
	v_add_lshl_u32 v0, v70, s3, 2
	.loc	1 207 85 is_stmt 1              ; kernels.py:207:85
	v_div_scale_f32 v66, s[2:3], v160, v160, 1.0
	v_rcp_f32_e32 v68, v66
	.loc	1 205 85                        ; kernels.py:205:85
	v_cmp_gt_i32_e32 vcc, s13, v70
	.loc	1 205 79 is_stmt 0              ; kernels.py:205:79
	v_bfrev_b32_e32 v67, 1
	s_and_b64 vcc, s[0:1], vcc
	s_and_b32 s37, s37, 0xffff
	s_mov_b32 s39, 0x27000
	s_mov_b32 s38, 0x7ffffffe
	v_cndmask_b32_e32 v0, v67, v0, vcc
	s_waitcnt lgkmcnt(0)
	buffer_store_dword v1, v0, s[36:39], 0 offen
	.loc	1 207 85 is_stmt 1              ; kernels.py:207:85
	v_fma_f32 v0, -v66, v68, 1.0
	v_fmac_f32_e32 v68, v0, v68
	v_div_scale_f32 v0, vcc, 1.0, v160, 1.0
	v_mul_f32_e32 v1, v0, v68
	v_fma_f32 v69, -v66, v1, v0
	v_fmac_f32_e32 v1, v69, v68
	v_fma_f32 v0, -v66, v1, v0
	v_div_fmas_f32 v0, v0, v68, v1
	v_readlane_b32 s2, v254, 0
	v_div_fixup_f32 v66, v0, v160, 1.0
	v_readlane_b32 s3, v254, 1
	.loc	1 207 80 is_stmt 0              ; kernels.py:207:80
	v_pk_mul_f32 v[52:53], v[66:67], v[52:53] op_sel_hi:[0,1]
	.loc	1 207 21                        ; kernels.py:207:21
	s_mul_i32 s0, s3, s17
.Ltmp149:
	.loc	1 25 14 is_stmt 1               ; kernels.py:25:14 @[ kernels.py:207:72 ]
	s_mul_i32 s1, s2, s16
	.loc	1 25 39 is_stmt 0               ; kernels.py:25:39 @[ kernels.py:207:72 ]
	v_mul_lo_u32 v0, s2, v188
.Ltmp150:
	.loc	1 207 80 is_stmt 1              ; kernels.py:207:80
	v_pk_mul_f32 v[70:71], v[66:67], v[36:37] op_sel_hi:[0,1]
	v_pk_mul_f32 v[36:37], v[66:67], v[22:23] op_sel_hi:[0,1]
	v_pk_mul_f32 v[22:23], v[66:67], v[4:5] op_sel_hi:[0,1]
	v_pk_mul_f32 v[4:5], v[66:67], v[10:11] op_sel_hi:[0,1]
.Ltmp151:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_bfe_u32 v10, v52, 16, 1
	s_movk_i32 s2, 0x7fff
	.loc	1 25 39 is_stmt 0               ; kernels.py:25:39 @[ kernels.py:207:72 ]
	s_add_i32 s0, s0, s1
	v_add_u32_e32 v1, v0, v187
.Ltmp152:
	.loc	1 207 80 is_stmt 1              ; kernels.py:207:80
	v_pk_mul_f32 v[50:51], v[66:67], v[50:51] op_sel_hi:[0,1]
.Ltmp153:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_bfe_u32 v11, v53, 16, 1
	v_add3_u32 v10, v52, v10, s2
	.loc	1 25 39 is_stmt 0               ; kernels.py:25:39 @[ kernels.py:207:72 ]
	v_add_u32_e32 v78, s0, v0
	v_add_lshl_u32 v79, v1, s0, 1
.Ltmp154:
	.loc	1 207 80 is_stmt 1              ; kernels.py:207:80
	v_pk_mul_f32 v[74:75], v[66:67], v[40:41] op_sel_hi:[0,1]
	v_pk_mul_f32 v[40:41], v[66:67], v[18:19] op_sel_hi:[0,1]
	v_pk_mul_f32 v[18:19], v[66:67], v[6:7] op_sel_hi:[0,1]
	v_pk_mul_f32 v[6:7], v[66:67], v[12:13] op_sel_hi:[0,1]
	v_pk_mul_f32 v[0:1], v[66:67], v[14:15] op_sel_hi:[0,1]
.Ltmp155:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_bfe_u32 v12, v50, 16, 1
	v_add3_u32 v11, v53, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_mov_b32_e32 v14, 0x7fff
	v_cmp_o_f32_e32 vcc, v52, v52
	v_bfe_u32 v13, v51, 16, 1
	v_add3_u32 v12, v50, v12, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v53, v53
	v_add3_u32 v13, v51, v13, s2
	v_lshrrev_b32_e32 v12, 16, v12
	v_cndmask_b32_e32 v11, v14, v11, vcc
	s_mov_b32 s3, 0x5040100
	v_cmp_o_f32_e32 vcc, v50, v50
	v_lshrrev_b32_e32 v13, 16, v13
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v12, vcc
	v_cmp_o_f32_e32 vcc, v51, v51
.Ltmp156:
	.loc	1 183 86                        ; kernels.py:183:86
	v_cmp_gt_i32_e64 s[0:1], s13, v186
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[56:57], v[66:67], v[56:57] op_sel_hi:[0,1]
.Ltmp157:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v12, v14, v13, vcc
	v_perm_b32 v10, v12, v10, s3
	.loc	1 25 39 is_stmt 0               ; kernels.py:25:39 @[ kernels.py:207:72 ]
	v_add_lshl_u32 v12, v78, v187, 1
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	s_and_b32 s29, s29, 0xffff
	s_mov_b32 s30, s38
	s_mov_b32 s31, s39
	v_cndmask_b32_e64 v13, v67, v12, s[0:1]
	buffer_store_dwordx2 v[10:11], v13, s[28:31], 0 offen
	v_bfe_u32 v10, v56, 16, 1
.Ltmp158:
	.loc	1 207 80 is_stmt 1              ; kernels.py:207:80
	v_pk_mul_f32 v[54:55], v[66:67], v[54:55] op_sel_hi:[0,1]
.Ltmp159:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_bfe_u32 v11, v57, 16, 1
	v_add3_u32 v10, v56, v10, s2
	v_bfe_u32 v13, v54, 16, 1
	v_add3_u32 v11, v57, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v56, v56
	v_bfe_u32 v15, v55, 16, 1
	v_add3_u32 v13, v54, v13, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v57, v57
	v_add3_u32 v15, v55, v15, s2
	v_lshrrev_b32_e32 v13, 16, v13
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v54, v54
	v_lshrrev_b32_e32 v15, 16, v15
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v13, vcc
	v_cmp_o_f32_e32 vcc, v55, v55
.Ltmp160:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[60:61], v[66:67], v[60:61] op_sel_hi:[0,1]
	v_pk_mul_f32 v[58:59], v[66:67], v[58:59] op_sel_hi:[0,1]
.Ltmp161:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v13, v14, v15, vcc
	v_perm_b32 v10, v13, v10, s3
	v_add_u32_e32 v13, 16, v12
	v_cndmask_b32_e64 v13, v67, v13, s[0:1]
	buffer_store_dwordx2 v[10:11], v13, s[28:31], 0 offen
	v_bfe_u32 v10, v60, 16, 1
	v_bfe_u32 v11, v61, 16, 1
	v_add3_u32 v10, v60, v10, s2
	v_bfe_u32 v13, v58, 16, 1
	v_add3_u32 v11, v61, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v60, v60
	v_bfe_u32 v15, v59, 16, 1
	v_add3_u32 v13, v58, v13, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v61, v61
	v_add3_u32 v15, v59, v15, s2
	v_lshrrev_b32_e32 v13, 16, v13
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v58, v58
	v_lshrrev_b32_e32 v15, 16, v15
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v13, vcc
	v_cmp_o_f32_e32 vcc, v59, v59
.Ltmp162:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[64:65], v[66:67], v[64:65] op_sel_hi:[0,1]
	v_pk_mul_f32 v[62:63], v[66:67], v[62:63] op_sel_hi:[0,1]
.Ltmp163:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v13, v14, v15, vcc
	v_perm_b32 v10, v13, v10, s3
	v_add_u32_e32 v13, 32, v12
	v_cndmask_b32_e64 v13, v67, v13, s[0:1]
	buffer_store_dwordx2 v[10:11], v13, s[28:31], 0 offen
	v_bfe_u32 v10, v64, 16, 1
	v_bfe_u32 v11, v65, 16, 1
	v_add3_u32 v10, v64, v10, s2
	v_bfe_u32 v13, v62, 16, 1
	v_add3_u32 v11, v65, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v64, v64
	v_bfe_u32 v15, v63, 16, 1
	v_add3_u32 v13, v62, v13, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v65, v65
	v_add3_u32 v15, v63, v15, s2
	v_lshrrev_b32_e32 v13, 16, v13
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v62, v62
	v_lshrrev_b32_e32 v15, 16, v15
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v13, vcc
	v_cmp_o_f32_e32 vcc, v63, v63
.Ltmp164:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[68:69], v[66:67], v[34:35] op_sel_hi:[0,1]
	v_pk_mul_f32 v[72:73], v[66:67], v[38:39] op_sel_hi:[0,1]
.Ltmp165:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v13, v14, v15, vcc
	v_perm_b32 v10, v13, v10, s3
	v_add_u32_e32 v13, 48, v12
	v_cndmask_b32_e64 v13, v67, v13, s[0:1]
	buffer_store_dwordx2 v[10:11], v13, s[28:31], 0 offen
	v_bfe_u32 v10, v70, 16, 1
	v_bfe_u32 v11, v71, 16, 1
	v_add3_u32 v10, v70, v10, s2
	v_bfe_u32 v13, v68, 16, 1
	v_add3_u32 v11, v71, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v70, v70
	v_bfe_u32 v15, v69, 16, 1
	v_add3_u32 v13, v68, v13, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v71, v71
	v_add3_u32 v15, v69, v15, s2
	v_lshrrev_b32_e32 v13, 16, v13
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v68, v68
	v_lshrrev_b32_e32 v15, 16, v15
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v13, vcc
	v_cmp_o_f32_e32 vcc, v69, v69
.Ltmp166:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[44:45], v[66:67], v[44:45] op_sel_hi:[0,1]
	v_pk_mul_f32 v[76:77], v[66:67], v[42:43] op_sel_hi:[0,1]
.Ltmp167:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v13, v14, v15, vcc
	v_perm_b32 v10, v13, v10, s3
	v_add_u32_e32 v13, 64, v12
	v_cndmask_b32_e64 v13, v67, v13, s[0:1]
	buffer_store_dwordx2 v[10:11], v13, s[28:31], 0 offen
	v_bfe_u32 v10, v74, 16, 1
	v_bfe_u32 v11, v75, 16, 1
	v_add3_u32 v10, v74, v10, s2
	v_bfe_u32 v13, v72, 16, 1
	v_add3_u32 v11, v75, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v74, v74
	v_bfe_u32 v15, v73, 16, 1
	v_add3_u32 v13, v72, v13, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v75, v75
	v_add3_u32 v15, v73, v15, s2
	v_lshrrev_b32_e32 v13, 16, v13
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v72, v72
	v_lshrrev_b32_e32 v15, 16, v15
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v13, vcc
	v_cmp_o_f32_e32 vcc, v73, v73
.Ltmp168:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[48:49], v[66:67], v[48:49] op_sel_hi:[0,1]
	v_pk_mul_f32 v[46:47], v[66:67], v[46:47] op_sel_hi:[0,1]
.Ltmp169:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v13, v14, v15, vcc
	v_perm_b32 v10, v13, v10, s3
	v_add_u32_e32 v13, 0x50, v12
	v_cndmask_b32_e64 v13, v67, v13, s[0:1]
	buffer_store_dwordx2 v[10:11], v13, s[28:31], 0 offen
	v_bfe_u32 v10, v44, 16, 1
	v_bfe_u32 v11, v45, 16, 1
	v_add3_u32 v10, v44, v10, s2
	v_bfe_u32 v13, v76, 16, 1
	v_add3_u32 v11, v45, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v44, v44
	v_bfe_u32 v15, v77, 16, 1
	v_add3_u32 v13, v76, v13, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v45, v45
	v_add3_u32 v15, v77, v15, s2
	v_lshrrev_b32_e32 v13, 16, v13
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v76, v76
	v_lshrrev_b32_e32 v15, 16, v15
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v13, vcc
	v_cmp_o_f32_e32 vcc, v77, v77
.Ltmp170:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[42:43], v[66:67], v[20:21] op_sel_hi:[0,1]
	v_pk_mul_f32 v[38:39], v[66:67], v[24:25] op_sel_hi:[0,1]
.Ltmp171:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v13, v14, v15, vcc
	v_perm_b32 v10, v13, v10, s3
	v_add_u32_e32 v13, 0x60, v12
	v_cndmask_b32_e64 v13, v67, v13, s[0:1]
	buffer_store_dwordx2 v[10:11], v13, s[28:31], 0 offen
	v_bfe_u32 v10, v48, 16, 1
	v_bfe_u32 v11, v49, 16, 1
	v_add3_u32 v10, v48, v10, s2
	v_bfe_u32 v13, v46, 16, 1
	v_add3_u32 v11, v49, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v48, v48
	v_bfe_u32 v15, v47, 16, 1
	v_add3_u32 v13, v46, v13, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v49, v49
	v_add3_u32 v15, v47, v15, s2
	v_lshrrev_b32_e32 v13, 16, v13
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v46, v46
	v_lshrrev_b32_e32 v15, 16, v15
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v13, vcc
	v_cmp_o_f32_e32 vcc, v47, v47
	v_add_u32_e32 v12, 0x70, v12
	v_cndmask_b32_e64 v12, v67, v12, s[0:1]
	v_cndmask_b32_e32 v13, v14, v15, vcc
	v_perm_b32 v10, v13, v10, s3
	buffer_store_dwordx2 v[10:11], v12, s[28:31], 0 offen
	v_bfe_u32 v10, v42, 16, 1
	v_bfe_u32 v11, v43, 16, 1
	v_add3_u32 v10, v42, v10, s2
	v_bfe_u32 v12, v40, 16, 1
	v_add3_u32 v11, v43, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v42, v42
	v_bfe_u32 v13, v41, 16, 1
	v_add3_u32 v12, v40, v12, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v43, v43
	v_add3_u32 v13, v41, v13, s2
	v_lshrrev_b32_e32 v12, 16, v12
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v40, v40
	v_lshrrev_b32_e32 v13, 16, v13
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v12, vcc
	v_cmp_o_f32_e32 vcc, v41, v41
.Ltmp172:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[28:29], v[66:67], v[28:29] op_sel_hi:[0,1]
	v_pk_mul_f32 v[34:35], v[66:67], v[26:27] op_sel_hi:[0,1]
.Ltmp173:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v12, v14, v13, vcc
	v_perm_b32 v10, v12, v10, s3
	v_add_u32_e32 v12, 0x80, v79
	v_cndmask_b32_e64 v12, v67, v12, s[0:1]
	buffer_store_dwordx2 v[10:11], v12, s[28:31], 0 offen
	v_bfe_u32 v10, v38, 16, 1
	v_bfe_u32 v11, v39, 16, 1
	v_add3_u32 v10, v38, v10, s2
	v_bfe_u32 v12, v36, 16, 1
	v_add3_u32 v11, v39, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v38, v38
	v_bfe_u32 v13, v37, 16, 1
	v_add3_u32 v12, v36, v12, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v39, v39
	v_add3_u32 v13, v37, v13, s2
	v_lshrrev_b32_e32 v12, 16, v12
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v36, v36
	v_lshrrev_b32_e32 v13, 16, v13
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v12, vcc
	v_cmp_o_f32_e32 vcc, v37, v37
.Ltmp174:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[26:27], v[66:67], v[32:33] op_sel_hi:[0,1]
	v_pk_mul_f32 v[24:25], v[66:67], v[30:31] op_sel_hi:[0,1]
.Ltmp175:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v12, v14, v13, vcc
	v_perm_b32 v10, v12, v10, s3
	v_add_u32_e32 v12, 0x90, v79
	v_cndmask_b32_e64 v12, v67, v12, s[0:1]
	buffer_store_dwordx2 v[10:11], v12, s[28:31], 0 offen
	v_bfe_u32 v10, v28, 16, 1
	v_bfe_u32 v11, v29, 16, 1
	v_add3_u32 v10, v28, v10, s2
	v_bfe_u32 v12, v34, 16, 1
	v_add3_u32 v11, v29, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v28, v28
	v_bfe_u32 v13, v35, 16, 1
	v_add3_u32 v12, v34, v12, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v29, v29
	v_add3_u32 v13, v35, v13, s2
	v_lshrrev_b32_e32 v12, 16, v12
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v34, v34
	v_lshrrev_b32_e32 v13, 16, v13
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v12, vcc
	v_cmp_o_f32_e32 vcc, v35, v35
.Ltmp176:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[20:21], v[66:67], v[2:3] op_sel_hi:[0,1]
	v_pk_mul_f32 v[8:9], v[66:67], v[8:9] op_sel_hi:[0,1]
.Ltmp177:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	v_cndmask_b32_e32 v12, v14, v13, vcc
	v_perm_b32 v10, v12, v10, s3
	v_add_u32_e32 v12, 0xa0, v79
	v_cndmask_b32_e64 v12, v67, v12, s[0:1]
	buffer_store_dwordx2 v[10:11], v12, s[28:31], 0 offen
	v_bfe_u32 v10, v26, 16, 1
	v_bfe_u32 v11, v27, 16, 1
	v_add3_u32 v10, v26, v10, s2
	v_bfe_u32 v12, v24, 16, 1
	v_add3_u32 v11, v27, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v26, v26
	v_bfe_u32 v13, v25, 16, 1
	v_add3_u32 v12, v24, v12, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v27, v27
	v_add3_u32 v13, v25, v13, s2
	v_lshrrev_b32_e32 v12, 16, v12
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v24, v24
	v_lshrrev_b32_e32 v13, 16, v13
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v12, vcc
	v_cmp_o_f32_e32 vcc, v25, v25
.Ltmp178:
	.loc	1 207 80                        ; kernels.py:207:80
	v_pk_mul_f32 v[2:3], v[66:67], v[16:17] op_sel_hi:[0,1]
.Ltmp179:
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:207:72 ]
	s_nop 0
	v_cndmask_b32_e32 v12, v14, v13, vcc
	v_perm_b32 v10, v12, v10, s3
	v_add_u32_e32 v12, 0xb0, v79
	v_cndmask_b32_e64 v12, v67, v12, s[0:1]
	buffer_store_dwordx2 v[10:11], v12, s[28:31], 0 offen
	v_bfe_u32 v10, v22, 16, 1
	v_bfe_u32 v11, v23, 16, 1
	v_add3_u32 v10, v22, v10, s2
	v_bfe_u32 v12, v20, 16, 1
	v_add3_u32 v11, v23, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v22, v22
	v_bfe_u32 v13, v21, 16, 1
	v_add3_u32 v12, v20, v12, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v10, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v23, v23
	v_add3_u32 v13, v21, v13, s2
	v_lshrrev_b32_e32 v12, 16, v12
	v_cndmask_b32_e32 v11, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v20, v20
	v_lshrrev_b32_e32 v13, 16, v13
	v_perm_b32 v11, v11, v10, s3
	v_cndmask_b32_e32 v10, v14, v12, vcc
	v_cmp_o_f32_e32 vcc, v21, v21
	s_nop 1
	v_cndmask_b32_e32 v12, v14, v13, vcc
	v_perm_b32 v10, v12, v10, s3
	v_add_u32_e32 v12, 0xc0, v79
	v_cndmask_b32_e64 v12, v67, v12, s[0:1]
	buffer_store_dwordx2 v[10:11], v12, s[28:31], 0 offen
	v_bfe_u32 v10, v8, 16, 1
	v_bfe_u32 v11, v9, 16, 1
	v_add3_u32 v10, v8, v10, s2
	v_bfe_u32 v12, v18, 16, 1
	v_add3_u32 v11, v9, v11, s2
	v_lshrrev_b32_e32 v10, 16, v10
	v_cmp_o_f32_e32 vcc, v8, v8
	v_bfe_u32 v13, v19, 16, 1
	v_add3_u32 v12, v18, v12, s2
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v8, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v9, v9
	v_add3_u32 v13, v19, v13, s2
	v_lshrrev_b32_e32 v12, 16, v12
	v_cndmask_b32_e32 v9, v14, v11, vcc
	v_cmp_o_f32_e32 vcc, v18, v18
	v_lshrrev_b32_e32 v13, 16, v13
	v_perm_b32 v9, v9, v8, s3
	v_cndmask_b32_e32 v8, v14, v12, vcc
	v_cmp_o_f32_e32 vcc, v19, v19
	v_bfe_u32 v11, v5, 16, 1
	v_add3_u32 v11, v5, v11, s2
	v_cndmask_b32_e32 v10, v14, v13, vcc
	v_perm_b32 v8, v10, v8, s3
	v_add_u32_e32 v10, 0xd0, v79
	v_cndmask_b32_e64 v10, v67, v10, s[0:1]
	buffer_store_dwordx2 v[8:9], v10, s[28:31], 0 offen
	v_bfe_u32 v8, v6, 16, 1
	v_bfe_u32 v9, v7, 16, 1
	v_add3_u32 v8, v6, v8, s2
	v_bfe_u32 v10, v4, 16, 1
	v_add3_u32 v9, v7, v9, s2
	v_lshrrev_b32_e32 v8, 16, v8
	v_cmp_o_f32_e32 vcc, v6, v6
	v_add3_u32 v10, v4, v10, s2
	v_lshrrev_b32_e32 v9, 16, v9
	v_cndmask_b32_e32 v6, v14, v8, vcc
	v_cmp_o_f32_e32 vcc, v7, v7
	v_lshrrev_b32_e32 v10, 16, v10
	v_lshrrev_b32_e32 v11, 16, v11
	v_cndmask_b32_e32 v7, v14, v9, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	v_perm_b32 v7, v7, v6, s3
	s_nop 0
	v_cndmask_b32_e32 v4, v14, v10, vcc
	v_cmp_o_f32_e32 vcc, v5, v5
	s_nop 1
	v_cndmask_b32_e32 v5, v14, v11, vcc
	v_perm_b32 v6, v5, v4, s3
	v_add_u32_e32 v4, 0xe0, v79
	v_cndmask_b32_e64 v4, v67, v4, s[0:1]
	buffer_store_dwordx2 v[6:7], v4, s[28:31], 0 offen
	v_bfe_u32 v4, v2, 16, 1
	v_bfe_u32 v5, v3, 16, 1
	v_add3_u32 v4, v2, v4, s2
	v_cmp_o_f32_e32 vcc, v2, v2
	v_bfe_u32 v6, v0, 16, 1
	v_add3_u32 v5, v3, v5, s2
	v_cndmask_b32_sdwa v2, v14, v4, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cmp_o_f32_e32 vcc, v3, v3
	v_bfe_u32 v7, v1, 16, 1
	v_add3_u32 v6, v0, v6, s2
	v_cndmask_b32_sdwa v3, v14, v5, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cmp_o_f32_e32 vcc, v0, v0
	v_add3_u32 v7, v1, v7, s2
	v_perm_b32 v3, v3, v2, s3
	v_cndmask_b32_sdwa v0, v14, v6, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_cmp_o_f32_e32 vcc, v1, v1
	s_nop 1
	v_cndmask_b32_sdwa v1, v14, v7, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
	v_perm_b32 v2, v1, v0, s3
	v_add_u32_e32 v0, 0xf0, v79
	v_cndmask_b32_e64 v0, v67, v0, s[0:1]
	buffer_store_dwordx2 v[2:3], v0, s[28:31], 0 offen
.Ltmp180:
	.loc	1 206 4                         ; kernels.py:206:4
	s_endpgm
.Ltmp181:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel attention
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 104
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
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 255
		.amdhsa_next_free_sgpr 100
		.amdhsa_accum_offset 256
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
	.size	attention, .Lfunc_end0-attention
	.cfi_endproc
                                        ; -- End function
	.set attention.num_vgpr, 255
	.set attention.num_agpr, 0
	.set attention.numbered_sgpr, 100
	.set attention.num_named_barrier, 0
	.set attention.private_seg_size, 0
	.set attention.uses_vcc, 1
	.set attention.uses_flat_scratch, 0
	.set attention.has_dyn_sized_stack, 0
	.set attention.has_recursion, 0
	.set attention.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 14312
; TotalNumSgprs: 106
; NumVgprs: 255
; NumAgprs: 0
; TotalNumVgprs: 255
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 13
; VGPRBlocks: 31
; NumSGPRsForWavesPerEU: 106
; NumVGPRsForWavesPerEU: 255
; AccumOffset: 256
; Occupancy: 2
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 63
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
	.byte	1                               ; Abbrev [1] 0xb:0xc4 DW_TAG_compile_unit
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
	.byte	3                               ; Abbrev [3] 0x30:0x9e DW_TAG_subprogram
	.quad	.Lfunc_begin0                   ; DW_AT_low_pc
	.long	.Lfunc_end0-.Lfunc_begin0       ; DW_AT_high_pc
	.long	42                              ; DW_AT_abstract_origin
	.byte	4                               ; Abbrev [4] 0x41:0x40 DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges0                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	193                             ; DW_AT_call_line
	.byte	91                              ; DW_AT_call_column
	.byte	4                               ; Abbrev [4] 0x4d:0x19 DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges1                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	164                             ; DW_AT_call_line
	.byte	46                              ; DW_AT_call_column
	.byte	5                               ; Abbrev [5] 0x59:0xc DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges2                 ; DW_AT_ranges
	.byte	2                               ; DW_AT_call_file
	.byte	191                             ; DW_AT_call_line
	.byte	40                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	4                               ; Abbrev [4] 0x66:0x1a DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges3                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	168                             ; DW_AT_call_line
	.byte	37                              ; DW_AT_call_column
	.byte	6                               ; Abbrev [6] 0x72:0xd DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges4                 ; DW_AT_ranges
	.byte	2                               ; DW_AT_call_file
	.short	293                             ; DW_AT_call_line
	.byte	36                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	0                               ; End Of Children Mark
	.byte	4                               ; Abbrev [4] 0x81:0x40 DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges5                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	203                             ; DW_AT_call_line
	.byte	89                              ; DW_AT_call_column
	.byte	4                               ; Abbrev [4] 0x8d:0x19 DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges6                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	164                             ; DW_AT_call_line
	.byte	46                              ; DW_AT_call_column
	.byte	5                               ; Abbrev [5] 0x99:0xc DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges7                 ; DW_AT_ranges
	.byte	2                               ; DW_AT_call_file
	.byte	191                             ; DW_AT_call_line
	.byte	40                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	4                               ; Abbrev [4] 0xa6:0x1a DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges8                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	168                             ; DW_AT_call_line
	.byte	37                              ; DW_AT_call_column
	.byte	6                               ; Abbrev [6] 0xb2:0xd DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges9                 ; DW_AT_ranges
	.byte	2                               ; DW_AT_call_file
	.short	293                             ; DW_AT_call_line
	.byte	36                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	0                               ; End Of Children Mark
	.byte	5                               ; Abbrev [5] 0xc1:0xc DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges10                ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	207                             ; DW_AT_call_line
	.byte	72                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	0                               ; End Of Children Mark
.Ldebug_info_end0:
	.section	.debug_ranges,"",@progbits
.Ldebug_ranges0:
	.quad	.Ltmp2-.Lfunc_begin0
	.quad	.Ltmp3-.Lfunc_begin0
	.quad	.Ltmp4-.Lfunc_begin0
	.quad	.Ltmp5-.Lfunc_begin0
	.quad	.Ltmp6-.Lfunc_begin0
	.quad	.Ltmp7-.Lfunc_begin0
	.quad	.Ltmp8-.Lfunc_begin0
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
	.quad	.Ltmp23-.Lfunc_begin0
	.quad	.Ltmp24-.Lfunc_begin0
	.quad	.Ltmp25-.Lfunc_begin0
	.quad	.Ltmp26-.Lfunc_begin0
	.quad	.Ltmp27-.Lfunc_begin0
	.quad	.Ltmp28-.Lfunc_begin0
	.quad	.Ltmp29-.Lfunc_begin0
	.quad	.Ltmp30-.Lfunc_begin0
	.quad	.Ltmp87-.Lfunc_begin0
	.quad	.Ltmp88-.Lfunc_begin0
	.quad	.Ltmp90-.Lfunc_begin0
	.quad	.Ltmp91-.Lfunc_begin0
	.quad	.Ltmp92-.Lfunc_begin0
	.quad	.Ltmp93-.Lfunc_begin0
	.quad	.Ltmp94-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges1:
	.quad	.Ltmp2-.Lfunc_begin0
	.quad	.Ltmp3-.Lfunc_begin0
	.quad	.Ltmp4-.Lfunc_begin0
	.quad	.Ltmp5-.Lfunc_begin0
	.quad	.Ltmp6-.Lfunc_begin0
	.quad	.Ltmp7-.Lfunc_begin0
	.quad	.Ltmp8-.Lfunc_begin0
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
	.quad	.Ltmp23-.Lfunc_begin0
	.quad	.Ltmp24-.Lfunc_begin0
	.quad	.Ltmp25-.Lfunc_begin0
	.quad	.Ltmp26-.Lfunc_begin0
	.quad	.Ltmp27-.Lfunc_begin0
	.quad	.Ltmp28-.Lfunc_begin0
	.quad	.Ltmp29-.Lfunc_begin0
	.quad	.Ltmp30-.Lfunc_begin0
	.quad	.Ltmp32-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges2:
	.quad	.Ltmp2-.Lfunc_begin0
	.quad	.Ltmp3-.Lfunc_begin0
	.quad	.Ltmp4-.Lfunc_begin0
	.quad	.Ltmp5-.Lfunc_begin0
	.quad	.Ltmp6-.Lfunc_begin0
	.quad	.Ltmp7-.Lfunc_begin0
	.quad	.Ltmp8-.Lfunc_begin0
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
	.quad	.Ltmp23-.Lfunc_begin0
	.quad	.Ltmp24-.Lfunc_begin0
	.quad	.Ltmp25-.Lfunc_begin0
	.quad	.Ltmp26-.Lfunc_begin0
	.quad	.Ltmp27-.Lfunc_begin0
	.quad	.Ltmp28-.Lfunc_begin0
	.quad	.Ltmp29-.Lfunc_begin0
	.quad	.Ltmp30-.Lfunc_begin0
	.quad	.Ltmp31-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges3:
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
	.quad	.Ltmp75-.Lfunc_begin0
	.quad	.Ltmp76-.Lfunc_begin0
	.quad	.Ltmp77-.Lfunc_begin0
	.quad	.Ltmp78-.Lfunc_begin0
	.quad	.Ltmp79-.Lfunc_begin0
	.quad	.Ltmp80-.Lfunc_begin0
	.quad	.Ltmp81-.Lfunc_begin0
	.quad	.Ltmp82-.Lfunc_begin0
	.quad	.Ltmp83-.Lfunc_begin0
	.quad	.Ltmp84-.Lfunc_begin0
	.quad	.Ltmp85-.Lfunc_begin0
	.quad	.Ltmp87-.Lfunc_begin0
	.quad	.Ltmp89-.Lfunc_begin0
	.quad	.Ltmp90-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges4:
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
	.quad	.Ltmp75-.Lfunc_begin0
	.quad	.Ltmp76-.Lfunc_begin0
	.quad	.Ltmp77-.Lfunc_begin0
	.quad	.Ltmp78-.Lfunc_begin0
	.quad	.Ltmp79-.Lfunc_begin0
	.quad	.Ltmp80-.Lfunc_begin0
	.quad	.Ltmp81-.Lfunc_begin0
	.quad	.Ltmp82-.Lfunc_begin0
	.quad	.Ltmp83-.Lfunc_begin0
	.quad	.Ltmp84-.Lfunc_begin0
	.quad	.Ltmp85-.Lfunc_begin0
	.quad	.Ltmp86-.Lfunc_begin0
	.quad	.Ltmp89-.Lfunc_begin0
	.quad	.Ltmp90-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges5:
	.quad	.Ltmp95-.Lfunc_begin0
	.quad	.Ltmp96-.Lfunc_begin0
	.quad	.Ltmp97-.Lfunc_begin0
	.quad	.Ltmp98-.Lfunc_begin0
	.quad	.Ltmp99-.Lfunc_begin0
	.quad	.Ltmp100-.Lfunc_begin0
	.quad	.Ltmp101-.Lfunc_begin0
	.quad	.Ltmp102-.Lfunc_begin0
	.quad	.Ltmp103-.Lfunc_begin0
	.quad	.Ltmp104-.Lfunc_begin0
	.quad	.Ltmp105-.Lfunc_begin0
	.quad	.Ltmp106-.Lfunc_begin0
	.quad	.Ltmp107-.Lfunc_begin0
	.quad	.Ltmp108-.Lfunc_begin0
	.quad	.Ltmp109-.Lfunc_begin0
	.quad	.Ltmp110-.Lfunc_begin0
	.quad	.Ltmp111-.Lfunc_begin0
	.quad	.Ltmp112-.Lfunc_begin0
	.quad	.Ltmp113-.Lfunc_begin0
	.quad	.Ltmp114-.Lfunc_begin0
	.quad	.Ltmp115-.Lfunc_begin0
	.quad	.Ltmp116-.Lfunc_begin0
	.quad	.Ltmp117-.Lfunc_begin0
	.quad	.Ltmp118-.Lfunc_begin0
	.quad	.Ltmp119-.Lfunc_begin0
	.quad	.Ltmp120-.Lfunc_begin0
	.quad	.Ltmp121-.Lfunc_begin0
	.quad	.Ltmp122-.Lfunc_begin0
	.quad	.Ltmp123-.Lfunc_begin0
	.quad	.Ltmp125-.Lfunc_begin0
	.quad	.Ltmp126-.Lfunc_begin0
	.quad	.Ltmp127-.Lfunc_begin0
	.quad	.Ltmp128-.Lfunc_begin0
	.quad	.Ltmp139-.Lfunc_begin0
	.quad	.Ltmp140-.Lfunc_begin0
	.quad	.Ltmp148-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges6:
	.quad	.Ltmp95-.Lfunc_begin0
	.quad	.Ltmp96-.Lfunc_begin0
	.quad	.Ltmp97-.Lfunc_begin0
	.quad	.Ltmp98-.Lfunc_begin0
	.quad	.Ltmp99-.Lfunc_begin0
	.quad	.Ltmp100-.Lfunc_begin0
	.quad	.Ltmp101-.Lfunc_begin0
	.quad	.Ltmp102-.Lfunc_begin0
	.quad	.Ltmp103-.Lfunc_begin0
	.quad	.Ltmp104-.Lfunc_begin0
	.quad	.Ltmp105-.Lfunc_begin0
	.quad	.Ltmp106-.Lfunc_begin0
	.quad	.Ltmp107-.Lfunc_begin0
	.quad	.Ltmp108-.Lfunc_begin0
	.quad	.Ltmp109-.Lfunc_begin0
	.quad	.Ltmp110-.Lfunc_begin0
	.quad	.Ltmp111-.Lfunc_begin0
	.quad	.Ltmp112-.Lfunc_begin0
	.quad	.Ltmp113-.Lfunc_begin0
	.quad	.Ltmp114-.Lfunc_begin0
	.quad	.Ltmp115-.Lfunc_begin0
	.quad	.Ltmp116-.Lfunc_begin0
	.quad	.Ltmp117-.Lfunc_begin0
	.quad	.Ltmp118-.Lfunc_begin0
	.quad	.Ltmp119-.Lfunc_begin0
	.quad	.Ltmp120-.Lfunc_begin0
	.quad	.Ltmp121-.Lfunc_begin0
	.quad	.Ltmp122-.Lfunc_begin0
	.quad	.Ltmp123-.Lfunc_begin0
	.quad	.Ltmp125-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges7:
	.quad	.Ltmp95-.Lfunc_begin0
	.quad	.Ltmp96-.Lfunc_begin0
	.quad	.Ltmp97-.Lfunc_begin0
	.quad	.Ltmp98-.Lfunc_begin0
	.quad	.Ltmp99-.Lfunc_begin0
	.quad	.Ltmp100-.Lfunc_begin0
	.quad	.Ltmp101-.Lfunc_begin0
	.quad	.Ltmp102-.Lfunc_begin0
	.quad	.Ltmp103-.Lfunc_begin0
	.quad	.Ltmp104-.Lfunc_begin0
	.quad	.Ltmp105-.Lfunc_begin0
	.quad	.Ltmp106-.Lfunc_begin0
	.quad	.Ltmp107-.Lfunc_begin0
	.quad	.Ltmp108-.Lfunc_begin0
	.quad	.Ltmp109-.Lfunc_begin0
	.quad	.Ltmp110-.Lfunc_begin0
	.quad	.Ltmp111-.Lfunc_begin0
	.quad	.Ltmp112-.Lfunc_begin0
	.quad	.Ltmp113-.Lfunc_begin0
	.quad	.Ltmp114-.Lfunc_begin0
	.quad	.Ltmp115-.Lfunc_begin0
	.quad	.Ltmp116-.Lfunc_begin0
	.quad	.Ltmp117-.Lfunc_begin0
	.quad	.Ltmp118-.Lfunc_begin0
	.quad	.Ltmp119-.Lfunc_begin0
	.quad	.Ltmp120-.Lfunc_begin0
	.quad	.Ltmp121-.Lfunc_begin0
	.quad	.Ltmp122-.Lfunc_begin0
	.quad	.Ltmp123-.Lfunc_begin0
	.quad	.Ltmp124-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges8:
	.quad	.Ltmp129-.Lfunc_begin0
	.quad	.Ltmp130-.Lfunc_begin0
	.quad	.Ltmp131-.Lfunc_begin0
	.quad	.Ltmp132-.Lfunc_begin0
	.quad	.Ltmp133-.Lfunc_begin0
	.quad	.Ltmp134-.Lfunc_begin0
	.quad	.Ltmp135-.Lfunc_begin0
	.quad	.Ltmp136-.Lfunc_begin0
	.quad	.Ltmp137-.Lfunc_begin0
	.quad	.Ltmp138-.Lfunc_begin0
	.quad	.Ltmp141-.Lfunc_begin0
	.quad	.Ltmp142-.Lfunc_begin0
	.quad	.Ltmp143-.Lfunc_begin0
	.quad	.Ltmp144-.Lfunc_begin0
	.quad	.Ltmp145-.Lfunc_begin0
	.quad	.Ltmp147-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges9:
	.quad	.Ltmp129-.Lfunc_begin0
	.quad	.Ltmp130-.Lfunc_begin0
	.quad	.Ltmp131-.Lfunc_begin0
	.quad	.Ltmp132-.Lfunc_begin0
	.quad	.Ltmp133-.Lfunc_begin0
	.quad	.Ltmp134-.Lfunc_begin0
	.quad	.Ltmp135-.Lfunc_begin0
	.quad	.Ltmp136-.Lfunc_begin0
	.quad	.Ltmp137-.Lfunc_begin0
	.quad	.Ltmp138-.Lfunc_begin0
	.quad	.Ltmp141-.Lfunc_begin0
	.quad	.Ltmp142-.Lfunc_begin0
	.quad	.Ltmp143-.Lfunc_begin0
	.quad	.Ltmp144-.Lfunc_begin0
	.quad	.Ltmp146-.Lfunc_begin0
	.quad	.Ltmp147-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges10:
	.quad	.Ltmp149-.Lfunc_begin0
	.quad	.Ltmp150-.Lfunc_begin0
	.quad	.Ltmp151-.Lfunc_begin0
	.quad	.Ltmp152-.Lfunc_begin0
	.quad	.Ltmp153-.Lfunc_begin0
	.quad	.Ltmp154-.Lfunc_begin0
	.quad	.Ltmp155-.Lfunc_begin0
	.quad	.Ltmp156-.Lfunc_begin0
	.quad	.Ltmp157-.Lfunc_begin0
	.quad	.Ltmp158-.Lfunc_begin0
	.quad	.Ltmp159-.Lfunc_begin0
	.quad	.Ltmp160-.Lfunc_begin0
	.quad	.Ltmp161-.Lfunc_begin0
	.quad	.Ltmp162-.Lfunc_begin0
	.quad	.Ltmp163-.Lfunc_begin0
	.quad	.Ltmp164-.Lfunc_begin0
	.quad	.Ltmp165-.Lfunc_begin0
	.quad	.Ltmp166-.Lfunc_begin0
	.quad	.Ltmp167-.Lfunc_begin0
	.quad	.Ltmp168-.Lfunc_begin0
	.quad	.Ltmp169-.Lfunc_begin0
	.quad	.Ltmp170-.Lfunc_begin0
	.quad	.Ltmp171-.Lfunc_begin0
	.quad	.Ltmp172-.Lfunc_begin0
	.quad	.Ltmp173-.Lfunc_begin0
	.quad	.Ltmp174-.Lfunc_begin0
	.quad	.Ltmp175-.Lfunc_begin0
	.quad	.Ltmp176-.Lfunc_begin0
	.quad	.Ltmp177-.Lfunc_begin0
	.quad	.Ltmp178-.Lfunc_begin0
	.quad	.Ltmp179-.Lfunc_begin0
	.quad	.Ltmp180-.Lfunc_begin0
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
	.asciz	"attention"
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
      - .address_space:  global
        .offset:         32
        .size:           8
        .value_kind:     global_buffer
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
      - .offset:         56
        .size:           4
        .value_kind:     by_value
      - .offset:         60
        .size:           4
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     by_value
      - .offset:         68
        .size:           4
        .value_kind:     by_value
      - .offset:         72
        .size:           4
        .value_kind:     by_value
      - .offset:         76
        .size:           4
        .value_kind:     by_value
      - .offset:         80
        .size:           4
        .value_kind:     by_value
      - .offset:         84
        .size:           4
        .value_kind:     by_value
      - .address_space:  global
        .offset:         88
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         96
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 104
    .max_flat_workgroup_size: 256
    .name:           attention
    .private_segment_fixed_size: 0
    .sgpr_count:     106
    .sgpr_spill_count: 20
    .symbol:         attention.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     255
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
