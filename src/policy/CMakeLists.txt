ambit_layer(policy USES base catalog effects machine settings)

# A compiled policy is used again only by a build that fills its tables and lays them out in the same way.
set(layout ${PROJECT_VERSION})
foreach(file catalog/hazards.cpp catalog/tables.hpp catalog/vocabulary.hpp
    policy/cache.cpp policy/command_pattern.cpp policy/patterns.cpp policy/read_rules.cpp policy/rule_table.cpp)
  file(SHA256 ${PROJECT_SOURCE_DIR}/src/${file} digest)
  string(SHA256 layout ${layout}${digest})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${file})
endforeach()
set_source_files_properties(cache.cpp PROPERTIES COMPILE_DEFINITIONS AMBIT_LAYOUT="${layout}")

set(schema_file ${PROJECT_SOURCE_DIR}/schema/policy.schema.json)
file(READ ${schema_file} schema)
file(CONFIGURE OUTPUT policy_schema.inc CONTENT "R\"json(@schema@)json\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schema_file})
set_source_files_properties(schema.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
