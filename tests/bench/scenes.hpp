#pragma once

#include <random>

#include "core/pipeline/project_file.hpp"
#include "tests/support/workshop.hpp"

namespace sconce::test {

/// The dungeon example, with its first room replaced by one of random tiles where `cells` is given.
inline void load_dungeon(Workshop& shop, Size cells = {}) {
  shop.project = open_project(source_file("projects/dungeon/dungeon.sconce.json"));
  if (cells.empty()) return;
  std::mt19937 random(cells.width);
  shop.write("tiles.png", read_file(source_file("projects/dungeon/art/tiles.png")));
  shop.room().map = shop.write_map("large.tmx", drawn<Cell>(cells, [&](Point) { return 1 + random() % 150; }));
}

/// Leaves the first room with `count` animated heroes, spread so that no line is over a console's limit.
inline void crowd(Workshop& shop, int count, Size screen) {
  shop.room().actors.clear();
  for (int i = 0; i < count; ++i) {
    shop.add_actor("hero", {i * 53 % (screen.width - 16), i * (screen.height - 16) / count}).animation = "walk-left";
  }
}

}  // namespace sconce::test
