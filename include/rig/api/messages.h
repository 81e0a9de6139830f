// Sending to seats, and what has not arrived yet.
#pragma once

#include <algorithm>
#include <variant>

#include "rig/api/wire.h"

namespace rig::api {

// `queued`: a busy agent has it, and has yet to read it. `held`: stored, and goes out by itself when it can.
enum class Outcome { delivered, queued, held, failed };
constexpr auto names_of(Outcome) { return std::array{"delivered", "queued", "held", "failed"}; }

// Who says that it was delivered: the agent, or only its input box, by becoming empty.
enum class Proof { agent, box_cleared };
constexpr auto names_of(Proof) { return std::array{"agent", "box-cleared"}; }

struct Delivery {
  std::string seat, message;
  Outcome outcome = Outcome::failed;
  std::optional<Proof> receipt;
  bool busy = false;
  std::string reason, remedy;

  void fields(auto& f) {
    bool ok = outcome != Outcome::failed;
    bool verified = outcome == Outcome::delivered;
    f("ok", ok);
    f("sessionName", seat);
    f("messageId", message);
    f("outcome", outcome);
    f("verified", verified);
    f("receipt", receipt);
    f("busy", busy);
    f("reason", reason);
    f("remedy", remedy);
  }
};
void render(const Delivery& delivery, Page& page);
Exit exit_status(const Delivery& delivery);

struct Deliveries {
  std::vector<Delivery> results;

  void fields(auto& f) {
    auto total = results.size();
    auto held = static_cast<size_t>(std::ranges::count(results, Outcome::held, &Delivery::outcome));
    auto failed = static_cast<size_t>(std::ranges::count(results, Outcome::failed, &Delivery::outcome));
    auto sent = total - held - failed;
    f("total", total);
    f("sent", sent);
    f("held", held);
    f("failed", failed);
    f("results", results);
  }
};
void render(const Deliveries& deliveries, Page& page);
Exit exit_status(const Deliveries& deliveries);

struct Send {
  static constexpr Doc doc{
      .name = "send",
      .summary = "Send a message to a seat, or to several",
      .example = "rig send review 'the parser is the risky part'",
      .details =
          "It is typed only into an empty input box. If a dialog or a draft is in the way it is held, and "
          "goes\n"
          "out by itself later (exit status 3). A message only wakes someone: put work in the queue."};
  std::string seat, text, pod, rig;
  std::vector<std::string> to;
  std::optional<Duration> wait_for_idle;
  bool verify = false, force = false;

  void describe(Params& p) {
    p.argument("seat", seat, "who receives it");
    p.argument("text", text, "the message").required().long_text(largest_message);
    p.option("to", to, "several seats");
    p.option("pod", pod, "every agent in this pod");
    p.option("rig", rig, "every agent in this team, or the team that holds the seats or the pod");
    p.option("wait-for-idle", wait_for_idle, "send only once the seat is idle; after this long, send nothing");
    p.flag("verify", verify, "has no effect: every delivery is verified");
    p.flag("force", force, "has no effect: a dialog or a draft always holds a message");
  }
  using Reply = std::variant<Delivery, Deliveries>;
};

struct Broadcast {
  static constexpr Doc doc{.name = "broadcast",
                           .summary = "Send a message to every running agent",
                           .example = "rig broadcast 'main was rebased' --rig starter",
                           .details = "A seat's broadcast goes to its own team, unless it names another.",
                           .group = Group::messages};
  std::string text, pod, rig;

  void describe(Params& p) {
    p.argument("text", text, "the message").required().long_text(largest_message);
    p.option("rig", rig, "only this team");
    p.option("pod", pod, "only this pod");
  }
  using Reply = Deliveries;
};

struct HeldMessage {
  std::string id, seat, sender;
  Time created;
  bool in_flight = false;
  std::string reason, summary;

  void fields(auto& f) {
    int64_t age = (now() - created) / 1s;
    f("messageId", id);
    f("sessionName", seat);
    f("sourceSession", sender);
    f("tsCreated", created);
    f("ageSeconds", age);
    f("inFlight", in_flight);
    f("reason", reason);
    f("summary", summary);
  }
};
void render(const std::vector<HeldMessage>& messages, Page& page);

struct ListMessages {
  static constexpr Doc doc{.name = "messages",
                           .summary = "List the messages that have not arrived yet, and why",
                           .example = "rig messages review",
                           .group = Group::messages};
  std::string seat;
  void describe(Params& p) { p.argument("seat", seat, "only those for this seat"); }
  using Reply = std::vector<HeldMessage>;
};

struct Withdrawn {
  std::string id;
  bool in_flight = false;
  void fields(auto& f) {
    f("messageId", id);
    f("inFlight", in_flight);
  }
};
void render(const Withdrawn& withdrawn, Page& page);

struct Withdraw {
  static constexpr Doc doc{.name = "messages withdraw",
                           .summary = "Take back a held message",
                           .example = "rig messages withdraw m-4f1c09a7b2d3",
                           .details = "Only its sender or a person may.",
                           .group = Group::messages};
  std::string id;
  void describe(Params& p) { p.argument("id", id, "from `rig messages`").required(); }
  using Reply = Withdrawn;
};

}  // namespace rig::api
