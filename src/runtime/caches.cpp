#include "rig/runtime/caches.h"

namespace rig::runtime {

fs::path cache_folder(const Home& home, spec::Access access) {
  return home.caches() / ("rig-" + std::string{name_of(access)});
}

Environment cache_variables(const fs::path& cache) {
  return {{"XDG_CACHE_HOME", cache / "xdg"},
          {"npm_config_cache", cache / "npm"},
          {"PNPM_HOME", cache / "pnpm"},
          {"YARN_CACHE_FOLDER", cache / "yarn"},
          {"YARN_GLOBAL_FOLDER", cache / "yarn-global"},
          {"BUN_INSTALL_CACHE_DIR", cache / "bun"},
          {"PIP_CACHE_DIR", cache / "pip"},
          {"UV_CACHE_DIR", cache / "uv"},
          {"CARGO_HOME", cache / "cargo"},
          {"GOCACHE", cache / "go-build"},
          {"GOMODCACHE", cache / "go/pkg/mod"},
          {"GOPATH", cache / "go"},
          {"GRADLE_USER_HOME", cache / "gradle"},
          {"BUNDLE_USER_CACHE", cache / "bundler"},
          {"COMPOSER_CACHE_DIR", cache / "composer"},
          {"CCACHE_DIR", cache / "ccache"}};
}

}  // namespace rig::runtime
