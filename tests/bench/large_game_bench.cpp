// The editor on the largest projects that it is meant for, with its background work running as in the window.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ctime>
#include <random>
#include <thread>

#include "app/editor/file_commands.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/follow_frames.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/bench/generated_game.hpp"
#include "tests/bench/measure.hpp"
#include "tests/core/formats/sprite_writer.hpp"
#include "tests/support/driver.hpp"

namespace sconce::test {
namespace {

/// Sixteen frames of 32x32 with a mask painted over all of them. Every other one is an Aseprite file.
void add_masked_sheet(Workshop& shop, int number) {
  constexpr Size frame{32, 32};
  const Picture art = generated_art(frame, {16, 1}, true, number);
  if (number % 2 == 0) {
    shop.add_sheet(shop.write(fmt::format("sprite-{}.png", number), art.colors), frame);
  } else {
    SpriteWriter sprite(frame);
    sprite.frame().layer({"Body"}).tag("walk", 0, 15);
    for (int i = 0; i < 16; ++i)
      (i == 0 ? sprite : sprite.frame()).cel({}, art.colors.cropped(Rect::cell({i, 0}, frame)));
    import_file(shop.project, shop.write(fmt::format("sprite-{}.aseprite", number), sprite.bytes()), {}, shop.cache);
  }
  Sheet& sheet = shop.project.sheets.back().edit();
  const Frames frames = shop.cache.tileset(sheet).frames;
  Grid& mask = sheet.painted["pce.blocks"];
  for (const Point p : Points(frames.picture->size())) {
    if (frames.picture->colors[p].visible()) mask.set(p, 1 + p.x % 32 / 11 + 3 * (p.y % 32 / 11));
  }
  sheet.prints = prints_of(frames, shop.cache.memo);
}

/// Each room has its own map of two layers, with lights, actors and paint on each screen up to the 64th.
Path write_large_game(Workshop& shop, int rooms, Size cells, int sheets) {
  for (int number = 0; number < sheets; ++number) add_masked_sheet(shop, number);
  const std::string marks = write_tileset(shop);
  std::mt19937 random(rooms);
  for (int number = 0; number < rooms; ++number) {
    const std::string things = fmt::format(R"(<layer name="Things"><data encoding="csv">{}</data></layer>)",
                                           fmt::join(generated_tiles(cells, true, number).values(), ","));
    const Path map =
        shop.write_map(fmt::format("{}.tmx", number), generated_tiles(cells, false, number), things, marks);
    import_file(shop.project, map, {}, shop.cache);
    Room& room = shop.project.rooms.back().edit();
    room.actors.clear();
    for (const Point screen : Points(Rect::of(cells).cells({16, 14}) & Rect{0, 0, 8, 8})) {
      const auto anywhere = [&] {
        return screen * Size{256, 224} + Point{static_cast<int>(random() % 224), static_cast<int>(random() % 140)};
      };
      for (int i = 0; i < 2; ++i) {
        const Id id = fmt::format("thing-{}", room.actors.size());
        room.actors.push_back({id, id, shop.project.sheets[random() % sheets]->id, {}, {}, anywhere()});
        room.lights.push_back({id, id, anywhere()});
        room.painted["pce.palette"].fill(Rect::at(anywhere() / room.tile, {3, 3}), 1 + random() % 15);
        room.painted["md.priority_a"].fill(Rect::at(anywhere() / Size{8, 8}, {6, 6}), 1);
      }
    }
  }
  save_project(shop.project, shop.folder / "game.sconce.json");
  shop.project = {};
  shop.cache = {};
  return shop.folder / "game.sconce.json";
}

const Path& many_rooms() {
  static Workshop shop;
  static const Path file = write_large_game(shop, 500, {32, 28}, 200);
  return file;
}

const Path& huge_map() {
  static Workshop shop;
  static const Path file = write_large_game(shop, 1, {1024, 1024}, 8);
  return file;
}

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

/// The editor at 60 frames a second.
struct PacedEditor {
  void open(const Path& file) {
    ui.editor.tasks.in_background = true;
    editor::take_file(ui.editor, file);
    ui.frame();
  }

  void frame() {
    const double start = wall_seconds();
    const double own_start = thread_seconds();
    ui.frame();
    frames.push_back(wall_seconds() - start);
    most_own_time = std::max(most_own_time, thread_seconds() - own_start);
    std::this_thread::sleep_for(std::chrono::duration<double>(1.0 / 60 - frames.back()));
  }
  void send(const ui::InputEvent& event) {
    ui.shell.input.push(event);
    while (ui.shell.input.pending()) frame();
  }
  void ctrl(const char* name) {
    send(ui::Key{.name = name, .down = true, .ctrl = true});
    send(ui::Key{.name = name});
  }
  void drag(Point from, Point step) {
    send(ui::MouseMove{from});
    send(ui::MouseButton{0, true});
    for (int i = 1; i <= 10; ++i) send(ui::MouseMove{from + step * Size{i, i}});
    send(ui::MouseButton{0, false});
  }
  void wait_until_idle() {
    while (ui.shell.seconds_until_needed().value_or(1) < 0.1) frame();
  }

  Driver ui;
  std::vector<double> frames;
  double most_own_time = 0;
};

/// From the file to the first frame. The memory is the most that is held until every room has been checked.
void open_large(benchmark::State& state, const Path& (*file)()) {
  file();
  std::array<double, 5> times{};
  for (double& time : times) {
    PacedEditor paced;
    const double start = wall_seconds();
    paced.open(file());
    time = wall_seconds() - start;
  }
  std::ranges::sort(times);
  while (state.KeepRunning()) state.SetIterationTime(times[times.size() / 2]);
  state.counters["peak_MB"] = peak_megabytes([&] {
    PacedEditor paced;
    paced.open(file());
    const double start = wall_seconds();
    paced.wait_until_idle();
    state.counters["checked_s"] = wall_seconds() - start;
  });
  state.counters["file_MB"] = static_cast<double>(std::filesystem::file_size(file())) / 1e6;
}

/// With no layer it paints tiles.
void paint_and_undo(PacedEditor& paced, const LayerSpec* layer, Point step) {
  paced.ui.editor.choose_layer(layer);
  paced.ui.editor.choose_tool(editor::Tool::Pencil);
  const Project before = paced.ui.editor.project();
  paced.drag(paced.ui.on_canvas({20, 20}), step);
  if (paced.ui.editor.project() == before) throw Error("the stroke painted nothing");
  paced.ctrl("Z");
}

void drag_light_and_save(PacedEditor& paced, Point step) {
  editor::Editor& editor = paced.ui.editor;
  editor.choose_tool(editor::Tool::Move);
  const Point from = editor.room()->lights[0].position;
  paced.drag(paced.ui.on_canvas(from), from.x < 128 ? step : Point{} - step);
  if (editor.room()->lights[0].position == from) throw Error("the light did not move");
  paced.ctrl("S");
  while (editor.tasks.busy()) paced.frame();
  if (editor.document.dirty()) throw Error("the project was not saved");
}

/// The longest frame, less OpenGL, while each layer is painted and that is undone, a light is dragged and the project
/// is saved.
void hold_up(benchmark::State& state, const Path& (*file)(), const char* mode) {
  PacedEditor paced;
  const Path copy = file().parent_path() / "copy.sconce.json";
  std::filesystem::copy_file(file(), copy, std::filesystem::copy_options::overwrite_existing);
  paced.open(copy);
  paced.ui.editor.choose_mode(*find_mode(mode));
  paced.ui.settle();
  // The smallest zoom has the most pixels to light.
  editor::Viewport& viewport = paced.ui.editor.work.viewport;
  viewport = editor::Viewport::fixed(viewport.size(), 1, {});
  paced.ui.settle();
  while (state.KeepRunning()) {
    std::vector<const LayerSpec*> layers = paced.ui.editor.layers();
    layers.push_back(nullptr);
    for (const LayerSpec* layer : layers) {
      paint_and_undo(paced, layer, {24, 20});
      drag_light_and_save(paced, {9, 0});
    }
    state.SetIterationTime(std::ranges::max(paced.frames));
  }
  std::ranges::sort(paced.frames);
  state.counters["median_ms"] = 1000 * paced.frames[paced.frames.size() / 2];
  // With the time taken by other threads and programs left out.
  state.counters["most_own_ms"] = 1000 * paced.most_own_time;
}

[[maybe_unused]] const bool large_cases_added = [] {
  for (const auto& [name, file] : {std::pair{"500_rooms", &many_rooms}, {"1024x1024_tiles", &huge_map}}) {
    benchmark::RegisterBenchmark(fmt::format("editor_open/{}", name).c_str(), open_large, file)->Apply(timed_by_itself);
    for (const char* mode : {"pce", "md", "lantern", "lightmap", "bump", "stencil"}) {
      benchmark::RegisterBenchmark(fmt::format("editor_hold_up/{}/{}", name, mode).c_str(), hold_up, file, mode)
          ->Apply(timed_by_itself);
    }
  }
  return true;
}();

}  // namespace
}  // namespace sconce::test
