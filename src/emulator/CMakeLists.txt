wavehone_layer(emulator
  SOURCES bind_arguments.cpp decode_cache.cpp float_formats.cpp initial_state.cpp kernarg.cpp
          launch.cpp operands.cpp wave.cpp wave_scheduler.cpp matrix/accumulate.cpp
          matrix/blocked.cpp matrix/layout.cpp matrix/multiply.cpp matrix/operand.cpp
          matrix/shape.cpp matrix/strip_sums.cpp memory/access.cpp memory/addressing.cpp
          memory/atomics.cpp memory/buffer.cpp memory/buffer_formats.cpp memory/buffer_resource.cpp
          memory/flat.cpp memory/global_memory.cpp memory/lds.cpp memory/permutes.cpp
          memory/scalar_memory.cpp memory/transpose.cpp memory/whole_wave.cpp
          profile/memory_geometry.cpp profile/profiler.cpp scalar/alu.cpp scalar/control.cpp
          scalar/float_ops.cpp scalar/integer_ops.cpp vector/alu.cpp vector/bit_ops.cpp
          vector/comparisons.cpp vector/conversions.cpp vector/cross_lane.cpp
          vector/decode_operands.cpp vector/division.cpp vector/dot_products.cpp vector/dpp.cpp
          vector/execute.cpp vector/float_ops.cpp vector/integer_ops.cpp
          vector/min_max.cpp vector/operation.cpp vector/wave_loops.cpp vector/whole_wave.cpp
          parallel_workgroups.cpp workgroup_runner.cpp race/counters.cpp race/detector.cpp
          race/footprint.cpp race/happens_before.cpp race/polling.cpp race/shadow_memory.cpp
          race/undefined_values.cpp matrix/block_scales.cpp memory/async_copy.cpp
          memory/tensor_copy.cpp vector/block_conversions.cpp vgpr_msbs.cpp
  USES formats_object ir)
# The host must round each operation by itself, as the GPU does.
target_compile_options(${WAVEHONE_LAYER_PREFIX}emulator PRIVATE -ffp-contract=off)

# The loops of the fast paths must vectorise. Nothing reads errno or the host's exception flags.
set(vectorised -fno-math-errno -fno-trapping-math)
if(NOT WAVEHONE_SANITIZE AND NOT WAVEHONE_COVERAGE)
  list(APPEND vectorised $<$<NOT:$<CONFIG:Debug>>:-O3>)
endif()
set_source_files_properties(
  matrix/blocked.cpp matrix/strip_sums.cpp vector/wave_loops.cpp vector/whole_wave.cpp
  PROPERTIES COMPILE_OPTIONS "${vectorised}" SKIP_PRECOMPILE_HEADERS ON)
