#include <sys/stat.h>

#include "project.h"

using namespace rig;
using namespace rig::testing;

namespace {

const std::string clean = R"(version: "0.2"
name: pair
pods:
  - id: dev
    members:
      - id: build
        runtime: claude-code
        label: Équipe 🚀
      - id: review
        runtime: claude-code
        label: Équipe 🚀
    edges:
      - { kind: delegates_to, from: build, to: review }
)";

std::string repeated(std::string_view text, size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string as_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  const auto add = [&](char32_t unit) {
    bytes.append({static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)});
  };
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (point > 0xFFFF) add(0xD7C0 + (point >> 10));
    add(point > 0xFFFF ? 0xDC00 + (point & 0x3FF) : point);
  }
  return bytes;
}

}  // namespace

TEST_CASE("a file as people save or type it reads like the clean one") {
  const std::string variant = GENERATE(
      "\uFEFF" + clean, replace_all(clean, "\n", "\r\n"), replace_all(clean, "\n", "\r"),
      replace_all(clean, "\n", "  \n"), std::string{trim(clean)}, "---\n" + clean + "...\n", clean + "---\n",
      as_utf16(clean), "```yaml\n" + clean + "```\n", replace_all(clean, ": ", ":\u00A0"),
      replace_all(clean, "  ", "\u00A0 "), replace_all(clean, "\"0.2\"", "0.2"),
      replace_all(clean, "claude-code", "Claude-Code"), replace_all(clean, "claude-code", "Claude Code"),
      replace_all(clean, "delegates_to", "delegates-to"), replace_all(clean, "members:", "Members:"),
      clean + "edges:\nstartup:\nenv:\nservices:\nsummary: ''\n",
      std::string{
          "base: &base {runtime: claude-code, label: Équipe 🚀, id: other}\nname: pair\npods:\n- id: dev\n"
          "  members: [{<<: *base, id: build}, {id: review, <<: [*base]}]\n"
          "edges: [{kind: delegates_to, from: dev.build, to: dev.review}]"},
      std::string{"{\n\t\"name\": \"pair\",\n\t\"pods\": [{\"id\":\"dev\",\"members\":[\n"
                  R"({"id":"build","runtime":"claude-code","label":"\u00c9quipe \ud83d\ude80","model":null},)"
                  R"({"id":"review","runtime":"claude-code","label":"Équipe 🚀"}],)"
                  R"("edges":[{"kind":"delegates_to","from":"build","to":"review"}]}]})"});
  const Project project;
  const std::string expected = to_json(project.load(clean).team);
  INFO(variant);
  const spec::Loaded loaded = project.load(variant);
  CHECK(to_json(loaded.team) == expected);
  CHECK(loaded.notes.empty());
}

TEST_CASE("text that is not YAML is refused with its place and cause") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"", "rig.yaml:1:1: the file is empty"},
      {"name: t\npods:\n\t- id: dev\n", "rig.yaml:3:1: this line is indented with a tab"},
      {"name: t\npods:\n  - id: dev\n\tmembers: []\n", "rig.yaml:4:1: this line is indented with a tab"},
      {clean + "name: again\n", "rig.yaml:14:1: duplicate key 'name', first on line 2"},
      {"summary: \"open\n" + one_seat(""), "a quote after this point is never closed"},
      {"name: caf\xE9\n", "rig.yaml:1:10: this is not UTF-8 text"},
      {"name: \x1b[31m\n", "rig.yaml:1:7: control character U+001B"},
      {clean + "---\nname: second\n", "rig.yaml:15:1: a second YAML document"},
      {"name: t\nsummary: one: two\n", "rig.yaml:2:13: this `:` is not expected"},
      {"name: t\n<<<<<<< HEAD\nsummary: a\n=======\nsummary: b\n>>>>>>> other\n",
       "rig.yaml:2:1: a merge conflict"},
      {"name: &a [*a]\n", "inside its own anchor"},
      {",", "not valid YAML"},
      {"- a\n", "a team must be a map of keys, not a list"},
  }));
  CHECK_THAT(Project{}.only_error(text), mentions(expected));
}

TEST_CASE("every problem is reported at once, in order, with the near miss") {
  const Project project;
  CHECK(project.errors(R"(name: t
pods:
  - id: dev
    members:
      - id: build
        runtime: stub
        modle: big
      - id: review
    edges:
      - { kind: delegate_to, from: build, to: reveiw }
edges:
  - { kind: can_observe, from: review, to: dev.build }
)") == std::vector<std::string>{
           "rig.yaml:7:9: unknown key 'modle' in a member; did you mean 'model'?",
           "rig.yaml:8:9: a member needs `runtime`; add it: claude-code, codex, pi, terminal or stub",
           "rig.yaml:10:17: `kind` cannot be 'delegate_to'; did you mean 'delegates_to'?",
           "rig.yaml:10:47: there is no seat 'dev.reveiw'; did you mean 'dev.review'?",
           "rig.yaml:12:32: there is no seat 'review'; did you mean 'dev.review'?"});
  const Error error = error_from([&] { spec::load_team("", project.options); });
  CHECK((has(error.what(), "rig.yaml:7:9") && has(error.what(), "rig.yaml:12:32")));
}

TEST_CASE("a name that tmux would change or interpret is refused") {
  const std::string name = GENERATE(as<std::string>{}, "a:b", "$a", "=a", "a#b", "-a", "a b", "a;", "é", "..",
                                    "a/b", repeated("a", 65));
  CHECK(error_from([&] { spec::check_team_name(name); }).code() == Code::invalid);
  CHECK(error_from([&] { spec::stock_seat("dev", name, "stub", "/"); }).code() == Code::invalid);
  CHECK(has(Project{}.only_error(replace_all(one_seat(""), "id: a", "id: '" + name + "'")), "`id` cannot be"));
}

TEST_CASE("a team whose seats or edges contradict each other is refused") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"name: t\npods:\n- {id: a-b, members: [{id: c, runtime: stub}]}\n- {id: a, members: [{id: b-c, runtime: "
       "stub}]}",
       "a.b-c and a-b.c (line 3) would both have the address a-b-c@t"},
      {one_seat("", "  - {id: a, runtime: stub}"), "duplicate member 'dev.a'"},
      {one_seat("", "- {id: dev, members: []}"), "duplicate pod 'dev'"},
      {"name: t\npods: []", "the team has no seats"},
      {clean + "edges: [{kind: spawned_by, from: dev.build, to: dev.review}]",
       "dev.build delegates_to dev.review, dev.build spawned_by dev.review"},
      {one_seat("", "  edges: [{kind: delegates_to, from: a, to: a}]"), "cycle"},
      {one_seat("agent_ref: builtin:terminal"), "go only with each other"},
      {one_seat("agent_ref: builtin:biulder"), "did you mean 'builder'?"},
      {one_seat("env: {RIG_SEAT: human}"), "reserved"},
      {one_seat("model: --help"), "take it for an option"},
      {one_seat(R"(env: {A: "\0"})"), "NUL"},
      {one_seat("", "culture_file: a\\..\\..\\secret"), "no `..`"},
      {one_seat("startup: {actions: [{type: shell, value: ls}]}"), "`type` cannot be 'shell'"},
      {one_seat("startup: {actions: [{type: send_text, value: x, idempotent: no, applies_on: restore}]}"),
       "not idempotent"},
  }));
  CHECK_THAT(Project{}.only_error(text), mentions(expected));
}

TEST_CASE("what has no effect is named") {
  const auto notes = Project{}
                         .load(one_seat("mechanic: a@b, script: a.yaml, startup: {flies: []}",
                                        "non_interruptive: true\nservices: {kind: compose}"))
                         .notes;
  CHECK(notes.size() == 5);
  for (const char* name :
       {"`mechanic`", "`script`", "`non_interruptive`", "`services`", "did you mean 'files'?"}) {
    CHECK_THAT(join(notes, "\n"), mentions(name));
  }
}

TEST_CASE("the flat format loads as one pod") {
  const auto [team, notes] = Project{}.load(R"(schema_version: 1
name: old
nodes:
  - {id: lead, runtime: codex, role: plans the work}
  - {id: hand, runtime: stub, surface_hint: tab}
edges: [{kind: delegates_to, from: lead, to: hand}]
)");
  CHECK(team.edges == std::vector<spec::Edge>{{spec::EdgeKind::delegates_to, "main.lead", "main.hand"}});
  CHECK(has(team.seats.at(0).instructions, "plans the work"));
  CHECK(any_has(notes, "'surface_hint'"));
}

TEST_CASE("past a limit, the refusal names it") {
  const Project project;
  std::string bomb = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 40; ++i) bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
  CHECK(has(project.only_error(bomb), "limit of 100,000 values"));
  CHECK(has(project.only_error("a: &a " + repeated("x", 500'000) + "\nb: [" + repeated("*a, ", 50) + "]"),
            "limit of 16 MiB"));
  CHECK(has(project.only_error(repeated("- ", 65) + "x"), "limit of 64"));
  CHECK(has(project.only_error("a: &a\n " + repeated("- ", 40) + "x\nb:\n " + repeated("- ", 40) + "*a"),
            "limit of 64"));
  CHECK(has(project.only_error(repeated("[", mebibyte)), "limit of 150,000"));

  const auto seats = [](int count) {
    std::string text = "name: t\npods:\n- id: p\n  members:\n";
    for (int i = 0; i < count; ++i) text += fmt::format("  - {{id: m{}, runtime: stub}}\n", i);
    return text;
  };
  CHECK(project.load(seats(1000)).team.seats.size() == 1000);
  CHECK(has(project.only_error(seats(1001)), "limit of 1,000"));
  project.write("long.md", repeated("x", mebibyte / 2));
  CHECK(has(project.only_error(seats(1000) + "culture_file: long.md"), "limit of 16 MiB"));

  fs::resize_file(project.write("huge.yaml", ""), 1024 * mebibyte);
  CHECK(any_has(spec::validate_team("huge.yaml", project.options).findings.errors, "limit of 1 MiB"));
}

TEST_CASE("a pipe is refused rather than waited for, wherever it is named") {
  const Project project;
  REQUIRE(mkfifo((project.path() / "pipe").c_str(), 0600) == 0);
  CHECK(any_has(spec::validate_team("pipe", project.options).findings.errors, "not a regular file"));
  CHECK(has(project.only_error(one_seat("", "culture_file: pipe")), "not a regular file"));
  CHECK(has(project.only_error(one_seat("subagents: [{path: pipe}]")), "not a regular file"));
  CHECK(has(project.only_error(one_seat("script: pipe", "", "stub")), "not a regular file"));
}

TEST_CASE("the schema has the loader's keys, choices and required keys") {
  const Json schema = Json::parse(spec::json_schema(spec::FileKind::team));
  const JsonView member = schema["properties"]["pods"]["items"]["properties"]["members"]["items"];
  CHECK(member["required"].serialize() == R"(["id","runtime"])");
  CHECK(member["additionalProperties"].boolean() == false);
  CHECK(schema["properties"]["edges"]["items"]["properties"]["kind"]["enum"].serialize() ==
        to_json(all_names<spec::EdgeKind>()));
  CHECK(Json::parse(spec::json_schema(spec::FileKind::agent))["properties"]["profiles"].is_object());
}
