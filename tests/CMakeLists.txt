# A GoogleTest program. It finds LLVM's tools in the folder LLVM_TOOLS_DIR.
function(wavehone_unit_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;USES")
  add_executable(${name} ${test_SOURCES})
  target_link_libraries(${name} PRIVATE ${test_USES} GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE LLVM_TOOLS_DIR="${LLVM_TOOLS_DIR}")
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

add_subdirectory(api)
add_subdirectory(ir)
add_subdirectory(random)
add_subdirectory(unit/analysis)
add_subdirectory(unit/bundle)
add_subdirectory(unit/dwarf)
add_subdirectory(unit/hazards)
add_subdirectory(unit/ir)
add_subdirectory(unit/tables)
add_subdirectory(unit/mc)
add_subdirectory(unit/mfma)
add_subdirectory(unit/prover)
add_subdirectory(unit/support)
add_subdirectory(unit/vector)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(LIT NAMES lit lit.py HINTS ${LLVM_TOOLS_DIR} ${LLVM_TOOLS_DIR}/../build/utils/lit REQUIRED)
add_test(NAME lit
  COMMAND ${Python3_EXECUTABLE} ${LIT} --succinct --verbose ${CMAKE_CURRENT_SOURCE_DIR}/lit
          -Dwavehone=$<TARGET_FILE:wavehone> -Dllvm_tools=${LLVM_TOOLS_DIR}
          -Dscratch=${CMAKE_CURRENT_BINARY_DIR}/lit
          -Dsanitized=$<IF:$<BOOL:${WAVEHONE_SANITIZE}>,ON,OFF>)

set(hazard_test ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/hazards)
add_test(NAME hazard_rules COMMAND ${hazard_test}/rules.py $<TARGET_FILE:wavehone>)
add_test(NAME hazard_conditions COMMAND ${hazard_test}/conditions.py $<TARGET_FILE:wavehone>)
foreach(sweep sweep scalar_sweep expert_sweep replay_sweep)
  add_test(NAME hazard_${sweep}
    COMMAND ${hazard_test}/${sweep}.py $<TARGET_FILE:wavehone> ${LLVM_TOOLS_DIR}/llc)
endforeach()

add_test(NAME kernels
  COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/kernels/run.py
          $<TARGET_FILE:wavehone> ${LLVM_TOOLS_DIR})

add_test(NAME figures
  COMMAND ${Python3_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/benchmarks/figures.py
          $<TARGET_FILE:wavehone> --check)

add_test(NAME docs
  COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/docs/run.py $<TARGET_FILE:wavehone>
          --path ${LLVM_TOOLS_DIR} --skip api.md --skip triton.md)  # pytest runs those two
add_test(NAME docs_links COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/docs/links.py)

add_subdirectory(fuzz)

# Python and the manual's examples cannot load a library that was built with a sanitizer.
if(WAVEHONE_INSTALL AND NOT WAVEHONE_SANITIZE)
  foreach(folder install page python)
    add_test(NAME ${folder}
      COMMAND ${PROJECT_SOURCE_DIR}/tools/python -B -m pytest ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${folder} PROPERTIES ENVIRONMENT WAVEHONE_BUILD=${PROJECT_BINARY_DIR})
  endforeach()
endif()
