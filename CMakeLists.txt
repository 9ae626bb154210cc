cmake_minimum_required(VERSION 3.25)
project(wavehone VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Optimiser and checker for AMD GPU machine code")

include(CMakeDependentOption)
cmake_dependent_option(WAVEHONE_TESTS "Build the tests" ON PROJECT_IS_TOP_LEVEL OFF)
option(WAVEHONE_INSTALL "Add the rules that install wavehone" ${PROJECT_IS_TOP_LEVEL})
option(WAVEHONE_WERROR "Treat compiler warnings as errors" OFF)
# A user's launcher, such as distcc, may not support precompiled headers.
cmake_dependent_option(WAVEHONE_PCH "Precompile the common headers" ON
                       "NOT CMAKE_CXX_COMPILER_LAUNCHER" OFF)

# These need Clang.
set(WAVEHONE_SANITIZE OFF CACHE STRING "OFF, address (ASan and UBSan) or thread (TSan)")
set_property(CACHE WAVEHONE_SANITIZE PROPERTY STRINGS OFF address thread)
option(WAVEHONE_FUZZ "Build the fuzzers with libFuzzer" OFF)
option(WAVEHONE_COVERAGE "Record source-based coverage in the build folder's profiles/" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# Assertions guard soundness, so a release keeps them.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

include(cmake/Toolchain.cmake)
include(cmake/Instrumentation.cmake)
include(cmake/Runtime.cmake)
include(cmake/Llvm.cmake)
if(WAVEHONE_PCH)
  include(cmake/PrecompiledHeader.cmake)
endif()
find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
# toml++ is used as headers alone; its CMake package would add a shared library.
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
add_library(tomlplusplus::headers INTERFACE IMPORTED)
target_include_directories(tomlplusplus::headers INTERFACE ${TOML_INCLUDE_DIR})

if(WAVEHONE_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
endif()

add_subdirectory(src)
include(cmake/wavehoneFunctions.cmake)
if(WAVEHONE_INSTALL)
  include(cmake/Install.cmake)
endif()
if(WAVEHONE_INSTALL AND PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()
if(WAVEHONE_TESTS)
  add_subdirectory(tests)
endif()
