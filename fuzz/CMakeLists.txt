# The targets are compiled with the sanitized tests too, so that they are linted and cannot rot.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(fuzz_targets OBJECT ${sources} ${PROJECT_SOURCE_DIR}/tests/shell/tree_text.cpp)
target_link_libraries(fuzz_targets PUBLIC test_support ambit_replay)

if(AMBIT_FUZZ)
  add_executable(ambit_fuzz)
  target_link_libraries(ambit_fuzz PRIVATE fuzz_targets)
  target_link_options(ambit_fuzz PRIVATE -fsanitize=fuzzer)
endif()
