// A scalar load drops the low bits of each part of its address.
// RUN: %ramp %t.npy
// RUN: %unit %s --mcpu=gfx900 --block=1 %t.npy | %joined | FileCheck %s --check-prefixes=CHECK,SUM
// RUN: %unit %s --mcpu=gfx1100 --block=1 %t.npy | %joined | FileCheck %s --check-prefixes=CHECK,SUM
// RUN: %unit %s --mcpu=gfx1200 --block=1 %t.npy | %joined | FileCheck %s --check-prefixes=CHECK,GFX12
// RUN: %stops %unit %s --mcpu=gfx1100 --block=1 %t.npy --defsym NEGATIVE=1 | FileCheck %s --check-prefix=STOP
.include "kernel.inc"
begin
  s_load_dwordx2 s[4:5], s[0:1], 0
  s_or_b32 s4, s4, 3
  s_mov_b32 s8, 6
  s_load_dword s20, s[4:5], s8 offset:3          // CHECK: s20 = 07060504
  s_mov_b32 s6, 64
  s_mov_b32 s7, 0x30056fac                       // gfx12 scales the stride by 4
  s_buffer_load_dword s21, s[4:7], s8 offset:3   // SUM: s21 = 0b0a0908
                                                 // GFX12: s21 = 07060504
  // Two records of 4 bytes.
  s_or_b32 s5, s5, 0x40000
  s_mov_b32 s6, 2
  s_buffer_load_dwordx2 s[22:23], s[4:7], 4      // CHECK: s22 = 07060504 s23 = 00000000
.if .amdgcn.gfx_generation_number >= 12
  s_buffer_load_u16 s24, s[4:7], s8 offset:1     // GFX12: s24 = 00000908
  s_buffer_load_u8 s25, s[4:7], s8 offset:1      // GFX12: s25 = 0000000a
  // The size loses its low bits too.
  s_and_b32 s5, s5, 0xffff
  s_mov_b32 s6, 7
  s_buffer_load_b32 s26, s[4:7], 4               // GFX12: s26 = 00000000
.endif
.ifdef NEGATIVE
  .long 0xf4200502, 0xf81ffffc // s_buffer_load_b32 s20, s[4:7], -4
// STOP: s_buffer_load_b32 has a negative offset, which is a memory violation
.endif
finish
