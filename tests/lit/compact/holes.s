; Registers are renumbered only where more waves then fit.
; DEFINE: %{opt} = wavehone opt - -o - --mcpu=gfx1030 --passes=compact
; RUN: %{opt} < %s | grep -v '^;' | FileCheck %s
; CHECK:     global_load_dword v{{[0-9]}},
; CHECK:     .amdhsa_next_free_vgpr {{[0-9]$}}

; A cap that the user states. Eight waves need more than 112 registers.
; RUN: %{opt} --max-occupancy=8 < %s | grep -v '^;' | FileCheck %s --check-prefix=EIGHT
; EIGHT: .amdhsa_next_free_vgpr 1{{1[3-9]|2[0-8]}}

; No change at the cap, under a cap that the descriptor shows, where LDS is the limit, or where the
; size of LDS is unknown.
; RUN: %{opt} --max-occupancy=4 < %s | FileCheck %s --check-prefix=SAME
; RUN: sed 's/vgpr 201$/vgpr 256/' %s | %{opt} | FileCheck %s --check-prefix=SAME
; RUN: %{opt} --lds=65536 --block=64 < %s | FileCheck %s --check-prefix=SAME
; RUN: sed 's/^  s_endpgm/  ds_write_b32 v0, v1\n&/' %s | %{opt} | FileCheck %s --check-prefix=SAME
; SAME: {{^}}  global_load_dword v200

k:
  v_lshlrev_b32 v1, 2, v0
  global_load_dword v200, v1, s[2:3]
  s_waitcnt vmcnt(0)
  v_xor_b32 v200, v200, v0
  global_store_dword v1, v200, s[2:3]
  s_endpgm

.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 201
  .amdhsa_next_free_sgpr 16
  .amdhsa_wavefront_size32 1
.end_amdhsa_kernel
