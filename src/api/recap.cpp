#include "rig/api/recap.h"

#include <span>

#include "rig/base/text.h"

namespace rig::api {
namespace {

constexpr size_t short_commit = 8;
constexpr size_t longest_detail = 240;

Tint tint_for(const RecapItem& item) {
  if (item.state == "done" || item.state == "landed") return Tint::good;
  return item.state == "failed" || item.state == "denied" ? Tint::bad : Tint::none;
}

void render_list(std::string_view heading, std::span<const RecapItem> items, Time now, Page& page) {
  if (items.empty()) return;
  page.blank();
  page.text(fmt::format("{} ({})", heading, items.size()), Tint::strong);
  std::vector<TableRow> rows;
  for (const RecapItem& item : items) {
    rows.push_back({item.row,
                    {format_age(now - item.at), Tint::faint},
                    {item.commit ? item.commit->substr(0, short_commit) : item.state, tint_for(item)},
                    item.title});
    if (!item.detail.empty())
      rows.push_back(
          {"", "", "", {one_line(replace_all(trim(item.detail), "\n", " · "), longest_detail), Tint::faint}});
  }
  page.table({}, std::move(rows), 2);
}

void render_cost(const UsageTotals& usage, Page& page) {
  page.blank();
  if (usage.total.total() == 0) return page.text("No tokens were used.");
  page.text(fmt::format("Cost: {} tokens", format_tokens(usage.total.total())), Tint::strong);
  std::vector<TableRow> rows;
  for (const auto& [model, tokens] : usage.models) {
    rows.push_back({model.empty() ? "unknown model" : model,
                    fmt::format("{} in, {} from the cache, {} out", format_tokens(tokens.input),
                                format_tokens(tokens.cached), format_tokens(tokens.output))});
  }
  page.table({}, std::move(rows), 2);
}

}  // namespace

void render(const Recap& recap, Page& page) {
  const auto others = static_cast<size_t>(recap.other_rows_closed);
  page.line("Since {}: {} finished, {} landed, {} for you.", format_local(recap.since, "%a %b %d %H:%M"),
            recap.finished.size(), recap.landed.size(), recap.needs_person.size());
  if (others > 0) page.text(fmt::format("Seats also closed {}.", counted(others, "other row")), Tint::faint);
  render_list("Finished", recap.finished, recap.at, page);
  render_list("Landed", recap.landed, recap.at, page);
  render_list("Waiting for you", recap.needs_person, recap.at, page);
  render_list("Still open", recap.open, recap.at, page);
  render_cost(recap.usage, page);
}

}  // namespace rig::api
