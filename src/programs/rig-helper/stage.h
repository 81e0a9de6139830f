// Where the demo plays: a throwaway repository, RIG_HOME and tmux server, which all go when it does.
#pragma once

#include "rig/api/wire.h"
#include "throwaway.h"

namespace rig::helper {

class Stage {
 public:
  Stage(api::Style style, Duration reading_time);

  const fs::path& repository() const { return repository_; }

  // Each of these throws once the person has interrupted.
  void narrate(std::string_view text);
  // Runs `rig WORDS` for all to see.
  void show(const Arguments& words, api::Exit expected = api::Exit::done);
  // Runs it unseen, with --json.
  Json ask(Arguments words);
  void wait_until(std::string_view what, const std::function<bool()>& condition);
  void run_tool(const std::string& name, const Arguments& words);

 private:
  Finished execute(const fs::path& program, Arguments words) const;
  void print(std::string_view text, api::Tint tint) const;

  Throwaway place_{"demo"};
  api::Style style_;
  Duration reading_time_;
  fs::path repository_;
};

}  // namespace rig::helper
