; An argument that is left out gets no value, and the buffer stays as it was.

; RUN: rm -rf %t && mkdir %t && cd %t && %npy y.npy 2 && cp y.npy kept.npy
; DEFINE: %{flags} = --mcpu=gfx942 --grid=1 --block=1 inout:y.npy
; DEFINE: %{run} = wavehone run %s %{flags}

; RUN: %stops %{run} --defsym CASE=1 > log
; RUN: %stops wavehone verify --run %s %s %{flags} --defsym CASE=1 | FileCheck %s --check-prefix=BOTH
; BOTH-COUNT-2: uses s6, which holds offset 8 of the kernarg segment
; RUN: %stops %{run} --defsym CASE=2 u32:1 null >> log
; RUN: %stops %{run} --defsym CASE=3 >> log
; RUN: %stops %{run} --defsym CASE=4 >> log
; RUN: %bad_input %{run} --defsym CASE=5 u16:1 >> log
; RUN: %stops %{run} --defsym CASE=1 --defsym LISTS_ONE=1 >> log
; RUN: FileCheck %s < log && cmp y.npy kept.npy

; A load may pass the last argument, and take in the padding beside a narrow one.
; RUN: %{run} --defsym CASE=1 u32:7 && %npy y.npy | FileCheck %s -DVALUE=7 --check-prefix=GIVEN
; RUN: %{run} --defsym CASE=2 u32:1 u32:8 && %npy y.npy | FileCheck %s -DVALUE=8 --check-prefix=GIVEN
; RUN: %{run} --defsym CASE=3 u32:9 && %npy y.npy | FileCheck %s -DVALUE=9 --check-prefix=GIVEN
; RUN: %{run} --defsym CASE=4 u32:10 && %npy y.npy | FileCheck %s -DVALUE=10 --check-prefix=GIVEN
; RUN: %{run} --defsym CASE=5 u16:1 u16:11 && %npy y.npy | FileCheck %s -DVALUE=11 --check-prefix=GIVEN
; RUN: %{run} --defsym CASE=6 u8:12 && %npy y.npy | FileCheck %s -DVALUE=12 --check-prefix=GIVEN
; RUN: %{run} --defsym CASE=7 && %npy y.npy | FileCheck %s -DVALUE=13 --check-prefix=GIVEN
; GIVEN: {{^}}[[VALUE]] 1{{$}}

  .text
k:
  s_trap 2
  .p2align 8
  s_load_dwordx4 s[4:7], s[0:1], 0
  s_waitcnt lgkmcnt(0)
  global_store_dword v0, v0, s[4:5]
.if CASE == 1
  v_mov_b32 v1, s6
; CHECK: :[[@LINE-1]]:3: error: v_mov_b32_e32 uses s6, which holds offset 8 of the kernarg segment, where no argument was given
.elseif CASE == 2
  ; The pointer that follows is aligned past the argument that was left out.
  v_mov_b32 v1, s7
; CHECK: :[[@LINE-1]]:3: error: v_mov_b32_e32 uses s7, which holds offset 12
.elseif CASE == 3
  global_load_dword v1, v0, s[0:1] offset:8
  s_waitcnt vmcnt(0)
; CHECK: :[[@LINE-2]]:3: error: global_load_dword reads offset 8 of the kernarg segment, where no argument was given
.elseif CASE == 4
  ; It is preloaded.
  v_mov_b32 v1, s2
; CHECK: :[[@LINE-1]]:3: error: v_mov_b32_e32 uses s2, which holds offset 8
.elseif CASE == 5
  v_lshrrev_b32 v1, 16, s6
; CHECK: error: the results of k depend on bytes of the kernarg segment where no argument was given, the first of which is at offset 10
.elseif CASE == 6
  v_mov_b32 v1, s6
  v_and_b32 v1, 0xff, v1
.elseif CASE == 7
  s_mov_b32 s6, 13
  v_mov_b32 v1, s6
.endif
  global_store_dword v0, v1, s[4:5]
  s_endpgm

  .rodata
  .amdhsa_kernel k
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_user_sgpr_kernarg_preload_offset 2
    .amdhsa_user_sgpr_kernarg_preload_length 1
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset 8
  .end_amdhsa_kernel

; Metadata that lists fewer arguments than its segment holds.
; CHECK: error: v_mov_b32_e32 uses s6, which holds offset 8
.ifdef LISTS_ONE
  .amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .args: [{.offset: 0, .size: 8, .value_kind: global_buffer}]
    .kernarg_segment_size: 12
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 64
    .wavefront_size: 64
    .sgpr_count: 16
    .vgpr_count: 8
  .end_amdgpu_metadata
.endif
