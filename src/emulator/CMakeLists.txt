wavehone_layer(emulator
  SOURCES decode_cache.cpp floats.cpp initial_state.cpp kernarg.cpp launch.cpp operands.cpp
          scheduler.cpp trace.cpp wave.cpp matrix/layout.cpp matrix/operand.cpp matrix/product.cpp
          matrix/shape.cpp matrix/sums.cpp memory/access.cpp memory/addressing.cpp
          memory/atomics.cpp memory/buffer.cpp memory/flat.cpp memory/formats.cpp
          memory/global_memory.cpp memory/lds.cpp memory/permutes.cpp memory/resource.cpp
          memory/scalar_memory.cpp memory/transpose.cpp scalar/alu.cpp scalar/control.cpp
          scalar/float_operations.cpp scalar/integer_operations.cpp vector/bits.cpp
          vector/comparisons.cpp vector/conversions.cpp vector/cross_lane.cpp
          vector/decode_operands.cpp vector/division.cpp vector/dots.cpp vector/dpp.cpp
          vector/execute.cpp vector/float_ops.cpp vector/fp6_conversions.cpp vector/integers.cpp
          vector/min_max.cpp vector/operation.cpp vector/vector_alu.cpp
  USES formats_object ir)
# The host must round each operation by itself, as the GPU does.
target_compile_options(${WAVEHONE_LAYER_PREFIX}emulator PRIVATE -ffp-contract=off)
