#pragma once

#include "app/ui/base/context.hpp"
#include "core/modes/overrides.hpp"

namespace sconce::ui {

/// A button that opens the art before and after fitting, where each source colour can be locked, merged or replaced.
class FitPanel {
 public:
  /// Stands in for the row of `tile_overrides` or `sprite_overrides`. Says whether `setting` is one.
  bool draw_field(Context& context, const Setting& setting, SettingValue& value, const Ramp& ramp);

 private:
  struct Mapping {
    Rgba source;
    Color9 result;
    int pixels = 0;
  };

  void update(Context& context);
  void ask_for_palette(editor::Editor& editor, const Setting& setting) const;
  void draw_colors(const Overrides& overrides, const Ramp& ramp, float width);
  void draw_choice(Overrides& overrides, const Ramp& ramp);

  Project source_;
  std::vector<Mapping> mappings_;
  std::optional<Rgba> chosen_;
  Texture before_;
  Texture after_;
};

}  // namespace sconce::ui
