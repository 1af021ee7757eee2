#include "app/editor/surface.hpp"

#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/follow_frames.hpp"

namespace sconce::editor {
namespace {

std::optional<Tile> top_tile(const Stage& stage, Point cell) {
  std::optional<Tile> top;
  for (const LayerArt& layer : stage.tiles.layers) {
    if (const auto tile = find_tile(*layer.tilesets, layer.tiles.at(cell)); tile && layer.visible) top = tile;
  }
  return top;
}

Bitmap<Cell> stamp_pattern(const Brush& brush) {
  Bitmap<Cell> pattern(brush.stamp.size());
  for (const Point p : Points(pattern.size())) {
    const Point source =
        unflipped(p, pattern.size(), (brush.flips & tiled::flip_x_bit) != 0, (brush.flips & tiled::flip_y_bit) != 0);
    pattern[p] = TileLayer::tile_cell(brush.stamp.origin() + source) | brush.flips;
  }
  return pattern;
}

/// Linked layers are never painted on, so a stroke may need a new layer above them.
TileLayer layer_for_tiles(const Room& room, const Brush& brush, const Sheet& tileset) {
  const TileLayer* chosen = find_id(room.layers, brush.tile_layer);
  if (chosen != nullptr && chosen->sheet == tileset.id) return *chosen;
  const auto last = std::find_if(room.layers.rbegin(), room.layers.rend(),
                                 [&](const TileLayer& layer) { return layer.sheet == tileset.id; });
  if (last != room.layers.rend()) return *last;
  return {.id = IdMaker(room.layers).make(tileset.name), .name = tileset.name, .sheet = tileset.id};
}

Surface tile_surface(const Scene& scene, const Brush& brush, const Sheet& tileset) {
  const TileLayer layer = layer_for_tiles(scene.room(), brush, tileset);
  const auto shown = [stage = scene.stage, own = layer.tiles, picture = tileset.picture](Point cell) -> Cell {
    if (own.at(cell) != 0) return own.at(cell);
    const auto tile = top_tile(*stage, cell);
    return tile && tile->tileset->picture == picture ? TileLayer::tile_cell(tile->frame) | tile->flips : 0;
  };
  const auto store = [room_id = scene.room().id, layer](Project& project, Grid grid) {
    Room& room = *edit_id(project.rooms, room_id);
    if (find_id(room.layers, layer.id) == nullptr && !grid.empty()) room.layers.push_back(layer);
    if (TileLayer* target = edit_id(room.layers, layer.id)) {
      // Paint that could not be seen would look like a fault.
      target->visible = target->visible || grid != layer.tiles;
      target->tiles = std::move(grid);
    }
  };
  return {.label = "tiles",
          .grid = layer.tiles,
          .pitch = scene.stage->tiles.tile,
          .bounds = scene.stage->tiles.cells(),
          .shown = shown,
          .pattern = stamp_pattern(brush),
          .store = store};
}

}  // namespace

Surface layer_surface(const Scene& scene, const LayerSpec& layer, Cell value) {
  Surface surface{.label = lowercase(layer.label),
                  .pitch = layer.cell,
                  .shown = shown_cells(scene, layer),
                  .only_where_shown = layer.only_where_shown,
                  .pattern = Bitmap<Cell>({1, 1}, value)};
  const Stage& stage = *scene.stage;
  if (layer.owner == Owner::Room) {
    if (layer.cell.empty()) surface.pitch = stage.tiles.tile;
    const LayerPlace place = mode_of(layer).place_of(scene, layer);
    surface.origin = place.origin;
    surface.bounds = place.bounds.value_or(stage.tiles.bounds().cells(surface.pitch));
    surface.grid = painted_grid(scene.room().painted, layer.key);
    surface.shows_grid = !surface.shown;
    if (surface.shows_grid) surface.shown = [grid = surface.grid](Point cell) { return grid.at(cell); };
    surface.store = [scene, &layer](Project& project, const Grid& grid) {
      mode_of(layer).store_paint(project, scene, layer, grid);
    };
    return surface;
  }
  const Frames& frames = stage.sheets.at(stage.lone_sheet).frames;
  if (layer.cell.empty()) {
    surface.origin = frames.bounds({}).origin();
    surface.pitch = frames.pitch();
  }
  surface.bounds = layer.cell.empty() ? Rect::of(frames.count) : frames.picture->colors.bounds().cells(layer.cell);
  surface.grid = painted_grid(find_id(stage.source.sheets, stage.lone_sheet)->painted, layer.key);
  surface.store = [stage = scene.stage, &frames, &layer](Project& project, Grid grid) {
    Sheet& sheet = *edit_id(project.sheets, stage->lone_sheet);
    store_painted(sheet.painted, layer.key, std::move(grid));
    if (sheet.painted.empty()) sheet.prints = {};
    if (sheet.painted.empty()) return;
    prints_of(frames, *stage->memo).for_each_run([&](Point start, int length, Cell print) {
      sheet.prints.fill({start.x, start.y, length, 1}, print);
    });
  };
  return surface;
}

Id tile_layer_in_use(const Editor& editor) {
  const Sheet* tileset = find_id(editor.project().sheets, editor.work.brush.tileset);
  return tileset == nullptr || editor.room() == nullptr
             ? Id{}
             : layer_for_tiles(*editor.room(), editor.work.brush, *tileset).id;
}

std::optional<Surface> current_surface(Editor& editor) {
  const auto scene = editor.scene();
  if (!scene || (scene->shows_lone_sheet() && scene->stage->sheets.empty())) return std::nullopt;
  const Brush& brush = editor.work.brush;
  if (editor.layer() != nullptr) return layer_surface(*scene, *editor.layer(), brush.value(editor.layer()));
  const Sheet* tileset = find_id(editor.project().sheets, brush.tileset);
  if (tileset == nullptr) return std::nullopt;
  return tile_surface(*scene, brush, *tileset);
}

void pick_brush(Editor& editor, Point pixel) {
  const auto surface = current_surface(editor);
  if (!surface || !surface->bounds.contains(surface->cell_at(pixel))) return;
  Brush& brush = editor.work.brush;
  if (editor.layer() != nullptr) {
    if (const Cell value = surface->shown(surface->cell_at(pixel)); value != 0) brush.values[editor.layer()] = value;
    return;
  }
  const auto stage = editor.scene()->stage;
  const auto tile = top_tile(*stage, surface->cell_at(pixel));
  for (const auto& sheet : editor.project().sheets) {
    if (!tile || sheet->picture != tile->tileset->picture || sheet->grid != tile->tileset->frames.grid) continue;
    brush.tileset = sheet->id;
    brush.stamp = Rect::at(tile->frame, {1, 1});
    brush.flips = tile->flips;
  }
}

}  // namespace sconce::editor
