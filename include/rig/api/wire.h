// What a client and the daemon say to each other: one line of JSON each way, over the socket or, from inside a
// sandbox, as files in the seat's mailbox. The daemon renders replies, so an older client shows newer ones.
#pragma once

#include "rig/api/command.h"
#include "rig/api/page.h"
#include "rig/base/error.h"
#include "rig/base/home.h"

namespace rig::api {

constexpr int protocol_version = 1;

constexpr size_t largest_message = 256 * kibibyte;
constexpr size_t largest_row_body = mebibyte;
// Room for a row's body and note in which every byte needs escaping.
constexpr size_t largest_request = 16 * mebibyte;

// The person's address, and that of rig itself.
constexpr std::string_view human = "human";
constexpr std::string_view rig_itself = "rig";

// Variables that rig gives a seat. They help to find things, and never establish who is calling.
constexpr const char* seat_variable = "RIG_SEAT";
constexpr const char* mailbox_variable = "RIG_MAILBOX";

// The endings of a mailbox's files. `busy` tells a client that its slow request has been taken up.
constexpr std::string_view request_suffix = ".request", reply_suffix = ".reply", busy_suffix = ".busy",
                           hook_suffix = ".hook";

struct Request {
  int protocol = protocol_version;
  Build build;
  // A client that loses the daemon sends the same request again, and the id makes that safe.
  std::string id;
  std::string command;
  RawJson arguments;
  Style style;
  fs::path folder;
  std::string as;
  Environment environment;

  void fields(auto& f) {
    f("protocol", protocol);
    f("build", build);
    f("id", id);
    f("command", command);
    f("arguments", arguments);
    f("style", style);
    f("folder", folder);
    f("as", as);
    f("environment", environment);
  }
};

struct Failure {
  Code code = Code::internal;
  std::string name, message, hint;

  static Failure from(const Error& error) { return {error.code(), error.name(), error.what(), error.hint()}; }
  Error error() const { return Error{code, message, hint}.named(name); }
  void fields(auto& f) {
    f("code", code);
    f("error", name);
    f("message", message);
    f("hint", hint);
  }
};

// Any number of `output` and `progress` frames may come before the `answer`.
enum class FrameKind { answer, output, progress };
constexpr auto names_of(FrameKind) { return std::array{"answer", "output", "progress"}; }

struct Frame {
  FrameKind kind = FrameKind::answer;
  int status = 0;
  std::string text;
  std::optional<Failure> failure;

  void fields(auto& f) {
    f("kind", kind);
    f("status", status);
    f("text", text);
    f("failure", failure);
  }
};

// The reply of a command that has nothing to add to what it has shown already.
struct Nothing {};

Frame failure_frame(const Error& error);
// One line of JSON that is valid UTF-8 and, shown on a terminal, holds no control character.
std::string json_line(std::string_view json);

template <class Reply>
Frame answer_frame(const Reply& reply, const Style& style) {
  Frame frame;
  if constexpr (codec::is_a<Reply, std::variant>) {
    frame = std::visit([&](const auto& chosen) { return answer_frame(chosen, style); }, reply);
  } else if constexpr (!std::is_same_v<Reply, Nothing>) {
    if constexpr (requires { exit_status(reply); }) frame.status = static_cast<int>(exit_status(reply));
    if (style.json) {
      frame.text = json_line(to_json(reply));
    } else {
      Page page{style};
      render(reply, page);
      frame.text = page.take();
    }
  }
  return frame;
}

}  // namespace rig::api
