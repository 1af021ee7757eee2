#include "core/pipeline/assign.hpp"

#include <fmt/ranges.h>

#include "core/modes/modes.hpp"
#include "core/pipeline/lookup.hpp"
#include "core/pipeline/presets.hpp"

namespace sconce {
namespace {

struct Assignment {
  std::string key;
  std::string_view text;

  explicit Assignment(std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) throw UsageError(quote(assignment) + " is not KEY=VALUE, such as pce.drop=4");
    key = lowercase(trimmed(assignment.substr(0, equals)));
    text = trimmed(assignment.substr(equals + 1));
  }

  const Setting& setting() const {
    const Setting* found = vocabulary().find_setting(key);
    if (found == nullptr)
      throw UsageError(fmt::format("there is no setting {}; \"sconce settings\" lists them", quote(key)));
    return *found;
  }

  std::optional<SettingValue> value() const {
    if (text.empty()) return std::nullopt;
    try {
      return setting().parse(text);
    } catch (const Error& error) {
      throw UsageError(error.what());
    }
  }
};

}  // namespace

Settings& settings_of(Project& project, const Holder& holder) {
  if (holder.owner == Owner::Project) return project.settings;
  if (holder.owner == Owner::Sheet) return named(project.sheets, "sheet", holder.id).edit().settings;
  if (holder.owner == Owner::Asset) return named(project.assets, "asset", holder.id).edit().settings;
  Room& room = named(project.rooms, "room", holder.id).edit();
  if (holder.owner == Owner::Layer) return named(room.layers, "layer", holder.part).settings;
  if (holder.owner == Owner::Light) return named(room.lights, "light", holder.part).settings;
  if (holder.owner == Owner::Actor) return named(room.actors, "actor", holder.part).settings;
  if (holder.owner == Owner::Room) return room.settings;
  const auto screen = std::ranges::find(room.screens, holder.screen, &Screen::place);
  return screen != room.screens.end() ? screen->settings : room.screens.emplace_back(holder.screen).settings;
}

void set_setting(Project& project, const Holder& holder, const Setting& setting, std::optional<SettingValue> value) {
  Settings& settings = settings_of(project, holder);
  if (value) {
    settings[std::string(setting.key)] = std::move(*value);
    return;
  }
  settings.erase(std::string(setting.key));
  if (holder.owner != Owner::Screen) return;
  std::erase_if(named(project.rooms, "room", holder.id).edit().screens,
                [](const Screen& screen) { return screen.settings.empty(); });
}

void assign(Project& project, const Holder& holder, std::string_view assignment) {
  const Assignment parsed(assignment);
  if (parsed.key == "mode" && holder.owner == Owner::Project) {
    const Mode* mode = find_mode(lowercase(parsed.text));
    if (mode == nullptr)
      throw UsageError(
          fmt::format("{} is not a mode; give one of {}", quote(parsed.text), fmt::join(vocabulary().modes, ", ")));
    project.mode = mode->info.id;
    return;
  }
  if (parsed.key == "preset" && (holder.owner == Owner::Project || holder.owner == Owner::Room)) {
    const std::vector<Preset> presets = presets_of(project);
    apply_preset(named(presets, "preset", parsed.text), settings_of(project, holder));
    return;
  }
  const Setting& setting = parsed.setting();
  if (!setting.allowed_on(holder.owner)) {
    throw UsageError(fmt::format("{} is {}", setting.key, setting.misplaced(holder.owner)));
  }
  if (holder.owner == Owner::Asset && named(project.assets, "asset", holder.id)->kind != setting.asset_kind)
    throw UsageError(fmt::format("{} is set on {}, which {} is not", setting.key, with_article(setting.asset_kind),
                                 quote(holder.id)));
  set_setting(project, holder, setting, parsed.value());
}

void assign_everywhere(Project& project, std::string_view assignment) {
  const std::string key = Assignment(assignment).key;
  if (const Setting* setting = vocabulary().find_setting(key); setting != nullptr && setting->owner == Owner::Asset) {
    for (const auto& asset : std::vector(project.assets)) {
      if (asset->kind == setting->asset_kind) assign(project, {Owner::Asset, asset->id}, assignment);
    }
    return;
  }
  assign(project, {}, assignment);
  const std::vector<Preset> presets = key == "preset" ? presets_of(project) : std::vector<Preset>{};
  const Settings changed =
      presets.empty() ? Settings{{key, false}} : named(presets, "preset", Assignment(assignment).text).settings;
  for_each_settings(project, [&](Settings& settings) {
    for (const auto& set : changed) {
      if (&settings != &project.settings) settings.erase(set.first);
    }
  });
}

}  // namespace sconce
