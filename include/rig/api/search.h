// `rig search`.
#pragma once

#include "rig/api/brain.h"

namespace rig::api {

enum class HitKind { conversation, row, note, report, decision };
constexpr auto names_of(HitKind) { return std::array{"conversation", "row", "note", "report", "decision"}; }

// Where a passage came from.
struct Origin {
  HitKind kind = HitKind::conversation;
  std::string team;
  std::string who;  // The seat whose conversation it is, or else the author.
  std::optional<std::string> speaker, conversation, row;
  std::optional<Time> at;

  void fields(auto& f) {
    f("kind", kind);
    f("rigName", team);
    f("who", who);
    f("role", speaker);
    f("conversationId", conversation);
    f("qitemId", row);
    f("ts", at);
  }
};

struct Hit : Origin {
  int64_t id = 0;
  std::string text;
  std::string more;  // The command that shows more of it.

  void fields(auto& f) {
    f("hitId", id);
    Origin::fields(f);
    f("text", text);
    f("more", more);
  }
};
void render(const std::vector<Hit>& hits, Page& page);

struct Search {
  static constexpr Doc doc{
      .name = "search",
      .summary = "Search conversations past and present, rows, reports and decisions",
      .example = "rig search why did we drop the retry",
      .details =
          "The best hits come first, each with where it came from and the command that shows more.\n"
          "A seat finds only the conversations that its edges let it look at.",
      .group = Group::memory};
  Words words;
  std::string team, seat;
  std::vector<HitKind> kinds;
  int limit = 10;
  std::optional<int64_t> show;
  void describe(Params& p) {
    p.argument("words", words.first, "a question, identifiers or paths").long_text(largest_entry);
    p.argument("more", words.rest, "further words");
    p.option("rig", team, "only this team's");
    p.option("seat", seat, "only this seat's conversations");
    p.option("kind", kinds, "only these sorts of hit");
    p.option("limit", limit, "at most this many hits");
    p.option("show", show, "in place of words: a hit's number, to read it with what surrounds it");
  }
  using Reply = std::vector<Hit>;
};

}  // namespace rig::api
