wavehone_layer(ir
  SOURCES alu.cpp editor.cpp entry.cpp instruction.cpp module.cpp scheduling_mode.cpp vopd.cpp
          encoding/codec.cpp encoding/layout.cpp encoding/operand_errata.cpp encoding/select.cpp
  USES isa)
