// The `git` program, as rig runs it: on a repository that is named outright, whatever the environment and the
// settings say, and executing nothing that a seat could have written unless it is in a jail.
#pragma once

#include <set>

#include "rig/base/error.h"
#include "rig/base/jail.h"
#include "rig/git/places.h"

namespace rig::git {

// A new folder in `parent` that goes away again.
class Temporary {
 public:
  explicit Temporary(const fs::path& parent);
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;
  ~Temporary();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

class Git {
 public:
  // Git finds the repository from `top`, unless `own` names the working tree's part of it.
  Git(const Environment& environment, const fs::path& top, const fs::path& own = {});
  // In the person's checkout.
  Git(const Environment& environment, const Repository& repository);

  // Each of these gives a changed copy.
  Git with_variable(const std::string& name, const std::string& value) const;
  Git with_setting(const std::string& key, const std::string& value) const;
  Git with_index(const fs::path& index) const { return with_variable("GIT_INDEX_FILE", index); }
  // On the files in `top`, with the same repository and settings.
  Git in(const fs::path& top) const;
  // For a command that makes a repository.
  Git outside_any_repository() const;
  // On the repository in `top/.git`, which a seat may have written: only for a jailed git.
  Git in_nested(const fs::path& top) const;
  // With filters, and able to write only the objects, `temporary` and `writable`.
  Git jailed(const Repository& repository, const Temporary& temporary,
             std::vector<fs::path> writable = {}) const;

  Finished attempt(const Arguments& words, std::string_view input = {}) const;
  // These throw if git fails. `line` drops the final newline.
  std::string output(const Arguments& words, std::string_view input = {}) const;
  std::string line(const Arguments& words, std::string_view input = {}) const;
  // For the commands whose status 1 means "no".
  std::optional<std::string> ask(const Arguments& words) const;
  // The whole id of a commit.
  std::optional<std::string> resolve(const std::string& name) const;

  struct Setting {
    std::string key, value;
    bool is_local = false;  // From the repository, and not from the person's or the system's file.
  };
  // The person's, in order, before rig overrode any. `pattern` is as for `name_matches`.
  std::vector<Setting> settings(const std::string& pattern) const;
  // The commands that git would run on a file's content.
  std::vector<Setting> filters() const;

  const fs::path& top() const { return top_; }
  // What `attempt` would start, jail apart.
  Program command(const Arguments& words) const;
  // Never one from the checkout.
  fs::path program(std::string_view name) const;

 private:
  fs::path top_;
  Environment environment_;
  fs::path git_;
  std::vector<Setting> settings_;
  std::map<std::string, std::string> overrides_;
  std::vector<Mount> jail_;  // Empty outside one. The first is the temporary folder.
};

// Without the variables that send git elsewhere, or load code into the program that sets up a jail.
Environment without_redirections(Environment environment);

// With the end of what the program said.
Error failure(std::string_view what, const Finished& finished, std::string hint);

// To and from git's -z lists.
std::vector<std::string> split_list(std::string_view list);
std::string join_list(std::span<const std::string> items);

}  // namespace rig::git
