// gfx1250's addressing, buffers and copies. Each byte of the buffer holds its offset.
// DEFINE: %{run} = %unit %s --mcpu=gfx1250 --block=2 inout:%t.npy --defsym
// RUN: %ramp %t.npy && %{run} gathers=0 | %joined | FileCheck %s
// RUN: %stops %{run} gathers=1 | FileCheck %s --check-prefix=GATHER
.include "kernel.inc"

begin
  s_load_b64 s[4:5], s[0:1], 0
  s_add_nc_u64 s[6:7], s[4:5], 0x80
  // A VGPR's offset is signed, and may count in units of the access.
  v_sub_nc_u32 v1, -1, v0
  global_load_b32 v2, v1, s[6:7]                    // CHECK: v2 = 8281807f 81807f7e
  global_load_b64 v[2:3], v1, s[6:7] scale_offset   // CHECK: v2 = 7b7a7978 73727170
  s_mov_b32 s8, 3
  s_load_b64 s[8:9], s[4:5], s8 scale_offset        // CHECK: s8 = 1b1a1918

  // A buffer of 132 bytes: its size starts at bit 57.
  s_or_b64 s[8:9], s[4:5], 4 << 57
  s_mov_b64 s[10:11], 1
  v_lshlrev_b32 v1, 2, v0
  buffer_load_b32 v2, v1, s[8:11], null offen offset:128  // CHECK: v2 = 83828180 00000000

  // The offset counts in both memories.
  v_lshlrev_b32 v3, 4, v0
  global_load_async_to_lds_b32 v1, v3, s[4:5] offset:8
  ds_load_b32 v2, v1 offset:8                       // CHECK: v2 = 0b0a0908 1b1a1918
  global_store_async_from_lds_b32 v1, v1, s[6:7] offset:8
  global_load_b32 v2, v1, s[6:7] offset:8           // CHECK: v2 = 0b0a0908 1b1a1918

  // A tile of 2 by 4 bytes, from a tensor of 2 by 3 whose rows are 16 bytes apart.
  s_mov_b32 s8, 1 | gathers << 31
  s_mov_b32 s9, 32
  s_or_b64 s[10:11], s[4:5], 2 << 62
  s_mov_b64 s[12:13], 3 << 48
  s_mov_b64 s[14:15], 4 << 48 | 2 << 16
  s_mov_b64 s[16:17], 16 << 32 | 2
  s_mov_b64 s[18:19], 0
  tensor_load_to_lds s[8:11], s[12:19]              // GATHER: has a descriptor with gather mode
  ds_load_b32 v2, v1 offset:32                      // CHECK: v2 = 00020100 00121110
  s_mov_b64 s[10:11], s[6:7]
  tensor_store_from_lds s[8:11], s[12:19]
  global_load_b32 v2, v3, s[6:7]                    // CHECK: v2 = 83020100 93121110
  s_endpgm
describe 64, 0
