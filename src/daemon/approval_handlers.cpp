#include "permissions.h"
#include "rig/api/outward.h"
#include "rig/base/text.h"
#include "rig/git/checkout.h"
#include "rig/guard/approvals.h"
#include "rig/ledger/ledger.h"
#include "rig/queue/for_seats.h"
#include "rig/queue/views.h"

namespace rig::daemon {
namespace {

using api::HeldCommand;
using seat::Seat;

constexpr auto granted_patience = 30min;

Task<git::Refs> refs_for(Daemon& daemon, const HeldCommand& held) {
  const Environment environment = current_environment();
  co_return co_await daemon.loop.offload([&] { return guard::refs_for(held, environment); });
}

// The popup's client lasts as long as the popup, so it cannot be the daemon's own connection.
Task<> show_popup(Daemon& daemon, tmux::Server server, std::string client, std::string row) {
  const Home& home = daemon.home;
  Program popup{.arguments = server.client(), .environment = current_environment()};
  const std::string place = home.state == home.config ? "RIG_HOME=" + home.state.native()
                                                      : "XDG_STATE_HOME=" + home.state.parent_path().native();
  const Arguments rest{"display-popup", "-c",    client, "-E", "-w",       "90%", "-h",
                       "80%",           "--",    "env",  "-u", "RIG_HOME", place, home.bin() / "rig",
                       "approve",       "--ask", row};
  popup.arguments.insert(popup.arguments.end(), rest.begin(), rest.end());
  const int pid = spawn(popup, {});
  const auto process = inspect_process(pid);
  for (bool closed = !process; !closed;) closed = co_await ledger::until_ended(daemon.loop, process->id, 24h);
  wait_for_exit(pid);
}

// To a person who is looking at that seat's pane right now.
Task<> offer(Daemon& daemon, seat::Presence presence, std::string row) {
  const std::vector<tmux::Command> list{
      {"list-clients", "-F", "#{client_control_mode}#{client_readonly}#{pane_id} #{client_name}"}};
  const auto outputs = co_await daemon.tmux.run(list);
  const std::string watching = fmt::format("00{} ", presence.pane.id);
  for (const std::string_view line : lines_of(outputs.front())) {
    if (line.starts_with(watching))
      daemon.loop.spawn(show_popup(daemon, presence.server, std::string{line.substr(watching.size())}, row));
  }
}

Task<> run_granted(Daemon& daemon, HeldCommand held, Environment environment) {
  // Hooks are off as well, in case one is written from now on.
  const Program program{
      .arguments = {"/bin/bash", "-c",
                    "git -c core.hooksPath=/dev/null" + held.pinned.substr(held.pinned.find(' '))},
      .environment = std::move(environment),
      .folder = held.folder};
  Finished finished{.status = 1};
  try {
    finished =
        co_await daemon.loop.offload([&] { return run(program, {}, granted_patience); }, Loop::Lane::slow);
  } catch (const Error& error) {
    finished.errors = error.what();
  }
  co_await daemon.store.write([&](store::Database& database) {
    guard::finish(database, held.row, finished.status, finished.output + finished.errors, now());
  });
}

Task<api::Withheld> hold_for_person(Daemon& daemon, const Call& call, HeldCommand held, git::Refs refs) {
  const Seat& seat = *call.caller().seat;
  bool is_new = false;
  const api::Withheld withheld = co_await daemon.store.write([&](store::Database& database) {
    return store::once(database, call.key(), now(), [&] {
      const int64_t before = queue::last_change_by(database, seat.address());
      held.row = guard::hold(database, held, now());
      is_new = queue::last_change_by(database, seat.address()) != before;
      const bool granted = guard::is_granted(database, held, refs);
      if (granted && is_new) guard::begin(database, held, own_process().id, now());
      return api::Withheld{.row = held.row, .awaits_person = !granted};
    });
  });
  if (is_new && !withheld.awaits_person)
    daemon.loop.spawn(run_granted(daemon, held, seat.inherited_environment()));
  if (is_new && withheld.awaits_person && seat.has_pane())
    daemon.loop.spawn(offer(daemon, seat.record().presence, held.row));
  co_return withheld;
}

Task<api::Withheld> hold(Daemon& daemon, Call& call, const api::Hold& request) {
  const auto kind = api::outward_action_in(request.command);
  const Seat* seat = call.caller().seat;
  if (seat == nullptr || !kind) throw Error{Code::refused, "only a seat's outward command can be held"};
  HeldCommand held{.seat = seat->address(),
                   .kind = std::string{name_of(*kind)},
                   .command = request.command,
                   .folder = fs::weakly_canonical(seat->spec().folder / request.folder)};
  const auto target = guard::target_of(held.command, held.folder);
  held.target = target.value_or(held.folder);
  held.in_own_repository =
      target && git::repository_root(held.target) == git::repository_root(seat->spec().folder);
  git::Refs refs = co_await refs_for(daemon, held);
  guard::tie_to_commits(held, refs);
  co_return co_await hold_for_person(daemon, call, std::move(held), std::move(refs));
}

Task<HeldCommand> read_held(Daemon& daemon, Call& /*call*/, const api::ReadHeld& request) {
  co_return guard::held_command(daemon.store.read(), request.id);
}

Task<HeldCommand> begin_held(Daemon& daemon, Call& call, const api::BeginHeld& request) {
  for (const auto& [name, value] : call.request().environment) {
    if (!runtime::is_agent_marker(name)) continue;
    throw Error{Code::refused, fmt::format("an agent cannot approve, and {} says that this is one", name),
                "a person runs `rig approve` in their own terminal"}
        .named("person_only");
  }
  HeldCommand held = guard::held_command(daemon.store.read(), request.id);
  git::Refs refs;
  if (!held.command.empty()) refs = co_await refs_for(daemon, held);
  const std::string command = guard::command_to_run(held, refs);
  const auto approver = inspect_process(request.pid);
  if (!approver) throw Error{Code::usage, "the approver's process is not running"};
  co_await daemon.store.write([&](store::Database& database) {
    guard::begin(database, held, approver->id, now());
    if (request.always) guard::grant(database, held, refs);
  });
  held.command = command;
  co_return held;
}

Task<api::Approved> finish_held(Daemon& daemon, Call& call, const api::FinishHeld& request) {
  co_return co_await daemon.store.write([&](store::Database& database) {
    return store::once(database, call.key(), now(), [&] {
      return guard::finish(database, request.id, request.status, request.output, now());
    });
  });
}

Task<api::Answered> settle(Daemon& daemon, const Call& call, decltype(&guard::answer) verb,
                           const std::string& id, const std::string& text) {
  const std::string told = co_await daemon.store.write([&](store::Database& database) {
    return store::once(database, call.key(), now(), [&] { return verb(database, id, text, now()); });
  });
  const store::Database& database = daemon.store.read();
  co_return api::Answered{
      queue::view(database, queue::get_record(database, id), queue::Body::whole, daemon.queue_watch.scene()),
      told};
}

Task<api::Answered> answer(Daemon& daemon, Call& call, const api::Answer& request) {
  return settle(daemon, call, guard::answer, request.id, request.text);
}

Task<api::Answered> deny(Daemon& daemon, Call& call, const api::Deny& request) {
  return settle(daemon, call, guard::deny, request.id, request.reason);
}

Task<std::vector<api::Grant>> list_grants(Daemon& daemon, Call& /*call*/, const api::ListGrants& /*request*/) {
  co_return guard::grants(daemon.store.read());
}

Task<std::vector<api::Grant>> revoke_grant(Daemon& daemon, Call& /*call*/, const api::RevokeGrant& request) {
  co_await daemon.store.write([&](store::Database& database) { guard::revoke(database, request.id); });
  co_return guard::grants(daemon.store.read());
}

}  // namespace

Task<api::Frame> ask_person(Daemon& daemon, Call& call) {
  const api::Request& request = call.request();
  const api::Command* command = api::find_command(request.command);
  const bool is_a_verdict = command->doc == &api::Deny::doc || command->doc == &api::Answer::doc ||
                            command->doc->place != api::Place::daemon;
  if (command->doc->group == api::Group::hidden || is_a_verdict) {
    throw Error{Code::refused,
                fmt::format("that is for a person, and you are the seat {}", call.caller().address()),
                "carry on with other work; you are told when they have decided"}
        .named("person_only");
  }
  const Seat& seat = *call.caller().seat;
  HeldCommand held{.seat = seat.address(),
                   .kind = "a change to rig",
                   .command = api::command_line_for(*command, Json::parse(request.arguments.text).root()),
                   .folder = seat.spec().folder / request.folder};
  git::Refs none;
  const api::Withheld withheld = co_await hold_for_person(daemon, call, std::move(held), std::move(none));
  co_return api::answer_frame(withheld, request.style);
}

void route_approvals(Router& router) {
  router.on<api::Hold>(hold);
  router.on<api::ReadHeld>(read_held);
  router.on<api::BeginHeld>(begin_held);
  router.on<api::FinishHeld>(finish_held);
  router.on<api::Answer>(answer);
  router.on<api::Deny>(deny);
  router.on<api::ListGrants>(list_grants);
  router.on<api::RevokeGrant>(revoke_grant);
}

}  // namespace rig::daemon
