#include "rig/delivery/typist.h"

#include "rig/base/text.h"

namespace rig::delivery {
namespace {

using api::OrderKind;

constexpr auto quiet_after_key = 400ms;
// Twice this stays within the time for which a keeper holds keys and a hook waits.
constexpr auto draw_patience = 2500ms;
constexpr auto first_pause = 250us;
constexpr auto longest_pause = 10ms;

std::string without_spaces(std::string_view text) {
  std::string result = replace_all(composed(text), "\xC2\xA0", "");
  std::erase_if(result, [](char c) { return c == ' ' || c == '\n' || c == '\t'; });
  return result;
}

}  // namespace

Task<std::unique_ptr<Typist>> Typist::begin(Loop& loop, Pane& pane) {
  Loop::Guard turn = co_await pane.typing().take();
  if (!pane.running()) throw Error{Code::unavailable, pane.verdict().reason};
  auto typist = std::make_unique<Typist>(loop, pane, std::move(turn));
  const api::Order hold{.kind = OrderKind::hold_keys};
  co_await typist->keeper_->ask(hold);
  // So that a large broadcast holds up neither other commands nor the messages that are half typed.
  co_await pane.look(tmux::Urgency::soon);
  co_return typist;
}

Typist::~Typist() { keeper_->tell({.kind = OrderKind::release_keys}); }

bool Typist::pane_is_quiet() const {
  return keeper_->status().since_key >= quiet_after_key && !keeper_->status().input_unread;
}

bool Typist::box_holds(const std::string& text) const {
  const runtime::Reading& reading = pane_->reading();
  if (!pane_->running() || !reading.can_submit || !pane_->runtime()->holds_only(reading, text)) return false;
  if (!keeper_->status().typed_since) return true;
  // A person has had the keyboard since the paste, so not one mark may differ.
  const std::string shown = without_spaces(reading.box_text);
  const bool is_placeholder =
      shown.starts_with('[') && shown.find(']') == shown.size() - 1 && !contains(shown, "[end");
  return is_placeholder || without_spaces(text).ends_with(shown);
}

Task<bool> Typist::look_until(const std::function<bool()>& done) {
  const auto deadline = Steady::now() + draw_patience;
  for (Steady::duration pause = first_pause;; pause = std::min<Steady::duration>(pause * 2, longest_pause)) {
    co_await pane_->look();
    if (done()) co_return true;
    if (!pane_->running() || Steady::now() > deadline) co_return false;
    co_await loop_->sleep(pause);
  }
}

Task<bool> Typist::paste(const std::string& text, const std::string& label) {
  const api::Order order{
      .kind = OrderKind::paste, .bytes = fmt::format("\x1b[200~{}\x1b[201~", text), .label = label};
  co_await keeper_->ask(order);
  // A dialog with no box has the keyboard, and its person should not be kept waiting.
  const std::function<bool()> settled = [&] {
    return box_holds(text) ||
           (pane_->reading().state == api::SeatState::dialog && pane_->reading().box == runtime::Box::absent);
  };
  co_await look_until(settled);
  co_return box_holds(text);
}

Task<bool> Typist::submit(const std::string& text) {
  const api::Order order{.kind = OrderKind::submit, .bytes = pane_->runtime()->traits().submit_keys};
  co_await keeper_->ask(order);
  const std::function<bool()> left = [&] {
    return pane_->reading().box != runtime::Box::text || !pane_->runtime()->holds_only(pane_->reading(), text);
  };
  co_return co_await look_until(left);
}

}  // namespace rig::delivery
