wavehone_layer(mc
  SOURCES codec.cpp crash_recovery.cpp inline_constants.cpp llvm_target.cpp opcode_table.cpp
          register.cpp register_classes.cpp target_name.cpp unused_fields.cpp yaml_limits.cpp
          asm/assembler.cpp asm/expression_limits.cpp asm/lexical.cpp asm/newer_syntax.cpp
          asm/output_limits.cpp asm/parser_limits.cpp asm/preprocessor.cpp asm/source_manager.cpp
          asm/tracer.cpp
  USES support)
