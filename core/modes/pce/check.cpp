#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/merge_problem.hpp"
#include "core/modes/pce/budget.hpp"
#include "core/modes/pce/display.hpp"
#include "core/modes/pce/pce.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::pce {
namespace {

using Problems = std::vector<Problem>;

void check_tiles(const Stage& stage, Problems& problems) {
  const auto colors = tile_colors_of(stage);
  if (colors->index_zero_tile) {
    problems.push_back(
        {.severity = Problem::Severity::Warning,
         .message = fmt::format("the tiles draw with index 0 ({}), the backdrop, which cannot follow the light; "
                                "use indices 1-15, or turn off pce.keep_indices",
                                to_hex(shown(colors->base[0]))),
         .room = stage.room->id,
         .place = place_in_room(stage.tiles, *colors->index_zero_tile),
         .fix = Problem::Fix{.label = "Refit", .settings = {{std::string(settings::keep_indices.key), false}}}});
  }
  if (colors->fit.merges.empty()) return;
  Problem problem = merge_problem("the tiles", colors->fit.merges, colors->fit.needed, tile_colors,
                                  "use fewer colours in this room to choose for yourself");
  problem.room = stage.room->id;
  for (const LayerArt& layer : stage.tiles.layers) {
    if (!layer.visible || problem.place) continue;
    for (const UsedTile& used : used_tiles(stage.tiles, layer)) {
      const Frames& frames = used.tile.tileset->frames;
      if (problem.place || !find_color(frames.picture->colors, frames.bounds(used.tile.frame), problem.colors))
        continue;
      problem.place = Rect::cell(used.first_cell, stage.tiles.tile);
    }
  }
  problems.push_back(std::move(problem));
}

void check_sprite_colors(const Stage& stage, const Pose& pose, Problems& problems) {
  const auto colors = sprite_colors_of(stage, *pose.sheet, *pose.frames, pose.frame);
  // A tileset's gradient is meant for some of its tiles only.
  for (const std::string& complaint : pose.sheet->is_tileset ? std::vector<std::string>{} : colors->complaints) {
    problems.push_back({.severity = Problem::Severity::Warning, .message = complaint, .sheet = pose.sheet->id});
  }
  if (colors->fit.merges.empty()) return;
  Problem problem = merge_problem("the sprite", colors->fit.merges, colors->fit.needed,
                                  colors->layers() * (1 + colors->accents_per_layer()),
                                  colors->layers() == 1 ? "a second gradient or the 2x2 mask makes room for more"
                                                        : "use fewer colours to choose for yourself");
  problem.sheet = pose.sheet->id;
  const Rect area = pose.frames->bounds(colors->frames.origin()) | pose.frames->bounds(colors->frames.last());
  if (const auto pixel = find_color(pose.frames->picture->colors, area, problem.colors))
    problem.place = pose.frames->bounds(pose.frames->frame_at(*pixel));
  problems.push_back(std::move(problem));
}

void check_screen(const Scene& scene, Point place, Problems& problems) {
  const Screen screen = build_screen(scene, place);
  const Budget budget = budget_of(scene, screen);
  const Rect bounds = screen.light.bounds;
  const auto add = [&](Rect where, const std::string& message) {
    problems.push_back({.message = fmt::format("screen {},{} {}", place.x, place.y, message),
                        .room = scene.room().id,
                        .place = where});
  };
  if (const int palettes = screen.light.tuning.sprite_palettes; budget.sprite_palettes > palettes) {
    const Pose& first_lost = *std::ranges::find(screen.sprites, -1, &Sprite::palette)->pose;
    add(first_lost.bounds, fmt::format("needs {} sprite palettes and has {}, so {} and later actors are not shown; "
                                       "remove some, or a second gradient",
                                       budget.sprite_palettes, palettes, quote(first_lost.actor->name)));
  }
  if (budget.line_cells > cells_per_line) {
    const auto over = [](int cells) { return cells > cells_per_line; };
    const auto* first = std::ranges::find_if(screen.line_cells, over);
    const Rect lines{bounds.x, bounds.y + static_cast<int>(first - screen.line_cells.begin()), bounds.width,
                     static_cast<int>(std::find_if_not(first, screen.line_cells.end(), over) - first)};
    add(lines, fmt::format("has up to {} sprite cells on a line, first at y {}-{}, and the console shows {}; move some "
                           "actors up or down",
                           budget.line_cells, lines.y, lines.bottom() - 1, cells_per_line));
  }
  if (budget.table_entries > sprite_table_entries) {
    add(bounds, fmt::format("needs {} hardware sprites and has {}; use fewer or smaller actors", budget.table_entries,
                            sprite_table_entries));
  }
  if (budget.vram > vram_words) {
    add(bounds, fmt::format("needs {} words of VRAM, {} too many; use fewer different tiles or animation frames",
                            budget.vram, budget.vram - vram_words));
  }
}

}  // namespace

std::vector<Problem> check(const Scene& scene) {
  const Stage& stage = *scene.stage;
  Problems problems;
  if (scene.shows_lone_sheet()) {
    const Pose& pose = scene.poses.front();
    if (pose.drawn() && !pose.sheet->is_tileset) check_sprite_colors(stage, pose, problems);
    return problems;
  }
  check_tiles(stage, problems);
  if (const auto display = display_of(stage); display->problem)
    problems.emplace_back(*display->problem).room = stage.room->id;
  // Tiles alone cannot fill VRAM, so only screens with actors can break a limit.
  std::set<Point> screens;
  for (const Pose& pose : scene.poses) {
    if (!pose.drawn()) continue;
    if (pose.sheet->is_tileset) check_sprite_colors(stage, pose, problems);
    for (const Point place : Points(pose.bounds.cells(screen_size) & screens_of(stage))) screens.insert(place);
  }
  for (const Point place : screens) check_screen(scene, place, problems);
  return problems;
}

}  // namespace sconce::pce
