#include <benchmark/benchmark.h>

#include "core/pipeline/project_file.hpp"
#include "core/pipeline/view.hpp"
#include "tests/support/workshop.hpp"

namespace sconce::test {
namespace {

/// An example's first room as the editor draws it, with a new tick each time and the player walking to and fro.
void example_room(benchmark::State& state, const std::string& example, const char* mode,
                  const std::vector<std::string>& assignments) {
  ArtCache cache;
  const Shot shot(open_project(source_file("projects/" + example + "/" + example + ".sconce.json")),
                  {.mode = mode, .assignments = assignments}, cache);
  const Scene first = shot.scene(0);
  Image image;
  int tick = 0;
  while (state.KeepRunning()) {
    const Scene scene = make_scene(first.stage, ++tick, Walker{first.walker.position + Point{tick % 16, 0}});
    shot.mode().render(scene, shot.mode().view(scene), image);
    benchmark::DoNotOptimize(image.values().data());
  }
}

BENCHMARK_CAPTURE(example_room, dungeon_lightmap, "dungeon", "lightmap", {})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, dungeon_indexed, "dungeon", "lightmap", {"lightmap.technique=indexed"})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, dungeon_bump, "dungeon", "bump", {})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, dungeon_bump_exact, "dungeon", "bump", {"bump.exact=true"})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, foundry_lightmap, "foundry", "lightmap", {})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(example_room, foundry_bump, "foundry", "bump", {})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sconce::test
