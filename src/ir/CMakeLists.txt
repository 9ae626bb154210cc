wavehone_layer(ir
  SOURCES alu.cpp builder.cpp editor.cpp effects.cpp entry.cpp frame.cpp function.cpp hints.cpp
          instruction.cpp integer_alu.cpp module.cpp printer.cpp scheduling_mode.cpp validator.cpp
          vopd.cpp encoding/codec.cpp encoding/dpp_encodings.cpp encoding/layout.cpp
          encoding/operand_errata.cpp encoding/select.cpp encoding/vgpr_msbs.cpp
  USES isa)
