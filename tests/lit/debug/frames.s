; A function whose call frame information would name a changed register is only shrunk.
; RUN: %mc -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: wavehone opt %t.o -o %t.out.o 2>&1 | FileCheck %s --check-prefix=NOTE
; RUN: %disassemble %t.out.o | FileCheck %s
; NOTE: note: in_use and 1 other function are only shrunk: its call frame information names a register whose value would change

.cfi_sections .debug_frame

; CHECK-LABEL: <in_use>:
; CHECK-NEXT:  s_mov_b32 s32, 64
; CHECK-NEXT:  v_not_b32_e32
.type in_use,@function
in_use:
  .cfi_startproc
  s_mov_b32 s32, 64
  .cfi_def_cfa 64, 0
  v_not_b32_e64 v1, v0
  ds_write_b32 v0, v1
  s_endpgm
  .cfi_endproc

; CHECK-LABEL: <saved>:
; CHECK-NEXT:  s_mov_b32 s2, s33
.type saved,@function
saved:
  .cfi_startproc
  s_mov_b32 s2, s33
  .cfi_register 65, 34
  v_not_b32_e64 v1, v0
  ds_write_b32 v0, v1
  s_endpgm
  .cfi_endproc

; Here the rule has ended before the register changes.
; CHECK-LABEL: <ended>:
; CHECK-NEXT:  ds_write_b32
; CHECK-NEXT:  s_endpgm
.type ended,@function
ended:
  .cfi_startproc
  .cfi_register 65, 34
  ds_write_b32 v0, v1
  .cfi_undefined 65
  s_mov_b32 s2, 64
  s_endpgm
  .cfi_endproc
