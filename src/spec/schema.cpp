#include "format.h"

namespace rig::spec {
namespace {

using Type = Shape::Type;

void write_texts(JsonWriter& out, std::string_view key, const std::vector<std::string>& texts) {
  encode(out.key(key), texts);
}

void write_shape(JsonWriter& out, const Shape& shape);

void write_record(JsonWriter& out, const Shape& shape) {
  std::vector<std::string> required;
  out.key("properties").begin_object();
  for (const Key& key : shape.keys) {
    if (key.use == Key::Use::required) required.emplace_back(key.name);
    if (key.use == Key::Use::refused) {
      out.key(key.name).boolean(false);
      continue;
    }
    out.key(key.name).begin_object();
    out.key("description")
        .text(fmt::format("{}{}", key.use == Key::Use::inert ? "Has no effect: " : "", key.help));
    write_shape(out, key.shape);
    out.end_object();
  }
  out.end_object();
  if (!required.empty()) write_texts(out, "required", required);
  if (shape.strict) {
    out.key("patternProperties").begin_object().key(R"(^(x-|\$schema$))").boolean(true).end_object();
    out.key("additionalProperties").boolean(false);
  }
}

void write_nested(JsonWriter& out, std::string_view key, const Shape& shape) {
  write_shape(out.key(key).begin_object(), shape);
  out.end_object();
}

// The members of the shape's schema object.
void write_shape(JsonWriter& out, const Shape& shape) {
  switch (shape.type) {
    case Type::line:
    case Type::prose:
    case Type::verbatim:
      // The loader reads an unquoted 0.2 or true as that text.
      write_texts(out, "type", {"string", "number", "boolean"});
      if (shape.rule != nullptr) out.key("pattern").text(shape.rule->pattern);
      break;
    case Type::choice: write_texts(out, "enum", shape.choices); break;
    case Type::flag: out.key("type").text("boolean"); break;
    case Type::list:
      write_texts(out, "type", {"array", "null"});
      write_nested(out, "items", *shape.element);
      break;
    case Type::table:
      write_texts(out, "type", {"object", "null"});
      if (shape.rule != nullptr) write_nested(out, "propertyNames", {.rule = shape.rule});
      write_nested(out, "additionalProperties", *shape.element);
      break;
    case Type::record:
      if (shape.short_form.empty()) {
        write_texts(out, "type", {"object", "null"});
      } else {
        write_texts(out, "type", {"object", "string"});
      }
      write_record(out, shape);
      break;
    case Type::anything: break;
  }
}

}  // namespace

std::string json_schema(FileKind kind) {
  JsonWriter out;
  out.begin_object().key("$schema").text("http://json-schema.org/draft-07/schema#");
  out.key("title").text(kind == FileKind::team ? "rig team file" : "rig agent file");
  write_shape(out, kind == FileKind::team ? team_shape() : agent_shape());
  return out.end_object().take();
}

}  // namespace rig::spec
