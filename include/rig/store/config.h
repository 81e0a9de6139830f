// Settings by name and as text, for `rig config`. An unknown key is an error that suggests the nearest.
#pragma once

#include "rig/api/config.h"
#include "rig/store/settings.h"

namespace rig::store {

std::vector<api::Setting> list_settings(const Database& database);
api::Setting get_setting(const Database& database, std::string_view key);

// No value means the default. One that does not suit the setting is refused.
api::Setting change_setting(Database& database, std::string_view key, std::optional<std::string_view> value,
                            std::string_view actor, Time time);

}  // namespace rig::store
