add_library(wavehone_library SHARED boundary.cpp host_memory.cpp jobs.cpp launch.cpp options.cpp
            result.cpp)
add_library(wavehone::wavehone ALIAS wavehone_library)
wavehone_link_layers(wavehone_library PRIVATE report)
target_include_directories(wavehone_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_source_files_properties(jobs.cpp PROPERTIES
  COMPILE_DEFINITIONS WAVEHONE_VERSION="${PROJECT_VERSION}")

set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
# The library stays loaded: the caches of threads that called it have destructors in it.
target_link_options(wavehone_library PRIVATE LINKER:--version-script=${exports} LINKER:-z,nodelete
                    ${WAVEHONE_RUNTIME_LINK_OPTIONS})
set_target_properties(wavehone_library PROPERTIES
  OUTPUT_NAME wavehone
  EXPORT_NAME wavehone
  SOVERSION 1  # the API only grows, so this stays
  LINK_DEPENDS ${exports}
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
