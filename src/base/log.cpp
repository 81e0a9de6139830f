#include "rig/base/log.h"

#include "rig/base/process.h"
#include "rig/base/text.h"

namespace rig {
namespace {

constexpr size_t largest_log = 2 * mebibyte;
constexpr size_t longest_line = 2000;

fs::path& log_file() {
  static fs::path file;
  return file;
}

}  // namespace

void log_to(const fs::path& file) {
  redirect_stream(standard_error, open_for_appending(file).get());
  log_file() = file;
}

void log_line(std::string_view line) {
  write_all(standard_error, fmt::format("{} {}\n", iso8601(now()), one_line(line, longest_line)));
  std::error_code failed;
  const fs::path file = log_file();
  if (fs::file_size(file, failed) < largest_log || failed) return;
  fs::rename(file, file.native() + ".1", failed);
  if (!failed) log_to(file);
}

}  // namespace rig
