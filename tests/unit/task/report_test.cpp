#include "rig/task/report.h"

#include <fmt/core.h>

#include "support/testing.h"

using namespace rig;
using namespace rig::task;
using testing::error_from;
using testing::has;

namespace {

struct Office {
  Office() {
    for (const fs::path& folder : {desk.worktree, desk.outputs, desk.temporary}) make_private_folder(folder);
  }
  Submission submit(const api::SubmitReport& request) const {
    Submission submission{job, request, desk};
    submission.read_artifacts();
    submission.look_for_temporary_files();
    return submission;
  }

  testing::Scratch scratch;
  Desk desk{scratch.path() / "work", scratch.path() / "out", scratch.path() / "tmp"};
  Job job;
};

}  // namespace

TEST_CASE_METHOD(Office, "a sound report is read as it was meant") {
  scratch.write("out/notes.md", "kept");
  scratch.write("work/old.txt", "old");
  const Submission submission = submit({.report = {.summary = " Did it\r\n",
                                                   .steps_for_person = "None.",
                                                   .changes = {"./src/", desk.worktree / "a,b.c", "."},
                                                   .artifacts = {"$RIG_OUTPUTS/notes.md", "old.txt"}}});
  CHECK(submission.problems.empty());
  CHECK(submission.report.summary == "Did it");
  CHECK(submission.report.steps_for_person.empty());
  CHECK(submission.report.changes == std::vector<std::string>{"src", "a,b.c", "."});
  CHECK(submission.artifacts.at("notes.md") == "kept");
  CHECK(has(describe(submission.report), "Verification: none was given"));
}

TEST_CASE_METHOD(Office, "a report goes back with every problem") {
  const fs::path secret = scratch.write("secret", "no");
  scratch.write("tmp/log.txt", "gone soon");
  scratch.write("out/big", std::string(api::largest_artifact + 1, 'x'));
  fs::create_symlink(secret, desk.outputs / "link");
  fs::create_symlink(scratch.path(), desk.worktree / "up");
  job.findings = {{.text = "first"}, {.text = "second"}, {.text = "third"}};
  Submission submission =
      submit({.report = {.summary = "See $TMPDIR/log.txt.",
                         .decisions = std::string(api::largest_report, 'x'),
                         .changes = {"../secret"},
                         .artifacts = {"absent", "link", "up/secret", "big", "$TMPDIR/log.txt"}},
              .fixed = {"1"},
              .dismissed = {"2", "7: no"}});
  submission.compare_with({.unreported = {"left out.c"}, .unknown = {"missing.c"}});
  const std::string said = error_from([&] { submission.require_sound(); }).what();
  for (const char* problem :
       {"the limit is 4 KiB", "names ../secret", "absent is missing", "link is missing", "up/secret is missing",
        "big is larger", "would be lost", "names $TMPDIR/log.txt, in a temp", "Finding 2 is unanswered",
        "Finding 3", "'7: no'", "'left out.c'", "missing.c"}) {
    CAPTURE(problem);
    CHECK(has(said, problem));
  }
  CHECK_FALSE(has(said, "Finding 1"));
  CHECK(submission.artifacts.empty());
}

TEST_CASE_METHOD(Office, "a verifier owes evidence for every line") {
  job.kind = TaskKind::verifier;
  job.done_when = {{.text = "a"}, {.text = "b"}, {.text = "c"}, {.text = "d"}};
  const Submission submission = submit(
      {.report = {.summary = "s", .verification = "1. Met: ran it\n- 2 not met: it crashes\n3 met:\nprose"}});
  CHECK(submission.done_when[0].standing == api::Standing::met);
  CHECK(submission.done_when[1].standing == api::Standing::not_met);
  CHECK(submission.done_when[1].evidence == "it crashes");
  REQUIRE(submission.problems.size() == 2);
  CHECK(has(submission.problems[0], "Line 3"));
  CHECK(has(submission.problems[1], "Line 4"));
}

TEST_CASE("pages make up the whole text, and split no character") {
  const std::string piece = GENERATE("a line\n", "é€", "x");
  std::string text;
  while (text.size() < 3 * api::excerpt_bytes) text += piece;
  std::string joined;
  const int pages = excerpt_of(text, 1).pages;
  for (int page = 1; page <= pages; ++page) {
    CHECK(excerpt_of(text, page).text.size() <= api::excerpt_bytes);
    joined += excerpt_of(text, page).text;
  }
  CHECK(joined == text);
  CHECK(has(error_from([&] { excerpt_of(text, pages + 1); }).hint(), fmt::format("1 to {}", pages)));
}

TEST_CASE("a report names a file by any end of its path") {
  const testing::Scratch worktree;
  worktree.write("README.md", "");
  const std::vector<std::string> tracked{"README.md",     "lib/net/io.py", "lib/old/io.py",
                                         "scripts/build", "src/money.py",  "src/no_money.py"};
  api::TaskReport report;
  report.summary = "The build rounds in money.py:12, under src/. See `net/io.py` and README.md.";
  CHECK(files_named_in(report, worktree.path(), tracked) ==
        std::vector<std::string>{"README.md", "src/money.py", "lib/net/io.py"});
}
