# Functions for projects that use wavehone. Each adds a step that runs whenever TARGET has been
# linked. Further arguments are wavehone's flags.
#
#   wavehone_check(TARGET [FLAG...])      fails the build if `wavehone check` fails
#   wavehone_optimize(TARGET [FLAG...])   replaces the target's file by the result of `wavehone opt`

function(wavehone_find_program result)
  if(TARGET wavehone AND NOT WAVEHONE_PROGRAM)  # from add_subdirectory or FetchContent
    set(${result} wavehone PARENT_SCOPE)
  else()
    find_program(WAVEHONE_PROGRAM wavehone HINTS ${wavehone_BIN_DIR} REQUIRED)
    set(${result} ${WAVEHONE_PROGRAM} PARENT_SCOPE)
  endif()
endfunction()

function(wavehone_check target)
  wavehone_find_program(program)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND ${program} check $<TARGET_FILE:${target}> ${ARGN}
    COMMENT "Checking the GPU code of ${target}")
endfunction()

function(wavehone_optimize target)
  wavehone_find_program(program)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND ${program} opt $<TARGET_FILE:${target}> -o $<TARGET_FILE:${target}> ${ARGN}
    COMMENT "Optimising the GPU code of ${target}")
endfunction()
