#include "core/modes/pce/pce.hpp"

#include "core/modes/pce/exports.hpp"
#include "core/modes/pce/screen.hpp"
#include "core/modes/pce/settings.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce::pce {
namespace {

CellReader shown_palettes(const Scene& scene, Size cell) {
  return [scene, cell, screens = std::map<Point, ScreenLight>()](Point tile) mutable {
    const Point place = tile * cell / screen_size;
    auto found = screens.find(place);
    if (found == screens.end()) found = screens.emplace(place, light_screen(scene, place)).first;
    return static_cast<Cell>(found->second.tile_at(tile * cell).palette + 1);
  };
}

CellReader shown_blocks(const Scene& scene) {
  return [scene, masked = std::map<Point, std::shared_ptr<const MaskedFrame>>()](Point pixel) mutable -> Cell {
    const Pose& pose = scene.poses.front();
    if (!pose.drawn()) return 0;
    const Point place = pose.frames->frame_at(pixel);
    const Rect bounds = pose.frames->bounds(place);
    if (!pose.frames->has(place) || !bounds.contains(pixel)) return 0;
    auto& frame = masked[place];
    if (!frame) frame = masked_frame(*scene.stage, *pose.sheet, *pose.frames, place);
    return frame->block_of(frame->pixels[pixel - bounds.origin()]);
  };
}

class PcEngine final : public Mode {
 public:
  PcEngine()
      : Mode(
            {.id = "pce",
             .label = "PC Engine",
             .settings = {&settings::overall,
                          &settings::drop,
                          &settings::flicker,
                          &settings::flicker_hold,
                          &settings::seed,
                          &settings::relief,
                          &settings::anchor,
                          &settings::ramp,
                          &settings::light_color,
                          &settings::shadow_color,
                          &settings::edits,
                          &settings::glowing,
                          &settings::falloff,
                          &settings::walls,
                          &settings::cell,
                          &settings::hud_palettes,
                          &settings::hud_sprite_palettes,
                          &tile_overrides,
                          &settings::keep_indices,
                          &settings::display,
                          &settings::spill,
                          &settings::gradient,
                          &settings::second_gradient,
                          &settings::mask,
                          &settings::column_cuts,
                          &settings::row_cuts,
                          &settings::middle_cut,
                          &settings::masked,
                          &sprite_overrides},
             .layers = {&settings::palette_layer, &settings::fine_palette_layer, &layers::opaque_cells,
                        &settings::block_layer, &layers::opaque_tiles},
             .screen_grid = screen_size,
             .views = {{fitted_view, "Fitted, unlit"}},
             .exporters = {{"pce-rom", "PC Engine ROM", ".pce", export_rom, {"mednafen", "Mesen", "geargrafx", "ares"}},
                           {"huc", "PC Engine files for HuC", "", export_huc},
                           {"pce-raw", "PC Engine files for ca65", "", export_raw}}}) {}

  void render(const Scene& scene, Rect area, Image& out) const override { pce::render(scene, area, out); }
  Explanation explain(const Scene& scene, Point pixel) const override { return pce::explain(scene, pixel); }
  std::vector<Problem> check(const Scene& scene) const override { return pce::check(scene); }
  void describe(std::span<const Scene> scenes, Json& document) const override { pce::describe(scenes, document); }
  Palette palette(const Scene& scene) const override {
    const Screen screen = build_screen(scene, current_screen(scene));
    Palette colors;
    for (const Colors& row : scene.shows_lone_sheet()
                                 ? std::span(screen.sprite_palettes).first(screen.sprite_palettes_wanted)
                                 : screen.tile_palettes)
      std::ranges::transform(row, std::back_inserter(colors), shown);
    return colors;
  }

  CellReader shown_cells(const Scene& scene, const LayerSpec& layer) const override {
    return layer.owner == Owner::Room ? shown_palettes(scene, layer.cell) : shown_blocks(scene);
  }

 private:
  Rect room_view(const Scene& scene) const override { return Rect::cell(current_screen(scene), screen_size); }
};

}  // namespace

const Mode& mode() {
  static const PcEngine instance;
  return instance;
}

}  // namespace sconce::pce
