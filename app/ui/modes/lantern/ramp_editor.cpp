#include "app/ui/modes/lantern/ramp_editor.hpp"

#include <fmt/format.h>

#include "app/ui/modes/lantern/generator_row.hpp"

namespace sconce::lantern {
namespace {

constexpr float curves_height = 6;
constexpr float strip_height = 1.7F;
constexpr float stops_height = 1.1F;

/// Whether the Dreamcast writes over pair 0, so that edits to it do not show.
bool is_replaced_by_blend(const Context& context) {
  const Asset palettes = shown_palettes(context);
  const SettingChain chain{{&palettes.settings}};
  const Point pairs = chain.pair(settings::blend_pairs);
  return chain.text(settings::blend) == "pairs" && pairs.x != 0 && pairs.y != 0 &&
         renderer_of(*context.scene->stage) == Renderer::Dreamcast;
}

}  // namespace

float RampEditor::height() {
  return 2 * ImGui::GetFrameHeightWithSpacing() + em(curves_height) + em(strip_height) + em(stops_height) + em(0.9F);
}

RampEditor::Method RampEditor::method_of(const Edit& edit) const {
  if (drawing_on_ || !edit.recipe || !edit.drawn.empty()) return Method::Draw;
  return std::holds_alternative<Stops>(*edit.recipe) ? Method::Stops : Method::Generator;
}

void RampEditor::draw_header(Context& context, Desk& desk, const OpenRamp& open) {
  ImGui::Dummy({em(5.2F), ImGui::GetFrameHeight()});
  draw_text(item_box(), title_of(open.slot), color::text, 0, bold_font());
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(13));
  int method = static_cast<int>(method_of(open.edit));
  if (segments("method", method, std::array<std::string, 3>{"Draw", "Stops", "Generator"})) {
    const auto chosen = static_cast<Method>(method);
    drawing_on_.reset();
    if (chosen == Method::Draw) {
      drawing_on_ = open.slot;
    } else if (chosen != method_of(open.edit) && chosen == Method::Stops) {
      store_edit(context.editor, "Fit stops", open.slot, {stops_.fit(open.ramp)});
    } else if (chosen != method_of(open.edit)) {
      store_edit(context.editor, "Use a generator", open.slot, {generator_like(open.ramp, 1)});
    }
  }
  ImGui::SameLine();
  ImGui::Dummy({std::max(1.0F, ImGui::GetContentRegionAvail().x - RampCommands::width()), ImGui::GetFrameHeight()});
  const bool replaced = open.slot.pair == 0 && is_replaced_by_blend(context);
  if (item_box().GetWidth() > em(3)) {
    draw_text({item_box().Min + ImVec2(em(0.3F), 0), item_box().Max},
              replaced ? "The blend of two pairs replaces it" : use_of(open.slot),
              replaced ? color::warning : color::dim);
  }
  ImGui::SameLine(0, 0);
  commands_.draw(context, desk, open, pencil_.brush);
}

void RampEditor::draw_plot(Context& context, Desk& desk, const OpenRamp& open) {
  const ImVec2 size{std::max(em(4), ImGui::GetContentRegionAvail().x),
                    height() - 2 * ImGui::GetFrameHeightWithSpacing() - em(0.3F)};
  ImGui::InvisibleButton("ramp", size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  const ImRect box(item_box().Min + ImVec2(em(0.4F), 0), item_box().Max - ImVec2(em(0.4F), 0));
  const auto rows = [&](float top, float tall) { return RampBox({box.Min.x, top, box.Max.x, top + em(tall)}); };
  const float strip_top = box.Max.y - em(stops_height) - em(strip_height);
  const RampLayout layout{rows(box.Min.y + em(0.3F), curves_height), rows(strip_top, strip_height),
                          rows(strip_top + em(strip_height), stops_height)};
  const bool has_stops = method_of(open.edit) == Method::Stops;
  has_stops ? stops_.handle_mouse(context, open, layout) : pencil_.handle_mouse(context, open, layout);

  const OpenRamp now(context, open.slot);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min, layout.strip.GetTR(), color::canvas, em(0.25F), ImDrawFlags_RoundCornersTop);
  for (const int quarter : {64, 128, 192}) {
    const ImVec2 at = ImFloor(ImVec2(layout.curves.x_of(quarter), layout.curves.y_of(quarter)));
    draw.AddRectFilled({at.x, box.Min.y}, {at.x + hairline(), strip_top}, color::popup);
    draw.AddRectFilled({box.Min.x, at.y}, {box.Max.x, at.y + hairline()}, color::popup);
  }
  for (const auto& [end, words] : {std::pair{0, "0: faces the light"}, {255, "255: faces away"}}) {
    // Above dark curves and below bright ones.
    const float top = now.ramp[end].g < 128 ? box.Min.y : strip_top - em(1.3F);
    draw_text({box.Min.x + em(0.5F), top, box.Max.x - em(0.5F), top + em(1.3F)}, words, color::dim, end == 0 ? 0 : 1,
              small_font());
  }
  layout.curves.draw_curves(now.ramp, has_stops ? std::array{true, true, true} : pencil_.channels, 1.6F * hairline());
  layout.strip.draw_strip(context, strip_, now.ramp, desk.background);
  if (has_stops) stops_.draw_stops(std::get<Stops>(*now.edit.recipe), layout);
  if (method_of(now.edit) == Method::Draw) pencil_.draw_marker(layout);

  const RampBox both({box.Min, layout.strip.Max});
  if (const Desk::Spot* spot = desk.hovered_spot.get()) {
    both.mark(spot->index, spot->uses(open.slot) ? color::text : faded(color::dim, 130));
    draw_tag({ImClamp(both.x_of(spot->index), box.Min.x + em(1), box.Max.x - em(1)), layout.strip.GetCenter().y},
             std::to_string(spot->index));
  }
  if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
  const int index = both.index_at(ImGui::GetMousePos().x);
  const Rgba color = now.ramp[index];
  desk.hovered_index.set(index);
  layout.strip.mark(index, color::text);
  context.hover_place = fmt::format("Entry {}", index);
  context.hover_text =
      fmt::format("R {}  G {}  B {}  A {}.   {}", color.r, color.g, color.b, color.a,
                  has_stops ? "Click to add a stop. Drag one along, or its points up and down. Right-click removes it."
                            : "Drag on the curves or the strip to draw. Right-click picks up a colour.");
}

void RampEditor::draw(Context& context, Desk& desk) {
  if (drawing_on_ != desk.slot) drawing_on_.reset();
  draw_header(context, desk, OpenRamp(context, desk.slot));
  if (const OpenRamp open(context, desk.slot); method_of(open.edit) == Method::Draw) {
    pencil_.draw_row(context, open);
  } else if (method_of(open.edit) == Method::Stops) {
    stops_.draw_row(context, open);
  } else if (Recipe recipe = *open.edit.recipe; generator_row(recipe, open.ramp)) {
    store_edit(context.editor, "Change generator", open.slot, {recipe});
  }
  draw_plot(context, desk, OpenRamp(context, desk.slot));
}

}  // namespace sconce::lantern
