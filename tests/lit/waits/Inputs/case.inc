; Starts a function of its own.
.macro case name
  .globl \name
  .type \name,@function
\name:
.endm
