#include "rig/task/questions.h"

#include "rig/base/text.h"
#include "rig/guard/approvals.h"
#include "rig/queue/edit.h"
#include "rig/task/records.h"

namespace rig::task {

api::Asked ask(Database& database, const std::string& seat, const std::string& task, const api::Ask& request) {
  const std::string question{trim(plain_text(request.question))};
  if (question.empty()) throw Error{Code::usage, "the question is empty"};
  const queue::Edit edit{&database, seat, now()};
  const std::optional<Job> job = find_job(database, task);
  api::Asked asked{.whom = job && !request.approval ? job->delegator : std::string{api::human}};
  if (request.approval) {
    asked.row = guard::ask_consent(database, seat, "Approve: " + one_line(question), question, edit.now);
  } else {
    queue::Record row;
    row.id = asked.row = queue::unused_id(database);
    row.destination = asked.whom;
    row.tags = {"question"};
    row.summary =
        job ? fmt::format("Question about task {}: {}", job->number, one_line(question)) : one_line(question);
    row.body = asked.whom == api::human
                   ? fmt::format("{}\n\nTo answer: rig answer {} TEXT", question, row.id)
                   : fmt::format("{}\n\nTo answer: rig queue done {} --note TEXT", question, row.id);
    queue::open_row(edit, std::move(row));
  }
  if (!job) return asked;
  const api::ReviewRound* round = job->pending_review();
  const bool reviews = round != nullptr && round->reviewer == seat;
  if (reviews || (seat == job->worker && job->stage == Stage::working)) {
    queue::apply(edit, queue::get_record(database, reviews ? round->row : job->id),
                 {.verb = api::Verb::block, .target = asked.row, .quiet = true});
  }
  return asked;
}

}  // namespace rig::task
