// pi. It has no hooks of its own, so an extension stands in for them.
#pragma once

#include "rig/runtime/runtime.h"

namespace rig::runtime {

class Pi final : public Runtime {
 public:
  const Traits& traits() const override;
  fs::path config_folder(const Environment& environment, const fs::path& fallback) const override;
  Launch launch(const LaunchRequest& request) const override;

  Reading read(const Screen& screen) const override;
  bool holds_only(const Reading& reading, std::string_view pasted) const override;
  bool alters_paste(std::string_view text) const override;

  std::optional<fs::path> find_transcript(const fs::path& config, std::string_view conversation) const override;
  std::vector<Utterance> read_transcript_line(std::string_view line) const override;
  std::optional<Reckoning> read_usage_line(std::string_view line) const override;
  void use_door(const Session& session, std::string_view text) const override;
};

}  // namespace rig::runtime
