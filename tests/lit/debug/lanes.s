; A write under another EXEC does not bring back a register whose definition is gone.
; RUN: %mc -mcpu=gfx942 -filetype=obj %s --defsym NARROW=0 -o %t.o && wavehone opt %t.o -o %t.out.o
; RUN: llvm-dwarfdump --debug-info %t.out.o | FileCheck %s --check-prefix=ALL
; RUN: %mc -mcpu=gfx942 -filetype=obj %s --defsym NARROW=1 -o %t.o && wavehone opt %t.o -o %t.out.o
; RUN: llvm-dwarfdump --debug-info %t.out.o | FileCheck %s --check-prefix=SOME
; ALL:  DW_AT_location (DW_OP_regx VGPR2)
; SOME: DW_AT_location (DW_OP_nop, DW_OP_nop, DW_OP_nop)

.type k,@function
k:
  v_mov_b32 v2, 7
.if NARROW
  s_and_b64 exec, exec, s[0:1]
.endif
  v_not_b32 v2, v0
.Lscope:
  ds_write_b32 v0, v2
  s_endpgm
.Lend:

.section .debug_abbrev
  .byte 1, 0x11, 1, 0x11, 0x01, 0x12, 0x06, 0, 0  ; a compile unit: low_pc, high_pc
  .byte 2, 0x34, 0, 0x02, 0x0a, 0, 0              ; a variable: a block
  .byte 0
.section .debug_info
  .long .Linfo_end - .Linfo
.Linfo:
  .short 3
  .long .debug_abbrev
  .byte 8, 1
  .quad .Lscope
  .long .Lend - .Lscope
  .byte 2, 3, 0x90, 0x82, 0x14
  .byte 0
.Linfo_end:
