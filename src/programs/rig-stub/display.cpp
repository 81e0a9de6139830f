#include "display.h"

#include "rig/base/error.h"
#include "rig/base/text.h"

namespace rig::runtime::stub {
namespace {

constexpr size_t rows_per_entry = 12;
constexpr size_t bytes_per_entry = 2 * kibibyte;
constexpr size_t rows_kept = 200;

// Takes one row's worth off the front.
std::string_view take_row(std::string_view& text, int width) {
  std::string_view rest = text;
  size_t length = 0;
  while (!rest.empty() && rest.front() != '\n') {
    width -= cell_width(take_code_point(rest));
    if (width < 0 && length > 0) break;
    length = text.size() - rest.size();
  }
  const std::string_view row = text.substr(0, length);
  text.remove_prefix(text.substr(length).starts_with('\n') ? length + 1 : length);
  return row;
}

std::string_view tail(std::string_view text, int width) {
  for (int excess = static_cast<int>(display_width(text)) - width; excess > 0 && !text.empty();) {
    excess -= cell_width(take_code_point(text));
  }
  return text;
}

}  // namespace

Display::Display() {
  make_raw(standard_input);
  // The alternate screen, bracketed paste, and no wrapping.
  write_all(standard_output, "\x1b[?1049h\x1b[?2004h\x1b[?7l");
  resize();
}

void Display::close() { write_all(standard_output, "\x1b[?7h\x1b[?2004l\x1b[?1049l\x1b[?25h"); }

void Display::append(std::string_view mark, std::string_view text) {
  const std::string clean = replace_all(plain_text(trim(text.substr(0, bytes_per_entry))), "\t", "  ");
  std::string_view rest = clean;
  history_.emplace_back();
  for (size_t row = 0; row < rows_per_entry && !rest.empty(); ++row) {
    history_.push_back(fmt::format("{} {}", row == 0 ? mark : " ", take_row(rest, size_.columns - 2)));
  }
  if (!rest.empty()) history_.emplace_back("  …");
  while (history_.size() > rows_kept) history_.pop_front();
}

void Display::resize() {
  size_ = terminal_size(standard_output).value_or(TerminalSize{});
  if (size_.columns == 0 || size_.rows == 0) size_ = {.columns = 80, .rows = 24};
  drawn_.clear();
}

std::vector<std::string> Display::bottom_rows(const View& view) const {
  if (view.garbled) return {"", "▒▒ Something new. Any key goes on. ▒▒"};
  const std::string rule = replace_all(std::string(static_cast<size_t>(size_.columns), '-'), "-", "─");
  const std::string footer = fmt::format("{}{} · {}", footer_start, name_of(view.status), view.address);
  if (view.status == Status::dialog) {
    return {rule, " " + one_line(view.question), " ❯ 1. Yes", "   2. No", rule, footer};
  }
  const int room = size_.columns - static_cast<int>(prompt_mark.size()) - 1;
  return {rule, fmt::format("{}{}", prompt_mark, tail(view.box, room)), rule, footer};
}

void Display::draw(const View& view) {
  const std::vector<std::string> bottom = bottom_rows(view);
  const auto height = static_cast<size_t>(size_.rows);
  const bool repaint = drawn_.empty();
  drawn_.resize(height);
  // The cursor is hidden until the frame is complete, so that a part of one never reads as an input box.
  std::string out = "\x1b[?25l";
  for (size_t y = 0; y < height; ++y) {
    const size_t from_end = height - y;
    std::string_view row;
    if (from_end <= bottom.size()) {
      row = bottom[bottom.size() - from_end];
    } else if (from_end - bottom.size() <= history_.size()) {
      row = history_[history_.size() - (from_end - bottom.size())];
    }
    if (!repaint && drawn_[y] == row) continue;
    drawn_[y] = row;
    out += fmt::format("\x1b[{};1H\x1b[K{}", y + 1, row);
  }
  if (!view.garbled && view.status != Status::dialog) {
    out += fmt::format("\x1b[{};{}H\x1b[?25h", std::max(size_.rows - 2, 1), display_width(bottom[1]) + 1);
  }
  write_all(standard_output, out);
}

}  // namespace rig::runtime::stub
