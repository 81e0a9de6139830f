// Enums are spelled once: `constexpr auto names_of(Colour) { return std::array{"red", "green"}; }`
// beside the enum, in the order of its values.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rig {

template <class E>
concept NamedEnum = requires { names_of(E{}); };

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
  return names_of(E{})[static_cast<size_t>(value)];
}

template <NamedEnum E>
constexpr std::optional<E> enum_named(std::string_view name) {
  constexpr auto names = names_of(E{});
  for (size_t i = 0; i < names.size(); ++i) {
    if (name == names[i]) return static_cast<E>(i);
  }
  return std::nullopt;
}

template <NamedEnum E>
std::vector<std::string> all_names() {
  constexpr auto names = names_of(E{});
  return {names.begin(), names.end()};
}

}  // namespace rig
