#include "rig/api/brain.h"

#include "rendering.h"
#include "rig/api/search.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

// In cells: enough for most answers, and few enough that five entries leave an agent's context alone.
constexpr size_t longest_shown_text = 1200;
constexpr size_t most_shown_files = 6;
constexpr size_t shown_digits = 12;
constexpr std::string_view nothing_known = "The brain has no such entry. `rig brain add TEXT` adds one.";

std::string some_of(std::span<const std::string> files) {
  if (files.size() <= most_shown_files) return join(files, ", ");
  return fmt::format("{} and {} more", join(files.first(most_shown_files), ", "),
                     files.size() - most_shown_files);
}

std::string provenance(const Entry& entry) {
  const EntrySource& source = entry.source;
  std::string line =
      fmt::format("{}: {} from {}, {}", entry.id, name_of(entry.kind),
                  source.who == human ? "the person" : source.who, format_local(source.at, "%Y-%m-%d %H:%M"));
  if (!source.task.empty()) line += ", task " + source.task;
  if (!source.commit.empty()) line += ", at " + source.commit.substr(0, shown_digits);
  return line;
}

// Indented, so that an entry's text cannot pass for the heading of another.
void write_indented(std::string_view text, Page& page, Tint tint = Tint::none) {
  page.text(indented(trim(text), 2), tint);
}

void write_head(const Entry& entry, Page& page) {
  page.text(provenance(entry), Tint::strong);
  if (entry.superseded_by) page.text(fmt::format("Superseded by {}.", *entry.superseded_by), Tint::warning);
  if (entry.stale)
    page.text(fmt::format("Stale, since this has changed: {}", one_line(some_of(entry.changed), 600)),
              Tint::warning);
  if (!entry.title.empty()) write_indented(entry.title, page, Tint::strong);
}

std::string describe(const Origin& origin) {
  std::string line = origin.kind == HitKind::conversation
                         ? fmt::format("{} ({})", origin.who, origin.speaker.value_or(""))
                         : fmt::format("{} from {}", name_of(origin.kind), origin.who);
  if (origin.row) line += fmt::format(", {}", *origin.row);
  if (origin.kind != HitKind::conversation && !origin.team.empty()) line += ", team " + origin.team;
  if (origin.at) line += format_local(*origin.at, ", %Y-%m-%d %H:%M");
  return line;
}

}  // namespace

std::string Words::text() const { return rest.empty() ? first : first + ' ' + join(rest, " "); }

void render(const Entry& entry, Page& page) {
  write_head(entry, page);
  write_indented(entry.text, page);
  if (!entry.files.empty()) write_indented("Rests on: " + join(entry.files, ", "), page, Tint::faint);
}

void render(const std::vector<Entry>& entries, Page& page) {
  if (entries.empty()) return page.text("The brain has nothing on that. `rig search WORDS` looks further.");
  for (const Entry& entry : entries) {
    if (&entry != entries.data()) page.blank();
    write_head(entry, page);
    const std::string shown = fit(entry.text, longest_shown_text);
    write_indented(shown, page);
    if (shown != entry.text) write_indented("The rest: rig brain show " + entry.id, page, Tint::faint);
    if (!entry.files.empty()) write_indented("Rests on: " + some_of(entry.files), page, Tint::faint);
  }
}

void render(const EntryAdded& entry, Page& page) {
  page.line("Kept as {}{}.", entry.id, entry.files.empty() ? "" : ", resting on " + some_of(entry.files));
}

void render(const EntryForgotten& entry, Page& page) { page.line("Forgot {}.", entry.id); }

void render(const std::vector<EntryLine>& entries, Page& page) {
  if (entries.empty()) return page.text(nothing_known);
  std::vector<TableRow> rows;
  for (const Entry& entry : entries) {
    const Cell state = entry.superseded_by ? Cell{"superseded", Tint::faint}
                       : entry.stale       ? Cell{"stale", Tint::warning}
                                           : Cell{"fresh"};
    rows.push_back({entry.id, name_of(entry.kind), state, entry.source.who, format_age(now() - entry.source.at),
                    one_line(entry.title.empty() ? entry.text : entry.title)});
  }
  page.table({"ID", "KIND", "STATE", "FROM", "AGE", "ENTRY"}, std::move(rows));
}

void render(const std::vector<EntryExported>& entries, Page& page) {
  page.text("# Brain");
  for (const Entry& entry : entries) {
    page.line("\n## {}\n\n{}\n\n- {}", one_line(entry.title.empty() ? entry.text : entry.title, 80), entry.text,
              provenance(entry));
    if (!entry.title.empty()) page.line("- Title: {}", entry.title);
    if (!entry.files.empty()) page.line("- Rests on: {}", join(entry.files, ", "));
    if (entry.stale) page.line("- Stale, since this has changed: {}", join(entry.changed, ", "));
    if (entry.superseded_by) page.line("- Superseded by {}", *entry.superseded_by);
  }
}

void render(const std::vector<Hit>& hits, Page& page) {
  if (hits.empty()) return page.text("Nothing was found.");
  for (const Hit& hit : hits) {
    if (&hit != hits.data()) page.blank();
    page.text(describe(hit), Tint::strong);
    write_indented(hit.text, page);
    if (!hit.more.empty()) page.text("More: " + hit.more, Tint::faint);
  }
}

std::vector<Command> brain_commands() {
  return {command<Search>(),    command<BrainAsk>(),    command<BrainAdd>(),   command<BrainShow>(),
          command<BrainList>(), command<BrainForget>(), command<BrainExport>()};
}

}  // namespace rig::api
