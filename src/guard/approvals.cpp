#include "rig/guard/approvals.h"

#include "rig/api/events.h"
#include "rig/api/outward.h"
#include "rig/base/text.h"
#include "rig/queue/edit.h"
#include "rig/runtime/digest.h"
#include "rig/store/messages.h"

namespace rig::guard {
namespace {

using api::Verb;
using store::Database;

constexpr const char* yes = "Approved.";
constexpr size_t output_told = 4 * kibibyte;
constexpr int most_open_per_seat = 20;

queue::Edit as_person(Database& database, Time time) { return {&database, std::string{api::human}, time}; }

bool asks_consent(const queue::Record& record) { return record.subject == "consent:" + record.id; }

void tell(Database& database, const std::string& seat, std::string text) {
  if (!api::team_of(seat).empty()) store::post_notice(database, seat, std::move(text));
}

queue::Record open_record(const Database& database, std::string_view row) {
  queue::Record record = queue::get_record(database, row);
  if (!is_open(record.state)) {
    throw Error{Code::refused, fmt::format("{} is {} already", record.id, name_of(record.state)),
                "see `rig inbox`"};
  }
  return record;
}

std::optional<api::HeldCommand> find_held(const Database& database, const std::string& row) {
  return database.value<api::HeldCommand>("SELECT record FROM approvals WHERE row = ?", row);
}

std::string settle(Database& database, std::string_view row, Verb closing, const std::string& said, Time time) {
  queue::Record record = open_record(database, row);
  if (record.blocked_on == api::human) {
    queue::apply(as_person(database, time), record, {.verb = Verb::resolve, .note = said});
    return record.destination;
  }
  if (record.destination != api::human) {
    throw Error{Code::refused,
                fmt::format("{} is with {}, and does not wait for you", record.id, record.destination),
                "see `rig inbox`"};
  }
  const auto held = find_held(database, record.id);
  if (asks_consent(record) && closing == Verb::done && said != yes) {
    throw Error{Code::refused, fmt::format("{} takes a yes or a no", record.id),
                fmt::format("`rig approve {0}`, or `rig deny {0} 'what should change'`", record.id)};
  }
  if (held && closing == Verb::done) {
    throw Error{Code::refused, fmt::format("{} is a command, not a question", record.id),
                fmt::format("run it with `rig approve {0}`, or `rig deny {0}`", record.id)};
  }
  // The queue's own wake would carry only the first line of the answer.
  queue::apply(as_person(database, time), record, {.verb = closing, .note = said, .quiet = true});
  database.run("DELETE FROM approvals WHERE row = ?", record.id);
  tell(database, record.source,
       fmt::format("The person has answered {} ({}):\n{}", record.id, one_line(headline(record)), said));
  return api::team_of(record.source).empty() ? "" : record.source;
}

// The words of its one `git push`, less `-C`, if the rest only changes folder or trims the output.
std::optional<Arguments> lone_push(const std::string& script) {
  if (script.find_first_of("$`*?~{") != std::string::npos) return std::nullopt;
  std::optional<Arguments> push;
  for (api::SimpleCommand& command : api::simple_commands(script)) {
    Arguments& words = command.words;
    if (words.empty()) return std::nullopt;
    if (push ? words[0] == "tail" || words[0] == "head" : words[0] == "cd") continue;
    if (push) return std::nullopt;
    if (words.size() > 3 && words[1] == "-C") words.erase(words.begin() + 1, words.begin() + 3);
    push = std::move(words);
  }
  return push;
}

std::optional<Arguments> pinned_push(const std::string& script, const git::Refs& refs) {
  const auto push = lone_push(script);
  return push ? git::pin_push(*push, refs) : std::nullopt;
}

// True once it has come to the outward command.
bool follow_folders(std::string_view script, fs::path& folder, int depth) {
  constexpr int deepest = 8;
  for (const api::SimpleCommand& command : api::simple_commands(script)) {
    Arguments words = command.words;
    if (words.size() > 1 && (words[0] == "cd" || words[0] == "pushd")) folder /= words.back();
    for (const std::string& word : words) {
      if (depth < deepest && words[0].ends_with("sh") && contains(word, " ") &&
          follow_folders(word, folder, depth + 1))
        return true;
    }
    Arguments quoted;
    for (const std::string& word : words) quoted.push_back(shell_quote(word));
    if (!api::outward_action_in(join(quoted, " "))) continue;
    for (size_t i = 1; i + 1 < words.size(); ++i) {
      if (words[i] == "-C") folder /= words[i + 1];
    }
    return true;
  }
  return false;
}

bool can_be_granted(const api::HeldCommand& held, const git::Refs& refs) {
  return held.in_own_repository && !held.pinned.empty() && refs.push_runs_nothing;
}

}  // namespace

std::optional<fs::path> target_of(std::string_view command, fs::path folder) {
  follow_folders(command, folder, 0);
  const bool is_certain = folder.native().find_first_of("$~") == std::string::npos &&
                          !contains(command, "GIT_DIR") && !contains(command, "--git-dir");
  return is_certain ? std::optional{fs::weakly_canonical(folder)} : std::nullopt;
}

git::Refs refs_for(const api::HeldCommand& held, const Environment& environment) {
  git::Refs refs = git::read_refs(held.target, environment);
  // A plain push sends only commits.
  if (!refs.commits.empty() && !pinned_push(held.command, refs))
    refs.files = git::describe_files(held.target, environment);
  return refs;
}

void tie_to_commits(api::HeldCommand& held, const git::Refs& refs) {
  if (!refs.commits.contains("HEAD")) return;
  held.branch = refs.branch;
  held.subject = refs.subject;
  held.commits = {{"HEAD", refs.commits.at("HEAD")}};
  // Words are looked for at any depth of quoting, since naming too many refs only makes the check stricter.
  std::string words = held.command;
  std::ranges::replace_if(words, [](char c) { return contains("\n\t'\";&|():+", {&c, 1}); }, ' ');
  for (const std::string_view word : split(words, ' ')) {
    if (word == "--all" || word == "--tags" || word == "--mirror" || word == "--follow-tags")
      held.commits = refs.commits;
    if (const auto name = word.empty() ? std::nullopt : refs.find(std::string{word}))
      held.commits[*name] = refs.commits.at(*name);
  }
  if (auto pinned = pinned_push(held.command, refs)) {
    if (held.target != held.folder) pinned->insert(pinned->begin() + 1, {"-C", held.target});
    for (std::string& word : *pinned) word = shell_quote(word);
    held.pinned = join(*pinned, " ");
  } else {
    held.files = runtime::sha256(refs.files);
  }
}

std::string command_to_run(const api::HeldCommand& held, const git::Refs& refs) {
  api::HeldCommand present{.command = held.command};
  if (!held.commits.empty()) tie_to_commits(present, refs);
  if (present.commits == held.commits && present.branch == held.branch &&
      (!held.pinned.empty() || present.files == held.files))
    return held.command;
  if (!held.pinned.empty()) return held.pinned;
  throw Error{
      Code::refused,
      fmt::format("{} has changed since {} was asked for, so nothing was run", held.folder.native(), held.row),
      fmt::format("have the seat ask again: rig deny {} \"the checkout has moved; ask again\"", held.row)}
      .named("commit_moved");
}

std::string hold(Database& database, api::HeldCommand held, Time time) {
  const std::string subject =
      "approval:" + runtime::sha256(to_json(std::vector<std::string>{held.seat, held.folder, held.command}));
  if (auto waiting = queue::open_record_about(database, subject)) {
    const auto earlier = find_held(database, waiting->id);
    const auto approver =
        database.value<ProcessId>("SELECT approver FROM approvals WHERE row = ?", waiting->id);
    const bool is_same = earlier && earlier->commits == held.commits && earlier->files == held.files;
    if (is_same && (!approver || is_running(*approver))) return waiting->id;
    if (approver && is_running(*approver)) {
      throw Error{Code::refused,
                  fmt::format("the same command is being run for an earlier commit ({})", waiting->id),
                  "run it again once you have that result"};
    }
    database.run("DELETE FROM approvals WHERE row = ?", waiting->id);
    queue::apply({&database, std::string{api::rig_itself}, time}, *waiting,
                 {.verb = Verb::cancel, .note = "asked for again"});
  }
  const auto open =
      queue::select_records(database, {{.destination = std::string{api::human}, .source = held.seat}});
  if (std::ranges::count_if(open, [](const queue::Record& row) { return row.subject.has_value(); }) >=
      most_open_per_seat) {
    throw Error{Code::refused,
                fmt::format("{} of your commands wait for the person already, so this one is dropped",
                            most_open_per_seat),
                "wait for their answers"};
  }
  queue::Record record;
  record.id = held.row = queue::unused_id(database);
  record.subject = subject;
  record.destination = api::human;
  record.tags = {"approval"};
  record.summary = fmt::format("Approve {}: {}", held.kind, one_line(held.command, 90));
  record.body =
      fmt::format("{0}\nTo run it: rig approve {1}\nTo refuse: rig deny {1} [WHY]", describe(held), held.row);
  queue::open_row({&database, held.seat, time}, std::move(record));
  database.run("INSERT INTO approvals (row, record) VALUES (?, ?)", held.row, held);
  return held.row;
}

api::HeldCommand held_command(const Database& database, std::string_view row) {
  const queue::Record record = open_record(database, row);
  if (auto held = find_held(database, record.id)) return std::move(*held);
  if (asks_consent(record))
    return {.row = record.id, .seat = record.source, .subject = queue::whole_body(database, record)};
  throw Error{
      Code::refused, fmt::format("{} holds no command to run", record.id),
      fmt::format("read it with `rig queue show {0}`; a question takes `rig answer {0} TEXT`", record.id)};
}

void begin(Database& database, const api::HeldCommand& held, const ProcessId& approver, Time time) {
  const queue::Record record = open_record(database, held.row);
  if (asks_consent(record)) {
    settle(database, record.id, Verb::done, yes, time);
    return;
  }
  const auto other = database.value<ProcessId>("SELECT approver FROM approvals WHERE row = ?", held.row);
  if (other && other != approver && is_running(*other)) {
    throw Error{Code::refused, fmt::format("{} is being run already, by pid {}", held.row, other->pid),
                "wait for that to end"};
  }
  database.run("UPDATE approvals SET approver = ? WHERE row = ?", approver, held.row);
  if (record.state == api::RowState::pending && record.destination == api::human) {
    queue::apply(as_person(database, time), record, {.verb = Verb::claim, .note = "approved"});
  }
}

api::Approved finish(Database& database, std::string_view row, int status, std::string_view output, Time time) {
  const queue::Record record = queue::get_record(database, row);
  const auto held = find_held(database, record.id);
  if (!held) throw Error{Code::refused, fmt::format("{} was answered while its command ran", record.id)};
  const std::string tail = plain_text(output.substr(output.size() - std::min(output.size(), output_told)));
  const std::string result = fmt::format("It ended with status {}.\n{}", status, tail);
  if (is_open(record.state))
    queue::apply(as_person(database, time), record,
                 {.verb = status == 0 ? Verb::done : Verb::fail, .note = result, .quiet = true});
  database.run("DELETE FROM approvals WHERE row = ?", record.id);
  tell(database, held->seat,
       fmt::format("The person approved {} (`{}`). {}", record.id, one_line(held->command), result));
  return {.row = record.id, .seat = held->seat, .output = tail, .status = status};
}

std::string ask_consent(Database& database, const std::string& asker, const std::string& summary,
                        const std::string& text, Time time) {
  queue::Record record;
  record.id = queue::unused_id(database);
  record.subject = "consent:" + record.id;
  record.destination = api::human;
  record.tags = {"approval"};
  record.summary = summary;
  record.body =
      fmt::format("{0}\n\nFor yes: rig approve {1}\nFor no: rig deny {1} [WHY]", trim(text), record.id);
  return queue::open_row({&database, asker, time}, std::move(record)).row;
}

bool has_consent(const Database& database, std::string_view row) {
  return std::ranges::any_of(
      queue::history_of(database, queue::get_record(database, row)),
      [](const api::Transition& step) { return step.verb == Verb::done && step.actor == api::human; });
}

std::string answer(Database& database, std::string_view row, const std::string& text, Time time) {
  if (trim(text).empty()) throw Error{Code::usage, "the answer is empty"};
  return settle(database, row, Verb::done, text, time);
}

std::string deny(Database& database, std::string_view row, const std::string& reason, Time time) {
  return settle(database, row, Verb::deny, trim(reason).empty() ? "Denied." : "Denied: " + reason, time);
}

bool is_granted(const Database& database, const api::HeldCommand& held, const git::Refs& refs) {
  return can_be_granted(held, refs) &&
         database
             .value<int64_t>("SELECT id FROM grants WHERE folder = ? AND command = ?", held.folder,
                             held.command)
             .has_value();
}

void grant(Database& database, const api::HeldCommand& held, const git::Refs& refs) {
  if (!can_be_granted(held, refs)) {
    throw Error{Code::refused,
                "--always is only for a plain `git push` from the seat's own repository, with no pre-push hook",
                "anything else could run the seat's code outside its sandbox; approve it without --always"};
  }
  database.run("INSERT OR IGNORE INTO grants (folder, command) VALUES (?, ?)", held.folder, held.command);
}

void revoke(Database& database, int64_t id) {
  if (database.run("DELETE FROM grants WHERE id = ?", id) == 0) {
    throw Error{Code::not_found, fmt::format("there is no grant {}", id), "see `rig grants`"};
  }
}

std::vector<api::Grant> grants(const Database& database) {
  std::vector<api::Grant> found;
  for (store::Rows rows = database.query("SELECT id, folder, command FROM grants ORDER BY id"); rows.next();) {
    api::Grant& grant = found.emplace_back();
    rows.into(grant.id, grant.folder, grant.command);
  }
  return found;
}

}  // namespace rig::guard
