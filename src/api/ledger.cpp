#include "rig/api/ledger.h"

namespace rig::api {

void render(const std::vector<LedgerLine>& lines, Page& page) {
  if (lines.empty()) return page.text("The ledger is empty.");
  std::vector<TableRow> rows;
  for (const LedgerLine& line : lines)
    rows.push_back({line.owner, name_of(line.kind), format_age(now() - line.recorded), line.what});
  page.table({"OWNER", "KIND", "AGE", "WHAT"}, std::move(rows));
}

void render(const Cleaned& cleaned, Page& page) {
  if (cleaned.released.empty()) return page.text("Nothing is left over.");
  page.text(cleaned.dry_run ? "`rig cleanup` would release:" : "Released:");
  render(cleaned.released, page);
  for (const std::string& error : cleaned.errors) page.text("But: " + error, Tint::bad);
}

}  // namespace rig::api
