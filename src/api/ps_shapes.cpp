#include "rig/api/ps_shapes.h"

#include <algorithm>
#include <map>

#include "rig/base/json_text.h"
#include "rig/base/text.h"

namespace rig::api {
namespace {

constexpr std::string_view prefix_key = "name-prefix";

template <class Line>
constexpr bool is_team = std::is_same_v<Line, TeamLine>;
template <class Line>
constexpr const char* total_key = is_team<Line> ? "totalRigs" : "totalNodes";

template <class Line>
void require_field(std::string_view option, std::string_view name) {
  const Json blank = Json::parse(to_json(Line{}));
  std::vector<std::string> names;
  for (const auto& [key, value] : blank.root().members()) names.emplace_back(key);
  if (std::ranges::count(names, name) > 0) return;
  throw Error{
      Code::usage,
      fmt::format("--{}: a {} has no field '{}'", option, is_team<Line> ? "team" : "seat", one_line(name)),
      suggest(name, names, "use one of: " + join(names, ", "))};
}

template <class Line>
void keep_matching(std::vector<Line>& lines, std::string_view condition) {
  const size_t equals = condition.find('=');
  if (equals == std::string_view::npos) {
    throw Error{Code::usage, fmt::format("--filter: '{}' is not FIELD=VALUE", one_line(condition)),
                "write it as --filter rigName=starter"};
  }
  const std::string_view key = trim(condition.substr(0, equals));
  const std::string_view wanted = trim(condition.substr(equals + 1));
  if (key != prefix_key) require_field<Line>("filter", key);
  std::erase_if(lines, [&](const Line& line) {
    const Json json = Json::parse(to_json(line));
    return key == prefix_key ? !json["rigName"].text().starts_with(wanted) : as_text(json[key]) != wanted;
  });
}

template <class Line>
Reshaped summary_of(const std::vector<Line>& lines) {
  std::map<std::string, int> counts;
  int running = 0;
  for (const Line& line : lines) {
    if constexpr (is_team<Line>) {
      ++counts[std::string{name_of(line.status())}];
      running += line.count([](const SeatLine& seat) { return seat.is_live(); });
    } else {
      ++counts[std::string{name_of(line.state)}];
      running += line.is_live() ? 1 : 0;
    }
  }
  JsonWriter out;
  codec::FieldWriter field{&out.begin_object()};
  field(total_key<Line>, lines.size());
  field("totalRunning", running);
  field(is_team<Line> ? "byStatus" : "byState", counts);
  std::string text = counted(lines.size(), is_team<Line> ? "team" : "seat");
  for (const char* separator = ":"; const auto& [name, count] : counts)
    text += fmt::format("{} {} {}", std::exchange(separator, ","), count, name);
  return {{out.end_object().take()}, [text](Page& page) { page.text(text); }};
}

template <class Line>
Ps::Reply reshape(const Ps& request, std::vector<Line> lines) {
  if (request.summary && !request.fields.empty())
    throw Error{Code::usage, "give --summary or --fields, not both"};
  for (const std::string& name : request.fields) require_field<Line>("fields", name);
  for (const std::string& condition : request.filters) keep_matching(lines, condition);
  if (request.summary) return summary_of(lines);
  const size_t total = lines.size();
  if (request.limit) lines.resize(std::min(total, static_cast<size_t>(std::max(*request.limit, 0))));
  if (!request.limit && request.fields.empty() && request.filters.empty()) return lines;

  JsonWriter out;
  out.begin_object().key("entries").begin_array();
  std::vector<TableRow> rows;
  for (const Line& line : lines) {
    if (request.fields.empty()) {
      encode(out, line);
      continue;
    }
    const Json json = Json::parse(to_json(line));
    TableRow& row = rows.emplace_back();
    out.begin_object();
    for (const std::string& name : request.fields) {
      out.key(name).raw(json[name] ? json[name].serialize() : "null");
      row.emplace_back(json[name] ? as_text(json[name]) : "-");
    }
    out.end_object();
  }
  codec::FieldWriter field{&out.end_array()};
  field(total_key<Line>, total);
  field("truncated", lines.size() < total);
  return Reshaped{{out.end_object().take()},
                  [lines = std::move(lines), rows = std::move(rows), names = request.fields](Page& page) {
                    if (lines.empty()) return page.text("Nothing matches.");
                    if (names.empty()) return render(lines, page);
                    page.table({names.begin(), names.end()}, rows);
                  }};
}

}  // namespace

Ps::Reply shape(const Ps& request, std::vector<TeamLine> teams) { return reshape(request, std::move(teams)); }
Ps::Reply shape(const Ps& request, std::vector<SeatLine> seats) { return reshape(request, std::move(seats)); }

}  // namespace rig::api
