#include "rig/cli/main.h"

#include <algorithm>

#include "progress.h"
#include "rig/api/approvals.h"
#include "rig/base/interrupt.h"
#include "rig/base/socket.h"
#include "rig/base/terminal.h"
#include "rig/base/text.h"
#include "rig/cli/command_line.h"

namespace rig::cli {
namespace {

api::Style style_of_output(bool json) {
  const auto size = terminal_size(standard_output);
  return {.json = json,
          .colour = size && variable("NO_COLOR").empty() && variable("TERM") != "dumb",
          .width = size ? size->columns : 0};
}

void show_failure(const api::Failure& failure, bool json) {
  if (json) {
    JsonWriter out;
    codec::FieldWriter field{&out.begin_object()};
    field("ok", false);
    api::Failure{failure}.fields(field);
    write_all(standard_output, api::json_line(out.end_object().take()));
  }
  const std::string hint =
      failure.hint.empty() ? "" : fmt::format("  {}\n", replace_all(failure.hint, "\n", "\n  "));
  write_all(standard_error, plain_text(fmt::format("rig: {}\n{}", failure.message, hint)));
}

api::Frame call_daemon(const Invocation& invocation, const api::Doc& doc, std::string arguments) {
  Progress progress;
  return invocation.client.call(doc, std::move(arguments), invocation.style, [&](const api::Frame& frame) {
    if (frame.kind == api::FrameKind::progress) return progress.show(frame.text);
    progress.clear();
    print(frame.text);
  });
}

bool person_agrees(const api::Frame& frame) {
  if (!frame.failure || frame.failure->name != api::confirmation_required || !is_terminal(standard_input))
    return false;
  if (!agrees(frame.failure->message)) throw Error{Code::refused, "nothing was started"};
  return true;
}

api::Frame carry_out(const Arguments& words, const CommandLine& line, std::span<const LocalCommand> locals) {
  const api::Style style = style_of_output(line.json);
  if (line.command == nullptr) {
    const bool asked = line.wants_help || line.topic.empty();
    return {.status = static_cast<int>(asked ? api::Exit::done : api::Exit::usage),
            .text = help_for_topic(line.topic, style)};
  }
  if (line.wants_help) return {.text = help_for(*line.command, style)};

  const api::Doc& doc = *line.command->doc;
  const auto here = std::ranges::find(locals, doc.name, &LocalCommand::name);
  if (here == locals.end() && doc.place != api::Place::daemon) {
    Program helper{.arguments = words, .environment = current_environment()};
    helper.arguments.insert(helper.arguments.begin(), libexec_program("rig-helper"));
    if (helper.arguments.front() == own_program()) throw std::logic_error{"this command has no handler"};
    replace_process(helper);
  }

  const std::string arguments = read_arguments(*line.command, line.rest);
  Invocation invocation{.client = Client{Home::current()}, .style = style};
  invocation.client.act_as(line.as);
  if (here != locals.end()) return here->run(Json::parse(arguments).root(), invocation);
  api::Frame frame = call_daemon(invocation, doc, arguments);
  // The yes is to the list that was shown. If the file has changed meanwhile, the daemon asks again.
  while (person_agrees(frame)) frame = call_daemon(invocation, doc, accepting(arguments, *frame.failure));
  return frame;
}

}  // namespace

void Invocation::require_person(std::string_view deed) const {
  if (client.mailbox())
    throw Error{Code::refused, fmt::format("that {}, so it is not for a seat", deed), "ask a person to run it"};
}

void print(std::string_view text) {
  if (write_all(standard_output, text)) return;
  end_if_reader_is_gone();
  throw system_error("write the output");
}

bool agrees(std::string_view text) {
  write_all(standard_error, plain_text(text) + "\nGo ahead? [y/N] ");
  const std::string answer = lowercase(trim(LineBuffer{}.read_line(standard_input).value_or("")));
  return answer == "y" || answer == "yes";
}

int run_command_line(const Arguments& words, std::span<const LocalCommand> locals) {
  CommandLine line{.json = std::ranges::find(words, "--json") != words.end()};
  api::Frame frame;
  try {
    line = read_command_line(words);
    frame = carry_out(words, line, locals);
    print(frame.text);
  } catch (...) {
    frame = api::failure_frame(current_error());
  }
  if (frame.failure) {
    if (frame.failure->code == Code::usage && frame.failure->hint.empty() && line.command != nullptr) {
      frame.failure->hint = "usage: " + usage_line(*line.command);
    }
    show_failure(*frame.failure, line.json);
  }
  return frame.status;
}

}  // namespace rig::cli
