#include "rig/base/codec.h"

#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::codec {
namespace {

template <class T>
T expect(JsonView in, std::optional<T> value, std::string_view expected) {
  if (!value) mismatch(in, expected);
  return *value;
}

std::string_view text_of(JsonView in) {
  if (!in.is_text()) mismatch(in, "text");
  return in.text();
}

}  // namespace

void mismatch(JsonView found, std::string_view expected) {
  throw Error{Code::usage, fmt::format("expected {}, but got {}", expected, one_line(found.serialize(), 60))};
}

void unknown_name(JsonView found, const std::vector<std::string>& names) {
  throw Error{Code::usage,
              fmt::format("{} is not one of {}", one_line(found.serialize(), 60), join(names, ", ")),
              suggest(found.text(), names, "")};
}

void read(JsonView in, std::string& value) { value = text_of(in); }
void read(JsonView in, std::filesystem::path& value) { value = text_of(in); }
void read(JsonView in, bool& value) { value = expect(in, in.boolean(), "true or false"); }
void read(JsonView in, int64_t& value) { value = expect(in, in.integer(), "a whole number"); }
void read(JsonView in, double& value) { value = expect(in, in.number(), "a number"); }
void read(JsonView in, Time& value) { value = parse_time(text_of(in)); }
void read(JsonView in, Duration& value) {
  value = parse_duration(in.integer() ? in.serialize() : std::string{text_of(in)});
}
void read(JsonView in, RawJson& value) { value.text = in.serialize(); }

}  // namespace rig::codec
