#include "workspace.h"

#include <algorithm>

#include "rig/base/text.h"

namespace rig::spec {
namespace {

constexpr std::string_view skill_file = "SKILL.md";

// `~`, `$NAME` and `${NAME}`. A variable that is not set stays as it is written.
std::string expand(std::string_view written, const Environment& environment) {
  constexpr std::string_view name_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
  std::string expanded;
  if ((written == "~" || written.starts_with("~/")) && environment.contains("HOME")) {
    expanded = environment.at("HOME");
    written.remove_prefix(1);
  }
  for (size_t dollar = written.find('$'); dollar != written.npos; dollar = written.find('$')) {
    const bool braced = written.substr(dollar).starts_with("${");
    const size_t start = dollar + (braced ? 2 : 1);
    const size_t stop = std::min(written.find_first_not_of(name_letters, start), written.size());
    const bool closed = braced && written.substr(stop).starts_with('}');
    const auto value = environment.find(std::string{written.substr(start, stop - start)});
    const size_t end = stop + (closed ? 1 : 0);
    if (value != environment.end() && braced == closed) {
      expanded.append(written.substr(0, dollar)).append(value->second);
    } else {
      expanded.append(written.substr(0, end));
    }
    written.remove_prefix(end);
  }
  return expanded.append(written);
}

// `..` goes through links as the kernel would, rather than by the names.
fs::path tidy(const fs::path& path) {
  std::error_code failure;
  const bool climbs = std::ranges::find(path, "..") != path.end();
  fs::path normal = climbs ? fs::weakly_canonical(path, failure) : path.lexically_normal();
  if (failure) normal = path;
  return normal.has_filename() ? normal : normal.parent_path();
}

}  // namespace

bool is_reachable(const fs::path& path) {
  std::error_code unreadable;
  return fs::exists(path, unreadable);
}

bool is_folder(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_directory(path, unreadable);
}

const fs::path& Workspace::locate(const fs::path& folder, std::string_view written) {
  // No longer path can exist, and taking one apart is slow.
  constexpr size_t longest_path = 4096;
  written = written.substr(0, longest_path);
  const auto [entry, is_new] = places_.try_emplace({folder, std::string{written}});
  if (is_new) {
    const fs::path literal = folder / written;
    entry->second =
        tidy(is_reachable(literal) ? literal : folder / expand(replace_all(written, "\\", "/"), *environment_));
  }
  return entry->second;
}

const std::string& Workspace::text(const fs::path& file, Position named_at) {
  const auto [entry, is_new] = texts_.try_emplace(file);
  if (!is_new) return entry->second;
  try {
    const std::string bytes = read_regular_file(file);
    if (bytes.find('\0') != std::string::npos || valid_utf8(bytes) != bytes) {
      throw Error{Code::invalid, fmt::format("{} is not UTF-8 text", file.native()), "save it as UTF-8"};
    }
    entry->second = trim(plain_text(bytes));
  } catch (const Error& failure) {
    problems_->error(named_at, failure);
  }
  return entry->second;
}

// The file is the agent's to judge, so a broken header is no error here.
const Workspace::FrontMatter& Workspace::front_matter(const fs::path& file) {
  const auto [entry, is_new] = front_matter_.try_emplace(file);
  if (!is_new) return entry->second;
  Problems ignored;
  const std::string content = Workspace{*environment_, ignored}.text(file, {});
  if (!content.starts_with("---\n")) return entry->second;
  if (const auto header = parse_yaml(content.substr(0, content.find("\n---")), {}, ignored)) {
    constexpr size_t longest_description = 1024;
    entry->second = {(*header)["name"].text, one_line((*header)["description"].text, longest_description)};
  }
  return entry->second;
}

bool Workspace::require_folder(const fs::path& folder, Position named_at, std::string_view next_step) {
  if (is_folder(folder)) return true;
  problems_->error(named_at, fmt::format("there is no folder {}", folder.native()), next_step);
  return false;
}

std::optional<Resource> Workspace::skill(std::string id, const fs::path& folder, Position named_at) {
  const fs::path file = folder.filename() == skill_file ? folder : folder / skill_file;
  if (!is_reachable(file)) {
    problems_->error(named_at, fmt::format("there is no {}", file.native()),
                     "name the folder that holds the skill");
    return std::nullopt;
  }
  if (id.empty()) id = file.parent_path().filename();
  return Resource{std::move(id), file.parent_path(), front_matter(file).description};
}

std::optional<Resource> Workspace::subagent(std::string id, const fs::path& file, Position named_at) {
  text(file, named_at);
  if (!is_reachable(file)) return std::nullopt;
  if (id.empty()) id = file.stem();
  return Resource{std::move(id), file, front_matter(file).description};
}

std::optional<Resource> Workspace::plugin(std::string id, const fs::path& folder, Position named_at) {
  if (!require_folder(folder, named_at, "name the plugin's folder")) return std::nullopt;
  if (id.empty()) id = folder.filename();
  return Resource{std::move(id), folder};
}

std::optional<fs::path> Workspace::find_skill(const fs::path& parent, const std::string& name) {
  const auto [skills, is_new] = skill_folders_.try_emplace(parent);
  if (is_new) {
    std::error_code unreadable;
    std::set<fs::path> folders;
    for (const auto& entry : fs::directory_iterator{parent, unreadable}) {
      if (is_reachable(entry.path() / skill_file)) folders.insert(entry.path());
    }
    for (const fs::path& folder : folders)
      skills->second.emplace(front_matter(folder / skill_file).name, folder);
    for (const fs::path& folder : folders) skills->second.emplace(folder.filename(), folder);
  }
  const auto found = skills->second.find(name);
  return found == skills->second.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace rig::spec
