// What every unit test includes.
#pragma once

#include <filesystem>

#include "rig/base/error.h"
#include "rig/base/files.h"
#include "rig/base/ids.h"
#include "support/catch.h"

namespace rig::testing {

// A folder that goes away with the test.
class Scratch {
 public:
  Scratch() : path_(fs::temp_directory_path() / ("rig-test-" + random_hex(12))) { make_private_folder(path_); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }
  fs::path write(const fs::path& name, std::string_view text) const {
    make_private_folder((path_ / name).parent_path());
    write_file(path_ / name, text);
    return path_ / name;
  }

 private:
  fs::path path_;
};

// The error that `action` throws. The test fails if it throws none.
template <class Action>
Error error_from(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error;
  }
  FAIL("expected an error");
  return {Code::internal, "unreachable"};
}

inline bool has(std::string_view text, std::string_view part) { return text.find(part) != text.npos; }

}  // namespace rig::testing
