wavehone_layer(mc LLVM
  SOURCES assembler.cpp catalogue.cpp guard.cpp inline_constants.cpp llvm_target.cpp machine.cpp
          register.cpp register_classes.cpp
  USES support)
