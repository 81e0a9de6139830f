# The libraries that rig stands on. `scripts/deps` installs them.

find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(yaml-cpp REQUIRED)
find_path(FMT_INCLUDE_DIR fmt/format-inl.h REQUIRED)
# Only its SHA-256 is used. Loading the whole shared library would cost the daemon 3 MB.
find_path(CRYPTO_INCLUDE_DIR openssl/sha.h REQUIRED)
find_library(CRYPTO_LIBRARY NAMES libcrypto.a crypto REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc REQUIRED)

# From fmt 12.2 on, core.h declares fmt::format only on request. base.h came with fmt 11.
if(EXISTS ${FMT_INCLUDE_DIR}/fmt/base.h)
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)
endif()

# yaml-cpp 0.8 moved its target into a namespace.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp INTERFACE IMPORTED)
  target_link_libraries(yaml-cpp::yaml-cpp INTERFACE yaml-cpp)
endif()
