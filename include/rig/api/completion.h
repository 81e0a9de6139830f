// `rig completion`
#pragma once

#include "rig/api/wire.h"

namespace rig::api {

enum class Shell { bash, zsh, fish };
constexpr auto names_of(Shell) { return std::array{"bash", "zsh", "fish"}; }

struct Script {
  std::string text;
  void fields(auto& f) { f("script", text); }
};
inline void render(const Script& script, Page& page) { page.text(script.text); }

struct Completion {
  static constexpr Doc doc{
      .name = "completion",
      .summary = "Print the script that makes Tab complete rig's commands",
      .example = "rig completion fish > ~/.config/fish/completions/rig.fish",
      .details = "The script asks rig at each Tab, so it need not be printed again after an upgrade.",
      .group = Group::machine,
      .place = Place::client};
  Shell shell = Shell::bash;
  void describe(Params& p) { p.argument("shell", shell, "one of").required(); }
  using Reply = Script;
};

}  // namespace rig::api
