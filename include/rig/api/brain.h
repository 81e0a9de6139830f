// `rig brain`: what is known about a repository.
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

constexpr size_t largest_entry = 64 * kibibyte;

enum class EntryKind { note, module, convention, decision, answer, report };
constexpr auto names_of(EntryKind) {
  return std::array{"note", "module", "convention", "decision", "answer", "report"};
}

struct EntrySource {
  std::string who;  // A seat's address, or `human`.
  std::string task, commit;
  Time at;

  void fields(auto& f) {
    f("who", who);
    f("task", task);
    f("commit", commit);
    f("ts", at);
  }
};

struct Entry {
  std::string id;
  EntryKind kind = EntryKind::note;
  std::string title;  // For an answer, its question.
  std::string text;
  EntrySource source;
  std::vector<std::string> files;  // Relative to the top of the repository.
  bool stale = false;
  std::vector<std::string> changed;  // Of `files`, in the asker's checkout or worktree.
  std::optional<std::string> superseded_by;

  void fields(auto& f) {
    f("id", id);
    f("kind", kind);
    f("title", title);
    f("text", text);
    f("source", source);
    f("files", files);
    f("stale", stale);
    f("changedFiles", changed);
    f("supersededBy", superseded_by);
  }
};
void render(const Entry& entry, Page& page);
// Each with its source, and cut short if it is long. This is also the form for a task's brief.
void render(const std::vector<Entry>& entries, Page& page);

// In JSON these are as the entry, or the list, alone.
struct EntryAdded : Entry {};
void render(const EntryAdded& entry, Page& page);
struct EntryLine : Entry {};
void render(const std::vector<EntryLine>& entries, Page& page);
struct EntryExported : Entry {};
void render(const std::vector<EntryExported>& entries, Page& page);

struct EntryForgotten {
  std::string id;
  void fields(auto& f) { f("id", id); }
};
void render(const EntryForgotten& entry, Page& page);

struct BrainRequest {
  std::string repository;
  void describe(Params& p) {
    p.option("repository", repository, "another repository's folder (for a person only)").path();
  }
};

struct BrainAdd : BrainRequest {
  static constexpr Doc doc{
      .name = "brain add",
      .summary = "Keep something that is known about this repository, for all its teams",
      .example = "rig brain add 'Prices are whole cents, never floats' --kind convention --file src/money.py",
      .details = "Name the files that it rests on: once one of them changes, the entry is marked stale.",
      .group = Group::memory};
  std::string text, title, supersedes;
  EntryKind kind = EntryKind::note;
  std::vector<std::string> files;
  void describe(Params& p) {
    p.argument("text", text, "what is known").required().long_text(largest_entry);
    p.option("file", files, "a file or folder that it rests on").path();
    p.option("kind", kind, "what sort of entry it is");
    p.option("title", title, "a heading, or the question that it answers");
    p.option("supersedes", supersedes, "the id of an entry that this one replaces");
    BrainRequest::describe(p);
  }
  using Reply = EntryAdded;
};

// Words may be given one by one, or as a single text.
struct Words {
  std::string first;
  std::vector<std::string> rest;

  std::string text() const;
};

struct BrainAsk : BrainRequest {
  static constexpr Doc doc{
      .name = "brain ask",
      .summary = "Find what is already known about this repository, before looking into it again",
      .example = "rig brain ask 'where are prices rounded?'",
      .details =
          "The best entries come first, each with its source. One whose files have changed is marked stale:\n"
          "check it before you rely on it.",
      .group = Group::memory};
  Words words;
  int limit = 5;
  void describe(Params& p) {
    p.argument("words", words.first, "a question, identifiers or paths").required().long_text(largest_entry);
    p.argument("more", words.rest, "further words");
    p.option("limit", limit, "at most this many entries");
    BrainRequest::describe(p);
  }
  using Reply = std::vector<Entry>;
};

struct BrainShow : BrainRequest {
  static constexpr Doc doc{.name = "brain show",
                           .summary = "Show the whole of an entry",
                           .example = "rig brain show b12",
                           .group = Group::memory};
  std::string id;
  void describe(Params& p) {
    p.argument("id", id, "the entry").required();
    BrainRequest::describe(p);
  }
  using Reply = Entry;
};

struct BrainList : BrainRequest {
  static constexpr Doc doc{.name = "brain list",
                           .summary = "List this repository's entries, newest first",
                           .example = "rig brain list --stale",
                           .group = Group::memory};
  std::optional<EntryKind> kind;
  bool stale = false, all = false;
  int limit = 50;
  void describe(Params& p) {
    p.option("kind", kind, "only this sort");
    p.flag("stale", stale, "only those whose files have changed");
    p.flag("all", all, "also those that were superseded").letter('a');
    p.option("limit", limit, "at most this many entries");
    BrainRequest::describe(p);
  }
  using Reply = std::vector<EntryLine>;
};

struct BrainForget : BrainRequest {
  static constexpr Doc doc{
      .name = "brain forget",
      .summary = "Delete an entry",
      .example = "rig brain forget b12",
      .details = "What it superseded counts again. A seat can forget only its own entries.",
      .group = Group::memory};
  std::string id;
  void describe(Params& p) {
    p.argument("id", id, "the entry").required();
    BrainRequest::describe(p);
  }
  using Reply = EntryForgotten;
};

struct BrainExport : BrainRequest {
  static constexpr Doc doc{.name = "brain export",
                           .summary = "Print this repository's entries as Markdown",
                           .example = "rig brain export > brain.md",
                           .group = Group::memory};
  bool all = false;
  void describe(Params& p) {
    p.flag("all", all, "also those that were superseded").letter('a');
    BrainRequest::describe(p);
  }
  using Reply = std::vector<EntryExported>;
};

}  // namespace rig::api
