#include "app/ui/panels/brush_panel.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/ui/base/form.hpp"
#include "app/ui/canvas/canvas_view.hpp"

namespace sconce::ui {
namespace {

using editor::Brush;

bool sheet_dropdown(const Context& context, const char* id, Id& chosen_id, bool tilesets_only) {
  std::vector<Id> ids;
  std::vector<std::string> names;
  for (const auto& sheet : context.project.sheets) {
    if (tilesets_only && !sheet->is_tileset) continue;
    ids.push_back(sheet->id);
    names.push_back(sheet->name);
  }
  auto chosen = static_cast<int>(std::ranges::find(ids, chosen_id) - ids.begin());
  if (!dropdown(id, chosen, names)) return false;
  chosen_id = ids[chosen];
  return true;
}

void draw_level_brush(editor::Editor& editor, const LayerSpec& layer) {
  LevelBrush& brush = editor.work.brush.levels;
  auto touch = static_cast<int>(brush.touch);
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  if (segments("touch", touch, std::array<std::string, 5>{"Raise", "Lower", "Smooth", "Flatten", "Set"})) {
    brush.touch = static_cast<Touch>(touch);
    editor.take_up_pencil();
  }
  if (brush.touch != Touch::Set) {
    field_label("Strength",
                "How much one stroke does. Flatten works toward the level where the stroke begins. Right-drag swaps "
                "raising and lowering.");
    slider("##brush strength", brush.strength, 1, 100);
    return;
  }
  int level = static_cast<int>(editor.work.brush.value(&layer)) - 1;
  field_label("Level", "Alt+click picks one from the canvas.");
  if (slider("##brush level", level, 0, most_level)) editor.choose_value(level + 1);
}

void draw_values(editor::Editor& editor, const LayerSpec& layer) {
  if (layer.levels) return draw_level_brush(editor, layer);
  const Cell current = editor.work.brush.value(&layer);
  if (layer.values.front().mark.empty()) {
    std::vector<std::string> labels;
    labels.reserve(layer.values.size());
    for (const LayerSpec::Value& value : layer.values) labels.push_back(value.label);
    int chosen = static_cast<int>(current) - 1;
    field_label("Paint");
    if (segments("value", chosen, labels)) editor.choose_value(chosen + 1);
    return;
  }
  const int columns = layer.values.size() > 9 ? 8 : 9;
  const float side =
      std::min(em(2.1F), ImFloor(ImGui::GetContentRegionAvail().x / static_cast<float>(columns)) - em(0.1F));
  for (int i = 0; i < std::ssize(layer.values); ++i) {
    const LayerSpec::Value& value = layer.values[i];
    if (i % columns != 0) ImGui::SameLine(0, em(0.1F));
    if (swatch(fmt::format("value {}", i).c_str(), to_color(value.color), current == static_cast<Cell>(i + 1),
               value.mark, side))
      editor.choose_value(i + 1);
    tooltip(value.label, value.mark.size() == 1 ? value.mark : "");
  }
}

void draw_scope(Brush& brush, const Frames& frames) {
  auto scope = static_cast<int>(brush.scope);
  field_label("On frames", "A stroke is repeated on these frames. Choosing an animation makes its frames the range.");
  if (segments("frames", scope, std::array<std::string, 3>{"One", "Range", "All"}))
    brush.scope = static_cast<Brush::Scope>(scope);
  if (brush.scope != Brush::Scope::Range) return;
  Point ends = brush.range.empty() ? Point{}
                                   : Point{frames.number_of(brush.range.front()), frames.number_of(brush.range.back())};
  field_label("From, to", "Frame numbers, from 0 in reading order.");
  if (!pair_field("##range", ends, 0, static_cast<int>(frames.count.area()) - 1)) return;
  brush.range.clear();
  for (int number = ends.x; number <= std::max(ends.x, ends.y); ++number)
    brush.range.push_back(frames.numbered(number));
}

}  // namespace

void BrushPanel::draw_tile_picker(Context& context) {
  editor::Editor& editor = context.editor;
  Brush& brush = editor.work.brush;
  const Sheet* sheet = find_id(context.project.sheets, brush.tileset);
  if (sheet == nullptr) {
    wrapped_text("Import a tileset to paint tiles, or choose a lighting layer.");
    return;
  }
  field_label("Tileset", {}, 2 * ImGui::GetFrameHeight() + em(0.3F));
  if (sheet_dropdown(context, "##tileset", brush.tileset, true)) brush.stamp = {0, 0, 1, 1};
  for (const auto& [id, glyph, bit] :
       {std::tuple{"flip-x", icon::flip_x, tiled::flip_x_bit}, {"flip-y", icon::flip_y, tiled::flip_y_bit}}) {
    const editor::Action& action = editor::action(id);
    ImGui::SameLine(0, em(0.15F));
    if (icon_button(id, glyph, (brush.flips & bit) != 0)) context.perform(action);
    tooltip(action.label, editor::shortcut_of(context.editor, action));
  }
  const auto stage = sheet_stage(context.project, *sheet, {}, editor.cache);
  if (stage->sheets.empty()) return;
  const Frames& frames = stage->sheets.begin()->second.frames;
  if (std::exchange(shown_, frames.picture) != frames.picture) tileset_.show(context.textures, frames.picture->colors);

  const float room_for_art = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
  const float zoom = std::max(hairline(), ImFloor(std::min(room_for_art / to_vec(tileset_.size()).x, 3 * hairline())));
  const ImVec2 size = to_vec(tileset_.size()) * zoom;
  ImGui::BeginChild("tiles", {0, std::min(em(15), size.y + ImGui::GetStyle().ScrollbarSize)}, false,
                    ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::InvisibleButton("tile picker", size);
  const CanvasView view{editor::Viewport::fixed(to_size(size), static_cast<int>(zoom)), item_box().Min};
  const Point frame = Rect::of(frames.count).clamp(frames.frame_at(view.pixel_at(ImGui::GetMousePos())));
  if (ImGui::IsItemActivated()) {
    anchor_ = frame;
    editor.take_up_pencil();
  }
  if (ImGui::IsItemActive()) brush.stamp = Rect::spanning(anchor_, frame);
  ImGui::GetWindowDrawList()->AddRectFilled(item_box().Min, item_box().Max, color::canvas);
  tileset_.draw(item_box().Min, zoom);
  view.outline(frames.bounds(brush.stamp.origin()) | frames.bounds(brush.stamp.last()), color::accent);
  ImGui::EndChild();
}

void BrushPanel::draw(Context& context) {
  editor::Editor& editor = context.editor;
  if (editor.tool() == editor::Tool::Actor && section("New actor")) {
    field_label("Sheet");
    sheet_dropdown(context, "##actor sheet", editor.work.actor_sheet, false);
  }
  if (!editor::paints(editor.tool()) || !section("Brush")) return;
  if (editor.layer() == nullptr) {
    draw_tile_picker(context);
  } else {
    draw_values(editor, *editor.layer());
  }
  field_label("Size", "In cells. [ and ] change it.");
  slider("##brush size", editor.work.brush.width, 1, Brush::most_width);
  if (editor.layer() != nullptr && editor.layer()->symmetric) {
    field_label("Mirror");
    ImGui::Checkbox("Across##mirror", &editor.work.brush.mirror_x);
    ImGui::SameLine(0, em(1));
    ImGui::Checkbox("Down##mirror", &editor.work.brush.mirror_y);
  }
  if (context.frames() != nullptr && editor.layer() != nullptr && editor.layer()->cell == Size{1, 1}) {
    draw_scope(editor.work.brush, *context.frames());
    field_label("Onion skin", "Dots show where the frame before has another value.");
    ImGui::Checkbox("##onion skin", &editor.view.onion_skin);
  }
}

}  // namespace sconce::ui
