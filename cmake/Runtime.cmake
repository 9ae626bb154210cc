# How fmt, zlib, zstd and the C++ library are linked. Self-contained, the program and the library
# need only glibc, so they work beside whatever versions of the others a machine or a process has.

find_package(fmt 9...<10 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_library(ZLIB_ARCHIVE libz.a)
find_library(ZSTD_ARCHIVE libzstd.a)

# A sanitizer must see the C++ library's calls, so it needs the shared one.
set(can_link_statically OFF)
if(ZLIB_ARCHIVE AND ZSTD_ARCHIVE AND NOT WAVEHONE_SANITIZE)
  set(can_link_statically ON)
endif()
option(WAVEHONE_SELF_CONTAINED "Link everything but glibc statically" ${can_link_statically})

add_library(wavehone_compression INTERFACE)
target_include_directories(wavehone_compression SYSTEM INTERFACE ${ZLIB_INCLUDE_DIRS})

if(NOT WAVEHONE_SELF_CONTAINED)
  target_link_libraries(wavehone_compression INTERFACE ZLIB::ZLIB ${ZSTD_LIBRARY})
  add_library(wavehone_fmt INTERFACE)
  target_link_libraries(wavehone_fmt INTERFACE fmt::fmt)
  set(WAVEHONE_RUNTIME_LINK_OPTIONS "")
  return()
endif()

if(NOT ZLIB_ARCHIVE OR NOT ZSTD_ARCHIVE)
  message(FATAL_ERROR "WAVEHONE_SELF_CONTAINED needs libz.a and libzstd.a.")
endif()
target_link_libraries(wavehone_compression INTERFACE ${ZLIB_ARCHIVE} ${ZSTD_ARCHIVE})
set(WAVEHONE_RUNTIME_LINK_OPTIONS -static-libstdc++ -static-libgcc)

# Distributions have no archive of fmt, and its header-only form adds seconds to every compilation.
add_library(wavehone_fmt STATIC ${PROJECT_SOURCE_DIR}/src/support/fmt9.cpp)
target_include_directories(wavehone_fmt SYSTEM PUBLIC
                           $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(wavehone_fmt PUBLIC
                           $<TARGET_PROPERTY:fmt::fmt,INTERFACE_COMPILE_DEFINITIONS>)
