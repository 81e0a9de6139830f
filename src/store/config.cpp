#include "rig/store/config.h"

#include <algorithm>

#include "rig/base/text.h"
#include "rig/store/events.h"

namespace rig::store {
namespace {

// Below this a timer would keep the daemon busy.
constexpr Duration shortest_duration = 10ms;

api::Params params_of(Settings& settings) {
  api::Params params;
  settings.describe(params);
  return params;
}

std::string json_of(const api::Param& param) {
  JsonWriter out;
  param.write(out, param.field);
  return out.take();
}

std::string text_of(const api::Param& param) {
  const Json json = Json::parse(json_of(param));
  return json.root().is_text() ? std::string{json.root().text()} : json.root().serialize();
}

const api::Param& param_named(const api::Params& params, std::string_view key) {
  std::vector<std::string> keys;
  for (const api::Param& param : params.list()) {
    if (param.name == key) return param;
    keys.emplace_back(param.name);
  }
  throw Error{Code::not_found, fmt::format("there is no setting '{}'", one_line(key)),
              suggest(key, keys, "`rig config list` shows them all")};
}

std::string json_for(const api::Param& param, std::string_view text) {
  const auto wrong = [&](std::string_view wanted) {
    return Error{Code::usage, fmt::format("'{}' is not {}", one_line(text), wanted),
                 fmt::format("the default is '{}'", text_of(param))};
  };
  if (param.kind == api::ParamKind::duration && parse_duration(text) < shortest_duration) {
    throw wrong(fmt::format("at least {}", format_duration(shortest_duration)));
  }
  // Someone who means 30 days would lose the history at the next pruning.
  if (param.name == "history.kept" && std::isalpha(static_cast<unsigned char>(trim(text).back())) == 0)
    throw wrong("a duration with its unit, such as 30d");
  if (param.kind == api::ParamKind::number) {
    // Keeping no snapshot would leave nothing to restore.
    const int least = param.name == "snapshots.kept" ? 1 : 0;
    const auto number = parse_integer(trim(text));
    if (!number || *number < least) throw wrong(fmt::format("a whole number of {} or more", least));
    return to_json(*number);
  }
  if (param.kind == api::ParamKind::flag) {
    if (text != "true" && text != "false") throw wrong("true or false");
    return std::string{text};
  }
  if (one_line(text, api::largest_message) != trim(text)) throw wrong("one line of plain text");
  return to_json(trim(text));
}

}  // namespace

api::Setting get_setting(const Database& database, std::string_view key) {
  Settings defaults;
  const std::string_view name = param_named(params_of(defaults), key).name;
  const std::vector<api::Setting> settings = list_settings(database);
  return *std::ranges::find(settings, name, &api::Setting::key);
}

std::vector<api::Setting> list_settings(const Database& database) {
  Settings current = load_settings(database);
  Settings defaults;
  const api::Params params = params_of(current);
  const api::Params default_params = params_of(defaults);
  std::vector<api::Setting> settings;
  for (const api::Param& param : params.list()) {
    settings.push_back({std::string{param.name}, text_of(param),
                        text_of(param_named(default_params, param.name)), std::string{param.help}});
  }
  return settings;
}

api::Setting change_setting(Database& database, std::string_view key, std::optional<std::string_view> value,
                            std::string_view actor, Time time) {
  const api::Setting before = get_setting(database, key);
  Settings trial;
  const api::Params params = params_of(trial);
  const api::Param& param = param_named(params, key);
  try {
    if (value) param.read(Json::parse(json_for(param, *value)).root(), param.field);
  } catch (const Error& error) {
    throw Error{Code::usage, fmt::format("{}: {}", key, error.what()), error.hint()};
  }
  api::Setting after = before;
  after.value = text_of(param);
  if (after.value == before.value) return after;
  database.run("DELETE FROM settings WHERE key = ?", key);
  if (after.value != after.default_value)
    database.run("INSERT INTO settings VALUES (?, ?)", key, json_of(param));
  record_event(database, {.at = time,
                          .kind = api::EventKind::setting_changed,
                          .subject = after.key,
                          .actor = std::string{actor},
                          .detail = fmt::format("'{}' → '{}'", before.value, after.value)});
  return after;
}

}  // namespace rig::store
