# How modules, programs and embedded files are declared.

# One precompiled header of the standard library serves every target.
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(rig_precompiled OBJECT ${CMAKE_BINARY_DIR}/precompiled.cpp)
target_include_directories(rig_precompiled SYSTEM PRIVATE ${FMT_INCLUDE_DIR})
target_precompile_headers(rig_precompiled PRIVATE
  <algorithm> <array> <chrono> <coroutine> <deque> <filesystem> <functional> <map> <memory> <optional>
  <set> <span> <string> <string_view> <unordered_map> <utility> <variant> <vector> <fmt/core.h>)

# Each line of this file is a rule for the test `layers`, since one include folder serves all modules and the
# compiler would let any include any other.
set(RIG_LAYERS ${CMAKE_BINARY_DIR}/layers.txt)
file(WRITE ${RIG_LAYERS} "")
function(rig_layer_rule)
  list(JOIN ARGN " " rule)
  file(APPEND ${RIG_LAYERS} "${rule}\n")
endfunction()

function(rig_common target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_precompile_headers(${target} REUSE_FROM rig_precompiled)
endfunction()

# rig_module(NAME [USES LIBRARY...]): the library rig_NAME, from every source in src/NAME.
function(rig_module name)
  cmake_parse_arguments(ARG "" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  add_library(rig_${name} STATIC ${sources})
  target_link_libraries(rig_${name} PUBLIC ${ARG_USES})
  rig_common(rig_${name})
  rig_layer_rule(module ${name} ${ARG_USES})
endfunction()

# rig_program(NAME IN FOLDER [STATIC] USES LIBRARY... [HEADERS_OF MODULE...]): from src/programs/NAME.cpp or
# src/programs/NAME/. HEADERS_OF is for modules whose types it shares, and whose code it does not link.
# STATIC is for programs whose start-up time matters: the dynamic loader alone costs more than their work.
function(rig_program name)
  cmake_parse_arguments(ARG "STATIC" "IN" "USES;HEADERS_OF" ${ARGN})
  set(folder ${PROJECT_SOURCE_DIR}/src/programs)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/${name}.cpp ${folder}/${name}/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE ${ARG_USES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/${ARG_IN})
  if(ARG_STATIC AND NOT RIG_SANITIZE AND NOT RIG_SANITIZE_THREADS AND UTF8PROC_LIBRARY MATCHES "\\.a$")
    target_link_options(${name} PRIVATE -static)
  endif()
  rig_common(${name})
  rig_layer_rule(program ${name} ${ARG_USES} ${ARG_HEADERS_OF})
endfunction()

# rig_confine(HEADERS PATTERN... TO SOURCE...): only those sources may include a header that matches.
function(rig_confine)
  cmake_parse_arguments(ARG "" "" "HEADERS;TO" ${ARGN})
  foreach(pattern IN LISTS ARG_HEADERS)
    rig_layer_rule(confined ${pattern} ${ARG_TO})
  endforeach()
endfunction()

# rig_embed(TARGET FUNCTION ROOT GLOB...): defines `std::span<const EmbeddedFile> rig::embedded::FUNCTION()`,
# which holds the matching files, sorted, under their paths relative to ROOT.
function(rig_embed target function root)
  list(TRANSFORM ARGN PREPEND ${root}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(output ${CMAKE_BINARY_DIR}/embedded/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DROOT=${root} -DOUTPUT=${output} "-DFILES=${files}" -P ${script})
  target_sources(${target} PRIVATE ${output})
endfunction()
