#include <algorithm>
#include <array>
#include <random>
#include <set>

#include "project.h"

namespace rig::git {
namespace {

// Some are folders of others.
constexpr std::array names{"a", "b", "b/in", "src",   "src/c",     "src/d", "src/e/f",
                           "g", "h", "i j",  "k.ign", "src/l.ign", "m/n",   "m/o"};

class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}
  size_t below(size_t count) { return random_() % count; }
  std::string name() { return shell_quote(names.at(below(names.size()))); }

  // Shell commands. One that does not fit the files as they are does nothing.
  std::string edits(size_t count, bool with_index) {
    std::string script =
        "make_room() { rm -rf \"$1\"; [ -d \"${1%/*}\" ] || rm -f \"${1%/*}\"; mkdir -p \"$(dirname \"$1\")\"; "
        "}\n";
    while (count-- > 0) {
      const std::string path = name();
      const std::array files{fmt::format("make_room {0} && echo {1} >{0}", path, random_()),
                             fmt::format("[ ! -L {0} ] && echo {1} >>{0}", path, random_()),
                             fmt::format("make_room {0} && ln -s nowhere/{1} {0}", path, random_()),
                             fmt::format("[ -f {0} ] && chmod +x {0}", path),
                             fmt::format("rm -rf {}", path),
                             fmt::format("mv -T {} {}", path, name())};
      const std::array marks{"add -Af",
                             "add -Af",
                             "add -N",
                             "rm -r --cached",
                             "update-index --assume-unchanged",
                             "update-index --skip-worktree"};
      const size_t mark = below(2 * marks.size());
      const bool marks_it = with_index && mark < marks.size();
      const std::string marking = marks_it ? fmt::format("git {} -- {} >/dev/null", marks.at(mark), path) : ":";
      script += fmt::format("({}) || true; ({}) || true\n", files.at(below(files.size())), marking);
    }
    return script;
  }

 private:
  std::mt19937 random_;
};

// Entries with their marks.
Files index_of(const Project& project) {
  Files entries;
  const std::string listing = project.index();
  for (const std::string_view line : lines_of(listing))
    entries[std::string{line.substr(line.find('\t') + 1)}] = line.substr(0, line.find('\t'));
  return entries;
}

std::string at(const Files& files, const std::string& path) {
  return files.contains(path) ? files.at(path) : "";
}

std::set<std::string> differing(const Files& one, const Files& other) {
  std::set<std::string> paths;
  for (const Files* files : {&one, &other}) {
    for (const auto& [path, content] : *files) {
      if (at(one, path) != at(other, path)) paths.insert(path);
    }
  }
  return paths;
}

Files without_folders(Files files) {
  std::erase_if(files, [](const auto& file) { return file.second == "folder"; });
  return files;
}

bool are_related(const std::string& one, const std::string& other) {
  return is_within(one, other) || is_within(other, one);
}

struct State {
  Files files, index;
  bool operator==(const State&) const = default;
};
State state_of(const Project& project) { return {files_in(project.checkout), index_of(project)}; }

}  // namespace

TEST_CASE("every byte of the person's work survives a landing on a random checkout") {
  const Project project;
  const std::string first = project.tip();
  const auto rounds = static_cast<unsigned>(parse_integer(variable("RIG_TEST_ROUNDS")).value_or(60));
  std::map<Arrival, unsigned> outcomes;
  for (unsigned seed = 1; seed <= rounds; ++seed) {
    Dice dice{seed};
    const std::string commit_all = "git add -Af; git commit -q --allow-empty -m Step; git rev-parse HEAD";
    const auto restore = [&](const std::string& commit) {
      project.person("rm -rf .git/index ./*; git reset -q --hard " + commit);
    };
    restore(first);
    std::string tip = project.person(dice.edits(5, false) + commit_all);
    const std::string change = dice.edits(1 + dice.below(3), false);
    std::string commit = project.person(change + commit_all);
    const std::string work = dice.edits(1 + dice.below(4), true);
    CAPTURE(seed, change, work);
    if (dice.below(4) == 0) {
      restore(tip);
      tip = project.person("echo moved >moved; " + commit_all);
      REQUIRE(land(project.target, commit, project.tools).arrival == Arrival::moved);
      ++outcomes[Arrival::moved];
      commit = replay(project.target.repository, commit, tip, project.tools).commit;
      if (commit.empty()) continue;
    }
    restore(commit);
    const State landed = state_of(project);
    restore(tip);
    const State clean = state_of(project);
    project.person(work);
    const State before = state_of(project);

    const Landing landing = land(project.target, commit, project.tools);

    ++outcomes[landing.arrival];
    const State after = state_of(project);
    const std::set<std::string> changed = differing(clean.index, landed.index);
    std::set<std::string> own = differing(clean.files, before.files);
    own.merge(differing(clean.index, before.index));
    if (landing.arrival != Arrival::landed) {
      CAPTURE(landing.reason);
      REQUIRE(after == before);
      REQUIRE(project.tip() == tip);
      REQUIRE(std::ranges::any_of(own, [&](const std::string& mine) {
        return std::ranges::any_of(changed, [&](const std::string& path) { return are_related(mine, path); });
      }));
      continue;
    }
    REQUIRE(project.tip() == commit);
    State expected{without_folders(before.files), before.index};
    for (const std::string& path : changed) {
      CAPTURE(path);
      // Only what the old commit has may have been replaced.
      if (expected.files.contains(path)) REQUIRE(at(before.files, path) == at(clean.files, path));
      REQUIRE(at(before.index, path).erase(0, 1) == at(clean.index, path).erase(0, 1));
      expected.files.erase(path);
      expected.index.erase(path);
      if (!landed.index.contains(path)) continue;
      expected.files[path] = landed.files.at(path);
      expected.index[path] = at(after.index, path).substr(0, 1) + landed.index.at(path).substr(1);
    }
    REQUIRE(without_folders(after.files) == expected.files);
    REQUIRE(after.index == expected.index);
  }
  for (const Arrival arrival : {Arrival::landed, Arrival::moved, Arrival::obstructed})
    CHECK(outcomes[arrival] >= rounds / 10);
}

}  // namespace rig::git
