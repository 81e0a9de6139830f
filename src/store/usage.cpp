#include "rig/store/usage.h"

#include <algorithm>

#include "rig/api/events.h"

namespace rig::store {
namespace {

using Sums = std::map<std::string, api::Tokens>;

Time minute_of(Time time) { return std::chrono::floor<std::chrono::minutes>(time); }

std::vector<api::UsageLine> largest_first(const Sums& sums) {
  std::vector<api::UsageLine> lines;
  for (const auto& [name, tokens] : sums) lines.push_back({name, tokens});
  std::ranges::sort(lines, {}, [](const api::UsageLine& line) {
    return std::pair{-line.tokens.total(), std::string_view{line.name}};
  });
  return lines;
}

}  // namespace

void record_usage(Database& database, const Spending& spending) {
  const api::Tokens& tokens = spending.tokens;
  database.run(
      "INSERT INTO usage VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) "
      "ON CONFLICT DO UPDATE SET input = input + ?6, cached = cached + ?7, output = output + ?8",
      minute_of(spending.at), spending.seat, spending.task, spending.model, api::team_of(spending.seat),
      tokens.input, tokens.cached, tokens.output);
}

api::UsageTotals usage_since(const Database& database, Time since, std::string_view team) {
  const char* sql =
      since == Time{}
          ? "SELECT seat, task, model, input, cached, output FROM usage_totals WHERE ?2 IN ('', team)"
          : "SELECT seat, task, model, input, cached, output FROM usage WHERE minute >= ?1 AND ?2 IN ('', "
            "team)";
  api::UsageTotals totals;
  Sums seats;
  Sums tasks;
  Sums models;
  for (Rows rows = database.query(sql, minute_of(since), team); rows.next();) {
    Spending sum;
    rows.into(sum.seat, sum.task, sum.model, sum.tokens.input, sum.tokens.cached, sum.tokens.output);
    totals.total += sum.tokens;
    seats[sum.seat] += sum.tokens;
    if (!sum.task.empty()) tasks[sum.task] += sum.tokens;
    models[sum.model] += sum.tokens;
  }
  totals.seats = largest_first(seats);
  totals.tasks = largest_first(tasks);
  totals.models = largest_first(models);
  return totals;
}

}  // namespace rig::store
