// Who is told what. A wake is one line that points at a row, and never holds its body. Each costs an agent a
// turn, so an empty text, which means that nobody is woken, is the usual answer.
#pragma once

#include "rig/queue/edit.h"

namespace rig::queue {

std::string new_row_wake(const Record& record);
std::string reminder_wake(const Record& record);
// For the owner of a row that `actor` has just moved out of `from`.
std::string owner_wake(const Record& record, RowState from, const Step& step, std::string_view actor);
// For the seat that was working on a row until `actor` gave it to another.
std::string moved_away_notice(const Record& record, std::string_view actor);
// For the source of a row that has just closed.
std::string source_wake(const Record& record, const Step& step, std::string_view actor);
// How a row ended, with the whole note, for those that waited on it.
std::string ending_of(const Record& record, const Step& step, std::string_view actor);

}  // namespace rig::queue
