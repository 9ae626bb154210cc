  .text
  .globl answer
answer:
  .long 42

  .section .hip_fatbin,"a"
  .p2align 12
  .incbin "first.hipfb"
  .p2align 12
  .incbin "second.hipfb"
