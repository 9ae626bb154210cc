; Split fetches of the input are mended with bytes that the function saves, the cheapest way first.

; DEFINE: %{opt} = wavehone opt --expand --passes=shrink,align --mcpu=gfx942
; RUN: %{opt} %s -o %t.s
; RUN: %mc -mcpu=gfx942 -filetype=obj %t.s | %disassemble - | FileCheck %s
; RUN: %mc -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: %{opt} %t.o -o %t.small.o
; RUN: %disassemble %t.small.o | FileCheck %s

; A second run changes nothing.
; RUN: %{opt} %t.s -o - | diff - %t.s
; RUN: %{opt} %t.small.o -o - | cmp - %t.small.o

; RUN: %{opt} %t.o -o /dev/null --remarks 2>&1 | FileCheck %s --check-prefix=REPORT
; REPORT:     lengthen+0x0{{.*}} becomes `v_add_f32_e64 v4, v5, v6` [align]
; REPORT:     poor+{{.*}} a fetch stays split: too few bytes were saved before it [align]
; REPORT:     function {{.*}} split fetches est. cycles/trip
; REPORT-DAG: {{^}}lengthen {{.*}} 1 -> 0 256{{$}}
; REPORT-DAG: {{^}}poor {{.*}} 1 256{{$}}

; Eight waves fill the VALU either way, but a lone wave saves a cycle on each of the run's eight.
; RUN: wavehone analyze %t.o %t.small.o --kernel=lengthen --waves=1 | FileCheck %s --check-prefix=ALONE
; ALONE: 60 -> 52

; Only gfx9 has the windows, and only `align` mends.
; RUN: wavehone opt --expand --passes=shrink,align --mcpu=gfx1030 %s -o - | %mc -mcpu=gfx1030 | \
; RUN:   FileCheck %s --check-prefix=NONE --implicit-check-not=s_nop --implicit-check-not=v_add_f32_e64
; RUN: wavehone opt --expand --passes=shrink --mcpu=gfx942 %s -o - | %mc -mcpu=gfx942 | \
; RUN:   FileCheck %s --check-prefix=NONE --implicit-check-not=s_nop --implicit-check-not=v_add_f32_e64
; NONE: lengthen:

.macro function name
  .p2align 8
  .type \name,@function
\name:
.endm

.macro run count=8
  .rept \count
  v_fma_f32 v0, v1, v2, v3
  .endr
.endm

.macro finish savings=1
  s_cbranch_scc1 1b
  .rept \savings
  v_mov_b32_e64 v9, v1
  .endr
  s_endpgm
.endm

; CHECK-LABEL: <lengthen>:
; CHECK-NEXT:    v_add_f32_e64
; CHECK-NEXT:    v_fma_f32
; CHECK:         v_mov_b32_e32 v9
function lengthen
  v_add_f32_e32 v4, v5, v6
1:
  run
  finish

; An instruction before the loop grows, not one in it.
; CHECK-LABEL: <outside>:
; CHECK-NEXT:    v_add_f32_e64
; CHECK-NEXT:    s_mov_b32
; CHECK-NEXT:    v_mul_f32_e32
function outside
  v_add_f32_e32 v4, v5, v6
  s_mov_b32 s0, 0
1:
  v_mul_f32_e32 v4, v5, v6
  run
  finish

; CHECK-LABEL: <nop_outside>:
; CHECK-NEXT:    s_nop 0
; CHECK-NEXT:    s_mov_b32
; CHECK-NEXT:    v_fma_f32
function nop_outside
  s_mov_b32 s0, 0
1:
  run
  finish

; Between two runs there is no other way. The wait state costs less than the run would lose.
; CHECK-LABEL: <nop_inside>:
; CHECK-COUNT-8: v_fma_f32
; CHECK-NEXT:    s_mov_b32
; CHECK-NEXT:    s_nop 0
; CHECK-NEXT:    v_fma_f32
function nop_inside
1:
  run
  s_mov_b32 s0, 0
  run
  finish

; The loop's first instruction would lie at 28 to 36.
; CHECK-LABEL: <head>:
; CHECK-NEXT:    v_add_f32_e64
; CHECK-NOT:     s_nop
; CHECK:         s_endpgm
function head
  v_add_f32_e32 v4, v5, v6
  run 3
1:
  run 1
  finish

; To mend the first run would break the second, and there are no bytes left for that.
; CHECK-LABEL: <no_trade>:
; CHECK-NEXT:    v_add_f32_e32
; CHECK:         v_mul_f32_e32
function no_trade
  v_add_f32_e32 v4, v5, v6
1:
  run 16
  v_mul_f32_e32 v4, v5, v6
  run
  finish

; CHECK-LABEL: <short_run>:
; CHECK-NEXT:    v_add_f32_e32
function short_run
  v_add_f32_e32 v4, v5, v6
1:
  run 7
  finish

; CHECK-LABEL: <poor>:
; CHECK-NEXT:    v_add_f32_e32
; CHECK-NEXT:    v_fma_f32
function poor
  v_add_f32_e32 v4, v5, v6
1:
  run
  finish 0
