; A relocation moves with its field, and its addend follows its target.

; RUN: %mc -mcpu=gfx1030 -filetype=obj %s -o %t.o
; RUN: wavehone opt %t.o -o - | llvm-objdump -dr - | FileCheck %s

; The same in REL form, where the addend stands in the field.
; RUN: llvm-mc -triple=amdgcn-amd-amdpal -mcpu=gfx1030 -filetype=obj %s -o %t.rel.o
; RUN: llvm-readelf -S %t.rel.o | grep -F .rel.text
; RUN: wavehone opt %t.rel.o -o - | llvm-objdump -dr - | FileCheck %s --check-prefix=REL

  .type function,@function
function:
  v_mov_b32_e64 v0, 0

; A literal that the linker fills in is no constant, so s_movk_i32 will not do.
; CHECK:      s_mov_b32 s0,
; CHECK-NEXT: 0008: R_AMDGPU_ABS32_LO elsewhere
  s_mov_b32 s0, elsewhere@abs32@lo

; CHECK:      0014: R_AMDGPU_REL32_LO .text+0x2c
; CHECK:      001c: R_AMDGPU_REL32_HI .text+0x34
; REL:        s_add_u32 {{.*}} 0000002C
; REL-NEXT:   0014: R_AMDGPU_REL32_LO .text
  s_getpc_b64 s[2:3]
  s_add_u32 s2, s2, .Lfar@rel32@lo+4
  s_addc_u32 s3, s3, .Lfar@rel32@hi+12
  s_setpc_b64 s[2:3]
  s_endpgm
.Lfar:
; CHECK:      v_mov_b32_e32 v1, 0 {{.*}}0028:
; CHECK:      002c: R_AMDGPU_REL16 .text.other+0x8
  v_mov_b32_e64 v1, 0
  s_branch .Lother

; A branch from another section leads into this one, so it stays as it is.
; CHECK:      v_mov_b32_e64 v2, 0
  .section .text.other,"ax"
  v_mov_b32_e64 v2, 0
.Lother:
  s_endpgm
