#pragma once

#include "app/ui/base/context.hpp"
#include "core/color/color9.hpp"

namespace sconce::ui {

/// Every shade of the room's colours, where any can be changed and a colour can be made to glow.
class RampPanel {
 public:
  /// Stands in for the row of hand-made shades, whose text is `value`.
  void draw_field(Context& context, SettingValue& value);

 private:
  /// A base colour and a shade.
  std::optional<std::pair<Color9, int>> chosen_;
};

}  // namespace sconce::ui
