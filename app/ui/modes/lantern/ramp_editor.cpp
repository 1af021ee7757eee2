#include "app/ui/modes/lantern/ramp_editor.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/ui/modes/lantern/generator_row.hpp"
#include "core/base/text.hpp"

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
      fitted_ = {open.ramp, fit_stops(open.ramp, tolerance_)};
      store_edit(context.editor, "Fit stops", open.slot, {fitted_.second});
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
  commands_.draw(context, desk, open, brush_);
}

void RampEditor::draw_pencil_row(Context& context, const OpenRamp& open) {
  if (roomy_or(true, false)) inline_label("Curves");
  for (int i = 0; i < 3; ++i) {
    const std::string letter(1, "RGB"[i]);
    if (swatch(fmt::format("channel {}", letter).c_str(), channels_[i] ? channel_colors[i] : color::field, false,
               letter)) {
      // A plain click picks one alone, and another goes back to all three.
      const bool alone = channels_[i] && std::ranges::count(channels_, true) == 1;
      if (!ImGui::GetIO().KeyShift || alone) channels_.fill(alone);
      channels_[i] = alone || !channels_[i];
    }
    tooltip("Draw this curve alone", {},
            "Shift+click adds one. With several, drawing changes brightness and keeps the hue.");
    ImGui::SameLine(0, i < 2 ? em(0.1F) : em(0.9F));
  }
  inline_label("Strip", roomy_or(7.2F, 2.3F));
  rgb_field("##brush", brush_);
  tooltip("The colour that is drawn on the strip", {}, "Right-click the strip to pick one up.");
  ImGui::SameLine(0, em(0.9F));
  inline_label("Entry", roomy_or(5.0F, 3.0F));
  slider("##entry", entry_, 0, 255);
  ImGui::SameLine();
  Ramp ramp = open.ramp;
  if (rgba_field("##entry colour", ramp[entry_])) store_ramp(context.editor, "Change entry", open.slot, ramp);
}

void RampEditor::draw_stop_row(Context& context, const OpenRamp& open) {
  Stops stops = std::get<Stops>(*open.edit.recipe);
  Stop& stop = stops[stop_];
  inline_label("Stop at", 3);
  number_field("##stop index", stop.index, stop_ > 0 ? stops[stop_ - 1].index : 0,
               stop_ + 1 < std::ssize(stops) ? stops[stop_ + 1].index : 255);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(em(roomy_or(7.2F, 2.3F)));
  rgb_field("##stop colour", stop.color);
  ImGui::SameLine();
  ImGui::BeginDisabled(stops.size() == 1);
  const bool by_key = stops.size() > 1 && pressed_here(context, "Delete");
  if (icon_button("remove stop", icon::remove) || by_key) stops.erase(stops.begin() + stop_);
  ImGui::EndDisabled();
  tooltip("Remove this stop", "Delete", "Or right-click it.");
  ImGui::SameLine(0, em(1.2F));
  inline_label("Fit within", 6);
  if (slider("##tolerance", tolerance_, 0, 32)) {
    // Each fit starts from the same palette, so that a tighter one brings detail back.
    if (stops != fitted_.second) fitted_.first = open.ramp;
    stops = fitted_.second = fit_stops(fitted_.first, tolerance_);
  }
  tooltip("Fits the fewest stops that stay within this many levels");
  ImGui::SameLine();
  inline_label(counted(std::ssize(stops), "stop"));
  ImGui::NewLine();
  if (Recipe(stops) != *open.edit.recipe) store_edit(context.editor, "Change stops", open.slot, {stops});
}

void RampEditor::stroke_to(Point place, Ramp& ramp) {
  const Point from = std::exchange(stroke_->last, place);
  for (int i = std::min(from.x, place.x); i <= std::max(from.x, place.x); ++i) {
    const Rgba before = stroke_->before[i];
    if (!stroke_->on_curves) {
      ramp[i] = {brush_.r, brush_.g, brush_.b, before.a};
      continue;
    }
    const int level = from.x == place.x ? place.y : from.y + (place.y - from.y) * (i - from.x) / (place.x - from.x);
    int highest = 0;
    for (int c = 0; c < 3; ++c) highest = std::max(highest, channels_[c] ? int{before.*rgb_channels[c]} : 0);
    for (int c = 0; c < 3; ++c) {
      const int scaled = highest == 0 ? level : (before.*rgb_channels[c] * level + highest / 2) / highest;
      if (channels_[c]) ramp[i].*rgb_channels[c] = static_cast<std::uint8_t>(scaled);
    }
  }
}

void RampEditor::use_pencil(Context& context, const OpenRamp& open, const Layout& layout) {
  const auto place_of = [&](ImVec2 at) { return Point{layout.curves.index_at(at.x), layout.curves.level_at(at.y)}; };
  const ImVec2 mouse = ImGui::GetMousePos();
  if (!ImGui::IsItemActive()) return stroke_.reset();
  entry_ = place_of(mouse).x;
  if (!stroke_ && (!ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::GetIO().KeyAlt)) {
    brush_ = open.ramp[entry_];
    return;
  }
  // The lane under the strip only chooses an entry.
  if (ImGui::IsItemActivated() && mouse.y < layout.stops.Min.y)
    stroke_ = {open.ramp, mouse.y < layout.strip.Min.y, place_of(mouse)};
  if (!stroke_) return;
  Ramp ramp = open.ramp;
  if (!ImGui::IsItemActivated()) {
    for (const Point passed : context.input.path()) stroke_to(place_of(to_vec(passed)), ramp);
  }
  stroke_to(place_of(mouse), ramp);
  if (ramp != open.ramp) store_ramp(context.editor, "Draw on palette", open.slot, ramp);
}

void RampEditor::drag_stops(Context& context, const OpenRamp& open, const Layout& layout) {
  Stops stops = std::get<Stops>(*open.edit.recipe);
  const ImVec2 mouse = ImGui::GetMousePos();
  const int index = layout.curves.index_at(mouse.x);
  const auto away = [&](const Stop& stop) { return std::abs(layout.curves.x_of(stop.index) - mouse.x); };
  const auto nearest = std::ranges::min_element(stops, {}, away);
  const bool on_stop = away(*nearest) <= em(0.5F);
  if (ImGui::IsItemHovered() && on_stop) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (!ImGui::IsItemActive()) return held_.reset();
  if (ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    if (on_stop && stops.size() > 1) stops.erase(nearest);
  } else if (ImGui::IsItemActivated()) {
    const auto taken =
        on_stop ? nearest
                : stops.insert(std::ranges::upper_bound(stops, index, {}, &Stop::index), {index, open.ramp[index]});
    stop_ = static_cast<int>(taken - stops.begin());
    held_.emplace();
    for (int c = 0; c < 3; ++c)
      (*held_)[c] = std::abs(layout.curves.y_of(taken->color.*rgb_channels[c]) - mouse.y) <= em(0.3F);
  } else if (held_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2 * hairline())) {
    Stop moved{index, stops[stop_].color};
    for (int c = 0; c < 3; ++c) {
      if ((*held_)[c]) moved.color.*rgb_channels[c] = static_cast<std::uint8_t>(layout.curves.level_at(mouse.y));
    }
    stops[stop_] = moved;
    for (; stop_ > 0 && stops[stop_ - 1].index > index; --stop_) std::swap(stops[stop_], stops[stop_ - 1]);
    for (; stop_ + 1 < std::ssize(stops) && stops[stop_ + 1].index < index; ++stop_)
      std::swap(stops[stop_], stops[stop_ + 1]);
  }
  if (Recipe(stops) != *open.edit.recipe) store_edit(context.editor, "Change stops", open.slot, {stops});
}

void RampEditor::draw_stops(const Stops& stops, const Layout& layout) const {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  for (int i = 0; i < std::ssize(stops); ++i) {
    const float x = ImFloor(layout.curves.x_of(stops[i].index));
    for (int c = 2; c >= 0; --c)
      draw.AddCircleFilled({x, layout.curves.y_of(stops[i].color.*rgb_channels[c])}, em(i == stop_ ? 0.25F : 0.18F),
                           channel_colors[c]);
    const ImU32 rim = i == stop_ ? color::accent : color::dim;
    const ImRect chip({x - em(0.4F), layout.stops.Min.y + em(0.3F)}, {x + em(0.4F), layout.stops.Max.y});
    draw.AddTriangleFilled({x, layout.stops.Min.y - hairline()}, chip.GetTR() + ImVec2(0, hairline()),
                           chip.Min + ImVec2(0, hairline()), rim);
    draw.AddRectFilled(chip.Min, chip.Max, rim, em(0.12F));
    const ImVec2 inset(2 * hairline(), 2 * hairline());
    draw.AddRectFilled(chip.Min + inset, chip.Max - inset, to_color(stops[i].color));
  }
}

void RampEditor::draw_plot(Context& context, Desk& desk, const OpenRamp& open) {
  const ImVec2 size{std::max(em(4), ImGui::GetContentRegionAvail().x),
                    height() - 2 * ImGui::GetFrameHeightWithSpacing() - em(0.3F)};
  ImGui::InvisibleButton("ramp", size, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  const ImRect box(item_box().Min + ImVec2(em(0.4F), 0), item_box().Max - ImVec2(em(0.4F), 0));
  const auto rows = [&](float top, float tall) { return RampBox({box.Min.x, top, box.Max.x, top + em(tall)}); };
  const float strip_top = box.Max.y - em(stops_height) - em(strip_height);
  const Layout layout{rows(box.Min.y + em(0.3F), curves_height), rows(strip_top, strip_height),
                      rows(strip_top + em(strip_height), stops_height)};
  const bool has_stops = method_of(open.edit) == Method::Stops;
  has_stops ? drag_stops(context, open, layout) : use_pencil(context, open, layout);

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
  layout.curves.draw_curves(now.ramp, has_stops ? std::array{true, true, true} : channels_, 1.6F * hairline());
  layout.strip.draw_strip(context, strip_, now.ramp, desk.background);
  if (has_stops) draw_stops(std::get<Stops>(*now.edit.recipe), layout);
  if (const float x = layout.stops.x_of(entry_); method_of(now.edit) == Method::Draw)
    draw.AddTriangleFilled({x, layout.stops.Min.y}, {x + em(0.3F), layout.stops.Min.y + em(0.45F)},
                           {x - em(0.3F), layout.stops.Min.y + em(0.45F)}, color::accent);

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
  const auto reopened = [&] {
    OpenRamp open(context, desk.slot);
    if (method_of(open.edit) == Method::Stops)
      stop_ = std::min(stop_, static_cast<int>(std::get<Stops>(*open.edit.recipe).size()) - 1);
    return open;
  };
  if (const OpenRamp open = reopened(); method_of(open.edit) == Method::Draw) {
    draw_pencil_row(context, open);
  } else if (method_of(open.edit) == Method::Stops) {
    draw_stop_row(context, open);
  } else if (Recipe recipe = *open.edit.recipe; generator_row(recipe, open.ramp)) {
    store_edit(context.editor, "Change generator", open.slot, {recipe});
  }
  draw_plot(context, desk, reopened());
}

}  // namespace sconce::lantern
