// The daemon's one connection to tmux. It is attached to a session of its own, made when first needed.
#pragma once

#include "rig/base/codec.h"
#include "rig/base/loop.h"
#include "rig/tmux/protocol.h"

namespace rig::tmux {

struct Server {
  fs::path program;
  std::string socket;  // A path, a name, or empty for the user's default server.

  // Finds tmux on the caller's PATH, or says how to install it.
  static Server locate(const Environment& environment, std::string socket);
  // How a command line for this server begins.
  Arguments client() const;

  bool operator==(const Server&) const = default;
  void fields(auto& f) {
    f("program", program);
    f("socket", socket);
  }
};

// tmux runs commands in the order in which they come, so those that can wait are kept back while it is busy.
enum class Urgency { now, soon, idle };

class Control {
 public:
  explicit Control(Loop& loop) : loop_(&loop), connecting_(loop), listing_keys_(loop) {}

  // Starts the server if it is not running, with that environment. Does nothing if there is a connection.
  Task<> open(Server server, Environment environment);
  // Where seats that are running already live. A lost connection is made again when next needed.
  void remember(Server server) { server_ = std::move(server); }
  // With the socket as a path.
  const Server& server() const { return server_; }
  Task<> close();

  // Each command's output. Throws what tmux said if one fails.
  Task<std::vector<std::string>> run(const std::vector<Command>& commands, Urgency urgency = Urgency::now);
  // The output of `list-keys`, which is long. Seats that start together share one.
  Task<std::string> key_bindings();

 private:
  class Connection;
  Task<> connect(Server server, Environment environment, bool may_start_server);

  Loop* loop_;
  Turns connecting_, listing_keys_;
  std::string bindings_;
  Steady::time_point bindings_good_until_;
  Server server_;
  std::shared_ptr<Connection> connection_;
};

// The name of the Error for a command that tmux itself refused.
constexpr const char* refused_error = "tmux_refused";

}  // namespace rig::tmux
