#include <random>

#include "project.h"

using namespace rig;
using namespace rig::testing;

namespace {

const std::string full_team = R"(name: full
summary: "Two lines:\n  the second # indented"
culture_file: culture.md
env: {SHARED: team, OWN: team}
startup:
  files: [{path: team.md}, {path: absent.md, required: false}, {path: again.md, applies_on: [restore]}]
  actions: [{type: slash_command, value: /late, phase: after_ready, idempotent: true}]
pods:
  - id: dev
    startup: {files: [{path: pod.md, delivery_hint: send_text}]}
    members:
      - id: build
        runtime: claude-code
        agent_ref: local:agents/worker
        profile: deep
        effort: max
        env: {OWN: member, PORT: 8080}
        instructions: MEMBER-TEXT
        launch_wrapper: [nice, -n, 5]
        claude_permissions: {deny: [WebFetch]}
        startup: {actions: [{type: send_text, value: once, idempotent: false}]}
      - {id: check, runtime: codex, agent_ref: "local:agents/worker", profile: deep, cwd: agents}
      - {id: bare, runtime: codex, agent_ref: "local:agents/worker", profile: default}
      - {id: sh, runtime: terminal, startup: {actions: [{type: send_text, value: top}]}}
)";

struct FullProject : Project {
  FullProject() {
    write("agents/worker/agent.yaml", R"(name: worker
version: 1.0
imports: [{ref: "local:../common", version: "2"}]
defaults: {model: small, effort: low}
startup: {files: [{path: role.md, orientation: role}]}
profiles:
  default:
  deep:
    preferences: {model: large}
    lifecycle: {restore_policy: relaunch_fresh}
    startup: {files: [{path: profile.md}]}
    uses:
      skills: [common:lint, loose]
      guidance: [rig-role, style]
      subagents: scout
      plugins: [kit]
      runtime_resources: [settings, toml]
resources:
  guidance: [{id: rig-role, path: role.md}]
  subagents: [{id: scout, path: scout.md}]
  plugins: [{id: kit, source: {kind: local, path: kit}}]
  runtime_resources:
    - {id: settings, path: settings.json, runtime: claude-code, type: claude_settings_fragment}
    - {id: toml, path: config.toml, runtime: codex, type: codex_config_fragment}
)");
    write("agents/common/agent.yaml",
          "name: common\nversion: '2'\nresources:\n  skills: [{id: lint, path: lint}]\n"
          "  guidance: [{id: style, path: style.md}]");
    write("agents/common/lint/SKILL.md", "\uFEFF---\r\nname: lint\r\ndescription: Finds slips\r\n---\r\nBody");
    write("agents/common/style.md", "STYLE-TEXT");
    write("agents/worker/role.md", "\uFEFFROLE-TEXT\r\n");
    write("agents/worker/profile.md", "PROFILE-TEXT");
    write("agents/worker/scout.md", "Scouts.");
    write("agents/worker/kit/.claude-plugin/plugin.json", "{}");
    write("agents/worker/settings.json", "\uFEFF{\"a\": 1}");
    write("agents/worker/config.toml", "[a]\nb = \"c\"\n");
    write("skills/other-name/SKILL.md", "---\nname: loose\n---\n");
    for (const char* name : {"culture", "team", "pod", "again"})
      write(fmt::format("{}.md", name), fmt::format("{}-text", name));
  }
};

}  // namespace

TEST_CASE("the short form runs in the caller's folder, with the default culture") {
  Project project;
  project.write("elsewhere/rig.yaml", one_seat("instructions: Be brief.", "  - {id: sh, runtime: terminal}"));
  const spec::Team team = spec::load_team("elsewhere", project.options).team;
  CHECK(team.seats.at(0).folder == project.options.caller_folder);
  CHECK(has(team.seats.at(0).instructions, "rig queue claim"));
  CHECK(team.seats.at(0).instructions.ends_with("Be brief."));
  CHECK(team.seats.at(1).instructions.empty());
}

TEST_CASE("a seat's folder is expanded, must exist, and gives way to --cwd") {
  Project project;
  project.write("user/code/file", "");
  project.options.environment["WHAT"] = "code";
  for (const char* written : {"~/code", "$HOME/code/", "user/${WHAT}", "user\\code", "user/code/../code"}) {
    CHECK(fs::equivalent(project.load(one_seat(fmt::format("cwd: '{}'", written))).team.seats.at(0).folder,
                         project.path() / "user/code"));
  }
  CHECK(has(project.only_error(one_seat("cwd: $UNSET/x")), "$UNSET/x"));
  project.options.folder = project.path() / "user";
  CHECK(project.load(one_seat("cwd: missing")).team.seats.at(0).folder == project.path() / "user");
}

TEST_CASE("each seat gets its own layers, in order") {
  const FullProject project;
  const auto [team, notes] = project.load(full_team);
  const spec::Seat &build = team.seats.at(0), &check = team.seats.at(1), &bare = team.seats.at(2),
                   &shell = team.seats.at(3);
  const fs::path root = project.options.caller_folder;

  CHECK(build.instructions.ends_with(
      "\n\nROLE-TEXT\n\nPROFILE-TEXT\n\nSTYLE-TEXT\n\nculture-text\n\nteam-text\n\npod-text\n\nMEMBER-TEXT"));
  CHECK(bare.instructions.ends_with("\n\nROLE-TEXT\n\nculture-text\n\nteam-text\n\npod-text"));
  CHECK(std::tie(build.model, build.effort, bare.model, bare.effort) ==
        std::tuple{"large", "max", "small", "low"});
  CHECK(build.restore_policy == spec::RestorePolicy::relaunch_fresh);
  CHECK(build.environment == Environment{{"OWN", "member"}, {"PORT", "8080"}, {"SHARED", "team"}});
  CHECK(build.launch_wrapper == Arguments{"nice", "-n", "5"});
  CHECK(build.skills == std::vector<spec::Resource>{{"lint", root / "agents/common/lint", "Finds slips"},
                                                    {"loose", root / "skills/other-name"}});
  CHECK(bare.skills.empty());
  CHECK(build.subagents == std::vector<spec::Resource>{{"scout", root / "agents/worker/scout.md"}});
  CHECK(build.plugins == std::vector<spec::Resource>{{"kit", root / "agents/worker/kit"}});
  CHECK(check.plugins.empty());
  CHECK(any_has(notes, "'kit' has no effect on codex seats"));
  CHECK(build.fragments == std::vector<spec::Fragment>{{spec::FragmentKind::claude_settings, R"({"a": 1})"},
                                                       {spec::FragmentKind::claude_settings,
                                                        R"({"permissions":{"deny":["WebFetch"]}})"}});
  CHECK(check.fragments == std::vector<spec::Fragment>{{spec::FragmentKind::codex_config, "[a]\nb = \"c\""}});
  CHECK(build.actions == std::vector<spec::StartupAction>{{.text = "again-text", .on_fresh_start = false},
                                                          {.text = "once", .on_restore = false},
                                                          {.text = "/late", .is_command = true}});
  CHECK(shell.actions == std::vector<spec::StartupAction>{{.text = "top"}});
}

TEST_CASE("a broken reference is reported in the file that holds it") {
  const auto [agent, member, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"profiles: {deep: {}}", "profile: depe",
       "rig.yaml:5:64: the agent 'a' has no profile 'depe'; did you mean 'deep'?"},
      {"startup: {files: [{path: gone.md}]}", "", "a/agent.yaml:2:26: cannot read"},
      {"profiles: {default: {uses: {guidance: [x]}}}", "", "'x' is not among this agent's `guidance`"},
      {"profiles: {default: {uses: {skills: [x]}}}", "", "'x' is not among the `skills`"},
      {"profiles: [default]", "", "`profiles` must be a map"},
      {"resources: {hooks: []}", "", "put hooks in a plugin"},
      {"resources: {skills: [{id: s, path: x}, {id: s, path: y}]}", "", "duplicate id 's'"},
      {"imports: [{ref: 'local:../b', version: '9'}]", "", "'b' has version '1', not '9'"},
      {"imports: [{ref: 'local:.'}]", "", "one level deep"},
      {"imports: [{ref: 'local:../gone'}]\nprofiles: {default: {uses: {skills: 'gone:x'}}}", "",
       "gone/agent.yaml"},
      {"imports: [{ref: 'local:../b'}, {ref: 'local:../c'}]\nprofiles: {default: {uses: {guidance: g}}}", "",
       "say which: b:g"},
      {"defaults: {lifecycle: {restore_policy: checkpoint_only}}", "restore_policy: relaunch_fresh",
       "cannot be widened"},
      {"", "config: [{kind: claude_mcp, text: '{'}]", "not a JSON object"},
  }));
  const Project project;
  project.write("a/agent.yaml", "name: a\n" + agent);
  for (const std::string name : {"b", "c"}) {
    project.write(name + "/agent.yaml",
                  "name: " + name + "\nversion: '1'\nresources: {guidance: [{id: g, path: g.md}]}");
  }
  CHECK_THAT(project.only_error(one_seat("agent_ref: local:a, " + member)), mentions(expected));
}

TEST_CASE("OpenRig's own agents are replaced when they are not on disk") {
  const Project project;
  project.write("a/agent.yaml", R"(name: a
imports: [{ref: "path:/nowhere/specs/agents/shared"}]
profiles:
  default:
    uses: {skills: [systematic-debugging, "shared:rare"], plugins: ["shared:openrig-core"]}
)");
  const auto [team, notes] = project.load(one_seat(
      "agent_ref: local:a",
      "  - {id: b, runtime: codex, profile: default, agent_ref: 'path:/nowhere/specs/agents/development/qa'}"));
  CHECK(has(team.seats.at(0).instructions, "# Debugging"));
  CHECK(has(team.seats.at(1).instructions, "# Your role: QA"));
  CHECK(notes.size() == 3);
  CHECK(any_has(notes, "'shared:rare' has no effect"));
}

TEST_CASE("an exported team loads as the same team") {
  const FullProject project;
  project.write("full.yaml", full_team);
  const spec::Team team =
      spec::load_team(GENERATE("full.yaml", "starter", "factory", "kernel"), project.options).team;
  const auto [again, notes] = project.load(spec::export_team(team));
  CHECK(to_json(again.seats) == to_json(team.seats));
  CHECK(again.edges == team.edges);
  CHECK(again.summary == team.summary);
  CHECK(notes.empty());
}

TEST_CASE("any text survives an export") {
  const std::vector<std::string> pieces{
      "a",   " ", "\n", "\t",   "#",    ": ",     "- ",      "'",    "\"",
      "\\",  "|", "&",  "*",    "{",    "é",      "🚀",      "null", "~",
      "---", "0", "\r", "\x1b", "\x7f", "\u0085", ":\u00A0", "```",  "\\ud83d\\ude80"};
  std::mt19937 random{7};
  const auto text = [&] {
    std::string made;
    for (size_t count = random() % 8; count > 0; --count) made += pieces[random() % pieces.size()];
    return made;
  };
  const Project project;
  for (int round = 0; round < 300; ++round) {
    spec::Seat seat = spec::stock_seat("1", "null", "codex", project.options.caller_folder);
    seat.instructions = trim(plain_text(text()));
    seat.environment["ON"] = text();
    seat.launch_wrapper = {text()};
    const std::string exported = spec::export_team({.name = "true", .seats = {seat}});
    INFO(exported);
    REQUIRE(to_json(project.load(exported).team.seats.at(0)) == to_json(seat));
  }
}
