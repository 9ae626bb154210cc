; A profile gives trip counts, the usual path and bank conflicts.

; DEFINE: %{run} = wavehone run %s --mcpu=gfx942 --grid=2 --block=64 --no-races --format=json
; DEFINE: %{analyze} = wavehone analyze %s --mcpu=gfx942 --waves=1 --listing

; Without one, a trip takes the longer way: 8 + 4 + 64 + 52 + 12 + 20.
; RUN: %{analyze} --defsym=SHIFT=2 | FileCheck %s --check-prefix=STATIC --implicit-check-not=profile:
; STATIC: 160 cycles per trip
; STATIC: s_nop 15

; Only one trip in ten takes that way.
; RUN: %{run} --defsym=SHIFT=2 --profile > %t.json
; RUN: %{analyze} --defsym=SHIFT=2 --profile=%t.json | \
; RUN:   FileCheck %s --check-prefix=USUAL --implicit-check-not=s_nop
; USUAL: 112 cycles per trip
; USUAL: profile: 10.0 trips per entry, 10.0 trips and 1120 cycles per wave; bank conflicts take 0%

; At a stride of 16 bytes four lanes of a group share each bank. The read then holds the LDS for 32
; cycles in place of 8, and the wave waits for half of the difference.
; RUN: %{run} --defsym=SHIFT=4 --profile > %t.strided.json
; RUN: %{analyze} --defsym=SHIFT=4 --profile=- < %t.strided.json | FileCheck %s --check-prefix=STRIDED
; STRIDED: 124 cycles per trip
; STRIDED: lower bound: 32 cycles, set by the LDS
; STRIDED: bank conflicts take 75% of the LDS's time
; STRIDED: conflicts instruction
; STRIDED: 120 ds_read_b32

; RUN: %bad_input %{analyze} --defsym=SHIFT=4 --profile=%t.json | FileCheck %s --check-prefix=STALE
; STALE: error: this profile is of other code than {{.*}}: at k+0x0 it ran `v_lshlrev_b32_e32 v1, 2, v0`
; RUN: %bad_input wavehone analyze %s --mcpu=gfx950 --defsym=SHIFT=2 --profile=%t.json | \
; RUN:   FileCheck %s --check-prefix=TARGET
; TARGET: it ran on gfx942 in wave64, and the input is for gfx950 in wave64
; RUN: %bad_input wavehone analyze %examples/scale.s --profile=%t.json | FileCheck %s --check-prefix=OTHER
; OTHER: the input has no kernel 'k'
; RUN: %{run} --defsym=SHIFT=2 > %t.plain.json
; RUN: %bad_input %{analyze} --defsym=SHIFT=2 --profile=%t.plain.json | FileCheck %s --check-prefix=PLAIN
; PLAIN: error: this is not a report of `wavehone run --profile --format=json`: it lacks "profile"
; RUN: %bad_input %{analyze} --defsym=SHIFT=2 --profile=%s | FileCheck %s --check-prefix=TEXT
; TEXT: it is not JSON
; RUN: %bad_input %{analyze} %s --defsym=SHIFT=2 --profile=%t.json | FileCheck %s --check-prefix=COUNT
; COUNT: error: each input needs its own --profile: got 1 profile for 2 inputs

  .type k,@function
k:
  v_lshlrev_b32 v1, SHIFT, v0
  s_mov_b32 s0, 10
.Lloop:
  s_cmp_eq_u32 s0, 5
  s_cbranch_scc0 .Lusual
  s_nop 15
.Lusual:
  ds_read_b32 v2, v1
  s_waitcnt lgkmcnt(0)
  s_add_i32 s0, s0, -1
  s_cmp_eq_u32 s0, 0
  s_cbranch_scc0 .Lloop
  s_endpgm

  .rodata
  .amdhsa_kernel k
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 8
    .amdhsa_accum_offset 4
    .amdhsa_group_segment_fixed_size 1024
  .end_amdhsa_kernel
