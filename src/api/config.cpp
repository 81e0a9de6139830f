#include "rig/api/config.h"

namespace rig::api {
namespace {

std::string shown(const std::string& value) { return value.empty() ? "\"\"" : value; }

}  // namespace

std::vector<Command> config_commands() {
  return {command<ConfigList>(), command<ConfigGet>(), command<ConfigSet>(), command<ConfigReset>()};
}

void render(const Setting& setting, Page& page) { page.text(setting.value); }

void render(const std::vector<Setting>& settings, Page& page) {
  std::vector<TableRow> lines;
  for (const Setting& setting : settings) {
    const Cell changed{fmt::format("{} (default {})", shown(setting.value), shown(setting.default_value)),
                       Tint::strong};
    lines.push_back({setting.key, setting.value == setting.default_value ? Cell{shown(setting.value)} : changed,
                     setting.help});
  }
  page.table({"KEY", "VALUE", "MEANING"}, std::move(lines));
}

void render(const SettingChanged& setting, Page& page) {
  page.line("{} is now {}{}.", setting.key, shown(setting.value),
            setting.value == setting.default_value ? ", its default" : "");
}

}  // namespace rig::api
