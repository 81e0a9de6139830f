// Taking a task from stage to stage, with its row, its event and its messages, inside one transaction.
#pragma once

#include "rig/queue/edit.h"
#include "rig/task/records.h"

namespace rig::task {

class Change {
 public:
  Change(Database& writer, Job& changing, std::string who)
      : database(writer), job(changing), actor_(std::move(who)) {}

  // The row follows: claimed while the worker works, blocked while rig or a person has the next move.
  void enter(Stage stage, std::string reason = {});
  // Also tells whoever gave the task.
  void end(Stage stage, std::string reason = {});
  // To the worker, or to the person once it has gone back too often.
  void send_back(int& times, int limit, const std::string& reason, const std::string& message);
  // The present stage cannot go on until the person has seen to this.
  void interrupt(std::string cause);
  // After the checks.
  void go_on();

  void note(const std::string& text);
  void tell(const std::string& seat, std::string text);
  void open_review(api::ReviewRound round, const std::string& brief);
  // Does nothing if no review is under way.
  void close_review(api::Verdict verdict, const std::string& note);

  // Once a person has let the change pass.
  void dismiss_open_findings();

  Database& database;
  Job& job;

 private:
  queue::Edit edit() const { return {&database, std::string{api::rig_itself}, now()}; }
  void log() const;

  std::string actor_;
};

// Gives the task its id, number and worker, and stores it with its row.
void open_task(Database& database, Job& job);
// A message for a seat, or a row in the person's inbox.
void tell_delegator(Database& database, const std::string& delegator, const std::string& team,
                    const std::string& about, const std::string& summary, const std::string& text);
// For a call that belongs to no step of a task.
fs::path passing_scratch(const Home& home);
// Those that an earlier daemon left.
void remove_passing_scratch(const Home& home);
std::string last_note(const Database& database, const std::string& row);
inline std::string limit_alert(const Job& job) { return "review-limit:" + job.id; }
inline std::string tidy_alert(const Job& job) { return "tidy:" + job.id; }

}  // namespace rig::task
