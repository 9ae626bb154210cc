; A location that names a register is dropped where that register may no longer hold its value.
; DEFINE: %{locations} = sh -c 'llvm-dwarfdump --verify $1 >&2 && llvm-dwarfdump --debug-info $1' -
; RUN: %mc -mcpu=gfx942 -filetype=obj %s -o %t.o && ld.lld -shared %t.o -o %t.hsaco
; RUN: wavehone opt %t.o -o %t.out.o && %{locations} %t.out.o | FileCheck %s
; RUN: wavehone opt %t.hsaco -o %t.out.hsaco && %{locations} %t.out.hsaco | FileCheck %s
; RUN: wavehone opt %t.out.o -o %t.again.o && cmp %t.out.o %t.again.o

; The same holds in a source.
; RUN: wavehone opt %s --mcpu=gfx942 -o %t.s && %mc -mcpu=gfx942 -filetype=obj %t.s -o %t.source.o
; RUN: %{locations} %t.source.o | FileCheck %s

; Another encoding changes no value.
; RUN: wavehone opt %t.o -o %t.shrunk.o --passes=shrink && not cmp %t.o %t.shrunk.o
; RUN: %{locations} %t.shrunk.o | not grep DW_OP_nop

.macro function name
  .uleb128 2
  .quad \name
  .long .L\name\()_end - \name
.endm
.macro variable name
  .uleb128 3
  .asciz "\name"
.endm
.macro listed name
  .uleb128 4
  .asciz "\name"
  .long .L\name
.endm
.macro range start, end
  .byte 8 ; DW_LLE_start_length
  .quad \start
  .uleb128 \end - \start
.endm

.type folded,@function
folded:
  v_mov_b32 v2, 7
.Lconstant_set:
  v_add_u32 v3, v2, v0
  v_xor_b32_e64 v4, v3, v0
.Lshrunk_set:
  ds_write_b32 v0, v4
  v_not_b32 v2, v4
.Lreused:
  ds_write_b32 v0, v2 offset:4
  s_endpgm
.Lfolded_end:

.type renumbered,@function
renumbered:
  global_load_dword a0, v0, s[0:1]
  s_waitcnt vmcnt(0)
.Lloaded:
  v_accvgpr_read_b32 v2, a0
  v_not_b32 v1, v2
  global_store_dword v0, v2, s[0:1]
  global_store_dword v0, v1, s[0:1] offset:4
  s_endpgm
.Lrenumbered_end:

.type untouched,@function
untouched:
  ds_write_b32 v0, v2
  s_endpgm
.Luntouched_end:

.section .debug_abbrev
  .byte 1, 0x11, 1, 0, 0                          ; a compile unit
  .byte 2, 0x2e, 1, 0x11, 0x01, 0x12, 0x06, 0, 0  ; a subprogram: low_pc, high_pc
  .byte 3, 0x34, 0, 0x03, 0x08, 0x02, 0x18, 0, 0  ; a variable: name, expression
  .byte 4, 0x34, 0, 0x03, 0x08, 0x02, 0x17, 0, 0  ; a variable: name, list
  .byte 0

.section .debug_info
  .long .Linfo_end - .Linfo
.Linfo:
  .short 5
  .byte 1, 8
  .long .debug_abbrev
  .uleb128 1

  function folded
; The move of 7 is deleted, and the register gets another value later.
; CHECK:      "constant"
; CHECK:      ): DW_OP_nop, DW_OP_nop, DW_OP_nop{{$}}
; CHECK-NEXT: ): DW_OP_regx VGPR2)
  listed constant
; CHECK:      "shrunk"
; CHECK:      ): DW_OP_regx VGPR4)
  listed shrunk
; CHECK:      "argument"
; CHECK-NEXT: (DW_OP_regx VGPR0)
  variable argument
  .byte 3, 0x90, 0x80, 0x14
; CHECK:      "pieces"
; CHECK-NEXT: (DW_OP_nop{{(, DW_OP_nop)*}})
  variable pieces
  .byte 10, 0x90, 0x80, 0x14, 0x93, 4, 0x90, 0x82, 0x14, 0x93, 4
; An operation that is not understood may read any register.
; CHECK:      "unknown"
; CHECK-NEXT: (DW_OP_nop)
  variable unknown
  .byte 1, 0xe0
  .byte 0

  function renumbered
; CHECK:      "accumulator"
; CHECK:      ): DW_OP_nop, DW_OP_nop, DW_OP_nop)
  listed accumulator
; CHECK:      "scalar"
; CHECK-NEXT: (DW_OP_regx SGPR0)
  variable scalar
  .byte 2, 0x90, 32
  .byte 0

  function untouched
; CHECK:      "neighbour"
; CHECK-NEXT: (DW_OP_regx VGPR2)
  variable neighbour
  .byte 3, 0x90, 0x82, 0x14
  .byte 0, 0
.Linfo_end:

.section .debug_loclists
  .long .Llists_end - .Llists
.Llists:
  .short 5
  .byte 8, 0
  .long 0
.Lconstant:
  range .Lconstant_set, .Lshrunk_set
  .byte 3, 0x90, 0x82, 0x14
  range .Lreused, .Lfolded_end
  .byte 3, 0x90, 0x82, 0x14
  .byte 0
.Lshrunk:
  range .Lshrunk_set, .Lfolded_end
  .byte 3, 0x90, 0x84, 0x14
  .byte 0
.Laccumulator:
  range .Lloaded, .Lrenumbered_end
  .byte 3, 0x90, 0x80, 0x18
  .byte 0
.Llists_end:
