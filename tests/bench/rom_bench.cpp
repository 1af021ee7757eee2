#include <benchmark/benchmark.h>

#include "core/pipeline/export.hpp"
#include "tests/bench/scenes.hpp"

namespace sconce::test {
namespace {

/// An example's rooms repeated up to 12, from a cold cache: reading the art is part of the time.
void rom_of_12_rooms(benchmark::State& state, const char* example, const char* format) {
  Project project = open_project(source_file(example));
  for (std::size_t i = 0; project.rooms.size() < 12; ++i) {
    Room copy = *project.rooms[i];
    copy.id += "-again";
    for (Light& light : copy.lights) light.position.x += 16;
    project.rooms.emplace_back(std::move(copy));
  }
  while (state.KeepRunning()) {
    ArtCache cache;
    benchmark::DoNotOptimize(make_export(project, *find_exporter(format), {}, cache));
  }
}

BENCHMARK_CAPTURE(rom_of_12_rooms, pce, "projects/dungeon/dungeon.sconce.json", "pce-rom")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(rom_of_12_rooms, md, "projects/abbey/abbey.sconce.json", "md-rom")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sconce::test
