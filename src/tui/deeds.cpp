#include "deeds.h"

#include "parts.h"
#include "rig/api/handover.h"
#include "rig/api/machine.h"
#include "rig/api/tasks.h"
#include "rig/api/teams.h"
#include "rig/base/text.h"
#include "rig/cli/command_line.h"

namespace rig::tui {
namespace {

constexpr size_t longest_diff = mebibyte;

template <class Request>
Job job(Request request, std::string doing) {
  return {.doc = &Request::doc, .arguments = api::write_request(std::move(request)), .doing = std::move(doing)};
}

template <class Request>
Request about_seat(const std::string& seat) {
  Request request;
  request.seat = seat;
  return request;
}

template <class Request>
Request about_row(const std::string& id) {
  Request request;
  request.id = id;
  return request;
}

Job job_for(const Action& action, const std::string& typed) {
  const std::string& target = action.target;

  switch (action.deed) {
    case Deed::send: return job(api::Send{.seat = target, .text = typed}, "Sending to " + target);
    case Deed::goal: return job(api::Do{.text = typed, .team = target}, "Giving the goal");
    case Deed::answer: return job(api::Answer{.id = target, .text = typed}, "Replying");
    case Deed::resolve: return job(api::QueueResolve{.id = target, .decision = typed}, "Resolving");
    case Deed::deny: return job(api::Deny{.id = target, .reason = typed}, "Denying");
    case Deed::dismiss: return job(about_row<api::QueueDone>(target), "Dismissing");
    case Deed::pause: return job(about_seat<api::PauseSeat>(target), "Pausing " + target);
    case Deed::resume: return job(about_seat<api::ResumeSeat>(target), "Resuming " + target);
    case Deed::pause_team: return job(api::PauseTeam{.rig = target}, "Pausing " + target);
    case Deed::resume_team: return job(api::ResumeTeam{{.rig = target}}, "Resuming " + target);
    case Deed::launch: return job(api::LaunchSeats{.target = target}, "Starting " + target);
    case Deed::up: return job(api::Up{.source = target}, "Starting the team");
    case Deed::new_team: return job(api::Up{.source = std::string{trim(typed)}}, "Starting the team");
    case Deed::down: return job(api::Down{.rig = target}, "Stopping " + target);
    case Deed::diff: return job(about_row<api::DiffTask>(target), "Reading the diff");
    case Deed::retry: return job(about_row<api::RetryTask>(target), "Trying again");
    case Deed::cancel: return job(about_row<api::CancelTask>(target), "Canceling");
    case Deed::start_daemon: return job(api::StartDaemon{}, "Starting the daemon");
    default: throw std::logic_error{"that deed is no job"};
  }
}

std::string label_for(const Model& model, const Action& action) {
  const Item item = model.selected ? *selection(model) : Item{};
  const api::RowCard* row = row_of(model.facts, item);
  const api::TaskCard* task = task_of(model.facts, item);
  const std::string asker = row != nullptr && !row->seat.empty() ? row->seat : action.target;
  if (action.deed == Deed::answer && task != nullptr && task->waits_for_person())
    return fmt::format("What must change in task {}", task->number);
  switch (action.deed) {
    case Deed::send: return "Message to " + action.target;
    case Deed::goal:
      return action.target.empty() ? "Goal for this repository's team" : "Goal for " + action.target;
    case Deed::answer: return "Your reply to " + asker;
    case Deed::resolve: return "How the wait of " + action.target + " ends";
    case Deed::deny: return "Say no to " + asker + ", with a reason if you like";
    case Deed::new_team: return "Start a team here: its name, such as starter, or its file";
    default: return {};
  }
}

Sheet approval_sheet(const Facts& facts) {
  const api::HeldCommand& held = *facts.row->held;
  const bool is_command = !held.command.empty();  // Otherwise a plan, or a request in words.
  return {.title = "Approve " + facts.row->row.id,
          .text = paragraphs(describe(held)),
          .effect = Visit{.words = {"approve", "--", facts.row->row.id}, .shows_output = is_command},
          .verb = is_command ? "run it" : "approve it",
          .basis = basis_of(facts)};
}

Sheet landing_sheet(const Model& model, const Action& action) {
  const Facts& facts = model.facts;
  const api::TaskView& task = *facts.row->task;
  Lines text =
      paragraphs(fmt::format("This puts one commit, {:.10}, on your branch {}.", task.commit, task.target));
  if (task.stage == api::Stage::needs_person && !facts.row->can_retry)
    text.emplace_back("This overrules any check or review that it has not passed.", looks::bad);
  text.emplace_back();
  append(text, task_verdicts(task, text_width(areas_of(model).body)));
  auto request = about_row<api::Land>(task.id);
  request.commit = task.commit;
  Job landing = job(std::move(request), "Landing");
  landing.action = action;
  return {.title = fmt::format("Land task {}", task.number),
          .text = std::move(text),
          .effect = std::move(landing),
          .verb = "land it",
          .basis = basis_of(facts)};
}

}  // namespace

std::string basis_of(const Facts& facts) {
  if (!facts.row) return {};
  const auto& task = facts.row->task;
  return fmt::format("{} {} {} {}", facts.row->row.id, name_of(facts.row->row.state),
                     task ? name_of(task->stage) : "", task ? task->commit : "");
}

Effect complete(const Action& action, const std::string& typed) {
  Job result = job_for(action, typed);
  result.action = action;
  result.typed = typed;
  result.wants_colour = action.deed == Deed::diff;
  return result;
}

Effect begin(Model& model, const Action& action) {
  if (std::string label = label_for(model, action); !label.empty()) {
    const auto draft = model.drafts.extract({action.deed, action.target});
    model.prompt = {action, std::move(label), Editor{draft ? draft.mapped() : ""}};
    return Wish::nothing;
  }
  switch (action.deed) {
    case Deed::attach: return Visit{.words = {"attach", "--", action.target}};
    case Deed::read: model.zoomed = !model.zoomed; break;
    case Deed::approve: model.sheet = approval_sheet(model.facts); break;
    case Deed::land: model.sheet = landing_sheet(model, action); break;
    case Deed::cancel:
      model.sheet = {.title = fmt::format("Cancel task {}", model.facts.row->task->number),
                     .text = paragraphs(model.facts.row->task->title +
                                        "\n\nThis ends its worker. The work so far is saved on a ref."),
                     .effect = complete(action, ""),
                     .verb = "cancel it",
                     .basis = basis_of(model.facts)};
      break;
    case Deed::down:
      model.sheet = {.title = "Stop " + action.target,
                     .text = paragraphs("This ends the team's agents, and all that they started.\n"
                                        "Starting it again brings their conversations back."),
                     .effect = complete(action, ""),
                     .verb = "stop it"};
      break;
    default: return complete(action, "");
  }
  return Wish::nothing;
}

Sheet diff_sheet(const Facts& facts, const std::string& id, std::string_view diff) {
  const api::TaskCard* task = task_of(facts, {Kind::task, id});
  Sheet sheet{.title = task != nullptr ? fmt::format("Task {}: {}", task->number, task->title) : id,
              .text = read_screen(diff.substr(0, longest_diff))};
  if (diff.size() > longest_diff)
    sheet.text.emplace_back(fmt::format("… `rig task diff {}` has the rest.", id), looks::attention);
  return sheet;
}

Sheet consent_to(const Job& up, const api::Failure& failure) {
  Job accepted = up;
  accepted.arguments = cli::accepting(up.arguments, failure);
  return {
      .title = "Start this team?", .text = paragraphs(failure.message), .effect = accepted, .verb = "start it"};
}

}  // namespace rig::tui
