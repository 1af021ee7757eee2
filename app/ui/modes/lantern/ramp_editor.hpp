#pragma once

#include "app/ui/modes/lantern/ramp_commands.hpp"
#include "app/ui/modes/lantern/ramp_pencil.hpp"
#include "app/ui/modes/lantern/stop_editor.hpp"

namespace sconce::lantern {

/// One palette as curves and as a strip, with the ways of changing it.
class RampEditor {
 public:
  static float height();
  void draw(Context& context, Desk& desk);

 private:
  enum class Method { Draw, Stops, Generator };

  Method method_of(const Edit& edit) const;
  void draw_header(Context& context, Desk& desk, const OpenRamp& open);
  void draw_plot(Context& context, Desk& desk, const OpenRamp& open);

  RampCommands commands_;
  RampPencil pencil_;
  StopEditor stops_;
  Texture strip_;
  /// The palette that the pencil was taken up for, though it has a recipe.
  std::optional<Slot> drawing_on_;
};

}  // namespace sconce::lantern
