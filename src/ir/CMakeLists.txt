wavehone_layer(ir
  SOURCES alu.cpp codec.cpp dual.cpp editing.cpp entry.cpp instruction.cpp layout.cpp module.cpp selector.cpp
  USES isa)
