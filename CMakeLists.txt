cmake_minimum_required(VERSION 3.25)
project(wavehone VERSION 0.1.0 LANGUAGES C CXX)

option(WAVEHONE_TESTS "Build the tests" ON)
option(WAVEHONE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# Assertions guard soundness, so a release keeps them.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

include(cmake/Toolchain.cmake)
include(cmake/Llvm.cmake)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

if(WAVEHONE_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
endif()

add_subdirectory(src)
if(WAVEHONE_TESTS)
  add_subdirectory(tests)
endif()
