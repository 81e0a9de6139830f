// `rig config`: the settings, which take effect at once.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

struct Setting {
  std::string key, value, default_value, help;

  void fields(auto& f) {
    f("key", key);
    f("value", value);
    f("default", default_value);
    f("help", help);
  }
};
// Just the value, for scripts.
void render(const Setting& setting, Page& page);
void render(const std::vector<Setting>& settings, Page& page);

struct SettingChanged : Setting {};
void render(const SettingChanged& setting, Page& page);

struct ConfigList {
  static constexpr Doc doc{.name = "config list",
                           .summary = "Show every setting",
                           .example = "rig config list",
                           .group = Group::machine};
  void describe(Params&) {}
  using Reply = std::vector<Setting>;
};

struct ConfigGet {
  static constexpr Doc doc{.name = "config get",
                           .summary = "Print a setting's value",
                           .example = "rig config get sweep.interval",
                           .group = Group::machine};
  std::string key;

  void describe(Params& p) { p.argument("key", key, "the setting").required(); }
  using Reply = Setting;
};

struct ConfigSet {
  static constexpr Doc doc{.name = "config set",
                           .summary = "Change a setting, with no restart",
                           .example = "rig config set sweep.interval 90s",
                           .group = Group::machine,
                           .audience = Audience::person};
  std::string key, value;

  void describe(Params& p) {
    p.argument("key", key, "the setting").required();
    p.argument("value", value, "its new value; durations read 90s, 5m, 1h").required();
  }
  using Reply = SettingChanged;
};

struct ConfigReset {
  static constexpr Doc doc{.name = "config reset",
                           .summary = "Put a setting back to its default",
                           .example = "rig config reset sweep.interval",
                           .group = Group::machine,
                           .audience = Audience::person};
  std::string key;

  void describe(Params& p) { p.argument("key", key, "the setting").required(); }
  using Reply = SettingChanged;
};

}  // namespace rig::api
