ambit_layer(cli USES base)
# The command line is the last layer: it may use every other.
file(GLOB layers RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/*/CMakeLists.txt)
list(TRANSFORM layers REPLACE "(.*)/CMakeLists.txt" "ambit_\\1")
list(REMOVE_ITEM layers ambit_cli ambit_library)
target_link_libraries(ambit_cli PUBLIC ${layers})
set_source_files_properties(command_line.cpp manual.cpp
  PROPERTIES COMPILE_DEFINITIONS AMBIT_VERSION="${PROJECT_VERSION}")

add_executable(ambit main.cpp)
target_link_libraries(ambit PRIVATE ambit_cli)
set_target_properties(ambit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(LINUX AND NOT AMBIT_SANITIZE)
  # A hook starts once per tool call, and the dynamic loader alone would cost more than the decision.
  target_link_options(ambit PRIVATE -static -Wl,--gc-sections)
  set(order ${CMAKE_CURRENT_SOURCE_DIR}/hook_first.ld)
  target_link_options(ambit PRIVATE -Wl,-T,${order} -Wl,-Map=${CMAKE_CURRENT_BINARY_DIR}/ambit.map)
  set_target_properties(ambit PROPERTIES LINK_DEPENDS ${order})
  # SQLite refers to dlopen for extensions, which we never load, and the linker would warn of it.
  target_link_options(ambit PRIVATE -Wl,--wrap=dlopen,--defsym=__wrap_dlopen=abort)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS ambit)

# Installs what `ambit ARGN` prints as `file`.
function(install_printed file)
  cmake_path(GET file FILENAME name)
  cmake_path(GET file PARENT_PATH folder)
  add_custom_command(TARGET ambit POST_BUILD COMMAND ambit ${ARGN} > ${name} BYPRODUCTS ${name})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()

install_printed(${CMAKE_INSTALL_MANDIR}/man1/ambit.1 manual)
install_printed(${CMAKE_INSTALL_DATADIR}/bash-completion/completions/ambit completions bash)
install_printed(${CMAKE_INSTALL_DATADIR}/zsh/site-functions/_ambit completions zsh)
install_printed(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d/ambit.fish completions fish)
install(FILES ${PROJECT_SOURCE_DIR}/bindings/bash/ambit.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/ambit)
