#include "rig/store/settings.h"

namespace rig::store {

Settings load_settings(const Database& database) {
  Settings settings;
  api::Params params;
  settings.describe(params);
  for (const api::Param& param : params.list()) {
    if (const auto json = database.value<std::string>("SELECT value FROM settings WHERE key = ?", param.name)) {
      param.read(Json::parse(*json).root(), param.field);
    }
  }
  return settings;
}

}  // namespace rig::store
