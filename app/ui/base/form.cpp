#include "app/ui/base/form.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace sconce::ui {
namespace {

template <class Number>
bool bar_slider(const char* id, Number& value, Number low, Number high, ImGuiDataType type, const char* format) {
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, 0);
  ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, 0);
  const bool changed = ImGui::SliderScalar(id, type, &value, &low, &high, format, ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopStyleColor(2);
  if (ImGui::TempInputIsActive(ImGui::GetItemID())) return changed;
  // A bar from zero reads better than a grab, which would cover the number.
  const ImRect box = item_box();
  const auto x_of = [&](Number at) {
    return ImFloor(ImLerp(box.Min.x + em(0.25F), box.Max.x - em(0.25F),
                          static_cast<float>(at - low) / static_cast<float>(high - low)));
  };
  const float zero = x_of(std::clamp(Number{}, low, high));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float top = box.Max.y - em(0.2F);
  draw.AddRectFilled({std::min(zero, x_of(value)), box.Min.y}, {std::max(zero, x_of(value)), top},
                     faded(color::accent, 30));
  draw.AddRectFilled({std::min(zero, x_of(value)) - hairline(), top},
                     {std::max(zero, x_of(value)) + hairline(), box.Max.y}, color::accent);
  return changed;
}

}  // namespace

void field_label(std::string_view label, std::string_view help, float spare, ImU32 tint) {
  // Two rows may have the same label.
  ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
  ImGui::InvisibleButton("label", {em(6.7F), ImGui::GetFrameHeight()});
  ImGui::PopID();
  draw_text(item_box(), label, tint);
  if (!help.empty()) tooltip(label, {}, help);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(std::max(em(2), ImGui::GetContentRegionAvail().x - spare));
}

bool text_field(const char* id, std::string& value, const char* hint, ImGuiInputTextFlags flags) {
  return ImGui::InputTextWithHint(id, hint, &value, flags);
}

bool number_field(const char* id, int& value, int low, int high) {
  int typed = value;
  if (!ImGui::InputInt(id, &typed, 0, 0)) return false;
  value = std::clamp(typed, low, std::max(low, high));
  return true;
}

bool pair_field(const char* id, Point& value, int low, int high) {
  std::array typed{value.x, value.y};
  if (!ImGui::InputInt2(id, typed.data())) return false;
  value = {std::clamp(typed[0], low, high), std::clamp(typed[1], low, high)};
  return true;
}

bool size_field(const char* id, Size& value, int low, int high) {
  Point pair{value.width, value.height};
  const bool changed = pair_field(id, pair, low, high);
  value = {pair.x, pair.y};
  return changed;
}

bool slider(const char* id, int& value, int low, int high) {
  return bar_slider(id, value, low, high, ImGuiDataType_S32, "%d");
}

bool slider(const char* id, double& value, double low, double high) {
  return bar_slider(id, value, low, high, ImGuiDataType_Double, "%.2f");
}

bool rgb_field(const char* id, Rgba& value) {
  const Rgba before = value;
  popup_field(id, to_hex(value), value, [&] {
    const ImVec4 shown = ImGui::ColorConvertU32ToFloat4(to_color(value));
    std::array channels{shown.x, shown.y, shown.z};
    const auto byte = [&](int channel) {
      return static_cast<std::uint8_t>(std::lround(ImSaturate(channels[channel]) * 255));
    };
    ImGui::SetNextItemWidth(em(13));
    if (ImGui::ColorPicker3("##picker", channels.data(),
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                ImGuiColorEditFlags_DisplayRGB | ImGuiColorEditFlags_DisplayHex |
                                ImGuiColorEditFlags_NoOptions))
      value = {byte(0), byte(1), byte(2), 255};
  });
  return value != before;
}

void popup_field(const char* id, std::string_view caption, std::optional<Rgba> chip,
                 const std::function<void()>& draw_popup) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImRect box(corner + ImVec2(em(0.45F), 0),
             corner + ImVec2(ImGui::CalcItemWidth() - em(0.25F), ImGui::GetFrameHeight()));
  if (ImGui::BeginCombo(id, "", ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
    draw_popup();
    ImGui::EndCombo();
  }
  draw_text(box, icon::expanded, color::dim, 1);
  if (chip) {
    ImGui::GetWindowDrawList()->AddRectFilled(
        box.Min + ImVec2(0, em(0.25F)), {box.Min.x + em(1.4F), box.Max.y - em(0.25F)}, to_color(*chip), em(0.15F));
    box.Min.x += em(1.9F);
  }
  if (box.GetWidth() > em(2)) draw_text({box.Min, box.Max - ImVec2(em(1), 0)}, caption, color::text);
}

bool panel_field(const char* id, std::string_view caption, std::string_view title,
                 const std::function<void()>& draw_panel) {
  const bool clicked = ImGui::Button(fmt::format("##{}", id).c_str(), {ImGui::CalcItemWidth(), 0});
  const ImRect box(item_box().Min + ImVec2(em(0.45F), 0), item_box().Max - ImVec2(em(0.45F), 0));
  draw_text(box, caption, color::text);
  draw_text(box, icon::pencil, color::dim, 1);
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({display.x - em(0.5F), em(3.6F)}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSizeConstraints({}, display - ImVec2(em(1), em(5)));
  if (ImGui::BeginPopup(id)) {
    heading(title);
    draw_panel();
    if (primary_button("Done", em(6))) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
  }
  if (clicked) ImGui::OpenPopup(id);
  return clicked;
}

bool dropdown(const char* id, int& chosen, std::span<const std::string> options) {
  const int before = chosen;
  popup_field(id, chosen >= 0 && chosen < std::ssize(options) ? options[chosen] : "", std::nullopt, [&] {
    for_visible_rows(options.size(), [&](int i) {
      if (list_row("option", i, i == before, ImGui::GetFrameHeight())) {
        chosen = i;
        ImGui::CloseCurrentPopup();
      }
      draw_text({item_box().Min + ImVec2(em(0.3F), 0), item_box().Max}, options[i], color::text);
    });
  });
  return chosen != before;
}

bool segments(const char* id, int& chosen, std::span<const std::string> options) {
  const int before = chosen;
  const ImVec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(corner, corner + size, color::field, em(0.25F));
  float spare = size.x;
  for (const std::string& option : options) spare -= text_size(option).x;
  for (int i = 0; i < std::ssize(options); ++i) {
    if (i > 0) ImGui::SameLine(0, 0);
    const float width = std::max(em(1), ImFloor(text_size(options[i]).x + spare / static_cast<float>(options.size())));
    if (ImGui::InvisibleButton(fmt::format("{} {}", id, i).c_str(), {width, size.y})) chosen = i;
    if (i == chosen || ImGui::IsItemHovered())
      draw.AddRectFilled(item_box().Min, item_box().Max, i == chosen ? color::pressed : color::hover, em(0.25F));
    draw_text(item_box(), options[i], i == chosen ? color::text : color::dim, 0.5F);
  }
  return chosen != before;
}

void meter(std::string_view label, int used, int limit, std::string_view help) {
  ImGui::PushID(label.data(), label.data() + label.size());
  ImGui::InvisibleButton("meter", {std::max(1.0F, ImGui::GetContentRegionAvail().x), em(1.05F)});
  ImGui::PopID();
  tooltip(label, {}, help);
  const ImRect box = item_box();
  const bool over = used > limit;
  draw_text(box, label, color::dim);
  draw_text(box, fmt::format("{} / {}", used, limit), over ? color::error : color::text, 1);
  const ImRect bar({box.Min.x + em(7.1F), ImFloor(box.GetCenter().y) - em(0.12F)},
                   {box.Max.x - em(6.6F), ImFloor(box.GetCenter().y) + em(0.2F)});
  if (bar.GetWidth() <= 0) return;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(bar.Min, bar.Max, color::field, em(0.15F));
  const float share = std::min(1.0F, static_cast<float>(used) / static_cast<float>(limit));
  if (used > 0)
    draw.AddRectFilled(bar.Min, {bar.Min.x + share * bar.GetWidth(), bar.Max.y}, over ? color::error : color::accent,
                       em(0.15F));
}

}  // namespace sconce::ui
