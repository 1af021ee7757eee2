#include <benchmark/benchmark.h>

#include "core/modes/modes.hpp"
#include "tests/bench/scenes.hpp"

namespace sconce::test {
namespace {

/// A new tick each time: poses, flicker, every palette and every pixel.
void frame(benchmark::State& state, const char* mode, int sprites, Size screen) {
  Workshop shop;
  load_dungeon(shop, {40, 28});
  crowd(shop, sprites, screen);
  const Shot shot(shop.project, {.mode = mode}, shop.cache);
  Image image;
  int tick = 0;
  while (state.KeepRunning()) {
    const Scene scene = shot.scene(++tick);
    shot.mode().render(scene, shot.mode().view(scene), image);
    benchmark::DoNotOptimize(image.values().data());
  }
}

/// An example's first room as the editor draws it, with a new tick each time and the player walking to and fro.
void example_room(benchmark::State& state, const std::string& example, const char* mode) {
  ArtCache cache;
  const Shot shot(open_project(source_file("projects/" + example + "/" + example + ".sconce.json")), {.mode = mode},
                  cache);
  const Scene first = shot.scene(0);
  Image image;
  int tick = 0;
  while (state.KeepRunning()) {
    const Scene scene = make_scene(first.stage, ++tick, Walker{first.walker.position + Point{tick % 16, 0}});
    shot.mode().render(scene, shot.mode().view(scene), image);
    benchmark::DoNotOptimize(image.values().data());
  }
}

/// What the All tab draws at each tick. With an argument of 1, a light is being dragged too.
void all_six(benchmark::State& state) {
  Workshop shop;
  load_dungeon(shop);
  auto stage = room_stage(shop.project, shop.project.rooms[0], shop.cache);
  std::array<Image, 6> images;
  for (int tick = 0; state.KeepRunning(); ++tick) {
    if (state.range(0) == 1) {
      shop.room().lights[0].position.x = tick % 256;
      stage = room_stage(shop.project, shop.project.rooms[0], shop.cache);
    }
    const Scene scene = make_scene(stage, tick);
    for (std::size_t i = 0; i < images.size(); ++i)
      lighting_modes()[i]->render(scene, stage->tiles.bounds(), images[i]);
    benchmark::DoNotOptimize(images);
  }
}

/// From files on disk to the first lit picture. The argument is the map's side in tiles, or 0 for the example.
void first_picture(benchmark::State& state) {
  Workshop shop;
  load_dungeon(shop, {static_cast<int>(state.range(0)), static_cast<int>(state.range(0))});
  save_project(shop.project, shop.folder / "a.sconce.json");
  while (state.KeepRunning()) {
    ArtCache cache;
    benchmark::DoNotOptimize(Shot(open_project(shop.folder / "a.sconce.json"), {}, cache).render(0));
  }
}

/// One frame of a tile stroke: a cell changes in a copy of a full 1024x1024 layer, and its tiles are listed again.
void used_tiles_after_an_edit(benchmark::State& state) {
  const auto picture = std::make_shared<const Picture>(Image({160, 240}));
  TileArt art{
      {1024 * 16, 1024 * 16}, {16, 16}, {{.tilesets = std::vector{Tileset{Frames(picture, {{16, 16}}), 1, 10}}}}};
  std::minstd_rand random(1);
  for (const Point cell : Points(art.cells())) art.layers[0].tiles.set(cell, 1 + random() % 150);
  int step = 0;
  for ([[maybe_unused]] auto iteration : state) {
    const TileArt before = art;
    art.layers[0].tiles.set({++step % 1024, 500}, 1 + random() % 150);
    benchmark::DoNotOptimize(used_tiles(art, art.layers[0]));
  }
}
BENCHMARK_CAPTURE(frame, pce_16_sprites, "pce", 16, Size{256, 224})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, md_80_sprites, "md", 80, Size{320, 224})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, stencil_16_sprites, "stencil", 16, Size{256, 176})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, dungeon_lantern, "dungeon", "lantern")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, dungeon_lightmap, "dungeon", "lightmap")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, dungeon_bump, "dungeon", "bump")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, foundry_lightmap, "foundry", "lightmap")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, foundry_bump, "foundry", "bump")->Unit(benchmark::kMillisecond);
BENCHMARK(all_six)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);
BENCHMARK(first_picture)->Arg(0)->Arg(256)->Arg(1024)->Unit(benchmark::kMillisecond);
BENCHMARK(used_tiles_after_an_edit)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sconce::test
