// The parts of a dashboard, each read at a bounded cost.
#pragma once

#include "rig/api/dashboard.h"
#include "rig/daemon/daemon.h"

namespace rig::daemon {

std::vector<api::TeamCard> team_cards(const Daemon& daemon);
api::SeatCard seat_card(const seat::Seat& seat);
api::RowCards inbox_cards(const store::Database& database);
api::RowCards queue_cards(const store::Database& database, const std::string& filter);
// The open ones and the newest, oldest first.
std::vector<api::TaskCard> task_cards(const store::Database& database);
std::optional<api::RowDetail> row_detail(const store::Database& database, const std::string& id);
Task<api::Preview> preview_of(Daemon& daemon, std::string address);

}  // namespace rig::daemon
