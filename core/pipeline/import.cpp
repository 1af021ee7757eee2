#include "core/pipeline/import.hpp"

#include <fmt/format.h>

#include "core/base/json.hpp"
#include "core/modes/modes.hpp"
#include "core/modes/room_stage.hpp"
#include "core/pipeline/import_sheet.hpp"
#include "core/pipeline/import_tiled.hpp"
#include "core/pipeline/subjects.hpp"

namespace sconce {
namespace {

void add_screen_lights(Room& room, Size size, Size screen) {
  IdMaker ids;
  for (const Point place : Points(Rect::of(size).cells(screen))) {
    const std::string name = fmt::format("Light {}", room.lights.size() + 1);
    room.lights.push_back(
        {.id = ids.make(name), .name = name, .position = (Rect::cell(place, screen) & Rect::of(size)).centre()});
  }
}

/// The open cell nearest the middle of the first screen.
Point free_spot(const Stage& stage, Size screen) {
  const Rect cells = (stage.tiles.bounds() & Rect::of(screen)).cells(stage.tiles.tile);
  std::tuple best{true, std::numeric_limits<int>::max(), cells.centre()};
  for (const Point cell : Points(cells))
    best = std::min(best, {stage.is_solid(cell), manhattan(cell, cells.centre() + Point{-2, 1}), cell});
  return std::get<Point>(best) * stage.tiles.tile;
}

void cast_player(Project& project, Shared<Room>& room, const Sheet& sheet, Size screen, ArtCache& cache) {
  if (room->actors.empty()) {
    room = in_line_with_map(room, cache);
    const Point spot = free_spot(*room_stage(project, room, cache), screen);
    room.edit().actors.push_back({.id = "player", .name = "player", .position = spot});
  }
  if (room->actors.front().sheet.empty()) dress_actor(room.edit().actors.front(), sheet);
}

}  // namespace

void dress_actor(Actor& actor, const Sheet& sheet) {
  actor.sheet = sheet.id;
  actor.frame = {};
  actor.animation = sheet.animations.empty() ? Id{} : sheet.animations.front().id;
}

Imported import_file(Project& project, const Path& path, const ImportOptions& options, ArtCache& cache) {
  const Path link = located(path);
  if (json_string(to_text(link)).find("\xEF\xBF\xBD") != std::string::npos) {
    throw Error(to_text(path), "",
                "the path is not valid UTF-8, so a project cannot hold it; rename the file or folder");
  }
  const Size mode_screen = find_mode(project.mode)->info.screen_grid;
  const Size screen = mode_screen.empty() ? Size{256, 224} : mode_screen;
  Project result = project;
  Imported imported;
  const bool is_art = options.as_room || options.as_tileset || !options.grid.size.empty();
  const SubjectKind* kind =
      options.as_asset.empty() ? subject_kind_of(link, cache) : find_subject_kind(options.as_asset);
  if (kind != nullptr && (!is_art || std::ranges::count(kind->endings, extension_of(link)) > 0)) {
    imported.asset = in_file(to_text(link), [&] { return kind->import(result, link, cache); });
    if (result.rooms.empty() && result.sheets.empty()) result.mode = mode_of(*kind).info.id;
    project = std::move(result);
    return imported;
  }
  if (!is_tiled_file(link) && !options.as_room) {
    imported.sheet = import_sheet(result, link, options, cache);
  } else if (const auto map = cache.map(link); map->size.empty()) {
    imported.sheet = in_file(to_text(link), [&] { return import_tilesets(result, *map); });
  } else {
    Room room = in_file(to_text(link), [&] { return import_map(result, link, *map); });
    if (options.add_lights && room.lights.empty()) add_screen_lights(room, map->size, screen);
    imported.room = room.id;
    result.rooms.emplace_back(std::move(room));
  }

  // A new sheet is offered to every room, and a new room is offered the first sprite sheet.
  const auto hero = std::ranges::find_if(result.sheets, [&](const auto& s) {
    return !s->is_tileset && (imported.sheet.empty() || s->id == imported.sheet);
  });
  for (auto& room : result.rooms) {
    if (hero != result.sheets.end() && (imported.room.empty() || room->id == imported.room))
      cast_player(result, room, **hero, screen, cache);
  }
  project = std::move(result);
  return imported;
}

}  // namespace sconce
