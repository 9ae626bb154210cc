// With SRAM ECC a 16-bit load zeroes the other half of its register, and without it keeps it.
// RUN: %ramp %t.npy
// DEFINE: %{keeps} = --block=1 %t.npy | %joined | FileCheck %s -DHALF=1111
// DEFINE: %{zeroes} = --block=1 %t.npy | %joined | FileCheck %s -DHALF=0000
// RUN: %unit %s --mcpu=gfx900 %{keeps}
// RUN: %unit %s --mcpu=gfx906 %{keeps}
// RUN: %unit %s --mcpu=gfx906:sramecc+ %{zeroes}
// RUN: %unit %s --mcpu=gfx908 %{zeroes}
// RUN: %unit %s --mcpu=gfx908 --mattr=-sramecc %{keeps}
// RUN: %unit %s --mcpu=gfx942 --defsym UNIFIED=1 %{zeroes}
// RUN: %unit %s --mcpu=gfx942:sramecc- --defsym UNIFIED=1 %{keeps}

// A code object has its own setting, or runs under either.
// DEFINE: %{assemble} = llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx908 -filetype=obj -I %S/Inputs %s
// RUN: %{assemble} -mattr=-sramecc -o %t.off.o && %{assemble} -o %t.any.o
// RUN: %unit %t.off.o %{keeps}
// RUN: %unit %t.any.o --mcpu=gfx908:sramecc- %{keeps}
// RUN: %bad_input %unit %t.off.o --mattr=+sramecc --block=1 %t.npy | FileCheck %s --check-prefix=OTHER
// OTHER: error: it was built for the other setting of sramecc
.include "kernel.inc"
.ifndef UNIFIED
  UNIFIED = 0
.endif
begin
  s_load_dwordx2 s[4:5], s[0:1], 0
  s_mov_b32 s6, 1024
  s_mov_b32 s7, 0x24fac
  .irp n, 1, 2, 3, 4, 5
    v_mov_b32 v\n, 0x11111111
  .endr
  ds_write_b32 v0, v1
  global_load_short_d16_hi v1, v0, s[4:5] offset:2   // CHECK: v1 = 0302[[HALF]]
  buffer_load_sbyte_d16 v2, off, s[4:7], 0 offset:128 // CHECK: v2 = [[HALF]]ff80
  ds_read_u8_d16_hi v3, v0                            // CHECK: v3 = 0011[[HALF]]
  buffer_load_format_d16_x v4, off, s[4:7], 0         // CHECK: v4 = [[HALF]]
finish lds=4, has_accumulators=UNIFIED
