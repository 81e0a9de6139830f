// Files' hashes from one request to the next. Any thread may use it.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "rig/base/stamp.h"

namespace rig::brain {

class HashCache {
 public:
  // It keeps the `capacity` that were last used, and at most as many more.
  explicit HashCache(size_t capacity) : capacity_(capacity) {}

  // What `hash` gave for that stamp before, or else what it gives now.
  std::string get(const FileStamp& stamp, const std::function<std::string()>& hash);

 private:
  size_t capacity_;
  std::mutex mutex_;
  std::map<FileStamp, std::string> recent_, older_;
};

}  // namespace rig::brain
