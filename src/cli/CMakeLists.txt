wavehone_layer(cli
  SOURCES arguments.cpp commands.cpp console.cpp refusal.cpp spelling.cpp syntax.cpp
  USES report CLI11::CLI11)
set_source_files_properties(arguments.cpp PROPERTIES
  COMPILE_DEFINITIONS WAVEHONE_VERSION="${PROJECT_VERSION}")

add_executable(wavehone main.cpp)
wavehone_link_layers(wavehone PRIVATE cli)
target_link_options(wavehone PRIVATE ${WAVEHONE_RUNTIME_LINK_OPTIONS})
set_target_properties(wavehone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WAVEHONE_INSTALL)
  add_subdirectory(manuals)
endif()
