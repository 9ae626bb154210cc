; Occupancy, its limit and its next step. A SIMD of gfx942 has 8 wave slots and 512 vector registers
; in blocks of 8. Four SIMDs share 64 KiB of LDS.

; DEFINE: %{analyze} = wavehone analyze %s --mcpu=gfx942

; RUN: %{analyze} --defsym=VGPRS=64 | FileCheck %s --check-prefix=FULL
; FULL:      occupancy: 8 waves per SIMD, the most that it holds
; FULL-NEXT: 64 vector registers, {{[0-9]+}} SGPRs, 1024 bytes of LDS, workgroups of 256 threads
; FULL-EMPTY:

; RUN: %{analyze} --defsym=VGPRS=176 | FileCheck %s --check-prefix=REGISTERS
; REGISTERS: occupancy: 2 waves per SIMD, limited by vector registers
; REGISTERS: 3 waves need at most 168 vector registers (8 fewer){{$}}

; The descriptor may allocate more than the code needs.
; RUN: %{analyze} --defsym=VGPRS=64 --defsym=ALLOCATED=256 | FileCheck %s --check-prefix=CAPPED
; CAPPED: 3 waves need at most 168 vector registers (88 fewer); the code names only 64 registers

; --lds adds to the kernel's own 1024 bytes. LDS comes in blocks of 512 bytes.
; RUN: %{analyze} --defsym=VGPRS=64 --lds=31744 | FileCheck %s --check-prefix=LDS
; LDS: occupancy: 2 waves per SIMD, limited by LDS
; LDS: 3 waves need at most 21504 bytes of LDS (11264 fewer)

; A larger workgroup brings more waves for the same LDS.
; RUN: %{analyze} --defsym=VGPRS=64 --lds=31744 --block=512 | FileCheck %s --check-prefix=BLOCK
; BLOCK: occupancy: 4 waves per SIMD, limited by LDS
; BLOCK: 6 waves need at most 21504 bytes of LDS

; RUN: %{analyze} --defsym=VGPRS=176 --lds=31744 --format=json | FileCheck %s --check-prefix=BOTH
; BOTH:      "limited_by": [
; BOTH-NEXT:   "vector_registers",
; BOTH-NEXT:   "lds_bytes"
; BOTH-NEXT: ],
; BOTH-NEXT: "next_step": {
; BOTH-NEXT:   "waves": 3,
; BOTH-NEXT:   "vector_registers": 168,
; BOTH-NEXT:   "lds_bytes": 21504

; Two workgroups of 12 waves leave 8 of the 32 slots empty.
; RUN: %{analyze} --defsym=VGPRS=64 --block=768 | FileCheck %s --check-prefix=SIZE
; SIZE: occupancy: 6 waves per SIMD, limited by the workgroup size

; RUN: %{analyze} --defsym=VGPRS=176 --block=1024 2>&1 | FileCheck %s --check-prefix=UNFIT
; UNFIT: warning: 'k' has too many registers for a workgroup of 1024 threads

; Triton's descriptors state no LDS.
; RUN: wavehone analyze %examples/attention.s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
; UNKNOWN: warning: 'attention' uses LDS that its launch allocates
; RUN: wavehone analyze %examples/attention.s --lds=16384 2>&1 > /dev/null | count 0

; The loop is modelled at that occupancy unless --waves says otherwise. Each wave needs the VALU for
; 40 of 60 cycles.
; FULL:      320 cycles per trip: bound by the VALU
; REGISTERS: 87 cycles per trip
; RUN: %{analyze} --defsym=VGPRS=64 --waves=1 | FileCheck %s --check-prefix=GIVEN
; GIVEN: occupancy: 8 waves per SIMD
; GIVEN: modelled with 1 wave per SIMD
; GIVEN: 60 cycles per trip

.ifndef ALLOCATED
  ALLOCATED = VGPRS
.endif

  .type k,@function
k:
.rept 10
  v_add_f32 v[VGPRS - 1], v0, v0
.endr
  s_cbranch_scc1 k
  s_endpgm

  .rodata
  .amdhsa_kernel k
    .amdhsa_next_free_vgpr ALLOCATED
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset VGPRS
    .amdhsa_group_segment_fixed_size 1024
  .end_amdhsa_kernel
