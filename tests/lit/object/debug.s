; Line tables, ranges and frame data follow the code.

; DEFINE: %{version} =
; DEFINE: %{dump} = llvm-dwarfdump --debug-info --debug-line --debug-frame
; DEFINE: %{try} = %mc -mcpu=gfx942 -g -dwarf-version=%{version} -filetype=obj %s -o %t.o && \
; DEFINE:   ld.lld -shared -Ttext=0x10000 %t.o -o %t.so && \
; DEFINE:   wavehone opt %t.o -o - | %{dump} - | FileCheck %s && \
; DEFINE:   wavehone opt %t.so -o - | %{dump} - | FileCheck %s
; REDEFINE: %{version} = 4
; RUN: %{try}
; REDEFINE: %{version} = 5
; RUN: %{try}

; RUN: llvm-objcopy --compress-debug-sections=zlib %t.so %t.packed.so
; RUN: wavehone opt %t.packed.so -o %t.new.so 2>&1 | FileCheck %s --check-prefix=PACKED
; RUN: cmp %t.packed.so %t.new.so
; PACKED: function is left alone: its debug data cannot follow: {{.*}}compressed

; CHECK: DW_AT_high_pc (0x{{0+1?}}000c)
; CHECK: FDE {{.*}} pc={{0+1?}}0000...{{0+1?}}000c
; CHECK: DW_CFA_advance_loc: 4
  .cfi_sections .debug_frame
  .type function,@function
function:
  .cfi_startproc
  v_mov_b32_e64 v0, 0     ; CHECK:      0x{{0+1?}}0000 [[#@LINE]]
  .cfi_undefined 16
  v_mov_b32_e64 v1, 0     ; CHECK-NEXT: 0x{{0+1?}}0004 [[#@LINE]]
  s_setpc_b64 s[30:31]    ; CHECK-NEXT: 0x{{0+1?}}0008 [[#@LINE]]
  .cfi_endproc            ; CHECK-NEXT: 0x{{0+1?}}000c {{.*}} end_sequence
