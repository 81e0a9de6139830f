#include "project.h"

namespace rig::git {

Files files_in(const fs::path& top) {
  Files files;
  for (fs::recursive_directory_iterator entry{top}, end; entry != end; ++entry) {
    const std::string name = entry->path().lexically_relative(top);
    if (name == ".git") {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink()) {
      files[name] = "link to " + fs::read_symlink(*entry).native();
    } else if (entry->is_directory()) {
      files[name] = "folder";
    } else {
      const bool runs = (entry->status().permissions() & fs::perms::owner_exec) != fs::perms::none;
      files[name] = (runs ? "executable " : "") + read_file(*entry, mebibyte);
    }
  }
  return files;
}

Project::Project(const std::string& options)
    : root(fs::canonical(scratch.path())),
      checkout(root / "my project"),
      environment{
          {"PATH", variable("PATH")}, {"HOME", root / "home"}, {"GIT_CONFIG_NOSYSTEM", "1"}, {"ROOT", root}},
      tools{.environment = environment, .scratch = root / "scratch"} {
  scratch.write("home/.gitconfig", "[user]\nname = Person\nemail = person@example.com\n");
  fs::create_directory(checkout);
  person("git init -q --template= -b main " + options +
         "; mkdir src; seq 9 >a; echo b >b; echo c >src/c; echo '*.ign' >.gitignore; git add .; git commit -qm "
         "First");
  aim();
}

std::string Project::shell(const fs::path& folder, const std::string& script) const {
  const Finished finished = run({{"/bin/sh", "-ec", script}, environment, folder}, {}, 300s);
  if (finished.status != 0) FAIL(script << "\n" << finished.output << finished.errors);
  return std::string{trim_end(finished.output)};
}

std::string Project::commit(const std::string& script) const {
  return person(script + "\ngit add -A; git commit -qnm Next; git rev-parse HEAD");
}

std::string Project::offer(const std::string& script) const {
  return person(R"(git worktree add -q --detach "$ROOT/offer" main; (cd "$ROOT/offer"; )" + script +
                R"(
                git add -Af --sparse; git commit -qn --allow-empty -m Offer; git rev-parse HEAD)
                git worktree remove -f -f "$ROOT/offer")");
}

void Project::write_script(const fs::path& path, const std::string& body) const {
  fs::permissions(scratch.write(path, "#!/bin/sh\n" + body + "\n"), fs::perms::owner_all);
}

void Project::aim() {
  target = find_target(checkout, tools);
  worktree = {.repository = target.repository, .folder = root / "worktrees/task-1"};
}

Paths Project::start(const Paths& copy) {
  base = tip();
  return make_worktree(worktree, base, copy, tools);
}

}  // namespace rig::git
