; MIR as llc prints it at each stage: it comes back byte for byte, and llc finishes what opt changed.

; DEFINE: %{cpu} =
; DEFINE: %{stage} =
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=%{cpu}
; DEFINE: %{round_trip} = %{llc} -stop-before=%{stage} %s -o %t.mir && \
; DEFINE:   wavehone opt --mcpu=%{cpu} --passes=none %t.mir -o %t.same && cmp %t.mir %t.same
; DEFINE: %{finish} = %{round_trip} && \
; DEFINE:   wavehone opt --mcpu=%{cpu} --passes=shrink %t.mir -o %t.out.mir && \
; DEFINE:   %{llc} -verify-machineinstrs -start-before=%{stage} %t.out.mir -o - | FileCheck %s

; REDEFINE: %{cpu} = gfx942
; REDEFINE: %{stage} = si-fold-operands
; RUN: %{finish}
; RUN: FileCheck %s --check-prefix=SSA < %t.out.mir
; RUN: not cmp -s %t.mir %t.out.mir
; REDEFINE: %{stage} = si-shrink-instructions
; RUN: %{finish}
; REDEFINE: %{stage} = post-RA-hazard-rec
; RUN: %{finish}
; RUN: FileCheck %s --check-prefix=ALLOCATED < %t.out.mir

; REDEFINE: %{cpu} = gfx900
; REDEFINE: %{stage} = si-shrink-instructions
; RUN: %{finish}

; In wave32 llc prints an implicit $vcc_lo that it cannot read itself.
; REDEFINE: %{cpu} = gfx1100
; RUN: %{round_trip}
; REDEFINE: %{stage} = post-RA-hazard-rec
; RUN: %{round_trip}
; REDEFINE: %{cpu} = gfx1200
; RUN: %{round_trip}

; Generic opcodes, banks and types.
; RUN: opt -strip-debug %s | %{llc} -global-isel -stop-before=instruction-select -o %t.mir
; RUN: FileCheck %s --check-prefix=GENERIC < %t.mir
; RUN: wavehone opt --mcpu=%{cpu} --passes=shrink %t.mir -o - | cmp - %t.mir

; CHECK: s_swappc_b64
; CHECK: s_endpgm

; SSA-DAG: PHI
; SSA-DAG: REG_SEQUENCE
; SSA-DAG: %stack.0
; SSA-DAG: target-flags({{.*}}) @table
; SSA-DAG: :: (load (s32) from
; SSA-DAG: DBG_VALUE
; SSA-DAG: INLINEASM
; SSA-DAG: V_MUL_F32_e32 {{.*}} debug-location

; ALLOCATED-DAG: BUNDLE
; ALLOCATED-DAG: renamable
; ALLOCATED-DAG: liveins:

; GENERIC: :vgpr(s32) = G_FMUL

@table = addrspace(1) global [64 x float] zeroinitializer

declare void @consume(ptr addrspace(5))

define amdgpu_kernel void @"sum of, all"(ptr addrspace(1) %out, i32 %count) !dbg !3 {
entry:
  %slot = alloca float, addrspace(5)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %index = phi i32 [ %lane, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %more, %loop ]
  %at = getelementptr float, ptr addrspace(1) @table, i32 %index
  %value = load float, ptr addrspace(1) %at
  %scaled = fmul float %value, 10.0, !dbg !6
    #dbg_value(float %scaled, !4, !DIExpression(), !6)
  %more = fadd float %sum, %scaled
  %next = add i32 %index, 64
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  %copy = call float asm "v_mov_b32 $0, $1 ; (a, b", "=v,v"(float %more)
  store float %copy, ptr addrspace(5) %slot
  call void @consume(ptr addrspace(5) %slot)
  store float %more, ptr addrspace(1) %out
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "sum.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "sum", file: !1, type: !7, unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "scaled", scope: !3, type: !5)
!5 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!6 = !DILocation(line: 2, scope: !3)
!7 = !DISubroutineType(types: !{})
