#include <benchmark/benchmark.h>

#include "core/modes/modes.hpp"
#include "tests/bench/scenes.hpp"
#include "tests/support/driver.hpp"

namespace sconce::test {
namespace {

/// One whole editor frame, less OpenGL, while the mouse drags with a tool. The arguments are the map's size in tiles.
void drag(benchmark::State& state, const char* mode, const char* tool, const char* layer) {
  Workshop shop;
  load_dungeon(shop, {static_cast<int>(state.range(0)), static_cast<int>(state.range(1))});
  shop.project.mode = mode;
  Driver ui;
  ui.editor.replace_document(editor::Document(shop.project));
  ui.editor.choose_layer(vocabulary().find_layer(layer, Owner::Room));
  editor::perform(ui.editor, editor::action(tool));
  ui.settle();
  const Point corner = ui.on_canvas({});
  const int zoom = ui.editor.work.viewport.zoom();
  ui.press(ui.on_canvas(shop.room().lights[0].position));
  std::mt19937 random(1);
  const auto anywhere = [&] {
    return corner + Point{static_cast<int>(random() % 256), static_cast<int>(random() % 224)} * Size{zoom, zoom};
  };
  for (int step = 0; state.KeepRunning(); ++step) {
    // The stroke is undone and begun again, so that frames keep having something to change.
    if (step % 8 == 7 && editor::paints(ui.editor.tool())) {
      state.PauseTiming();
      ui.release();
      ui.ctrl("Z");
      ui.press(anywhere());
      state.ResumeTiming();
    }
    ui.shell.input.push(ui::MouseMove{anywhere()});
    ui.frame();
  }
}

void room_sizes(benchmark::internal::Benchmark* run) {
  run->Args({16, 14})->Args({1024, 1024})->Iterations(200)->Unit(benchmark::kMillisecond);
}

/// One screen, a room that just fills the canvas, and a stage of 4096x1024 pixels.
void stage_sizes(benchmark::internal::Benchmark* run) {
  run->Args({20, 14})->Args({64, 32})->Args({256, 64})->Iterations(200)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(drag, md_priority, "md", "pencil", "md.priority_a")->Apply(stage_sizes);
BENCHMARK_CAPTURE(drag, md_light, "md", "pencil", "md.light")->Apply(stage_sizes);
BENCHMARK_CAPTURE(drag, md_operators, "md", "pencil", "md.operators")->Apply(stage_sizes);
BENCHMARK_CAPTURE(drag, pce_light, "pce", "move", "")->Apply(room_sizes);
BENCHMARK_CAPTURE(drag, pce_palettes, "pce", "pencil", "pce.palette")->Apply(room_sizes);
BENCHMARK_CAPTURE(drag, pce_tiles, "pce", "pencil", "")->Apply(room_sizes);

}  // namespace
}  // namespace sconce::test
