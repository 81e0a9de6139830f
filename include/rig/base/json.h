// JSON in and out. Boost.JSON does the work, in one source file, so that no other pays for its headers.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace boost::json {
class value;
}

namespace rig {

// A value inside a Json, or nothing. Asking for the wrong type gives nothing, so that other programs' output
// can be read with a chain of look-ups: `line["payload"]["type"].text()`.
class JsonView {
 public:
  JsonView() = default;
  explicit JsonView(const boost::json::value* value) : value_(value) {}

  // Present, and not null.
  explicit operator bool() const;
  bool is_text() const;
  bool is_array() const;
  bool is_object() const;

  JsonView operator[](std::string_view key) const;
  std::string_view text() const;
  std::optional<int64_t> integer() const;
  std::optional<double> number() const;
  std::optional<bool> boolean() const;
  std::vector<JsonView> elements() const;
  std::vector<std::pair<std::string_view, JsonView>> members() const;
  std::string serialize() const;

 private:
  const boost::json::value* value_ = nullptr;
};

class Json {
 public:
  // Throws Code::invalid. Strings may hold any bytes, as paths and variables do.
  static Json parse(std::string_view text);
  static std::optional<Json> try_parse(std::string_view text);

  JsonView root() const { return JsonView{value_.get()}; }
  JsonView operator[](std::string_view key) const { return root()[key]; }

 private:
  std::shared_ptr<const boost::json::value> value_;
};

// Writes compact JSON in order, and places the commas.
class JsonWriter {
 public:
  JsonWriter& begin_object() { return open('{'); }
  JsonWriter& end_object() { return close('}'); }
  JsonWriter& begin_array() { return open('['); }
  JsonWriter& end_array() { return close(']'); }
  JsonWriter& key(std::string_view name);
  JsonWriter& text(std::string_view value);
  JsonWriter& integer(int64_t value);
  JsonWriter& number(double value);
  JsonWriter& boolean(bool value) { return raw(value ? "true" : "false"); }
  JsonWriter& null() { return raw("null"); }
  // A value that is JSON already.
  JsonWriter& raw(std::string_view json);

  std::string take() { return std::move(out_); }

 private:
  JsonWriter& open(char bracket);
  JsonWriter& close(char bracket);

  std::string out_;
  bool needs_comma_ = false;
};

}  // namespace rig
