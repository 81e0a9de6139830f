// How the model changes. Nothing here does I/O: what must be done comes back as an Effect.
#pragma once

#include "rig/tui/model.h"

namespace rig::tui {

Effect on_input(Model& model, const Input& input);
void on_news(Model& model, api::News news);
void on_link_lost(Model& model);
void on_resize(Model& model, int width, int height);
// Progress, or the end, of a job.
void on_job_frame(Model& model, int job, const api::Frame& frame);
void on_visit_end(Model& model, const Visit& visit, int status, std::string_view output);

}  // namespace rig::tui
