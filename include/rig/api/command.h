// A command is declared once, as a struct:
//
//   struct Capture {
//     static constexpr Doc doc{.name = "capture", .summary = "Show a seat's screen"};
//     std::string seat;
//     int lines = 20;
//     void describe(Params& p) {
//       p.argument("seat", seat, "whose screen").required();
//       p.option("lines", lines, "how many lines");
//     }
//     using Reply = Screenful;
//   };
//
// The command line, --help, the wire format and the MCP tools all come from that. A reply has `fields` (see
// codec.h), a `render(const Reply&, Page&)`, and an `exit_status(const Reply&)` if it is not always `done`.
#pragma once

#include <functional>
#include <span>

#include "rig/base/codec.h"

namespace rig::api {

enum class Group { everyday, messages, queue, tasks, memory, teams, files, machine, hidden };
// The client hands what needs heavy libraries but no daemon to the helper program.
enum class Place { daemon, client, helper };
enum class Audience { anyone, person };
enum class Exit { done = 0, failed = 1, usage = 2, waiting = 3 };

struct Doc {
  std::string_view name;  // Its words: "queue claim".
  std::string_view summary;
  std::string_view example;
  std::string_view details;  // Further paragraphs for --help.
  Group group = Group::everyday;
  Place place = Place::daemon;
  Audience audience = Audience::anyone;
  bool needs_environment = false;  // It may launch agents, which get the caller's environment.
};

enum class ParamKind { flag, text, number, duration, time, list };

struct Param {
  std::string_view name, help;
  ParamKind kind = ParamKind::text;
  std::vector<std::string> choices;
  bool is_positional = false;
  bool is_required = false;
  bool is_path = false;
  bool has_file_form = false;
  bool takes_several = false;
  char short_name = 0;
  size_t text_limit = 0;

  Param& required() { return set(is_required); }
  // The client makes it absolute.
  Param& path() { return set(is_path); }
  // Adds --NAME-file, which the client reads: a sandboxed caller must not borrow the daemon's sight.
  Param& or_file() { return set(has_file_form); }
  // A list option that takes each word up to the next option, whole, in place of splitting at commas.
  Param& several() { return set(takes_several); }
  Param& letter(char name_letter) {
    short_name = name_letter;
    return *this;
  }
  // Free text of at most `limit` bytes, for which `-` reads standard input.
  Param& long_text(size_t limit) {
    text_limit = limit;
    return *this;
  }

  void* field = nullptr;
  void (*read)(JsonView, void*) = nullptr;
  void (*write)(JsonWriter&, const void*) = nullptr;

 private:
  Param& set(bool& property) {
    property = true;
    return *this;
  }
};

// The parameters of one request, bound to its fields. A list option may be repeated, and splits at commas.
class Params {
 public:
  // Required arguments are filled first, so an optional one may come before them.
  template <class T>
  Param& argument(std::string_view name, T& field, std::string_view help) {
    Param& param = option(name, field, help);
    param.is_positional = true;
    return param;
  }

  template <class T>
  Param& option(std::string_view name, T& field, std::string_view help) {
    Param& param = list_.emplace_back();
    param.name = name;
    param.help = help;
    param.field = &field;
    param.read = [](JsonView in, void* to) { decode(in, *static_cast<T*>(to)); };
    param.write = [](JsonWriter& out, const void* from) { encode(out, *static_cast<const T*>(from)); };
    classify<T>(param);
    return param;
  }

  Param& flag(std::string_view name, bool& field, std::string_view help) { return option(name, field, help); }

  std::span<const Param> list() const { return list_; }
  // Fills the fields from an object keyed by the names. Throws a usage error that names the parameter.
  void read(JsonView arguments) const;
  std::string write() const;
  void own(std::shared_ptr<void> request) { request_ = std::move(request); }

 private:
  template <class T>
  static void classify(Param& param) {
    if constexpr (codec::is_a<T, std::optional>) {
      classify<typename T::value_type>(param);
    } else if constexpr (codec::is_a<T, std::vector>) {
      classify<typename T::value_type>(param);
      param.kind = ParamKind::list;
    } else if constexpr (NamedEnum<T>) {
      param.choices = all_names<T>();
    } else if constexpr (std::is_same_v<T, bool>) {
      param.kind = ParamKind::flag;
    } else if constexpr (std::is_integral_v<T>) {
      param.kind = ParamKind::number;
    } else if constexpr (std::is_same_v<T, Duration>) {
      param.kind = ParamKind::duration;
    } else if constexpr (std::is_same_v<T, Time>) {
      param.kind = ParamKind::time;
    }
  }

  std::vector<Param> list_;
  std::shared_ptr<void> request_;
};

template <class Request>
Request read_request(JsonView arguments) {
  Request request;
  Params params;
  request.describe(params);
  params.read(arguments);
  return request;
}

template <class Request>
std::string write_request(Request request) {
  Params params;
  request.describe(params);
  return params.write();
}

// A declaration with its type erased, for the front ends.
struct Command {
  const Doc* doc;
  Params (*params)();  // Bound to a request of their own, which holds the defaults.
};

template <class Request>
constexpr Command command() {
  return {&Request::doc, [] {
            auto request = std::make_shared<Request>();
            Params params;
            request->describe(params);
            params.own(std::move(request));
            return params;
          }};
}

const std::vector<Command>& all_commands();
const Command* find_command(std::string_view name);

}  // namespace rig::api
