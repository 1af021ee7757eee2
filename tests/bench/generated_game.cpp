#include "tests/bench/generated_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <random>

namespace sconce::test {
namespace {

constexpr Size screen_cells{16, 14};
constexpr int floor_tiles = 48;
constexpr int standing_tiles = 8;

Id add_walker(Workshop& shop, unsigned seed) {
  constexpr Size frame{16, 24};
  const Image art = generated_art(frame, {2, 4}, true, seed).colors;
  Sheet& sheet = shop.add_sheet(shop.write(fmt::format("walker-{}.png", seed), art), frame);
  for (int row = 0; row < 4; ++row) {
    const Id id = fmt::format("walk-{}", row);
    sheet.animations.push_back({id, id, {{0, row}, {1, row}}, 8, static_cast<Direction>(1 + row)});
  }
  return sheet.id;
}

}  // namespace

Picture generated_art(Size cell, Size count, bool round, unsigned seed) {
  constexpr int hues = 5;
  constexpr int shades = 8;
  std::mt19937 random(seed);
  Palette palette{{}};
  for (int hue = 0; hue < hues; ++hue) {
    const std::array full{64 + random() % 192, 64 + random() % 192, 64 + random() % 192};
    for (int shade = 3; shade < 3 + shades; ++shade) {
      const auto level = [&](int channel) { return static_cast<std::uint8_t>(full[channel] * shade / (2 + shades)); };
      palette.push_back({level(0), level(1), level(2), 255});
    }
  }
  Bitmap<std::uint8_t> indices(Rect::of(count).pixels(cell).size());
  for (const Point place : Points(count)) {
    const auto hue = static_cast<int>(random() % hues);
    const auto phase = static_cast<double>(random() % 100);
    for (const Point p : Points(cell)) {
      const double x = (2.0 * p.x + 1) / cell.width - 1;
      const double y = (2.0 * p.y + 1) / cell.height - 1;
      const auto blotch = static_cast<int>(3 + 3 * std::sin(p.x * 0.4 + phase) * std::cos(p.y * 0.3 + 2 * phase));
      if (!round || x * x + y * y < 1) indices[place * cell + p] = 1 + hue * shades + blotch + random() % 2;
    }
  }
  return indexed_picture(std::move(indices), std::move(palette));
}

Bitmap<Cell> generated_tiles(Size cells, bool sparse, unsigned seed) {
  std::mt19937 random(seed);
  return drawn<Cell>(cells, [&](Point) -> Cell {
    if (!sparse) return 1 + random() % floor_tiles;
    return random() % 20 == 0 ? 1 + floor_tiles + random() % standing_tiles : 0;
  });
}

std::string write_tileset(const Workshop& shop) {
  constexpr Size tile{16, 16};
  constexpr int floor_rows = floor_tiles / standing_tiles;
  const Image floors = generated_art(tile, {standing_tiles, floor_rows}, false, 1).colors;
  Image art = generated_art(tile, {standing_tiles, floor_rows + 1}, true, 1).colors;
  std::ranges::copy(floors.values(), art.row(0));
  shop.write("tiles.png", art);
  std::string marks;
  for (int number = floor_tiles; number < floor_tiles + standing_tiles; ++number) {
    marks += fmt::format(R"(<tile id="{}"><properties><property name="solid" type="bool" value="true"/>)"
                         R"(<property name="opaque" type="bool" value="true"/></properties></tile>)",
                         number);
  }
  return marks;
}

void generate_game(Workshop& shop, int rooms, Size screens) {
  const std::string marks = write_tileset(shop);
  const Size cells = Rect::of(screens).pixels(screen_cells).size();
  std::mt19937 random(rooms);
  for (int number = 0; number < rooms; ++number) {
    const std::string things =
        fmt::format(R"(<layer name="Things" width="{}" height="{}"><data encoding="csv">{}</data></layer>)",
                    cells.width, cells.height, fmt::join(generated_tiles(cells, true, number).values(), ","));
    import_file(
        shop.project,
        shop.write_map(fmt::format("room-{}.tmx", number), generated_tiles(cells, false, number), things, marks), {},
        shop.cache);
    const std::array walkers{add_walker(shop, 2 * number + 2), add_walker(shop, 2 * number + 3)};
    Room& room = shop.project.rooms.back().edit();
    room.actors.clear();
    for (const Point place : Points(screens)) {
      const auto anywhere = [&] {
        return place * Size{256, 224} + Point{static_cast<int>(random() % 240), static_cast<int>(random() % 200)};
      };
      for (int i = 0; i < 4; ++i) {
        const Id id = fmt::format("thing-{}", room.actors.size());
        room.actors.push_back({id, id, walkers[i % 2], fmt::format("walk-{}", i), {}, anywhere()});
        if (i % 2 == 0) room.lights.push_back({id, id, anywhere(), true, static_cast<int>(random() % 3)});
      }
    }
  }
}

}  // namespace sconce::test
