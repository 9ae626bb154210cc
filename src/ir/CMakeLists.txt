wavehone_layer(ir
  SOURCES alu.cpp codec.cpp dual.cpp editing.cpp entry.cpp instruction.cpp layout.cpp module.cpp
          operand_errata.cpp scheduling_mode.cpp selector.cpp
  USES isa)
