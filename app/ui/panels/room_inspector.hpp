#pragma once

#include "app/ui/modes/mode_extras.hpp"

namespace sconce::ui {

/// The selected light or actor, the room's lighting, and the room itself.
class RoomInspector {
 public:
  void draw(Context& context, ModeExtras& extras);

 private:
  void draw_light(Context& context, ModeExtras& extras, Light light);
  void draw_actor(Context& context, ModeExtras& extras, Actor actor);
  static void draw_layer(Context& context, ModeExtras& extras, const TileLayer& layer);
  void draw_presets(Context& context);
  void draw_lighting(Context& context, ModeExtras& extras);
  void draw_room(Context& context);

  /// Project, room or screen.
  int scope_ = 1;
  std::string new_property_;
  std::string new_preset_;
  std::string new_room_property_;
};

}  // namespace sconce::ui
