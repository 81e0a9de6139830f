// The one place where rig types. From its first look until it goes, a person's keys wait in the keeper and the
// hooks that announce dialogs wait in the daemon.
#pragma once

#include "rig/delivery/pane.h"

namespace rig::delivery {

class Typist {
 public:
  // Takes the pane's turn, holds the keys, and looks.
  static Task<std::unique_ptr<Typist>> begin(Loop& loop, Pane& pane);
  Typist(Loop& loop, Pane& pane, Loop::Guard turn)
      : loop_(&loop), pane_(&pane), keeper_(pane.keeper()), turn_(std::move(turn)) {}
  Typist(const Typist&) = delete;
  Typist& operator=(const Typist&) = delete;
  ~Typist();

  // Whether the screen can be trusted: a key that was just typed may not be drawn yet.
  bool pane_is_quiet() const;
  // Whether the box holds that text and nothing else, and may be submitted.
  bool box_holds(const std::string& text) const;

  // True once the box is seen to hold it.
  Task<bool> paste(const std::string& text, const std::string& label);
  // True once the text has left the box.
  Task<bool> submit(const std::string& text);

 private:
  Task<bool> look_until(const std::function<bool()>& done);

  Loop* loop_;
  Pane* pane_;
  std::shared_ptr<KeeperLink> keeper_;
  Loop::Guard turn_;
};

}  // namespace rig::delivery
