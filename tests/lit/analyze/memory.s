; Memory paths, their queues, and the waits on their counters, for a lone wave.

; DEFINE: %{analyze} = wavehone analyze %s --waves=1 --listing
; RUN: %{analyze} --mcpu=gfx942 | FileCheck %s --check-prefixes=CHECK,GFX942
; RUN: %{analyze} --mcpu=gfx950 | FileCheck %s --check-prefixes=CHECK,GFX950

.macro function name
  .p2align 8
  .type \name,@function
\name:
.endm

.macro finish
  s_cbranch_scc1 1b
  s_endpgm
.endm

; Four SIMDs read 1024 bytes each, at 128 or 256 bytes a cycle. No wait is needed to stall the wave.
; CHECK-LABEL: lds_queue on
; GFX942: 256 cycles per trip: bound by the LDS, which is busy 100% of the time
; GFX950: 128 cycles per trip: bound by the LDS, which is busy 100% of the time
; CHECK:  issue: 9 instructions in 52 cycles
; GFX942: 204 80% waiting for room in the LDS queue
; GFX950: 76 59% waiting for room in the LDS queue
function lds_queue
1:
.rept 8
  ds_read_b128 v[0:3], v4
.endr
  finish

; The branch issues when the data is there: 52 or 48 cycles after the read.
; CHECK-LABEL: lds_wait on
; GFX942:      72 cycles per trip: bound by waiting for LDS accesses
; GFX950:      68 cycles per trip: bound by waiting for LDS accesses
; CHECK:       [[#READ:]] 0 {{.*}} ds_read_b32
; GFX942-NEXT: [[#READ+1]] 48 44 lds_wait [[#READ]] {{.*}} s_waitcnt lgkmcnt(0)
; GFX950-NEXT: [[#READ+1]] 44 40 lds_wait [[#READ]] {{.*}} s_waitcnt lgkmcnt(0)
function lds_wait
1:
  ds_read_b32 v0, v1
  s_waitcnt lgkmcnt(0)
  finish

; A load returns after the latency of 300, and half of the 28 cycles that four SIMDs hold the path.
; Each wait names the load that it is for.
; CHECK-LABEL: counts on
; CHECK:      398 cycles per trip: bound by waiting for vector memory
; CHECK:      issue: 6 instructions in 96 cycles
; CHECK:      [[#LOAD:]] 0 {{.*}} global_load_dword v0
; CHECK:      [[#LOAD+2]] 64 {{.*}} global_load_dword v1
; CHECK-NEXT: [[#LOAD+3]] 310 242 vmem_wait [[#LOAD]] {{.*}} s_waitcnt vmcnt(1)
; CHECK-NEXT: [[#LOAD+4]] 374 60 vmem_wait [[#LOAD+2]] {{.*}} s_waitcnt vmcnt(0)
; RUN: %{analyze} --mcpu=gfx942 --kernel=counts --memory-latency=1000 | FileCheck %s --check-prefix=SLOW
; SLOW: 1098 cycles per trip
; SLOW: issue: 6 instructions in 96 cycles
function counts
1:
  global_load_dword v0, v2, s[0:1]
  s_nop 14
  global_load_dword v1, v2, s[2:3]
  s_waitcnt vmcnt(1)
  s_waitcnt vmcnt(0)
  finish

; A wait for the previous trip's load lets two trips share one latency: (314 + 20) / 2.
; CHECK-LABEL: prefetch on
; CHECK: 167 cycles per trip
function prefetch
1:
  global_load_dword v0, v2, s[0:1]
  s_waitcnt vmcnt(1)
  finish

; CHECK-LABEL: scalar_load on
; CHECK: 60 cycles per trip: bound by waiting for scalar loads
function scalar_load
1:
  s_load_dword s2, s[0:1], 0
  s_waitcnt lgkmcnt(0)
  finish
