; An image instruction whose addresses are neighbours needs no list of them.

; RUN: wavehone opt --mcpu=gfx1030 %s -o - | %mc -mcpu=gfx1030 | FileCheck %s
; RUN: wavehone opt --mcpu=gfx1100 %s -o - | %mc -mcpu=gfx1100 | FileCheck %s

  image_sample v0, [v4, v5], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_2D
  ; CHECK: image_sample v0, v[4:5], s[0:7], s[8:11]
  image_load v1, [v4, v5, v6], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_3D
  ; CHECK: image_load v1, v[4:6], s[0:7]
  image_load v2, [v5, v4], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D
  ; CHECK: image_load v2, [v5, v4], s[0:7]
  image_load v3, [v4, v5, v7], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_3D
  ; CHECK: image_load v3, [v4, v5, v7], s[0:7]
  s_endpgm
