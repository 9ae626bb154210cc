// The scaling steps of a division.
// RUN: wavehone run %s -I %S/Inputs --mcpu=gfx1100 --grid=1 --block=1 --trace | FileCheck %s
.include "kernel.inc"
  // With VCC set, an addend below 2 scales the result down, and any other up.
  s_mov_b32 vcc_lo, 1
  v_div_fmas_f32 v8, 4.0, 2.0, 0x3fc00000      // CHECK: v8 = 21180000
  v_div_fmas_f32 v8, 1.0, 1.0, 2.0             // CHECK: v8 = 60400000
  v_div_fmas_f64 v[8:9], 1.0, 1.0, 1.0         // CHECK: v9 = 38000000
  v_div_fmas_f64 v[8:9], 2.0, 1.0, 2.0         // CHECK: v9 = 48100000

  // A zero, and a quotient at the edge of the denormals, set the flag.
  sources 1.0, 0, 0x00800000
  v_div_scale_f32 v8, s8, v1, v2, v1           // CHECK: v8 = ffc00000
                                               // CHECK-NEXT: s8 = 00000001
  v_div_scale_f32 v8, s8, v3, v1, v3           // CHECK: v8 = 20800000
                                               // CHECK-NEXT: s8 = 00000001
  v_div_scale_f32 v8, s8, v1, v1, v3           // CHECK: v8 = 3f800000
finish .amdhsa_wavefront_size32 1
