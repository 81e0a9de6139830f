// The command line of `rig`, and of the helper program that it hands some commands to.
#pragma once

#include "rig/cli/client.h"

namespace rig::cli {

// To standard output. If its reader has gone, the program ends without a word.
void print(std::string_view text);

// What a command that runs in this process has to work with.
struct Invocation {
  Client client;
  api::Style style;

  // An agent with no sandbox may run `rig` unasked, so some things that it does here must be refused to a seat.
  void require_person(std::string_view deed) const;

  // Shows part of the output now.
  template <class Reply>
  void show(const Reply& reply) const {
    print(api::answer_frame(reply, style).text);
  }
};

struct LocalCommand {
  std::string_view name;
  std::function<api::Frame(JsonView arguments, const Invocation&)> run;
};

template <class Request>
LocalCommand local(typename Request::Reply (*handler)(const Request&, const Invocation&)) {
  return {Request::doc.name, [handler](JsonView arguments, const Invocation& invocation) {
            return api::answer_frame(handler(api::read_request<Request>(arguments), invocation),
                                     invocation.style);
          }};
}

// Shows the text, and asks on the terminal whether to go ahead.
bool agrees(std::string_view text);

// Runs the command here if `locals` has it, else in the daemon or the helper. Returns the exit status.
int run_command_line(const Arguments& words, std::span<const LocalCommand> locals);

// `rig hook`: reports the agent's hook on standard input. It never fails, and never holds the agent up for
// long.
void report_hook();

}  // namespace rig::cli
