#include "app/ui/canvas/canvas.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/editor/room_commands.hpp"
#include "app/editor/stroke.hpp"
#include "app/ui/canvas/decorations.hpp"
#include "app/ui/canvas/layer_overlay.hpp"
#include "core/modes/modes.hpp"

namespace sconce::ui {
namespace {

Rect art_bounds(const Context& context) {
  if (context.sheet() != nullptr) {
    // The inspector is drawn first, and may just have cut the sheet so that no frame fits.
    const bool has_frames = context.frames() != nullptr && !context.editor.scene()->stage->sheets.empty();
    return has_frames ? context.frames()->picture->colors.bounds() : Rect{};
  }
  const Rect room = context.scene->stage->tiles.bounds();
  if (context.editor.shows_all_modes()) return room;
  const Size grid = context.editor.shown_mode().info.screen_grid;
  return grid.empty() ? room | context.editor.shown_mode().view(*context.scene) : room.cells(grid).pixels(grid);
}

float caption_height() { return em(1.4F); }

editor::Pointer pointer_at(const CanvasView& view, ImVec2 place, bool opposite) {
  const ImGuiIO& io = ImGui::GetIO();
  return {view.pixel_at(place), opposite,  io.KeyShift,
          io.KeyCtrl,           io.KeyAlt, static_cast<int>(std::ceil(em(0.6F) / view.zoom()))};
}

void explain_hover(Context& context, const Scene& scene, const Mode& mode, Point pixel) {
  editor::Editor& editor = context.editor;
  const Frames* frames = context.frames();
  if (frames == nullptr) {
    context.hover_place = fmt::format("{}, {}", pixel.x, pixel.y);
    context.hover_text = mode.explain(scene, pixel).summary;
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
  context.hover_text = mode.explain(alone, alone.poses.front().bounds.origin() + local).summary;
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

std::vector<ImRect> Canvas::lay_out(const Context& context, Rect art) {
  const ImRect whole = item_box();
  if (!context.editor.shows_all_modes()) return {whole};
  const ImVec2 wanted = to_vec((Rect::of(art.size()) & Rect{0, 0, 320, 224}).size());
  const auto box_size = [&](Size grid) {
    return ImMax(ImFloor(whole.GetSize() / to_vec(grid)) - ImVec2(em(0.3F), caption_height() + em(0.3F)), {1, 1});
  };
  const Size grid = std::ranges::max({Size{3, 2}, Size{2, 3}}, {}, [&](Size option) {
    const ImVec2 zoom = box_size(option) / wanted;
    return std::min(zoom.x, zoom.y);
  });
  std::vector<ImRect> boxes;
  for (const Point place : Points(grid)) {
    const ImVec2 corner =
        whole.Min + to_vec(place) * ImFloor(whole.GetSize() / to_vec(grid)) + ImVec2(em(0.15F), caption_height());
    boxes.emplace_back(corner, corner + box_size(grid));
  }
  return boxes;
}

void Canvas::navigate(Context& context, Rect art, const ImRect& box) {
  editor::Workspace& work = context.editor.work;
  editor::Viewport& viewport = work.viewport;
  const bool all = context.editor.shows_all_modes();
  Rect screen = context.room() != nullptr ? context.editor.mode().view(*context.scene) : art;
  if (all) screen = Rect::at(context.scene->focus() - Point{128, 96}, {256, 192}) & art;
  // A view that the user has not moved keeps fitting, as the mode or the window changes.
  const bool resized = screen.size() != screen_.size() || to_size(box.GetSize()) != viewport.size();
  work.needs_fit =
      work.needs_fit || (resized && viewport == fitted_ && !gesture_ && !context.editor.playback.keys.any());
  viewport.resize(to_size(box.GetSize()));
  if (std::exchange(fitted_all_, all) != all) work.needs_fit = true;
  if (std::exchange(work.needs_fit, false)) {
    // A large room is shown by its screen, where the whole of it would be tiny.
    viewport.fit(static_cast<float>(viewport.fitting_zoom(art)) >= (all ? 1 : 2) * hairline() ? art : screen);
    if (context.room() != nullptr && viewport.fitting_zoom(screen) < 1)
      viewport.reveal(Rect::at(context.scene->focus(), {1, 1}));
    fitted_ = viewport;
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
  const bool pressed = ImGui::IsItemActivated() && !panning_ && !dividing_;
  hovered_ = ImGui::IsItemHovered();
  if (pressed && awaits_click()) {
    if (!gesture_->press(pointer_at(view, ImGui::GetMousePos(), opposite_))) gesture_.reset();
  } else if (pressed) {
    opposite_ = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    gesture_ = opposite_ || editor.shows_all_modes() ? std::nullopt : extras.grab(context, view);
    if (!gesture_) gesture_ = editor::begin_gesture(editor, pointer_at(view, ImGui::GetMousePos(), opposite_));
  }
  if (!gesture_) return;
  if (gesture_->drag && (hovered_ || ImGui::IsItemActive() || !awaits_click())) {
    if (pressed) gesture_->drag(pointer_at(view, ImGui::GetMousePos(), opposite_));
    for (const Point place : context.input.path()) gesture_->drag(pointer_at(view, to_vec(place), opposite_));
  }
  if (!ImGui::IsItemActive() && !awaits_click()) gesture_.reset();
}

void Canvas::draw_all_modes(Context& context, const Scene& scene, Rect art, std::span<const ImRect> boxes) {
  editor::Editor& editor = context.editor;
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Mode& mode = *lighting_modes()[i];
    const bool hot = i == active_ && ImGui::IsItemHovered();
    const CanvasView view{editor.work.viewport, boxes[i].Min};
    const float top = std::clamp(view.at(art.origin()).y, boxes[i].Min.y, boxes[i].Max.y);
    draw_text({{boxes[i].Min.x, top - caption_height()}, {boxes[i].Max.x, top}}, mode.info.label,
              hot ? color::accent : color::dim, 0.5F, bold_font());
    ImGui::PushClipRect(boxes[i].Min, boxes[i].Max, true);
    panes_[i].draw(context, scene, mode, nullptr, art, view);
    decorate_objects(context, scene, view);
    ImGui::PopClipRect();
  }
  const Mode& mode = *lighting_modes()[active_];
  const bool clicked = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                       !context.space_held && !ImGui::IsMouseDragPastThreshold(ImGuiMouseButton_Left) &&
                       !editor.document.previewing();
  if (clicked && editor.work.selection.id.empty())
    context.perform(editor::action(fmt::format("mode-{}", mode.info.id)));
  if (editor.work.hover) explain_hover(context, scene, mode, *editor.work.hover);
}

const Mode& Canvas::draw_comparison(Context& context, const Scene& scene, Rect art, const CanvasView& view) {
  const editor::Editor& editor = context.editor;
  const Mode& other = *editor.view.compare;
  const ImRect box = item_box();
  if (dividing_) divider_ = std::clamp((ImGui::GetMousePos().x - box.Min.x) / box.GetWidth(), 0.02F, 0.98F);
  const float x = ImFloor(ImLerp(box.Min.x, box.Max.x, divider_));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  ImGui::PushClipRect({x, box.Min.y}, box.Max, true);
  draw.AddRectFilled(box.Min, box.Max, color::canvas);
  Scene plain = scene;
  plain.show = {};
  panes_[1].draw(context, plain, other, nullptr, art, view);
  ImGui::PopClipRect();

  draw.AddRectFilled({x - hairline(), box.Min.y}, {x + hairline(), box.Max.y}, color::text);
  draw.AddCircleFilled({x, box.GetCenter().y}, em(0.8F), color::text);
  draw_text({{x - em(1), box.Min.y}, {x + em(1), box.Max.y}}, icon::flip_x, color::ink, 0.5F);
  for (const auto& [mode, side] : {std::pair{&editor.shown_mode(), -1.0F}, {&other, 1.0F}})
    draw_tag({x + side * (text_size(mode->info.label).x / 2 + em(0.8F)), box.Min.y + em(1)}, mode->info.label);
  return ImGui::GetMousePos().x < x ? editor.shown_mode() : other;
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
  const ImVec2 mouse = ImGui::GetMousePos();
  const std::vector<ImRect> boxes = lay_out(context, art);
  if (!ImGui::IsItemActive() || ImGui::IsItemActivated() || active_ >= boxes.size()) {
    active_ =
        std::ranges::min_element(boxes, {}, [&](const ImRect& box) { return ImLengthSqr(box.GetCenter() - mouse); }) -
        boxes.begin();
  }
  const bool compares = editor.view.compare != nullptr && editor.in_room() && boxes.size() == 1;
  const bool on_divider = compares && ImGui::IsItemHovered() &&
                          std::abs(mouse.x - ImLerp(boxes[0].Min.x, boxes[0].Max.x, divider_)) < em(0.6F);
  dividing_ = ImGui::IsItemActivated() ? on_divider : dividing_ && ImGui::IsItemActive();
  navigate(context, art, boxes[active_]);
  const CanvasView view{editor.work.viewport, boxes[active_].Min};
  if (const Point pixel = view.pixel_at(mouse); ImGui::IsItemHovered() && art.contains(pixel))
    editor.work.hover = pixel;
  use_tool(context, extras, view);

  // The scene is taken again, so that a stroke shows on the frame in which it is made.
  const Scene scene = *editor.scene();
  if (boxes.size() > 1) {
    draw_all_modes(context, scene, art, boxes);
    return;
  }
  panes_[0].draw(context, scene, editor.shown_mode(), overlaid_layer(editor), art, view);
  const Mode& under_mouse = compares ? draw_comparison(context, scene, art, view) : editor.shown_mode();
  if (context.frames() != nullptr) {
    decorate_sheet(context, *context.frames(), view);
  } else {
    decorate_room(context, scene, view);
  }
  if (!editor.view.unlit && !editor.work.marked) extras.draw_over_canvas(context, view);
  draw_cursor(context, scene, view, !gesture_);
  if (gesture_ && gesture_->corners) view.polygon(gesture_->corners());
  if (on_divider || dividing_) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (editor.work.hover) explain_hover(context, scene, under_mouse, *editor.work.hover);
}

}  // namespace sconce::ui
