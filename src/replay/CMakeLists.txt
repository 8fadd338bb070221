find_package(Threads REQUIRED)
ambit_layer(replay USES audit hosts log sync LIBRARIES zstd Threads::Threads)

# The page's parts go into the program as strings.
foreach(part html css js)
  file(READ page/page.${part} text)
  file(CONFIGURE OUTPUT page_${part}.inc CONTENT "R\"page(@text@)page\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/page.${part})
endforeach()
set_source_files_properties(html_report.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
