#include "rig/guard/powers.h"

#include "rig/api/approvals.h"
#include "rig/base/text.h"
#include "rig/runtime/digest.h"
#include "rig/runtime/vendors.h"
#include "rig/spec/worktrees.h"

namespace rig::guard {
namespace {

constexpr size_t shown_length = 400;
constexpr size_t largest_hashed_file = 64 * mebibyte;
constexpr size_t token_length = 16;

std::string digest_of_tree(const fs::path& root) {
  std::map<fs::path, std::string> digests;
  const auto add = [&](const fs::path& file) {
    if (fs::is_regular_file(file)) digests[file] = runtime::sha256(read_file(file, largest_hashed_file));
  };
  add(root);
  std::error_code unreadable;
  for (fs::recursive_directory_iterator entry{root, unreadable}, end; entry != end;
       entry.increment(unreadable)) {
    if (entry->path().filename() == ".git") entry.disable_recursion_pending();
    add(entry->path());
  }
  std::string all;
  for (const auto& [file, digest] : digests) all += file.native() + '\0' + digest;
  return all;
}

class Collector {
 public:
  explicit Collector(std::vector<Power>& powers, std::string subject)
      : powers_(&powers), subject_(std::move(subject)) {}

  void add(std::string_view what, std::string_view content = {}, bool lasting = true) const {
    const std::string text = fmt::format("{} {}", subject_, what);
    powers_->push_back(
        {one_line(text, shown_length), runtime::sha256(fmt::format("{}\n{}", text, content)), lasting});
  }
  void add_loosening(std::string_view key, std::string_view from, std::string_view to) const {
    add(fmt::format("goes from {}: {} to {}", key, from, to), {}, false);
  }

 private:
  std::vector<Power>* powers_;
  std::string subject_;
};

// The agent itself runs outside the sandbox, so these could choose what it executes or where it sends things.
bool steers_programs(std::string_view variable) {
  constexpr std::array parts{"PATH",   "LD_",     "NODE",  "NPM_",    "BUN_",      "PYTHON",  "PERL",
                             "RUBY",   "JAVA",    "BASH",  "SHELL",   "DIR",       "HOME",    "CONF",
                             "XDG_",   "GIT",     "SSH",   "CLAUDE",  "ANTHROPIC", "CODEX",   "OPENAI",
                             "AWS_",   "GOOGLE_", "PROXY", "URL",     "OTEL_",     "SSL",     "CERT",
                             "EDITOR", "VISUAL",  "PAGER", "BROWSER", "COMMAND",   "OPTIONS", "TMUX"};
  std::string name{variable};
  std::ranges::transform(name, name.begin(),
                         [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
  const bool steers_rig = name.starts_with("RIG_") && !name.ends_with("_PORT");
  return name == "ENV" || name.starts_with("PI_") || steers_rig || name.starts_with("PS") ||
         std::ranges::any_of(parts, [&](const char* part) { return contains(name, part); });
}

// Another project is a folder like any other, and `up` shows it. These are where settings and keys live.
bool holds_the_persons_own(const fs::path& folder, const fs::path& home) {
  const auto is_hidden = [](const fs::path& part) { return part.native().starts_with('.'); };
  return is_within(home, folder) || std::ranges::any_of(folder, is_hidden) || is_within(folder, home / "bin");
}

void add_commands(const Collector& out, const spec::Seat& seat) {
  if (!seat.launch_wrapper.empty()) {
    std::string files;
    for (const std::string& word : seat.launch_wrapper) {
      if (fs::is_regular_file(seat.folder / word)) files += digest_of_tree(seat.folder / word);
    }
    out.add("starts through the command: " + join(seat.launch_wrapper, " "), files);
  }
  if (!seat.script.empty()) out.add("plays the script " + seat.script.native(), digest_of_tree(seat.script));
  for (const spec::StartupAction& action : seat.actions) {
    if (seat.runtime == "terminal") out.add("runs in a shell: " + action.text);
    if (seat.runtime != "terminal" && action.is_command) out.add("is typed the command: " + action.text);
  }
  for (const auto& [name, value] : seat.environment) {
    if (steers_programs(name)) out.add(fmt::format("gets the variable {}={}", name, value));
  }
  for (const spec::Resource& plugin : seat.plugins)
    out.add("loads the plugin " + plugin.path.native(), digest_of_tree(plugin.path));
  for (const spec::Fragment& fragment : seat.fragments)
    out.add(fmt::format("gets {}: {}", name_of(fragment.kind), fragment.text));
}

void add_reach(const Collector& out, const spec::Seat& seat, const Ground& ground) {
  if (seat.approval == spec::Approval::full) out.add("runs with NO sandbox (approval: full)");
  if (!seat.codex_profile.empty())
    out.add(fmt::format("runs under your Codex profile '{}'", seat.codex_profile));
  if (const fs::path folder = fs::weakly_canonical(spec::folder_in_checkout(seat));
      std::ranges::find(folder, ".git") != folder.end() ||
      (!is_within(folder, ground.repository) && holds_the_persons_own(folder, ground.home))) {
    out.add("works in " + folder.native());
  }
  for (const std::string& host : seat.sandbox.network.value_or(std::vector<std::string>{}))
    out.add("may reach " + host);
  for (const fs::path& path : seat.sandbox.writable)
    out.add("may write " + fs::weakly_canonical(path).native());
}

// A seat that is new is held against the tightest that the team had, or renaming one would free it.
void add_loosenings(const Collector& out, const spec::Seat& seat, const spec::Team& before) {
  const auto found = std::ranges::find(before.seats, seat.logical_id(), &spec::Seat::logical_id);
  const std::span<const spec::Seat> olds =
      found == before.seats.end() ? std::span{before.seats} : std::span{&*found, 1};
  if (olds.empty()) return;
  const spec::Access access = std::ranges::min_element(olds, {}, &spec::Seat::access)->access;
  const spec::Approval approval = std::ranges::min_element(olds, {}, &spec::Seat::approval)->approval;
  if (seat.access > access) out.add_loosening("access", name_of(access), name_of(seat.access));
  if (seat.approval > approval) out.add_loosening("approval", name_of(approval), name_of(seat.approval));
  if (!seat.sandbox.network &&
      std::ranges::all_of(olds, [](const spec::Seat& old) { return old.sandbox.network.has_value(); })) {
    out.add_loosening("sandbox.network", "a list", "the repository's registries");
  }
  if (!runtime::is_vendor(seat.runtime) && found != before.seats.end() && found->runtime != seat.runtime)
    out.add_loosening("runtime", found->runtime, seat.runtime);
}

std::string describe(const spec::Check& check) {
  return fmt::format("`{}` (within {}{})", check.command, format_duration(check.limit),
                     check.paths.empty() ? "" : ", for " + join(check.paths, " "));
}

// A check has less reach than a seat, so the first ones need no yes. But a worker can edit the file, and must
// not choose how its work is checked.
void add_task_rules(const Collector& out, const spec::TaskRules& rules, const spec::Team* before,
                    const Ground& ground) {
  // The same words run other code in another repository.
  if (!rules.setup.empty())
    out.add("sets up each worktree, with the network, by: " + rules.setup, ground.repository.native());
  if (before == nullptr || before->tasks.checks.empty()) return;
  const std::vector<spec::Check>& olds = before->tasks.checks;
  for (const spec::Check& old : olds) {
    if (std::ranges::count(rules.checks, old.name, &spec::Check::name) == 0)
      out.add(fmt::format("drops the check {}: {}", old.name, describe(old)), {}, false);
  }
  for (const spec::Check& check : rules.checks) {
    const auto old = std::ranges::find(olds, check.name, &spec::Check::name);
    if (old == olds.end()) {
      out.add(fmt::format("gains the check {}: {}", check.name, describe(check)), {}, false);
    } else if (*old != check) {
      out.add(fmt::format("changes the check {} to {}, from {}", check.name, describe(check), describe(*old)),
              {}, false);
    }
  }
}

}  // namespace

std::vector<Power> commands_of(const spec::Team& team, const spec::Seat& seat) {
  std::vector<Power> powers;
  if (team.built_in) return powers;
  // A task's seat has the settings of another.
  add_commands(Collector{powers, seat.task.empty() ? seat.logical_id() : seat.model_seat}, seat);
  return powers;
}

std::vector<Power> powers_of(const spec::Team& team, const spec::Team* before, const Ground& ground) {
  std::vector<Power> powers;
  // Even a built-in team has these from a file.
  add_task_rules(Collector{powers, "the team"}, team.tasks, before, ground);
  if (team.built_in) return powers;
  for (const spec::Seat& seat : team.seats) {
    const Collector out{powers, seat.logical_id()};
    add_commands(out, seat);
    add_reach(out, seat, ground);
    if (before == nullptr) continue;
    const auto shares_folder = [&](const spec::Seat& other) { return is_within(seat.folder, other.folder); };
    if (!seat.worktree && !is_within(fs::weakly_canonical(seat.folder), ground.repository) &&
        std::ranges::none_of(before->seats, shares_folder)) {
      out.add("now works in " + seat.folder.native(), {}, false);
    }
    add_loosenings(out, seat, *before);
  }
  for (const spec::Edge& edge : team.edges) {
    if (before == nullptr || before->edge_policy != spec::EdgePolicy::enforce) break;
    const auto was_there = [&](const std::string& id) {
      return std::ranges::count(before->seats, id, &spec::Seat::logical_id) > 0;
    };
    if (was_there(edge.from) && was_there(edge.to) && std::ranges::count(before->edges, edge) == 0) {
      Collector{powers, edge.from}.add(fmt::format("now {} {}", name_of(edge.kind), edge.to), {}, false);
    }
  }
  if (before != nullptr && team.edge_policy < before->edge_policy) {
    Collector{powers, "the team"}.add_loosening("edge_policy", name_of(before->edge_policy),
                                                name_of(team.edge_policy));
  }
  return powers;
}

std::vector<Power> unconfirmed(const store::Database& database, const spec::Team& team,
                               std::span<const Power> powers) {
  std::vector<Power> open;
  std::ranges::copy_if(powers, std::back_inserter(open), [&](const Power& power) {
    return !database.value<int>("SELECT 1 FROM accepted WHERE source = ? AND power = ?", team.source,
                                power.digest);
  });
  return open;
}

void confirm(const store::Database& database, const spec::Team& team, std::span<const Power> powers, bool yes,
             std::string_view accepted) {
  std::string listing;
  std::string digests;
  for (const Power& power : unconfirmed(database, team, powers)) {
    listing += "\n  - " + power.text;
    digests += power.digest;
  }
  const std::string token = runtime::sha256(digests).substr(0, token_length);
  if (listing.empty() || yes || accepted == token) return;
  throw Error{
      Code::refused,
      fmt::format("{} does more than start sandboxed agents, so it needs your yes:{}", team.source, listing),
      "add --yes, or for exactly this list: --accept " + token}
      .named(api::confirmation_required);
}

void remember(store::Database& database, const spec::Team& team, std::span<const Power> powers) {
  for (const Power& power : powers) {
    if (power.lasting) database.run("INSERT OR IGNORE INTO accepted VALUES (?, ?)", team.source, power.digest);
  }
}

}  // namespace rig::guard
