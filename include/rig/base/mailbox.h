// A folder that two sides exchange files through. The other side may be hostile, so nothing here follows a
// link, blocks on a FIFO or reads past a limit.
#pragma once

#include <set>
#include <vector>

#include "rig/base/files.h"

namespace rig {

class Mailbox {
 public:
  explicit Mailbox(const fs::path& folder);

  // The file appears whole.
  void put(const std::string& name, std::string_view text) const;
  // Nothing unless it is a regular file. One past `limit` is cut just beyond it.
  std::optional<std::string> read(const std::string& name, size_t limit) const;
  bool holds(const std::string& name) const;
  // False if it was not there, so that of two takers only one wins.
  bool remove(const std::string& name) const;
  // Sorted.
  std::vector<std::string> names() const;

 private:
  fs::path path_;
  Fd folder_;
};

// Tells when files arrive in folders.
class ArrivalWatch {
 public:
  ArrivalWatch();
  int fd() const { return fd_.get(); }

  // The key under which its arrivals are reported; negative if the system has no watch to spare.
  int add(const fs::path& folder) const;

  struct News {
    std::set<int> arrivals;
    std::set<int> ended;  // Their folders are gone.
    bool some_missed = false;
  };
  News take() const;

 private:
  Fd fd_;
};

}  // namespace rig
