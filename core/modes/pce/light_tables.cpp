#include "core/modes/pce/light_tables.hpp"

#include "core/modes/pce/patterns.hpp"
#include "core/modes/pce/screen.hpp"
#include "core/modes/rom_room.hpp"

namespace sconce::pce {
namespace {

/// Where each table is in its screen's bank.
namespace at {
constexpr int row_low = 0x000;
constexpr int row_high = 0x100;
constexpr int zone_palette = 0x200;
constexpr int light_x = 0x300;
constexpr int light_y = 0x500;
constexpr int flicker = 0x700;
constexpr int hold = 0x7FF;
constexpr int look_bank = 0x800;
constexpr int look_page = 0x900;
constexpr int tiles_bank = 0xA00;
constexpr int tiles_page = 0xA40;
constexpr int tile_palettes = 0xA80;
constexpr int character_set = 0xA81;
constexpr int copies = 0xB00;
constexpr int light_map = 0xC00;
constexpr int levels = 0x1000;
}  // namespace at

int flicker_values(const Tuning& tuning) { return std::max(1, tuning.flicker); }
int head_size(const Tuning& tuning) { return at::levels + flicker_values(tuning) * 2 * palette_count; }

/// The start of a screen's bank.
struct Head {
  std::string bytes;

  void put(int offset, int value) { bytes[offset] = static_cast<char>(value); }
  /// In a table of low bytes, and the page of high bytes after it.
  void put_split(int offset, int value) {
    put(offset, value);
    put(offset + 256, value >> 8);
  }
  void put(int offset, const std::string& more) { bytes.replace(offset, more.size(), more); }
};

void put_light_map(Head& head, const ScreenLight& light, const std::string& place) {
  constexpr int window = 0x6000;
  // A row's cells are eight bytes apart, so that x needs no shifting.
  const auto row_offset = [](int row) { return at::light_map + row / 8 * 256 + row % 8; };
  for (int y = 0; y < 256; ++y) {
    const int address = window + row_offset(std::min(y, screen_size.height - 1) / character_size.height);
    head.put(at::row_low + y, address);
    head.put(at::row_high + y, address >> 8);
  }
  std::map<std::pair<int, const Light*>, int> zones;
  for (const Point cell : Points(Rect::of(screen_size).cells(character_size))) {
    const TileLight& tile = light.tile_at(light.bounds.origin() + cell * character_size);
    const auto entry = zones.try_emplace({tile.palette, tile.light}, static_cast<int>(zones.size())).first;
    head.put(row_offset(cell.y) + cell.x * 8, entry->second);
  }
  rom::require_fit(place, std::ssize(zones), 256, "pairs of a palette and a light on one screen", "use fewer lights");
  // No sprite that shows is so large that it could tell a light further off from one here.
  constexpr Rect reach{-1024, -1024, 2048, 2048};
  for (const auto& [zone, number] : zones) {
    const auto [palette, source] = zone;
    head.put(at::zone_palette + number, 2 * palette + (source == nullptr ? 128 : 0));
    if (source == nullptr) continue;
    const Point position = reach.clamp(source->position - light.bounds.origin()) + Point{128, 128};
    head.put_split(at::light_x + number, position.x);
    head.put_split(at::light_y + number, position.y);
  }
}

void put_flicker(Head& head, ScreenLight light, const TileColors& colors, Banks& banks) {
  const Tuning& tuning = light.tuning;
  for (int step = 0; step < at::hold - at::flicker; ++step)
    head.put(at::flicker + step, tuning.flicker_at(step * tuning.flicker_hold));
  head.put(at::hold, tuning.flicker_hold);

  LittleBytes levels;
  for (light.flicker = 0; light.flicker < flicker_values(tuning); ++light.flicker) {
    const Far palettes = banks.add(palette_bytes(tile_palettes_of(colors, light)), 256);
    head.put(at::tiles_bank + light.flicker, palettes.bank);
    head.put(at::tiles_page + light.flicker, palettes.page());
    for (int palette = 0; palette < palette_count; ++palette) levels.word(level_of(light.offset(palette), tuning));
  }
  head.put(at::levels, levels.text());
}

}  // namespace

SharedCharacters::SharedCharacters(const Stage& stage, Rect screens) {
  for (const Point place : Points(screens)) maps[place] = set.add(*screen_indices(stage, place));
}

LightTables::LightTables(std::span<const Scene> rooms) {
  std::int64_t screens = 0;
  for (const Scene& room : rooms) {
    first_screens_[room.room().id] = static_cast<int>(screens);
    screens += screens_of(*room.stage).size().area();
  }
  rom::require_fit("the project", screens, most_data_banks, "screens, at one bank of a HuCard each",
                   "use fewer or smaller rooms");
  for (const Scene& room : rooms) {
    for (const Point place : Points(screens_of(*room.stage)))
      banks.reserve_head(head_size(tuning_of(*room.stage, place)));
  }
}

int LightTables::screen_number(const Scene& room, Point place) const {
  return first_screens_.at(room.room().id) + place.y * screens_of(*room.stage).width + place.x;
}

int LightTables::add_screens(const Scene& room, const SharedCharacters& characters, const std::set<int>& look_numbers) {
  const int set_number = 1 + screen_number(room, characters.maps.begin()->first);
  const std::string character_copies =
      banks.add_copies(character_bytes(characters.set.patterns), first_character * character_words);
  for (const auto& [place, map] : characters.maps) {
    const ScreenLight light = light_screen(room, place);
    Head head{std::string(head_size(light.tuning), 0)};
    put_light_map(head, light, rom::room_place(room));
    put_flicker(head, light, *tile_colors_of(*room.stage), banks);
    for (const int number : look_numbers) {
      const Far tables = looks.tables_of(number, light.tuning, banks);
      head.put(at::look_bank + number, tables.bank);
      head.put(at::look_page + number, tables.page());
    }
    head.put(at::tile_palettes, leaves_hud ? light.tuning.lit_palettes : palette_count);
    head.put(at::character_set, set_number);
    head.put(at::copies, banks.add_copies(bat_bytes(map, light), 0) + character_copies);
    banks.set_head(screen_number(room, place), head.bytes);
  }
  return set_number;
}

}  // namespace sconce::pce
