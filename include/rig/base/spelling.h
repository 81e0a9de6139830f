// For text that a person decides on, dropping what a terminal would hide is not enough: they must see that it
// is there.
#pragma once

#include <string>
#include <string_view>

namespace rig {

// Whether characters of no width that scripts need, such as accents and joiners, stay as they are.
enum class Marks { spelled, kept };

// With control and invisible characters as `<U+202E>`.
std::string spelled_out(std::string_view text, Marks marks = Marks::spelled);

}  // namespace rig
