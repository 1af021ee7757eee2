#include "tests/console/random_room.hpp"

#include <fmt/format.h>

#include "core/scene/shared_layers.hpp"

namespace sconce::test {

Path random_art(Workshop& shop, Dice& dice, const std::string& name, Size size, int colors, int clear) {
  Palette palette{{}};
  for (int i = 0; i < colors; ++i) palette.push_back(dice.color());
  const auto index = [&](Point) {
    return dice.between(1, 100) <= clear ? 0 : dice.coin() ? dice.between(1, 2) : dice.between(1, colors);
  };
  return shop.write(name + ".png", drawn<std::uint8_t>(size, index), palette);
}

Sheet& random_sprite(Workshop& shop, Dice& dice, Size frame, int colors) {
  const std::string name = fmt::format("sprite{}", shop.project.sheets.size());
  Sheet& sheet = shop.add_sheet(random_art(shop, dice, name, {4 * frame.width, 4 * frame.height}, colors, 30), frame);
  for (const Direction walks : {Direction::None, Direction::Down, Direction::Up, Direction::Left, Direction::Right}) {
    if (walks != Direction::None && dice.between(0, 3) == 0) continue;
    const Id id = walks == Direction::None ? "idle" : fmt::format("walk{}", static_cast<int>(walks));
    Animation animation{.id = id, .name = id, .ticks_per_frame = dice.between(1, 9), .walks = walks};
    // Column 4 is past the picture, so an actor sometimes vanishes.
    for (int i = dice.between(1, 4); i > 0; --i)
      animation.frames.push_back(dice.between(0, 15) == 0 ? Point{4, 0} : dice.point_in({0, 0, 4, 4}));
    sheet.animations.push_back(animation);
  }
  return sheet;
}

TileLayer& random_layer(Workshop& shop, Dice& dice, int tiles, int clear) {
  const Size tile = shop.room().tile;
  const std::string name = fmt::format("tiles{}", shop.project.sheets.size());
  shop.add_sheet(random_art(shop, dice, name, {tiles * tile.width, tiles * tile.height}, 15, clear), tile).is_tileset =
      true;
  TileLayer layer{.id = name, .name = name, .sheet = name};
  for (const Point cell : Points(shop.room().cells)) {
    layer.tiles.set(cell, TileLayer::tile_cell(dice.point_in({0, 0, tiles, tiles})) |
                              (dice.coin() ? tiled::flip_x_bit : 0) | (dice.coin() ? tiled::flip_y_bit : 0));
  }
  return shop.room().layers.emplace_back(std::move(layer));
}

void random_walls(Room& room, Dice& dice) {
  for (const Point cell : Points(room.cells)) {
    if (dice.between(1, 12) == 1) room.painted[std::string(layers::solid_cells.key)].set(cell, layers::marked);
  }
}

Actor& random_actor(Workshop& shop, Dice& dice, const Id& sheet, Rect area) {
  Actor& actor = shop.add_actor(sheet, dice.point_in(area));
  actor.flip_x = dice.coin();
  actor.flip_y = dice.coin();
  actor.frame = dice.point_in({0, 0, 2, 2});
  if (!find_id(shop.project.sheets, sheet)->is_tileset && dice.between(0, 3) > 0) actor.animation = "idle";
  return actor;
}

std::string random_walk(Dice& dice, int ticks, int longest) {
  constexpr std::array choices{"up",       "down",      "left",       "right",     "up+left",
                               "up+right", "down+left", "down+right", "left+right"};
  std::vector<std::string> holds;
  for (int first = dice.between(0, 9); first < ticks;) {
    const int last = first + dice.between(0, longest - 1);
    holds.push_back(fmt::format("{}-{}:{}", first, last, choices[dice.between(0, choices.size() - 1)]));
    first = last + 1 + dice.between(0, 1);
  }
  return fmt::format("{}", fmt::join(holds, ","));
}

}  // namespace sconce::test
