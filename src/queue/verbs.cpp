#include "rig/queue/verbs.h"

#include "rig/base/text.h"

namespace rig::queue {
namespace {

constexpr size_t longest_id = 128;
constexpr size_t most_tags = 100;

void check_id(std::string_view id) {
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0; };
  const bool well_formed =
      !id.empty() && id.size() <= longest_id && is_plain(id.front()) &&
      std::ranges::all_of(id, [&](char c) { return is_plain(c) || contains("-_.:", std::string_view{&c, 1}); });
  if (well_formed && !names_the_person(id)) return;
  throw Error{
      Code::invalid, fmt::format("'{}' cannot be a row's id", one_line(id, 40)),
      fmt::format("use up to {} letters, digits and -_.: that start with a letter or digit", longest_id)};
}

void check_label(std::string_view option, const std::optional<std::string>& text) {
  if (!text || text->size() <= api::largest_label) return;
  throw Error{Code::invalid,
              fmt::format("--{} is larger than the limit of {}", option, format_size(api::largest_label)),
              "shorten it, and put the rest in the body or a note"};
}

void add_tag(Record& record, const std::string& tag) {
  check_label("tags", tag);
  if (std::ranges::find(record.tags, tag) == record.tags.end()) record.tags.push_back(tag);
  if (record.tags.size() > most_tags) {
    throw Error{Code::invalid, fmt::format("a row has at most {} tags", most_tags), "give fewer"};
  }
}

// Puts what was given over what the record inherited.
void fill(Record& record, const api::RowContent& content) {
  check_label("tier", content.tier);
  check_label("evidence-ref", content.evidence);
  check_label("target-repo", content.target_repo);
  if (content.id) check_id(record.id = *content.id);
  if (content.body) record.body = *content.body;
  if (content.priority) record.priority = *content.priority;
  if (content.tier) record.tier = content.tier;
  if (content.target_repo) record.target_repo = content.target_repo;
  record.summary = content.summary;
  record.evidence = content.evidence;
  record.expires = content.expires;
  if (content.tags) {
    record.tags.clear();
    for (const std::string& tag : *content.tags) add_tag(record, tag);
  }
  if (!content.mission.empty()) add_tag(record, "mission:" + content.mission);
  if (!content.slice.empty()) add_tag(record, "slice:" + content.slice);
  if (!content.gate.empty()) add_tag(record, "gate:" + content.gate);
  if (trim(record.body).empty()) {
    throw Error{Code::usage, "a row needs a body that says what the work is",
                "give --body TEXT, or --body-file FILE"};
  }
}

// Whether an earlier try has made this row already. Throws if its id belongs to a different one.
bool exists_already(const Edit& edit, const Record& wanted) {
  const auto found = wanted.id.empty() ? std::nullopt : find_record(*edit.database, wanted.id);
  if (!found) return false;
  if (found->source == edit.actor && found->handed_off_from == wanted.handed_off_from &&
      history_of(*edit.database, *found).front().target == wanted.destination &&
      whole_body(*edit.database, *found) == wanted.body) {
    return true;
  }
  throw Error{Code::refused, fmt::format("the id {} belongs to a different row", wanted.id),
              fmt::format("choose another id; `rig queue show {}` shows that row", wanted.id)}
      .named("qitem_id_conflict");
}

void check_no_cycle(const Database& database, const Record& waiter, const Record& blocker) {
  std::string path = waiter.id;
  for (std::optional<Record> next = blocker; next;
       next = next->blocked_on ? find_record(database, *next->blocked_on) : std::nullopt) {
    path += " → " + next->id;
    if (next->id != waiter.id) continue;
    throw Error{Code::refused, fmt::format("these rows would wait on each other for ever: {}", path),
                "finish or unblock one of them, or block on `human`"}
        .named("blocker_cycle");
  }
}

std::string blocker_named(const Database& database, const Record& waiter, std::string_view given) {
  const std::string name = one_line(given, api::largest_label);
  check_label("on", std::string{given});
  if (name.empty())
    throw Error{Code::usage, "it must be blocked on something", "name a row, `human` or a label"};
  if (names_the_person(name)) return std::string{api::human};
  auto blocker = find_record(database, name);
  if (!blocker) blocker = find_record(database, std::string{id_prefix} + name);
  const bool is_short_id = name.size() == 8 && name.find_first_not_of("0123456789abcdef") == std::string::npos;
  if (!blocker && !is_short_id && !name.starts_with(id_prefix)) return name;
  if (!blocker) {
    throw Error{Code::not_found, fmt::format("there is no row '{}' to wait for", name),
                "`rig queue list` shows the open rows"}
        .named("blocker_not_found");
  }
  if (!is_open(blocker->state)) {
    throw Error{Code::refused,
                fmt::format("{} is {} already, so nothing would end the wait", name, name_of(blocker->state)),
                fmt::format("`rig queue trace {}` shows how it ended", name)}
        .named("blocker_not_live");
  }
  check_no_cycle(database, waiter, *blocker);
  return blocker->id;
}

Outcome reopen(const Edit& edit, const Record& record, const api::QueueUpdate& request) {
  const bool needs_consent = record.state != RowState::failed && record.state != RowState::denied;
  if (needs_consent && !request.reopen) {
    throw Error{Code::refused, fmt::format("{} is {}", record.id, name_of(record.state)),
                "to open it again, add --reopen and a --note that says why"}
        .named("terminal_reopen_requires_ack");
  }
  if (needs_consent && trim(request.note).empty()) {
    throw Error{Code::refused, fmt::format("opening {} again needs a reason", record.id), "add --note WHY"}
        .named("reopen_note_required");
  }
  if (record.subject) {
    throw Error{Code::refused, fmt::format("{} is one of rig's own rows, which stay closed", record.id),
                "rig opens a new one if there is new cause"};
  }
  return apply(edit, record, {.verb = Verb::reopen, .note = request.note});
}

}  // namespace

bool names_the_person(std::string_view name) {
  return lowercase(name) == api::human || name.starts_with("human@") ||
         (name.starts_with("human-") && contains(name, "@"));
}

Outcome create(const Edit& edit, const api::QueueCreate& request) {
  Record record;
  record.destination = request.destination;
  fill(record, request.content);
  if (exists_already(edit, record)) return {.verb = Verb::create, .row = record.id};
  return open_row(edit, std::move(record), request.content.no_nudge);
}

Outcome change(const Edit& edit, Verb verb, const api::RowAndNote& request) {
  return apply(edit, get_record(*edit.database, request.id), {.verb = verb, .note = request.note});
}

Outcome close(const Edit& edit, Verb verb, const api::Closing& request) {
  check_label("closure-target", request.closure_target);
  return apply(
      edit, get_record(*edit.database, request.id),
      {.verb = verb, .note = request.note, .closure = {request.closure_reason, request.closure_target}});
}

Outcome update(const Edit& edit, const api::QueueUpdate& request) {
  const Record record = get_record(*edit.database, request.id);
  if (request.expected_state && record.state != *request.expected_state) {
    throw Error{
        Code::refused,
        fmt::format("{} is {}, not {}", record.id, name_of(record.state), name_of(*request.expected_state)),
        fmt::format("`rig queue transitions {}` shows what changed", record.id)}
        .named("qitem_state_changed");
  }
  std::optional<RowState> to = request.state;
  if (!to && !request.blocked_on.empty()) to = RowState::blocked;
  if (!to && request.reopen) to = RowState::pending;
  if (!request.blocked_on.empty() && to != RowState::blocked) {
    throw Error{Code::usage, "--blocked-on goes only with --state blocked", "leave one of them out"};
  }
  if (request.reopen && (is_open(record.state) || !is_open(*to))) {
    throw Error{Code::refused, "--reopen takes a closed row to an open state",
                fmt::format("{} is {}; leave --reopen out", record.id, name_of(record.state))}
        .named("terminal_reopen_target_invalid");
  }
  RowState from = record.state;
  if (to && is_open(*to) && !is_open(from)) {
    Outcome reopened = reopen(edit, record, request);
    if (to == (from = RowState::pending)) return reopened;
  }
  const Verb verb = to ? verb_towards(from, *to) : Verb::note;
  if (verb == Verb::block) {
    api::QueueBlock blocking{{request.id, request.note}};
    blocking.on = request.blocked_on.empty() ? request.closure_target.value_or(record.blocked_on.value_or(""))
                                             : request.blocked_on;
    return block(edit, blocking);
  }
  if (verb == Verb::note && to && !is_open(from) && (request.closure_reason || trim(request.note).empty())) {
    throw Error{Code::refused, fmt::format("{} is {} already", record.id, name_of(from)),
                fmt::format("`rig queue show {}` shows it", record.id)}
        .named("qitem_already_terminal");
  }
  if (verb == Verb::note && (request.closure_reason || request.closure_target)) {
    throw Error{Code::usage, "a closure reason goes with closing the row", "add --state done, or leave it out"};
  }
  if (verb == Verb::note && trim(request.note).empty()) {
    throw Error{Code::usage, fmt::format("that would not change {}, which is {}", record.id, name_of(from)),
                "give a --note, or another --state"};
  }
  return close(edit, verb, request);
}

Outcome block(const Edit& edit, const api::QueueBlock& request) {
  Record record = get_record(*edit.database, request.id);
  decide(record, Verb::block, edit.actor);
  check_label("evidence-ref", request.evidence);
  Step step{
      .verb = Verb::block, .note = request.note, .target = blocker_named(*edit.database, record, request.on)};
  // The same wait goes on with all that was said of it, unless that is said anew.
  if (record.blocked_on == step.target) {
    step.remind_at = record.remind_at;
  } else {
    record.blocked_note.reset();
    record.continuation.reset();
  }
  if (request.wake_after) step.remind_at = edit.now + *request.wake_after;
  if (request.summary) record.summary = *request.summary;
  if (request.evidence) record.evidence = request.evidence;
  if (!request.note.empty()) record.blocked_note = request.note;
  if (request.continuation) record.continuation = request.continuation;
  return apply(edit, std::move(record), step);
}

Outcome resolve(const Edit& edit, const api::QueueResolve& request) {
  if (trim(request.decision).empty()) throw Error{Code::usage, "the decision is empty", "give --decision TEXT"};
  return apply(edit, get_record(*edit.database, request.id),
               {.verb = Verb::resolve, .note = request.decision, .quiet = request.no_notify});
}

Outcome hand_off(const Edit& edit, Verb verb, const api::Handoff& request) {
  Record old = get_record(*edit.database, request.id);
  Record next;
  next.destination = request.to;
  next.team = old.team;
  next.chain = old.chain;
  if (is_open(old.state)) next.subject = old.subject;
  next.handed_off_from = old.id;
  next.body = whole_body(*edit.database, old);
  next.priority = old.priority;
  next.tier = old.tier;
  next.tags = old.tags;
  next.target_repo = old.target_repo;
  if (!request.note.empty()) next.handoff_note = request.note;
  fill(next, request.content);
  if (exists_already(edit, next)) {
    if (!is_open(old.state)) return {.verb = verb, .row = old.id, .successor = next.id};
    throw Error{Code::refused, fmt::format("{} came of an earlier handoff of {}", next.id, old.id),
                "choose another id"}
        .named("qitem_id_conflict");
  }
  if (next.id.empty()) next.id = unused_id(*edit.database);

  Outcome outcome = apply(edit, std::move(old),
                          {.verb = verb,
                           .note = request.note,
                           .target = request.to,
                           .closure = {api::ClosureReason::handed_off_to, request.to},
                           .successor = next.id});
  const Outcome opened = open_row(edit, std::move(next), request.content.no_nudge);
  outcome.successor = opened.row;
  outcome.wake = opened.wake;
  return outcome;
}

Outcome fall_back(const Edit& edit, const api::QueueFallback& request) {
  return apply(edit, get_record(*edit.database, request.id),
               {.verb = Verb::fallback, .note = request.note, .target = request.destination});
}

std::optional<Time> next_reminder(const Database& database) {
  return database.value<Time>("SELECT min(remind_at) FROM queue WHERE remind_at IS NOT NULL");
}

void send_due_reminders(Database& database, Time now) {
  const Edit edit{&database, std::string{api::rig_itself}, now};
  for (Record& record : records_to_remind(database, now)) remind(edit, std::move(record));
}

}  // namespace rig::queue
