#include "app/ui/canvas/pane.hpp"

#include "app/ui/canvas/layer_overlay.hpp"
#include "core/modes/unlit.hpp"

namespace sconce::ui {

void Pane::draw(Context& context, const Scene& scene, const Mode& mode, const LayerSpec* layer, Rect art,
                const CanvasView& view) {
  const editor::Editor& editor = context.editor;
  const Frames* frames = context.frames();
  const Rect area = art & view.viewport.visible();
  const auto surface = layer != nullptr ? std::optional(editor::layer_surface(scene, *layer, 1)) : std::nullopt;
  const Shown now{scene.stage, &mode, layer, area, scene.tick, scene.walker, editor.work.marked, scene.show};
  if (now != shown_) {
    shown_ = now;
    if (frames != nullptr) {
      image_ = frames->picture->colors.cropped(area);
    } else {
      now.mode->render(scene, area, image_);
    }
    if (surface) tint_layer(*surface, *layer, area, image_);
    if (now.marked && !now.marked->colors.empty()) {
      Image source = image_;
      if (frames == nullptr) draw_tiles(scene.stage->tiles, area, source);
      highlight_colors(source, now.marked->colors, image_);
    }
    texture_.take(context.textures, image_);
  }
  // An opaque picture needs no chequer, and software OpenGL pays for every pixel.
  if (frames != nullptr || &mode == &unlit_mode()) view.backdrop(art);
  texture_.draw(view.at(area.origin()), view.zoom());
  if (surface) mark_layer(*surface, *layer, view);
  if (surface && frames != nullptr && editor.view.onion_skin) draw_onion_skin(context, *surface, *layer, view);
  if (now.marked && now.marked->place) view.outline(*now.marked->place, color::error);
}

}  // namespace sconce::ui
