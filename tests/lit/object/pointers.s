; A distance that is added to s_getpc_b64 follows both of its ends. Data in .text stays where it is.

; RUN: %mc -mcpu=gfx942 -filetype=obj %s -o %t.o
; RUN: ld.lld -shared -Ttext=0x10000 --section-start=.rodata=0x8000 %t.o -o %t.so
; RUN: wavehone opt --passes=shrink %t.so -o %t.new.so && llvm-objdump -d %t.new.so | FileCheck %s

; Linking the optimised relocatable object gives the same code.
; RUN: wavehone opt --passes=shrink %t.o -o %t.new.o
; RUN: ld.lld -shared -Ttext=0x10000 --section-start=.rodata=0x8000 %t.new.o -o - | \
; RUN:   llvm-objdump -d - | FileCheck %s

  .type function,@function
function:
  v_mov_b32_e64 v0, 0

; To another section: 0x8000 - 0x10008.
; CHECK:      s_getpc_b64 {{.*}}010004:
; CHECK-NEXT: s_add_u32 s0, s0, 0xffff7ff8
; CHECK-NEXT: s_addc_u32 s1, s1, {{.*}} FFFFFFFF
  s_getpc_b64 s[0:1]
  s_add_u32 s0, s0, constants@rel32@lo+4
  s_addc_u32 s1, s1, constants@rel32@hi+12
  s_load_dword s4, s[0:1], 0

; To data in this one: 0x10088 - 0x10024.
; CHECK:      s_getpc_b64 {{.*}}010020:
; CHECK-NEXT: s_add_u32 s2, s2, 0x64
  s_getpc_b64 s[2:3]
.Lbase:
  s_add_u32 s2, s2, table - .Lbase
  s_addc_u32 s3, s3, 0
  s_load_dword s5, s[2:3], 0

; A compiler's long branch: 0x10058 - 0x1003c.
; CHECK:      s_getpc_b64 {{.*}}010038:
; CHECK-NEXT: s_add_u32 s6, s6, {{.*}} 8006FF06 0000001C
  s_getpc_b64 s[6:7]
.Lpost:
  s_add_u32 s6, s6, (forward - .Lpost) & 0xffffffff
  s_addc_u32 s7, s7, (forward - .Lpost) >> 32
  s_setpc_b64 s[6:7]
backward:
  v_mov_b32_e64 v1, 0
  s_endpgm

; Tensile's, backwards: 0x10050 - 0x10060 - 4.
; CHECK:      10058 <forward>:
; CHECK:      s_getpc_b64 {{.*}}01005C:
; CHECK-NEXT: s_add_i32 s8, {{.*}} 810884FF FFFFFFEC
forward:
  v_mov_b32_e64 v2, 0
  s_getpc_b64 s[6:7]
  s_add_i32 s8, backward, 4
  s_abs_i32 s8, s8
  s_sub_u32 s6, s6, s8
  s_subb_u32 s7, s7, 0
  s_setpc_b64 s[6:7]

; These words would read as an instruction that can shrink.
; CHECK:      10088 <table>:
; CHECK-NEXT: D1410000 00000101
  .long 0
table:
  .long 0xd1410000, 0x00000101, 0xbf810000

  .rodata
constants:
  .long 1
