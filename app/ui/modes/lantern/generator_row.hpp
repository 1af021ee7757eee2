#pragma once

#include "app/ui/modes/lantern/desk.hpp"

namespace sconce::lantern {

/// The recipe with this place in `Recipe`, from 1, with its colours taken from `ramp`.
Recipe generator_like(const Ramp& ramp, std::size_t kind);
/// The fields of a generator on one line. Returns whether it changed.
bool generator_row(Recipe& recipe, const Ramp& ramp);

/// The first where the pane is wide enough for a row at its full size.
template <class Value>
Value roomy_or(Value full, Value cramped) {
  return ImGui::GetWindowWidth() >= em(43) ? full : cramped;
}
/// A caption within a line. The next widget follows it, and is `width` font heights wide if that is given.
void inline_label(std::string_view words, float width = 0);
/// Four numbers from 0 to 255.
bool rgba_field(const char* id, Rgba& color);

}  // namespace sconce::lantern
