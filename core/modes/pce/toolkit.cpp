// The exports for a user's own game: the runtime, its tables and the art.

#include <fmt/format.h>

#include "core/modes/pce/art_files.hpp"
#include "core/modes/pce/exports.hpp"
#include "core/modes/pce/light_tables.hpp"
#include "core/modes/pce/patterns.hpp"

namespace sconce::pce {
namespace {

/// A room's screens share their characters up to this many, which leaves the game nearly half of VRAM.
constexpr int most_shared_characters = 1024;

/// PCEAS cannot include a file within a group of procedures, so the runtime goes out as one file.
std::string whole_runtime(std::string_view outer) {
  std::string text(outer);
  for (const auto& [name, source] : {std::pair{"sconce_runtime.inc", embedded::sconce_runtime_inc},
                                     std::pair{"sconce_sprites.inc", embedded::sconce_sprites_inc}}) {
    const std::string line = fmt::format("        .include \"{}\"\n", name);
    text.replace(text.find(line), line.size(), source);
  }
  return text;
}

enum class Toolchain { Huc, Ca65 };

class Toolkit {
 public:
  Toolkit(const ExportJob& job, Toolchain toolchain)
      : huc_(toolchain == Toolchain::Huc), shown_(job.shown()), rooms_(rooms_or_sheet(job, shown_)), tables_(rooms_) {
    for (const Scene& sheet : job.sheets()) {
      const Pose& pose = sheet.poses.front();
      if (pose.drawn() && !pose.sheet->is_tileset) add_sprite(*sheet.stage, pose);
    }
    for (const Scene& room : rooms_) {
      for (const Pose& pose : room.poses) {
        if (pose.drawn()) add_sprite(*room.stage, pose);
      }
    }
    for (const Scene& room : rooms_) add_room(room);
    define(constants_, "SCONCE_FREE_VRAM", free_vram_);
    add_example();
    add("sconce.bin", tables_.banks.bytes());
    add(huc_ ? "sconce_data.h" : "sconce_data.inc", constants_);
  }

  void add(std::string name, std::string_view bytes) { files.push_back({std::move(name), std::string(bytes)}); }

  std::vector<OutputFile> files;

 private:
  /// Sprites are lit by a screen's tables, so a project of sheets alone gets the room that its preview uses.
  static std::vector<Scene> rooms_or_sheet(const ExportJob& job, const Scene& shown) {
    return job.project.rooms.empty() ? std::vector{shown} : job.rooms();
  }

  void define(std::string& text, std::string name, int value) const {
    for (char& letter : name) letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    text += huc_ ? fmt::format("#define {} {}\n", name, value) : fmt::format("{} = {}\n", name, value);
  }

  const SpriteArt& add_sprite(const Stage& stage, const Pose& pose) {
    const int look = tables_.looks.number_of(stage, pose);
    const auto [entry, added] = sprites_.try_emplace(look);
    SpriteArt& art = entry->second;
    if (!added) return art;
    stage.cache->report();
    const std::string name =
        pose.sheet->is_tileset ? fmt::format("{} {} {}", pose.sheet->id, pose.frame.x, pose.frame.y) : pose.sheet->id;
    art = {sprite_symbols_.make(name), look, tables_.looks[look].colors->frames};
    for (const Point place : Points(art.places))
      art.frames.push_back(masked_frame(stage, *pose.sheet, *pose.frames, place));
    std::vector<Colors> unlit;
    for (int layer = 0; layer < art.colors().layers(); ++layer) {
      unlit.push_back(art.colors().base(layer));
      look_numbers_.insert(look + layer);
    }
    define(constants_, "LOOK_" + art.symbol, look);
    define(constants_, "LAYERS_" + art.symbol, art.colors().layers());
    add("sprite_" + art.symbol + (huc_ ? ".png" : ".spr"), huc_ ? sprite_png(art) : sprite_bytes(art));
    add("sprite_" + art.symbol + ".pal", palette_bytes(unlit));
    return art;
  }

  void add_screens(const Scene& room, const SharedCharacters& characters) {
    tables_.add_screens(room, characters, look_numbers_);
    free_vram_ = std::max(free_vram_, first_character * character_words + characters.words());
  }

  void add_room(const Scene& room) {
    report_reaching(room, rooms_);
    const Stage& stage = *room.stage;
    const Rect screens = screens_of(stage);
    const std::string symbol = room_symbols_.make(room.shows_lone_sheet() ? "preview" : room.room().id);
    define(constants_, "ROOM_" + symbol, tables_.screen_number(room, {}));
    define(constants_, "COLUMNS_" + symbol, screens.width);
    define(constants_, "ROWS_" + symbol, screens.height);
    const SharedCharacters whole(stage, screens);
    const bool shares = whole.set.patterns.size() <= most_shared_characters;
    if (shares) add_screens(room, whole);
    for (const Point place : Points(screens)) {
      const SharedCharacters own(stage, Rect::at(place, {1, 1}));
      if (!shares) add_screens(room, own);
      const ScreenLight light = light_screen(room, place);
      const Palettes palettes = tile_palettes_of(*tile_colors_of(stage), light);
      const std::string name = fmt::format("screen_{}_{}_{}", symbol, place.x, place.y);
      add(name + ".chr", character_bytes(own.set.patterns));
      add(name + ".bat", bat_bytes(own.maps.at(place), light));
      add(name + ".pal", palette_bytes(palettes));
      if (huc_) add(name + ".png", screen_png(*screen_indices(stage, place), light, palettes));
    }
  }

  /// The example shows the chosen room's player on its first screen.
  void add_example() {
    const auto chosen = std::ranges::find(rooms_, shown_.room().id, [](const Scene& room) { return room.room().id; });
    const Scene& room = chosen == rooms_.end() ? rooms_.front() : *chosen;
    const Point place = current_screen(room);
    std::string text;
    define(text, "EXAMPLE_SCREEN", tables_.screen_number(room, place));
    const Pose pose = room.poses.empty() ? Pose{} : room.poses.front();
    if (const SpriteArt* art = pose.drawn() ? &add_sprite(*room.stage, pose) : nullptr;
        art != nullptr && art->block().area() <= sprite_table_entries) {
      const Point corner = pose.bounds.origin() - place * screen_size;
      for (const auto& [name, value] :
           std::initializer_list<std::pair<std::string, int>>{{"LOOK", art->look},
                                                              {"LAYERS", art->colors().layers()},
                                                              {"X", corner.x},
                                                              {"Y", corner.y},
                                                              {"WIDTH", pose.bounds.width},
                                                              {"HEIGHT", pose.bounds.height},
                                                              {"COLUMNS", art->cells().width},
                                                              {"ROWS", art->cells().height}}) {
        define(text, "EXAMPLE_" + name, value);
      }
      const Point frame = pose.frame - art->places.origin();
      const Rect cells = Rect::cell(frame, art->block());
      const auto size = art->block().area() * 2 * sprite_cell_words;
      text += huc_ ? fmt::format("#incspr(example_cells, \"sprite_{}.png\", {}, {}, {}, {})\n", art->symbol,
                                 cells.x * sprite_cell.width, cells.y * sprite_cell.height, cells.width, cells.height)
                   : fmt::format(".define EXAMPLE_CELLS \"sprite_{}.spr\", {}, {}\n", art->symbol,
                                 (frame.y * art->places.width + frame.x) * size, size);
    }
    add(huc_ ? "example_data.h" : "example_data.inc", text);
  }

  bool huc_;
  Scene shown_;
  std::vector<Scene> rooms_;
  LightTables tables_;
  SymbolMaker room_symbols_;
  SymbolMaker sprite_symbols_;
  /// By look.
  std::map<int, SpriteArt> sprites_;
  std::set<int> look_numbers_;
  std::string constants_;
  int free_vram_ = 0;
};

}  // namespace

std::vector<OutputFile> export_huc(const ExportJob& job) {
  Toolkit toolkit(job, Toolchain::Huc);
  toolkit.add("sconce_pceas.inc", whole_runtime(embedded::sconce_pceas_inc));
  toolkit.add("sconce.h", embedded::sconce_h);
  toolkit.add("example.c", embedded::example_c);
  return std::move(toolkit.files);
}

std::vector<OutputFile> export_raw(const ExportJob& job) {
  Toolkit toolkit(job, Toolchain::Ca65);
  toolkit.add("sconce_ca65.inc", whole_runtime(embedded::sconce_ca65_inc));
  toolkit.add("boot.inc", embedded::boot_inc);
  toolkit.add("boot.cfg", embedded::boot_cfg);
  toolkit.add("example.s", embedded::example_s);
  return std::move(toolkit.files);
}

}  // namespace sconce::pce
