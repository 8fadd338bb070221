ambit_layer(audit USES automode base catalog effects hosts machine policy settings sync)

# `--explain` prints the manual's own sections.
set(manual_file ${PROJECT_SOURCE_DIR}/docs/audit.md)
file(READ ${manual_file} manual)
file(CONFIGURE OUTPUT audit_manual.inc CONTENT "R\"manual(@manual@)manual\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manual_file})
set_source_files_properties(finding.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(format_json.cpp PROPERTIES COMPILE_DEFINITIONS AMBIT_VERSION="${PROJECT_VERSION}")
