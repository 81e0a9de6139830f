#include "rig/api/messages.h"

#include "rendering.h"

namespace rig::api {

void render(const Delivery& delivery, Page& page) {
  switch (delivery.outcome) {
    case Outcome::delivered:
      page.line("Delivered to {}{}{}.", delivery.seat, delivery.busy ? ", which was busy" : "",
                delivery.receipt == Proof::box_cleared ? " (its input box cleared; this agent gives no receipt)"
                                                       : "");
      break;
    case Outcome::queued: page.line("Queued for {}: {}.", delivery.seat, delivery.reason); break;
    case Outcome::held:
      page.text(fmt::format("Held for {}: {}.", delivery.seat, delivery.reason), Tint::warning);
      page.line("  {} goes out by itself when it can{}{}", delivery.message,
                delivery.remedy.empty() ? "." : "; to unblock it, ", delivery.remedy);
      break;
    case Outcome::failed:
      page.text(fmt::format("Not sent to {}: {}.", delivery.seat, delivery.reason), Tint::bad);
      break;
  }
}

Exit exit_status(const Delivery& delivery) {
  if (delivery.outcome == Outcome::failed) return Exit::failed;
  return delivery.outcome == Outcome::held ? Exit::waiting : Exit::done;
}

void render(const Deliveries& deliveries, Page& page) {
  for (const Delivery& delivery : deliveries.results) render(delivery, page);
}

Exit exit_status(const Deliveries& deliveries) { return worst_status(deliveries.results); }

void render(const std::vector<HeldMessage>& messages, Page& page) {
  if (messages.empty()) return page.text("No messages are waiting.");
  for (const HeldMessage& message : messages) {
    page.text(fmt::format("{}  {} ago, from {} to {}", message.id, format_age(now() - message.created),
                          message.sender, message.seat),
              Tint::strong);
    page.line("  {}", message.summary);
    page.text(fmt::format("  Waiting: {}.", message.reason), Tint::faint);
  }
}

void render(const Withdrawn& withdrawn, Page& page) {
  page.line("Withdrew {}.{}", withdrawn.id,
            withdrawn.in_flight ? " It was handed over once already, so the agent may still have it." : "");
}

std::vector<Command> message_commands() {
  return {command<Send>(), command<Broadcast>(), command<ListMessages>(), command<Withdraw>()};
}

}  // namespace rig::api
