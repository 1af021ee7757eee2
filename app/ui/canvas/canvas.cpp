#include "app/ui/canvas/canvas.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/editor/room_commands.hpp"
#include "app/editor/stroke.hpp"
#include "app/ui/canvas/decorations.hpp"
#include "app/ui/canvas/layer_overlay.hpp"

namespace sconce::ui {
namespace {

Rect art_bounds(const Context& context) {
  if (context.sheet() != nullptr)
    return context.frames() != nullptr ? context.frames()->picture->colors.bounds() : Rect{};
  const Rect room = context.scene->stage->tiles.bounds();
  const Size grid = context.editor.shown_mode().info.screen_grid;
  return grid.empty() ? room | context.editor.shown_mode().view(*context.scene) : room.cells(grid).pixels(grid);
}

editor::Pointer pointer_at(const CanvasView& view, ImVec2 place, bool opposite) {
  const ImGuiIO& io = ImGui::GetIO();
  return {view.pixel_at(place), opposite,  io.KeyShift,
          io.KeyCtrl,           io.KeyAlt, static_cast<int>(std::ceil(em(0.6F) / view.zoom()))};
}

void explain_hover(Context& context, const Scene& scene, Point pixel) {
  editor::Editor& editor = context.editor;
  const Frames* frames = context.frames();
  if (frames == nullptr) {
    context.hover_place = fmt::format("{}, {}", pixel.x, pixel.y);
    context.hover_text = editor.shown_mode().explain(scene, pixel).summary;
    return;
  }
  SheetShot shot{.frame = frames->frame_at(pixel),
                 .light = editor.work.shot.light,
                 .light_settings = editor.work.shot.light_settings,
                 .settings = editor.work.shot.settings};
  if (!frames->has(shot.frame) || !frames->bounds(shot.frame).contains(pixel)) return;
  const Point local = pixel - frames->bounds(shot.frame).origin();
  const Scene alone = make_scene(sheet_stage(editor.project(), *editor.sheet(), shot, editor.cache), scene.tick);
  context.hover_place = fmt::format("Frame {}: {}, {}", frames->number_of(shot.frame), local.x, local.y);
  context.hover_text = editor.shown_mode().explain(alone, alone.poses.front().bounds.origin() + local).summary;
}

void draw_cursor(Context& context, const Scene& scene, const CanvasView& view, bool idle) {
  editor::Editor& editor = context.editor;
  const auto& work = editor.work;
  const editor::Tool tool = editor.tool();
  if (work.hover && idle && editor.in_room() && !editor::paints(tool) &&
      !editor::object_at(scene, pointer_at(view, ImGui::GetMousePos(), false)).id.empty()) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
  if (work.hover && tool == editor::Tool::Color) view.outline(Rect::at(*work.hover, {1, 1}), color::text);
  if (!work.marquee.cells && !(work.hover && editor::paints(tool))) return;
  const auto surface = editor::current_surface(editor);
  if (!surface) return;
  if (work.marquee.cells) view.outline(surface->pixels_of(*work.marquee.cells), color::accent);
  if (!work.hover || !editor::paints(tool)) return;
  const Point cell = surface->cell_at(*work.hover);
  const bool has_width = tool == editor::Tool::Pencil || tool == editor::Tool::Eraser || tool == editor::Tool::Line;
  view.outline(surface->pixels_of(has_width ? editor::brush_footprint(editor, *surface, cell) : Rect::at(cell, {1, 1})),
               color::text);
}

}  // namespace

void Canvas::navigate(Context& context, Rect art) {
  editor::Workspace& work = context.editor.work;
  editor::Viewport& viewport = work.viewport;
  const ImRect box = item_box();
  viewport.resize(to_size(box.GetSize()));
  const Rect screen = context.room() != nullptr ? context.editor.mode().view(*context.scene) : art;
  if (std::exchange(work.needs_fit, false)) {
    // A large room is shown by its screen, where the whole of it would be tiny.
    viewport.fit(static_cast<float>(viewport.fitting_zoom(art)) >= 2 * hairline() ? art : screen);
    if (work.marked && work.marked->place) viewport.reveal(*work.marked->place);
  } else if (screen != screen_ && context.editor.playback.keys.any()) {
    const bool fits = viewport.fitting_zoom(screen) >= viewport.zoom();
    viewport.reveal(fits || context.scene->poses.empty() ? screen : context.scene->poses.front().bounds);
  }
  screen_ = screen;

  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActivated()) panning_ = context.space_held || ImGui::IsMouseDown(ImGuiMouseButton_Middle);
  panning_ = panning_ && ImGui::IsItemActive();
  if (panning_) viewport.pan(to_point(io.MouseDelta));
  if (ImGui::IsItemHovered()) {
    if (panning_ || context.space_held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    // A touchpad sends fractions of a notch.
    wheel_ += io.MouseWheel;
    viewport.zoom_at(to_point(io.MousePos - box.Min), static_cast<int>(wheel_));
    wheel_ -= std::trunc(wheel_);
    viewport.pan({static_cast<int>(io.MouseWheelH * em(3)), 0});
  }
  viewport.keep_near(art);
}

void Canvas::settle(editor::Document& document) {
  if (awaits_click() && !hovered_ && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) document.commit();
  if (awaits_click() ? !document.previewing() : !ImGui::IsAnyItemActive()) gesture_.reset();
}

void Canvas::use_tool(Context& context, ModeExtras& extras, const CanvasView& view) {
  editor::Editor& editor = context.editor;
  const bool pressed = ImGui::IsItemActivated() && !panning_;
  hovered_ = ImGui::IsItemHovered();
  if (pressed && awaits_click()) {
    if (!gesture_->press(pointer_at(view, ImGui::GetMousePos(), opposite_))) gesture_.reset();
  } else if (pressed) {
    opposite_ = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    gesture_ = opposite_ ? std::nullopt : extras.grab(context, view);
    if (!gesture_) gesture_ = editor::begin_gesture(editor, pointer_at(view, ImGui::GetMousePos(), opposite_));
  }
  if (!gesture_) return;
  if (gesture_->drag && (hovered_ || ImGui::IsItemActive() || !awaits_click())) {
    if (pressed) gesture_->drag(pointer_at(view, ImGui::GetMousePos(), opposite_));
    for (const Point place : context.input.path()) gesture_->drag(pointer_at(view, to_vec(place), opposite_));
  }
  if (!ImGui::IsItemActive() && !awaits_click()) gesture_.reset();
}

void Canvas::draw_art(Context& context, const Scene& scene, Rect art, const CanvasView& view) {
  const editor::Editor& editor = context.editor;
  const Frames* frames = context.frames();
  const LayerSpec* layer = overlaid_layer(editor);
  const Rect area = art & view.viewport.visible();
  const auto surface = layer != nullptr ? std::optional(editor::layer_surface(scene, *layer, 1)) : std::nullopt;
  const Shown now{
      scene.stage, &editor.shown_mode(), layer, area, scene.tick, editor.playback.walker, editor.work.marked,
      scene.show};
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
    texture_.show(context.textures, image_);
  }
  // An opaque picture needs no chequer, and software OpenGL pays for every pixel.
  if (frames != nullptr || editor.view.unlit) view.backdrop(art);
  texture_.draw(view.at(area.origin()), view.zoom());
  if (surface) mark_layer(*surface, *layer, view);
  if (now.marked && now.marked->place) view.outline(*now.marked->place, color::error);
}

void Canvas::draw(Context& context, ModeExtras& extras) {
  editor::Editor& editor = context.editor;
  ImGui::InvisibleButton(
      "canvas", ImMax(ImGui::GetContentRegionAvail(), {1, 1}),
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const Rect art = art_bounds(context);
  editor.work.hover.reset();
  if (art.empty()) {
    draw_text(item_box(), "This sheet's picture cannot be shown. Problems says why.", color::dim, 0.5F);
    return;
  }
  navigate(context, art);
  const CanvasView view{editor.work.viewport, item_box().Min};
  if (const Point pixel = view.pixel_at(ImGui::GetMousePos()); ImGui::IsItemHovered() && art.contains(pixel))
    editor.work.hover = pixel;
  use_tool(context, extras, view);

  // The scene is taken again, so that a stroke shows on the frame in which it is made.
  const Scene scene = *editor.scene();
  draw_art(context, scene, art, view);
  if (context.frames() != nullptr) {
    decorate_sheet(context, *context.frames(), view);
  } else {
    decorate_room(context, scene, view);
  }
  if (!editor.view.unlit && !editor.work.marked) extras.draw_over_canvas(context, view);
  draw_cursor(context, scene, view, !gesture_);
  if (editor.work.hover) explain_hover(context, scene, *editor.work.hover);
}

}  // namespace sconce::ui
