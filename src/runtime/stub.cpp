// The runtime of the scripted agent in libexec.
#include "rig/runtime/stub.h"

#include "agents.h"
#include "launching.h"
#include "reading.h"
#include "rig/base/ids.h"
#include "rig/base/text.h"
#include "transcripts.h"
#include "yaml_file.h"

namespace rig::runtime {
namespace {

using stub::Status;

std::optional<Status> status_in(std::string_view footer) {
  if (!footer.starts_with(stub::footer_start)) return std::nullopt;
  footer.remove_prefix(stub::footer_start.size());
  return enum_named<Status>(footer.substr(0, footer.find(' ')));
}

class Stub final : public Runtime {
 public:
  const Traits& traits() const override { return traits_; }

  fs::path config_folder(const Environment& environment, const fs::path& fallback) const override {
    const fs::path moved = variable(environment, traits_.config_variable);
    return moved.empty() ? fallback : moved;
  }

  Launch launch(const LaunchRequest& request) const override {
    Launch launch = begin_launch(request);
    if (request.resume.empty()) launch.conversation = random_uuid();
    stub::Setup setup{.address = request.address,
                      .conversation = launch.conversation,
                      .rig = request.rig,
                      .config = request.config};
    if (!request.seat->script.empty()) YamlValue::load(request.seat->script).read(setup.script);
    launch.arguments.push_back(add_file(launch, request, "stub.json", to_json(setup)));
    // Nothing reads it, but a team's author can see what a real agent would be told.
    add_file(launch, request, "briefing.md", briefing_with_skills(request));
    return launch;
  }

  Reading read(const Screen& screen) const override {
    const Grid grid{screen};
    const int footer = grid.filled_row_from(grid.size());
    const auto status = status_in(grid[footer].text);
    if (status == Status::dialog) {
      return dialog_reading("it asks for permission", "the footer says so");
    }
    const BoxArea box{.first = footer - 2, .end = footer - 1, .column = stub::prompt_mark.size()};
    if (!status || !screen.cursor_visible || screen.cursor_y != box.first ||
        !grid[box.first].text.starts_with(trim(stub::prompt_mark))) {
      return unrecognised(grid, screen);
    }
    const std::string notice = grid.words(grid.unindented_row_from(box.first - 2), box.first - 1);
    const LimitCause limit = mentions(notice, {"context"}) ? context_is_full : at_usage_limit;
    return box_reading(read_box(grid, screen, box), box,
                       {.activity = status == Status::working ? "the footer says that it is working" : "",
                        .limit = status == Status::limited ? std::optional{limit} : std::nullopt,
                        .turn_cut = status == Status::cut,
                        .notice = notice});
  }

  bool holds_only(const Reading& reading, std::string_view pasted) const override {
    const auto placeholder =
        fmt::format("{}{}{}", stub::placeholder_start, pasted.size(), stub::placeholder_end);
    return shows_placeholder(reading, placeholder, "") || shows_paste(reading, pasted);
  }

  bool announces_dialog(const api::Hook& hook) const override {
    return hook.event == api::HookEvent::permission_request;
  }

  std::optional<fs::path> find_transcript(const fs::path& config,
                                          std::string_view conversation) const override {
    fs::path file = stub::transcript_path(config, conversation);
    std::error_code unreadable;
    if (!is_conversation_id(conversation) || !fs::exists(file, unreadable)) return std::nullopt;
    return file;
  }

  std::vector<Utterance> read_transcript_line(std::string_view line) const override {
    const auto entry = Json::try_parse(line);
    const auto speaker = entry ? enum_named<Speaker>((*entry)["speaker"].text()) : std::nullopt;
    if (!speaker) return {};
    return Utterances{entry->root()}.add(*speaker, text_of((*entry)["text"])).take();
  }

  std::optional<Reckoning> read_usage_line(std::string_view line) const override {
    const auto entry = parse_if_it_has(line, {R"("usage")"});
    if (!entry || (*entry)["speaker"].text() != "usage") return std::nullopt;
    const int64_t tokens = count_of((*entry)["tokens"]);
    return Reckoning{.at = time_of(entry->root()),
                     .model = "stub",
                     .tokens = {.input = tokens},
                     .context = tokens,
                     .window = usual_window};
  }

 private:
  Traits traits_{.name = "stub",
                 .title = "the stub agent",
                 .program = libexec_program("rig-stub"),
                 .install_hint = "it is part of rig: build or install rig again",
                 .submit_keys = std::string{stub::submit_key},
                 .ready_hook = true,
                 .config_variable = "RIG_STUB_HOME"};
};

}  // namespace

std::shared_ptr<const Runtime> make_stub() { return std::make_shared<Stub>(); }

}  // namespace rig::runtime
