cmake_minimum_required(VERSION 3.25)
project(ambit VERSION 0.1.0 LANGUAGES C CXX)

option(AMBIT_TESTS "Build the tests" ON)
option(AMBIT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(AMBIT_FUZZ "Build the libFuzzer targets, with Clang" OFF)

if(AMBIT_FUZZ)
  set(AMBIT_TESTS ON)
  set(AMBIT_SANITIZE ON)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)

file(GLOB layers CONFIGURE_DEPENDS src/*/CMakeLists.txt)
foreach(layer IN LISTS layers)
  cmake_path(GET layer PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(AMBIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(AMBIT_SANITIZE)
    add_subdirectory(fuzz)
  endif()
endif()
