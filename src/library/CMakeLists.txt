include(CMakePackageConfigHelpers)

add_library(ambit_library SHARED ambit.cpp engine_pool.cpp)
target_link_libraries(ambit_library PRIVATE ambit_policy)
target_include_directories(ambit_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_definitions(ambit_library PRIVATE AMBIT_VERSION="${PROJECT_VERSION}")
set_target_properties(ambit_library PROPERTIES
  OUTPUT_NAME ambit EXPORT_NAME ambit VERSION ${PROJECT_VERSION} SOVERSION 0)
if(LINUX)
  # Without the list, the standard library's templates would be exported too.
  target_link_options(ambit_library PRIVATE
    -Wl,--gc-sections -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

# Both package files find the library from their own place, so `--prefix` may be chosen at install time.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(ambit.pc.in ambit.pc @ONLY)
write_basic_package_version_file(ambit-config-version.cmake COMPATIBILITY SameMajorVersion)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS ambit_library EXPORT ambit-config INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/include/ambit.h TYPE INCLUDE)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ambit.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(EXPORT ambit-config NAMESPACE ambit:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ambit)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ambit-config-version.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ambit)
