// Counting the tokens in a conversation's files, a little more of them each time.
#pragma once

#include "rig/runtime/runtime.h"
#include "rig/store/usage.h"

namespace rig::seat {

struct TokenTally {
  struct File {
    uint64_t offset = 0;
    std::string model, request;
    api::Tokens counted;  // Of that request.

    void fields(auto& f) {
      f("offset", offset);
      f("model", model);
      f("request", request);
      f("counted", counted);
    }
  };

  Time since;  // What is older was not used by a seat: a person may open any conversation of theirs.
  std::map<std::string, File> files;  // By name.
  std::string model;
  std::optional<int64_t> context, first_context, window;

  void fields(auto& f) {
    f("since", since);
    f("files", files);
    f("model", model);
    f("context", context);
    f("firstContext", first_context);
    f("window", window);
  }
};

// Takes in what the files have gained. Returns that by minute and model, with no seat or task. It blocks.
std::vector<store::Spending> count_on(TokenTally& tally, const runtime::Runtime& runtime,
                                      const fs::path& transcript);

}  // namespace rig::seat
