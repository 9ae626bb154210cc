; Each case is a function of its own, whose only result is v0.
.macro begin name
  .type \name,@function
\name:
.endm

.macro finish
  ds_write_b32 v9, v0
  s_endpgm
.endm
