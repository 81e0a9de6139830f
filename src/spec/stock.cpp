#include "stock.h"

#include <algorithm>

#include "format.h"
#include "rig/base/embedded.h"
#include "rig/base/text.h"

namespace rig::embedded {
std::span<const EmbeddedFile> rigs();
std::span<const EmbeddedFile> culture();
}  // namespace rig::embedded

namespace rig::spec {
namespace {

using Texts = std::map<std::string_view, std::string_view>;

Texts texts_between(std::span<const EmbeddedFile> files, std::string_view prefix, std::string_view suffix) {
  Texts texts;
  for (const auto& [path, text] : files) {
    if (!path.starts_with(prefix) || !path.ends_with(suffix)) continue;
    texts[path.substr(prefix.size(), path.size() - prefix.size() - suffix.size())] = text;
  }
  return texts;
}

const Texts& texts_of(Stock kind) {
  static const std::array all{texts_between(embedded::rigs(), "", "/rig.yaml"),
                              texts_between(embedded::rigs(), "roles/", ".md"),
                              texts_between(embedded::culture(), "", ".md")};
  return all.at(static_cast<size_t>(kind));
}

}  // namespace

std::vector<std::string> stock_names(Stock kind) {
  std::vector<std::string> names;
  for (const auto& [name, text] : texts_of(kind)) names.emplace_back(name);
  return names;
}

std::string_view stock_text(Stock kind, std::string_view name) {
  if (name.starts_with(builtin_prefix)) name.remove_prefix(builtin_prefix.size());
  const auto found = texts_of(kind).find(name);
  return found == texts_of(kind).end() ? std::string_view{} : found->second;
}

void check_stock_name(Stock kind, const Node& reference, Problems& problems) {
  if (!stock_text(kind, reference.text).empty()) return;
  const std::string name = reference.text.substr(builtin_prefix.size());
  problems.error(
      reference.at,
      fmt::format("there is no built-in {} {}", kind == Stock::role ? "role" : "culture", quote(name)),
      problems.alternatives(name, stock_names(kind)));
}

std::string_view default_culture() { return trim(stock_text(Stock::culture, "default")); }

std::string_view example_team() {
  return std::ranges::find(embedded::rigs(), "example.yaml", &EmbeddedFile::path)->text;
}

std::optional<std::string_view> shared_equivalent(std::string_view id) {
  static const Texts cultures{{"openrig-core", ""},
                              {"claude-default-settings", ""},
                              {"claude-activity-hooks", ""},
                              {"codex-default-config", ""},
                              {"development-team", "teamwork"},
                              {"orchestration-team", "teamwork"},
                              {"review-team", "teamwork"},
                              {"systematic-debugging", "debugging"},
                              {"test-driven-development", "testing"},
                              {"verification-before-completion", "verifying"}};
  const auto found = cultures.find(id);
  if (found == cultures.end()) return std::nullopt;
  return stock_text(Stock::culture, found->second);
}

std::string_view role_replacing(std::string_view reference) {
  static const Texts roles{
      {"development/implementer", "builder"},  {"development/qa", "qa"},
      {"design/product-designer", "designer"}, {"orchestration/orchestrator", "lead"},
      {"product-management/pm", "advisor"},    {"review/independent-reviewer", "reviewer"}};
  if (reference.ends_with('/')) reference.remove_suffix(1);
  for (const auto& [ending, role] : roles) {
    // OpenRig's own team files climb to them, and people copy those files elsewhere.
    for (const std::string_view parent : {"/specs", "/.."}) {
      if (reference.ends_with(fmt::format("{}/agents/{}", parent, ending))) return role;
    }
  }
  return {};
}

}  // namespace rig::spec
