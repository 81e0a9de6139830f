// Starting a seat's agent.
#include "rig/base/ids.h"
#include "rig/base/text.h"
#include "rig/guard/powers.h"
#include "rig/ledger/ledger.h"
#include "rig/queue/for_seats.h"
#include "rig/runtime/surroundings.h"
#include "rig/seat/limits.h"
#include "rig/seat/succession.h"
#include "rig/spec/topology.h"
#include "rig/spec/worktrees.h"

namespace rig::seat {
namespace {

using api::LaunchStatus;

constexpr auto keeper_patience = 15s;
constexpr size_t most_rows_listed = 20;

std::string list_of(std::span<const api::Row> rows) {
  std::string list;
  for (const api::Row& row : rows.first(std::min(rows.size(), most_rows_listed))) {
    list += fmt::format("- {} ({}) {}\n", row.id, name_of(row.state), one_line(row.summary));
  }
  return list;
}

}  // namespace

Task<Seat::Plan> Seat::make_plan(const LaunchOptions& options, spec::Seat spec) {
  const Conversation last = record_.conversation;
  const Home home = world_->home;
  Plan plan{.environment = runtime::with_team_variables(options.environment, spec),
            .restoring = record_.ever_ran};
  co_await world_->loop.offload([&] {
    plan.runtime = runtime::find_runtime(spec.runtime, home);
    plan.program = runtime::find_agent_program(*plan.runtime, plan.environment);
    if (!fs::is_directory(spec.folder)) throw spec::missing_folder(spec.folder);
    plan.config = runtime::config_folder_of(*plan.runtime, plan.environment, home);
    const runtime::Traits& traits = plan.runtime->traits();
    const bool same_agent = last.runtime == spec.runtime;
    const bool found = traits.keeps_transcript
                           ? !last.id.empty() && plan.runtime->find_transcript(plan.config, last.id)
                           : last.has_history;
    plan.beginning = choose_beginning(
        {.policy = options.for_handover ? spec::RestorePolicy::resume_if_possible : spec.restore_policy,
         .fresh_asked = options.fresh,
         .runtime_resumes = traits.resumes,
         .has_history = last.has_history,
         .can_be_found = same_agent && found});
  });
  runtime::add_rig_variables(plan.environment, home, spec, address(), {own_folder() / "tmp", mailbox()});
  co_return plan;
}

std::string Seat::why_undecided(const Plan& plan) const {
  const Conversation& last = record_.conversation;
  if (last.runtime != spec_.runtime)
    return fmt::format("its conversation belongs to {}, and it now runs {}", last.runtime, spec_.runtime);
  return fmt::format(
      "its conversation {} is not in {}{}", last.id, plan.config.native(),
      last.config == plan.config ? " any more" : fmt::format("; it was in {}", last.config.native()));
}

Task<> Seat::open_pane(const Environment& environment) {
  World& world = *world_;
  if (!std::exchange(holds_pane_, true)) ++world.panes;
  record_.presence = {.token = random_hex(16)};
  ledger::Item session{
      .owner = address(), .kind = api::ItemKind::session, .recorded = now(), .name = address()};
  co_await world.store.write([&](store::Database& database) {
    ledger::record(database,
                   {.owner = address(), .kind = api::ItemKind::folder, .recorded = now(), .path = folder()});
    session.id = ledger::record(database, session);
  });

  // All seats share one server, so the setting takes effect once none is running.
  const bool server_in_use = world.panes > 1 && !world.tmux.server().program.empty();
  tmux::Server server =
      server_in_use ? world.tmux.server() : tmux::Server::locate(environment, world.settings.tmux_socket);
  co_await world.tmux.open(std::move(server), environment);
  Arguments keeper{libexec_program("rig-keeper"), world.home.state, world.home.config, address(),
                   record_.presence.token};
  const tmux::NewPane made =
      co_await tmux::open_session(world.tmux, address(), spec_.folder, std::move(keeper));
  if (made.session != tmux::session_name_for(address())) {
    notes_.push_back(fmt::format("a tmux session that is not rig's has the name {}, so the seat's is {}",
                                 address(), made.session));
  }

  const auto process = inspect_process(made.pane.pid);
  record_.presence.keeper = session.process = process ? process->id : ProcessId{};
  record_.presence.pane = session.pane = made.pane;
  record_.presence.server = world.tmux.server();
  session.name = made.session;
  pane_.changed().notify();
  co_await world.store.write([&](store::Database& database) {
    ledger::complete(database, session);
    save(database, record_);
  });
  co_await pane_.changed().until([&] { return !process || pane_.keeper(); }, keeper_patience);
  if (!pane_.keeper()) {
    throw Error{Code::unavailable, "its pane did not start",
                "check that tmux can run " + libexec_program("rig-keeper").native()};
  }
}

runtime::Launch Seat::prepare_files(const Plan& plan, const std::string& briefing, const spec::Seat& spec,
                                    const std::string& resume) const {
  remove_tree(files_folder());
  for (const fs::path& path : {files_folder(), mailbox(), own_folder() / "tmp"}) make_private_folder(path);
  if (!spec.task.empty()) make_private_folder(own_folder() / "out");
  runtime::Launch launch = plan.runtime->launch({.seat = &spec,
                                                 .address = address(),
                                                 .briefing = briefing,
                                                 .program = plan.program,
                                                 .rig = world_->home.bin() / "rig",
                                                 .files = files_folder(),
                                                 .writable = own_folder(),
                                                 .config = plan.config,
                                                 .environment = plan.environment,
                                                 .resume = resume,
                                                 .restoring = plan.restoring,
                                                 .home = world_->home});
  for (const fs::path& path : launch.folders) make_private_folder(path);
  for (const auto& [name, text] : launch.files) {
    make_private_folder((files_folder() / name).parent_path());
    write_file(files_folder() / name, text);
  }
  for (const auto& [name, target] : launch.links) {
    make_private_folder((files_folder() / name).parent_path());
    point_link(files_folder() / name, target);
  }
  launch.arguments = runtime::with_launch_wrapper(std::move(launch.arguments), spec, plan.environment);
  return launch;
}

void Seat::post_first_messages(store::Database& database, Beginning beginning, bool is_restore,
                               bool was_cut_off) const {
  if (beginning == Beginning::fresh) store::withdraw_wakes_about(database, alert_key("carry-on"), now());
  if (!takes_messages() || (beginning == Beginning::resume && !was_cut_off)) return;
  const std::string about = alert_key("launch");
  // Those of a launch that came to nothing.
  store::withdraw_wakes_about(database, about, now());
  const auto post = [&](store::MessageKind kind, std::string body) {
    store::post_message(database, store::from_rig(kind, address(), std::move(body), about));
  };
  const auto rows = queue::open_rows_of(database, address());
  const std::string listing = rows.empty() ? "" : "\nYour open rows (`rig queue show ID`):\n" + list_of(rows);
  if (beginning == Beginning::resume) {
    post(store::MessageKind::notice,
         "Your agent was stopped in the middle of a turn, and has been resumed. Check what your last step left "
         "behind, then carry on. Do not redo what is finished." +
             listing);
    return;
  }
  for (const spec::StartupAction& action : spec_.actions) {
    if (is_restore ? action.on_restore : action.on_fresh_start) {
      post(action.is_command ? store::MessageKind::command : store::MessageKind::notice, action.text);
    }
  }
  if (is_restore && !rows.empty() && !succession_->is_switching()) {
    post(store::MessageKind::notice,
         "This is a new conversation at an address that already has work." + listing);
  }
}

Task<> Seat::require_confirmed(spec::Seat spec) {
  const spec::Team origin{
      .source = team_->record.team.source, .built_in = team_->record.team.built_in, .seats = {std::move(spec)}};
  const auto commands =
      co_await world_->loop.offload([&] { return guard::commands_of(origin, origin.seats.front()); });
  for (const guard::Power& power : guard::unconfirmed(world_->store.read(), origin, commands)) {
    throw Error{Code::refused, fmt::format("what it runs has changed since you said yes ({})", power.text),
                fmt::format("look at the change, then: rig up {}", team_->name())};
  }
}

Task<> Seat::start_agent(const LaunchOptions& options) {
  succession_->on_launch(options);
  const Plan plan = co_await make_plan(options, spec_);
  co_await require_confirmed(spec_);
  if (plan.beginning == Beginning::undecided) {
    if (!pane_.running()) co_await close_pane();
    conclude(LaunchStatus::awaiting_decision, why_undecided(plan),
             fmt::format("put it back and run `rig launch {0}`, or begin a new one: rig launch {0} --fresh",
                         address()));
    co_return;
  }
  // What a dead keeper left goes first.
  if (pane_.running() || !pane_.keeper()) co_await close_pane();
  const int64_t launch = ++launches_;
  const bool resumes = plan.beginning == Beginning::resume;
  resuming_ = resumes ? record_.conversation.id : "";
  opened_instead_.clear();
  pane_.expect_agent(plan.runtime);
  if (!pane_.keeper()) co_await open_pane(options.environment);

  const bool same_agent = record_.conversation.runtime.empty() || record_.conversation.runtime == spec_.runtime;
  auto last_runtime =
      same_agent ? plan.runtime : runtime::find_runtime(record_.conversation.runtime, world_->home);
  runtime::Session last_session = session();
  const auto unconfirmed = store::outstanding_messages(world_->store.read(), address(), 1);
  co_await courier_.recover(std::move(last_runtime), std::move(last_session), resumes);
  // An agent that died between taking a message and saying so had begun a turn.
  for (const store::Message& message : unconfirmed) {
    const auto known = store::find_message(world_->store.read(), message.id);
    if (known && known->arrived()) record_.mid_turn = true;
  }

  const spec::Seat spec = spec_;
  const std::string resume = resuming_;
  std::string briefing = spec::briefing(team_->record.team, spec);
  if (spec.restore_policy == spec::RestorePolicy::checkpoint_only && !record_.checkpoint.empty()) {
    briefing += "\n\n# Your last checkpoint\n\n" + record_.checkpoint + '\n';
  }
  co_await clear_placeholders();
  runtime::Launch line =
      co_await world_->loop.offload([&] { return prepare_files(plan, briefing, spec, resume); });
  std::ranges::move(line.notes, std::back_inserter(notes_));
  co_await record_confinement(spec, line);
  world_->on_new_mailbox(*this);

  const SeatRecord before = record_;
  if (resumes) {
    record_.conversation.config = plan.config;
  } else {
    begin_conversation({.id = line.conversation, .runtime = spec.runtime, .config = plan.config});
    // A successor that died before it read its briefing is followed by another.
    if (!before.conversation.has_history) record_.conversation.took_over = before.conversation.took_over;
    limits_->forget();
  }
  record_.wanted = record_.ever_ran = true;
  record_.mid_turn = false;
  record_.last_launch = resumes ? LaunchStatus::resumed : LaunchStatus::fresh_primed;
  record_.presence.program = plan.program;
  record_.presence.launched = now();
  record_.presence.former_agent = pane_.keeper() ? pane_.keeper()->status().agent : ProcessId{};
  record_.presence.crashes = options.only_if_wanted && !options.for_handover ? record_.presence.crashes + 1 : 0;
  record_.presence.became_ready = false;
  record_.presence.hook_depth.reset();
  try {
    co_await world_->store.write([&](store::Database& database) {
      save(database, record_);
      post_first_messages(database, plan.beginning, plan.restoring, before.mid_turn);
      queue::clear_alert(database, alert_key("down"), now());
      log_event(database, api::EventKind::seat_launched, options.actor,
                resumes ? "resuming " + resume : "a new conversation");
    });
  } catch (const Error&) {
    record_ = before;
    throw;
  }

  inherited_ = options.environment;
  environment_ = line.environment;
  const api::Order start{.kind = api::OrderKind::start,
                         .arguments = std::move(line.arguments),
                         .environment = std::move(line.environment),
                         .remembered = inherited_,
                         .folder = spec.folder};
  const auto keeper = pane_.keeper();
  if (!keeper) throw Error{Code::unavailable, "its pane was closed", "run `rig up` again"};
  try {
    co_await keeper->ask(start);
  } catch (const Error& error) {
    throw Error{error.code(), error.what(),
                fmt::format("check that it runs from your shell (a script needs a #! line that names an "
                            "installed program), then: rig launch {}",
                            address())};
  }
  pane_.refresh();
  pane_.spawn(watch_startup(launch));
}

Task<> Seat::settle_keeper() {
  // One that outlived the last daemon may be slow to call back, and its agent must not be replaced for that.
  co_await pane_.changed().until([this] { return !awaits_keeper() || !is_running(record_.presence.keeper); },
                                 keeper_patience);
  if (!pane_.keeper()) co_return;
  try {
    co_await tmux::capture_tail(world_->tmux, record_.presence.pane, 1);
    co_return;
  } catch (const Error&) {  // Its pane, or tmux, has gone.
  }
  // It is ending its agent, which must not be taken for a running one.
  co_await pane_.changed().until([this] { return !pane_.keeper(); }, keeper_patience);
}

Task<api::Node> Seat::launch(LaunchOptions options) {
  bool started = false;
  std::optional<api::Node> refused;
  if (!options.for_handover) co_await succession_->settle();
  {
    const Loop::Guard turn = co_await lifecycle_.take();
    co_await settle_keeper();
    started = team_ && (!pane_.running() || options.restart || options.fresh) &&
              (record_.wanted || !options.only_if_wanted);
    std::optional<Error> failure;
    const std::optional<api::Node> earlier = outcome_;
    const int64_t earlier_launch = launches_;
    try {
      if (started) {
        outcome_.reset();
        exit_timer_ = nullptr;
        co_await start_agent(options);
      }
    } catch (...) {
      failure = current_error();
    }
    if (failure) {
      // The conversation that a successor was to replace comes back in the same pane.
      if (!pane_.running() && !(succession_->is_switching() && pane_.keeper())) co_await close_pane();
      conclude(LaunchStatus::failed, failure->what(), failure->hint());
    }
    // A restart that never began leaves the agent running, and is only this caller's failure.
    if (started && launches_ == earlier_launch && pane_.running()) {
      refused = node();
      outcome_ = earlier;
    }
  }
  if (options.on_started) options.on_started();
  if (refused) co_return *refused;
  const int64_t launch = launches_;
  while (!outcome_ && launch == launches_ && holds_pane_) co_await pane_.changed().wait();
  // A launch that went wrong has its outcome only once its pane is closed.
  if (!outcome_) co_await lifecycle_.take();
  api::Node result = node();
  if (!started) result.change = api::Change::none;
  co_return result;
}

Task<api::Node> Seat::forecast(LaunchOptions options) {
  api::Node result{.address = address(), .logical_id = spec_.logical_id(), .runtime = spec_.runtime};
  if (pane_.running() && !options.restart && !options.fresh) {
    result = node();
    result.change = api::Change::none;
    co_return result;
  }
  try {
    const Plan plan = co_await make_plan(options, spec_);
    constexpr std::array statuses{LaunchStatus::resumed, LaunchStatus::fresh_primed,
                                  LaunchStatus::awaiting_decision};
    result.status = statuses.at(static_cast<size_t>(plan.beginning));
    result.program = plan.program;
    if (plan.beginning == Beginning::undecided) result.reason = why_undecided(plan);
  } catch (const Error& error) {
    result.reason = error.what();
    result.remedy = error.hint();
  }
  co_return result;
}

}  // namespace rig::seat
