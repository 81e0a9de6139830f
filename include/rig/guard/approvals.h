// Commands that wait for a person: each is a row for `human`, and a record that no seat can change.
#pragma once

#include "rig/api/approvals.h"
#include "rig/git/refs.h"
#include "rig/store/database.h"

namespace rig::guard {

// Where the command acts when it starts in `folder`. Nothing if that depends on a variable.
std::optional<fs::path> target_of(std::string_view command, fs::path folder);
// What the next two functions need to know of the command's target. It blocks.
git::Refs refs_for(const api::HeldCommand& held, const Environment& environment);
// Notes which commits the command is about.
void tie_to_commits(api::HeldCommand& held, const git::Refs& refs);
// What to run now so that it acts on the commits that were shown. Throws if nothing would.
std::string command_to_run(const api::HeldCommand& held, const git::Refs& refs);

// Returns its row. The same command asked for again takes the place of the one that waits.
std::string hold(store::Database& database, api::HeldCommand held, Time time);
// Throws unless the row is an open approval.
api::HeldCommand held_command(const store::Database& database, std::string_view row);
// Throws if another approver is running it.
void begin(store::Database& database, const api::HeldCommand& held, const ProcessId& approver, Time time);
// Closes the row, and tells the seat.
api::Approved finish(store::Database& database, std::string_view row, int status, std::string_view output,
                     Time time);

// A row for the person that takes a yes or a no, and runs nothing. Returns its id.
std::string ask_consent(store::Database& database, const std::string& asker, const std::string& summary,
                        const std::string& text, Time time);
bool has_consent(const store::Database& database, std::string_view row);

// Both close a row that is for the person, or free one that waits on them, and tell the seat. They return its
// address.
std::string answer(store::Database& database, std::string_view row, const std::string& text, Time time);
std::string deny(store::Database& database, std::string_view row, const std::string& reason, Time time);

bool is_granted(const store::Database& database, const api::HeldCommand& held, const git::Refs& refs);
// Throws unless it is a plain push that runs nothing of the repository's: nobody watches a granted command.
void grant(store::Database& database, const api::HeldCommand& held, const git::Refs& refs);
void revoke(store::Database& database, int64_t id);
std::vector<api::Grant> grants(const store::Database& database);

}  // namespace rig::guard
