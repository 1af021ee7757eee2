#include "core/scene/stage.hpp"

#include <fmt/format.h>
#include <utility>

#include "core/base/text.hpp"
#include "core/scene/linked_layers.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce {
namespace {

void apply_sheet_paint(const Sheet& sheet, Tileset& tileset) {
  for (const std::string_view mark : layers::marks) {
    painted_grid(sheet.painted, mark).for_each_run([&](Point start, int length, Cell value) {
      tileset.marks[std::string(mark)].fill({start.x, start.y, length, 1}, value);
    });
  }
}

/// Null where the sheet's art cannot be had.
const Tileset* load_sheet(Stage& stage, const Id& id, ArtCache& cache) {
  if (const auto found = stage.sheets.find(id); found != stage.sheets.end()) return &found->second;
  const Sheet* sheet = find_id(stage.project.sheets, id);
  if (sheet == nullptr || std::ranges::count(stage.problems, id, &Problem::sheet) > 0) return nullptr;
  Problem problem;
  try {
    Tileset tileset = cache.tileset(*sheet);
    apply_sheet_paint(*sheet, tileset);
    std::ranges::move(linked_sheet_problems(*sheet, tileset.frames.picture, cache), std::back_inserter(stage.problems));
    if (!tileset.frames.count.empty()) return &(stage.sheets[id] = std::move(tileset));
    problem.message = fmt::format("{}: no {}x{} frame fits in the picture; give a smaller frame size",
                                  to_text(sheet->picture), sheet->grid.size.width, sheet->grid.size.height);
  } catch (const Error& error) {
    problem = link_problem(error, error.file == to_text(sheet->tiled_source) ? sheet->tiled_source : sheet->picture);
  }
  problem.sheet = id;
  stage.problems.push_back(std::move(problem));
  return nullptr;
}

Shared<std::vector<Tileset>> with_sheet_paint(const Project& project, Shared<std::vector<Tileset>> tilesets) {
  for (const auto& sheet : project.sheets) {
    if (!sheet->is_tileset || sheet->painted.empty()) continue;
    for (std::size_t i = 0; i < tilesets->size(); ++i) {
      if (is_art_of(*sheet, (*tilesets)[i])) apply_sheet_paint(*sheet, tilesets.edit()[i]);
    }
  }
  return tilesets;
}

/// The map's layers as they lie in the room, which does not shrink when an infinite map loses its first chunks.
std::shared_ptr<const TileArt> map_art(const Stage& stage, const std::shared_ptr<const LinkedMap>& map) {
  const tiled::Map& source = map->source;
  const Point shift = source.origin.value_or(Point{}) - stage.room->map_origin.value_or(Point{});
  return stage.memo->get({"map art", stage.room->id, {}}, std::pair(map, shift), [&] {
    const Point pixels = shift * source.tile;
    TileArt art{.size = {map->size.width + pixels.x, map->size.height + pixels.y},
                .tile = source.tile,
                .layers = map->layers,
                .extent = source.extent.moved(pixels)};
    if (shift == Point{}) return art;
    const Rect cells = (source.extent | Rect::of(map->size)).cells(source.tile);
    for (LayerArt& layer : art.layers) {
      layer.tiles = tiled::rewritten(layer.tiles, cells, shift);
      if (layer.placed) layer.placed = tiled::rewritten(*layer.placed, cells, shift);
    }
    return art;
  });
}

void add_linked_layers(Stage& stage, const LinkedMap& map, const TileArt& linked) {
  const Room& room = *stage.room;
  stage.tiles = {.size = linked.size, .tile = linked.tile, .extent = linked.extent};
  const auto tilesets = with_sheet_paint(stage.project, map.tilesets);
  // Layers may share a name in Tiled, so each entry is matched once, in order.
  std::multimap<std::string, const TileLayer*> entries;
  for (const TileLayer& entry : room.layers) {
    if (entry.sheet.empty()) entries.emplace(entry.name, &entry);
  }
  for (LayerArt art : linked.layers) {
    art.tilesets = art.tilesets.shares(map.tilesets) ? tilesets : with_sheet_paint(stage.project, art.tilesets);
    if (const auto entry = entries.lower_bound(art.name); entry != entries.end() && entry->first == art.name) {
      art.id = entry->second->id;
      art.visible = art.visible && entry->second->visible;
      art.settings = entry->second->settings;
      entries.erase(entry);
    }
    stage.tiles.layers.push_back(std::move(art));
  }
  for (const std::string& note : map.source.undrawn) {
    stage.problems.push_back({.severity = Problem::Severity::Warning,
                              .message = to_text(room.map.filename()) + ": " + note,
                              .room = room.id});
  }
}

void find_marker_layers(std::vector<LayerArt>& layers) {
  for (LayerArt& layer : layers) {
    const std::string name = lowercase(trimmed(layer.name));
    if (!name.ends_with(" priority") && !name.ends_with(" prio")) continue;
    const std::string_view subject = trimmed(std::string_view(name).substr(0, name.rfind(' ')));
    const auto marked =
        std::ranges::find(layers, subject, [](const LayerArt& other) { return lowercase(trimmed(other.name)); });
    if (marked == layers.end()) continue;
    layer.marks = marked->name;
    layer.shown_as_data = std::exchange(layer.visible, false);
  }
}

void check_actor_frames(Stage& stage, const Actor& actor, const Frames& frames) {
  const Animation* animation = find_id(find_id(stage.project.sheets, actor.sheet)->animations, actor.animation);
  for (const Point frame : animation != nullptr ? animation->frames : std::vector{actor.frame}) {
    if (frames.has(frame)) continue;
    stage.problems.push_back(
        {.severity = Problem::Severity::Warning,
         .message =
             fmt::format("{} uses the frame at column {}, row {}, which its picture does not have; choose another",
                         quote(actor.name), frame.x, frame.y),
         .room = stage.room->id,
         .place = Rect::at(actor.position, frames.grid.size)});
    return;
  }
}

/// Which of `project`'s sheets the stage shows, or would if their art could be read.
std::set<const Sheet*> sheets_used(const Stage& stage, const Project& project) {
  std::set<Id> named;
  for (const Actor& actor : stage.room->actors) named.insert(actor.sheet);
  for (const TileLayer& layer : stage.room->layers) named.insert(layer.sheet);
  std::set<const Sheet*> used;
  for (const Id& id : named) used.insert(find_id(project.sheets, id));
  for (const LayerArt& layer : stage.tiles.layers) {
    for (const Tileset& tileset : *layer.tilesets) {
      for (const auto& sheet : project.sheets) {
        if (sheet->picture.native() == tileset.picture.native()) used.insert(&*sheet);
      }
    }
  }
  return used;
}

std::shared_ptr<const Stage> finished(Stage stage, ArtCache& cache) {
  const std::set<const Sheet*> used = sheets_used(stage, stage.project);
  for (Shared<Sheet>& sheet : stage.project.sheets) {
    if (used.contains(&*sheet)) add_linked_paint(sheet, cache);
  }
  return std::make_shared<const Stage>(std::move(stage));
}

}  // namespace

bool Stage::is_marked(std::string_view mark, Point cell) const {
  const auto value_in = [&](const PaintedLayers& grids, Point place) {
    const auto grid = grids.find(mark);
    return grid == grids.end() ? 0 : grid->second.at(place);
  };
  if (const Cell value = value_in(room->painted, cell); value != 0) return value == layers::marked;
  // Hidden layers count: collision is often drawn on one.
  return std::ranges::any_of(tiles.layers, [&](const LayerArt& layer) {
    const auto tile = layer.placed_tile(cell);
    return tile && value_in(tile->tileset->marks, tile->named) == layers::marked;
  });
}

Project part_used(const Stage& stage) {
  const Project& whole = stage.source;
  Project part{.mode = whole.mode, .settings = whole.settings, .rooms = {stage.room}, .assets = whole.assets};
  const std::set<const Sheet*> used = sheets_used(stage, whole);
  std::ranges::copy_if(whole.sheets, std::back_inserter(part.sheets),
                       [&](const Shared<Sheet>& sheet) { return used.contains(&*sheet); });
  return part;
}

Problem link_problem(const Error& error, const Path& link) {
  return {.message = error.what(), .fix = Problem::Fix{.label = "Relink", .relink = link}};
}

std::vector<Problem> console_notes(const Stage& stage) {
  std::vector<Problem> notes;
  for (const LayerArt& layer : stage.tiles.layers) {
    const auto note = [&](std::string_view what) {
      notes.push_back({.severity = Problem::Severity::Note,
                       .message = fmt::format("layer {} {}", quote(layer.name), what),
                       .room = stage.room->id});
    };
    if (layer.visible && is_animated(stage.tiles, layer))
      note(
          "has animated tiles, which exports for the console hold at their first step; use actors for what must move "
          "there");
    if (layer.visible && layer.translucent)
      note(
          "is translucent, which the console cannot show: from half opacity up it is solid, and below that it is left "
          "out");
  }
  return notes;
}

void require_art(const Stage& stage) {
  const auto fault = std::ranges::find(stage.problems, Problem::Severity::Error, &Problem::severity);
  if (fault != stage.problems.end())
    throw Error(fault->message + (fault->fix ? "; restore it, or relink it in the editor" : ""));
}

std::shared_ptr<const Stage> load_room(const Project& project, const Shared<Room>& room, ArtCache& cache) {
  Stage stage{.source = project, .project = project, .room = room, .memo = &cache.memo, .cache = &cache};
  stage.tiles = {.size = Rect::of(room->cells).pixels(room->tile).size(), .tile = room->tile};
  if (!room->map.empty()) {
    try {
      const auto map = cache.map(room->map);
      if (map->size.empty()) throw Error(to_text(room->map), "", "this is a tileset, where the room needs a map");
      add_linked_layers(stage, *map, *map_art(stage, map));
    } catch (const Error& error) {
      stage.problems.push_back(link_problem(error, room->map));
      stage.problems.back().room = room->id;
    }
  }
  for (const TileLayer& layer : room->layers) {
    if (layer.sheet.empty()) continue;
    LayerArt art{
        .name = layer.name, .id = layer.id, .visible = layer.visible, .settings = layer.settings, .tiles = layer.tiles};
    if (const Tileset* tileset = load_sheet(stage, layer.sheet, cache)) art.tilesets.edit().push_back(*tileset);
    stage.tiles.layers.push_back(std::move(art));
  }
  find_marker_layers(stage.tiles.layers);
  for (const Actor& actor : room->actors) {
    if (const Tileset* art = load_sheet(stage, actor.sheet, cache)) check_actor_frames(stage, actor, art->frames);
  }
  return finished(std::move(stage), cache);
}

std::shared_ptr<const Stage> sheet_stage(const Project& project, const Sheet& sheet, const SheetShot& shot,
                                         ArtCache& cache) {
  Stage stage{.source = project, .project = project, .lone_sheet = sheet.id, .memo = &cache.memo, .cache = &cache};
  const Tileset* art = load_sheet(stage, sheet.id, cache);
  Room& room = stage.room.edit();
  stage.tiles = {.size = Rect::of(room.cells).pixels(room.tile).size(), .tile = room.tile};
  // The middle of a tile, so that the light is equally strong from every side.
  const Point centre = Rect::cell(stage.tiles.cells().centre(), room.tile).centre();
  const Point half = Rect::of(art != nullptr ? art->frames.grid.size : room.tile).centre();
  room.settings = shot.settings;
  room.lights = {{.id = "light",
                  .name = "light",
                  .position = stage.tiles.bounds().clamp(centre + shot.light),
                  .settings = shot.light_settings}};
  room.actors = {{.id = sheet.id,
                  .name = sheet.name,
                  .sheet = sheet.id,
                  .animation = shot.animation,
                  .frame = shot.frame,
                  .position = centre - half,
                  .flip_x = shot.flip_x}};
  return finished(std::move(stage), cache);
}

}  // namespace sconce
