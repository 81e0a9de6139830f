#include "registries.h"

#include <algorithm>
#include <set>

#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime {
namespace {

// Each field is a list with spaces between its words.
struct Ecosystem {
  std::string_view manifests, hosts;
  std::string_view variables;  // In lower case.
  std::string_view settings;   // Files that may name a registry, on a line that starts with one of `keys`.
  std::string_view keys;
};

constexpr std::array ecosystems{
    Ecosystem{"package.json", "registry.npmjs.org registry.yarnpkg.com",
              "npm_config_registry yarn_registry yarn_npm_registry_server", ".npmrc .yarnrc .yarnrc.yml",
              "registry @ npmRegistryServer"},
    Ecosystem{"pyproject.toml requirements.txt setup.py setup.cfg Pipfile", "pypi.org files.pythonhosted.org",
              "pip_index_url pip_extra_index_url uv_index_url uv_default_index",
              "requirements.txt pip.conf uv.toml pyproject.toml",
              "index-url extra-index-url --index-url --extra-index-url -i"},
    Ecosystem{"Cargo.toml", "index.crates.io static.crates.io", "", ".cargo/config.toml", "registry index"},
    Ecosystem{"go.mod", "proxy.golang.org sum.golang.org", "goproxy", "", ""},
    Ecosystem{"Gemfile", "rubygems.org index.rubygems.org", "", "Gemfile", "source"},
    Ecosystem{"pom.xml build.gradle build.gradle.kts",
              "repo.maven.apache.org repo1.maven.org plugins.gradle.org", "", "", ""},
    Ecosystem{"composer.json", "repo.packagist.org", "", "", ""}};

void add_hosts_in(std::string_view text, std::set<std::string>& hosts) {
  for (size_t at = text.find("://"); at != std::string_view::npos; at = text.find("://")) {
    text.remove_prefix(at + 3);
    std::string_view authority = text.substr(0, text.find_first_of("/ \t\r\"',|#"));
    authority.remove_prefix(authority.rfind('@') + 1);
    const std::string host = lowercase(authority.substr(0, authority.find(':')));
    if (!host.empty() && host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-") == std::string::npos)
      hosts.insert(host);
  }
}

void add_named_in(const fs::path& file, std::string_view keys, std::set<std::string>& hosts) {
  std::error_code unreadable;
  if (!fs::is_regular_file(fs::symlink_status(file, unreadable))) return;
  std::string text;
  try {
    text = read_file(file, mebibyte);
  } catch (const Error&) {
    return;  // Unreadable or huge: the seat does without its hosts.
  }
  for (const std::string_view line : lines_of(text)) {
    if (!contains(line, "://")) continue;
    const std::string plain = plain_text(line);
    const auto starts_line = [&](std::string_view key) { return trim(plain).starts_with(key); };
    if (std::ranges::any_of(split(keys, ' '), starts_line))
      add_hosts_in(line.substr(0, line.find(" #")), hosts);
  }
}

void add_settings_in(const fs::path& folder, const Ecosystem& ecosystem, std::set<std::string>& hosts) {
  for (const std::string_view name : split(ecosystem.settings, ' '))
    add_named_in(folder / name, ecosystem.keys, hosts);
}

void add_folders_below(const fs::path& folder, int depth, std::set<fs::path>& folders) {
  constexpr size_t most_folders = 500;
  folders.insert(folder);
  if (depth == 0) return;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, unreadable}) {
    const std::string name = entry.path().filename();
    if (folders.size() >= most_folders) return;
    if (name.starts_with('.') || name == "node_modules" || name == "vendor") continue;
    if (fs::is_directory(entry.symlink_status(unreadable))) add_folders_below(entry, depth - 1, folders);
  }
}

}  // namespace

std::vector<std::string> implied_registries(const fs::path& repository, const fs::path& folder,
                                            const Environment& environment) {
  std::set<fs::path> folders{folder};
  add_folders_below(repository, 2, folders);
  std::set<std::string> hosts;
  for (const Ecosystem& ecosystem : ecosystems) {
    bool is_used = false;
    for (const fs::path& place : folders) {
      const auto is_there = [&](std::string_view name) {
        std::error_code unreadable;
        return fs::exists(place / name, unreadable);
      };
      if (std::ranges::none_of(split(ecosystem.manifests, ' '), is_there)) continue;
      is_used = true;
      add_settings_in(place, ecosystem, hosts);
    }
    if (!is_used) continue;
    add_settings_in(repository, ecosystem, hosts);
    for (const std::string_view host : split(ecosystem.hosts, ' ')) hosts.emplace(host);
    const auto variables = split(ecosystem.variables, ' ');
    for (const auto& [name, value] : environment) {
      if (std::ranges::count(variables, lowercase(name)) > 0) add_hosts_in(value, hosts);
    }
  }
  return {hosts.begin(), hosts.end()};
}

}  // namespace rig::runtime
