#include "rig/spec/library.h"

#include <algorithm>

#include "format.h"
#include "rig/base/text.h"
#include "rig/git/checkout.h"
#include "stock.h"
#include "task_rules.h"
#include "workspace.h"

namespace rig::spec {
namespace {

fs::path library_folder(const Home& home) { return home.config / "teams"; }

bool is_link(const fs::path& path) {
  std::error_code missing;
  return fs::is_symlink(path, missing);
}

// A link whose target has gone gives that target, so that the error names it.
fs::path followed(const fs::path& path) {
  std::error_code failure;
  const fs::path target = fs::canonical(path, failure);
  if (!failure) return target;
  return is_link(path) ? path.parent_path() / fs::read_symlink(path) : path;
}

std::optional<fs::path> team_file_in(const fs::path& folder) {
  for (const std::string_view name : {"rig.yaml", "rig.yml"}) {
    if (is_reachable(folder / name)) return folder / name;
  }
  return std::nullopt;
}

// Outside a repository only the folder itself counts: a file in /tmp, say, may be anyone's.
std::optional<fs::path> nearest_team_file(const fs::path& start) {
  const auto top = git::repository_root(start);
  if (!top) return team_file_in(start);
  for (fs::path folder = followed(start); is_within(folder, *top); folder = folder.parent_path()) {
    if (auto file = team_file_in(folder)) return file;
  }
  return std::nullopt;
}

// The library comes first, so that a folder in someone's repository cannot pass itself off as `starter`.
std::optional<Source> look_for(std::string_view source, const LoadOptions& options) {
  for (const Source& entry : library(options.home)) {
    if (entry.name == source) return entry;
  }
  const fs::path path = options.caller_folder / source;
  std::optional<fs::path> file;
  if (source.empty()) {
    file = nearest_team_file(options.caller_folder);
  } else if (is_folder(path)) {
    file = team_file_in(path);
  } else if (is_reachable(path)) {
    file = path;
  }
  if (file) return Source{.file = followed(*file)};
  // OpenRig's former name for it.
  if (source == "first-project") return Source{.name = "starter"};
  return std::nullopt;
}

bool is_rules_file(const fs::path& file) {
  try {
    return holds_only_rules(*read_document(file));
  } catch (const Error&) {  // Loading it as a team will say what is wrong.
    return false;
  }
}

std::string renamed(std::string_view team_file, std::string_view name) {
  std::string text;
  for (const std::string_view line : lines_of(team_file)) {
    text +=
        line.starts_with("name:") ? fmt::format("name: {}\n", yaml_scalar(name)) : fmt::format("{}\n", line);
  }
  return text;
}

}  // namespace

bool is_source(std::string_view source, const LoadOptions& options) {
  const auto found = look_for(source, options);
  return found && !(source.empty() && is_rules_file(found->file));
}

std::optional<fs::path> rules_file_for(const fs::path& folder) {
  const auto top = git::repository_root(folder);
  return top ? team_file_in(*top) : std::nullopt;
}

Source find_source(std::string_view source, const LoadOptions& options) {
  if (auto found = look_for(source, options)) return std::move(*found);
  const fs::path path = options.caller_folder / source;
  if (is_folder(path)) {
    throw Error{Code::not_found, fmt::format("there is no rig.yaml in {}", followed(path).native()),
                "write one with `rig init`, or name a built-in team: `rig up starter`"};
  }
  const std::vector<std::string> names = library_names(options.home);
  throw Error{Code::not_found, fmt::format("there is no team or file {}", quote(source)),
              suggest(source, names, fmt::format("give a team file's path, or one of: {}", join(names, ", ")))};
}

std::string read_source(const Source& source) {
  return source.built_in() ? std::string{stock_text(Stock::team, source.name)} : read_regular_file(source.file);
}

std::vector<Source> library(const Home& home) {
  std::map<std::string, fs::path> files;
  for (const std::string& name : stock_names(Stock::team)) files[name] = fs::path{};
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator{library_folder(home), missing}) {
    const fs::path& path = entry.path();
    if (const auto inside = team_file_in(path)) {
      files[path.filename()] = followed(*inside);
    } else if (path.extension() == ".yaml" || path.extension() == ".yml") {
      files[path.stem()] = followed(path);
    }
  }
  std::vector<Source> sources;
  for (const auto& [name, file] : files) sources.push_back({name, file});
  return sources;
}

std::vector<std::string> library_names(const Home& home) {
  std::vector<std::string> names;
  std::ranges::transform(library(home), std::back_inserter(names), &Source::name);
  return names;
}

void add_to_library(const Home& home, const std::string& name, const fs::path& file) {
  check_team_name(name);
  for (const Source& entry : library(home)) {
    if (entry.name != name || entry.built_in()) continue;
    if (entry.file == file) return;
    throw Error{Code::refused, fmt::format("the library's '{}' is already {}", name, entry.file.native()),
                fmt::format("run `rig specs remove {}` first, or pass --name", name)};
  }
  make_private_folder(library_folder(home));
  point_link(library_folder(home) / (name + ".yaml"), file);
}

fs::path remove_from_library(const Home& home, const std::string& name) {
  const std::vector<Source> sources = library(home);
  const auto entry = std::ranges::find(sources, name, &Source::name);
  if (entry == sources.end()) {
    throw Error{Code::not_found, fmt::format("the library has no team {}", quote(name)),
                suggest(name, library_names(home), "`rig specs ls` lists it")};
  }
  if (entry->built_in()) {
    throw Error{Code::refused, fmt::format("'{}' is built in", name),
                "a team that you add under that name hides it"};
  }
  const fs::path link = library_folder(home) / (name + ".yaml");
  if (!is_link(link)) {
    throw Error{Code::refused,
                fmt::format("`rig specs add` did not put '{}' in {}", name, library_folder(home).native()),
                "it may be the only copy, so move or delete it yourself"};
  }
  fs::remove(link);
  return entry->file;
}

std::string first_team_file(std::string_view name, std::string_view from, const LoadOptions& options) {
  check_team_name(name);
  if (from.empty()) return renamed(example_team(), name);
  if (const Source source = find_source(from, options); source.built_in())
    return renamed(read_source(source), name);
  // A plain copy would lose the files that the original names by relative paths.
  auto [team, notes] = load_team(from, options);
  team.name = name;
  // A team that works in one folder moves here. One that spans several keeps them apart.
  const bool has_one_folder = std::ranges::all_of(
      team.seats, [first = team.seats.front().folder](const Seat& seat) { return seat.folder == first; });
  for (Seat& seat : team.seats) {
    if (has_one_folder) {
      seat.folder.clear();
    } else if (is_within(seat.folder, options.caller_folder)) {
      seat.folder = seat.folder.lexically_relative(options.caller_folder);
    }
  }
  std::string text;
  for (const std::string& note : notes) text += fmt::format("# From the original: {}\n", note);
  return text + export_team(team);
}

std::string team_name_from(std::string_view text) {
  std::string name;
  for (const char letter : text) {
    if (team_name_rule.accepts(name + letter)) {
      name += letter;
    } else if (!name.ends_with('-') && team_name_rule.accepts(name + '-')) {
      name += '-';
    }
  }
  while (name.ends_with('-')) name.pop_back();
  return name.empty() ? "team" : name;
}

}  // namespace rig::spec
