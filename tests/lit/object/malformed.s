; A damaged ELF file is bad input, and the error names what is wrong.
; RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: wavehone stats %t.o

; RUN: head -c 40 %t.o | %bad_input wavehone stats - | FileCheck %s --check-prefix=HEADER
; HEADER: error: truncated: the ELF header takes 64 bytes

; RUN: head -c -8 %t.o | %bad_input wavehone stats - | FileCheck %s --check-prefix=TABLE
; TABLE: error: malformed ELF: section table goes past the end of file

; The last two bytes of the header are the index of the section names.
; RUN: cat %t.o > %t.names.o
; RUN: printf 'c' | dd of=%t.names.o bs=1 seek=62 conv=notrunc
; RUN: %bad_input wavehone stats %t.names.o | FileCheck %s --check-prefix=NAMES
; NAMES: error: malformed ELF: section header string table index 99 does not exist

kernel:
  s_endpgm
