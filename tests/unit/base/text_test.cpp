#include "rig/base/text.h"

#include "rig/base/clock.h"
#include "rig/base/json.h"
#include "rig/base/letters.h"
#include "rig/base/pattern.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::testing;

TEST_CASE("text is cut between characters") {
  CHECK(head_of("aé€", 2) == "a");
  CHECK(head_of("aé€", 5) == "aé");
  CHECK(head_of("aé€", 99) == "aé€");
  CHECK(head_of("€", 2).empty());
  CHECK(head_of(std::string(10, '\x80'), 8).size() == 5);
}

TEST_CASE("plain text keeps words and drops what a terminal would act on") {
  CHECK(plain_text("a\r\nb\rc\td") == "a\nb\nc\td");
  CHECK(plain_text("\x1b[31mred\x1b[0m \x1b[201~rest\x07") == "red rest");
  CHECK(plain_text("\x1b\x1b[0m[201~") == "[201~");
  CHECK(plain_text("a\xE2\x80\xAE"
                   "b\xC2\x9B"
                   "c") == "abc");
  CHECK(plain_text("👩‍💻 日本語") == "👩‍💻 日本語");
  CHECK(plain_text(std::string{"a\0b\xFF", 4}) == "ab\xEF\xBF\xBD");
}

TEST_CASE("a summary is one line of at most 120 code points") {
  CHECK(one_line("  two\n\nlines\xE2\x80\x8Bhere ") == "two lines here");
  CHECK(one_line(std::string(120, 'x')) == std::string(120, 'x'));
  CHECK(one_line(std::string(121, 'x')) == std::string(119, 'x') + "…");
}

TEST_CASE("text is fitted by cells, not bytes") {
  CHECK(display_width("日本a") == 5);
  CHECK(fit("日本語です", 6) == "日本…");
  CHECK(fit("short", 5) == "short");
}

TEST_CASE("near misses are found, and far ones are not") {
  const std::vector<std::string> names{"starter", "factory", "send"};
  CHECK(near_miss("startr", names) == "starter");
  CHECK(near_miss("sned", names) == "send");
  CHECK(near_miss("Fact", names) == "factory");
  CHECK_FALSE(near_miss("kernel", names));
}

TEST_CASE("shell words are quoted only where they need it") {
  CHECK(shell_quote("/usr/bin/rig") == "/usr/bin/rig");
  CHECK(shell_quote("it's $HOME") == R"('it'\''s $HOME')");
  CHECK(shell_quote("") == "''");
}

TEST_CASE("durations read as people write them") {
  CHECK(parse_duration("90s") == 90s);
  CHECK(parse_duration("1h30m") == 90min);
  CHECK(parse_duration(" 1.5 H") == 90min);
  CHECK(parse_duration("250ms") == 250ms);
  CHECK(parse_duration("30") == 30s);
  CHECK(format_duration(90min) == "90m");
  CHECK(format_age(119s) == "1m");
  for (const char* wrong : {"", "soon", "-5m", "5x", "1h30", "nan", "inf", "99999999999d"}) {
    CHECK(has(error_from([&] { parse_duration(wrong); }).what(), "is not a duration"));
  }
}

TEST_CASE("times are ISO 8601") {
  CHECK(iso8601(parse_time("2027-01-04T09:30:00.123Z")) == "2027-01-04T09:30:00.123Z");
  CHECK(iso8601(parse_time("2027-01-04T09:30+02:00")) == "2027-01-04T07:30:00.000Z");
  CHECK(iso8601(parse_time("2027-01-04")) == "2027-01-04T00:00:00.000Z");
  CHECK(format_utc(parse_time("9999-12-31"), "%F") == "9999-12-31");
  for (const char* wrong :
       {"tomorrow", "2027-01-04T09:30:00.5e99", "9999-12-31T23:59-05", "0000-01-01T00:00+05"})
    CHECK(error_from([&] { parse_time(wrong); }).code() == Code::usage);
  CHECK_THROWS_AS(parse_time(std::string{"2027-01-04"} + '\0' + "x"), Error);
}

TEST_CASE("a number that could not be written back is not JSON") {
  CHECK_FALSE(Json::try_parse(R"({"a":[1e999]})"));
  CHECK(Json::parse("[1e300]").root().elements().at(0).number() > 1e299);
}

TEST_CASE("marks are put in order, but only within short runs") {
  CHECK(composed("e\u0302\u0323 e\u0301") == "\u1EC7 \u00E9");
  std::string marks;
  for (int i = 0; i < 100'000; ++i) marks += "\u0301\u0316";
  for (const std::string& result : {composed(marks), case_folded(marks)}) {
    CHECK(result.size() == marks.size());
    CHECK(has(result.substr(0, 100), "\u0301"));
  }
}

TEST_CASE("a pattern finds the texts in which a line matches") {
  const std::vector<std::string_view> texts{"one\n", "", "a\n-two\nb", {"\0\xff\none", 6}, "none"};
  CHECK(matching("^(one|-two)$", texts) == std::set<size_t>{0, 2, 3});
  CHECK(matching("-t|$(false)", texts) == std::set<size_t>{2});
  CHECK(error_from([] { matching("(", {}); }).code() == Code::usage);
}
