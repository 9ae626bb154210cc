# Sanitizers, fuzzing and coverage. LLVM's own libraries are not instrumented.

if(WAVEHONE_SANITIZE STREQUAL "address")
  set(sanitizers address,undefined)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
elseif(WAVEHONE_SANITIZE STREQUAL "thread")
  set(sanitizers thread)
elseif(WAVEHONE_SANITIZE)
  message(FATAL_ERROR "WAVEHONE_SANITIZE is OFF, address or thread, not ${WAVEHONE_SANITIZE}.")
endif()

if(WAVEHONE_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer -fno-sanitize-recover=all
                      -fsanitize=${sanitizers})
  add_link_options(-fsanitize=${sanitizers})
endif()

if(WAVEHONE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# All runs of one program (%m) count in one mapped file, atomically. Nothing is written at exit, so
# a test that ends by a signal or under `ulimit -f` cannot damage the profile.
if(WAVEHONE_COVERAGE)
  set(profile -fprofile-instr-generate=${PROJECT_BINARY_DIR}/profiles/%m.profraw)
  add_compile_options(-O1 ${profile} -fcoverage-mapping -fprofile-continuous -fprofile-update=atomic)
  add_link_options(${profile})
endif()
