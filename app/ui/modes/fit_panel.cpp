#include "app/ui/modes/fit_panel.hpp"

#include <fmt/format.h>

#include "app/editor/file_commands.hpp"
#include "app/ui/base/form.hpp"
#include "app/ui/base/widgets.hpp"
#include "app/ui/modes/hardware_picker.hpp"
#include "core/base/text.hpp"
#include "core/color/oklab.hpp"
#include "core/formats/palette_files.hpp"
#include "core/modes/unlit.hpp"
#include "core/pipeline/assign.hpp"
#include "core/pipeline/view.hpp"

namespace sconce::ui {
namespace {

constexpr Size preview_size{256, 224};

/// The room's tiles round the screen, or the sheet's first frames side by side.
Image art_in(const Mode& mode, Context& context) {
  Scene scene = *context.scene;
  scene.show = fitted_view;
  Image image;
  if (context.frames() == nullptr) {
    const Point corner = context.editor.mode().view(scene).origin();
    scene.camera = corner;
    scene.poses.clear();
    mode.render(scene, Rect::at(corner, {1024, 896}) & scene.stage->tiles.bounds(), image);
    return image;
  }
  const Frames& frames = *context.frames();
  const Rect shown = Rect::of(frames.count) & Rect::of(preview_size).cells(frames.grid.size) & Rect{0, 0, 8, 8};
  image.reshape(shown.pixels(frames.grid.size).size());
  for (const Point place : Points(shown)) {
    Scene alone = make_scene(sheet_stage(context.project, *context.sheet(), {.frame = place}, context.editor.cache));
    alone.show = fitted_view;
    const Image frame = render_view(mode, alone);
    for (const Point p : Points(frame.size())) image[place * frame.size() + p] = frame[p];
  }
  return image;
}

}  // namespace

void FitPanel::update(Context& context) {
  if (source_ == context.project) return;
  source_ = context.project;
  const Image before = art_in(unlit_mode(), context);
  const Image after = art_in(context.editor.mode(), context);
  before_.show(context.textures, before.cropped(before.bounds() & Rect::of(preview_size)));
  after_.show(context.textures, after.cropped(after.bounds() & Rect::of(preview_size)));

  std::map<std::pair<Rgba, Color9>, int> counts;
  for (const Point p : Points(before.size())) {
    if (before[p].a == 255 && after[p].a == 255) ++counts[{before[p], Color9::from(after[p])}];
  }
  mappings_.clear();
  for (const auto& [pair, pixels] : counts) {
    if (mappings_.empty() || mappings_.back().source != pair.first) mappings_.push_back({pair.first});
    if (pixels > mappings_.back().pixels) mappings_.back() = {pair.first, pair.second, pixels};
  }
  constexpr std::size_t most_listed = 96;
  std::ranges::stable_sort(mappings_, std::greater(), &Mapping::pixels);
  mappings_.resize(std::min(mappings_.size(), most_listed));
  std::ranges::sort(mappings_, {},
                    [](const Mapping& m) { return std::pair{3 * m.source.r + 6 * m.source.g + m.source.b, m.source}; });
}

void FitPanel::draw_colors(const Overrides& overrides, const Ramp& ramp, float width) {
  const float side = em(1.5F);
  const int columns = std::max(1, static_cast<int>(width / side));
  for (int i = 0; i < std::ssize(mappings_); ++i) {
    const Mapping& mapping = mappings_[i];
    if (i % columns != 0) ImGui::SameLine(0, 0);
    if (ImGui::InvisibleButton(fmt::format("source {}", i).c_str(), {side, 2 * side})) chosen_ = mapping.source;
    ImRect box = item_box();
    ImDrawList& draw = *ImGui::GetWindowDrawList();
    if (chosen_ == mapping.source) draw.AddRectFilled(box.Min, box.Max, color::text, em(0.2F));
    box.Expand(-2 * hairline());
    draw.AddRectFilled(box.Min, box.Max, to_color(mapping.source));
    draw.AddRectFilled({box.Min.x, ImFloor(box.GetCenter().y)}, box.Max, to_color(mapping.result.shown(ramp)));
    const bool is_fixed = overrides.targets.contains(mapping.source);
    if (is_fixed || mapping.result != Color9::from(mapping.source))
      draw_tag(box.GetCenter(), is_fixed ? icon::lock : icon::expanded, is_fixed ? color::accent : color::text);
    tooltip(fmt::format("{} becomes {}", to_hex(mapping.source), to_digits(mapping.result)));
  }
}

void FitPanel::draw_choice(Overrides& overrides, const Ramp& ramp) {
  const auto mapping = std::ranges::find(mappings_, chosen_, &Mapping::source);
  if (mapping == mappings_.end()) return;
  ImGui::BeginGroup();
  heading(fmt::format("{} becomes {}", to_hex(*chosen_), to_digits(mapping->result)));
  if (ImGui::Button("Lock", {em(5), 0})) overrides.targets[*chosen_] = Color9::from(*chosen_);
  tooltip("Keeps its own hardware colour, whatever else must give way");
  ImGui::SameLine();
  ImGui::BeginDisabled(!overrides.targets.contains(*chosen_));
  if (ImGui::Button("Automatic", {em(6), 0})) overrides.targets.erase(*chosen_);
  ImGui::EndDisabled();
  text("Merge into", color::dim);
  std::vector<Color9> offered;
  for (const Mapping& other : mappings_) {
    if (std::ranges::count(offered, other.result) > 0 || offered.size() >= 40) continue;
    if (offered.size() % 8 != 0) ImGui::SameLine(0, 0);
    offered.push_back(other.result);
    if (swatch(("merge " + to_digits(other.result)).c_str(), to_color(other.result.shown(ramp)),
               other.result == mapping->result))
      overrides.targets[*chosen_] = other.result;
  }
  ImGui::EndGroup();
  ImGui::SameLine(0, em(1));
  ImGui::BeginGroup();
  text("Replace with", color::dim);
  if (Color9 color = mapping->result; hardware_picker(color, ramp)) overrides.targets[*chosen_] = color;
  ImGui::EndGroup();
}

void FitPanel::ask_for_palette(editor::Editor& editor, const Setting& setting) const {
  const editor::FileBrowser browser(editor.preferences.folder, palette_endings(), false);
  editor::ask_for_file(
      editor, "Fit the colours to a palette", "Fit", browser,
      [&editor, &setting, mappings = mappings_](const Path& path) {
        editor.attempt("The palette cannot be read", [&] {
          const Palette palette = in_file(to_text(path), [&] { return read_palette(read_file(path)); });
          Overrides overrides;
          for (const Mapping& mapping : mappings)
            overrides.targets[mapping.source] = Color9::from(std::ranges::min(
                palette, {}, [&](Rgba color) { return difference(to_oklab(color), to_oklab(mapping.source)); }));
          const Holder holder{setting.owner, setting.owner == Owner::Sheet ? editor.work.sheet : editor.work.room};
          editor.document.edit("Fit to a palette",
                               [&](Project& project) { set_setting(project, holder, setting, overrides.text()); });
        });
      });
}

bool FitPanel::draw_field(Context& context, const Setting& setting, SettingValue& value, const Ramp& ramp) {
  if (&setting != &tile_overrides && &setting != &sprite_overrides) return false;
  Overrides overrides = *Overrides::parse(std::get<std::string>(value));
  const std::string caption =
      overrides.targets.empty() ? "Automatic" : counted(std::ssize(overrides.targets), "colour") + " chosen";
  const bool opened = panel_field("fit", caption, "Fit colours", [&] {
    update(context);
    const float zoom =
        std::max(1.0F, ImFloor(std::min(em(19) / to_vec(before_.size()).x, em(15) / to_vec(before_.size()).y)));
    for (const auto& [label, texture] : {std::pair{"Before", &before_}, {"After", &after_}}) {
      ImGui::BeginGroup();
      text(label, color::dim);
      ImGui::Dummy({em(19), to_vec(texture->size()).y * zoom});
      texture->draw(item_box().Min, zoom);
      ImGui::EndGroup();
      if (texture == &before_) ImGui::SameLine();
    }
    text("Each source colour is above what it becomes. Click one to change it.", color::dim);
    draw_colors(overrides, ramp, em(38));
    if (!mappings_.empty() && std::ranges::count(mappings_, chosen_, &Mapping::source) == 0)
      chosen_ = mappings_.front().source;
    draw_choice(overrides, ramp);
    if (ImGui::Button("Fit to a palette file...")) {
      ImGui::CloseCurrentPopup();
      context.later([this, &editor = context.editor, &setting] { ask_for_palette(editor, setting); });
    }
    ImGui::SameLine();
  });
  if (opened) source_ = {};
  value = overrides.text();
  return true;
}

}  // namespace sconce::ui
