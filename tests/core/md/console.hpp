#pragma once

#include "core/modes/md/hardware.hpp"
#include "core/modes/md/settings.hpp"
#include "core/pipeline/import.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {

/// A room of 40x28 cells with two painted layers, "b" and "a". Tile and frame N are 8x8 and all of index N, in a
/// palette of 64 different colours.
struct Console : WorkshopTest {
  static Color9 color(int index) { return Color9::of(index % 8, index / 8, 3); }
  static Rgba shown(int index, int intensity) { return color(index).shown(md::ramp_of(intensity)); }
  static Palette palette() {
    Palette result;
    for (int index = 0; index < 256; ++index) result.push_back(shown(index % 64, md::Normal));
    return result;
  }

  void SetUp() override {
    project.mode = "md";
    const auto strip = drawn<std::uint8_t>({64 * 8, 8}, [](Point p) { return p.x / 8; });
    add_sheet(write("tiles.png", strip, palette()), {8, 8}).is_tileset = true;
    add_sheet(write("dots.png", strip, palette()), {8, 8});
    project.rooms.emplace_back(
        Room{.id = "room",
             .cells = {40, 28},
             .tile = {8, 8},
             .settings = {{"md.unpainted", "shadow"}},
             .layers = {{.id = "b", .name = "b", .sheet = "tiles"}, {.id = "a", .name = "a", .sheet = "tiles"}}});
  }

  void put(md::Plane plane, Rect cells, int index, std::optional<bool> high = {}) {
    room().layers[plane].tiles.fill(cells, TileLayer::tile_cell({index, 0}));
    if (high)
      room().painted[std::string(md::settings::priority_layers[plane].key)].fill(
          cells, *high ? md::settings::high : md::settings::low);
  }

  /// In front of those before it.
  Actor& sprite(int index, Point position, bool high = false) {
    Actor& actor = add_actor("dots", position);
    actor.frame = {index, 0};
    actor.settings["md.priority"] = high;
    return actor;
  }

  Rgba pixel(Point p, const View& view = {}) { return render(view)[p]; }
};

}  // namespace sconce::test
