// From a command's name to its handler.
#pragma once

#include "rig/daemon/call.h"

namespace rig::daemon {

class Daemon;

class Router {
 public:
  template <class Request>
  using Handler = Task<typename Request::Reply> (*)(Daemon&, Call&, const Request&);

  template <class Request>
  void on(Handler<Request> handler) {
    routes_[Request::doc.name] = {
        &Request::doc, [handler](Daemon& daemon, Call& call) { return serve<Request>(handler, daemon, call); }};
  }

  // Checks that the caller may, and turns any failure into its frame.
  Task<api::Frame> dispatch(Daemon& daemon, Call& call) const;

 private:
  struct Route {
    const api::Doc* doc = nullptr;
    std::function<Task<api::Frame>(Daemon&, Call&)> serve;
  };

  template <class Request>
  static Task<api::Frame> serve(Handler<Request> handler, Daemon& daemon, Call& call) {
    const auto request = api::read_request<Request>(Json::parse(call.request().arguments.text).root());
    const auto reply = co_await handler(daemon, call, request);
    co_return api::answer_frame(reply, call.request().style);
  }

  std::map<std::string_view, Route> routes_;
};

// Each is defined beside its handlers.
void route_teams(Router& router);
void route_seats(Router& router);
void route_long_work(Router& router);
void route_panes(Router& router);
void route_messages(Router& router);
void route_approvals(Router& router);
void route_machine(Router& router);
void route_installation(Router& router);
void route_queue_changes(Router& router);
void route_queue_views(Router& router);
void route_dashboard(Router& router);
void route_commit(Router& router);
void route_tasks(Router& router);
void route_brain(Router& router);
void route_config(Router& router);
void route_events(Router& router);

}  // namespace rig::daemon
