#include "core/modes/lantern/lantern.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/lantern/export.hpp"
#include "core/modes/lantern/import.hpp"
#include "core/modes/lantern/model_view.hpp"
#include "core/modes/lantern/room.hpp"
#include "core/modes/lantern/settings.hpp"
#include "core/modes/lantern/stages.hpp"
#include "core/scene/heights.hpp"

namespace sconce::lantern {
namespace {

ModeInfo lantern_info() {
  ModeInfo info{.id = "lantern",
                .label = "Lantern",
                .settings = settings::all(),
                .layers = {&heights::layer},
                .asset_kinds = {&settings::palettes_kind, &settings::model_kind},
                .views = {{show::index, "Brightness index"},
                          {show::diffuse, "Diffuse alone"},
                          {show::specular, "Specular alone"},
                          {show::palettes, "Palette of each part"},
                          {show::ninja, "Ninja light (approx.)"}},
                .exporters = exporters(),
                .subject_kinds = subject_kinds()};
  info.settings.insert(info.settings.end(), heights::settings.begin(), heights::settings.end());
  return info;
}

/// Parts of a model that are lit by a pair that their file does not have.
std::vector<Problem> missing_pairs(const Scene& scene) {
  const ModelView view(scene);
  const int pairs = static_cast<int>(view.lighting.file->edited.pairs.size());
  for (const Part& part : view.loaded->model->parts) {
    for (const Selection selection : view.selections(part)) {
      const int needed = std::max(selection.diffuse.value_or(0), selection.specular.value_or(0));
      if (needed < pairs) continue;
      return {{.severity = Problem::Severity::Note,
               .message =
                   fmt::format("{} uses pair {}, and {} has only {}; the Dreamcast shows such a part unlit and "
                               "the mod black, until the pair is drawn",
                               quote(part.name), needed, quote(palettes_of(*scene.stage).name), counted(pairs, "pair")),
               .asset = scene.asset()->id}};
    }
  }
  return {};
}

Explanation explain_model(const Scene& scene, Point pixel) {
  const ModelView view(scene);
  const auto found = view.probe(pixel);
  return found ? view.explain(*found) : Explanation{"backdrop", {{"/index", nullptr}}};
}

class Lantern final : public Mode {
 public:
  Lantern() : Mode(lantern_info()) {}

  void render(const Scene& scene, Rect area, Image& out) const override {
    scene.asset() != nullptr ? ModelView(scene).draw(area, out) : draw_room(scene, area, out);
  }
  Explanation explain(const Scene& scene, Point pixel) const override {
    Explanation result = scene.asset() != nullptr ? explain_model(scene, pixel) : explain_room(scene, pixel);
    const std::string name = palettes_of(*scene.stage).name;
    result.facts.push_back({"/palettes", name});
    if (const GameStage* stage = find_stage(name)) result.facts.push_back({"/stage", std::string(stage->name)});
    return result;
  }
  std::vector<Problem> check(const Scene& scene) const override {
    return scene.asset() != nullptr ? missing_pairs(scene) : heights::problems(scene);
  }
  CellReader shown_cells(const Scene& scene, const LayerSpec& /*layer*/) const override {
    return heights::shown_cells(scene);
  }
  void describe(std::span<const Scene> scenes, Json& document) const override { lantern::describe(scenes, document); }

 private:
  Rect room_view(const Scene& scene) const override {
    if (scene.asset() == nullptr) return scene.stage->tiles.bounds();
    const Point size = scene.stage->settings().pair(settings::size);
    return {0, 0, size.x, size.y};
  }
};

}  // namespace

const Mode& mode() {
  static const Lantern instance;
  return instance;
}

}  // namespace sconce::lantern
