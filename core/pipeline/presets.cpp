#include "core/pipeline/presets.hpp"

#include "core/base/text.hpp"
#include "core/modes/modes.hpp"

namespace sconce {
namespace {

Preset built_in(Id id, std::string name, std::string_view assignments) {
  Preset preset{std::move(id), std::move(name)};
  for (const std::string_view assignment : split(assignments, ' ')) {
    const auto parts = split(assignment, '=');
    preset.settings[std::string(parts[0])] = vocabulary().find_setting(parts[0])->parse(parts[1]);
  }
  return preset;
}

}  // namespace

std::vector<Preset> presets_of(const Project& project) {
  static const std::array standard{built_in("torchlit", "Torchlit",
                                            "pce.overall=6 pce.drop=5 pce.flicker=6 lightmap.ambient=64 "
                                            "bump.ambient=60 stencil.time=23:00 stencil.torch=3"),
                                   built_in("dusk", "Dusk",
                                            "pce.overall=-5 pce.drop=1 pce.flicker=0 lightmap.ambient=150 "
                                            "bump.ambient=130 stencil.time=20:45 stencil.torch=0"),
                                   built_in("pitch-dark", "Pitch dark",
                                            "pce.overall=8 pce.drop=14 pce.flicker=4 lightmap.ambient=0 bump.ambient=0 "
                                            "stencil.time=23:00 stencil.torch=0")};
  std::vector<Preset> all = project.presets;
  std::ranges::copy_if(standard, std::back_inserter(all),
                       [&](const Preset& preset) { return find_id(project.presets, preset.id) == nullptr; });
  return all;
}

void apply_preset(const Preset& preset, Settings& settings) {
  for (const auto& [key, value] : preset.settings) settings[key] = value;
}

void save_preset(Project& project, const Room& room, const std::string& name) {
  Settings settings = room.settings;
  // Inherited values too, or applying it would leave another room's own in place.
  for (const Setting* setting : find_mode(project.mode)->info.settings) {
    const bool is_a_level = setting->type == Setting::Type::Integer || setting->type == Setting::Type::Decimal;
    if (is_a_level && (setting->owner == Owner::Room || setting->owner == Owner::Screen))
      settings.try_emplace(std::string(setting->key), SettingChain{{&project.settings}}.value(*setting));
  }
  std::erase_if(project.presets, [&](const Preset& preset) { return preset.name == name; });
  project.presets.push_back({IdMaker(project.presets).make(name), name, std::move(settings)});
}

}  // namespace sconce
