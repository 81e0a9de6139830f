# What `cmake --install` and the .deb hold. The programs find each other by their relative places, so those are
# fixed, and a prefix can be moved. The built-in teams, roles and cultures are inside the programs.

install(TARGETS rigd rig-keeper rig-helper rig-stub DESTINATION libexec/rig)
install(TARGETS rig DESTINATION bin)
foreach(file IN LISTS RIG_SHARED_FILES)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES ${CMAKE_BINARY_DIR}/share/${file} DESTINATION share/${folder})
endforeach()

# Debian's own `rig` is another program, which apt would take for an upgrade of this one.
set(CPACK_PACKAGE_NAME rig-teams)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/${CPACK_PACKAGE_NAME})
install(DIRECTORY man DESTINATION share/doc/${CPACK_PACKAGE_NAME})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The rig project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "coding agents as a durable team in tmux")
set(CPACK_PACKAGE_DESCRIPTION
    "rig turns unmodified coding agents (Claude Code, Codex, pi) into a team that\n"
    "keeps working through dropped conversations and reboots. The agents are not\n"
    "part of this package.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# The libraries are read from the programs. These are what rig runs.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "tmux (>= 3.2), git (>= 1:2.38), bubblewrap, socat")
include(CPack)
