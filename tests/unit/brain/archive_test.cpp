#include "rig/brain/archive.h"

#include "rig/queue/records.h"
#include "rig/runtime/stub.h"
#include "rig/seat/records.h"
#include "rig/store/decisions.h"
#include "world.h"

namespace rig::brain {
namespace {

class ArchiveWorld : public TestWorld {
 public:
  ArchiveWorld() {
    write([&](Database& database) {
      database.run("INSERT INTO conversation_log VALUES (NULL, 'dev-a@team', '', '', 'one', 'stub', ?)",
                   state.path());
    });
    make_private_folder(transcript.parent_path());
  }

  static std::string line(std::string_view text, const char* speaker = "agent") {
    return fmt::format(R"({{"speaker":"{}","text":{}}})", speaker, to_json(text)) + '\n';
  }

  void append(std::string_view text) const { write_all(open_for_appending(transcript).get(), text); }

  std::vector<std::string> search(std::string words) { return search_in(archive, std::move(words)); }

  std::vector<std::string> search_in(Archive& chosen, std::string words) {
    loop.finish(chosen.catch_up());
    std::vector<std::string> texts;
    for (const api::Hit& hit : wait(chosen.search(std::move(words), 10, [](const Scope&) { return true; })))
      texts.push_back(hit.text);
    return texts;
  }

  fs::path transcript = runtime::stub::transcript_path(state.path(), "one");
  Archive archive{loop, home};
};

using Texts = std::vector<std::string>;

}  // namespace

TEST_CASE_METHOD(ArchiveWorld, "a transcript is followed as it grows, and read again if it is rewritten") {
  const std::string second = line("pears are ripe");
  append(line("apples are ripe") + "not JSON\n" + second.substr(0, 20));
  CHECK(search("ripe") == Texts{"apples are ripe"});
  append(second.substr(20));
  CHECK(search("ripe") == Texts{"pears are ripe", "apples are ripe"});

  write_file(transcript, line("figs are ripe"));
  CHECK(search("ripe") == Texts{"figs are ripe"});
  write_file(transcript, line("nuts are ripe") + line("and longer than before"));
  CHECK(search("ripe") == Texts{"nuts are ripe"});
  fs::remove(transcript);
  CHECK(search("ripe") == Texts{"nuts are ripe"});
}

TEST_CASE_METHOD(ArchiveWorld, "lines longer than a slice are read, and so is what follows") {
  append(line("first " + std::string(3 * mebibyte, ' ') + " last", "tool") + line("afterwards"));
  CHECK(search("first").size() == 1);
  CHECK(search("last").size() == 1);
  CHECK(search("afterwards") == Texts{"afterwards"});
}

TEST_CASE_METHOD(ArchiveWorld, "a search does not find earlier searches") {
  append(line("plums are ripe") + line("Bash: rig search plums", "tool") +
         line("plums are ripe\nMore: rig search --show 1", "tool"));
  CHECK(search("plums") == Texts{"plums are ripe"});
}

TEST_CASE_METHOD(ArchiveWorld, "a worker's conversation keeps its task and giver after the seat has gone") {
  write([&](Database& database) {
    queue::Record task;
    task.id = "qitem-task";
    task.source = "dev-lead@team";
    queue::insert_record(database, task);
    const seat::TeamRecord team{
        .team = {.name = "team", .seats = {{.pod = "task", .member = "w", .task = task.id}}},
        .repository = place.repository};
    database.run("INSERT INTO teams VALUES ('team', ?)", team);
    seat::SeatRecord worker{.address = "task-w@team"};
    database.run("INSERT INTO seats VALUES (?, ?)", worker.address, worker);
    worker.conversation = {.id = "two", .runtime = "stub", .config = state.path(), .has_history = true};
    database.run("UPDATE seats SET record = ?", worker);
    database.run_script("DELETE FROM seats; DELETE FROM teams");
  });
  write_file(runtime::stub::transcript_path(state.path(), "two"), line("quinces are ripe"));
  loop.finish(archive.catch_up());
  const auto given_by_lead = [&](const Scope& scope) {
    return scope.giver == "dev-lead@team" && scope.repository == place.repository;
  };
  const api::Hit hit = wait(archive.search("quince", 1, given_by_lead)).at(0);
  CHECK(hit.who == "task-w@team");
  CHECK(hit.row == "qitem-task");
}

TEST_CASE_METHOD(ArchiveWorld,
                 "a conversation that has ended is never looked at again, unless a seat takes it up") {
  const auto append_long_ago = [&](std::string_view text) {
    append(line(text));
    fs::last_write_time(transcript, fs::file_time_type::clock::now() - 1h);
  };
  append_long_ago("apples are ripe");
  {
    Archive earlier{loop, home};
    REQUIRE(search_in(earlier, "ripe").size() == 1);
  }
  append_long_ago("pears are ripe");
  CHECK(search("ripe") == Texts{"apples are ripe"});

  const seat::SeatRecord seat{
      .address = "dev-a@team",
      .conversation = {.id = "one", .runtime = "stub", .config = state.path(), .has_history = true}};
  write([&](Database& database) { database.run("INSERT INTO seats VALUES (?, ?)", seat.address, seat); });
  CHECK(search("ripe").size() == 2);
  append_long_ago("figs are ripe");
  CHECK(search("ripe").size() == 3);
}

TEST_CASE_METHOD(ArchiveWorld, "a long log of conversations is read whole, and so is one that replaces it") {
  const auto log_anew = [&](int count, const std::string& last) {
    write_file(runtime::stub::transcript_path(state.path(), last), line(last + " are ripe"));
    write([&](Database& database) {
      database.run("DELETE FROM conversation_log");
      for (int i = 1; i <= count; ++i) {
        database.run("INSERT INTO conversation_log VALUES (NULL, 'dev-a@team', '', '', ?, 'stub', ?)",
                     i == count ? last : std::to_string(i), state.path());
      }
    });
  };
  log_anew(450, "plums");
  CHECK(search("plums") == Texts{"plums are ripe"});
  log_anew(3, "dates");
  CHECK(search("dates") == Texts{"dates are ripe"});
}

TEST_CASE_METHOD(ArchiveWorld, "a deleted index is filled again") {
  append(line("apples are ripe"));
  REQUIRE(search("apples").size() == 1);
  fs::remove_all(index_folder(home));
  CHECK(wait(archive.search("apples", 1, [](const Scope&) { return true; })).size() == 1);
}

TEST_CASE_METHOD(ArchiveWorld, "the index follows a database that was put back from a copy") {
  const auto decide = [&](const char* text, Time at) {
    write([&](Database& database) {
      database.run_script("DELETE FROM decisions; DELETE FROM sqlite_sequence");
      store::record_decision(database, {.team = "team", .actor = "human", .at = at, .text = text});
    });
  };
  decide("ship on Monday", now());
  {
    Archive earlier{loop, home};
    REQUIRE(search_in(earlier, "ship") == Texts{"ship on Monday"});
  }
  decide("ship on Friday", now() + 1h);
  CHECK(search("ship") == Texts{"ship on Friday"});
}

}  // namespace rig::brain
