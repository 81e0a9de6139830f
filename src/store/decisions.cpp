#include "rig/store/decisions.h"

#include "rig/base/text.h"
#include "rig/store/events.h"

namespace rig::store {
namespace {

template <class... Values>
std::vector<Decision> select(const Database& database, std::string_view rest, const Values&... values) {
  std::vector<Decision> found;
  const std::string sql =
      fmt::format("SELECT id, team, repository, actor, at, text, row FROM decisions {}", rest);
  for (Rows rows = database.query(sql, values...); rows.next();) {
    Decision& each = found.emplace_back();
    rows.into(each.id, each.team, each.repository, each.actor, each.at, each.text, each.row);
  }
  return found;
}

fs::path repository_of(const Database& database, std::string_view team) {
  return database.value<fs::path>("SELECT repository FROM team_repositories WHERE team = ?", team).value_or("");
}

}  // namespace

Decision record_decision(Database& database, Decision decision) {
  decision.text = std::string{trim(plain_text(decision.text))};
  decision.repository = repository_of(database, decision.team);
  database.run("INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?)", decision.team, decision.repository,
               decision.actor, decision.at, decision.text, decision.row);
  decision.id = database.last_row_id();
  record_event(database, {.at = decision.at,
                          .kind = api::EventKind::decision_made,
                          .team = decision.team,
                          .subject = decision.row.empty() ? decision.team : decision.row,
                          .actor = decision.actor,
                          .detail = one_line(decision.text)});
  return decision;
}

std::vector<Decision> decisions_of(const Database& database, std::string_view team) {
  return select(database, "WHERE team = ? AND repository = ? ORDER BY id", team, repository_of(database, team));
}

std::vector<Decision> decisions_after(const Database& database, int64_t id, int limit) {
  return select(database, "WHERE id > ? ORDER BY id LIMIT ?", id, limit);
}

}  // namespace rig::store
