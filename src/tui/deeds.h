// From an action to the command that carries it out.
#pragma once

#include "rig/tui/model.h"

namespace rig::tui {

// May open a prompt or a sheet instead.
Effect begin(Model& model, const Action& action);
// With what was typed at the action's prompt.
Effect complete(const Action& action, const std::string& typed);
// What a yes about the selected row rests on.
std::string basis_of(const Facts& facts);
Sheet diff_sheet(const Facts& facts, const std::string& id, std::string_view diff);
// Asks for the yes that `rig up` would have asked for.
Sheet consent_to(const Job& up, const api::Failure& failure);

}  // namespace rig::tui
