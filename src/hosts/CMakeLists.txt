ambit_layer(hosts USES base machine settings shell policy judge log LIBRARIES re2 sqlite3)

# The OpenCode plugin goes into the program as a string.
file(READ opencode/plugin.js plugin)
file(CONFIGURE OUTPUT opencode_plugin.inc CONTENT "R\"js(@plugin@)js\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS opencode/plugin.js)
set_source_files_properties(opencode/host.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
