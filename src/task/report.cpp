#include "rig/task/report.h"

#include <algorithm>
#include <map>

#include "rig/base/beneath.h"
#include "rig/base/text.h"

namespace rig::task {
namespace {

constexpr size_t most_listed = 40;
constexpr size_t most_changes = 1000;
constexpr size_t most_words = 2000;
constexpr size_t most_namesakes = 50;
constexpr size_t longest_name = 60;  // Of up to four bytes each.
constexpr size_t verdict_room = 512;

// "None" under the steps for the person would read as something to do.
std::string meant(std::string_view text) {
  constexpr std::array fillers{"none", "n/a", "na", "nothing", "-", "[]", "null"};
  const std::string plain{trim(plain_text(text))};
  std::string word = lowercase(plain);
  if (word.ends_with('.')) word.pop_back();
  return std::ranges::find(fillers, word) == fillers.end() ? plain : "";
}

std::string listing(std::span<const std::string> paths) {
  std::vector<std::string> shown;
  for (const std::string& path : paths.first(std::min(paths.size(), most_listed)))
    shown.push_back(shell_quote(path));
  return join(shown, " ") +
         (paths.size() > most_listed ? fmt::format(" and {} more", paths.size() - most_listed) : "");
}

std::string_view without_lead(std::string_view text, std::string_view marks) {
  return text.substr(std::min(text.find_first_not_of(marks), text.size()));
}

// "3: the reason" gives index 2 and the reason, if there are that many items.
std::optional<std::pair<size_t, std::string_view>> numbered(std::string_view line, size_t count) {
  line = without_lead(line, " \t-*#");
  const std::string_view rest = without_lead(line, "0123456789");
  const auto number = parse_integer(line.substr(0, line.size() - rest.size()));
  if (!number || *number < 1 || static_cast<size_t>(*number) > count) return std::nullopt;
  return std::pair{static_cast<size_t>(*number - 1), trim(without_lead(rest, " \t.:)-"))};
}

fs::path expanded(std::string path, const Desk& desk) {
  for (const auto& [name, folder] : {std::pair{"RIG_OUTPUTS", &desk.outputs}, {"TMPDIR", &desk.temporary}}) {
    path = replace_all(path, fmt::format("${{{}}}", name), folder->native());
    path = replace_all(path, fmt::format("${}", name), folder->native());
  }
  return (desk.worktree / path).lexically_normal();
}

// Of a longer one, a byte more than the limit. A seat could make even `folder` a link, so that is not followed.
std::optional<std::string> read_within(const fs::path& folder, const fs::path& relative) {
  const Fd file = open_file_beneath(folder.parent_path(), folder.filename() / relative);
  return file ? std::optional{read_range(file.get(), 0, api::largest_artifact + 1)} : std::nullopt;
}

std::string texts_of(const api::TaskReport& report) {
  return report.summary + ' ' + report.decisions + ' ' + report.verification + ' ' + report.open_questions +
         ' ' + report.steps_for_person;
}

// Those that could be paths.
std::vector<std::string> words_of(const api::TaskReport& report) {
  std::string text = texts_of(report);
  std::ranges::replace_if(
      text, [](char c) { return contains("\n\t'\"`()[]<>,;:", std::string_view{&c, 1}); }, ' ');
  std::vector<std::string> words;
  for (std::string_view word : split(text, ' ')) {
    if (word.ends_with('.')) word.remove_suffix(1);
    if (!word.empty() && std::ranges::find(words, word) == words.end()) words.emplace_back(word);
    if (words.size() == most_words) break;
  }
  return words;
}

}  // namespace

Submission::Submission(const Job& job, const api::SubmitReport& request, Desk desk)
    : report(request.report),
      findings(job.findings),
      done_when(job.done_when),
      desk_(std::move(desk)),
      began_(job.created) {
  for (std::string* text : {&report.summary, &report.decisions, &report.verification, &report.open_questions,
                            &report.steps_for_person}) {
    *text = meant(*text);
  }
  if (report.summary.empty())
    problems.emplace_back("The summary is empty. Say in --summary what you did or found.");
  const bool verifies = job.kind == TaskKind::verifier;
  const size_t limit = api::largest_report + (verifies ? done_when.size() * verdict_room : 0);
  if (const size_t size = texts_of(report).size() - 4; size > limit) {
    problems.push_back(
        fmt::format("The report holds {} bytes, and the limit is {}. Move the detail to a file in "
                    "$RIG_OUTPUTS, and name that with "
                    "--artifacts.",
                    size, format_size(limit)));
  }
  if (job.kind != TaskKind::change && !std::exchange(report.changes, {}).empty())
    problems.emplace_back("Nothing of this task lands. Leave --changes out.");
  read_paths();
  read_answers(request);
  if (verifies) read_standings();
}

bool Submission::is_temporary(const fs::path& path) const {
  if (is_within(path, desk_.worktree) || is_within(path, desk_.outputs)) return false;
  return is_within(path, desk_.temporary) || is_within(path, "/tmp") || is_within(path, "/var/tmp") ||
         is_within(path, "/dev/shm");
}

void Submission::read_paths() {
  if (report.changes.size() > most_changes) {
    problems.push_back(fmt::format("--changes is limited to {} paths. Name their folders.", most_changes));
    report.changes.resize(most_changes);
  }
  for (const std::string& given : std::exchange(report.changes, {})) {
    if (given.empty()) continue;
    const fs::path path = expanded(given, desk_);
    if (is_within(path, desk_.worktree)) {
      std::string relative = path.lexically_relative(desk_.worktree);
      if (relative.ends_with('/')) relative.pop_back();
      report.changes.push_back(std::move(relative));
    } else {
      problems.push_back(fmt::format(
          "--changes names {}, which is {}. Give paths from the top of {}.", shell_quote(given),
          is_temporary(path) ? "in a temp folder" : "outside your worktree", desk_.worktree.native()));
    }
  }
}

void Submission::read_answers(const api::SubmitReport& request) {
  const auto settle = [&](std::string_view answer, api::FindingState state) {
    const auto found = numbered(answer, findings.size());
    if (!found) {
      problems.push_back(
          fmt::format("'{}' does not begin with the number of a finding.", one_line(answer, 40)));
    } else if (state == api::FindingState::fixed || !found->second.empty()) {
      findings.at(found->first).state = state;
      findings.at(found->first).reason = one_line(found->second, verdict_room);
    }
  };
  for (const std::string& answer : request.fixed) {
    const bool is_list = answer.find_first_not_of("0123456789, ") == std::string::npos;
    const std::string numbers = replace_all(answer, ",", " ");
    for (const std::string_view part : is_list ? split(numbers, ' ') : std::vector<std::string_view>{answer}) {
      if (!part.empty()) settle(part, api::FindingState::fixed);
    }
  }
  for (const std::string& answer : request.dismissed) settle(answer, api::FindingState::dismissed);
  for (size_t i = 0; i < findings.size(); ++i) {
    if (findings[i].state != api::FindingState::open) continue;
    problems.push_back(
        fmt::format("Finding {0} is unanswered ({1}). Add --fixed {0}, or --dismissed '{0}: the reason'.",
                    i + 1, one_line(findings[i].text, 60)));
  }
}

void Submission::read_standings() {
  std::vector<bool> answered(done_when.size());
  for (const std::string_view line : lines_of(report.verification)) {
    const auto found = numbered(line, done_when.size());
    if (!found) continue;
    for (const api::Standing standing :
         {api::Standing::met, api::Standing::not_met, api::Standing::not_checked}) {
      const std::string word = fmt::format("{}:", name_of(standing));
      if (!lowercase(found->second).starts_with(word)) continue;
      api::DoneWhen& promise = done_when.at(found->first);
      promise.standing = standing;
      promise.evidence = trim(found->second.substr(word.size()));
      answered[found->first] = !promise.evidence.empty();
    }
  }
  for (size_t i = 0; i < done_when.size(); ++i) {
    if (answered[i]) continue;
    problems.push_back(
        fmt::format("Line {0} ({1}) has no verdict with evidence. Add a line to --verification: '{0} met: "
                    "EVIDENCE', '{0} not met: "
                    "EVIDENCE' or '{0} not checked: WHY'.",
                    i + 1, one_line(done_when[i].text, 60)));
  }
}

void Submission::read_artifacts() {
  if (report.artifacts.size() > api::most_artifacts) {
    problems.push_back(fmt::format("A report is limited to {} artifacts. Name fewer.", api::most_artifacts));
    return;
  }
  for (const std::string& given : std::exchange(report.artifacts, {})) {
    fs::path path = expanded(given, desk_);
    if (std::error_code absent; !fs::exists(path, absent) && fs::exists(desk_.outputs / given, absent))
      path = (desk_.outputs / given).lexically_normal();
    const std::string name = one_line(path.filename().native(), longest_name);
    const fs::path& root = is_within(path, desk_.outputs) ? desk_.outputs : desk_.worktree;
    std::optional<std::string> content;
    std::string fault;
    if (!is_within(path, root)) {
      fault = fmt::format("is {}. Copy it to $RIG_OUTPUTS, and name the copy",
                          is_temporary(path) ? "in a temp folder, and would be lost" : "outside your worktree");
    } else if (content = read_within(root, path.lexically_relative(root)); !content) {
      fault = "is missing, or is a folder or a link. Name a plain file";
    } else if (content->size() > api::largest_artifact) {
      fault = fmt::format("is larger than the limit of {}. Cut it down", format_size(api::largest_artifact));
    } else if (name.empty() || name == ".." || name.starts_with("check-") ||
               !artifacts.emplace(name, std::move(*content)).second) {
      fault = "has a name that is taken. Rename it";
    }
    if (!fault.empty()) problems.push_back(fmt::format("The artifact {} {}.", shell_quote(given), fault));
    report.artifacts.push_back(name);
  }
}

void Submission::look_for_temporary_files() {
  for (const std::string& word : words_of(report)) {
    if (!word.starts_with('/') && !word.starts_with('$')) continue;
    const fs::path path = expanded(word, desk_);
    std::error_code absent;
    if (!is_temporary(path) || !fs::is_regular_file(path, absent) ||
        fs::file_time_type::clock::to_sys(fs::last_write_time(path, absent)) < began_) {
      continue;
    }
    problems.push_back(
        fmt::format("The report names {}, in a temp folder, which will be gone. Copy it to $RIG_OUTPUTS and "
                    "add it to --artifacts, "
                    "or leave it out.",
                    word));
  }
}

void Submission::compare_with(const git::Survey& survey) {
  const auto complain = [&](std::span<const std::string> paths, std::string_view fault,
                            std::string_view remedy) {
    if (!paths.empty()) problems.push_back(fmt::format("{}: {}. {}.", fault, listing(paths), remedy));
  };
  complain(survey.unknown, "Named in --changes, but missing or ignored by git",
           "Correct each path, from the top of the worktree, or leave it out");
  complain(survey.unreported, "Changed, but not named in --changes",
           "Add each, or undo or delete it if it should not land");
  complain(survey.conflicted, "Still with conflict markers", "Resolve those");
  complain(survey.submodules, "Changed inside a submodule, which cannot land",
           "Undo that, and say under --steps what it needs");
  if (survey.files.empty() && survey.unreported.empty() && !report.changes.empty())
    complain(survey.litter, "Nothing would land, since these look like litter",
             "Name each that should land by its own path, or leave --changes out");
  report.left_out = survey.litter;
  // What is in a cache matters least.
  std::ranges::sort(report.left_out, {},
                    [](const std::string& file) { return std::pair{std::ranges::count(file, '/'), file}; });
  report.left_out.resize(std::min(report.left_out.size(), most_listed));
}

void Submission::keep_litter() {
  for (const std::string& file : report.left_out) {
    auto content = read_within(desk_.worktree, file);
    if (content && content->size() <= api::largest_artifact)
      artifacts.emplace("left-out-" + one_line(replace_all(file, "/", "-"), longest_name), std::move(*content));
  }
}

void Submission::require_sound() const {
  if (problems.empty()) return;
  throw Error{Code::invalid, "the report was not accepted:\n- " + join(problems, "\n- "),
              "put those right, then report again"}
      .named("report_bounced");
}

std::string commit_message(const Job& job, const api::TaskReport& report) {
  return fmt::format("{}\n\n{}\n", job.title, report.summary);
}

api::Excerpt excerpt_of(std::string_view text, std::optional<int> page) {
  std::string_view rest = text;
  if (!page) return {.text = valid_utf8(text)};
  api::Excerpt excerpt{.page = *page, .pages = 0};
  do {
    size_t length = rest.size();
    if (length > api::excerpt_bytes) {
      // After a whole line, or else a whole character.
      length = rest.substr(0, api::excerpt_bytes).rfind('\n') + 1;
      if (length < api::excerpt_bytes / 2) length = head_of(rest, api::excerpt_bytes).size();
    }
    if (++excerpt.pages == *page) excerpt.text = valid_utf8(rest.substr(0, length));
    rest.remove_prefix(length);
  } while (!rest.empty());
  if (*page < 1 || *page > excerpt.pages)
    throw Error{Code::usage, fmt::format("there is no page {}", *page),
                fmt::format("give 1 to {}", excerpt.pages)};
  return excerpt;
}

api::Excerpt read_artifact(const fs::path& folder, const std::string& name, std::optional<int> page) {
  if (const auto content = read_within(folder, name)) {
    if (content->find('\0') == std::string::npos) return excerpt_of(*content, page);
    return {.text = fmt::format("It is not text. The file is {}", (folder / name).native())};
  }
  std::vector<std::string> names;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator{folder, absent}) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  throw Error{Code::not_found, fmt::format("the task has no artifact '{}'", one_line(name)),
              names.empty() ? "it has none" : "it has " + join(names, ", ")};
}

std::vector<std::string> files_named_in(const api::TaskReport& report, const fs::path& worktree,
                                        std::span<const std::string> tracked) {
  std::vector<std::string> files;
  std::map<std::string, std::vector<std::string>, std::less<>> by_ending;
  for (const std::string& word : words_of(report)) {
    const fs::path path = (worktree / word).lexically_normal();
    if (std::error_code absent; is_within(path, worktree) && fs::is_regular_file(path, absent))
      files.push_back(path.lexically_relative(worktree));
    // A plain word, such as "build", seldom means the script of that name.
    if (std::ranges::any_of(word, [](char c) { return c < 'a' || c > 'z'; })) by_ending.try_emplace(word);
  }
  for (const std::string& path : tracked) {
    for (size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
      const auto named = by_ending.find(std::string_view{path}.substr(slash + 1));
      if (named != by_ending.end()) named->second.push_back(path);
    }
  }
  for (const auto& [ending, paths] : by_ending) {
    if (paths.size() <= most_namesakes) files.insert(files.end(), paths.begin(), paths.end());
  }
  return files;
}

}  // namespace rig::task
