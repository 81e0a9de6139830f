// A landing locks the index, prepares everything in .git/rig-landing, writes a record there, and moves the
// branch. That move decides it: before, nothing has changed; after, only renames remain, and whichever landing
// comes next finishes them from the record.
#include "rig/git/landing.h"

#include <thread>

#include "fast_forward.h"
#include "layout.h"
#include "rig/base/folders.h"
#include "rig/base/text.h"

namespace rig::git {
namespace {

// An editor's `git status` holds the lock for a moment.
constexpr auto lock_patience = 500ms;
constexpr auto lock_pause = 20ms;

constexpr std::string_view landing_folder = "rig-landing";

struct Move {
  std::string ref, from, to;
};

Landing obstructed(std::string reason) { return {.arrival = Arrival::obstructed, .reason = std::move(reason)}; }

class Lander {
 public:
  Lander(const Repository& repository, const Tools& tools)
      : repository_(repository),
        own_(own_folder(repository)),
        folder_(own_ / landing_folder),
        lock_(own_ / "index.lock"),
        turn_(wait_for_folder_lock(own_)),
        git_(tools.environment, repository) {
    refuse_link(folder_);
  }
  Lander(const Lander&) = delete;
  Lander& operator=(const Lander&) = delete;

  // While there is a record the index may lag behind the branch, and a commit would undo the landing.
  ~Lander() {
    if (is_present(record())) return;
    std::error_code left_for_the_next;
    if (holds_index()) fs::remove(lock_, left_for_the_next);
    fs::remove_all(folder_, left_for_the_next);
  }

  Landing land(const std::string& ref, const std::string& commit) {
    if (auto reason = finish_interrupted()) return obstructed(std::move(*reason));
    const Move move{.ref = ref, .from = parent_of(git_, commit), .to = commit};
    if (auto settled = verdict_of_branch(move)) return *settled;
    if (auto reason = claim_checkout(ref)) return obstructed(std::move(*reason));
    FastForward forward{git_, repository_, folder_, move.from, move.to};
    if (auto reason = forward.prepare()) return obstructed(std::move(*reason));
    if (auto reason = forward.inspect_files()) return obstructed(std::move(*reason));

    for (const fs::path& log : {own_ / "logs", own_ / "logs/HEAD", repository_.common / "logs" / ref})
      refuse_link(log);
    write_file_durably(record(), fmt::format("{}\n{}\n{}\n", move.ref, move.from, move.to));
    const Finished moved = move_branch(move);
    if (moved.status != 0) {
      if (moved.errors.empty()) remove_ref_locks(move);
      if (git_.resolve(ref) != commit) {
        fs::remove(record());
        return verdict_of_branch(move).value_or(
            obstructed("git could not move the branch: " + one_line(moved.errors, 400)));
      }
    }
    forward.apply();
    fs::remove(record());
    return {.arrival = Arrival::landed};
  }

  bool settle(const std::string& ref, const std::string& commit) const {
    if (const auto reason = finish_interrupted())
      throw Error{Code::refused, *reason, "put that right, and try again"};
    const auto verdict = verdict_of_branch({.ref = ref, .to = commit});
    return verdict && verdict->arrival == Arrival::landed;
  }

 private:
  fs::path record() const { return folder_ / "record"; }

  // Nothing while the branch is at the commit's parent.
  std::optional<Landing> verdict_of_branch(const Move& move) const {
    const auto tip = git_.resolve(move.ref);
    if (!tip)
      return obstructed(fmt::format("the branch {} is gone", one_line(move.ref.substr(branches.size()))));
    if (*tip == move.from) return std::nullopt;
    return Landing{.arrival = git_.ask({"merge-base", "--is-ancestor", move.to, *tip}) ? Arrival::landed
                                                                                       : Arrival::moved};
  }

  // As a link the lock says whose it is from its first instant, and git respects it like any other.
  bool holds_index() const {
    std::error_code no_link;
    return fs::read_symlink(lock_, no_link) == landing_folder;
  }

  std::optional<std::string> claim_checkout(const std::string& ref) const {
    for (const auto deadline = Steady::now() + lock_patience; !holds_index();) {
      std::error_code refusal;
      fs::create_symlink(landing_folder, lock_, refusal);
      if (!refusal) break;
      if (refusal != std::errc::file_exists)
        return fmt::format("{} cannot be made: {}", lock_.native(), refusal.message());
      if (Steady::now() >= deadline)
        return fmt::format("another git command is running, or has left {} behind", lock_.native());
      std::this_thread::sleep_for(lock_pause);
    }
    if (const auto operation = operation_under_way(git_, own_))
      return fmt::format("{} is under way in the checkout", *operation);
    const auto head = git_.ask({"symbolic-ref", "--quiet", "HEAD"});
    if (head == ref) return std::nullopt;
    const std::string wanted = one_line(ref.substr(branches.size()));
    if (!head) return fmt::format("the checkout has a detached HEAD, and is not on {}", wanted);
    return fmt::format("the checkout is on {}, and not on {}", one_line(replace_all(*head, branches, "")),
                       wanted);
  }

  // Git gets our turn as its input. So if it outlives this process, the next landing waits for it.
  Finished move_branch(const Move& move) const {
    Pipe errors = make_pipe();
    const int pid = spawn(git_.command({"update-ref", "-m", "rig: land", move.ref, move.to, move.from}),
                          {.input = turn_.get(), .error = errors.write.get()});
    errors.write = {};
    std::string said = read_all(errors.read.get(), mebibyte, "git's message");
    return {.status = wait_for_exit(pid), .errors = std::move(said)};
  }

  // Those that git took for this move, and was killed with. No commit can be under way, as the index is locked.
  void remove_ref_locks(const Move& move) const {
    for (const fs::path& lock :
         {repository_.common / (move.ref + ".lock"), own_ / "HEAD.lock",
          repository_.common / "reftable/tables.list.lock", own_ / "reftable/tables.list.lock"}) {
      if (type_at(lock) != fs::file_type::regular || fs::last_write_time(lock) < fs::last_write_time(record()))
        continue;
      if (move.to.starts_with(trim(read_file(lock, mebibyte)))) fs::remove(lock);
    }
  }

  std::optional<std::string> finish_interrupted() const {
    if (type_at(record()) != fs::file_type::regular) return std::nullopt;
    const std::string text = read_file(record(), mebibyte);
    const std::vector<std::string_view> lines = lines_of(text);
    if (lines.size() == 3 && lines[0].starts_with(branches) && !contains(lines[0], "..")) {
      const Move move{std::string{lines[0]}, std::string{lines[1]}, std::string{lines[2]}};
      if (holds_index()) remove_ref_locks(move);
      // A person who has removed the lock and gone on elsewhere has made the checkout their own again.
      if (git_.resolve(move.ref) == move.to && git_.ask({"symbolic-ref", "--quiet", "HEAD"}) == move.ref) {
        if (const auto reason = catch_up(move)) {
          if (holds_index()) fs::remove(lock_);
          return "an interrupted landing has yet to update the checkout, but " + *reason;
        }
      }
    }
    fs::remove(record());
    return std::nullopt;
  }

  std::optional<std::string> catch_up(const Move& move) const {
    if (auto reason = claim_checkout(move.ref)) return reason;
    FastForward forward{git_, repository_, folder_, move.from, move.to};
    forward.resume();
    if (auto reason = forward.prepare()) return reason;
    // A file that is no longer the old one is the new one, or has been edited since. Either stays.
    forward.inspect_files();
    forward.apply();
    return std::nullopt;
  }

  Repository repository_;
  fs::path own_, folder_, lock_;
  Fd turn_;
  Git git_;
};

}  // namespace

Landing land(const Target& target, const std::string& commit, const Tools& tools) {
  return Lander{target.repository, tools}.land(std::string{branches} + target.branch, commit);
}

bool settle_landing(const Target& target, const std::string& commit, const Tools& tools) {
  return Lander{target.repository, tools}.settle(std::string{branches} + target.branch, commit);
}

}  // namespace rig::git
