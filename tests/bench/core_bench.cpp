#include <benchmark/benchmark.h>

#include "core/modes/modes.hpp"
#include "core/pipeline/check.hpp"
#include "core/pipeline/export.hpp"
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

void check_and_export(benchmark::State& state) {
  Workshop shop;
  load_dungeon(shop);
  while (state.KeepRunning()) {
    ArtCache cache;
    benchmark::DoNotOptimize(check_project(shop.project, *find_mode("pce"), cache));
    benchmark::DoNotOptimize(make_export(shop.project, *find_exporter("json"), {}, cache));
  }
}

BENCHMARK_CAPTURE(frame, pce_16_sprites, "pce", 16, Size{256, 224})->Unit(benchmark::kMillisecond);
BENCHMARK(first_picture)->Arg(0)->Arg(256)->Arg(1024)->Unit(benchmark::kMillisecond);
BENCHMARK(check_and_export)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sconce::test
