// No query may cost more as closed rows pile up.
#include <sqlite3.h>

#include "rig/queue/for_person.h"
#include "world.h"

namespace rig::queue::testing {
namespace {

sqlite3* newest_connection = nullptr;

int remember_connection(sqlite3* connection, char**, const sqlite3_api_routines*) {
  newest_connection = connection;
  return SQLITE_OK;
}

// A World whose SQLite connection the test can question.
struct Observed {
  Observed() {
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(remember_connection));
    world.emplace();
    sqlite3_reset_auto_extension();
  }

  template <class Visit>
  void each_statement(Visit visit) const {
    for (sqlite3_stmt* statement = nullptr;
         (statement = sqlite3_next_stmt(newest_connection, statement)) != nullptr;) {
      visit(statement);
    }
  }

  // The instructions that SQLite has run since the last call.
  int steps() const {
    int total = 0;
    each_statement([&](sqlite3_stmt* statement) {
      total += sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_VM_STEP, 1);
    });
    return total;
  }

  std::optional<World> world;
};

void ask_everything(World& world) {
  const Database& database = world.database;
  for (const api::QueueList& request :
       std::vector<api::QueueList>{{},
                                   {{.team = "t"}},
                                   {{}, true},
                                   {{}, false, true},
                                   {{.team = "t", .limit = 5}, false, false, true}}) {
    list_rows(database, request, builder, world.scene());
  }
  list_inbox(database, {}, world.scene());
  list_overdue(database, {}, world.scene());
  list_undelivered(database, {}, world.scene());
  sweep_has_work(database, world.scene());
  workload_of(database, builder);
  last_change_by(database, builder);
  alert_is_open(database, "key");
  next_reminder(database);
  open_goals_and_blocks(database, std::nullopt);
  closed_since(database, world.time_now + 1h, std::nullopt);
}

void add_closed_rows(World& world, int count) {
  for (int i = 0; i < count; ++i) world.end(builder, Verb::done, world.give(lead, builder));
}

}  // namespace

TEST_CASE_METHOD(Observed, "lists and the sweep do the same work however many rows are closed") {
  add_closed_rows(*world, 10);
  world->wait(world->claimed(lead, builder), person);
  world->give(lead, builder);
  steps();
  ask_everything(*world);
  const int with_few = steps();
  REQUIRE(with_few > 0);

  add_closed_rows(*world, 300);
  steps();
  ask_everything(*world);
  CHECK(steps() < with_few + 100);
}

TEST_CASE_METHOD(Observed, "every query uses an index, and no list of all rows sorts") {
  const auto goal = world->claimed(person, lead);
  const auto part = world->claimed(lead, builder, {.body = std::string(1000, 'x')});
  world->wait(goal, part, 1min);
  const auto review = world->pass_on(part, reviewer).successor;
  world->pass(2h);
  send_due_reminders(world->database, world->time_now);
  world->findings();
  close(world->as(reviewer), Verb::done, {{review}, api::ClosureReason::handed_off_to, chief});
  trace(world->database, part, world->scene());
  ask_everything(*world);

  Names queries;
  each_statement([&](sqlite3_stmt* statement) { queries.emplace_back(sqlite3_sql(statement)); });
  REQUIRE(queries.size() > 20);
  for (const std::string& query : queries) {
    if (has(query, "sqlite_schema")) continue;
    for (store::Rows plan = world->database.query("EXPLAIN QUERY PLAN " + query); plan.next();) {
      const auto step = plan.get<std::string>(3);
      INFO(query << "\n" << step);
      CHECK((!step.starts_with("SCAN") || has(step, "queue_dangling") || has(step, "messages_unsettled")));
      // The few that are overdue or have a wake out.
      CHECK((!has(step, "TEMP B-TREE") || query.starts_with("SELECT sequence FROM queue ")));
    }
  }
}

}  // namespace rig::queue::testing
