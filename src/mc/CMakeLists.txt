wavehone_layer(mc LLVM
  SOURCES assembler.cpp catalogue.cpp guard.cpp inline_constants.cpp limited_streamer.cpp
          limiter.cpp llvm_target.cpp machine.cpp newer_syntax.cpp preprocessor.cpp register.cpp
          register_classes.cpp sources.cpp symbol_meter.cpp syntax.cpp target_name.cpp tracer.cpp
          yaml.cpp
  USES support)
