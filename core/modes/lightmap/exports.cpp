#include "core/formats/picture_size.hpp"
#include "core/formats/png.hpp"
#include "core/modes/json_rows.hpp"
#include "core/modes/lightmap/lightmap.hpp"
#include "core/modes/lightmap/room_light.hpp"
#include "core/project/grid_text.hpp"

namespace sconce::lightmap {

void describe(std::span<const Scene> scenes, Json& document) {
  Json rooms = Json::array();
  for (const Scene& scene : scenes) {
    if (scene.shows_lone_sheet()) continue;
    rooms.push_back(lights::describe(scene, mode().info.settings));
    rooms.back()["painted"] = grid_to_rows(painted_grid(scene.room().painted, settings::light_layer.key));
  }
  document["lightmap"] = {{"painted_cell", json_of(settings::light_layer.cell)}, {"rooms", std::move(rooms)}};
}

std::vector<OutputFile> export_light_map(const ExportJob& job) {
  const Scene scene = job.shown();
  require_no_errors(lights::problems(scene));
  const Rect area = mode().view(scene);
  checked_picture_size(area.width, area.height);
  Image map;
  RoomLight(scene, area).draw_alone(area, map);
  return {{.bytes = write_png(map)}};
}

void add_tables(const Scene& scene, TableSet& tables) {
  require_no_errors(lights::problems(scene));
  const Stage& stage = *scene.stage;
  PairTable products;
  for (const Point p : Points(Size{256, 256})) products[p.y][p.x] = static_cast<Byte>(scaled(p.x, p.y));
  tables.add("multiply", "[light][channel]: the channel at that light.", products);
  tables.add("resolve", "[5.3 byte]: the channel to show.", resolve_table(stage.settings().number(settings::ambient)));
  const Shades shades = shades_of(stage);
  tables.add("palette", "[index]: red, green, blue and alpha.", shades.palette->colors());
  tables.add("shade", "[light][index]: the index to show.", *shades.table);
  for (const StageArt& art : art_of(stage)) {
    const Picture& picture = *art.tileset->frames.picture;
    tables.add("indices " + art.name, "[y][x]: an index of the palette.", shades.palette->indices_of(picture));
    tables.add("packed " + art.name, "[y][4 * x]: 5.3 red, green and blue, then 255 where it is drawn.",
               packed_object(picture.colors));
  }
  for (const Light& light : scene.room().lights) {
    lights::Lamp lamp = lights::lamp_of(scene, light);
    lamp.glow = lights::glow_of(stage, lamp);
    // The whole square is written, so that the light is its middle pixel.
    const Point reach{lamp.form.reach(), lamp.form.reach()};
    const Rect square = Rect::spanning(Point{} - reach, reach).moved(Point{} - lamp.glow->corner);
    const SettingChain chain = stage.settings(&light.settings);
    const Stamp stamp = lamp.stamp(shaded(chain.rgb(settings::color), grey(chain.number(lights::brightness)))).stamp;
    tables.add("light " + symbol_of(light.id), "[y][x]: a light at full brightness, around its middle pixel.",
               lamp.glow->levels.cropped(square));
    tables.add("packed light " + symbol_of(light.id),
               "[y][4 * x]: the same with its colour and brightness, as 5.3 bytes.",
               packed_object({}, {stamp}).cropped(square));
  }
}

}  // namespace sconce::lightmap
