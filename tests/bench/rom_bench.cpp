#include <benchmark/benchmark.h>

#include "core/pipeline/export.hpp"
#include "tests/bench/generated_game.hpp"

namespace sconce::test {
namespace {

/// From a cold cache, so reading the art is part of the time. Each room has its own map, sprites and colours to fit.
void rom_of_12_rooms(benchmark::State& state, const char* format) {
  Workshop shop;
  generate_game(shop, 12, {2, 1});
  while (state.KeepRunning()) {
    ArtCache cache;
    benchmark::DoNotOptimize(make_export(shop.project, *find_exporter(format), {}, cache));
  }
}

BENCHMARK_CAPTURE(rom_of_12_rooms, pce, "pce-rom")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rom_of_12_rooms, md, "md-rom")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sconce::test
