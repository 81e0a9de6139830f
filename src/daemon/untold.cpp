#include "untold.h"

#include "rig/queue/for_person.h"

namespace rig::daemon {
namespace {

bool still_holds(const store::Database& database, const api::Cause& cause) {
  if (cause.kind != api::CauseKind::needs_person) return true;
  const auto record = queue::find_record(database, cause.row);
  return record && queue::arrival_in_inbox(queue::history_of(database, *record));
}

}  // namespace

bool has_untold(const store::Database& database, Pile pile) {
  return database.value<int64_t>("SELECT id FROM untold WHERE pile = ? LIMIT 1", name_of(pile)).has_value();
}

std::vector<api::Cause> untold_in(const store::Database& database, Pile pile) {
  std::vector<api::Cause> causes;
  for (const std::string& json :
       database.column<std::string>("SELECT cause FROM untold WHERE pile = ? ORDER BY id", name_of(pile))) {
    auto cause = from_json<api::Cause>(json);
    if (still_holds(database, cause)) causes.push_back(std::move(cause));
  }
  return causes;
}

void add_untold(store::Database& database, Pile pile, std::span<const api::Cause> causes) {
  for (const api::Cause& cause : causes)
    database.run("INSERT INTO untold (pile, cause) VALUES (?, ?)", name_of(pile), to_json(cause));
}

void clear_untold(store::Database& database, Pile pile) {
  database.run("DELETE FROM untold WHERE pile = ?", name_of(pile));
}

}  // namespace rig::daemon
