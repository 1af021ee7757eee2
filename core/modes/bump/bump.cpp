#include "core/modes/bump/bump.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/bump/room_surface.hpp"
#include "core/project/assets.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce::bump {
namespace {

std::vector<const Setting*> bump_settings() {
  auto all = lights::settings_with(
      {&settings::ambient, &settings::encoding, &settings::split, &settings::exact, &settings::keep_palette},
      settings::light_height);
  all.insert(all.end(), heights::settings.begin(), heights::settings.end());
  all.insert(all.end(), {&settings::material, &settings::green});
  for (const settings::Property& property : settings::properties) all.push_back(&property.setting);
  return all;
}

std::vector<Problem> sheet_problems(const Scene& scene) {
  std::vector<Problem> problems = heights::problems(scene);
  const Sheet& sheet = *find_id(scene.stage->project.sheets, scene.stage->lone_sheet);
  const SettingChain chain = scene.stage->settings(sheet);
  const std::string& name = chain.text(settings::material);
  if (std::ranges::count(settings::material.choices, name) == 0 &&
      referenced_asset(scene.stage->project, settings::material, chain) == nullptr) {
    problems.push_back(
        {.severity = Problem::Severity::Warning,
         .message = fmt::format("there is no material {}; choose another", quote(name)),
         .sheet = sheet.id,
         .fix = Problem::Fix{.label = "Use auto", .settings = {{std::string(settings::material.key), "auto"}}}});
  }
  return problems;
}

class Bump final : public Mode, public TableSource {
 public:
  Bump()
      : Mode({.id = "bump",
              .label = "Bump",
              .settings = bump_settings(),
              .layers = {&heights::layer, &layers::opaque_cells, &layers::opaque_tiles},
              .asset_kinds = {&lights::curve_kind, &settings::material_kind},
              .views = {height_view, normals_view, diffuse_view, specular_view},
              .exporters = {{"normal-map", "Normal, height and specular maps", "", export_normal_maps},
                            {"godot", "Godot 4 canvas textures", "", export_godot}}}) {}

  void render(const Scene& scene, Rect area, Image& out) const override { bump::render(scene, area, out); }
  Explanation explain(const Scene& scene, Point pixel) const override { return bump::explain(scene, pixel); }
  std::vector<Problem> check(const Scene& scene) const override {
    return scene.shows_lone_sheet() ? sheet_problems(scene) : lights::problems(scene);
  }
  void describe(std::span<const Scene> scenes, Json& document) const override { bump::describe(scenes, document); }
  void add_tables(const Scene& scene, TableSet& tables) const override { bump::add_tables(scene, tables); }
  CellReader shown_cells(const Scene& scene, const LayerSpec& /*layer*/) const override {
    return heights::shown_cells(scene);
  }

 private:
  Rect room_view(const Scene& scene) const override { return scene.stage->tiles.bounds(); }
};

}  // namespace

const Mode& mode() {
  static const Bump instance;
  return instance;
}

}  // namespace sconce::bump
