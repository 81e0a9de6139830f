#include "rig/api/outward.h"

#include <random>

#include "rig/api/approvals.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::api;

TEST_CASE("a push is recognised in its usual spellings") {
  for (const char* script : {"git push",
                             "git -C . push origin main",
                             "/usr/bin/git -c a=b --no-pager push -f",
                             "make test && git push",
                             "true; git push",
                             "true || git push &",
                             "(cd x && git push) 2>&1 | tail",
                             "sh -c 'git push'",
                             "bash -lc \"cd x; git -C . push\"",
                             "A=1 git push",
                             "env -i A=1 git push",
                             "sudo -u me git push",
                             "timeout 5 git push",
                             "echo $(git push)",
                             "echo \"`git push`\"",
                             "if true; then git push; fi",
                             "for r in a b; do git push $r; done",
                             "eval 'git push'",
                             "g\\it \"pu\"sh",
                             "git \\\n push",
                             ">log git push",
                             "echo 'git push' | sh",
                             "bash <<'EOF'\ngit push\nEOF",
                             "cat <<EOF\n$(git push)\nEOF",
                             "cat <<'EOF'\ntext\nEOF\ngit push",
                             "git -c alias.p=push p",
                             "git subtree push --prefix d origin x",
                             "echo a | xargs -n1 git push",
                             "cat <(git push)",
                             "bash -euo pipefail <<E\ngit push\nE"}) {
    CAPTURE(script);
    CHECK(outward_action_in(script) == Outward::push);
  }
}

TEST_CASE("so are publishing, deploying, pull requests and releases") {
  CHECK(outward_action_in("npm --workspace a publish") == Outward::publish);
  CHECK(outward_action_in("cargo +nightly publish") == Outward::publish);
  CHECK(outward_action_in("python3 -m twine upload dist/*") == Outward::publish);
  CHECK(outward_action_in("docker buildx build --push .") == Outward::publish);
  CHECK(outward_action_in("npx vercel@latest deploy") == Outward::deploy);
  CHECK(outward_action_in("kubectl -n prod apply -f x") == Outward::deploy);
  CHECK(outward_action_in("mvn clean deploy") == Outward::deploy);
  CHECK(outward_action_in("./gradlew :lib:publish") == Outward::publish);
  CHECK(outward_action_in("aws s3 sync . s3://b") == Outward::deploy);
  CHECK(outward_action_in("npm run deploy:prod") == Outward::deploy);
  CHECK(outward_action_in("gh -R a/b pr create --fill") == Outward::pull_request);
  CHECK(outward_action_in("gh release create v1") == Outward::release);
  CHECK(outward_action_in("gh api -X DELETE repos/a/b") == Outward::remote_change);
}

TEST_CASE("text that only mentions one, and commands that only look, are left alone") {
  for (const char* script : {"git commit -m 'git push later'",
                             "echo git push",
                             "grep -r 'npm publish' .",
                             "git stash push",
                             "git --no-pager stash push",
                             "git -C push status",
                             "git log --grep push",
                             "ls # git push",
                             "git push --dry-run",
                             "npm publish --dry-run",
                             "gh pr view 1",
                             "cargo build --release",
                             "make release",
                             "make -C deploy test",
                             "git push -n",
                             "gh api -XGET x -f a=b",
                             "npm run test",
                             "command -v git push",
                             "terraform plan",
                             "gh api repos/a/b",
                             "git commit -m \"$(cat <<'EOF'\nDon't (yet)\ngit push\nEOF\n)\"",
                             "rig queue done x --note \"ready; git push is yours\"",
                             "cat >notes <<EOF\ngit push\nEOF",
                             "echo x > push",
                             ""}) {
    CAPTURE(script);
    CHECK_FALSE(outward_action_in(script));
  }
}

TEST_CASE("no run of shell syntax before a fresh script breaks the reader") {
  const std::array<std::string_view, 16> pieces{"$(", ")", "`",      "'",     "\"", "<<",  "EOF", "\n",
                                                "\\", " ", "sh -c ", "eval ", "#",  "<<<", "(",   "x"};
  std::mt19937 random{11};
  for (int round = 0; round < 3000; ++round) {
    std::string script = "git push\n";
    for (size_t count = random() % 40; count > 0; --count) script += pieces.at(random() % pieces.size());
    REQUIRE(outward_action_in(script) == Outward::push);
  }
  std::string nested;
  for (int i = 0; i < 100'000; ++i) nested += "$(";
  CHECK_FALSE(outward_action_in(nested));
}

// An agent gives up on a slow hook, and runs the command.
TEST_CASE("neither a long word nor a chain of wrappers holds the reader up") {
  CHECK(outward_action_in("echo " + std::string(4 * mebibyte, 'x') + "; git push") == Outward::push);
  std::string chain;
  for (int i = 0; i < 200; ++i) chain += "env eval ";
  CHECK(outward_action_in(chain + "true; git push") == Outward::push);
  CHECK(outward_action_in("time eval 'sudo sh -c \"git push\"'") == Outward::push);
}

TEST_CASE("a held command hides nothing from the person") {
  CHECK(testing::has(describe({.command = "git push", .branch = "a\u200Bb", .commits = {{"HEAD", "1234"}}}),
                     "on a<U+200B>b"));
  const std::string text = describe({.seat = "dev-a@t", .command = "rm x\r\x1b[2Kgit push\n\xE2\x80\x8Bls"});
  CHECK(testing::has(text, "rm x<U+000D><U+001B>[2Kgit push\n    <U+200B>ls"));
}

TEST_CASE("a seat's request becomes a command line that cannot say yes for the person") {
  const auto line = [](const char* name, const char* json) {
    return command_line_for(*find_command(name), Json::parse(json).root());
  };
  CHECK(line("up", R"({"source":"a b; x","yes":true,"accept":"12","fresh":["a","b"],"plan":false})") ==
        "rig up 'a b; x' --fresh a --fresh b");
  CHECK(line("up", R"({"source":"--yes"})") == "rig up -- --yes");
}

TEST_CASE("a line that repeats half a subcommand is read to its end") {
  std::string script = "yarn ";
  for (int i = 0; i < 10'000; ++i) script += "-a npm ";
  CHECK_FALSE(outward_action_in(script));
  CHECK(outward_action_in(script + "--otp 1 publish") == Outward::publish);
}
