#include "fixtures.h"

namespace rig::runtime {
namespace {

using spec::FragmentKind;

// A seat on a machine whose bubblewrap works, or does not.
struct ClaudeSeat : SeatFixture {
  explicit ClaudeSeat(bool sandbox_works = true) {
    add_program("bwrap", sandbox_works ? "exit 0" : "echo 'no namespaces' >&2; exit 1");
    add_program("socat", "exit 0");
  }
  Launch launch() const { return built_in("claude-code")->launch(request); }
  Json settings() const { return Json::parse(launch().files.at("settings.json")); }
};

// The value of the last `-c KEY=VALUE`, or nothing.
std::string setting(const Launch& launch, const std::string& key) {
  std::string value;
  for (const std::string& word : launch.arguments) {
    if (word.starts_with(key + "=")) value = word.substr(key.size() + 1);
  }
  return value;
}

}  // namespace

TEST_CASE("every agent takes a briefing of any size without a prompt, and writes only rig's own files") {
  const std::string name = GENERATE("claude-code", "codex", "pi", "stub");
  SeatFixture seat;
  while (seat.request.briefing.size() < 300 * kibibyte) seat.request.briefing += "A \"quoted\" line.\n";
  const Launch launch = built_in(name)->launch(seat.request);
  CAPTURE(name);
  CHECK(launch.files.at("briefing.md") == seat.request.briefing);
  for (const std::string& word : launch.arguments) {
    CHECK(word.size() < 128 * kibibyte);
    CHECK_FALSE(has(word, "trust_level"));
  }
  for (const auto& file : launch.files) CHECK(file.first.is_relative());
  CHECK_FALSE(fs::exists(seat.request.config));
  CHECK(fs::is_empty(seat.seat.folder));
}

TEST_CASE("Claude Code is given its id at first, and resumes by it") {
  ClaudeSeat seat;
  const Launch fresh = seat.launch();
  CHECK(fresh.conversation.size() == 36);
  CHECK(option(fresh, "--session-id") == fresh.conversation);
  seat.request.resume = fresh.conversation;
  const Launch resumed = seat.launch();
  CHECK(option(resumed, "--resume") == fresh.conversation);
  CHECK(option(resumed, "--session-id").empty());
  CHECK(option(resumed, "--system-prompt-snapshot") == "off");
}

TEST_CASE("a task's Claude Code keeps the person's denials, and leaves out the project's servers") {
  ClaudeSeat seat;
  const fs::path checkout = seat.scratch.path() / "checkout";
  seat.seat.task = "row";
  seat.seat.worktree = git::Worktree{{checkout, checkout / ".git"}, seat.seat.folder};
  make_private_folder(seat.seat.worktree->git_folder());
  CHECK(std::ranges::count(seat.launch().arguments, "--strict-mcp-config") == 1);
  CHECK(seat.launch().environment.contains("CLAUDE_CODE_SANDBOXED"));

  seat.scratch.write("checkout/.claude/settings.local.json",
                     R"json({"permissions":{"deny":["Read(.env)"]}})json");
  CHECK(has(seat.settings()["permissions"]["deny"].serialize(), "Read(.env)"));
  CHECK_FALSE(seat.launch().environment.contains("CLAUDE_CODE_SANDBOXED"));
}

TEST_CASE("Claude Code's hook command survives a shell, whatever rig's path holds") {
  ClaudeSeat seat;
  seat.request.rig = seat.add_program("it's a \"rig\" $HOME", "echo \"$1\"");
  const Json settings = seat.settings();
  const JsonView group = settings["hooks"]["PreToolUse"].elements().at(0);
  const JsonView hook = group["hooks"].elements().at(0);
  CHECK(group["matcher"].text() == "AskUserQuestion|Bash");
  CHECK(hook["timeout"].integer().value() > 8);
  CHECK(run({.arguments = {"/bin/sh", "-c", std::string{hook["command"].text()}}}).output == "hook\n");
}

TEST_CASE("Claude Code runs sandboxed, with no rule that would let a command out") {
  const ClaudeSeat seat;
  const Json settings = seat.settings();
  CHECK(settings["sandbox"]["enabled"].boolean() == true);
  CHECK(settings["sandbox"]["failIfUnavailable"].boolean() == true);
  CHECK(settings["sandbox"]["filesystem"]["allowWrite"].elements().at(0).text() == seat.request.writable);
  CHECK(has(settings["permissions"]["ask"].serialize(), "dangerouslyDisableSandbox"));
  CHECK(settings["disableAgentView"].boolean() == true);
  CHECK(seat.launch().notes.empty());
  CHECK_FALSE(seat.launch().environment.contains("TMPDIR"));
  seat.scratch.write("config/settings.json", R"({"sandbox":{"excludedCommands":["docker"]}})");
  CHECK(seat.settings()["permissions"]["allow"].elements().empty());
}

TEST_CASE("without a working sandbox Claude Code asks for all but rig, and the person is told") {
  const ClaudeSeat seat{false};
  CHECK(seat.settings()["sandbox"]["enabled"].boolean() == false);
  CHECK(seat.settings()["permissions"]["allow"].serialize() == R"json(["Bash(rig *)"])json");
  CHECK(has(seat.launch().notes.at(0), "no namespaces"));
}

TEST_CASE("the sandbox's placeholders are ignored, and the project's own files are not") {
  ClaudeSeat seat;
  const fs::path git = find_program("git", current_environment()).value();
  seat.add_program("git", "exec " + shell_quote(git.native()) + " \"$@\"");
  const fs::path repository = seat.seat.folder;
  seat.seat.folder /= "part [1]";
  REQUIRE(run({.arguments = {git, "init", "-q", repository}}).status == 0);
  seat.scratch.write("home/.config/git/ignore", "*.swp");
  seat.scratch.write("project/part [1]/.vscode/tasks.json", "{}");
  const Launch launch = seat.launch();
  seat.write_files(launch);
  for (const std::string name : {".bashrc", ".claude/settings.json", "a.swp", "docs/.profile"}) {
    seat.scratch.write("project/part [1]/" + name, "");
  }
  const Finished listed = run({.arguments = {git, "ls-files", "--others", "--exclude-standard"},
                               .environment = launch.environment,
                               .folder = seat.seat.folder});
  CHECK(listed.output == ".vscode/tasks.json\ndocs/.profile\n");
}

TEST_CASE("a settings fragment adds to Claude Code's settings, and cannot remove rig's hooks") {
  ClaudeSeat seat;
  seat.seat.fragments = {
      {FragmentKind::claude_settings,
       R"({"permissions":{"defaultMode":"plan"},"disableAgentView":false,"hooks":{"Stop":[{}]}})"}};
  CHECK(seat.settings()["hooks"]["Stop"].elements().size() == 2);
  CHECK(seat.settings()["disableAgentView"].boolean() == true);
  CHECK(option(seat.launch(), "--permission-mode") == "plan");
  CHECK(has(seat.launch().notes.at(0), "plan"));

  seat.seat.fragments = {{FragmentKind::claude_mcp, "[1"}};
  CHECK(has(error_from([&] { seat.launch(); }).what(), "not a JSON object"));
}

TEST_CASE("a fragment cannot lift a seat's sandbox") {
  ClaudeSeat seat;
  seat.seat.fragments = {{FragmentKind::claude_settings,
                          R"({"permissions":{"defaultMode":"bypassPermissions"},"sandbox":{"enabled":false}})"},
                         {FragmentKind::codex_config, "sandbox_mode = 'danger-full-access'"}};
  CHECK(option(seat.launch(), "--permission-mode") == "acceptEdits");
  CHECK(seat.settings()["sandbox"]["enabled"].boolean() == true);
  CHECK(seat.launch().notes.size() == 2);
  CHECK(setting(built_in("codex")->launch(seat.request), "sandbox_mode").empty());
}

TEST_CASE("the network is the registries that the repository implies, unless the team file names hosts") {
  ClaudeSeat seat;
  const auto hosts = [&] { return seat.settings()["sandbox"]["network"]["allowedDomains"].serialize(); };
  seat.request.environment["GOPROXY"] = "https://go.example.org,direct";
  CHECK(hosts() == "[]");
  seat.scratch.write("project/go.mod", "");
  seat.scratch.write("project/packages/web/package.json", "{}");
  seat.scratch.write("project/node_modules/x/Cargo.toml", "");
  seat.scratch.write(
      "project/.npmrc",
      "\uFEFF@own:registry=https://me:word@NPM.example.org:8443/a\r\n# registry=https://old.example.org\n");
  CHECK(hosts() == R"(["go.example.org","npm.example.org","proxy.golang.org","registry.npmjs.org",)"
                   R"("registry.yarnpkg.com","sum.golang.org"])");
  seat.seat.sandbox.network = {{"example.org"}};
  CHECK(hosts() == R"(["example.org"])");
}

TEST_CASE("skills reach every agent, and what cannot is named") {
  ClaudeSeat seat;
  seat.seat.skills = {{"fold", "/skills/fold", "Folds paper"}};
  seat.seat.subagents = {{"helper", seat.scratch.write("helper.md", "Help.")}};
  CHECK(seat.launch().links.at("plugin/skills/fold") == "/skills/fold");
  CHECK(seat.launch().files.at("plugin/agents/helper.md") == "Help.");
  CHECK(option(built_in("pi")->launch(seat.request), "--skill") == "/skills/fold");
  const Launch codex = built_in("codex")->launch(seat.request);
  CHECK(has(setting(codex, "developer_instructions"), "/skills/fold/SKILL.md"));
  CHECK(has(codex.notes.at(0), "subagent 'helper'"));
}

TEST_CASE("Codex is sandboxed, keeps PATH and trusts just rig's hooks") {
  SeatFixture seat;
  seat.request.rig = "/opt/rig";
  const Launch launch = built_in("codex")->launch(seat.request);
  CHECK(setting(launch, "default_permissions") == R"("rig")");
  CHECK(has(setting(launch, "permissions.rig"), to_json(seat.request.writable) + R"(="write")"));
  CHECK(option(launch, "--profile") == "rig");
  CHECK(std::ranges::count(launch.arguments, "--no-daemon") == 1);
  CHECK(setting(launch, "shell_environment_policy.set.PATH") == to_json(seat.request.environment["PATH"]));
  // sha256sum of the hook's canonical JSON.
  CHECK(has(
      setting(launch, "hooks.state"),
      R"(:stop:0:0"={trusted_hash="sha256:9e0cc35e3ca93ab0a947840235ed6d0d576db753f492a496f7b82cc10db560ac"})"));

  seat.seat.codex_profile = "mine";
  const Launch own = built_in("codex")->launch(seat.request);
  CHECK(option(own, "--profile") == "mine");
  CHECK(setting(own, "default_permissions").empty());
}

TEST_CASE("a resumed Codex is given its briefing again only if that is not the last one it had") {
  SeatFixture seat;
  const auto codex = built_in("codex");
  const std::string first = setting(codex->launch(seat.request), "developer_instructions");
  const std::string padding(GENERATE(size_t{0}, mebibyte - 20, 2 * mebibyte), ' ');
  const std::string rollout = "config/sessions/2027/01/04/rollout-x-abc.jsonl";
  seat.scratch.write(rollout, first + padding);
  seat.request.resume = "abc";
  CHECK_FALSE(codex->launch(seat.request).files.contains("briefing-update.json"));

  const std::string original = std::exchange(seat.request.briefing, "You review now.");
  const Launch changed = codex->launch(seat.request);
  CHECK(has(changed.files.at("briefing-update.json"), "You review now."));

  seat.scratch.write(rollout, first + changed.files.at("briefing-update.json") + padding);
  seat.request.briefing = original;
  CHECK(codex->launch(seat.request).files.contains("briefing-update.json"));
}

TEST_CASE("a Codex fragment's setting that rig's own flags override is named") {
  SeatFixture seat;
  seat.seat.fragments = {{FragmentKind::codex_config, "sandbox_mode = 'read-only'"}};
  CHECK(has(join(built_in("codex")->launch(seat.request).notes, "\n"),
            "sandbox_mode of a config fragment is left out"));
}

TEST_CASE("a Codex config fragment becomes overrides") {
  SeatFixture seat;
  seat.seat.fragments = {{FragmentKind::codex_config,
                          "\uFEFFweb_search = 'live' # on\r\n"
                          "[mcp_servers.\"a.b\"]\r\n"
                          "args = [\"#1\", # first\n  ']']\n"
                          "[[rules]]\nx = 1\n"
                          "[mcp_servers.c]\nnote = \"\"\"a\n\"b\"\"\"\"\n"},
                         {FragmentKind::codex_config, "personality = 'plain'"}};
  const Launch launch = built_in("codex")->launch(seat.request);
  CHECK(setting(launch, "web_search") == "'live'");
  CHECK(setting(launch, "personality") == "'plain'");
  CHECK(setting(launch, "mcp_servers") == "{\"a.b\".args = [\"#1\", \n  ']'],c.note = \"\"\"a\n\"b\"\"\"\"}");
  CHECK(has(launch.notes.at(0), "[[rules]]"));

  seat.seat.fragments = {{FragmentKind::codex_config, GENERATE("a = \"open", "a = [1", "words")}};
  CHECK(has(error_from([&] { built_in("codex")->launch(seat.request); }).what(), "not valid TOML"));
}

TEST_CASE("only hooks that hold a dialog back announce one") {
  using enum api::HookEvent;
  const auto announces = [](const char* name, api::HookEvent event, const char* tool) {
    return built_in(name)->announces_dialog({.event = event, .detail = tool});
  };
  CHECK(announces("claude-code", pre_tool_use, "AskUserQuestion"));
  CHECK(announces("claude-code", elicitation, ""));
  CHECK_FALSE(announces("claude-code", permission_request, "Bash"));
  CHECK(announces("codex", permission_request, "Bash"));
  CHECK(announces("codex", pre_tool_use, "request_user_input"));
  CHECK(announces("codex", pre_tool_use, "mcp__demo__ask"));
  CHECK_FALSE(announces("codex", post_tool_use, "mcp__demo__ask"));
}

TEST_CASE("a terminal runs its startup actions, and keeps their folder and variables") {
  SeatFixture seat;
  seat.request.program = "/bin/sh";
  seat.seat.actions = {{.text = "cd /; export A=1 # set up"}, {.text = "echo again", .on_fresh_start = false}};
  const auto output = [&] {
    return run({.arguments = built_in("terminal")->launch(seat.request).arguments}, "echo $A; pwd").output;
  };
  CHECK(output() == "1\n/\n");
  seat.request.restoring = true;
  CHECK(output() == "again\n1\n/\n");
  CHECK_FALSE(built_in("terminal")->read({.text = "$ \n"}).can_type);
}

TEST_CASE("an unknown runtime or a missing program gives the next step") {
  const Error unknown = error_from([] { built_in("codx"); });
  CHECK(has(unknown.what(), "claude-code, codex, pi, terminal, stub"));
  CHECK(has(unknown.hint(), "'codex'"));
  const Error missing = error_from([] { find_agent_program(*built_in("codex"), {{"PATH", "/nowhere"}}); });
  CHECK(has(missing.hint(), "npm install"));
  CHECK(find_agent_program(*built_in("terminal"), {{"SHELL", "/nowhere/zsh"}}) == "/bin/sh");
}

TEST_CASE("an agent's folder follows its own variable, and the user's settings are not markers") {
  CHECK(built_in("codex")->config_folder({{"HOME", "/h"}}, "/f") == "/h/.codex");
  CHECK(built_in("codex")->config_folder({{"HOME", "/h"}, {"CODEX_HOME", "/c"}}, "/f") == "/c");
  CHECK(built_in("stub")->config_folder({{"HOME", "/h"}}, "/f") == "/f");
  CHECK(is_agent_marker("CLAUDECODE"));
  CHECK_FALSE(is_agent_marker("CLAUDE_CONFIG_DIR"));
}

}  // namespace rig::runtime
