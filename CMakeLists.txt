cmake_minimum_required(VERSION 3.22)
project(rig VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(RIG_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RIG_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(RIG_WERROR "Treat warnings as errors" OFF)
option(RIG_TESTS "Build the tests" ON)

include(scripts/cmake/toolchain.cmake)
include(scripts/cmake/libraries.cmake)
include(scripts/cmake/targets.cmake)

add_subdirectory(src)
include(scripts/cmake/manual.cmake)
include(scripts/cmake/install.cmake)

if(RIG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
