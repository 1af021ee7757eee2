#include "core/modes/md/md.hpp"

#include "core/modes/md/brush.hpp"
#include "core/modes/md/render.hpp"

namespace sconce::md {
namespace {

/// The plane whose cells a layer is painted on, if it has one.
std::optional<Plane> plane_of(const LayerSpec& layer) {
  if (&layer == &settings::light_layer) return PlaneA;
  const auto* found =
      std::ranges::find_if(all_planes, [&](Plane plane) { return &layer == &settings::priority_layers[plane]; });
  return found == all_planes.end() ? std::nullopt : std::optional(*found);
}

CellReader shown_operators(const Scene& scene, const LayerSpec& layer) {
  const Sheet* sheet = find_id(scene.stage->project.sheets, scene.stage->lone_sheet);
  if (sheet == nullptr) return {};
  return [paint = painted_grid(sheet->painted, layer.key)](Point p) { return paint.at(p); };
}

class MegaDrive final : public Mode {
 public:
  MegaDrive()
      : Mode({.id = "md",
              .label = "Mega Drive",
              .settings = {&settings::shadow, &settings::width, &settings::backdrop, &settings::unpainted,
                           &settings::discs, &settings::window, &tile_overrides, &settings::keep_indices,
                           &settings::plane, &settings::parallax, &settings::scroll, &settings::radius,
                           &settings::priority, &settings::follows_map, &settings::glow, &settings::line,
                           &sprite_overrides},
              .layers = {&settings::light_layer, &settings::priority_layers[PlaneA], &settings::priority_layers[PlaneB],
                         &settings::priority_layers[Window], &settings::room_operator_layer,
                         &settings::sprite_map_layer, &settings::sheet_operator_layer},
              .movement = walk_or_scroll,
              .views = {priority_a_view, priority_b_view, intensity_view, {fitted_view, "Fitted, unlit"}},
              .exporters = {{"md-rom", "Mega Drive ROM", ".md", export_rom, {"blastem", "mednafen", "ares"}},
                            {"sgdk", "SGDK pictures and resources", "", export_sgdk},
                            {"md-raw", "Mega Drive binary data", "", export_raw}}}) {}

  void render(const Scene& scene, Rect area, Image& out) const override { md::render(scene, area, out); }
  Explanation explain(const Scene& scene, Point pixel) const override { return md::explain(scene, pixel); }
  std::vector<Problem> check(const Scene& scene) const override { return md::check(scene); }
  void describe(std::span<const Scene> scenes, Json& document) const override { md::describe(scenes, document); }

  Palette palette(const Scene& scene) const override {
    Palette colors(cram_size);
    std::ranges::transform(setup_of(scene)->colors->cram, colors.begin(),
                           [](Color9 color) { return color.shown(normal_ramp); });
    return colors;
  }

  CellReader shown_cells(const Scene& scene, const LayerSpec& layer) const override {
    if (layer.key == settings::room_operator_layer.key) return shown_operators(scene, layer);
    return [stage = scene.stage, setup = setup_of(scene), plane = plane_of(layer), &layer](Point cell) {
      if (!plane) return setup->planes.sprite_map(cell);
      if (&layer == &settings::light_layer) return is_lit(setup->planes, cell) ? settings::lit : settings::shadowed;
      return setup->planes.at(*plane, cell).high ? settings::high : settings::low;
    };
  }

  LayerPlace place_of(const Scene& scene, const LayerSpec& layer) const override {
    const auto plane = plane_of(layer);
    if (!plane) return {};
    const auto setup = setup_of(scene);
    const Point camera = camera_view(scene).origin();
    return {camera - setup->planes.motions[*plane].position(camera),
            *plane == Window ? Rect::of(setup->screen).cells(cell_size) : Rect::of(setup->planes.cells)};
  }

  void store_paint(Project& project, const Scene& scene, const LayerSpec& layer, const Grid& paint) const override {
    Room& room = *edit_id(project.rooms, scene.room().id);
    if (&layer == &settings::light_layer) {
      store_light(room, setup_of(scene)->planes, paint);
    } else if (const Plane plane = plane_of(layer).value_or(Window); plane != Window) {
      store_priority(room, setup_of(scene)->planes, plane, paint);
    } else {
      Mode::store_paint(project, scene, layer, paint);
    }
  }

 private:
  Rect room_view(const Scene& scene) const override { return camera_view(scene); }
};

}  // namespace

const Mode& mode() {
  static const MegaDrive instance;
  return instance;
}

}  // namespace sconce::md
