#include "core/base/noise.hpp"
#include "core/modes/json_rows.hpp"
#include "core/modes/pce/pce.hpp"
#include "core/modes/pce/screen.hpp"
#include "core/modes/pce/settings.hpp"

namespace sconce::pce {
namespace {

Json palette_json(const Colors& colors) {
  Json result = Json::array();
  for (const Color9 color : colors) result.push_back(to_hex(shown(color)));
  return result;
}

/// The masked sprites of the export, each described once.
class SpriteList {
 public:
  int add(const Stage& stage, const Pose& pose) {
    const auto colors = sprite_colors_of(stage, *pose.sheet, *pose.frames, pose.frame);
    const auto [entry, added] =
        numbers_.try_emplace({pose.sheet->id, colors->frames.origin()}, static_cast<int>(numbers_.size()));
    if (!added) return entry->second;
    stage.cache->report();
    Json palettes = Json::array();
    for (int layer = 0; layer < colors->layers(); ++layer) palettes.push_back(palette_json(colors->base(layer)));
    Json frames = Json::array();
    for (const Point place : Points(colors->frames)) {
      const auto frame = masked_frame(stage, *pose.sheet, *pose.frames, place);
      Json layers = Json::array();
      for (int layer = 0; layer < colors->layers(); ++layer) {
        layers.push_back(hex_rows(frame->pixels.size(), [&](Point p) {
          return MaskedFrame::layer_of(frame->pixels[p]) == layer ? MaskedFrame::index_of(frame->pixels[p]) : 0;
        }));
      }
      frames.push_back({{"frame", pose.frames->number_of(place)}, {"layers", std::move(layers)}});
    }
    json.push_back({{"sheet", pose.sheet->id},
                    {"blocks", colors->blocks()},
                    {"base_palettes", std::move(palettes)},
                    {"frames", std::move(frames)}});
    return entry->second;
  }

  Json json = Json::array();

 private:
  std::map<std::pair<Id, Point>, int> numbers_;
};

Json actors_json(const Scene& scene, const Screen& screen, SpriteList& sprites) {
  Json actors = Json::array();
  for (const Sprite& sprite : screen.sprites) {
    Json palettes = Json::array();
    for (int layer = 0; layer < sprite.layers(); ++layer)
      palettes.push_back(
          palette_json(sprite.light.palette(*sprite.frame->colors, layer, *screen.light.tuning.shading)));
    actors.push_back({{"id", sprite.pose->actor->id},
                      {"sprite", sprites.add(*scene.stage, *sprite.pose)},
                      {"palettes", std::move(palettes)}});
  }
  return actors;
}

/// For each colour that the room uses: what it becomes at each offset from -64 to 64, where that is not by subtraction.
Json shades_json(const Scene& scene) {
  const auto shading = shading_of(*scene.stage);
  Json shades = Json::object();
  for (const Color9 base : base_colors(scene)) {
    Json row = Json::array();
    bool is_usual = true;
    for (int offset = -64; offset <= 64; ++offset) {
      row.push_back(to_hex(shown(shading->shaded(base, offset))));
      is_usual = is_usual && shading->shaded(base, offset) == shaded(base, offset);
    }
    if (!is_usual) shades[to_hex(shown(base))] = std::move(row);
  }
  return shades;
}

Json screen_json(const Scene& scene, Point place, SpriteList& sprites) {
  const Screen screen = build_screen(scene, place);
  const Tuning& tuning = screen.light.tuning;
  Json flicker = Json::array();
  for (int draw = 0; draw < (tuning.flicker > 1 ? noise_period : 1); ++draw)
    flicker.push_back(tuning.flicker_at(draw * tuning.flicker_hold));
  Json offsets = Json::array();
  Json palettes = Json::array();
  for (int palette = 0; palette < palette_count; ++palette) {
    offsets.push_back(screen.light.offset(palette) - (palette < tuning.lit_palettes ? screen.light.flicker : 0));
    palettes.push_back(palette_json(screen.tile_palettes[palette]));
  }
  Bitmap<int> palette_map(screen.light.tiles->size());
  Bitmap<int> light_map(screen.light.tiles->size());
  for (const Point p : Points(screen.light.tiles->size())) {
    const TileLight& tile = (*screen.light.tiles)[p];
    palette_map[p] = tile.palette;
    light_map[p] = tile.light == nullptr ? -1 : static_cast<int>(tile.light - scene.room().lights.data());
  }
  Characters characters = characters_of(*screen_indices(*scene.stage, place));
  for (std::string& pattern : characters.patterns) {
    pattern = hex_rows({static_cast<int>(pattern.size()), 1}, [&](Point p) { return int{pattern[p.x]}; })[0];
  }
  Json values = Json::object();
  const SettingChain chain = scene.stage->settings(scene.room().screen_settings(place));
  for (const Setting* setting : mode().info.settings) {
    if (setting->owner == Owner::Screen) values[std::string(setting->key)] = json_of(chain.value(*setting));
  }
  return {{"place", json_of(place)},
          {"settings", std::move(values)},
          {"flicker_values", std::move(flicker)},
          {"offsets", std::move(offsets)},
          {"palettes", std::move(palettes)},
          {"light_cell", screen.light.cell.width},
          {"palette_map", number_rows(palette_map)},
          {"light_map", number_rows(light_map)},
          {"characters", characters.patterns},
          {"character_map", number_rows(characters.map)},
          {"actors", actors_json(scene, screen, sprites)}};
}

}  // namespace

void describe(std::span<const Scene> scenes, Json& document) {
  SpriteList sprites;
  Json rooms = Json::array();
  for (const Scene& scene : scenes) {
    if (scene.shows_lone_sheet()) {
      const Pose& pose = scene.poses.front();
      if (pose.drawn() && !pose.sheet->is_tileset) sprites.add(*scene.stage, pose);
      continue;
    }
    Json screens = Json::array();
    for (const Point place : Points(screens_of(*scene.stage))) screens.push_back(screen_json(scene, place, sprites));
    rooms.push_back({{"id", scene.room().id},
                     {"base_palette", palette_json(tile_colors_of(*scene.stage)->base)},
                     {"shades", shades_json(scene)},
                     {"screens", std::move(screens)}});
  }
  document["pce"] = {{"sprites", std::move(sprites.json)}, {"rooms", std::move(rooms)}};
}

}  // namespace sconce::pce
