#include "rig/queue/records.h"

#include "rig/api/events.h"
#include "rig/store/decisions.h"
#include "sources.h"

namespace rig::brain {
namespace {

using api::HitKind;

constexpr int records_per_slice = 2000;
constexpr std::string_view report_start = "Report:";

// The last record that was read.
struct Cursor {
  int64_t id = 0;
  Time at;

  void fields(auto& f) {
    f("id", id);
    f("at", at);
  }
};

// Empty for a row that only carries on the one that was handed off.
std::string own_text(const Database& database, const queue::Record& row) {
  const std::string body = queue::whole_body(database, row);
  const auto earlier = row.handed_off_from ? queue::find_record(database, *row.handed_off_from) : std::nullopt;
  const bool same_body = earlier && queue::whole_body(database, *earlier) == body;
  const bool same_summary = row.summary.empty() || (earlier && earlier->summary == row.summary);
  return fmt::format("{}{}", same_summary ? "" : row.summary + '\n', same_body ? "" : body);
}

bool read_transitions(Index& index, const Database& database, Cursor& cursor) {
  auto rows = database.query(
      "SELECT id, at, row, verb, actor, note, repository, other_repository "
      "FROM transitions CROSS JOIN row_repositories USING (row) WHERE id > ? ORDER BY id",
      cursor.id);
  size_t size = 0;
  for (int count = 0; count < records_per_slice && size < slice_size; ++count) {
    if (!rows.next()) return true;
    int64_t sequence = 0;
    api::Verb verb{};
    std::string actor, note;
    fs::path repository, other_repository;
    rows.into(cursor.id, cursor.at, sequence, verb, actor, note, repository, other_repository);
    if (verb != api::Verb::create && note.empty()) continue;
    const queue::Record row = queue::record_at(database, sequence);
    const auto write = [&](HitKind kind, std::string text) {
      size += text.size();
      file_away(index,
                {.kind = kind,
                 .team = row.team,
                 .other_team = api::team_of(row.source),
                 .repository = repository,
                 .other_repository = other_repository,
                 .from_person = actor == api::human},
                {.kind = kind, .team = row.team, .who = actor, .row = row.id, .at = cursor.at}, "row/" + row.id,
                std::move(text));
    };
    if (verb == api::Verb::create) write(HitKind::row, own_text(database, row));
    write(note.starts_with(report_start) ? HitKind::report : HitKind::note, note);
  }
  return false;
}

bool read_decisions(Index& index, const Database& database) {
  const auto decisions =
      store::decisions_after(database, index.mark<Cursor>("decisions").id, records_per_slice);
  for (const store::Decision& decision : decisions) {
    api::Origin origin{
        .kind = HitKind::decision, .team = decision.team, .who = decision.actor, .at = decision.at};
    if (!decision.row.empty()) origin.row = decision.row;
    file_away(index,
              {.kind = HitKind::decision,
               .team = decision.team,
               .repository = decision.repository,
               .from_person = decision.actor == api::human},
              origin, fmt::format("decision/{}", decision.id), decision.text);
  }
  if (!decisions.empty()) index.set_mark("decisions", Cursor{decisions.back().id, decisions.back().at});
  return decisions.size() < records_per_slice;
}

}  // namespace

void file_away(Index& index, const Scope& scope, const api::Origin& origin, std::string document,
               std::string text) {
  if (text.empty()) return;
  // There is no end to workers, but those of one giver are found by much the same seats.
  Scope aisle = scope;
  if (!scope.giver.empty()) aisle.seat.clear();
  aisle.from_tool = aisle.from_person = false;
  index.add({.shelf = index.shelf_named(to_json(scope), to_json(aisle)),
             .document = std::move(document),
             .text = std::move(text),
             .label = to_json(origin)});
}

bool follows(const Index& index, const Database& database) {
  const auto still_there = [&](const char* table) {
    const auto cursor = index.mark<Cursor>(table);
    return cursor.id == 0 ||
           database.value<Time>(fmt::format("SELECT at FROM {} WHERE id = ?", table), cursor.id) == cursor.at;
  };
  return still_there("transitions") && still_there("decisions");
}

bool read_records(Index& index, const Database& database) {
  const auto start = index.mark<Cursor>("transitions");
  Cursor cursor = start;
  const bool has_all = read_transitions(index, database, cursor);
  if (cursor.id != start.id) index.set_mark("transitions", cursor);
  return has_all && read_decisions(index, database);
}

}  // namespace rig::brain
