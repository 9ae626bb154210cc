# Our licence, and the terms of the code that is linked in, as the packages that we took it from
# state them.
function(wavehone_install_licences folder)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  install(FILES ${root}/LICENSE ${root}/NOTICE DESTINATION ${folder})
  set(names llvm fmt cli11 nlohmann-json toml++ zlib zstd libstdc++)
  set(packages llvm-22-dev libfmt-dev libcli11-dev nlohmann-json3-dev libtomlplusplus-dev
               zlib1g-dev libzstd-dev libstdc++6)
  set(missing "")
  foreach(name package IN ZIP_LISTS names packages)
    if(EXISTS /usr/share/doc/${package}/copyright)
      install(FILES /usr/share/doc/${package}/copyright DESTINATION ${folder}/licences
              RENAME ${name}.txt)
    else()
      list(APPEND missing ${name})
    endif()
  endforeach()
  if(missing)
    list(JOIN missing ", " missing)
    install(CODE "message(WARNING \"This machine lacks the licence texts of ${missing}. \"
                                  \"Add them before you pass these files on; see NOTICE.\")")
  endif()
endfunction()
