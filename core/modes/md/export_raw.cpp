#include "core/modes/md/md.hpp"
#include "core/modes/md/room_data.hpp"
#include "core/project/json_values.hpp"

namespace sconce::md {
namespace {

/// Appends a sprite's tiles, and says where they are.
Json add_piece(std::vector<Pattern>& tiles, const Bitmap<Dot>& dots, Rect piece, Point offset) {
  Json entry{{"offset", json_of(offset)},
             {"cells", json_of(Rect::of(piece.size()).cells(cell_size).size())},
             {"first_tile", tiles.size()}};
  std::ranges::copy(sprite_tiles(dots, piece), std::back_inserter(tiles));
  return entry;
}

Json add_raw_room(const Scene& scene, const std::string& name, std::vector<OutputFile>& files) {
  const auto setup = setup_of(scene);
  Json room = room_summary(scene);
  room["file_prefix"] = name;

  TileBank bank;
  for (const Plane plane : planes_in_use(*setup))
    files.push_back({name + "." + std::string(plane_ids[plane]) + ".map",
                     word_bytes(bank.map_of(setup->planes, plane, cells_of(*setup, plane)).values())});
  files.push_back({name + ".tiles", tile_bytes(bank.tiles())});
  files.push_back({name + ".cram", cram_bytes(*setup->colors)});

  std::vector<Pattern> tiles;
  room["frames"] = room["operators"] = Json::array();
  for (const SheetUse& use : sheets_in_use(scene)) {
    for (const Point place : use.shown) {
      const FrameArt& art = setup->frame(*use.sheet, place);
      Json pieces = Json::array();
      for (const Rect piece : art.pieces) pieces.push_back(add_piece(tiles, art.dots, piece, piece.origin()));
      room["frames"].push_back({{"sheet", use.sheet->id},
                                {"frame", use.frames->number_of(place)},
                                {"line", art.line},
                                {"sprites", std::move(pieces)}});
    }
  }
  for (const OperatorSprite& sprite : operator_sprites(*setup))
    room["operators"].push_back(add_piece(tiles, sprite.dots, sprite.dots.bounds(), sprite.bounds.origin()));
  files.push_back({name + ".sprites", tile_bytes(tiles)});

  const Bitmap<std::uint8_t> map = sprite_priority_map(scene);
  room["sprite_priority_chunks"] = json_of(map.size());
  files.push_back({name + ".priority", {map.values().begin(), map.values().end()}});
  return room;
}

}  // namespace

std::vector<OutputFile> export_raw(const ExportJob& job) {
  std::vector<OutputFile> files;
  Json rooms = Json::array();
  SymbolMaker symbols;
  const std::vector<Scene> scenes = loadable_rooms(job);
  for (const Scene& scene : scenes) {
    report_reaching(scene, scenes);
    rooms.push_back(add_raw_room(scene, symbols.make(scene.room().id), files));
  }
  files.push_back({"md_rooms.json", print_json({{"rooms", std::move(rooms)}})});
  return files;
}

}  // namespace sconce::md
