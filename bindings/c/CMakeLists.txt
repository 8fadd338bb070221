cmake_minimum_required(VERSION 3.25)
project(gate LANGUAGES C)

find_package(ambit 0.1 REQUIRED)
add_executable(gate gate.c)
target_link_libraries(gate PRIVATE ambit::ambit)
