#include "rig/base/channel.h"
#include "rig/base/mailbox.h"
#include "rig/base/process.h"
#include "support/testing.h"

using namespace rig;
using namespace rig::testing;

namespace {

Finished shell(const std::string& script, std::string_view input = {}, Duration limit = 60s) {
  return run({.arguments = {"/bin/sh", "-c", script}, .environment = {{"PATH", "/usr/bin:/bin"}}}, input,
             limit);
}

Task<> send_lines(Channel& channel, const std::string& line) {
  for (int i = 0; i < 20; ++i) channel.send(line + '\n');
  co_await channel.flush(60s);
  channel.close();
}

Task<> count_lines(Channel& channel, const std::string& expected, int& count) {
  for (auto line = co_await channel.next_line(); line; line = co_await channel.next_line()) {
    if (*line == expected) ++count;
  }
}

Task<> take_turn(Loop& loop, Turns& turns, std::string& order, char name) {
  const Loop::Guard turn = co_await turns.take();
  order += name;
  order += co_await loop.offload([name] { return name; });
  if (name == 'b') throw Error{Code::refused, "b failed"};
}

}  // namespace

TEST_CASE("a program gets its input, and gives its output and status") {
  const std::string big(3 * mebibyte, 'x');
  const Finished finished = shell("cat; echo oops >&2; exit 3", big);
  CHECK(finished.output == big);
  CHECK(finished.errors == "oops\n");
  CHECK(finished.status == 3);
  CHECK(shell("exit 0", big).status == 0);
  CHECK(shell("exec tail -f /dev/null", {}, 10ms).timed_out);
  CHECK(has(error_from([] { run({.arguments = {"/no/such/program"}}); }).what(), "/no/such/program"));
}

TEST_CASE("a process is known by more than its pid") {
  ProcessId self = lineage_of(own_pid()).at(0).id;
  CHECK(is_running(self));
  ++self.started;
  CHECK_FALSE(is_running(self));
  CHECK_FALSE(send_signal(self, SignalKind::kill));
}

TEST_CASE("removing a tree follows no link, and gets into read-only folders") {
  const Scratch scratch;
  const fs::path precious = scratch.write("precious/file", "keep");
  scratch.write("tree/locked/file", "x");
  fs::create_directory_symlink(precious.parent_path(), scratch.path() / "tree/link");
  fs::permissions(scratch.path() / "tree/locked", fs::perms::owner_read | fs::perms::owner_exec);
  remove_tree(scratch.path() / "tree");
  CHECK_FALSE(fs::exists(scratch.path() / "tree"));
  CHECK(read_file(precious, 10) == "keep");
}

TEST_CASE("a mailbox reads only regular files, and writes through no link") {
  const Scratch scratch;
  const fs::path secret = scratch.write("secret", "secret");
  const fs::path folder = scratch.write("mail/plain", "0123456789").parent_path();
  fs::create_symlink(secret, folder / "link");
  REQUIRE(shell("mkfifo '" + (folder / "fifo").string() + "'").status == 0);

  const Mailbox mailbox{folder};
  CHECK(mailbox.read("plain", 4) == "01234");
  CHECK_FALSE(mailbox.read("link", 100));
  CHECK_FALSE(mailbox.read("fifo", 100));
  mailbox.put("link", "reply");
  CHECK(read_file(secret, 100) == "secret");

  fs::create_directory_symlink(folder, scratch.path() / "swapped");
  CHECK_THROWS_AS(Mailbox{scratch.path() / "swapped"}, Error);
}

TEST_CASE("a socket works at a path too long for its address, and carries more than its buffer holds") {
  const Scratch scratch;
  const fs::path path = scratch.path() / std::string(150, 'd') / "socket";
  make_private_folder(path.parent_path());
  const Fd listener = listen_at(path);
  Loop loop;
  Channel sender{loop, connect_to(path).socket, mebibyte};
  Fd accepted = accept_from(listener.get());
  CHECK(trusted_peer(accepted.get()) == own_pid());
  Channel receiver{loop, std::move(accepted), mebibyte};

  const std::string line(300 * kibibyte, 'x');
  int count = 0;
  std::vector<Task<>> both;
  both.push_back(send_lines(sender, line));
  both.push_back(count_lines(receiver, line, count));
  loop.finish(loop.all(std::move(both)));
  CHECK(count == 20);
}

TEST_CASE("turns span waits, and one task's failure does not cut the others short") {
  Loop loop;
  Turns turns{loop};
  std::string order;
  std::vector<Task<>> tasks;
  for (const char name : {'a', 'b', 'c'}) tasks.push_back(take_turn(loop, turns, order, name));
  CHECK(has(error_from([&] { loop.finish(loop.all(std::move(tasks))); }).what(), "b failed"));
  CHECK(order == "aabbcc");
}
