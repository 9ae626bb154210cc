wavehone_layer(report
  SOURCES json.cpp sarif.cpp text/explain.cpp text/findings.cpp text/profile.cpp text/statistics.cpp
          text/table.cpp text/verify_and_run.cpp analysis/html.cpp analysis/json.cpp
          analysis/terms.cpp analysis/text.cpp
  USES driver)

# Sets `variable` to the text of these files of analysis/page, one after another.
function(read_page_files variable)
  set(whole "")
  foreach(name IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS analysis/page/${name})
    file(READ analysis/page/${name} text)
    string(APPEND whole "${text}")
  endforeach()
  set(${variable} "${whole}" PARENT_SCOPE)
endfunction()

read_page_files(page_html page.html)
read_page_files(page_style page.css)
read_page_files(page_script common.js summary.js timeline.js pressure.js tables.js main.js)
configure_file(analysis/page/assets.h.in page_assets.h @ONLY)
set_source_files_properties(analysis/html.cpp PROPERTIES
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
