// What the runtimes' tests share.
#pragma once

#include "rig/base/text.h"
#include "rig/runtime/runtime.h"
#include "support/testing.h"

namespace rig::runtime {

using api::SeatState;
using testing::error_from;
using testing::has;
using testing::Scratch;

inline std::shared_ptr<const Runtime> built_in(std::string_view name) { return find_runtime(name, Home{}); }

inline fs::path screens_folder() { return fs::path{RIG_SOURCE_DIR} / "tests/screens"; }

// `name` is RUNTIME/FILE, without the extension.
inline Screen saved_screen(const std::string& name) {
  return from_json<Screen>(read_file(screens_folder() / (name + ".json"), mebibyte));
}

inline Reading read_saved(const std::string& name) {
  return built_in(name.substr(0, name.find('/')))->read(saved_screen(name));
}

inline std::string envelope(std::string_view body) {
  return fmt::format("[rig m-0123456789ab] From: dev-build@team\n{}\n[rig] Reply: … [end m-0123456789ab]\n",
                     body);
}

// The word after the flag, or nothing.
inline std::string option(const Launch& launch, std::string_view flag) {
  const auto found = std::ranges::find(launch.arguments, flag);
  return found == launch.arguments.end() ? "" : *std::next(found);
}

// A seat in a scratch folder, with only the programs that the test adds on its PATH.
struct SeatFixture {
  SeatFixture() { make_private_folder(seat.folder); }

  fs::path add_program(const std::string& name, const std::string& script) const {
    fs::path file = scratch.write("bin/" + name, "#!/bin/sh\n" + script + "\n");
    fs::permissions(file, fs::perms::owner_all);
    return file;
  }
  void write_files(const Launch& launch) const {
    for (const auto& [name, text] : launch.files) scratch.write("files" / name, text);
  }

  Scratch scratch;
  spec::Seat seat{.pod = "dev", .member = "build", .folder = scratch.path() / "project"};
  LaunchRequest request{.seat = &seat,
                        .address = "dev-build@team",
                        .briefing = "You build.",
                        .program = "/opt/agent",
                        .rig = "/opt/rig",
                        .files = scratch.path() / "files",
                        .writable = scratch.path() / "own",
                        .config = scratch.path() / "config",
                        .environment = {{"PATH", scratch.path() / "bin"},
                                        {"HOME", scratch.path() / "home"},
                                        {"TMPDIR", scratch.path() / "own/tmp"}},
                        .home = {.state = scratch.path() / "state", .config = scratch.path() / "state"}};
};

}  // namespace rig::runtime
