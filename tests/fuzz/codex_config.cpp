// A team's fragment of Codex's config.toml.
#include "../../src/runtime/codex/overrides.h"
#include "fuzz.h"
#include "rig/base/text.h"

void rig::fuzz::check(std::string_view input) {
  using namespace runtime;
  Overrides overrides;
  if (accepts([&] { overrides = overrides_from_toml({std::string{input}}); })) {
    for (const std::string& setting : overrides.settings) {
      const size_t equals = setting.find('=');
      require(equals != setting.npos && setting.find('.') > equals, "a setting has a key with no dot in it");
    }
  }
  const std::string setting = "key=" + toml_string(input);
  require(overrides_from_toml({setting}).settings == std::vector{setting}, "any text is one TOML string");
}
