// What the fuzz targets share. Each target includes this once, and defines `check`.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "rig/base/codec.h"
#include "rig/base/error.h"

namespace rig::fuzz {

// Any exception that escapes it is a fault.
void check(std::string_view input);

inline void require(bool holds, std::string_view property) {
  if (!holds) throw std::logic_error{fmt::format("this does not hold: {}", property)};
}

// False if `action` refuses its input. An Error is the only way to do that.
template <class Action>
bool accepts(Action action) {
  try {
    action();
    return true;
  } catch (const Error& error) {
    require(error.code() != Code::internal && *error.what() != '\0', "a refusal names its cause");
    return false;
  }
}

// Nothing if the text is refused.
template <class T>
std::optional<T> decode_with_round_trip(std::string_view text) {
  T value;
  if (!accepts([&] { value = from_json<T>(text); })) return std::nullopt;
  const std::string written = to_json(value);
  require(written.find('\n') == std::string::npos, "a value is written on one line");
  require(to_json(from_json<T>(written)) == written, "what is written is read back the same");
  return value;
}

// The input as a stream may bring it.
inline std::vector<std::string_view> chunks_of(std::string_view input) {
  std::minstd_rand random{static_cast<uint32_t>(input.size())};
  std::vector<std::string_view> chunks;
  for (; !input.empty(); input.remove_prefix(chunks.back().size()))
    chunks.push_back(input.substr(0, 1 + random() % 8));
  return chunks;
}

}  // namespace rig::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is a program of its own.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  rig::fuzz::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
