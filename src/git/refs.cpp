#include "rig/git/refs.h"

#include <fmt/core.h>

#include <algorithm>

#include "rig/base/search_path.h"
#include "rig/base/text.h"
#include "rig/git/checkout.h"

namespace rig::git {
namespace {

// Empty if git gives no answer in good time.
std::string ask_git(const fs::path& folder, const Environment& environment, Arguments words) {
  const auto git = find_program_outside({repository_root(folder).value_or(folder)}, "git", environment);
  if (!git || !fs::is_directory(folder)) return "";
  words.insert(words.begin(), *git);
  Program program{.arguments = std::move(words), .environment = environment, .folder = folder};
  // A partial clone would fetch a missing object, through commands that its settings name.
  program.environment["GIT_ALLOW_PROTOCOL"] = "none";
  const Finished finished = run(program, {}, 5s);
  return finished.status == 0 ? finished.output : "";
}

}  // namespace

std::optional<std::string> Refs::find(const std::string& name) const {
  if (name == "HEAD" && !branch.empty()) return "refs/heads/" + branch;
  for (const char* prefix : {"", "refs/", "refs/tags/", "refs/heads/"}) {
    if (commits.contains(prefix + name)) return prefix + name;
  }
  return std::nullopt;
}

Refs read_refs(const fs::path& folder, const Environment& environment) {
  Refs refs;
  const auto output_of = [&](Arguments words) { return ask_git(folder, environment, std::move(words)); };
  const std::string head = output_of({"rev-list", "--no-walk", "--pretty=oneline", "HEAD", "--"});
  if (head.empty()) return refs;
  refs.commits["HEAD"] = head.substr(0, head.find(' '));
  refs.subject = trim(std::string_view{head}.substr(head.find(' ') + 1));
  const std::string listing =
      output_of({"for-each-ref",
                 "--format=%(HEAD)\t%(objectname)\t%(refname)\t%(upstream:remotename)\t%(upstream:remoteref)",
                 "refs/heads", "refs/tags"});
  for (const std::string_view line : lines_of(listing)) {
    const auto fields = split(line, '\t');
    if (fields.size() != 5) continue;
    refs.commits[std::string{fields[2]}] = fields[1];
    if (fields[0] != "*") continue;
    refs.branch = fields[2].substr(std::string_view{"refs/heads/"}.size());
    refs.upstream_remote = fields[3];
    refs.upstream_ref = fields[4];
  }
  const std::string places =
      output_of({"rev-parse", "--path-format=absolute", "--show-toplevel", "--git-path", "hooks/pre-push"});
  const auto paths = lines_of(places);
  if (paths.size() != 2) return refs;
  const fs::path top = paths[0];
  std::error_code missing;
  refs.push_runs_nothing = !fs::exists(paths[1], missing) && !fs::exists(top / ".git/commondir", missing);
  return refs;
}

std::string describe_files(const fs::path& folder, const Environment& environment) {
  const std::string place = ask_git(folder, environment, {"rev-parse", "--show-toplevel"});
  if (place.empty()) return "";
  const fs::path top = lines_of(place).front();
  // Not `git status`, which runs the repository's filters.
  const std::string names = ask_git(folder, environment,
                                    {"-C", top, "-c", "core.fsmonitor=false", "ls-files", "-z", "--cached",
                                     "--others", "--exclude-standard"});
  std::string files;
  std::error_code missing;
  for (const std::string_view name : split(names, '\0')) {
    if (!fs::is_regular_file(top / name, missing)) continue;
    files += fmt::format("{} {} {}\n", name, fs::file_size(top / name, missing),
                         fs::last_write_time(top / name, missing).time_since_epoch().count());
  }
  return files;
}

std::optional<Arguments> pin_push(const Arguments& words, const Refs& refs) {
  constexpr std::array kept_options{"-f", "--force",   "--force-with-lease", "-q",         "--quiet",
                                    "-v", "--verbose", "--atomic",           "--no-verify"};
  if (words.size() < 2 || words[0] != "git" || words[1] != "push") return std::nullopt;
  Arguments pinned{"git", "push"};
  Arguments operands;
  for (const std::string& word : std::span{words}.subspan(2)) {
    if (!word.starts_with('-')) {
      operands.push_back(word);
    } else if (std::ranges::find(kept_options, word) != kept_options.end()) {
      pinned.push_back(word);
    } else if (word != "-u" && word != "--set-upstream") {
      return std::nullopt;
    }
  }
  // With no refspec, git's settings decide. That is certain only for a branch that tracks its namesake.
  if (operands.size() < 2 && refs.upstream_ref != "refs/heads/" + refs.branch) return std::nullopt;
  if (operands.empty()) operands.push_back(refs.upstream_remote);
  if (operands.size() == 1) operands.emplace_back("HEAD");

  pinned.push_back(operands.front());
  for (const std::string& refspec : std::span{operands}.subspan(1)) {
    const std::string force = refspec.starts_with('+') ? "+" : "";
    const size_t colon = refspec.find(':');
    const auto source = refs.find(refspec.substr(force.size(), colon - force.size()));
    if (!source || !source->starts_with("refs/")) return std::nullopt;
    std::string target = colon == std::string::npos ? *source : refspec.substr(colon + 1);
    if (!target.starts_with("refs/"))
      target.insert(0, source->starts_with("refs/tags/") ? "refs/tags/" : "refs/heads/");
    pinned.push_back(fmt::format("{}{}:{}", force, refs.commits.at(*source), target));
  }
  return pinned;
}

}  // namespace rig::git
