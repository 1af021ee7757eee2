#include "core/modes/lantern/export.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/formats/png.hpp"
#include "core/modes/lantern/embedded.hpp"
#include "core/modes/lantern/room.hpp"
#include "core/modes/lantern/settings.hpp"
#include "core/project/json_values.hpp"

namespace sconce::lantern {
namespace {

/// Those that light what was asked for.
PaletteFile exported_file(const ExportJob& job) { return PaletteFile(palettes_of(*job.shown().stage).settings); }

/// With no order given, the file's own.
template <pl::ByteOrder... Order>
std::vector<OutputFile> export_pl(const ExportJob& job) {
  const PaletteFile file = exported_file(job);
  return {{.bytes = pl::write(file.edited, std::array{Order..., file.order}.front())}};
}

template <pl::ByteOrder... Order>
std::vector<OutputFile> export_sl(const ExportJob& job) {
  const sl::File light = exported_file(job).light;
  return {{.bytes = light.bytes(std::array{Order..., light.order()}.front())}};
}

std::vector<OutputFile> export_picture(const ExportJob& job) {
  return {{.bytes = write_png(pl::to_picture(exported_file(job).edited))}};
}

std::vector<OutputFile> export_strips(const ExportJob& job) {
  const PaletteFile file = exported_file(job);
  std::vector<OutputFile> files;
  for (int i = 0; i < 2 * std::ssize(file.edited.pairs); ++i) {
    const Slot slot{i / 2, i % 2 == 1};
    files.push_back({slot.name() + ".png", write_png(pl::to_strip(file.ramp(slot)))});
  }
  return files;
}

std::vector<OutputFile> export_shader(const ExportJob& job) {
  const Lighting lighting(job.shown());
  Image atlas = pl::to_picture({.pairs = {lighting.pairs.begin(), lighting.pairs.end()}});
  // Engines often multiply a picture by its alpha as they load it.
  for (Rgba& color : atlas.values()) color.a = 255;
  std::string vertex(embedded::vertex_shader);
  const auto fill_in = [&](std::string_view mark, const std::string& text) {
    vertex.replace(vertex.find(mark), mark.size(), text);
  };
  const glm::vec3 travels = lighting.direction;
  fill_in("@DIRECTION@", fmt::format("{:.7f}, {:.7f}, {:.7f}", travels.x, travels.y, travels.z));
  fill_in("@LAST_INDEX@", std::to_string(brightness_index(1, lighting.renderer)));
  return {{"palettes.png", write_png(atlas)},
          {"lantern.vert", std::move(vertex)},
          {"lantern.frag", std::string(embedded::fragment_shader)}};
}

Json selection_json(Selection selection) {
  const auto or_null = [](std::optional<int> pair) { return pair ? Json(*pair) : Json(); };
  return {{"diffuse", or_null(selection.diffuse)}, {"specular", or_null(selection.specular)}};
}

Json palettes_json(const Lighting& lighting) {
  Json pairs = Json::array();
  for (const pl::Pair& pair : lighting.file->edited.pairs) {
    const auto colors = [](const Ramp& ramp) {
      std::string text;
      for (const Rgba color : ramp) text += to_hex(color).substr(1);
      return text;
    };
    pairs.push_back({{"diffuse", colors(pair.diffuse)}, {"specular", colors(pair.specular)}});
  }
  const sl::Angles angles = lighting.file->light.angles();
  return {{"angles", {{"y", angles.y}, {"z", angles.z}}}, {"pairs", std::move(pairs)}};
}

}  // namespace

std::vector<Exporter> exporters() {
  using enum pl::ByteOrder;
  return {{"pl", "PL file", ".BIN", export_pl<>},
          {"sl", "SL file", ".BIN", export_sl<>},
          {"pl-dreamcast", "PL file for Dreamcast and PC", ".BIN", export_pl<Dreamcast>},
          {"sl-dreamcast", "SL file for Dreamcast and PC", ".BIN", export_sl<Dreamcast>},
          {"pl-gamecube", "PL file for GameCube", ".BIN", export_pl<GameCube>},
          {"sl-gamecube", "SL file for GameCube", ".BIN", export_sl<GameCube>},
          {"pl-png", "PL file as one picture", ".png", export_picture},
          {"pl-strips", "PL file as a picture for each palette", "", export_strips},
          {"lantern-shader", "Lantern atlas and GLSL shader", "", export_shader}};
}

void describe(std::span<const Scene> scenes, Json& document) {
  Json palettes = Json::object();
  Json rooms = Json::array();
  for (const Scene& scene : scenes) {
    if (scene.shows_lone_sheet()) continue;
    const Stage& stage = *scene.stage;
    const Asset asset = palettes_of(stage);
    const std::string key = asset.id.empty() ? lowercase(asset.name) : asset.id;
    if (!palettes.contains(key)) palettes[key] = palettes_json(Lighting(scene));
    Json lights = Json::array();
    for (const Light& light : scene.room().lights)
      lights.push_back({{"id", light.id}, {"height", height_of(stage, light)}});
    Json actors = Json::array();
    for (const Actor& actor : scene.room().actors)
      actors.push_back({{"id", actor.id}, {"pairs", selection_json(actor_selection(stage, actor))}});
    rooms.push_back({{"id", scene.room().id},
                     {"palettes", key},
                     {"renderer", stage.settings().text(settings::renderer)},
                     {"tile_pairs", selection_json(tile_selection(stage))},
                     {"lights", std::move(lights)},
                     {"actors", std::move(actors)}});
  }
  document["lantern"] = {{"palettes", std::move(palettes)}, {"rooms", std::move(rooms)}};
}

}  // namespace sconce::lantern
