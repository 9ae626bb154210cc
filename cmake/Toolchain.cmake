# Warnings, the compiler cache, and the shape of a layer.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  if(WAVEHONE_PCH)
    # Without these, ccache caches nothing that uses a precompiled header.
    list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER
         env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime)
  endif()
endif()

# The layers go into the shared library too, which exports only what the public API marks.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Table rows name only the columns that they need.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(WAVEHONE_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports both inside its own std::string and std::optional (GCC bugs 105329, 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

# Inside another project, names such as `support` and `ir` may be taken.
set(WAVEHONE_LAYER_PREFIX "")
if(NOT PROJECT_IS_TOP_LEVEL)
  set(WAVEHONE_LAYER_PREFIX wavehone_)
endif()

# As target_link_libraries, for layers by their plain names and for any other library.
function(wavehone_link_layers target scope)
  foreach(library IN LISTS ARGN)
    if(TARGET ${WAVEHONE_LAYER_PREFIX}${library})
      string(PREPEND library "${WAVEHONE_LAYER_PREFIX}")
    endif()
    target_link_libraries(${target} ${scope} ${library})
  endforeach()
endfunction()

# One folder under src/ is one static library.
function(wavehone_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "SOURCES;USES")
  set(target ${WAVEHONE_LAYER_PREFIX}${name})
  add_library(${target} STATIC ${layer_SOURCES})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  wavehone_link_layers(${target} PUBLIC ${layer_USES})
  if(WAVEHONE_PCH)
    target_precompile_headers(${target} REUSE_FROM wavehone_pch)
  endif()
endfunction()
