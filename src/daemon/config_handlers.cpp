#include "rig/daemon/daemon.h"
#include "rig/store/config.h"

namespace rig::daemon {
namespace {

Task<api::SettingChanged> change(Daemon& daemon, const Call& call, std::string_view key,
                                 std::optional<std::string_view> value) {
  const api::Setting setting = co_await daemon.store.write([&](store::Database& database) {
    return store::change_setting(database, key, value, call.caller().address(), now());
  });
  daemon.settings = store::load_settings(daemon.store.read());
  daemon.settings_changed.notify();
  daemon.queue_watch.replan();
  co_return api::SettingChanged{setting};
}

Task<api::SettingChanged> set(Daemon& daemon, Call& call, const api::ConfigSet& request) {
  return change(daemon, call, request.key, request.value);
}

Task<api::SettingChanged> reset(Daemon& daemon, Call& call, const api::ConfigReset& request) {
  return change(daemon, call, request.key, std::nullopt);
}

Task<api::Setting> get(Daemon& daemon, Call&, const api::ConfigGet& request) {
  co_return store::get_setting(daemon.store.read(), request.key);
}

Task<std::vector<api::Setting>> list(Daemon& daemon, Call&, const api::ConfigList&) {
  co_return store::list_settings(daemon.store.read());
}

}  // namespace

void route_config(Router& router) {
  router.on<api::ConfigList>(list);
  router.on<api::ConfigGet>(get);
  router.on<api::ConfigSet>(set);
  router.on<api::ConfigReset>(reset);
}

}  // namespace rig::daemon
