add_library(table_reference STATIC reference.cpp)
target_include_directories(table_reference PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(table_reference PUBLIC isa PRIVATE llvm)

wavehone_unit_test(tables_test
  SOURCES constants_test.cpp forms_test.cpp gfx1250_test.cpp name_lists_test.cpp reg_unit_test.cpp
          sweep_test.cpp
  USES hazards table_reference)
set_source_files_properties(name_lists_test.cpp
  PROPERTIES COMPILE_DEFINITIONS ISA_SOURCE_DIR="${PROJECT_SOURCE_DIR}/src/isa")

wavehone_unit_test(effects_test
  SOURCES effects_test.cpp samples.cpp wave_state.cpp
  USES analysis emulator)
