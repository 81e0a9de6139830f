// Collects what is wrong in a set of files, so that a person sees all of it at once.
#pragma once

#include <fmt/core.h>

#include <set>

#include "rig/base/error.h"
#include "rig/spec/check.h"
#include "rig/spec/document.h"

namespace rig::spec {

class Problems {
 public:
  // Files below `folder` are shown relative to it.
  explicit Problems(fs::path folder = {}) : folder_(std::move(folder)) {}
  Problems(const Problems&) = delete;
  Problems& operator=(const Problems&) = delete;

  Position start_of(const fs::path& file);

  void error(Position at, std::string_view cause, std::string_view next_step = {});
  void error(Position at, const Error& failure) { error(at, failure.what(), failure.hint()); }
  // Warnings with the same text are shown once, with a count.
  void warn(Position at, std::string_view cause, std::string_view next_step = {});
  // The near miss of `typed` among the candidates, or else the candidates themselves.
  std::string alternatives(std::string_view typed, std::span<const std::string> candidates);
  bool is_near_miss(std::string_view typed, std::span<const std::string> candidates);

  bool failed() const { return !errors_.empty(); }
  // There are more errors than can be shown, so looking further is wasted.
  bool overflowed() const { return errors_left_off_; }
  Findings findings() const;

 private:
  struct Entry {
    Position at;
    std::string text;
    std::set<std::pair<int, int>> places;
  };

  fs::path folder_;
  std::set<std::string> files_;
  std::vector<Entry> errors_, warnings_;
  bool errors_left_off_ = false, warnings_left_off_ = false;
  size_t comparisons_ = 0;
};

// Someone's text, made short and safe for a message, in quotes.
std::string quote(std::string_view text);

}  // namespace rig::spec
