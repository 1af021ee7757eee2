#pragma once

#include "app/ui/base/context.hpp"

namespace sconce::ui {

/// What the tool in hand lays down: a value, tiles or an actor. It shows only while such a tool is chosen.
class BrushPanel {
 public:
  void draw(Context& context);

 private:
  void draw_tile_picker(Context& context);

  Texture tileset_;
  std::shared_ptr<const Picture> shown_;
  Point anchor_;
};

}  // namespace sconce::ui
