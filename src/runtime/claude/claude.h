// Claude Code.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

class ClaudeCode final : public Runtime {
 public:
  // The one tool whose dialog has a text field, and takes a paste.
  static constexpr std::string_view question_tool = "AskUserQuestion";

  const Traits& traits() const override;
  fs::path config_folder(const Environment& environment, const fs::path& fallback) const override;
  Launch launch(const LaunchRequest& request) const override;
  bool announces_dialog(const api::Hook& hook) const override;

  Reading read(const Screen& screen) const override;
  bool holds_only(const Reading& reading, std::string_view pasted) const override;
  bool alters_paste(std::string_view text) const override;

  std::optional<fs::path> find_transcript(const fs::path& config, std::string_view conversation) const override;
  std::vector<Utterance> read_transcript_line(std::string_view line) const override;
  std::optional<Reckoning> read_usage_line(std::string_view line) const override;
  std::vector<fs::path> subagent_transcripts(const fs::path& transcript) const override;
  int64_t likely_window(const spec::Seat& seat, const Session& session, std::string_view model) const override;
  void use_door(const Session& session, std::string_view text) const override;
  bool keeps_door_waiting(const Session& session) const override;
  std::optional<std::string> open_conversation(const Session& session) const override;
};

}  // namespace rig::runtime
