#include "rig/base/folders.h"

#include <chrono>

#include "support/testing.h"

namespace rig {

TEST_CASE("a file or link moves with its mode and time, also from another file system") {
  const testing::Scratch scratch;
  const fs::path from = (GENERATE(false, true) ? "/dev/shm" : scratch.path()) / ("rig-test-" + random_hex(12));
  const fs::path to = scratch.write("to", "old");
  write_file(from, "new");
  fs::permissions(from, fs::perms::owner_all);
  const auto written = fs::last_write_time(from) - std::chrono::hours{1};
  fs::last_write_time(from, written);
  const FileVersion old = version_of(to);

  move_file(from, to);
  CHECK(read_file(to, kibibyte) == "new");
  CHECK((fs::last_write_time(to) == written && fs::status(to).permissions() == fs::perms::owner_all));
  CHECK(version_of(to) != old);

  fs::create_symlink("nowhere", from);
  move_file(from, to);
  CHECK(fs::read_symlink(to) == "nowhere");
  CHECK_FALSE(is_present(from));
  CHECK(first_non_folder(scratch.path(), "to/below/file") == fs::path{"to"});
}

}  // namespace rig
