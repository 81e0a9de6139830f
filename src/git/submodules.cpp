#include "furnishing.h"
#include "rig/base/folders.h"
#include "rig/base/text.h"

namespace rig::git {
namespace {

bool move_to(const Git& submodule, const std::string& commit) {
  return submodule.attempt({"checkout", "--quiet", "--force", "--detach", commit, "--"}).status == 0 &&
         submodule.attempt({"clean", "-ffdq"}).status == 0;
}

void empty_folder(const fs::path& folder) {
  remove_tree(folder);
  fs::create_directory(folder);
}

}  // namespace

std::vector<std::string> furnish_submodules(const Git& jailed, const fs::path& source) {
  std::vector<std::string> notes;
  if (!is_present(jailed.top() / ".gitmodules")) return notes;
  // MODE ID STAGE<tab>PATH
  for (const std::string& line : split_list(jailed.output({"ls-files", "-z", "--stage"}))) {
    if (!line.starts_with("160000 ")) continue;
    const std::string commit{split(line, ' ').at(1)};
    const fs::path path = line.substr(line.find('\t') + 1);
    const fs::path folder = jailed.top() / path;
    // A sparse checkout may leave it out.
    if (first_non_folder(jailed.top(), path) || type_at(folder) != fs::file_type::directory) continue;

    const Git submodule = jailed.in_nested(folder);
    if (!is_present(folder / ".git") || !move_to(submodule, commit)) {
      empty_folder(folder);
      // The clone keeps its .git in the worktree, where a seat may write and whence it goes with the rest.
      const bool is_ready = is_present(source / path / ".git") &&
                            jailed.outside_any_repository()
                                    .with_variable("GIT_ALLOW_PROTOCOL", "file")
                                    .attempt({"clone", "--quiet", "--shared", "--no-checkout",
                                              "--template=", "--", source / path, folder})
                                    .status == 0 &&
                            move_to(submodule, commit);
      if (!is_ready) {
        empty_folder(folder);
        notes.push_back(
            fmt::format("the submodule {} is empty, since {} lacks its commit: run `git submodule "
                        "update --init --recursive` there",
                        one_line(path.native(), 400), source.native()));
        continue;
      }
    }
    for (std::string& note : furnish_submodules(submodule, source / path)) notes.push_back(std::move(note));
  }
  return notes;
}

}  // namespace rig::git
