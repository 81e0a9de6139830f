#include "rig/cli/command_line.h"

#include <set>

#include "rig/api/messages.h"
#include "rig/api/search.h"
#include "rig/base/text.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::cli;
using namespace rig::testing;

namespace {

Json arguments_of(const Arguments& words) {
  const CommandLine line = read_command_line(words);
  REQUIRE(line.command != nullptr);
  return Json::parse(read_arguments(*line.command, line.rest));
}

// As a shell would split an example, up to a redirection.
Arguments words_of(std::string_view example) {
  Arguments words{""};
  char quote = 0;
  for (const char c : example) {
    if (quote == 0 && (c == '>' || c == '|')) break;
    if (c == quote || (quote == 0 && (c == '\'' || c == '"'))) {
      quote = quote == 0 ? c : '\0';
    } else if (c == ' ' && quote == 0) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace

TEST_CASE("text stays text, whatever it looks like") {
  for (const char* text :
       {"--dry-run is broken", "- a list", "[a,b]", "-5", "a,b", "", "{}", "help", "x=--y"}) {
    CHECK(arguments_of({"send", "build", text})["text"].text() == text);
    CHECK(arguments_of({"queue", "create", "--destination", "a", "--body", text})["body"].text() == text);
  }
  for (const char* text : {"--json", "--help", "--as", "--rig"}) {
    CHECK(arguments_of({"send", "build", "--", text})["text"].text() == text);
    CHECK(arguments_of({"queue", "create", "--destination=a", "--body", text})["body"].text() == text);
  }
}

TEST_CASE("in a question, an unknown option is a word") {
  const auto search = api::read_request<api::Search>(
      arguments_of({"search", "-Wall", "or", "--no-nudge", "--limit", "3", "--std=c++20", "--", "--kind"})
          .root());
  CHECK(search.words.text() == "-Wall or --no-nudge --std=c++20 --kind");
  CHECK(search.limit == 3);
  CHECK(arguments_of({"brain", "ask", "--no-nudge"})["words"].text() == "--no-nudge");
  CHECK(error_from([] { arguments_of({"brain", "add", "text", "--fil"}); }).code() == Code::usage);
}

TEST_CASE("the common options go anywhere, and an optional argument gives way") {
  const CommandLine line = read_command_line({"--json", "queue", "--as", "build", "claim", "x"});
  CHECK(line.command->doc->name == "queue claim");
  CHECK(line.json);
  CHECK(line.as == "build");

  const auto send = api::read_request<api::Send>(arguments_of({"send", "--to", "a, b", "hi", "--to=c"}).root());
  CHECK(send.seat.empty());
  CHECK(send.text == "hi");
  CHECK(send.to == std::vector<std::string>{"a", "b", "c"});
}

TEST_CASE("a slip is named, with the near miss") {
  const auto slip = [](const Arguments& words) {
    const Error error = error_from([&] { arguments_of(words); });
    CHECK(error.code() == Code::usage);
    return error.what() + (" / " + error.hint());
  };
  CHECK(has(slip({"sned", "a", "b"}), "did you mean `rig send`?"));
  CHECK(has(slip({"claim", "x"}), "did you mean `rig queue claim`?"));
  CHECK(has(slip({"ps", "--node"}), "did you mean '--nodes'?"));
  CHECK(has(slip({"send", "a", "two", "words"}), "put quotes around"));
  CHECK(has(slip({"send"}), "the text is missing"));
  CHECK(has(slip({"capture", "a", "--lines", "many"}), "--lines: expected a whole number"));
  CHECK(has(slip({"wait", "a", "--until", "idel"}), "did you mean 'idle'?"));
  CHECK(has(slip({"wait", "a", "--timeout", "soon"}), "90s"));
  CHECK(has(slip({"ps", "--as", ""}), "--as needs a seat"));
  CHECK(has(slip({"ps", "--as="}), "--as needs a seat"));
  CHECK(has(slip({"ps", "--as"}), "--as needs a seat"));
  CHECK(has(slip({"do", "--text-file", "a", "--text-file", "b"}), "--text-file is given more than once"));
  CHECK(has(slip({"report", "--summary", "-", "--verification", "-"}), "only one of summary and verification"));
  CHECK(has(slip({"queue", "handoff", "x", "--to", "a", "--note-file", "-", "--body", "-"}), "standard input"));
  CHECK(has(slip({"destroy", "--yes=never"}), "neither true nor false"));
}

TEST_CASE("a flag that is given a value has that value") {
  for (const char* word : {"--yes=no", "--yes=false", "--yes=0", "--yes=Off"})
    CHECK(arguments_of({"destroy", word})["yes"].boolean() == false);
  for (const char* word : {"--yes", "--yes=true", "--yes=1"})
    CHECK(arguments_of({"destroy", word})["yes"].boolean() == true);
  CHECK(error_from([] { arguments_of({"destroy", "--yes="}); }).code() == Code::usage);
}

TEST_CASE("a body from a file loses its byte order mark, and one past the limit is refused") {
  const Scratch scratch;
  const auto body_from = [&](std::string_view content) {
    return std::string{arguments_of({"queue", "create", "--destination", "a", "--body-file",
                                     scratch.write("f", content)})["body"]
                           .text()};
  };
  CHECK(body_from("\xEF\xBB\xBFhello") == "hello");
  CHECK(has(error_from([&] { body_from(std::string(mebibyte + 1, 'x')); }).what(), "1 MiB"));
  CHECK(has(error_from([&] { body_from("\xFF\xFEh"); }).what(), "UTF-16"));
}

TEST_CASE("every command has a name of its own, help, and an example that parses") {
  const Scratch scratch;
  std::set<std::string_view> names;
  for (const api::Command& command : api::all_commands()) {
    const api::Doc& doc = *command.doc;
    CAPTURE(doc.name);
    CHECK(names.insert(doc.name).second);
    if (doc.group == api::Group::hidden) continue;
    CHECK(has(help_for(command, {}), doc.example));
    CHECK(has(help_for_topic(every_topic, {}), doc.summary));
    CHECK(has(help_for_topic("", {}),
              doc.group == api::Group::everyday ? doc.example : split(doc.name, ' ').back()));
    REQUIRE(has(doc.example, "rig"));
    Arguments words = words_of(
        doc.example.substr(doc.example.rfind("rig " + std::string{doc.name == "version" ? "" : doc.name}) + 4));
    for (size_t i = 1; i < words.size(); ++i) {
      if (words[i - 1].ends_with("-file")) words[i] = scratch.write(words[i], "text");
    }
    CHECK(read_command_line(words).command == &command);
    CHECK_NOTHROW(arguments_of(words));
  }
}
