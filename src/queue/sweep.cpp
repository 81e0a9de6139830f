#include "rig/queue/sweep.h"

#include <algorithm>

#include "rig/base/text.h"
#include "rig/queue/edit.h"
#include "rig/queue/views.h"

namespace rig::queue {
namespace {

// What the sweep last said about a row.
struct Report {
  Stuck kind = Stuck::overdue_claim;
  int64_t revision = 0, spell = 0;  // The row's, at the time.
  int rung = 0;
  bool lapsed = false;  // The sweep closed the finding. Otherwise a closed one was dismissed.
};

std::optional<Report> report_on(const Database& database, const Record& row) {
  store::Rows rows = database.query(
      "SELECT kind, revision, spell, rung, lapsed FROM sweep_reports WHERE row = ?", row.sequence);
  if (!rows.next()) return std::nullopt;
  Report report;
  rows.into(report.kind, report.revision, report.spell, report.rung, report.lapsed);
  return report;
}

void save_report(Database& database, const Record& row, const Report& report) {
  database.run("INSERT OR REPLACE INTO sweep_reports VALUES (?, ?, ?, ?, ?, ?)", row.sequence, report.kind,
               report.revision, report.spell, report.rung, report.lapsed);
}

struct Action {
  enum class Kind { close, escalate, raise };

  Kind kind;
  Record row;
  Report report;  // As it is afterwards.
  std::string recipient;
};

// An open finding closes, moves up or stays. Returns whether it is open afterwards.
bool review(const Database& database, const Record& finding, const Record& row, const Scene& scene,
            std::vector<Action>& actions) {
  Report report = report_on(database, row).value_or(Report{});
  if (!cause_remains(report.kind, report.revision, row, owner_wake_of(database, row), finding, scene)) {
    report.lapsed = true;
    actions.push_back({Action::Kind::close, row, report});
    return false;
  }
  if (is_ignored(finding, report.rung, scene)) {
    std::string next;
    do {
      next = recipient(report.kind, row, ++report.rung, scene);
    } while (next == finding.destination);
    actions.push_back({Action::Kind::escalate, row, report, next});
  }
  return true;
}

// `earlier` is the report behind a finding that is not open.
std::optional<Action> raise(const Record& row, Stuck kind, const std::optional<Report>& earlier,
                            const Scene& scene) {
  Report report{.kind = kind, .revision = row.revision, .spell = row.spell};
  if (earlier && earlier->spell == row.spell) {
    if (!earlier->lapsed && earlier->kind == kind && earlier->revision == row.revision) return std::nullopt;
    // The same trouble again goes a rung higher, or a note after every finding would keep two seats at it all
    // night.
    report.rung = earlier->rung + 1;
  }
  return Action{Action::Kind::raise, row, report, recipient(kind, row, report.rung, scene)};
}

std::vector<Action> plan(const Database& database, const Scene& scene) {
  const auto snapshot = database.snapshot();
  const auto open_rows = [&](std::string_view condition) {
    return database.column<int64_t>(fmt::format(
        "SELECT sequence FROM queue WHERE state IN ('pending', 'in-progress', 'blocked') AND {} ORDER BY place",
        condition));
  };
  std::vector<Action> actions;
  std::map<std::string, bool, std::less<>> finding_stays;
  for (const int64_t sequence : open_rows("subject IS NOT NULL")) {
    const Record finding = record_at(database, sequence);
    if (const auto stuck = stuck_row_of(finding)) {
      finding_stays[*stuck] = review(database, finding, get_record(database, *stuck), scene, actions);
    }
  }
  // One at a time, so that the daemon does not grow with the queue.
  std::vector<int64_t> sequences = open_rows("subject IS NULL");
  for (const Record& row : dangling_records(database)) sequences.push_back(row.sequence);
  for (const int64_t sequence : sequences) {
    const Record row = record_at(database, sequence);
    const auto reviewed = finding_stays.find(row.id);
    const bool had_finding = reviewed != finding_stays.end();
    if (had_finding && reviewed->second) continue;
    const auto kind = diagnose(row, owner_wake_of(database, row), scene);
    if (!kind) continue;
    auto earlier = report_on(database, row);
    if (earlier && had_finding) earlier->lapsed = true;
    if (auto action = raise(row, *kind, earlier, scene)) actions.push_back(std::move(*action));
  }
  return actions;
}

std::string trouble_with(const Record& row, Stuck kind) {
  switch (kind) {
    case Stuck::overdue_claim: return "is past its deadline";
    case Stuck::stalled_after_claim: return "is claimed, but nobody is working on it";
    case Stuck::unconsumed_wait: return "is still blocked, and its reminder went unanswered";
    case Stuck::undelivered_wake: return "has a wake that is not getting through";
    case Stuck::unclaimed_obligation: return "has not been claimed";
    default:
      return fmt::format("closed naming {}, for which there is no row",
                         one_line(row.closure_target.value_or("")));
  }
}

std::string advice_on(const Record& row, Stuck kind) {
  if (kind == Stuck::dangling_closure) {
    return fmt::format(
        "Create the missing row with `rig queue create`. If the work is in safe hands already, say so with\n"
        "`rig queue update {} --note 'custody-verified: WHO'`.",
        row.id);
  }
  return fmt::format(
      "If it is yours: finish it, hand it off, or say what it waits for with `rig queue block {0} --on X`.\n"
      "If not: look with `rig capture {1}`, and ask with `rig send {1} TEXT`. Its source or a person\n"
      "can move it with `rig queue fallback {0} --destination SEAT`.",
      row.id, row.destination);
}

Record finding_for(const Database& database, const Action& action, const Scene& scene) {
  const Record& row = action.row;
  const Stuck kind = action.report.kind;
  const auto owner = scene.roster->find(row.destination);
  const api::Transition last = history_of(database, row).back();
  Record finding;
  finding.subject = finding_subject(row.id);
  finding.destination = action.recipient;
  finding.team = row.team;
  finding.priority = row.priority;
  finding.tags = {"stuck-sweep-finding", fmt::format("stuck-sweep:{}:{}", name_of(kind), row.id),
                  fmt::format("recovery-for:{}", row.id)};
  finding.summary = fmt::format("{} of {} {}", row.id, row.destination, trouble_with(row, kind));
  finding.body = fmt::format(
      "Row: {} ({} for {}), from {}: {}\nOwner: {} ({})\nLast entry: {} ago, {}: {}{}\n\n{}\n"
      "This finding closes by itself once the cause is gone.",
      row.id, name_of(row.state), format_age(scene.uptime->now() - row.moved), row.source, headline(row),
      row.destination, owner ? name_of(owner->state) : "no such seat",
      format_age(scene.uptime->now() - last.at), last.actor, deed_of(last),
      last.note.empty() ? "" : ": " + one_line(last.note), advice_on(row, kind));
  return finding;
}

}  // namespace

bool sweep_has_work(const Database& database, const Scene& scene) { return !plan(database, scene).empty(); }

std::vector<std::string> sweep(Database& database, const Scene& scene) {
  const Edit edit{&database, std::string{api::rig_itself}, scene.uptime->now()};
  std::vector<std::string> raised;
  for (const Action& action : plan(database, scene)) {
    save_report(database, action.row, action.report);
    if (action.kind == Action::Kind::raise) {
      raised.push_back(open_row(edit, finding_for(database, action, scene)).row);
    } else if (const auto finding = open_record_about(database, finding_subject(action.row.id))) {
      const Step close{.verb = Verb::done, .note = "its cause is gone"};
      const Step escalate{.verb = Verb::fallback,
                          .note = fmt::format("{} has not dealt with it", finding->destination),
                          .target = action.recipient};
      apply(edit, *finding, action.kind == Action::Kind::close ? close : escalate);
    }
  }
  return raised;
}

}  // namespace rig::queue
