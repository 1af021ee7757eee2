#include "app/ui/modes/pce/mask_handles.hpp"

#include "core/modes/pce/mask.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::ui {
namespace {

/// The open sheet's mask, on the frame that has the focus.
struct Mask {
  Rect frame;
  int side = 3;
  pce::Cuts cuts;
};

std::optional<Mask> editable_mask(const Context& context) {
  const editor::Editor& editor = context.editor;
  if (editor.layer() != &pce::settings::block_layer || editor.view.unlit || editor.tool() == editor::Tool::Animate)
    return std::nullopt;
  const auto colors = focused_sprite_colors(context);
  if (!colors || colors->masked_in_source || !context.frames()->has(editor.work.shot.frame)) return std::nullopt;
  const Rect frame = context.frames()->bounds(editor.work.shot.frame);
  return Mask{frame, colors->mask_side,
              pce::cuts_of(context.scene->stage->settings(*context.sheet()), colors->mask_side, frame.size())};
}

struct Cut {
  bool vertical = false;
  int index = 0;
  ImRect line;
  /// Just outside the frame, so that it can be grabbed with any tool in hand.
  ImVec2 handle;
};

std::vector<Cut> cuts_on(const Mask& mask, const CanvasView& view) {
  std::vector<Cut> cuts;
  const ImRect box = view.box(mask.frame);
  for (int i = 0; i < mask.side - 1; ++i) {
    const ImVec2 at = view.at(mask.frame.origin() + Point{mask.cuts.columns[i], mask.cuts.rows[i]});
    cuts.push_back({true, i, {{at.x - hairline(), box.Min.y}, {at.x + hairline(), box.Max.y}}, {at.x, box.Min.y}});
    cuts.push_back({false, i, {{box.Min.x, at.y - hairline()}, {box.Max.x, at.y + hairline()}}, {box.Min.x, at.y}});
  }
  return cuts;
}

bool is_under_mouse(const Context& context, const Cut& cut) {
  ImRect reach = context.editor.tool() == editor::Tool::Move ? cut.line : ImRect(cut.handle, cut.handle);
  reach.Expand(em(0.4F));
  return reach.Contains(ImGui::GetMousePos());
}

void draw_block_numbers(const Mask& mask, const CanvasView& view) {
  const std::array columns{0, mask.cuts.columns[0], mask.cuts.columns[1], mask.frame.width};
  const std::array rows{0, mask.cuts.rows[0], mask.cuts.rows[1], mask.frame.height};
  for (const Point block : Points(Size{mask.side, mask.side})) {
    const Rect area{columns[block.x], rows[block.y], columns[block.x + 1] - columns[block.x],
                    rows[block.y + 1] - rows[block.y]};
    const ImRect box = view.box(area.moved(mask.frame.origin()));
    const LayerSpec::Value& value = pce::settings::block_layer.values[block.y * mask.side + block.x];
    if (std::min(box.GetWidth(), box.GetHeight()) > em(1.1F))
      draw_tag(box.GetCenter(), value.mark, to_color(value.color), bold_font());
  }
}

}  // namespace

std::shared_ptr<const pce::SpriteColors> focused_sprite_colors(const Context& context) {
  const Frames* frames = context.frames();
  if (frames == nullptr) return nullptr;
  return pce::sprite_colors_of(*context.scene->stage, *context.sheet(), *frames,
                               Rect::of(frames->count).clamp(context.editor.work.shot.frame));
}

void draw_mask_handles(const Context& context, const CanvasView& view) {
  const auto mask = editable_mask(context);
  if (!mask) return;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (const Cut& cut : cuts_on(*mask, view)) {
    const bool hot = ImGui::IsItemHovered() && is_under_mouse(context, cut);
    if (hot) ImGui::SetMouseCursor(cut.vertical ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    draw.AddRectFilled(cut.line.Min, cut.line.Max, hot ? color::accent : faded(color::text, 130));
    draw.AddCircleFilled(cut.handle, em(0.36F), color::canvas);
    draw.AddCircleFilled(cut.handle, em(0.28F), hot ? color::text : color::accent);
  }
  // From this zoom up, every pixel carries its own number.
  if (view.zoom() < em(1)) draw_block_numbers(*mask, view);
}

std::optional<editor::Gesture> grab_mask_handle(const Context& context, const CanvasView& view) {
  const auto mask = editable_mask(context);
  if (!mask) return std::nullopt;
  for (const Cut& cut : cuts_on(*mask, view)) {
    if (!is_under_mouse(context, cut)) continue;
    const Setting* setting = mask->side == 2 ? &pce::settings::middle_cut
                                             : (cut.vertical ? &pce::settings::column_cuts : &pce::settings::row_cuts);
    Point value = context.scene->stage->settings(*context.sheet()).pair(*setting);
    if (mask->side == 3 && value.x > value.y) std::swap(value.x, value.y);
    const bool moves_x = mask->side == 2 ? cut.vertical : cut.index == 0;
    return editor::Gesture{[&editor = context.editor, setting, value, moves_x, cut,
                            box = view.box(mask->frame)](const editor::Pointer&) mutable {
      const ImVec2 share = (ImGui::GetMousePos() - box.Min) / box.GetSize();
      const Point before = value;
      (moves_x ? value.x : value.y) =
          std::clamp(static_cast<int>(std::lround(16 * (cut.vertical ? share.x : share.y))), 0, 16);
      if (value != before)
        editor.edit_sheet("Move mask cut", [&](Sheet& sheet) { sheet.settings[std::string(setting->key)] = value; });
    }};
  }
  return std::nullopt;
}

}  // namespace sconce::ui
