#include "rig/brain/terms.h"

#include <algorithm>
#include <random>

#include "rig/base/text.h"
#include "support/testing.h"

namespace rig::brain {

using Terms = std::vector<std::string>;

TEST_CASE("every spelling of an identifier gives the same terms") {
  const char* spelling = GENERATE("parseArgs", "ParseArgs", "PARSE_ARGS", "parse-args", "__parse_args__()");
  CHECK(terms_of(spelling) == terms_of("parse_args"));
  CHECK(terms_of(spelling).back() == terms_of("parseargs").back());
  CHECK(terms_of("HTTPServer") == terms_of("http_server"));
  CHECK(terms_of("URLs") == terms_of("url"));
}

TEST_CASE("case, accents, width and word endings make no difference") {
  CHECK(terms_of("Café STRASSE ＡＢＣ Ёлка ΟΔΟΣ") == terms_of("cafe\u0301 Straße abc елка οδός"));
  CHECK(terms_of("retries blocked statuses") == terms_of("retry blocking status"));
  CHECK(terms_of("soft\u00ADhyphen") == terms_of("softhyphen"));
}

TEST_CASE("operators and symbols are words where they stand alone") {
  CHECK(terms_of("a <=> b") == terms_of("a `<=>` b"));
  CHECK(terms_of("a <=> b") != terms_of("a || b"));
  CHECK(terms_of("C++") != terms_of("C#"));
  CHECK(terms_of("ship 🚀!") == Terms{"ship", "🚀"});
}

TEST_CASE("a question of common words alone keeps them") {
  CHECK(sought_in("where is the cache?").size() == 1);
  CHECK(sought_in("who are you").size() == 3);
}

TEST_CASE("a question takes related words too, and a name does not") {
  CHECK(sought_in("where is the folder?").at(0).stand_ins.contains(terms_of("directory").at(0)));
  CHECK(sought_in("folder").at(0).stand_ins.empty());
}

TEST_CASE("questions have one gist only if they ask the same") {
  const std::string asked = gist_of("Where is the config file parsed?");
  CHECK(gist_of("Please find out where the config file is parsed.") == asked);
  CHECK(gist_of("where are config files parsed") == asked);
  CHECK(gist_of("Can you tell me where exactly the config file is parsed") == asked);

  const auto [one, other] = GENERATE(table<const char*, const char*>({
      {"Where is the config parsed?", "Why is the config parsed?"},
      {"Where is the config parsed?", "Where is the config not parsed?"},
      {"Where is the config parsed?", "Where was the config parsed?"},
      {"Does login call logout?", "Does logout call login?"},
      {"Is Python 3.11 supported?", "Is Python 3.12 supported?"},
      {"When is size > limit?", "When is size < limit?"},
      {"When is size>limit?", "When is size<limit?"},
      {"What does a.py import?", "What does the .py import?"},
      {"What does option A do?", "What does the option do?"},
      {"What does -v do?", "What does -V do?"},
      {"Who calls get_user?", "Who calls get_users?"},
      {"What is in src/user.py?", "What is in src/users.py?"},
      {"Who calls getUser?", "Who calls getUsers?"},
      {"Do we use http?", "Do we use https?"},
      {"Find the leak", "Explain the leak"},
      {"缓存在哪里", "缓存不在哪里"},
  }));
  CHECK(gist_of(one) != gist_of(other));
}

TEST_CASE("an excerpt shows the place that matches") {
  std::string filler;
  for (int i = 0; i < 40; ++i) filler += "nothing to see ";
  const std::string shown = excerpt(filler + "the retry was dropped " + filler, "why drop retries?");
  CHECK(testing::has(shown, "the retry was dropped"));
  CHECK(shown.size() < 260);
}

TEST_CASE("any bytes give clean terms, and passages that add up to the text") {
  std::mt19937 random{7};
  const Terms bits{"a",  "B",  "_",    "-",    " ",    "\n", "\"", "*", "é",
                   "語", "の", "\xFF", "\xE8", {'\0'}, "+",  "#",  "9"};
  for (int round = 0; round < 100; ++round) {
    std::string text;
    for (auto left = random() % (round % 10 == 0 ? 3000 : 40); left > 0; --left)
      text += bits[random() % bits.size()];
    const auto is_clean = [](const std::string& term) {
      return !term.empty() && std::ranges::all_of(term, [](unsigned char c) {
        return c >= 0x80 || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
      });
    };
    CHECK(std::ranges::all_of(terms_of(text), is_clean));
    std::string together;
    for (const std::string_view passage : passages_of(text)) together += passage;
    CHECK(together == text);
    CHECK(excerpt(text, "a") == valid_utf8(excerpt(text, "a")));
  }
}

}  // namespace rig::brain
