#pragma once

#include "app/ui/canvas/canvas_view.hpp"

namespace sconce::ui {

/// A room or a sheet as one mode draws it, made again only when something that it depends on has changed.
class Pane {
 public:
  /// Draws what `view` shows of `art`, with `layer` laid over it unless that is null.
  void draw(Context& context, const Scene& scene, const Mode& mode, const LayerSpec* layer, Rect art,
            const CanvasView& view);

 private:
  struct Shown {
    std::shared_ptr<const Stage> stage;
    const Mode* mode = nullptr;
    const LayerSpec* layer = nullptr;
    Rect area;
    int tick = 0;
    Walker walker;
    std::optional<Problem> marked;
    std::string_view show;

    bool operator==(const Shown&) const = default;
  };

  Shown shown_;
  Image image_;
  Texture texture_;
};

}  // namespace sconce::ui
