// Files and descriptors. Whatever rig creates is private to the user.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace rig {

namespace fs = std::filesystem;

constexpr size_t kibibyte = 1024;
constexpr size_t mebibyte = 1024 * kibibyte;

// Owns a file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int fd) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd&& other) noexcept;
  ~Fd();

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_ = -1;
};

constexpr int standard_input = 0;
constexpr int standard_output = 1;
constexpr int standard_error = 2;

enum class Io { done, would_block, closed };
// Appends what one read gives.
Io read_some(int fd, std::string& into);
// Removes what one write takes. A closed peer raises no signal.
Io write_some(int fd, std::string_view& data);
// Waits as needed. False if the other end has gone.
bool write_all(int fd, std::string_view data);
// To the end. Past `limit` it throws at once, and calls the input `what`.
std::string read_all(int fd, size_t limit, std::string_view what);
void set_nonblocking(int fd);

struct Pipe {
  Fd read, write;
};
Pipe make_pipe();

// "256 KiB"
std::string format_size(size_t bytes);

Fd open_for_reading(const fs::path& path);
Fd open_for_appending(const fs::path& path);
std::string read_file(const fs::path& path, size_t limit);
// Nothing if there is no such file.
std::optional<std::string> read_file_if_present(const fs::path& path, size_t limit);
// At most `length` bytes from `offset`.
std::string read_range(int fd, uint64_t offset, size_t length);

// For what is to be renamed into place once it is whole.
fs::path temporary_beside(const fs::path& path);
// Readers see the old text or the new, never a part. `write_file_durably` also survives a power cut.
void write_file(const fs::path& path, std::string_view text);
void write_file_durably(const fs::path& path, std::string_view text);
// Makes or replaces a symbolic link in one step.
void point_link(const fs::path& link, const fs::path& target);
// With its parents.
void make_private_folder(const fs::path& path);
// Follows no link, and opens up read-only folders (Go's module cache has them). A missing path is fine.
void remove_tree(const fs::path& path);
// Whether `path` is `folder` or lies below it, going by the names alone.
bool is_within(const fs::path& path, const fs::path& folder);

// An exclusive lock that lasts as long as the descriptor; empty if another process holds it.
Fd try_lock(const fs::path& path);
Fd wait_for_lock(const fs::path& path);

}  // namespace rig
