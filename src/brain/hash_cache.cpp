#include "rig/brain/hash_cache.h"

#include <utility>

namespace rig::brain {
namespace {

// Two writes within one tick of a file system's clock leave the same stamp.
constexpr auto coarsest_tick = 2s;

}  // namespace

std::string HashCache::get(const FileStamp& stamp, const std::function<std::string()>& hash) {
  if (now() - stamp.changed <= coarsest_tick) return hash();
  std::unique_lock lock{mutex_};
  if (const auto known = recent_.find(stamp); known != recent_.end()) return known->second;
  const auto older = older_.extract(stamp);
  lock.unlock();
  const std::string value = older ? older.mapped() : hash();
  lock.lock();
  if (recent_.size() >= capacity_) older_ = std::exchange(recent_, {});
  return recent_[stamp] = value;
}

}  // namespace rig::brain
