cmake_minimum_required(VERSION 3.25)
project(host LANGUAGES C)
enable_testing()

foreach(taken analysis cli driver ir llvm passes report support)
  add_custom_target(${taken})
endforeach()

include(FetchContent)
FetchContent_Declare(wavehone SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
FetchContent_MakeAvailable(wavehone)

add_executable(host host.c)
target_link_libraries(host PRIVATE wavehone::wavehone)
