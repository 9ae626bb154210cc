; gfx10.1 gets a branch with the offset 0x3f wrong. An s_nop after it makes that 0x40.

; RUN: %mc -mcpu=gfx1010 -filetype=obj %s -o %t.o
; RUN: wavehone opt --passes=shrink %t.o -o - | llvm-objdump -d - | FileCheck %s
; RUN: wavehone opt --passes=shrink --mcpu=gfx1010 %s -o - | %mc -mcpu=gfx1010 -filetype=obj | \
; RUN:   llvm-objdump -d - | FileCheck %s
; CHECK:      s_cbranch_scc0 {{.*}} BF840040
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_mov_b32_e32

; RUN: %mc -mcpu=gfx1030 -filetype=obj %s -o %t.o
; RUN: wavehone opt --passes=shrink %t.o -o - | llvm-objdump -d - | FileCheck %s --check-prefix=LATER
; LATER:      s_cbranch_scc0 {{.*}} BF84003F
; LATER-NEXT: v_mov_b32_e32

; The assembler does not look after an offset that is written as a number.
; RUN: sed 's/scc0 .Lend/scc0 65/' %s | wavehone opt --passes=shrink --mcpu=gfx1010 - -o %t.s 2>&1 | \
; RUN:   FileCheck %s --check-prefix=NUMBER
; NUMBER: left alone: a branch would get the offset 0x3f

  s_cbranch_scc0 .Lend
  v_mov_b32_e64 v0, 0
  v_mov_b32_e64 v1, 0
  .rept 61
  s_mov_b32 s0, 0
  .endr
.Lend:
  s_endpgm
