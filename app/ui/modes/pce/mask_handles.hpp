#pragma once

#include "app/editor/gesture.hpp"
#include "app/ui/canvas/canvas_view.hpp"
#include "core/modes/pce/sprite_colors.hpp"

namespace sconce::ui {

/// Of the open sheet's frame that has the focus. Null where no sheet is open.
std::shared_ptr<const pce::SpriteColors> focused_sprite_colors(const Context& context);

/// The cuts between that frame's blocks, while its mask is the layer in hand.
void draw_mask_handles(const Context& context, const CanvasView& view);
std::optional<editor::Gesture> grab_mask_handle(const Context& context, const CanvasView& view);

}  // namespace sconce::ui
