; Freeing the VGPRs frees the wave's scratch too.
; RUN: %exact --mcpu=gfx1100
; RUN: %slack --mcpu=gfx1100 2>&1 | %findings
; RUN: %fix --mcpu=gfx1100 -o %t.s && %recheck --mcpu=gfx1100 %t.s
; RUN: %exact --mcpu=gfx1200 --defsym GFX12=1
; RUN: %slack --mcpu=gfx1200 --defsym GFX12=1 2>&1 | %findings
.include "case.inc"

.macro wait_for_stores count
  .ifdef GFX12
    s_wait_storecnt \count
  .else
    s_waitcnt_vscnt null, \count
  .endif
  s_nop 0
.endm

case scratch
  scratch_store_b32 off, v0, off
  global_store_b32 v0, v1, s[0:1]
  wait_for_stores 1 + SLACK
  ; CHECK: :[[@LINE+1]]:3: error: {{.*}} while scratch_store_b32 may still be storing [scratch-store-to-dealloc]
  s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
  s_endpgm

case flat
  flat_store_b32 v[0:1], v2
  wait_for_stores SLACK
  ; CHECK: :[[@LINE+1]]:3: warning: {{.*}} perhaps not to scratch [scratch-store-to-dealloc]
  s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
  s_endpgm

case callee
  s_swappc_b64 s[30:31], s[4:5]
  wait_for_stores SLACK
  ; CHECK: :[[@LINE+1]]:3: warning: {{.*}} [scratch-store-to-dealloc]
  s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
  s_endpgm

case other_message
  scratch_store_b32 off, v0, off
  s_sendmsg sendmsg(MSG_INTERRUPT)
  s_endpgm
