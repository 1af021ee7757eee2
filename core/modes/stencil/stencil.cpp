#include "core/modes/stencil/stencil.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/stencil/darkness.hpp"
#include "core/modes/stencil/phases.hpp"
#include "core/modes/stencil/settings.hpp"
#include "core/modes/unlit.hpp"
#include "core/scene/patches.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce::stencil {
namespace {

std::vector<const Setting*> all_settings() {
  std::vector all{&settings::torch,    &settings::sight,  &settings::time,          &settings::speed,
                  &settings::sunrise,  &settings::sunset, &settings::phase_minutes, &settings::size,
                  &settings::patterns, &settings::radius, &settings::reverse};
  for (int phase = 0; phase < phase_count; ++phase) {
    if (phase != day) all.push_back(&settings::pattern_of(phase));
  }
  return all;
}

/// Scales each channel by `share` sixteenths, over black.
void dim(Image& image, Rect part, int share) {
  for (int y = part.y; y < part.bottom(); ++y) {
    for (Rgba& color : std::span(image.row(y) + part.x, part.width)) {
      const auto scaled = [weight = color.a * share](int channel) {
        return static_cast<std::uint8_t>((channel * weight + 2040) / 4080);
      };
      if (color.a != 255 || share != 16) color = {scaled(color.r), scaled(color.g), scaled(color.b), 255};
    }
  }
}

std::string reason_in_words(const Darkness& darkness, Point p) {
  const std::string when = fmt::format("{} ({})", phase_name(darkness.phase), time_text(darkness.minutes));
  if (!darkness.is_lit(p)) return fmt::format("dark: the pattern of {} hides it, and no light reaches it", when);
  if (const auto blocker = (*darkness.hidden)[p])
    return fmt::format("dark: the opaque tile at column {}, row {} blocks sight of it", blocker->x + darkness.cells.x,
                       blocker->y + darkness.cells.y);
  if (darkness.pattern[p] == visible) return "visible: it is " + when;
  return darkness.in_torch(p) ? "visible: the player's torch uncovers it"
                              : fmt::format("visible: {} uncovers it", quote(darkness.lights[p]->name));
}

std::string reason_id(const Darkness& darkness, Point p) {
  if (darkness.is_lit(p) && (*darkness.hidden)[p]) return "sight";
  if (!darkness.is_lit(p) || darkness.pattern[p] == visible) return "phase";
  return darkness.in_torch(p) ? "torch" : "light";
}

class Stencil final : public Mode {
 public:
  Stencil()
      : Mode({.id = "stencil",
              .label = "Stencil",
              .settings = all_settings(),
              .layers = {&settings::pattern_layer, &layers::opaque_cells, &layers::opaque_tiles},
              .movement = walk_by_tiles,
              .asset_kinds = {&settings::stencil_kind},
              .exporters = {
                  {"stencil", "Stencil arrays", "", [](const ExportJob& job) { return export_arrays(job, false); }},
                  {"stencil-bits", "Stencil arrays, bit-packed", "",
                   [](const ExportJob& job) { return export_arrays(job, true); }}}}) {}

  void render(const Scene& scene, Rect area, Image& out) const override {
    if (scene.shows_lone_sheet()) {
      unlit_mode().render(scene, area, out);
      return;
    }
    out.reshape(area.size());
    for (const Rect patch : patches_over(scene.stage->tiles, area)) {
      const auto art = patch_image(*scene.stage, patch);
      const Rect part = patch & area;
      for (int y = part.y; y < part.bottom(); ++y)
        std::copy_n(&(*art)[Point{part.x, y} - patch.origin()], part.width, &out[Point{part.x, y} - area.origin()]);
    }
    draw_actors(scene, area, out);
    const Darkness darkness(scene);
    const Size tile = scene.stage->tiles.tile;
    for (const Point cell : Points(area.cells(tile))) {
      // The player never sees past the view. The editor does, faintly, to place things there.
      constexpr int beyond_the_view = 4;
      const int share = !darkness.cells.contains(cell) ? beyond_the_view
                                                       : (darkness.is_dark(cell - darkness.cells.origin()) ? 0 : 16);
      dim(out, (Rect::cell(cell, tile) & area).moved(Point{} - area.origin()), share);
    }
  }

  Explanation explain(const Scene& scene, Point pixel) const override {
    if (scene.shows_lone_sheet()) return unlit_mode().explain(scene, pixel);
    const Darkness darkness(scene);
    const Point cell = pixel / scene.stage->tiles.tile;
    if (!darkness.cells.contains(cell)) return {"outside the player's view"};
    const Point p = cell - darkness.cells.origin();
    Explanation result{reason_in_words(darkness, p),
                       {{"/cell/0", cell.x},
                        {"/cell/1", cell.y},
                        {"/dark", darkness.is_dark(p)},
                        {"/reason", reason_id(darkness, p)},
                        {"/time", time_text(darkness.minutes)},
                        {"/phase", std::string(phase_ids[darkness.phase])},
                        {"/opaque", scene.stage->is_opaque(cell)}}};
    if (const auto blocker = (*darkness.hidden)[p])
      result.facts.insert(result.facts.end(), {{"/blocker/0", blocker->x + darkness.cells.x},
                                               {"/blocker/1", blocker->y + darkness.cells.y}});
    if (darkness.lights[p] != nullptr) result.facts.push_back({"/light", darkness.lights[p]->id});
    return result;
  }

  void describe(std::span<const Scene> scenes, Json& document) const override { stencil::describe(scenes, document); }

  CellReader shown_cells(const Scene& scene, const LayerSpec& /*layer*/) const override {
    return [pattern = Darkness(scene).pattern](Point p) -> Cell {
      if (!pattern.bounds().contains(p)) return 0;
      return pattern[p] == dark ? settings::dark_cell : settings::visible_cell;
    };
  }

  LayerPlace place_of(const Scene& scene, const LayerSpec& /*layer*/) const override {
    return {room_view(scene).origin(), Rect::of(cells_in_view(scene).size())};
  }

  void store_paint(Project& project, const Scene& scene, const LayerSpec& /*layer*/, const Grid& paint) const override {
    Darkness darkness(scene);
    for (const Point p : Points(darkness.pattern.size())) {
      if (paint.at(p) != 0) darkness.pattern[p] = paint.at(p) == settings::dark_cell ? dark : visible;
    }
    store_pattern(project, scene.room().id, darkness.phase, darkness.pattern);
  }

 private:
  Rect room_view(const Scene& scene) const override { return cells_in_view(scene).pixels(scene.stage->tiles.tile); }
};

}  // namespace

const Mode& mode() {
  static const Stencil instance;
  return instance;
}

}  // namespace sconce::stencil
