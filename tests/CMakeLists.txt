find_package(Catch2 REQUIRED)

add_library(rig_test_support STATIC support/main.cpp)
target_include_directories(rig_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(rig_test_support INTERFACE RIG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(rig_test_support PUBLIC Catch2::Catch2)

# tests/unit/MODULE/*.cpp become one program, linked against that module.
file(GLOB modules CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit ${CMAKE_CURRENT_SOURCE_DIR}/unit/*)
foreach(module IN LISTS modules)
  file(GLOB sources CONFIGURE_DEPENDS unit/${module}/*.cpp)
  add_executable(${module}_test ${sources})
  target_link_libraries(${module}_test PRIVATE rig_${module} rig_test_support)
  # Tests gain nothing from optimisation, and Catch2's macros make it slow.
  target_compile_options(${module}_test PRIVATE -O0)
  if(first_test)
    target_precompile_headers(${module}_test REUSE_FROM ${first_test})
  else()
    set(first_test ${module}_test)
    target_precompile_headers(${module}_test PRIVATE
      <filesystem> <functional> <map> <optional> <random> <span> <variant> <fmt/core.h> <catch2/catch.hpp>)
  endif()
  add_test(NAME unit.${module} COMMAND ${module}_test)
endforeach()
target_compile_options(rig_test_support PRIVATE -O0)
