# The manual as man pages, and the shells' completion scripts. Both are made in build/share.

set(share ${CMAKE_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${share}/man/man1 ${share}/man/man7)
set(index ${PROJECT_SOURCE_DIR}/man/README.md)
set(for_man ${CMAKE_CURRENT_LIST_DIR}/for_man.awk)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/man/*.md)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM topic)
  set(name rig-${topic})
  set(section 7)
  if(topic STREQUAL "commands")
    set(name rig)
    set(section 1)
  elseif(topic STREQUAL "README")
    set(name rig)
  endif()
  set(page man/man${section}/${name}.${section})
  add_custom_command(OUTPUT ${share}/${page} DEPENDS ${source} ${index} ${for_man} VERBATIM
    COMMAND awk -v name=${name} -v topic=${topic} -v out=${share}/${page}.md -f ${for_man} ${index} ${source}
    COMMAND lowdown -s -Tman --out-no-smarty --parse-no-super --parse-no-autolink -M title=${name}
            -M section=${section} -M "source=rig ${PROJECT_VERSION}" -M "volume=The rig manual"
            -M shiftheadinglevelby=-1 -o ${share}/${page} ${share}/${page}.md
    # A terminal has no font for code, and a command must not be hyphenated.
    COMMAND sed -i -e [[s/\\fC/\\fB/g]] -e [[/^\.TH/a .nh]] -e [[/^\.TH/a .ad l]] ${share}/${page})
  list(APPEND RIG_SHARED_FILES ${page})
endforeach()

foreach(pair IN ITEMS bash:bash-completion/completions/rig zsh:zsh/site-functions/_rig
                      fish:fish/vendor_completions.d/rig.fish)
  string(REPLACE ":" ";" pair ${pair})
  list(POP_FRONT pair shell script)
  cmake_path(GET script PARENT_PATH folder)
  file(MAKE_DIRECTORY ${share}/${folder})
  add_custom_command(OUTPUT ${share}/${script} DEPENDS rig VERBATIM
    COMMAND rig completion ${shell} > ${share}/${script})
  list(APPEND RIG_SHARED_FILES ${script})
endforeach()

list(TRANSFORM RIG_SHARED_FILES PREPEND ${share}/ OUTPUT_VARIABLE outputs)
add_custom_target(share ALL DEPENDS ${outputs})

# Only on request: it writes into the source tree.
add_custom_target(commands-page COMMAND rig-manual > ${PROJECT_SOURCE_DIR}/man/commands.md VERBATIM)
