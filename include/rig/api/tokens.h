// Counts of a model's tokens.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rig::api {

struct Tokens {
  int64_t input = 0;   // Without those that were read from the cache.
  int64_t cached = 0;  // Read from the cache.
  int64_t output = 0;

  int64_t total() const { return input + cached + output; }
  Tokens& operator+=(const Tokens& more) {
    input += more.input;
    cached += more.cached;
    output += more.output;
    return *this;
  }
  bool operator==(const Tokens&) const = default;
  void fields(auto& f) {
    int64_t sum = total();
    f("input", input);
    f("cached", cached);
    f("output", output);
    f("total", sum);
  }
};

// For a glance: `950`, `12k`, `1.5M`.
std::string format_tokens(int64_t count);

}  // namespace rig::api
