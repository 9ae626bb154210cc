// A write that keeps bits of its destination does not make an earlier write dead, for `opt` or for
// `verify`. tests/unit/tables covers the opcodes that the emulator knows.

// RUN: split-file %s %t && cd %t
// DEFINE: %{cpu} =
// DEFINE: %{name} =
// DEFINE: %{test} = wavehone opt %{name}.s --mcpu=%{cpu} --passes=dce -o out.s && \
// DEFINE:   diff %{name}.s out.s && sed 2d %{name}.s > cut.s && \
// DEFINE:   sh -c 'wavehone verify %{name}.s cut.s --mcpu=%{cpu}; test $? = 1'

// REDEFINE: %{cpu} = gfx950
// REDEFINE: %{name} = shift
// RUN: %{test}
// REDEFINE: %{name} = class
// RUN: %{test}
// REDEFINE: %{cpu} = gfx1100
// REDEFINE: %{name} = wmma
// RUN: %{test}
// REDEFINE: %{name} = permlane
// RUN: %{test}
// REDEFINE: %{cpu} = gfx1200
// REDEFINE: %{name} = block
// RUN: %{test}

//--- shift.s
k:
  v_mov_b32 v1, 7
  v_ashr_pk_i8_i32 v1, v2, v0, 0 op_sel:[0,0,0,1]
  s_nop 0
  global_store_dword v0, v1, s[2:3]
  s_endpgm

//--- class.s
k:
  s_mov_b64 vcc, s[6:7]
  v_cmp_class_f32_sdwa s[4:5], v1, v2 src0_sel:DWORD src1_sel:BYTE_0
  s_nop 1
  v_cndmask_b32 v1, v1, v2, vcc
  v_cndmask_b32 v1, v1, v3, s[4:5]
  global_store_dword v0, v1, s[2:3]
  s_endpgm

//--- wmma.s
k:
  v_mov_b32 v24, 7
  v_wmma_bf16_16x16x16_bf16 v[24:31], v[0:7], v[8:15], v[16:23] op_sel:[0,0,1]
  global_store_b32 v0, v24, s[2:3]
  s_endpgm

//--- permlane.s
k:
  v_mov_b32 v1, 7
  v_permlane64_b32 v1, v2
  global_store_b32 v0, v1, s[2:3]
  s_endpgm

//--- block.s
k:
  v_mov_b32 v9, 7
  global_load_block v[8:39], v0, s[2:3]
  s_wait_loadcnt 0
  global_store_b32 v0, v9, s[2:3]
  s_endpgm
