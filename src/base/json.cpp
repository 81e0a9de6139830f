#include "rig/base/json.h"

#include <algorithm>
#include <boost/json/src.hpp>
#include <cmath>

#include "rig/base/error.h"

namespace rig {
namespace json = boost::json;
namespace {

constexpr size_t deepest_nesting = 200;

// Boost reads 1e999 as infinity, and then writes what is not JSON.
bool is_finite(const json::value& value) {
  if (value.is_object())
    return std::ranges::all_of(value.get_object(),
                               [](const auto& member) { return is_finite(member.value()); });
  if (value.is_array()) return std::ranges::all_of(value.get_array(), is_finite);
  return !value.is_double() || std::isfinite(value.get_double());
}

}  // namespace

JsonView::operator bool() const { return value_ != nullptr && !value_->is_null(); }
bool JsonView::is_text() const { return value_ != nullptr && value_->is_string(); }
bool JsonView::is_array() const { return value_ != nullptr && value_->is_array(); }
bool JsonView::is_object() const { return value_ != nullptr && value_->is_object(); }

JsonView JsonView::operator[](std::string_view key) const {
  return JsonView{is_object() ? value_->get_object().if_contains(key) : nullptr};
}

std::string_view JsonView::text() const {
  return is_text() ? std::string_view{value_->get_string()} : std::string_view{};
}

std::optional<int64_t> JsonView::integer() const {
  if (value_ == nullptr || !value_->is_int64()) return std::nullopt;
  return value_->get_int64();
}

std::optional<double> JsonView::number() const {
  if (value_ == nullptr || !value_->is_number()) return std::nullopt;
  return value_->to_number<double>();
}

std::optional<bool> JsonView::boolean() const {
  if (value_ == nullptr || !value_->is_bool()) return std::nullopt;
  return value_->get_bool();
}

std::vector<JsonView> JsonView::elements() const {
  std::vector<JsonView> result;
  if (!is_array()) return result;
  for (const json::value& element : value_->get_array()) result.emplace_back(&element);
  return result;
}

std::vector<std::pair<std::string_view, JsonView>> JsonView::members() const {
  std::vector<std::pair<std::string_view, JsonView>> result;
  if (!is_object()) return result;
  for (const auto& member : value_->get_object()) result.emplace_back(member.key(), JsonView{&member.value()});
  return result;
}

std::string JsonView::serialize() const { return value_ == nullptr ? "null" : json::serialize(*value_); }

std::optional<Json> Json::try_parse(std::string_view text) {
  json::parse_options options;
  options.max_depth = deepest_nesting;
  options.allow_invalid_utf8 = true;
  boost::system::error_code failure;
  json::value value =
      json::parse(text, failure, json::make_shared_resource<json::monotonic_resource>(), options);
  if (failure || !is_finite(value)) return std::nullopt;
  Json document;
  document.value_ = std::make_shared<const json::value>(std::move(value));
  return document;
}

Json Json::parse(std::string_view text) {
  auto document = try_parse(text);
  if (!document) throw Error{Code::invalid, "the text is not valid JSON"};
  return std::move(*document);
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (needs_comma_) out_ += ',';
  out_ += json;
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  raw({&bracket, 1});
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  out_ += bracket;
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name).out_ += ':';
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
  raw({});
  json::serializer serializer;
  serializer.reset(json::string_view{value});
  std::array<char, 4096> chunk;  // Filled before it is read, on a hot path.
  while (!serializer.done()) out_ += serializer.read(chunk.data(), chunk.size());
  return *this;
}

JsonWriter& JsonWriter::integer(int64_t value) { return raw(std::to_string(value)); }
JsonWriter& JsonWriter::number(double value) { return raw(fmt::format("{}", value)); }

}  // namespace rig
