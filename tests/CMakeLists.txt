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
      <filesystem> <functional> <map> <optional> <random> <span> <variant> <fmt/core.h> support/catch.h)
  endif()
  add_test(NAME unit.${module} COMMAND ${module}_test)
endforeach()
target_compile_options(rig_test_support PRIVATE -O0)

set(RIG_TEST_TMUX /usr/bin/tmux CACHE FILEPATH "The tmux that the end-to-end tests run")

# Each file of tests/e2e/KIND is one test, in a bed of its own with the given real agents.
function(rig_e2e_tests kind agents)
  file(GLOB files CONFIGURE_DEPENDS e2e/${kind}/test_*.py)
  foreach(file IN LISTS files)
    string(REGEX REPLACE ".*/test_(.*)\\.py" "e2e.${kind}.\\1" name ${file})
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bed/run
      --bin ${CMAKE_BINARY_DIR}/bin --agents ${agents} --tmux ${RIG_TEST_TMUX} pytest-3 --quiet --maxfail=3 ${file})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
  endforeach()
endfunction()
rig_e2e_tests(agents claude,codex)
rig_e2e_tests(mcp mcp-sdk)
rig_e2e_tests(pi pi)
rig_e2e_tests(stub none)

# It checks the built-in texts against the commands.
target_link_libraries(spec_test PRIVATE rig_api)

add_subdirectory(fuzz)

# These tests run the stub agent.
add_dependencies(runtime_test rig-stub)

add_test(NAME manual.commands COMMAND sh -c [[
  "$0" | diff -u "$1" - || { echo 'To bring it up to date: cmake --build build --target commands-page'; false; }
]] $<TARGET_FILE:rig-manual> ${PROJECT_SOURCE_DIR}/man/commands.md)

add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/check.py ${PROJECT_SOURCE_DIR} ${RIG_LAYERS})
add_test(NAME layers.check
  COMMAND ${CMAKE_COMMAND} -E env PYTHONDONTWRITEBYTECODE=1
          pytest-3 --quiet -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/layers/test_check.py)
