#include "core/modes/lightmap/lightmap.hpp"

#include "core/modes/lightmap/room_light.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce::lightmap {
namespace {

class LightMaps final : public Mode, public TableSource {
 public:
  LightMaps()
      : Mode({.id = "lightmap",
              .label = "Light map",
              .settings = lights::settings_with({&settings::technique, &settings::ambient, &settings::add_shades,
                                                 &settings::depth, &settings::actors_only},
                                                settings::color),
              .layers = {&settings::light_layer, &layers::opaque_cells, &layers::opaque_tiles},
              .asset_kinds = {&lights::curve_kind},
              .views = {light_view, alignment_view, clipping_view},
              .exporters = {{"lightmap-png", "Light map (PNG)", ".lightmap.png", export_light_map},
                            {"tables", "Light map and bump tables (raw and C)", "", export_tables}}}) {}

  void render(const Scene& scene, Rect area, Image& out) const override { lightmap::render(scene, area, out); }
  Explanation explain(const Scene& scene, Point pixel) const override { return lightmap::explain(scene, pixel); }
  std::vector<Problem> check(const Scene& scene) const override { return lights::problems(scene); }
  void describe(std::span<const Scene> scenes, Json& document) const override { lightmap::describe(scenes, document); }
  void add_tables(const Scene& scene, TableSet& tables) const override { lightmap::add_tables(scene, tables); }
  CellReader shown_cells(const Scene& scene, const LayerSpec& layer) const override {
    return [paint = painted_grid(scene.room().painted, layer.key)](Point cell) {
      return std::max<Cell>(1, paint.at(cell));
    };
  }

 private:
  Rect room_view(const Scene& scene) const override { return scene.stage->tiles.bounds(); }
};

}  // namespace

const Mode& mode() {
  static const LightMaps instance;
  return instance;
}

}  // namespace sconce::lightmap
