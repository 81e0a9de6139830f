// Codex.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

class Codex final : public Runtime {
 public:
  const Traits& traits() const override;
  fs::path config_folder(const Environment& environment, const fs::path& fallback) const override;
  Launch launch(const LaunchRequest& request) const override;
  bool announces_dialog(const api::Hook& hook) const override;

  Reading read(const Screen& screen) const override;
  bool holds_only(const Reading& reading, std::string_view pasted) const override;

  std::optional<fs::path> find_transcript(const fs::path& config, std::string_view conversation) const override;
  std::vector<Utterance> read_transcript_line(std::string_view line) const override;
  std::optional<Reckoning> read_usage_line(std::string_view line) const override;
  void use_door(const Session& session, std::string_view text) const override;
  std::optional<std::string> open_conversation(const Session& session) const override;
};

}  // namespace rig::runtime
