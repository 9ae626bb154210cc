	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 5
	.text
	.globl	paged_decode                    ; -- Begin function paged_decode
	.p2align	8
	.type	paged_decode,@function
paged_decode:                           ; @paged_decode
.Lfunc_begin0:
	.cfi_sections .debug_frame
	.cfi_startproc
; %bb.4:
	.file	1 "." "kernels.py"
	.loc	1 309 0 prologue_end            ; kernels.py:309:0
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dwordx8 s[4:11], s[0:1], 0x8
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_branch .LBB0_0
	.loc	1 0 0 is_stmt 0                 ; :0:0
.Ltmp0:
	.p2align	8
; %bb.5:
.LBB0_0:
	s_mov_b64 s[20:21], s[2:3]
	s_load_dwordx2 s[64:65], s[0:1], 0x38
	s_load_dword s2, s[0:1], 0x40
.Ltmp1:
	.loc	1 316 35 is_stmt 1              ; kernels.py:316:35
	v_and_b32_e32 v19, 15, v0
	v_lshrrev_b32_e32 v26, 4, v0
	.loc	1 319 69                        ; kernels.py:319:69
	v_lshlrev_b32_e32 v18, 3, v19
	.loc	1 317 19                        ; kernels.py:317:19
	s_waitcnt lgkmcnt(0)
	s_mul_i32 s66, s64, s17
	.loc	1 319 23                        ; kernels.py:319:23
	s_mul_i32 s3, s65, s16
	.loc	1 319 61 is_stmt 0              ; kernels.py:319:61
	v_add_u32_e32 v1, s66, v26
	v_mul_lo_u32 v1, v1, s2
	v_add_u32_e32 v2, s3, v18
	.loc	1 321 8 is_stmt 1               ; kernels.py:321:8
	v_add_lshl_u32 v1, v2, v1, 1
	v_bfrev_b32_e32 v27, 1
	.loc	1 320 26                        ; kernels.py:320:26
	v_cmp_gt_i32_e32 vcc, s64, v26
	.loc	1 321 8                         ; kernels.py:321:8
	s_and_b32 s21, s21, 0xffff
	s_mov_b32 s23, 0x27000
	s_mov_b32 s22, 0x7ffffffe
	v_cndmask_b32_e32 v1, v27, v1, vcc
	buffer_load_dwordx4 v[2:5], v1, s[20:23], 0 offen
	s_mov_b32 s33, s17
	s_movk_i32 s2, 0xf0
	v_lshlrev_b32_e32 v20, 4, v0
	.loc	1 323 21                        ; kernels.py:323:21
	s_ashr_i32 s17, s16, 31
	.loc	1 321 8                         ; kernels.py:321:8
	v_bitop3_b32 v6, v20, v0, s2 bitop3:0x78
	.loc	1 323 21                        ; kernels.py:323:21
	s_lshl_b64 s[2:3], s[16:17], 2
	s_add_u32 s2, s10, s2
	v_mov_b32_e32 v1, 0
	.loc	1 321 8                         ; kernels.py:321:8
	v_add_u32_e32 v29, 0, v6
	.loc	1 323 21                        ; kernels.py:323:21
	s_addc_u32 s3, s11, s3
	.loc	1 316 35                        ; kernels.py:316:35
	v_and_b32_e32 v28, 0xf0, v0
	s_mov_b32 s17, 0
	v_accvgpr_write_b32 a4, 0
	v_accvgpr_write_b32 a5, 0
	v_accvgpr_write_b32 a6, 0
	v_accvgpr_write_b32 a7, 0
	v_accvgpr_write_b32 a0, 0
	v_accvgpr_write_b32 a1, 0
	v_accvgpr_write_b32 a2, 0
	v_accvgpr_write_b32 a3, 0
	.loc	1 321 8                         ; kernels.py:321:8
	s_waitcnt vmcnt(0)
	ds_write_b128 v29, v[2:5]
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 323 21                        ; kernels.py:323:21
	global_load_dword v30, v1, s[2:3]
	.loc	1 326 34                        ; kernels.py:326:34
	s_waitcnt vmcnt(0)
	v_cmp_gt_i32_e32 vcc, 1, v30
	s_cbranch_vccnz .LBB0_3
; %bb.1:                                ; %.lr.ph
	.loc	1 0 34 is_stmt 0                ; kernels.py:0:34
	s_load_dwordx4 s[60:63], s[0:1], 0x44
	.loc	1 321 8 is_stmt 1               ; kernels.py:321:8
	v_lshlrev_b32_e32 v21, 4, v19
	v_lshlrev_b32_e32 v1, 8, v19
	v_bitop3_b32 v10, v21, v0, 48 bitop3:0x78
	s_movk_i32 s2, 0x80
	v_and_b32_e32 v22, 48, v0
	v_bitop3_b32 v11, v10, s2, v1 bitop3:0x36
	s_movk_i32 s2, 0xc0
	v_bitop3_b32 v2, v21, v1, v22 bitop3:0xde
	v_bitop3_b32 v10, v10, s2, v1 bitop3:0x36
	v_add_u32_e32 v3, 0, v2
	v_xad_u32 v6, v2, 64, 0
	v_add_u32_e32 v11, 0, v11
	v_add_u32_e32 v14, 0, v10
	v_bitop3_b32 v21, v1, v22, v21 bitop3:0x36
	v_lshrrev_b32_e32 v1, 1, v28
	ds_read_b128 v[2:5], v3
	ds_read_b128 v[6:9], v6
	ds_read_b128 v[10:13], v11
	ds_read_b128 v[14:17], v14
	.loc	1 330 74                        ; kernels.py:330:74
	s_waitcnt lgkmcnt(0)
	s_mul_i32 s2, s62, s33
	v_xor_b32_e32 v20, v20, v1
	v_and_b32_e32 v1, 60, v0
	v_lshlrev_b32_e32 v33, 3, v0
	v_add_u32_e32 v18, s2, v18
	v_and_b32_e32 v33, 24, v33
	v_lshlrev_b32_e32 v34, 1, v1
	v_lshrrev_b32_e32 v0, 1, v0
	s_movk_i32 s2, 0x60
	.loc	1 336 71                        ; kernels.py:336:71
	v_mov_b32_e32 v23, 0x3fb8aa3b
	v_lshl_or_b32 v1, v1, 6, v33
	v_bitop3_b32 v0, v34, v0, s2 bitop3:0x78
	s_mov_b64 s[56:57], s[6:7]
	.loc	1 327 40                        ; kernels.py:327:40
	v_lshrrev_b32_e32 v31, 2, v22
	.loc	1 336 71                        ; kernels.py:336:71
	v_mul_f32_e32 v32, s14, v23
	v_xor_b32_e32 v22, 64, v21
	v_xor_b32_e32 v23, 0x80, v21
	v_xor_b32_e32 v24, 0xc0, v21
	v_xor_b32_e32 v25, 8, v20
	v_xor_b32_e32 v0, v0, v1
	.loc	1 329 43                        ; kernels.py:329:43
	s_mul_i32 s63, s63, s16
	s_and_b32 s9, s9, 0xffff
	s_and_b32 s5, s5, 0xffff
	s_and_b32 s57, s57, 0xffff
	v_mov_b32_e32 v41, 0xff800000
	v_mov_b32_e32 v1, 0
	.loc	1 327 27                        ; kernels.py:327:27
	v_accvgpr_write_b32 a7, 0
	v_accvgpr_write_b32 a6, 0
	v_accvgpr_write_b32 a5, 0
	v_accvgpr_write_b32 a4, 0
	v_accvgpr_write_b32 a3, 0
	v_accvgpr_write_b32 a2, 0
	v_accvgpr_write_b32 a1, 0
	v_accvgpr_write_b32 a0, 0
	v_add_u32_e32 v33, 0, v21
	v_add_u32_e32 v34, 0, v22
	v_add_u32_e32 v35, 0, v23
	v_add_u32_e32 v36, 0, v24
	v_mov_b32_e32 v37, 0xff800000
	v_add_u32_e32 v38, 0, v20
	v_add_u32_e32 v39, 0, v25
	v_add_u32_e32 v40, 0, v0
	s_mov_b32 s10, s22
	s_mov_b32 s11, s23
	s_mov_b32 s6, s22
	s_mov_b32 s7, s23
	s_mov_b32 s58, s22
	s_mov_b32 s59, s23
.LBB0_2:                                ; =>This Inner Loop Header: Depth=1
	.loc	1 327 27                        ; kernels.py:327:27
	v_add_u32_e32 v42, s17, v26
	v_add_u32_e32 v43, s17, v31
	v_add_u32_e32 v44, 16, v42
	v_add_u32_e32 v45, 32, v42
	v_add_u32_e32 v46, 48, v42
	.loc	1 329 67                        ; kernels.py:329:67
	v_ashrrev_i32_e32 v47, 31, v42
	.loc	1 327 27                        ; kernels.py:327:27
	v_add_u32_e32 v48, 1, v43
	v_add_u32_e32 v49, 2, v43
	v_add_u32_e32 v50, 3, v43
	v_add_u32_e32 v51, 16, v43
	v_add_u32_e32 v52, 17, v43
	v_add_u32_e32 v53, 18, v43
	v_add_u32_e32 v54, 19, v43
	v_add_u32_e32 v55, 32, v43
	v_add_u32_e32 v56, 33, v43
	v_add_u32_e32 v57, 34, v43
	v_add_u32_e32 v58, 35, v43
	v_add_u32_e32 v59, 48, v43
	v_add_u32_e32 v60, 49, v43
	v_add_u32_e32 v61, 50, v43
	.loc	1 328 27                        ; kernels.py:328:27
	v_add_u32_e32 v62, 51, v43
	v_cmp_lt_i32_e64 s[2:3], v43, v30
	.loc	1 329 67                        ; kernels.py:329:67
	v_lshrrev_b32_e32 v43, 28, v47
	v_ashrrev_i32_e32 v47, 31, v44
	v_ashrrev_i32_e32 v63, 31, v45
	v_ashrrev_i32_e32 v64, 31, v46
	.loc	1 328 27                        ; kernels.py:328:27
	v_cmp_lt_i32_e64 s[14:15], v48, v30
	v_cmp_lt_i32_e64 s[18:19], v49, v30
	.loc	1 329 67                        ; kernels.py:329:67
	v_add_u32_e32 v43, v42, v43
	v_lshrrev_b32_e32 v47, 28, v47
	v_lshrrev_b32_e32 v48, 28, v63
	v_lshrrev_b32_e32 v49, 28, v64
	.loc	1 328 27                        ; kernels.py:328:27
	v_cmp_lt_i32_e64 s[50:51], v45, v30
	v_cmp_lt_i32_e64 s[52:53], v46, v30
	v_cmp_lt_i32_e64 s[54:55], v44, v30
	v_cmp_lt_i32_e64 s[20:21], v50, v30
	.loc	1 329 67                        ; kernels.py:329:67
	v_ashrrev_i32_e32 v50, 4, v43
	v_add_u32_e32 v44, v44, v47
	v_add_u32_e32 v45, v45, v48
	v_add_u32_e32 v46, v46, v49
	.loc	1 330 47                        ; kernels.py:330:47
	v_and_b32_e32 v43, -16, v43
	.loc	1 328 27                        ; kernels.py:328:27
	v_cmp_lt_i32_e64 s[48:49], v42, v30
	.loc	1 329 67                        ; kernels.py:329:67
	v_ashrrev_i32_e32 v44, 4, v44
	v_ashrrev_i32_e32 v45, 4, v45
	v_ashrrev_i32_e32 v46, 4, v46
	.loc	1 330 47                        ; kernels.py:330:47
	v_sub_u32_e32 v42, v42, v43
	.loc	1 329 78                        ; kernels.py:329:78
	v_add_lshl_u32 v47, v50, s63, 2
	v_add_lshl_u32 v45, v45, s63, 2
	v_add_lshl_u32 v46, v46, s63, 2
	v_add_lshl_u32 v44, v44, s63, 2
	.loc	1 331 26                        ; kernels.py:331:26
	v_mad_u64_u32 v[42:43], s[68:69], v42, s61, v[18:19]
	.loc	1 329 78                        ; kernels.py:329:78
	v_cndmask_b32_e64 v47, v27, v47, s[48:49]
	v_cndmask_b32_e64 v43, v27, v44, s[54:55]
	v_cndmask_b32_e64 v44, v27, v45, s[50:51]
	v_cndmask_b32_e64 v45, v27, v46, s[52:53]
	buffer_load_dword v46, v47, s[8:11], 0 offen
	s_nop 0
	buffer_load_dword v43, v43, s[8:11], 0 offen
	s_nop 0
	buffer_load_dword v44, v44, s[8:11], 0 offen
	s_nop 0
	buffer_load_dword v45, v45, s[8:11], 0 offen
	.loc	1 328 27                        ; kernels.py:328:27
	v_cmp_lt_i32_e64 s[46:47], v62, v30
	v_cmp_lt_i32_e64 s[22:23], v51, v30
	v_cmp_lt_i32_e64 s[24:25], v52, v30
	v_cmp_lt_i32_e64 s[26:27], v53, v30
	v_cmp_lt_i32_e64 s[28:29], v54, v30
	v_cmp_lt_i32_e64 s[30:31], v55, v30
	v_cmp_lt_i32_e64 s[34:35], v56, v30
	v_cmp_lt_i32_e64 s[36:37], v57, v30
	v_cmp_lt_i32_e64 s[38:39], v58, v30
	v_cmp_lt_i32_e64 s[40:41], v59, v30
	v_cmp_lt_i32_e64 s[42:43], v60, v30
	v_cmp_lt_i32_e64 s[44:45], v61, v30
	.loc	1 327 27                        ; kernels.py:327:27
	v_accvgpr_read_b32 v21, a3
	v_accvgpr_read_b32 v20, a2
	v_accvgpr_read_b32 v25, a1
	v_accvgpr_read_b32 v24, a0
	v_mov_b32_e32 v82, v1
	v_accvgpr_read_b32 v1, a7
	v_accvgpr_read_b32 v0, a6
	v_accvgpr_read_b32 v23, a5
	v_accvgpr_read_b32 v22, a4
	.loc	1 326 34                        ; kernels.py:326:34
	s_add_i32 s17, s17, 64
	v_cmp_lt_i32_e32 vcc, s17, v30
	s_and_b64 vcc, exec, vcc
	.loc	1 331 26                        ; kernels.py:331:26
	s_waitcnt vmcnt(3)
	v_mul_lo_u32 v46, v46, s60
	s_waitcnt vmcnt(2)
	v_mul_lo_u32 v43, v43, s60
	s_waitcnt vmcnt(1)
	v_mul_lo_u32 v44, v44, s60
	s_waitcnt vmcnt(0)
	v_mul_lo_u32 v45, v45, s60
	.loc	1 331 76 is_stmt 0              ; kernels.py:331:76
	v_add_lshl_u32 v46, v42, v46, 1
	v_add_lshl_u32 v43, v42, v43, 1
	v_add_lshl_u32 v44, v42, v44, 1
	v_add_lshl_u32 v42, v42, v45, 1
	v_cndmask_b32_e64 v46, v27, v46, s[48:49]
	v_cndmask_b32_e64 v62, v27, v43, s[54:55]
	v_cndmask_b32_e64 v66, v27, v44, s[50:51]
	v_cndmask_b32_e64 v70, v27, v42, s[52:53]
	.loc	1 332 78 is_stmt 1              ; kernels.py:332:78
	buffer_load_dwordx4 v[42:45], v46, s[56:59], 0 offen
	.loc	1 331 76                        ; kernels.py:331:76
	s_nop 0
	buffer_load_dwordx4 v[46:49], v46, s[4:7], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[50:53], v62, s[4:7], 0 offen
	buffer_load_dwordx4 v[54:57], v66, s[4:7], 0 offen
	buffer_load_dwordx4 v[58:61], v70, s[4:7], 0 offen
	.loc	1 332 78                        ; kernels.py:332:78
	s_nop 0
	buffer_load_dwordx4 v[62:65], v62, s[56:59], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[66:69], v66, s[56:59], 0 offen
	s_nop 0
	buffer_load_dwordx4 v[70:73], v70, s[56:59], 0 offen
	.loc	1 331 76                        ; kernels.py:331:76
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_waitcnt vmcnt(6)
	ds_write_b128 v29, v[46:49]
	s_waitcnt vmcnt(5)
	ds_write_b128 v29, v[50:53] offset:4096
	s_waitcnt vmcnt(4)
	ds_write_b128 v29, v[54:57] offset:8192
	s_waitcnt vmcnt(3)
	ds_write_b128 v29, v[58:61] offset:12288
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b128 v[46:49], v33
	ds_read_b128 v[50:53], v33 offset:4096
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_bf16 a[0:3], v[46:49], v[2:5], 0
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[46:49], v33 offset:8192
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_bf16 a[4:7], v[50:53], v[2:5], 0
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[50:53], v33 offset:12288
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_bf16 a[8:11], v[46:49], v[2:5], 0
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[46:49], v34
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_bf16 a[12:15], v[50:53], v[2:5], 0
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[50:53], v34 offset:4096
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_bf16 a[0:3], v[46:49], v[6:9], a[0:3]
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[46:49], v34 offset:8192
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_bf16 a[4:7], v[50:53], v[6:9], a[4:7]
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[50:53], v34 offset:12288
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_bf16 a[8:11], v[46:49], v[6:9], a[8:11]
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[46:49], v35
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(1)
	v_mfma_f32_16x16x32_bf16 a[12:15], v[50:53], v[6:9], a[12:15]
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[50:53], v35 offset:4096
	ds_read_b128 v[54:57], v35 offset:8192
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x32_bf16 a[0:3], v[46:49], v[10:13], a[0:3]
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[46:49], v35 offset:12288
	ds_read_b128 v[58:61], v36
	ds_read_b128 v[74:77], v36 offset:4096
	.loc	1 336 55                        ; kernels.py:336:55
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_16x16x32_bf16 a[4:7], v[50:53], v[10:13], a[4:7]
	.loc	1 331 76                        ; kernels.py:331:76
	ds_read_b128 v[50:53], v36 offset:8192
	ds_read_b128 v[78:81], v36 offset:12288
	.loc	1 332 78                        ; kernels.py:332:78
	s_waitcnt lgkmcnt(0)
	s_barrier
	.loc	1 336 55                        ; kernels.py:336:55
	v_mfma_f32_16x16x32_bf16 a[8:11], v[54:57], v[10:13], a[8:11]
	.loc	1 332 78                        ; kernels.py:332:78
	s_waitcnt vmcnt(2)
	ds_write2st64_b64 v38, v[42:43], v[62:63] offset1:8
	ds_write2st64_b64 v39, v[44:45], v[64:65] offset1:8
	s_waitcnt vmcnt(0)
	ds_write2st64_b64 v38, v[66:67], v[70:71] offset0:16 offset1:24
	ds_write2st64_b64 v39, v[68:69], v[72:73] offset0:16 offset1:24
	s_waitcnt lgkmcnt(0)
	.loc	1 336 55                        ; kernels.py:336:55
	v_mfma_f32_16x16x32_bf16 a[0:3], v[58:61], v[14:17], a[0:3]
	.loc	1 332 78                        ; kernels.py:332:78
	s_barrier
	ds_read_b64_tr_b16 v[84:85], v40
	ds_read_b64_tr_b16 v[86:87], v40 offset:4096
	.loc	1 336 55                        ; kernels.py:336:55
	v_mfma_f32_16x16x32_bf16 a[12:15], v[46:49], v[10:13], a[12:15]
	v_mfma_f32_16x16x32_bf16 a[4:7], v[74:77], v[14:17], a[4:7]
	s_nop 2
	v_accvgpr_read_b32 v42, a0
	v_accvgpr_read_b32 v43, a1
	v_accvgpr_read_b32 v44, a2
	v_mfma_f32_16x16x32_bf16 a[8:11], v[50:53], v[14:17], a[8:11]
	v_accvgpr_read_b32 v45, a3
	.loc	1 336 63 is_stmt 0              ; kernels.py:336:63
	v_mul_f32_e32 v43, v32, v43
	v_mul_f32_e32 v42, v32, v42
	.loc	1 336 55                        ; kernels.py:336:55
	v_mfma_f32_16x16x32_bf16 a[12:15], v[78:81], v[14:17], a[12:15]
	v_accvgpr_read_b32 v46, a4
	v_accvgpr_read_b32 v47, a5
	.loc	1 336 63                        ; kernels.py:336:63
	v_mul_f32_e32 v44, v32, v44
	v_mul_f32_e32 v45, v32, v45
	.loc	1 336 80                        ; kernels.py:336:80
	v_cndmask_b32_e64 v42, v37, v42, s[2:3]
	v_cndmask_b32_e64 v43, v37, v43, s[14:15]
	.loc	1 336 55                        ; kernels.py:336:55
	v_accvgpr_read_b32 v48, a6
	v_accvgpr_read_b32 v49, a7
	.loc	1 336 63                        ; kernels.py:336:63
	v_mul_f32_e32 v46, v32, v46
	v_mul_f32_e32 v47, v32, v47
	.loc	1 336 80                        ; kernels.py:336:80
	v_cndmask_b32_e64 v44, v37, v44, s[18:19]
	v_cndmask_b32_e64 v45, v37, v45, s[20:21]
.Ltmp2:
	.file	2 "." "standard.py"
	.loc	2 170 27 is_stmt 1              ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ] ]
	v_max_f32_e32 v58, v42, v43
.Ltmp3:
	.loc	1 336 55                        ; kernels.py:336:55
	v_accvgpr_read_b32 v50, a8
	v_accvgpr_read_b32 v51, a9
	.loc	1 336 63 is_stmt 0              ; kernels.py:336:63
	v_mul_f32_e32 v48, v32, v48
	v_mul_f32_e32 v49, v32, v49
	.loc	1 336 80                        ; kernels.py:336:80
	v_cndmask_b32_e64 v46, v37, v46, s[22:23]
	v_cndmask_b32_e64 v47, v37, v47, s[24:25]
.Ltmp4:
	.loc	2 170 27 is_stmt 1              ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ] ]
	v_max3_f32 v58, v58, v44, v45
.Ltmp5:
	.loc	1 336 55                        ; kernels.py:336:55
	v_accvgpr_read_b32 v52, a10
	v_accvgpr_read_b32 v53, a11
	.loc	1 336 63 is_stmt 0              ; kernels.py:336:63
	v_mul_f32_e32 v50, v32, v50
	v_mul_f32_e32 v51, v32, v51
	.loc	1 336 80                        ; kernels.py:336:80
	v_cndmask_b32_e64 v48, v37, v48, s[26:27]
	v_cndmask_b32_e64 v49, v37, v49, s[28:29]
.Ltmp6:
	.loc	2 170 27 is_stmt 1              ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ] ]
	v_max3_f32 v58, v58, v46, v47
.Ltmp7:
	.loc	1 336 55                        ; kernels.py:336:55
	v_accvgpr_read_b32 v54, a12
	v_accvgpr_read_b32 v55, a13
	.loc	1 336 63 is_stmt 0              ; kernels.py:336:63
	v_mul_f32_e32 v52, v32, v52
	v_mul_f32_e32 v53, v32, v53
	.loc	1 336 80                        ; kernels.py:336:80
	v_cndmask_b32_e64 v50, v37, v50, s[30:31]
	v_cndmask_b32_e64 v51, v37, v51, s[34:35]
.Ltmp8:
	.loc	2 170 27 is_stmt 1              ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ] ]
	v_max3_f32 v58, v58, v48, v49
.Ltmp9:
	.loc	1 336 55                        ; kernels.py:336:55
	v_accvgpr_read_b32 v56, a14
	v_accvgpr_read_b32 v57, a15
	.loc	1 336 63 is_stmt 0              ; kernels.py:336:63
	v_mul_f32_e32 v54, v32, v54
	v_mul_f32_e32 v55, v32, v55
	.loc	1 336 80                        ; kernels.py:336:80
	v_cndmask_b32_e64 v52, v37, v52, s[36:37]
	v_cndmask_b32_e64 v53, v37, v53, s[38:39]
.Ltmp10:
	.loc	2 170 27 is_stmt 1              ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ] ]
	v_max3_f32 v58, v58, v50, v51
.Ltmp11:
	.loc	1 336 63                        ; kernels.py:336:63
	v_mul_f32_e32 v56, v32, v56
	v_mul_f32_e32 v57, v32, v57
	.loc	1 336 80 is_stmt 0              ; kernels.py:336:80
	v_cndmask_b32_e64 v54, v37, v54, s[40:41]
	v_cndmask_b32_e64 v55, v37, v55, s[42:43]
.Ltmp12:
	.loc	2 170 27 is_stmt 1              ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ] ]
	v_max3_f32 v58, v58, v52, v53
.Ltmp13:
	.loc	1 336 80                        ; kernels.py:336:80
	v_cndmask_b32_e64 v56, v37, v56, s[44:45]
	v_cndmask_b32_e64 v57, v37, v57, s[46:47]
.Ltmp14:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ] ]
	v_max3_f32 v58, v58, v54, v55
	v_max3_f32 v58, v58, v56, v57
.Ltmp15:
	.loc	2 191 40                        ; standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ]
	v_mov_b32_e32 v59, v58
	s_nop 1
	v_permlane32_swap_b32_e32 v58, v59
.Ltmp16:
	.loc	2 170 27                        ; standard.py:170:27 @[ standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ] ]
	v_max_f32_e32 v59, v59, v59
	v_max_f32_e32 v58, v58, v58
	v_max_f32_e32 v58, v58, v59
.Ltmp17:
	.loc	2 191 40                        ; standard.py:191:40 @[ kernels.py:164:46 @[ kernels.py:337:61 ] ]
	v_mov_b32_e32 v59, v58
	s_nop 1
	v_permlane16_swap_b32_e32 v58, v59
.Ltmp18:
	.loc	1 164 32                        ; kernels.py:164:32 @[ kernels.py:337:61 ]
	v_max3_f32 v58, v41, v58, v59
	.loc	1 165 70                        ; kernels.py:165:70 @[ kernels.py:337:61 ]
	v_sub_f32_e32 v59, v41, v58
	.loc	1 165 35 is_stmt 0              ; kernels.py:165:35 @[ kernels.py:337:61 ]
	v_sub_f32_e32 v42, v42, v58
	v_sub_f32_e32 v43, v43, v58
	v_sub_f32_e32 v55, v55, v58
	v_sub_f32_e32 v44, v44, v58
	v_sub_f32_e32 v45, v45, v58
	v_sub_f32_e32 v46, v46, v58
	v_sub_f32_e32 v47, v47, v58
	v_sub_f32_e32 v48, v48, v58
	v_sub_f32_e32 v49, v49, v58
	v_sub_f32_e32 v50, v50, v58
	v_sub_f32_e32 v51, v51, v58
	v_sub_f32_e32 v52, v52, v58
	v_sub_f32_e32 v53, v53, v58
	v_sub_f32_e32 v60, v54, v58
	v_sub_f32_e32 v56, v56, v58
	v_sub_f32_e32 v57, v57, v58
	v_mov_b32_e32 v41, v58
	.loc	1 165 63                        ; kernels.py:165:63 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v54, v59
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v58, v42
	v_exp_f32_e32 v59, v43
	v_exp_f32_e32 v55, v55
	v_exp_f32_e32 v61, v44
	v_exp_f32_e32 v62, v45
	v_exp_f32_e32 v63, v46
	v_exp_f32_e32 v64, v47
	.loc	1 169 46 is_stmt 1              ; kernels.py:169:46 @[ kernels.py:337:61 ]
	v_pk_mul_f32 v[44:45], v[0:1], v[54:55] op_sel_hi:[1,0]
.Ltmp19:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v58, v59
.Ltmp20:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v65, v48
.Ltmp21:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v61, v0
.Ltmp22:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v66, v49
.Ltmp23:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v62, v0
.Ltmp24:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v67, v50
.Ltmp25:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v63, v0
.Ltmp26:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v68, v51
.Ltmp27:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v64, v0
.Ltmp28:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v69, v52
.Ltmp29:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v65, v0
.Ltmp30:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v70, v53
.Ltmp31:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v66, v0
.Ltmp32:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v60, v60
.Ltmp33:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v67, v0
	v_add_f32_e32 v0, v68, v0
.Ltmp34:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v56, v56
.Ltmp35:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v69, v0
.Ltmp36:
	.loc	1 332 78                        ; kernels.py:332:78
	ds_read_b64_tr_b16 v[74:75], v40 offset:4224
	ds_read_b64_tr_b16 v[72:73], v40 offset:128
	ds_read_b64_tr_b16 v[88:89], v40 offset:8192
.Ltmp37:
	.loc	1 165 27                        ; kernels.py:165:27 @[ kernels.py:337:61 ]
	v_exp_f32_e32 v57, v57
.Ltmp38:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v70, v0
.Ltmp39:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:337:61 ]
	v_pk_mul_f32 v[42:43], v[22:23], v[54:55] op_sel_hi:[1,0]
	v_pk_mul_f32 v[22:23], v[20:21], v[54:55] op_sel_hi:[1,0]
	v_pk_mul_f32 v[20:21], v[24:25], v[54:55] op_sel_hi:[1,0]
.Ltmp40:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v60, v0
.Ltmp41:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:337:61 ]
	v_accvgpr_write_b32 a0, v42
	v_accvgpr_write_b32 a4, v20
.Ltmp42:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v55, v0
.Ltmp43:
	.loc	1 332 78                        ; kernels.py:332:78
	ds_read_b64_tr_b16 v[90:91], v40 offset:12288
	ds_read_b64_tr_b16 v[94:95], v40 offset:12416
	ds_read_b64_tr_b16 v[92:93], v40 offset:8320
.Ltmp44:
	.loc	1 169 25                        ; kernels.py:169:25 @[ kernels.py:337:61 ]
	v_cvt_pk_bf16_f32 v46, v58, v59
	v_cvt_pk_bf16_f32 v47, v61, v62
	v_cvt_pk_bf16_f32 v48, v63, v64
	v_cvt_pk_bf16_f32 v49, v65, v66
	.loc	1 169 46 is_stmt 0              ; kernels.py:169:46 @[ kernels.py:337:61 ]
	v_accvgpr_write_b32 a1, v43
	v_accvgpr_write_b32 a2, v44
	v_accvgpr_write_b32 a3, v45
	v_accvgpr_write_b32 a5, v21
	v_accvgpr_write_b32 a6, v22
	v_accvgpr_write_b32 a7, v23
.Ltmp45:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v56, v0
.Ltmp46:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:337:61 ]
	s_waitcnt lgkmcnt(6)
	v_mfma_f32_16x16x32_bf16 a[0:3], v[84:87], v[46:49], a[0:3]
.Ltmp47:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v57, v0
.Ltmp48:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ]
	v_mov_b32_e32 v1, v0
	s_nop 1
	v_permlane32_swap_b32_e32 v0, v1
.Ltmp49:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:337:61 ]
	s_waitcnt lgkmcnt(4)
	v_mfma_f32_16x16x32_bf16 a[8:11], v[72:75], v[46:49], a[4:7]
	.loc	1 169 25 is_stmt 0              ; kernels.py:169:25 @[ kernels.py:337:61 ]
	v_cvt_pk_bf16_f32 v50, v67, v68
	v_cvt_pk_bf16_f32 v51, v69, v70
	v_cvt_pk_bf16_f32 v52, v60, v55
	v_cvt_pk_bf16_f32 v53, v56, v57
.Ltmp50:
	.loc	2 263 15 is_stmt 1              ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v0, v0, v1
.Ltmp51:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ]
	v_mov_b32_e32 v1, v0
.Ltmp52:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:337:61 ]
	s_waitcnt lgkmcnt(2)
	v_mfma_f32_16x16x32_bf16 a[4:7], v[88:91], v[50:53], a[0:3]
.Ltmp53:
	.loc	2 293 36                        ; standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ]
	v_permlane16_swap_b32_e32 v0, v1
.Ltmp54:
	.loc	2 263 15                        ; standard.py:263:15 @[ standard.py:293:36 @[ kernels.py:168:37 @[ kernels.py:337:61 ] ] ]
	v_add_f32_e32 v1, v0, v1
.Ltmp55:
	.loc	1 169 46                        ; kernels.py:169:46 @[ kernels.py:337:61 ]
	s_waitcnt lgkmcnt(0)
	v_mfma_f32_16x16x32_bf16 a[0:3], v[92:95], v[50:53], a[8:11]
	.loc	1 168 22                        ; kernels.py:168:22 @[ kernels.py:337:61 ]
	v_fmac_f32_e32 v1, v82, v54
.Ltmp56:
	.loc	1 326 34                        ; kernels.py:326:34
	s_cbranch_vccnz .LBB0_2
.LBB0_3:                                ; %Flow
	.loc	1 0 34 is_stmt 0                ; kernels.py:0:34
	s_nop 1
	v_accvgpr_read_b32 v8, a4
	s_load_dwordx2 s[2:3], s[0:1], 0x54
	.loc	1 345 16 is_stmt 1              ; kernels.py:345:16
	v_div_scale_f32 v11, s[0:1], v1, v1, v8
	v_rcp_f32_e32 v12, v11
	v_accvgpr_read_b32 v7, a5
	v_accvgpr_read_b32 v6, a6
	v_accvgpr_read_b32 v5, a7
	v_fma_f32 v13, -v11, v12, 1.0
	v_fmac_f32_e32 v12, v13, v12
	v_div_scale_f32 v13, vcc, v8, v1, v8
	v_mul_f32_e32 v14, v13, v12
	v_fma_f32 v15, -v11, v14, v13
	v_fmac_f32_e32 v14, v15, v12
	v_fma_f32 v11, -v11, v14, v13
	v_div_scale_f32 v13, s[0:1], v1, v1, v7
	v_rcp_f32_e32 v15, v13
	v_div_fmas_f32 v11, v11, v12, v14
	v_div_fixup_f32 v8, v11, v1, v8
	v_accvgpr_read_b32 v4, a0
	v_fma_f32 v11, -v13, v15, 1.0
	v_fmac_f32_e32 v15, v11, v15
	v_div_scale_f32 v11, vcc, v7, v1, v7
	v_mul_f32_e32 v12, v11, v15
	v_fma_f32 v14, -v13, v12, v11
	v_fmac_f32_e32 v12, v14, v15
	v_fma_f32 v11, -v13, v12, v11
	v_div_scale_f32 v13, s[0:1], v1, v1, v6
	v_rcp_f32_e32 v14, v13
	v_div_fmas_f32 v11, v11, v15, v12
	v_div_fixup_f32 v7, v11, v1, v7
	v_accvgpr_read_b32 v3, a1
	v_fma_f32 v11, -v13, v14, 1.0
	v_fmac_f32_e32 v14, v11, v14
	v_div_scale_f32 v11, vcc, v6, v1, v6
	v_mul_f32_e32 v12, v11, v14
	v_fma_f32 v15, -v13, v12, v11
	v_fmac_f32_e32 v12, v15, v14
	v_fma_f32 v11, -v13, v12, v11
	v_div_scale_f32 v13, s[0:1], v1, v1, v5
	v_rcp_f32_e32 v15, v13
	v_div_fmas_f32 v11, v11, v14, v12
	v_div_fixup_f32 v6, v11, v1, v6
	v_accvgpr_read_b32 v2, a2
	v_fma_f32 v11, -v13, v15, 1.0
	v_fmac_f32_e32 v15, v11, v15
	v_div_scale_f32 v11, vcc, v5, v1, v5
	v_mul_f32_e32 v12, v11, v15
	v_fma_f32 v14, -v13, v12, v11
	v_fmac_f32_e32 v12, v14, v15
	v_fma_f32 v11, -v13, v12, v11
	v_div_scale_f32 v13, s[0:1], v1, v1, v4
	v_rcp_f32_e32 v14, v13
	v_div_fmas_f32 v11, v11, v15, v12
	v_div_fixup_f32 v5, v11, v1, v5
	v_accvgpr_read_b32 v0, a3
	v_fma_f32 v11, -v13, v14, 1.0
	v_fmac_f32_e32 v14, v11, v14
	v_div_scale_f32 v11, vcc, v4, v1, v4
	v_mul_f32_e32 v12, v11, v14
	v_fma_f32 v15, -v13, v12, v11
	v_fmac_f32_e32 v12, v15, v14
	v_fma_f32 v11, -v13, v12, v11
	v_div_scale_f32 v13, s[0:1], v1, v1, v3
	v_rcp_f32_e32 v15, v13
	v_div_fmas_f32 v11, v11, v14, v12
	v_div_fixup_f32 v4, v11, v1, v4
	.loc	1 339 25                        ; kernels.py:339:25
	s_waitcnt lgkmcnt(0)
	s_mul_i32 s2, s2, s16
	.loc	1 345 16                        ; kernels.py:345:16
	v_fma_f32 v11, -v13, v15, 1.0
	v_fmac_f32_e32 v15, v11, v15
	v_div_scale_f32 v11, vcc, v3, v1, v3
	v_mul_f32_e32 v12, v11, v15
	v_fma_f32 v14, -v13, v12, v11
	v_fmac_f32_e32 v12, v14, v15
	v_fma_f32 v11, -v13, v12, v11
	v_div_scale_f32 v13, s[0:1], v1, v1, v2
	v_rcp_f32_e32 v14, v13
	v_div_fmas_f32 v11, v11, v15, v12
	v_div_fixup_f32 v3, v11, v1, v3
	.loc	1 342 17                        ; kernels.py:342:17
	s_add_i32 s33, s33, 1
	.loc	1 345 16                        ; kernels.py:345:16
	v_fma_f32 v11, -v13, v14, 1.0
	v_fmac_f32_e32 v14, v11, v14
	v_div_scale_f32 v11, vcc, v2, v1, v2
	v_mul_f32_e32 v12, v11, v14
	v_fma_f32 v15, -v13, v12, v11
	v_fmac_f32_e32 v12, v15, v14
	v_fma_f32 v11, -v13, v12, v11
	v_div_scale_f32 v13, s[0:1], v1, v1, v0
	v_rcp_f32_e32 v15, v13
	v_div_fmas_f32 v11, v11, v14, v12
	v_div_fixup_f32 v2, v11, v1, v2
.Ltmp57:
	.loc	1 25 14                         ; kernels.py:25:14 @[ kernels.py:345:8 ]
	s_mul_i32 s0, s3, s66
.Ltmp58:
	.loc	1 345 16                        ; kernels.py:345:16
	v_fma_f32 v11, -v13, v15, 1.0
	v_fmac_f32_e32 v15, v11, v15
	v_div_scale_f32 v11, vcc, v0, v1, v0
	v_mul_f32_e32 v12, v11, v15
	v_fma_f32 v14, -v13, v12, v11
	v_fmac_f32_e32 v12, v14, v15
	v_fma_f32 v11, -v13, v12, v11
	v_div_fmas_f32 v11, v11, v15, v12
	v_div_fixup_f32 v11, v11, v1, v0
.Ltmp59:
	.loc	1 25 39                         ; kernels.py:25:39 @[ kernels.py:345:8 ]
	v_mul_lo_u32 v0, s3, v19
	s_add_i32 s0, s0, s2
.Ltmp60:
	.loc	1 319 69                        ; kernels.py:319:69
	v_lshrrev_b32_e32 v9, 2, v28
	.loc	1 317 29                        ; kernels.py:317:29
	v_add_u32_e32 v10, s66, v19
	.loc	1 342 22                        ; kernels.py:342:22
	s_mul_i32 s4, s64, s33
.Ltmp61:
	.loc	1 25 39                         ; kernels.py:25:39 @[ kernels.py:345:8 ]
	v_add_u32_e32 v12, s0, v0
	.loc	1 25 89 is_stmt 0               ; kernels.py:25:89 @[ kernels.py:345:8 ]
	v_cvt_pk_bf16_f32 v1, v6, v5
	.loc	1 25 39                         ; kernels.py:25:39 @[ kernels.py:345:8 ]
	v_add_lshl_u32 v5, v12, v9, 1
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:345:8 ]
	v_bfrev_b32_e32 v6, 1
	.loc	1 23 29 is_stmt 1               ; kernels.py:23:29 @[ kernels.py:345:8 ]
	v_cmp_gt_i32_e32 vcc, s4, v10
	.loc	1 25 89                         ; kernels.py:25:89 @[ kernels.py:345:8 ]
	s_and_b32 s13, s13, 0xffff
	s_mov_b32 s15, 0x27000
	s_mov_b32 s14, 0x7ffffffe
	v_cvt_pk_bf16_f32 v0, v8, v7
	v_cndmask_b32_e32 v7, v6, v5, vcc
	buffer_store_dwordx2 v[0:1], v7, s[12:15], 0 offen
	v_cvt_pk_bf16_f32 v1, v2, v11
	v_add_u32_e32 v2, 0x80, v5
	v_cvt_pk_bf16_f32 v0, v4, v3
	v_cndmask_b32_e32 v2, v6, v2, vcc
	buffer_store_dwordx2 v[0:1], v2, s[12:15], 0 offen
.Ltmp62:
	.loc	1 338 4                         ; kernels.py:338:4
	s_endpgm
.Ltmp63:
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel paged_decode
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 112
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
		.amdhsa_next_free_vgpr 112
		.amdhsa_next_free_sgpr 70
		.amdhsa_accum_offset 96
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
	.size	paged_decode, .Lfunc_end0-paged_decode
	.cfi_endproc
                                        ; -- End function
	.set paged_decode.num_vgpr, 96
	.set paged_decode.num_agpr, 16
	.set paged_decode.numbered_sgpr, 70
	.set paged_decode.num_named_barrier, 0
	.set paged_decode.private_seg_size, 0
	.set paged_decode.uses_vcc, 1
	.set paged_decode.uses_flat_scratch, 0
	.set paged_decode.has_dyn_sized_stack, 0
	.set paged_decode.has_recursion, 0
	.set paged_decode.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 3780
; TotalNumSgprs: 76
; NumVgprs: 96
; NumAgprs: 16
; TotalNumVgprs: 112
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 9
; VGPRBlocks: 13
; NumSGPRsForWavesPerEU: 76
; NumVGPRsForWavesPerEU: 112
; AccumOffset: 96
; Occupancy: 4
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 16
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
; COMPUTE_PGM_RSRC3_GFX90A:ACCUM_OFFSET: 23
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
	.byte	5                               ; DW_FORM_data2
	.byte	87                              ; DW_AT_call_column
	.byte	11                              ; DW_FORM_data1
	.byte	0                               ; EOM(1)
	.byte	0                               ; EOM(2)
	.byte	5                               ; Abbreviation Code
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
	.byte	7                               ; Abbreviation Code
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
	.byte	1                               ; Abbrev [1] 0xb:0x86 DW_TAG_compile_unit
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
	.byte	3                               ; Abbrev [3] 0x30:0x60 DW_TAG_subprogram
	.quad	.Lfunc_begin0                   ; DW_AT_low_pc
	.long	.Lfunc_end0-.Lfunc_begin0       ; DW_AT_high_pc
	.long	42                              ; DW_AT_abstract_origin
	.byte	4                               ; Abbrev [4] 0x41:0x41 DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges0                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.short	337                             ; DW_AT_call_line
	.byte	61                              ; DW_AT_call_column
	.byte	5                               ; Abbrev [5] 0x4e:0x19 DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges1                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	164                             ; DW_AT_call_line
	.byte	46                              ; DW_AT_call_column
	.byte	6                               ; Abbrev [6] 0x5a:0xc DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges2                 ; DW_AT_ranges
	.byte	2                               ; DW_AT_call_file
	.byte	191                             ; DW_AT_call_line
	.byte	40                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	5                               ; Abbrev [5] 0x67:0x1a DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges3                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.byte	168                             ; DW_AT_call_line
	.byte	37                              ; DW_AT_call_column
	.byte	7                               ; Abbrev [7] 0x73:0xd DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges4                 ; DW_AT_ranges
	.byte	2                               ; DW_AT_call_file
	.short	293                             ; DW_AT_call_line
	.byte	36                              ; DW_AT_call_column
	.byte	0                               ; End Of Children Mark
	.byte	0                               ; End Of Children Mark
	.byte	7                               ; Abbrev [7] 0x82:0xd DW_TAG_inlined_subroutine
	.long	42                              ; DW_AT_abstract_origin
	.long	.Ldebug_ranges5                 ; DW_AT_ranges
	.byte	1                               ; DW_AT_call_file
	.short	345                             ; DW_AT_call_line
	.byte	8                               ; DW_AT_call_column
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
	.quad	.Ltmp36-.Lfunc_begin0
	.quad	.Ltmp37-.Lfunc_begin0
	.quad	.Ltmp43-.Lfunc_begin0
	.quad	.Ltmp44-.Lfunc_begin0
	.quad	.Ltmp56-.Lfunc_begin0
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
	.quad	.Ltmp18-.Lfunc_begin0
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
	.quad	0
	.quad	0
.Ldebug_ranges3:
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
	.quad	.Ltmp32-.Lfunc_begin0
	.quad	.Ltmp33-.Lfunc_begin0
	.quad	.Ltmp34-.Lfunc_begin0
	.quad	.Ltmp35-.Lfunc_begin0
	.quad	.Ltmp36-.Lfunc_begin0
	.quad	.Ltmp38-.Lfunc_begin0
	.quad	.Ltmp39-.Lfunc_begin0
	.quad	.Ltmp40-.Lfunc_begin0
	.quad	.Ltmp41-.Lfunc_begin0
	.quad	.Ltmp42-.Lfunc_begin0
	.quad	.Ltmp43-.Lfunc_begin0
	.quad	.Ltmp45-.Lfunc_begin0
	.quad	.Ltmp46-.Lfunc_begin0
	.quad	.Ltmp47-.Lfunc_begin0
	.quad	.Ltmp49-.Lfunc_begin0
	.quad	.Ltmp50-.Lfunc_begin0
	.quad	.Ltmp52-.Lfunc_begin0
	.quad	.Ltmp53-.Lfunc_begin0
	.quad	.Ltmp55-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges4:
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
	.quad	.Ltmp32-.Lfunc_begin0
	.quad	.Ltmp33-.Lfunc_begin0
	.quad	.Ltmp34-.Lfunc_begin0
	.quad	.Ltmp35-.Lfunc_begin0
	.quad	.Ltmp36-.Lfunc_begin0
	.quad	.Ltmp38-.Lfunc_begin0
	.quad	.Ltmp39-.Lfunc_begin0
	.quad	.Ltmp40-.Lfunc_begin0
	.quad	.Ltmp41-.Lfunc_begin0
	.quad	.Ltmp42-.Lfunc_begin0
	.quad	.Ltmp43-.Lfunc_begin0
	.quad	.Ltmp45-.Lfunc_begin0
	.quad	.Ltmp46-.Lfunc_begin0
	.quad	.Ltmp47-.Lfunc_begin0
	.quad	.Ltmp48-.Lfunc_begin0
	.quad	.Ltmp50-.Lfunc_begin0
	.quad	.Ltmp51-.Lfunc_begin0
	.quad	.Ltmp54-.Lfunc_begin0
	.quad	.Ltmp55-.Lfunc_begin0
	.quad	0
	.quad	0
.Ldebug_ranges5:
	.quad	.Ltmp57-.Lfunc_begin0
	.quad	.Ltmp58-.Lfunc_begin0
	.quad	.Ltmp59-.Lfunc_begin0
	.quad	.Ltmp60-.Lfunc_begin0
	.quad	.Ltmp61-.Lfunc_begin0
	.quad	.Ltmp62-.Lfunc_begin0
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
	.asciz	"paged_decode"
	.section	".note.GNU-stack","",@progbits
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     16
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
      - .address_space:  global
        .offset:         40
        .size:           8
        .value_kind:     global_buffer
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
      - .offset:         88
        .size:           4
        .value_kind:     by_value
      - .address_space:  global
        .offset:         96
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         104
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 112
    .max_flat_workgroup_size: 256
    .name:           paged_decode
    .private_segment_fixed_size: 0
    .sgpr_count:     76
    .sgpr_spill_count: 0
    .symbol:         paged_decode.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     112
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
	.section	.debug_line,"",@progbits
.Lline_table_start0:
