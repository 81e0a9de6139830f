#include <algorithm>

#include "agents.h"
#include "rig/base/error.h"
#include "rig/base/text.h"
#include "transcripts.h"

namespace rig::runtime {
namespace {

std::vector<fs::path> definitions_in(const fs::path& folder) {
  std::vector<fs::path> files = entries_of(folder);
  std::erase_if(files,
                [](const fs::path& file) { return file.extension() != ".yaml" && file.extension() != ".yml"; });
  return files;
}

}  // namespace

fs::path Runtime::config_folder(const Environment& /*environment*/, const fs::path& fallback) const {
  return fallback;
}

std::optional<fs::path> Runtime::find_transcript(const fs::path& /*config*/,
                                                 std::string_view /*conversation*/) const {
  return std::nullopt;
}

std::vector<Utterance> Runtime::read_transcript_line(std::string_view /*line*/) const { return {}; }

void Runtime::use_door(const Session& /*session*/, std::string_view /*text*/) const {
  throw Error{Code::unavailable, fmt::format("{} takes messages only through its input box", traits().title)};
}

std::span<const std::shared_ptr<const Runtime>> built_in_runtimes() {
  static const std::array built_in{make_claude_code(), make_codex(), make_pi(), make_terminal(), make_stub()};
  return built_in;
}

std::vector<std::string> runtime_names(const Home& home) {
  std::vector<std::string> names;
  for (const auto& runtime : built_in_runtimes()) names.push_back(runtime->traits().name);
  for (const fs::path& file : definitions_in(home.config / "runtimes")) {
    if (std::ranges::find(names, file.stem().native()) == names.end()) names.push_back(file.stem());
  }
  return names;
}

std::shared_ptr<const Runtime> find_runtime(std::string_view name, const Home& home) {
  for (const auto& runtime : built_in_runtimes()) {
    if (runtime->traits().name == name) return runtime;
  }
  const fs::path folder = home.config / "runtimes";
  for (const fs::path& file : definitions_in(folder)) {
    if (file.stem() == name) return make_defined(file);
  }
  const std::vector<std::string> names = runtime_names(home);
  throw Error{Code::not_found,
              fmt::format("there is no runtime '{}'; there are {}", one_line(name), join(names, ", ")),
              suggest(name, names, fmt::format("use one of them, or define your own in {}", folder.native()))};
}

fs::path find_agent_program(const Runtime& runtime, const Environment& environment) {
  const Traits& traits = runtime.traits();
  if (traits.program.empty()) {
    const std::string shell = variable(environment, "SHELL");
    return shell.empty() ? "/bin/sh" : find_program(shell, environment).value_or("/bin/sh");
  }
  if (auto found = find_program(traits.program, environment)) return *found;
  throw Error{Code::unavailable,
              fmt::format("{} is not installed: `{}` is not {}", traits.title, traits.program,
                          contains(traits.program, "/") ? "a program" : "on your PATH"),
              traits.install_hint};
}

bool is_agent_marker(std::string_view variable_name) {
  // By name, since the same prefixes also carry the user's own settings and credentials.
  static constexpr auto markers = std::to_array<std::string_view>({"AI_AGENT",
                                                                   "CLAUDECODE",
                                                                   "CLAUDE_CODE_CHILD_SESSION",
                                                                   "CLAUDE_CODE_CHILD_NOTES_DIR",
                                                                   "CLAUDE_CODE_ENTRYPOINT",
                                                                   "CLAUDE_CODE_SESSION_ATTENDED",
                                                                   "CLAUDE_EFFORT",
                                                                   "CLAUDE_CODE_EXECPATH",
                                                                   "CLAUDE_CODE_MESSAGING_SOCKET",
                                                                   "CLAUDE_CODE_MESSAGING_TOKEN",
                                                                   "CLAUDE_CODE_SESSION_ID",
                                                                   "CLAUDE_ENV_FILE",
                                                                   "CLAUDE_PID",
                                                                   "CLAUDE_PROJECT_DIR",
                                                                   "CODEX_CI",
                                                                   "CODEX_SANDBOX",
                                                                   "CODEX_SANDBOX_NETWORK_DISABLED",
                                                                   "CODEX_SESSION_ID",
                                                                   "CODEX_THREAD_ID",
                                                                   "CODEX_TOOL_CALL_ID",
                                                                   "PI_CODING_AGENT",
                                                                   "PI_SESSION_FILE",
                                                                   "PI_SESSION_ID"});
  return std::ranges::find(markers, variable_name) != markers.end();
}

}  // namespace rig::runtime
