add_executable(random_programs
  arithmetic.cpp calls.cpp control.cpp dpp.cpp dpp_forms.cpp fold.cpp fold_users.cpp
  gfx1250.cpp grammar.cpp kernel.cpp lanes.cpp main.cpp
  matrix.cpp memory.cpp mutation.cpp operand.cpp pipelined.cpp program.cpp scalar.cpp shrink.cpp
  simplify.cpp trial.cpp waves.cpp)
target_link_libraries(random_programs PRIVATE driver)
add_test(NAME random_programs COMMAND random_programs --count=1000)
