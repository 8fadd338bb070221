# The format's library also serves the program that compiles the built-in catalogue, which ambit_catalog embeds.
add_library(ambit_catalog_format STATIC compile.cpp hazards.cpp invocation.cpp tables.cpp vocabulary.cpp)
target_link_libraries(ambit_catalog_format PUBLIC ambit_base)

add_executable(compile_catalog main.cpp)
target_link_libraries(compile_catalog PRIVATE ambit_catalog_format)

file(GLOB entries CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/catalog/*/*.yaml)
add_custom_command(
  OUTPUT builtin_table.cpp
  COMMAND compile_catalog builtin_table.cpp ${entries}
  DEPENDS compile_catalog ${entries}
  COMMENT "Compiling the catalogue")

add_library(ambit_catalog STATIC ${CMAKE_CURRENT_BINARY_DIR}/builtin_table.cpp)
target_compile_options(ambit_catalog PRIVATE -Wno-overlength-strings)
target_link_libraries(ambit_catalog PUBLIC ambit_catalog_format)
