// `rig approve` runs in the approver's own process, so that a command gets their terminal, their environment
// and their credentials, and the daemon never holds any of those.
#include "approve.h"

#include "rig/base/foreground.h"
#include "rig/base/terminal.h"
#include "rig/base/text.h"

namespace rig::helper {
namespace {

constexpr size_t output_kept = 16 * kibibyte;
constexpr std::string_view f8_key = "\x1b[19~";

bool fits_on_screen(std::string_view text, TerminalSize size) {
  constexpr size_t prompt_rows = 3;
  size_t rows = prompt_rows;
  for (const std::string_view line : lines_of(text)) {
    rows +=
        display_width(replace_all(line, "\t", "        ")) / static_cast<size_t>(std::max(size.columns, 1)) + 1;
  }
  return rows <= static_cast<size_t>(size.rows);
}

// The popup opens while the person may be typing to the agent, so no key of a sentence means anything here.
bool wait_for_consent(const api::HeldCommand& held) {
  const auto size = terminal_size(standard_input);
  if (!size) throw Error{Code::usage, "--ask needs a terminal", "leave it out"};
  const bool all_shown = fits_on_screen(describe(held), *size);
  write_all(standard_output,
            all_shown
                ? "\nF8 runs it. Escape leaves it in your inbox.\n"
                : fmt::format("\nIt is too long to read here: see `rig queue show {}`. Escape closes this.\n",
                              held.row));
  while (true) {
    const std::string key = read_key(standard_input);
    if (key == f8_key && all_shown) return true;
    if (key.empty() || key == "\x1b" || key == "\x03") return false;
  }
}

api::Approved carry_out(const api::Approve& request, const api::HeldCommand& shown,
                        const cli::Invocation& invocation) {
  const int stream = invocation.style.json ? standard_error : standard_output;
  const api::HeldCommand held =
      invocation.client.ask(api::BeginHeld{.id = shown.row, .pid = own_pid(), .always = request.always});
  if (shown.command.empty()) return {.row = held.row, .seat = held.seat};
  if (held.command != shown.command) {
    write_all(stream,
              plain_text(fmt::format("The branch has moved since, so this pushes the commit above:\n\n    {}\n",
                                     held.command)));
  }
  write_all(stream, "\n");

  Program program{.arguments = {"/bin/bash", "-o", "pipefail", "-c", held.command},
                  .environment = current_environment(),
                  .folder = held.folder};
  program.environment["PATH"] += ":" + invocation.client.home().bin().native();
  // Ctrl-C ends the command, and the seat is still told.
  const SignalQueue interruptions{SignalKind::interrupt, SignalKind::hang_up};
  api::FinishHeld result{.id = held.row, .status = 1};
  try {
    result.status = run_in_foreground(program, [&](std::string_view bytes) {
      write_all(stream, plain_text(bytes));
      result.output += bytes;
      result.output.erase(0, result.output.size() - std::min(result.output.size(), output_kept));
    });
  } catch (const Error& error) {
    result.output = error.what();
    write_all(standard_error, plain_text(result.output) + '\n');
  }
  return invocation.client.ask(result);
}

}  // namespace

api::Approve::Reply approve(const api::Approve& request, const cli::Invocation& invocation) {
  const api::HeldCommand held = invocation.client.ask(api::ReadHeld{.id = request.id});
  write_all(invocation.style.json ? standard_error : standard_output, describe(held));
  if (!request.ask) return carry_out(request, held, invocation);
  if (!wait_for_consent(held)) return api::Nothing{};
  // A popup closes with its program, so the outcome stays up until a key is pressed.
  try {
    invocation.show(carry_out(request, held, invocation));
  } catch (const Error& error) {
    write_all(standard_output, plain_text(fmt::format("rig: {}\n  {}\n", error.what(), error.hint())));
  }
  write_all(standard_output, "Any key closes this.\n");
  read_key(standard_input);
  return api::Nothing{};
}

}  // namespace rig::helper
