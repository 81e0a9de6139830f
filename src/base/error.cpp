#include "rig/base/error.h"

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace rig {
namespace {

std::string next_step(int number) {
  switch (number) {
    case ENOSPC:
    case EDQUOT: return "free some disk space, then try again";
    case EROFS:
    case EACCES: return "check that path's owner and permissions, and that its disk is writable";
    case ENOENT:
    case ENOTDIR: return "check the path";
    case EMFILE:
    case ENFILE: return "raise the limit on open files (ulimit -n)";
    default: return {};
  }
}

}  // namespace

Error::Error(Code code, const std::string& cause, std::string hint)
    : std::runtime_error(cause), code_(code), hint_(std::move(hint)), name_(name_of(code)) {}

Error Error::named(std::string name) const {
  Error copy = *this;
  copy.name_ = std::move(name);
  return copy;
}

Error system_error(std::string_view action) {
  const int number = errno;
  return {number == ENOENT ? Code::not_found : Code::unavailable,
          fmt::format("cannot {}: {}", action, std::generic_category().message(number)), next_step(number)};
}

Error current_error() {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::filesystem::filesystem_error& error) {
    errno = error.code().value();
    return system_error("use " + error.path1().string());
  } catch (const std::exception& error) {
    return {Code::internal, error.what(), "this is a fault in rig; please report it with `rig daemon logs`"};
  }
}

}  // namespace rig
