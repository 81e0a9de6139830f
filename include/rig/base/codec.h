// Typed values to JSON and back. A struct lists its fields once:
//
//   void fields(auto& f) { f("qitemId", id); f("tags", tags); }
//
// A field that is missing or null keeps its default, and an unknown one is skipped, so that either side of a
// socket or a stored record may be the newer.
#pragma once

#include <filesystem>
#include <map>
#include <variant>

#include "rig/base/clock.h"
#include "rig/base/json.h"
#include "rig/base/names.h"

namespace rig {

// JSON that passes through as it is.
struct RawJson {
  std::string text = "null";
  bool operator==(const RawJson&) const = default;
};

template <class T>
void encode(JsonWriter& out, const T& value);
template <class T>
void decode(JsonView in, T& value);

namespace codec {

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
constexpr bool is_a<Template<Arguments...>, Template> = true;

[[noreturn]] void mismatch(JsonView found, std::string_view expected);
[[noreturn]] void unknown_name(JsonView found, const std::vector<std::string>& names);

struct FieldWriter {
  JsonWriter* out;
  template <class T>
  void operator()(std::string_view name, const T& value) const {
    encode(out->key(name), value);
  }
};

struct FieldReader {
  JsonView in;
  template <class T>
  void operator()(std::string_view name, T& value) const {
    decode(in[name], value);
  }
};

void read(JsonView in, std::string& value);
void read(JsonView in, std::filesystem::path& value);
void read(JsonView in, bool& value);
void read(JsonView in, int64_t& value);
void read(JsonView in, double& value);
void read(JsonView in, Time& value);
void read(JsonView in, Duration& value);
void read(JsonView in, RawJson& value);

}  // namespace codec

template <class T>
void encode(JsonWriter& out, const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    out.boolean(value);
  } else if constexpr (std::is_integral_v<T>) {
    out.integer(static_cast<int64_t>(value));
  } else if constexpr (std::is_floating_point_v<T>) {
    out.number(value);
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    out.text(value);
  } else if constexpr (std::is_same_v<T, std::filesystem::path>) {
    out.text(value.native());
  } else if constexpr (std::is_same_v<T, Time>) {
    out.text(iso8601(value));
  } else if constexpr (std::is_same_v<T, Duration>) {
    out.text(format_duration(value));
  } else if constexpr (std::is_same_v<T, RawJson>) {
    out.raw(value.text);
  } else if constexpr (NamedEnum<T>) {
    out.text(name_of(value));
  } else if constexpr (codec::is_a<T, std::optional>) {
    value ? encode(out, *value) : static_cast<void>(out.null());
  } else if constexpr (codec::is_a<T, std::variant>) {
    std::visit([&](const auto& chosen) { encode(out, chosen); }, value);
  } else if constexpr (codec::is_a<T, std::vector>) {
    out.begin_array();
    for (const auto& element : value) encode(out, element);
    out.end_array();
  } else if constexpr (codec::is_a<T, std::map>) {
    out.begin_object();
    for (const auto& [key, element] : value) encode(out.key(key), element);
    out.end_object();
  } else {
    codec::FieldWriter writer{&out.begin_object()};
    const_cast<T&>(value).fields(writer);  // One list serves both directions.
    out.end_object();
  }
}

template <class T>
void decode(JsonView in, T& value) {
  if (!in) return;
  if constexpr (requires { codec::read(in, value); }) {
    codec::read(in, value);
  } else if constexpr (std::is_integral_v<T>) {
    int64_t wide = 0;
    codec::read(in, wide);
    if (!std::in_range<T>(wide)) codec::mismatch(in, "a number in range");
    value = static_cast<T>(wide);
  } else if constexpr (NamedEnum<T>) {
    const auto named = enum_named<T>(in.text());
    if (!named) codec::unknown_name(in, all_names<T>());
    value = *named;
  } else if constexpr (codec::is_a<T, std::optional>) {
    decode(in, value.emplace());
  } else if constexpr (codec::is_a<T, std::vector>) {
    if (!in.is_array()) codec::mismatch(in, "a list");
    value.clear();
    for (const JsonView element : in.elements()) decode(element, value.emplace_back());
  } else if constexpr (codec::is_a<T, std::map>) {
    if (!in.is_object()) codec::mismatch(in, "an object");
    for (const auto& [key, element] : in.members()) decode(element, value[std::string{key}]);
  } else {
    if (!in.is_object()) codec::mismatch(in, "an object");
    codec::FieldReader reader{in};
    value.fields(reader);
  }
}

template <class T>
std::string to_json(const T& value) {
  JsonWriter out;
  encode(out, value);
  return out.take();
}

template <class T>
T from_json(std::string_view text) {
  T value{};
  decode(Json::parse(text).root(), value);
  return value;
}

}  // namespace rig
