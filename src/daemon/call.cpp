#include "rig/daemon/call.h"

#include "rig/api/following.h"

namespace rig::daemon {

void Call::progress(std::string_view line) const {
  if (channel_)
    channel_->send(to_json(api::Frame{.kind = api::FrameKind::progress, .text = std::string{line}}) + '\n');
}

void Call::require_stream() const {
  if (!channel_)
    throw Error{Code::refused, "--follow does not work from inside a sandbox",
                "run the command again without it"};
}

Task<bool> Call::stream_text(std::string text, std::string bookmark) const {
  require_stream();
  const api::MarkedFrame frame{{.kind = api::FrameKind::output, .text = std::move(text)}, std::move(bookmark)};
  channel_->send(to_json(frame) + '\n');
  for (bool flushed = false; !flushed && !abandoned();) flushed = co_await channel_->flush(1min);
  co_return !abandoned();
}

}  // namespace rig::daemon
