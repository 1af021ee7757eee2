#pragma once

#include "app/ui/modes/lantern/desk.hpp"

namespace sconce::lantern {

/// A ball under the pair being edited, with a sun to drag. On the ball the light is in front; in the ring, behind.
class LightGizmo {
 public:
  static float side();
  /// `axes` point right, up and at the viewer.
  void draw(Context& context, const Desk& desk, const glm::dmat3& axes);
  /// Moves the sun as far as the mouse has moved since the drag began, wherever that was.
  void follow_drag(Context& context, const glm::dmat3& axes, ImVec2 moved, bool starts);

 private:
  Texture ball_;
  glm::dvec2 drag_start_{0};
};

}  // namespace sconce::lantern
