; Outside HSA there is no version or target directive: the command in the first lines says it all.

; DEFINE: %{flags} =
; DEFINE: %{round_trip} = llvm-mc %{flags} -filetype=obj %s -o %t.o && \
; DEFINE:   wavehone opt --passes=none --emit=asm %t.o -o %t.s && \
; DEFINE:   FileCheck %s -DFLAGS="%{flags}" --implicit-check-not=.amdhsa < %t.s && \
; DEFINE:   llvm-mc %{flags} -filetype=obj %t.s -o %t.again.o && cmp %t.o %t.again.o

; REDEFINE: %{flags} = -triple=amdgcn -mcpu=gfx906
; RUN: %{round_trip}
; REDEFINE: %{flags} = -triple=amdgcn-mesa-mesa3d -mcpu=gfx906 -mattr=-sramecc,-xnack
; RUN: %{round_trip}
; REDEFINE: %{flags} = -triple=amdgcn-amd-amdpal -mcpu=gfx1030
; RUN: %{round_trip}

; CHECK:      llvm-mc [[FLAGS]] -filetype=obj
; CHECK:      shader:
; CHECK-NEXT: s_endpgm
  .text
  .type shader,@function
shader:
  s_endpgm
