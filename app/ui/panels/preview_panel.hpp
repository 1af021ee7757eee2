#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// The lit result beside the canvas: a sheet's animation under a light that can be dragged, or a room's screen.
class PreviewPanel {
 public:
  void draw(Context& context);

 private:
  void draw_sheet(Context& context, const Scene& scene);
  void draw_room(Context& context, const Scene& scene);

  Image image_;
  Texture texture_;
};

}  // namespace sconce::ui
