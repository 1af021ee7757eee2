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

BENCHMARK_CAPTURE(frame, pce_16_sprites, "pce", 16, Size{256, 224})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, md_80_sprites, "md", 80, Size{320, 224})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, stencil_16_sprites, "stencil", 16, Size{256, 176})->Unit(benchmark::kMillisecond);
BENCHMARK(all_six)->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);
BENCHMARK(first_picture)->Arg(0)->Arg(256)->Arg(1024)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sconce::test
