#include "rig/cli/completion.h"

#include <algorithm>

#include "rig/base/text.h"
#include "rig/cli/command_line.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::cli;
using namespace rig::testing;

namespace {

std::vector<Candidate> known(Names names) {
  switch (names) {
    case Names::seats: return {{"dev-build@a", "dev.build, idle"}, {"my-pod-review@a", "my-pod.review, idle"}};
    case Names::teams: return {{"a", ""}, {"$(touch x)", ""}};
    case Names::library: return {{"starter", ""}};
    case Names::rows: return {{"qitem-11", ""}, {"qitem-22", ""}};
    case Names::inbox: return {{"qitem-22", ""}};
    default: return {{"other", ""}};
  }
}

std::string offered(std::string_view line) {
  const Offer offer = complete(words_so_far(line), known);
  std::vector<std::string> values;
  for (const Candidate& candidate : offer.candidates) values.push_back(candidate.value);
  return offer.files ? "FILES" : join(values, " ");
}

}  // namespace

TEST_CASE("a line is split as a shell would") {
  CHECK(words_so_far("a  'b c' \"\" d\\ e ") == Arguments{"a", "b c", "", "d e", ""});
  CHECK(words_so_far("a \\\n 'b ") == Arguments{"a", "b "});
}

TEST_CASE("Tab offers what may come next") {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"queue unc", "unclaim"},
      {"help queue unc", "unclaim"},
      {"send ", "dev-build@a my-pod-review@a"},
      {"send rev", "review"},
      {"send build ", ""},
      {"send --to dev-build@a,my", "dev-build@a,my-pod-review@a"},
      {"capture --lines 5 dev", "dev-build@a"},
      {"--json queue claim --as ", "dev-build@a my-pod-review@a"},
      {"queue claim --note 'two words' ", "qitem-11 qitem-22"},
      {"queue show 2", "22"},
      {"approve ", "qitem-22"},
      {"queue create --destination=h", "--destination=human"},
      {"queue create --id ", ""},
      {"queue create --body-file ", "FILES"},
      {"wait build --until id", "idle"},
      {"down ", "a"},
      {"remove ", "a dev-build@a my-pod-review@a"},
      {"up ", "a starter"},
      {"up ./", "FILES"},
      {"up --cwd ", "FILES"},
      {"ps --no", "--nodes"},
      {"send -- --", ""},
      {"completion ", "bash zsh fish"},
  };
  for (const auto& [line, expected] : cases) {
    CAPTURE(line);
    CHECK(offered(line) == expected);
  }
}

TEST_CASE("every command and option is offered, and every seat and team is completed") {
  for (const api::Command& command : api::all_commands()) {
    if (command.doc->group == api::Group::hidden) continue;
    const std::string name{command.doc->name};
    CAPTURE(name);
    CHECK(has(offered(name), split(name, ' ').back()));
    const api::Params params = command.params();
    for (const api::Param& param : params.list()) {
      if (param.is_positional || is_internal(param)) continue;
      const std::string option = fmt::format("--{}", param.name);
      CHECK(has(offered(name + " --"), option));
      if (param.name == "rig") CHECK(offered(fmt::format("{} {} ", name, option)) == "a");
      if (param.name == "seat") CHECK(has(offered(fmt::format("{} {} ", name, option)), "dev-build@a"));
    }
  }
}
