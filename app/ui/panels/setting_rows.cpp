#include "app/ui/panels/setting_rows.hpp"

#include <fmt/format.h>

#include "app/ui/base/form.hpp"
#include "core/base/text.hpp"
#include "core/project/project_json.hpp"

namespace sconce::ui {
namespace {

std::string capitalised(std::string_view word) {
  std::string result(word);
  if (result[0] >= 'a' && result[0] <= 'z') result[0] = static_cast<char>(result[0] - 'a' + 'A');
  return result;
}

/// The picture's colours by the names that a setting gives them, in the order first met.
std::vector<std::pair<std::string, Rgba>> colors_of(const Picture& picture) {
  constexpr std::size_t most = 64;
  std::vector<std::pair<std::string, Rgba>> colors;
  std::set<std::pair<Rgba, int>> seen;
  for (const Point p : Points(picture.colors.bounds() & Rect{0, 0, 256, 256})) {
    const bool is_new = picture.colors[p].visible() &&
                        seen.emplace(picture.colors[p], picture.indexed() ? picture.indices[p] : 0).second;
    if (is_new && colors.size() < most) colors.emplace_back(color_name(picture, p), picture.colors[p]);
  }
  return colors;
}

bool color_field(const char* id, std::string& value, const Setting& setting, const Picture& picture) {
  const std::string before = value;
  std::optional<Rgba> shown = parse_hex(value);
  const auto entry = value.starts_with('@') ? parse_number<std::size_t>(value.substr(1)) : std::nullopt;
  if (entry && *entry < picture.palette.size()) shown = picture.palette[*entry];
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImRect box(corner + ImVec2(em(0.45F), 0),
             corner + ImVec2(ImGui::CalcItemWidth() - em(0.25F), ImGui::GetFrameHeight()));
  if (ImGui::BeginCombo(id, "", ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
    if (ImGui::Button(capitalised(setting.choices.front()).c_str(), {-1, 0})) value = setting.choices.front();
    int column = 0;
    for (const auto& [name, rgba] : colors_of(picture)) {
      if (column++ % 7 != 0) ImGui::SameLine(0, em(0.1F));
      if (swatch(name.c_str(), to_color(rgba), name == before)) value = name;
    }
    if (value != before) ImGui::CloseCurrentPopup();
    ImGui::EndCombo();
  }
  draw_text(box, icon::expanded, color::dim, 1);
  if (shown) {
    ImGui::GetWindowDrawList()->AddRectFilled(
        box.Min + ImVec2(0, em(0.25F)), {box.Min.x + em(1.4F), box.Max.y - em(0.25F)}, to_color(*shown), em(0.15F));
    box.Min.x += em(1.9F);
  }
  draw_text(box, capitalised(before.starts_with('@') ? "entry " + before.substr(1) : before), color::text);
  return value != before;
}

bool value_field(const Context& context, const Setting& setting, SettingValue& value) {
  const std::string id = fmt::format("##{}", setting.key);
  switch (setting.type) {
    case Setting::Type::Switch:
      return ImGui::Checkbox(id.c_str(), &std::get<bool>(value));
    case Setting::Type::Integer:
      return slider(id.c_str(), std::get<int>(value), setting.low, setting.high);
    case Setting::Type::Pair:
      return pair_field(id.c_str(), std::get<Point>(value), setting.low, setting.high);
    case Setting::Type::Color:
      return context.frames() != nullptr &&
             color_field(id.c_str(), std::get<std::string>(value), setting, *context.frames()->picture);
    case Setting::Type::Choice: {
      std::vector<std::string> options(setting.choices.size());
      std::ranges::transform(setting.choices, options.begin(), capitalised);
      auto chosen =
          static_cast<int>(std::ranges::find(setting.choices, std::get<std::string>(value)) - setting.choices.begin());
      if (!(options.size() <= 3 ? segments : dropdown)(id.c_str(), chosen, options)) return false;
      value = std::string(setting.choices[chosen]);
      return true;
    }
  }
  return false;
}

}  // namespace

void setting_rows(Context& context, const ModeExtras& extras, const Holder& holder, const SettingChain& chain,
                  std::initializer_list<Owner> owners) {
  for (const Setting* setting : context.editor.mode().info.settings) {
    if (std::ranges::count(owners, setting->owner) == 0 || !extras.offers(context, *setting)) continue;
    const auto store = [&](const std::optional<SettingValue>& value) {
      context.editor.document.edit("Change " + lowercase(setting->label),
                                   [&](Project& project) { set_setting(project, holder, *setting, value); });
    };
    const bool is_set = chain.levels[0] != nullptr && chain.levels[0]->contains(setting->key);
    const float side = ImGui::GetFrameHeight();
    const char* typing_hint = setting->type == Setting::Type::Integer ? "; Ctrl+click to type a value" : "";
    field_label(setting->label, fmt::format("{}\n{}{}", setting->help, setting->key, typing_hint), side,
                is_set ? color::text : color::dim);
    SettingValue value = chain.value(*setting);
    if (value_field(context, *setting, value)) store(value);
    if (!is_set) continue;
    ImGui::SameLine(ImGui::GetContentRegionMax().x - side + em(0.15F));
    if (icon_button(fmt::format("reset {}", setting->key).c_str(), icon::reset)) store(std::nullopt);
    tooltip(fmt::format("Go back to {}", to_text(SettingChain{{chain.levels[1], chain.levels[2]}}.value(*setting))));
  }
}

bool property_rows(Properties& properties, std::string& new_name) {
  const Properties before = properties;
  const float side = ImGui::GetFrameHeight();
  int row = 0;
  for (const auto& [name, json] : before) {
    ImGui::PushID(row++);
    field_label(name, {}, side);
    std::string typed = json;
    if (text_field("##property", typed)) properties[name] = property_from_text(typed);
    ImGui::SameLine(0, em(0.15F));
    if (icon_button("remove property", icon::remove)) properties.erase(name);
    ImGui::PopID();
  }
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - side);
  const bool entered =
      text_field("##new property", new_name, "Name of a new property", ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::SameLine(0, em(0.15F));
  if ((icon_button("add property", icon::add) || entered) && !trimmed(new_name).empty()) {
    properties.try_emplace(std::string(trimmed(new_name)), "\"\"");
    new_name.clear();
  }
  return properties != before;
}

}  // namespace sconce::ui
