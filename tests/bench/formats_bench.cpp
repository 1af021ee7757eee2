#include <benchmark/benchmark.h>

#include <random>

#include "core/formats/any_picture.hpp"
#include "core/scene/tile_art.hpp"
#include "tests/core/formats/sprite_writer.hpp"

namespace sconce::test {
namespace {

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
BENCHMARK(used_tiles_after_an_edit)->Unit(benchmark::kMillisecond);

/// 64 frames of 64x64, each with four full layers.
void read_aseprite(benchmark::State& state) {
  SpriteWriter sprite({64, 64}, 8);
  Bitmap<std::uint8_t> pixels({64, 64});
  std::minstd_rand random(1);
  for (int frame = 0; frame < 64; ++frame) {
    sprite.frame();
    if (frame == 0) sprite.palette(Palette(16, {1, 2, 3, 255})).layer({}).layer({}).layer({}).layer({});
    for (std::uint8_t& index : pixels.values()) index = random() % 16;
    for (int layer = 0; layer < 4; ++layer) sprite.cel({layer}, pixels);
  }
  const std::string bytes = sprite.bytes();
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(read_picture(bytes));
}
BENCHMARK(read_aseprite)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sconce::test
