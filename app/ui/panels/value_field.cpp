#include "app/ui/panels/value_field.hpp"

#include <fmt/format.h>

#include "app/editor/file_commands.hpp"
#include "app/ui/base/form.hpp"
#include "core/base/text.hpp"

namespace sconce::ui {
namespace {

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

void color_field(const char* id, std::string& value, const Setting& setting, const Picture& picture) {
  const std::string before = value;
  std::optional<Rgba> shown = parse_hex(value);
  const auto entry = value.starts_with('@') ? parse_number<std::size_t>(value.substr(1)) : std::nullopt;
  if (entry && *entry < picture.palette.size()) shown = picture.palette[*entry];
  popup_field(id, capitalised(entry ? "entry " + before.substr(1) : before), shown, [&] {
    if (ImGui::Button(capitalised(setting.choices.front()).c_str(), {-1, 0})) value = setting.choices.front();
    int column = 0;
    for (const auto& [name, rgba] : colors_of(picture)) {
      if (column++ % 7 != 0) ImGui::SameLine(0, em(0.1F));
      if (swatch(name.c_str(), to_color(rgba), name == before)) value = name;
    }
    if (value != before) ImGui::CloseCurrentPopup();
  });
}

void integer_field(const char* id, int& value, const Setting& setting) {
  if (setting.step == 1) {
    slider(id, value, setting.low, setting.high);
    return;
  }
  const std::vector<int> values = setting.stepped_values();
  std::vector<std::string> labels(values.size());
  std::ranges::transform(values, labels.begin(), [](int number) { return std::to_string(number); });
  if (int chosen = (value - setting.low) / setting.step; segments(id, chosen, labels)) value = values[chosen];
}

void choice_field(const char* id, std::string& value, const Setting& setting, const Context& context) {
  std::vector<std::string> values(setting.choices.begin(), setting.choices.end());
  std::vector<std::string> labels(values.size());
  std::ranges::transform(values, labels.begin(), capitalised);
  const auto offer = [&](const auto& thing) {
    values.push_back(thing.id);
    labels.push_back(thing.name);
  };
  for (const auto& asset : context.project.assets) {
    if (asset->kind == setting.refers_to) offer(*asset);
  }
  if (setting.refers_to == "actor" && context.room() != nullptr) std::ranges::for_each(context.room()->actors, offer);
  // A reference to something deleted acts as the default.
  const std::string shown = std::ranges::count(values, value) > 0 ? value : to_text(setting.fallback);
  auto chosen = static_cast<int>(std::ranges::find(values, shown) - values.begin());
  float needed = 0;
  for (const std::string& label : labels) needed += text_size(label).x + em(0.6F);
  const bool side_by_side =
      setting.type == Setting::Type::Choice && labels.size() <= 3 && needed < ImGui::CalcItemWidth();
  if ((side_by_side ? segments : dropdown)(id, chosen, labels)) value = values[chosen];
}

void file_field(Context& context, const Setting& setting, const Path& path,
                const std::function<void(const SettingValue&)>& store) {
  if (ImGui::Button(fmt::format("##{}", setting.key).c_str(), {ImGui::CalcItemWidth(), 0})) {
    context.later([&editor = context.editor, &setting, store] {
      const editor::FileBrowser browser(editor::project_folder(editor),
                                        {setting.choices.begin(), setting.choices.end()}, false);
      editor::ask_for_file(
          editor, "Choose the " + lowercase(setting.label), "Link", browser,
          [store](const Path& chosen) { store(Link{located(chosen.has_filename() ? chosen : chosen.parent_path())}); });
    });
  }
  draw_text({item_box().Min + ImVec2(em(0.45F), 0), item_box().Max},
            path.empty() ? "Choose..." : to_text(path.filename()), path.empty() ? color::dim : color::text);
  if (!path.empty()) tooltip(to_text(path));
}

}  // namespace

void value_field(Context& context, const Setting& setting, SettingValue& value,
                 const std::function<void(const SettingValue&)>& store_later) {
  using Type = Setting::Type;
  const std::string label = fmt::format("##{}", setting.key);
  const char* id = label.c_str();
  const double low = setting.low;
  const double high = setting.high;
  switch (setting.type) {
    case Type::Switch:
      ImGui::Checkbox(id, &std::get<bool>(value));
      break;
    case Type::Integer:
      integer_field(id, std::get<int>(value), setting);
      break;
    case Type::Decimal:
      slider(id, std::get<double>(value), low, high);
      break;
    case Type::Pair:
      pair_field(id, std::get<Point>(value), setting.low, setting.high);
      break;
    case Type::Factors:
      if (std::array pair{std::get<Factors>(value).x, std::get<Factors>(value).y};
          ImGui::InputScalarN(id, ImGuiDataType_Double, pair.data(), 2, nullptr, nullptr, "%g") &&
          setting.accepts(Factors{pair[0], pair[1]}))
        value = Factors{pair[0], pair[1]};
      break;
    case Type::Color:
      if (context.frames() != nullptr)
        color_field(id, std::get<std::string>(value), setting, *context.frames()->picture);
      break;
    case Type::Rgb:
      if (Rgba color = *parse_hex(std::get<std::string>(value)); rgb_field(id, color)) value = to_hex(color);
      break;
    case Type::File:
      file_field(context, setting, std::get<Link>(value).path, store_later);
      break;
    case Type::Text:
      if (std::string typed = std::get<std::string>(value); text_field(id, typed))
        value = setting.grammar.normalise(trimmed(typed)).value_or(std::get<std::string>(value));
      break;
    case Type::Choice:
    case Type::Reference:
      choice_field(id, std::get<std::string>(value), setting, context);
  }
}

}  // namespace sconce::ui
