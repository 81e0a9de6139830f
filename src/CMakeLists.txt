# One library per module. A module uses only those above it. The test `layers` holds each #include to this file.

rig_module(base USES ${UTF8PROC_LIBRARY})
target_include_directories(rig_base SYSTEM PUBLIC ${FMT_INCLUDE_DIR} PRIVATE ${UTF8PROC_INCLUDE_DIR} ${Boost_INCLUDE_DIRS})
set_property(SOURCE base/home.cpp PROPERTY COMPILE_DEFINITIONS RIG_VERSION="${PROJECT_VERSION}")
set_property(SOURCE base/home.cpp base/fmt_library.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)

rig_module(api USES rig_base)

rig_module(store USES rig_api SQLite::SQLite3)
rig_embed(rig_store migrations ${CMAKE_CURRENT_SOURCE_DIR}/store/migrations *.sql)

rig_module(git USES rig_base)

rig_module(spec USES rig_git yaml-cpp::yaml-cpp)
rig_embed(rig_spec rigs ${PROJECT_SOURCE_DIR}/rigs *.yaml *.md)
rig_embed(rig_spec culture ${PROJECT_SOURCE_DIR}/culture *.md)

rig_module(tmux USES rig_base)

rig_module(runtime USES rig_api rig_spec ${CRYPTO_LIBRARY})
target_include_directories(rig_runtime SYSTEM PRIVATE ${CRYPTO_INCLUDE_DIR})
rig_embed(rig_runtime pi_extension ${CMAKE_CURRENT_SOURCE_DIR}/runtime/pi *.js)

rig_module(queue USES rig_store)

rig_module(delivery USES rig_runtime rig_store rig_tmux)
rig_module(ledger USES rig_git rig_store rig_tmux)

rig_module(workshop USES rig_runtime)
rig_module(brain USES rig_git rig_queue rig_runtime)
rig_embed(rig_brain english ${CMAKE_CURRENT_SOURCE_DIR}/brain/english *.txt)

rig_module(guard USES rig_git rig_queue rig_runtime)

rig_module(seat USES rig_delivery rig_git rig_guard rig_ledger rig_queue rig_spec rig_workshop)

rig_module(task USES rig_brain rig_seat)

rig_module(daemon USES rig_task)

rig_module(cli USES rig_api CLI11::CLI11 Threads::Threads)
rig_embed(rig_cli completion_scripts ${CMAKE_CURRENT_SOURCE_DIR}/cli/shells rig.*)
rig_module(mcp USES rig_api)
rig_module(tui USES rig_cli ${CURSES_LIBRARIES} Threads::Threads)

rig_program(rig IN bin STATIC USES rig_cli rig_mcp rig_tmux)
rig_program(rigd IN libexec/rig USES rig_daemon Threads::Threads)
rig_program(rig-keeper IN libexec/rig STATIC USES rig_api)
rig_program(rig-helper IN libexec/rig USES rig_cli rig_delivery rig_runtime rig_spec rig_tui)
rig_program(rig-manual IN tools USES rig_cli)

rig_program(rig-stub IN libexec/rig STATIC USES rig_api Threads::Threads HEADERS_OF rig_runtime)

# These headers take seconds to compile, or define macros with common names. The first match counts.
rig_confine(HEADERS boost/asio* TO base/loop.cpp)
rig_confine(HEADERS boost/* TO base/json.cpp)
rig_confine(HEADERS CLI/* TO cli/arguments.cpp)
rig_confine(HEADERS *curses* term.h TO tui/screen.cpp tui/terminfo.cpp)
rig_confine(HEADERS openssl/* TO runtime/digest.cpp)
rig_confine(HEADERS sqlite3* TO store/database.cpp brain/stemmer.cpp)
rig_confine(HEADERS yaml-cpp/* TO spec/yaml.cpp)
