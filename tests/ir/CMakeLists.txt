# Runs passes that exist only to test the editor and the writers. The tests are in lit/ir.
add_executable(test_passes test_passes.cpp)
target_link_libraries(test_passes PRIVATE pipeline)
set_target_properties(test_passes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
