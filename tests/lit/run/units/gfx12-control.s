// gfx12's scheduling mode, and the first wave at a barrier.
// RUN: %unit %s --mcpu=gfx1200 --block=32 | %joined | FileCheck %s -DFIRST=7 -DSECOND=7
// RUN: %unit %s --mcpu=gfx1200 --block=64 | %joined | FileCheck %s -DFIRST=5 -DSECOND=7
// RUN: %unit %s --mcpu=gfx1200 --block=64 --trace=1 | %joined | FileCheck %s -DFIRST=7 -DSECOND=5
.include "kernel.inc"
begin
  s_setreg_imm32_b32 hwreg(HW_REG_WAVE_SCHED_MODE, 0, 2), 2
  s_getreg_b32 s4, hwreg(HW_REG_WAVE_SCHED_MODE, 0, 2) // CHECK: s4 = 00000002

  // A workgroup of one wave leaves SCC alone.
  s_cmp_eq_u32 0, 1
  s_barrier_signal_isfirst -1
  s_barrier_wait -1
  s_cselect_b32 s5, 5, 7                // CHECK: s5 = 0000000[[FIRST]]

  // Wave 0 lets wave 1 get ahead.
  s_bitcmp1_b32 ttmp8, 25
  s_cbranch_scc1 signal
  s_sleep 1
signal:
  s_cmp_eq_u32 0, 1
  s_barrier_signal_isfirst -1
  s_barrier_wait -1
  s_cselect_b32 s6, 5, 7                // CHECK: s6 = 0000000[[SECOND]]
finish
