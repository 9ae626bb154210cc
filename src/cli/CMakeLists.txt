add_executable(wavehone arguments.cpp commands.cpp console.cpp main.cpp)
target_link_libraries(wavehone PRIVATE driver CLI11::CLI11)
set_source_files_properties(arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS WAVEHONE_VERSION="${PROJECT_VERSION}")
set_target_properties(wavehone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
