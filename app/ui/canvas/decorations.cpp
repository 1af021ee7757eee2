#include "app/ui/canvas/decorations.hpp"

#include "app/editor/sheet_commands.hpp"

namespace sconce::ui {

void decorate_room(const Context& context, const Scene& scene, const CanvasView& view) {
  const editor::Editor& editor = context.editor;
  const TileArt& tiles = scene.stage->tiles;
  if (editor.view.grid) view.grid(tiles.bounds(), tiles.tile, IM_COL32(255, 255, 255, 40));
  const Rect screen = editor.shown_mode().view(scene);
  if (const Size grid = editor.shown_mode().info.screen_grid; !grid.empty())
    view.grid(tiles.bounds(), grid, IM_COL32(255, 255, 255, 110));
  if (editor.view.handles && (screen & tiles.bounds()) != tiles.bounds()) view.outline(screen, faded(color::text, 200));

  decorate_objects(context, scene, view);
}

void decorate_objects(const Context& context, const Scene& scene, const CanvasView& view) {
  const editor::Editor& editor = context.editor;
  const editor::Selection& selection = editor.work.selection;
  for (const Pose& pose : scene.poses) {
    if ((pose.bounds & view.viewport.visible()).empty()) continue;
    const bool chosen = selection.is(Owner::Actor, pose.actor->id);
    if (chosen || !pose.drawn()) view.outline(pose.bounds, chosen ? color::accent : color::note);
    if (!pose.drawn()) draw_tag(view.box(pose.bounds).GetCenter(), icon::actor, color::note);
    if (chosen)
      draw_tag({view.box(pose.bounds).GetCenter().x, view.box(pose.bounds).Min.y - em(0.85F)}, pose.actor->name);
  }
  for (const Light& light : scene.room().lights) {
    const bool chosen = selection.is(Owner::Light, light.id);
    if (!(editor.view.handles || chosen) || !view.viewport.visible().contains(light.position)) continue;
    const ImVec2 centre = view.box(Rect::at(light.position, {1, 1})).GetCenter();
    if (chosen) {
      draw_light(centre, light.on);
    } else {
      // A ring leaves the flame under it in plain sight.
      ImGui::GetWindowDrawList()->AddCircle(centre, em(0.6F), faded(color::canvas, 170), 24, 4 * hairline());
      ImGui::GetWindowDrawList()->AddCircle(centre, em(0.6F), light.on ? IM_COL32(255, 240, 200, 255) : color::dim, 24,
                                            1.5F * hairline());
    }
    if (chosen && selection.others.empty()) draw_tag(centre - ImVec2(0, em(1.55F)), light.name);
  }
}

void decorate_sheet(const Context& context, const Frames& frames, const CanvasView& view) {
  const editor::Workspace& work = context.editor.work;
  view.frame_outlines(frames);
  if (context.editor.tool() == editor::Tool::Animate) {
    for (const Animation& animation : context.sheet()->animations)
      view.animation_path(frames, animation.frames, color::note);
    if (const Animation* chosen = find_id(context.sheet()->animations, work.shot.animation))
      view.animation_path(frames, chosen->frames, color::accent);
    return;
  }
  if (editor::paints(context.editor.tool()) && work.brush.scope == editor::Brush::Scope::Range) {
    for (const Point frame : editor::frames_in_scope(work.brush, frames))
      view.outline(frames.bounds(frame), color::note);
  }
  if (frames.has(work.shot.frame)) view.outline(frames.bounds(work.shot.frame), color::accent);
}

}  // namespace sconce::ui
