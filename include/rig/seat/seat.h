// One address, for as long as its team exists: its record, its pane and its courier.
#pragma once

#include "rig/api/events.h"
#include "rig/api/seats.h"
#include "rig/delivery/courier.h"
#include "rig/seat/decisions.h"
#include "rig/seat/world.h"

namespace rig::seat {

class Limits;
class Meter;
class Succession;

struct Team {
  explicit Team(Loop& loop) : changing(loop) {}

  TeamRecord record;
  std::vector<Seat*> seats;  // In the file's order.
  bool paused = false;
  Turns changing;  // Held by `up`, `down` and the like.

  const std::string& name() const { return record.team.name; }
  Seat* seat_with_id(std::string_view logical_id) const;
  bool has_panes() const;
};

struct LaunchOptions {
  Environment environment;
  bool fresh = false;
  bool restart = false;
  bool only_if_wanted = false;
  bool for_handover = false;
  std::string actor;
  std::function<void()> on_started;  // Once the agent has been started, or will not be.
};

class Seat final : public delivery::Recipient, public std::enable_shared_from_this<Seat> {
 public:
  static std::shared_ptr<Seat> make(World& world, SeatRecord record);

  // Its team is null once it has been removed.
  void assign(std::shared_ptr<Team> team, spec::Seat spec);
  void replace_record(SeatRecord record);

  const std::string& address() const override { return record_.address; }
  Team* team() const { return team_.get(); }
  const spec::Seat& spec() const { return spec_; }
  // As its team has it, even if a handover has moved it to another agent.
  const spec::Seat& declared_spec() const { return declared_; }
  const SeatRecord& record() const { return record_; }
  delivery::Pane& pane() { return pane_; }
  delivery::Courier& courier() { return courier_; }
  Limits& limits() const { return *limits_; }
  Succession& succession() const { return *succession_; }
  api::SeatState state() const { return pane_.verdict().state; }
  bool has_pane() const { return holds_pane_; }
  bool takes_messages() const { return spec_.runtime != "terminal"; }
  api::SeatLine describe() const;
  const Environment& inherited_environment() const { return inherited_; }
  fs::path mailbox() const { return own_folder() / "mail"; }

  // Returns once it is up, has failed, or needs a person. In that last case it carries on by itself afterwards.
  Task<api::Node> launch(LaunchOptions options);
  // What `launch` would come to.
  Task<api::Node> forecast(LaunchOptions options);
  // Ends the agent and its pane, and releases all that it brought about. Returns what could not be released.
  Task<std::vector<std::string>> stop(std::string actor, std::string why);
  // The part of `stop` that must be stored first, for a caller that stores it with more.
  void mark_stopped();
  Task<> set_paused(bool paused, std::string actor);
  Task<> save_checkpoint(std::string text);
  // Closes what rig has told the person about this seat.
  void clear_alerts(store::Database& database) const;
  std::vector<std::string> take_notes() { return std::exchange(notes_, {}); }

  // After the daemon's start: asks a keeper that is still there to connect again.
  void prepare_adoption();
  void summon_keeper() const;
  bool awaits_keeper() const { return holds_pane_ && !pane_.keeper(); }
  bool is_adopted() const {
    return !holds_pane_ || (pane_.keeper() && (outcome_ || !record_.presence.became_ready));
  }
  // Clears up after a keeper that is gone. Returns what could not be released.
  Task<std::vector<std::string>> tidy();
  // For as long as that keeper's connection lasts. False at once if it is not this seat's keeper.
  Task<bool> serve_keeper(std::shared_ptr<Channel> channel, api::KeeperHello hello, ProcessId peer);
  Task<> on_hook(api::Hook hook);

  std::string why_held(store::MessageKind kind) const override;
  runtime::Session session() const override;
  void report(std::optional<delivery::Trouble> trouble) override;

 private:
  // Parts of a seat, each with a job of its own.
  friend class Limits;
  friend class Succession;

  Seat(World& world, SeatRecord record);

  struct Plan {
    std::shared_ptr<const runtime::Runtime> runtime;
    Environment environment;
    fs::path program, config;
    Beginning beginning = Beginning::fresh;
    bool restoring = false;  // The seat has run before.
  };

  fs::path folder() const { return world_->home.seats() / record_.key; }
  fs::path files_folder() const { return folder() / "launch"; }
  fs::path own_folder() const { return folder() / "own"; }

  // launch.cpp
  Task<Plan> make_plan(const LaunchOptions& options, spec::Seat spec);
  Task<> require_confirmed(spec::Seat spec);
  Task<> settle_keeper();
  Task<> open_pane(const Environment& environment);
  Task<> start_agent(const LaunchOptions& options);
  runtime::Launch prepare_files(const Plan& plan, const std::string& briefing, const spec::Seat& spec,
                                const std::string& resume) const;
  void post_first_messages(store::Database& database, Beginning beginning, bool is_restore,
                           bool was_cut_off) const;
  std::string why_undecided(const Plan& plan) const;

  // startup.cpp
  Task<> watch_startup(int64_t launch);
  Task<> conclude_early_exit();
  Task<> conclude_ready();
  void conclude(api::LaunchStatus status, std::string reason = {}, std::string remedy = {});
  api::Node node() const;

  // confinement.cpp
  Task<> clear_placeholders();
  Task<> record_confinement(const spec::Seat& spec, const runtime::Launch& launch);

  // supervision.cpp
  Task<> adopt();
  void on_keeper_news(api::ReportKind kind);
  Task<> on_exit();
  Task<> after_quit();
  Task<> relaunch();
  Task<> report_failed_return(api::Node result);
  Task<> give_up(std::string why);
  Task<> tell_person(std::optional<delivery::Trouble> trouble);

  // turns.cpp
  void begin_conversation(Conversation conversation);
  void follow_conversation(const api::Hook& hook, bool is_first);
  void on_verdict(const delivery::Verdict& before);
  void begin_turn();
  void plan_rest();
  void post_carry_on(store::Database& database, std::string_view cause, Time when) const;
  Task<> on_rest();

  // seat.cpp
  void apply_move();
  Task<std::vector<std::string>> close_pane();
  Task<> save_with_event(api::EventKind kind, std::string actor, std::string detail);
  Task<> save_record();
  // Puts the old value back if the new one cannot be stored.
  template <class Value>
  Task<> change(Value& field, Value value, Task<> save);
  void log_event(store::Database& database, api::EventKind kind, std::string_view actor,
                 std::string detail) const;
  std::string alert_key(std::string_view topic) const { return fmt::format("{}:{}", topic, address()); }

  World* world_;
  std::shared_ptr<Team> team_;
  spec::Seat declared_, spec_;
  SeatRecord record_;
  delivery::Pane pane_;
  delivery::Courier courier_;
  Turns lifecycle_;
  std::shared_ptr<Limits> limits_;
  std::shared_ptr<Meter> meter_;
  std::shared_ptr<Succession> succession_;

  Environment inherited_;    // From the command that launched it.
  Environment environment_;  // As its agent got it.
  bool holds_pane_ = false;
  bool closing_ = false;
  int64_t launches_ = 0;
  std::optional<api::Node> outcome_;  // Of the newest launch, once it has one.
  std::string resuming_;              // Until the agent is seen to have that conversation.
  std::string opened_instead_;
  std::vector<std::string> notes_;

  bool turn_failed_ = false;
  bool turn_unsettled_ = true;
  Loop::Guard rest_timer_, exit_timer_;
};

}  // namespace rig::seat
