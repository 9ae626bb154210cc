; Arguments by name from a JSON file, and views of one buffer.

; RUN: rm -rf %t && mkdir -p %t/data && cd %t && %npy data/x.npy 4 && %npy data/y.npy 2
; DEFINE: %{run} = wavehone run --mcpu=gfx942 -I %S %s --grid=1 --block=2 --args=data/args.json
; DEFINE: %{given} = > data/args.json && %{run}
; DEFINE: %{refused} = > data/args.json && %bad_input %{run} >> log

; Paths start at the JSON file, and padding is zero.
; RUN: echo '{"addend": "i32:10", "in": "x.npy+8", "out": "inout:y.npy"}' %{given}
; RUN: %npy data/y.npy > log
; CHECK: 12 13
; Arguments by position come first, and an offset names what has no name of its own.
; RUN: echo '{"addend": "i32:0", "in": "x.npy", "@8": "u32:5"}' %{given} inout:data/y.npy
; RUN: %npy data/y.npy >> log
; CHECK-NEXT: 5 6
; RUN: echo '["inout:x.npy+8", "u32:0", "u32:0", "x.npy", "u64:0", "i32:7"]' %{given}
; RUN: %npy data/x.npy >> log
; CHECK-NEXT: 0 1 7 8
; RUN: echo '{"addend": "i32:0", "in": "x.npy+12", "out": null}' > data/args.json
; RUN: %stops %{run} >> log
; CHECK-NEXT: reads 4 bytes at offset 16 of data/x.npy, which has 16 bytes

; RUN: echo '{"out": null}' %{refused}
; CHECK: k lacks 2 arguments: a buffer (in), a value of 4 bytes (addend)
; RUN: echo '{"adend": "i32:1"}' %{refused}
; CHECK-NEXT: k has no argument 'adend'; did you mean 'addend'?
; RUN: echo '{"pad": "i32:1"}' %{refused}
; CHECK-NEXT: several arguments named 'pad'; name each by its offset, as in '@8'
; RUN: echo '{"out": null, "@0": null}' %{refused}
; CHECK-NEXT: argument '@0' of k is given twice
; RUN: echo '{"out": null, "out": null}' %{refused}
; CHECK-NEXT: args.json: error: argument 'out' is given twice
; RUN: echo '{"out": null, "in": null, "addend": "i64:1"}' %{refused}
; CHECK-NEXT: must be a value of 4 bytes (addend), not 'i64:1'
; RUN: echo '{"addend": 1}' %{refused}
; CHECK-NEXT: 1 needs a type, as in "i32:1"
; RUN: echo '{"in": "x.npy+17"}' %{refused}
; CHECK-NEXT: 'x.npy+17' points outside data/x.npy, which has 16 bytes
; RUN: echo '{"in": ["x.npy"]}' %{refused}
; CHECK-NEXT: an argument is a string, null,
; RUN: echo '{"in": {"array": ["lds:4"]}}' %{refused}
; CHECK-NEXT: 'lds:4' cannot stand in a struct or array
; RUN: echo '{"in": ' %{refused}
; CHECK-NEXT: args.json: error: it is not JSON: parse error at line 2
; RUN: echo '{"values": null}' > data/args.json
; RUN: %bad_input wavehone run %examples/scale.s --grid=1 --block=1 --args=data/args.json >> log
; CHECK-NEXT: no metadata to find 'values' in
; RUN: FileCheck %s < log

  .include "Inputs/named.inc"
