#include "runner.h"

#include <algorithm>

#include "layout.h"
#include "rig/base/folders.h"
#include "rig/base/ids.h"
#include "rig/base/search_path.h"
#include "rig/base/text.h"

namespace rig::git {
namespace {

// A large repository's checkout takes minutes.
constexpr auto git_limit = 1800s;

const std::map<std::string, std::string> fixed_settings{{"core.hooksPath", "/dev/null"},
                                                        {"core.fsmonitor", "false"},
                                                        {"core.ignoreStat", "false"},
                                                        {"core.quotePath", "false"},
                                                        {"core.safecrlf", "false"},
                                                        {"color.ui", "false"},
                                                        {"gc.auto", "0"},
                                                        {"i18n.commitEncoding", "UTF-8"},
                                                        {"i18n.logOutputEncoding", "UTF-8"},
                                                        {"maintenance.auto", "false"},
                                                        {"submodule.recurse", "false"}};

// These say who the person is, and where their settings are.
bool is_personal(const std::string& name) {
  return name.starts_with("GIT_CONFIG_") || name == "GIT_EXEC_PATH" || name_matches(name, "GIT_*_EMAIL") ||
         name == "GIT_AUTHOR_NAME" || name == "GIT_COMMITTER_NAME";
}

Error failure_of(const Arguments& words, const Finished& finished) {
  return failure(fmt::format("`git {}` failed", words.front()), finished, "put that right, and try again");
}

std::string without_final_newline(std::string text) {
  if (text.ends_with('\n')) text.pop_back();
  return text;
}

}  // namespace

Temporary::Temporary(const fs::path& parent) : path_(parent / ("git-" + random_hex(12))) {
  make_private_folder(path_);
}

Temporary::~Temporary() {
  std::error_code goes_with_its_parent;
  fs::remove_all(path_, goes_with_its_parent);
}

Git::Git(const Environment& environment, const fs::path& top, const fs::path& own)
    : top_(top), environment_(without_redirections(environment)), overrides_(fixed_settings) {
  environment_["PATH"] = search_path_outside({top}, environment_);
  // A partial clone would fetch a missing object, through commands that its settings name.
  environment_["GIT_ALLOW_PROTOCOL"] = "none";
  environment_["GIT_LITERAL_PATHSPECS"] = "1";
  environment_["GIT_NO_REPLACE_OBJECTS"] = "1";
  environment_["GIT_OPTIONAL_LOCKS"] = "0";
  if (!own.empty()) {
    environment_["GIT_DIR"] = own;
    environment_["GIT_WORK_TREE"] = top;
  }
  git_ = program("git");

  Program listing = command({});
  listing.arguments = {git_, "config", "--list", "-z", "--show-scope"};
  const Finished listed = run(listing);
  if (listed.status != 0) throw failure_of({"config"}, listed);
  const std::vector<std::string> fields = split_list(listed.output);
  for (size_t at = 0; at + 1 < fields.size(); at += 2) {
    const std::string& entry = fields[at + 1];
    const size_t end = entry.find('\n');
    const Setting& setting =
        settings_.emplace_back(Setting{.key = entry.substr(0, end),
                                       .value = end == std::string::npos ? "true" : entry.substr(end + 1),
                                       .is_local = fields[at] == "local" || fields[at] == "worktree"});
    if (setting.key.starts_with("filter.") || name_matches(setting.key, "hook.*.event"))
      overrides_[setting.key] = "";
  }
}

Git::Git(const Environment& environment, const Repository& repository)
    : Git(environment, repository.checkout, own_folder(repository)) {}

Git Git::with_variable(const std::string& name, const std::string& value) const {
  Git changed = *this;
  changed.environment_[name] = value;
  return changed;
}

Git Git::with_setting(const std::string& key, const std::string& value) const {
  Git changed = *this;
  changed.overrides_[key] = value;
  return changed;
}

Git Git::in(const fs::path& top) const {
  Git changed = with_variable("GIT_WORK_TREE", top);
  changed.top_ = top;
  return changed;
}

Git Git::outside_any_repository() const {
  Git changed = *this;
  for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}) changed.environment_.erase(name);
  return changed;
}

Git Git::in_nested(const fs::path& top) const {
  if (jail_.empty()) throw Error{Code::internal, "a nested repository was to be read outside a jail"};
  return outside_any_repository().in(top).with_variable("GIT_DIR", top / ".git");
}

Git Git::jailed(const Repository& repository, const Temporary& temporary,
                std::vector<fs::path> writable) const {
  // Without a network, a large file that was never fetched stays a pointer.
  Git changed = with_variable("TMPDIR", temporary.path()).with_variable("GIT_LFS_SKIP_DOWNLOAD_ERRORS", "1");
  std::erase_if(changed.overrides_, [](const auto& entry) { return entry.first.starts_with("filter."); });
  writable.insert(writable.begin(), {temporary.path(), repository.common / "objects"});
  if (!settings("filter.lfs.*").empty()) {
    fs::create_directory(repository.common / "lfs");
    writable.push_back(repository.common / "lfs");
  }
  changed.jail_.clear();
  for (const fs::path& folder : writable) {
    const fs::path real = fs::canonical(folder);
    changed.jail_.push_back({real, real, true});
  }
  return changed;
}

Program Git::command(const Arguments& words) const {
  Program started{.arguments = {git_}, .environment = environment_, .folder = top_};
  for (const auto& [key, value] : overrides_) {
    // Unlike -c, this takes any key.
    const std::string name = fmt::format("RIG_SETTING_{}", started.arguments.size());
    started.environment[name] = value;
    started.arguments.push_back(fmt::format("--config-env={}={}", key, name));
  }
  started.arguments.insert(started.arguments.end(), words.begin(), words.end());
  return started;
}

Finished Git::attempt(const Arguments& words, std::string_view input) const {
  Program started = command(words);
  if (jail_.empty()) return run(started, input, git_limit);
  if (!input.empty()) {
    const fs::path file = jail_.front().source / "input";
    write_file(file, input);
    started.arguments.insert(started.arguments.begin(), {"/bin/sh", "-c", R"(exec "$@" <"$0")", file});
  }
  return run_jailed(program("bwrap"), jail_, started, git_limit);
}

std::string Git::output(const Arguments& words, std::string_view input) const {
  Finished finished = attempt(words, input);
  if (finished.status != 0 || finished.timed_out) throw failure_of(words, finished);
  return std::move(finished.output);
}

std::string Git::line(const Arguments& words, std::string_view input) const {
  return without_final_newline(output(words, input));
}

std::optional<std::string> Git::ask(const Arguments& words) const {
  Finished finished = attempt(words);
  if (finished.status == 1) return std::nullopt;
  if (finished.status != 0) throw failure_of(words, finished);
  return without_final_newline(std::move(finished.output));
}

std::optional<std::string> Git::resolve(const std::string& name) const {
  return ask({"rev-parse", "--quiet", "--verify", "--end-of-options", name + "^{commit}"});
}

std::vector<Git::Setting> Git::settings(const std::string& pattern) const {
  std::vector<Setting> found = settings_;
  std::erase_if(found, [&](const Setting& setting) { return !name_matches(setting.key, pattern); });
  return found;
}

std::vector<Git::Setting> Git::filters() const {
  std::vector<Setting> found = settings("filter.*");
  std::erase_if(found, [](const Setting& setting) { return setting.key.ends_with(".required"); });
  return found;
}

fs::path Git::program(std::string_view name) const {
  const auto found = find_program(name, environment_);
  if (found) return *found;
  throw Error{Code::unavailable, fmt::format("this needs {}, which is not installed", name),
              "ask the person to install git and bubblewrap"};
}

Environment without_redirections(Environment environment) {
  std::erase_if(environment, [](const auto& entry) {
    return entry.first.starts_with("LD_") || (entry.first.starts_with("GIT_") && !is_personal(entry.first));
  });
  return environment;
}

Error failure(std::string_view what, const Finished& finished, std::string hint) {
  constexpr size_t most_shown = 4 * kibibyte;
  const std::string_view said = finished.errors;
  return {Code::refused,
          fmt::format("{}{}:\n{}", what, finished.timed_out ? " within the limits of time and size" : "",
                      trim(plain_text(said.substr(said.size() - std::min(said.size(), most_shown))))),
          std::move(hint)};
}

std::vector<std::string> split_list(std::string_view list) {
  if (list.ends_with('\0')) list.remove_suffix(1);
  const std::vector<std::string_view> items = split(list, '\0');
  return {items.begin(), items.end()};
}

std::string join_list(std::span<const std::string> items) {
  std::string list;
  for (const std::string& item : items) list.append(item).push_back('\0');
  return list;
}

}  // namespace rig::git
