#include "app/ui/modes/lantern/palette_inspector.hpp"

#include <fmt/format.h>

#include "app/editor/export_commands.hpp"
#include "app/editor/file_commands.hpp"
#include "app/ui/panels/setting_rows.hpp"
#include "core/base/text.hpp"
#include "core/modes/lantern/import.hpp"
#include "core/modes/lantern/stages.hpp"

namespace sconce::lantern {
namespace {

struct OnlyThese final : ModeExtras {
  bool offers(const Context& /*context*/, const Setting& setting) const override {
    return std::ranges::count(shown, &setting) > 0;
  }

  std::vector<const Setting*> shown;
};

/// Settings to start from, after the burning altar, Sky Deck, the Egg Viper and Casinopolis.
struct BlendPreset {
  std::string_view label;
  std::string_view blend;
  std::string_view target;
  std::string_view color;
  std::string_view keys;
};
constexpr std::array<BlendPreset, 5> blend_presets{
    {{"None", "none", "", "", ""},
     {"Two pairs", "pairs", "", "", ""},
     {"Two files", "files", "", "", "0:0 60:0 120:100 180:100 240:0"},
     {"Toward a colour", "color", "", "#ff3020", "0:0 10:80 60:0 90:0"},
     {"Add a colour", "add", "character-gloss", "", "0:0 90:100 120:100"}}};

void rename(Context& context, const Asset& asset, const std::string& name) {
  context.editor.document.edit("Rename " + asset.kind,
                               [&](Project& project) { edit_id(project.assets, asset.id)->name = name; });
}

void ask_to_load(editor::Editor& editor) {
  const editor::FileBrowser browser(editor::project_folder(editor), {".bin", ".pl", ".sl", ".png"}, false);
  editor::ask_for_file(
      editor, "Load a PL file, an SL file or PL Tool's picture", "Load", browser, [&editor](const Path& path) {
        editor.attempt("The file cannot be loaded", [&] {
          change_palettes(editor, "Load " + to_text(path.filename()), [&](Settings& own) { load_palettes(own, path); });
        });
      });
}

void stage_row(Context& context, const Asset& palettes) {
  std::vector<std::string> labels;
  for (const GameStage& stage : game_stages()) labels.emplace_back(stage.name);
  const GameStage* known = find_stage(palettes.name);
  int chosen = known != nullptr ? static_cast<int>(known - game_stages().data()) : static_cast<int>(labels.size());
  if (known == nullptr) labels.emplace_back("None of the game's");
  field_label("Stage", "Where the game uses a file of this name. Choosing one renames the palettes.",
              ImGui::GetFrameHeight());
  if (dropdown("##stage", chosen, labels)) rename(context, palettes, std::string(game_stages()[chosen].file));
}

}  // namespace

void usual_rows(Context& context, const Asset* asset, std::initializer_list<const Setting*> shown) {
  OnlyThese filter;
  filter.shown = shown;
  setting_rows(context, filter, asset != nullptr ? Holder{Owner::Asset, asset->id} : Holder{},
               {{asset != nullptr ? &asset->settings : &context.project.settings}},
               {Owner::Project, Owner::Room, Owner::Asset});
}

std::optional<Id> asset_picker(const Context& context, const Setting& reference,
                               std::span<const std::string_view> built_in, const Asset& shown) {
  std::vector<Id> ids;
  std::vector<std::string> labels;
  for (const auto& asset : context.project.assets) {
    if (asset->kind != reference.refers_to) continue;
    ids.push_back(asset->id);
    labels.push_back(asset->name);
  }
  for (const std::string_view choice : built_in) {
    ids.emplace_back(choice);
    labels.push_back(fmt::format("Built-in {}", choice));
  }
  int chosen =
      static_cast<int>(std::ranges::find(ids, shown.id.empty() ? lowercase(shown.name) : shown.id) - ids.begin());
  field_label(reference.label, fmt::format("{}\n{}", reference.help, reference.key), ImGui::GetFrameHeight());
  return dropdown(fmt::format("##{}", reference.key).c_str(), chosen, labels) ? std::optional(ids[chosen])
                                                                              : std::nullopt;
}

void name_row(Context& context, const Asset& asset) {
  field_label(asset.kind == settings::model_kind.id ? "Model name" : "Name", {}, ImGui::GetFrameHeight());
  if (std::string name = asset.name; text_field(fmt::format("##{} name", asset.kind).c_str(), name))
    rename(context, asset, name);
}

void palettes_picker(Context& context) {
  if (const auto id = asset_picker(context, settings::palettes, settings::blend_file.choices, shown_palettes(context)))
    choose_palettes(context.editor, *id);
}

void file_rows(Context& context) {
  const Asset palettes = shown_palettes(context);
  if (!palettes.id.empty()) {
    name_row(context, palettes);
    stage_row(context, palettes);
    if (palettes.settings.contains(settings::pl.key) || palettes.settings.contains(settings::sl.key))
      usual_rows(context, &palettes, {&settings::byte_order});
    usual_rows(context, &palettes, {&settings::backdrop});
  }
  const ImVec2 third{(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight()) / 3 - em(0.2F), 0};
  if (ImGui::Button("Load...", third)) context.later([&editor = context.editor] { ask_to_load(editor); });
  tooltip("Replace the palettes or the light from a file");
  for (const std::string letters : {"PL", "SL"}) {
    ImGui::SameLine(0, em(0.3F));
    if (ImGui::Button(fmt::format("Save {}...", letters).c_str(), third)) {
      context.later([&editor = context.editor, letters, name = palettes.name] {
        editor::ask_to_export(editor, *find_exporter(lowercase(letters)), name_as(letters, name));
      });
    }
    tooltip(fmt::format("Write the {} file", letters), {},
            "In the byte order that it came in. The Export menu has both orders, and pictures.");
  }
}

void angle_rows(Context& context) {
  const sl::Angles before = shown_file(context)->light.angles();
  sl::Angles angles = before;
  for (const auto& [label, angle] : {std::pair{"Y angle", &angles.y}, {"Z angle", &angles.z}}) {
    field_label(label,
                fmt::format("{:.1f} degrees, or 0x{:04X}. A whole turn is 65536.\nCtrl+click to type a value.",
                            *angle * 360.0 / 65536, *angle),
                ImGui::GetFrameHeight());
    slider(fmt::format("##{}", label).c_str(), *angle, 0, 65535);
  }
  if (angles != before)
    change_palettes(context.editor, "Move the light",
                    [&](Settings& own) { own[std::string(settings::angles.key)] = Point{angles.y, angles.z}; });
  const glm::vec3 travels = sl::direction(angles) + 0.0F;
  field_label("Direction", "The way that the light travels, with Y up.");
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  draw_text(item_box(), fmt::format("{:.3f}, {:.3f}, {:.3f}", travels.x, travels.y, travels.z), color::text);
}

void ninja_rows(Context& context) {
  wrapped_text("For models that the game lights without palettes. The last five serve its debug editor.");
  bool shown = context.editor.view.show == show::ninja;
  field_label("Preview", "Shows the model under these values. It is only approximate.");
  if (ImGui::Checkbox("approximate", &shown)) context.editor.view.show = shown ? show::ninja : "";
  const auto file = shown_file(context);
  for (int i = 0; i < sl::value_count; ++i) {
    std::string label(light_value_names[i]);
    std::ranges::replace(label, '_', ' ');
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
    field_label(label, {}, ImGui::GetFrameHeight());
    float number = file->light.value(sl::Value{i});
    if (!ImGui::DragFloat(fmt::format("##{}", label).c_str(), &number, 0.005F) || !std::isfinite(number)) continue;
    change_palettes(context.editor, "Change Ninja light", [&](Settings& own) {
      LightValues values = parse_light_values(SettingChain{{&own}}.text(settings::ninja)).value_or(LightValues{});
      values[sl::Value{i}] = number;
      put_text(own, settings::ninja, to_text(values));
    });
  }
}

void blend_rows(Context& context) {
  const Asset palettes = shown_palettes(context);
  const SettingChain chain{{&palettes.settings}};
  const std::string& kind = chain.text(settings::blend);
  std::vector<std::string> labels(blend_presets.size());
  std::ranges::transform(blend_presets, labels.begin(), &BlendPreset::label);
  int chosen = static_cast<int>(std::ranges::find(blend_presets, kind, &BlendPreset::blend) - blend_presets.begin());
  field_label("Blend", fmt::format("{}\n{}", settings::blend.help, settings::blend.key), ImGui::GetFrameHeight());
  if (dropdown("##blend", chosen, labels)) {
    const BlendPreset& preset = blend_presets[chosen];
    change_palettes(context.editor, "Change blend", [&](Settings& own) {
      put_text(own, settings::blend, std::string(preset.blend));
      if (chosen == 0) return;
      put_text(own, settings::blend_target, std::string(preset.target));
      put_text(own, settings::blend_color, std::string(preset.color));
      // Keys that the user made are kept.
      if (std::ranges::count(blend_presets, chain.text(settings::blend_keys), &BlendPreset::keys) > 0)
        put_text(own, settings::blend_keys, std::string(preset.keys));
    });
    context.editor.playback.playing = chosen != 0;
  }
  if (kind == "pairs") usual_rows(context, &palettes, {&settings::blend_pairs});
  if (kind == "color" || kind == "add") usual_rows(context, &palettes, {&settings::blend_color});
  if (kind == "files") {
    const Asset other = palettes_named(context.project, settings::blend_file, chain);
    if (const auto id = asset_picker(context, settings::blend_file, settings::blend_file.choices, other))
      change_palettes(context.editor, "Change blend", [&](Settings& own) { put_text(own, settings::blend_file, *id); });
  }
  if (kind != "none" && kind != "pairs") usual_rows(context, &palettes, {&settings::blend_target});
}

}  // namespace sconce::lantern
