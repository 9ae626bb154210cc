# The target `wavehone_pch`: one precompiled header for all layers. A source must still include
# what it uses; `make lint` checks that.

set(empty_source ${PROJECT_BINARY_DIR}/pch.cpp)
file(CONFIGURE OUTPUT ${empty_source} CONTENT "")
add_library(wavehone_pch OBJECT ${empty_source})
wavehone_link_layers(wavehone_pch PRIVATE llvm wavehone_fmt)

set(headers
  algorithm array atomic bit bitset charconv cmath cstdint deque filesystem functional iterator
  limits map memory mutex numeric optional random ranges set span string string_view tuple
  unordered_map utility variant vector
  fmt/core.h fmt/format.h fmt/ranges.h
  llvm/ADT/DenseMap.h llvm/ADT/SmallVector.h llvm/ADT/StringExtras.h llvm/ADT/StringRef.h)
list(TRANSFORM headers REPLACE ".+" "<\\0>")
target_precompile_headers(wavehone_pch PRIVATE ${headers})

# ccache needs Clang's header to be free of timestamps, and GCC's to show in preprocessed output.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)
target_compile_options(wavehone_pch PRIVATE
                       "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
