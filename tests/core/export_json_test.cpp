#include <nlohmann/json.hpp>
#include "core/pipeline/export.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

using ExportJson = WorkshopTest;

int digit(const ParsedJson& text, int at) { return std::stoi(text.get<std::string>().substr(at, 1), nullptr, 16); }
Rgba color_of(const ParsedJson& text) { return *parse_hex(text.get<std::string>()); }

const ParsedJson& with(const ParsedJson& list, const char* key, const ParsedJson& value) {
  return *std::find_if(list.begin(), list.end(), [&](const ParsedJson& item) { return item[key] == value; });
}

/// Draws a screen as a game would, from the export alone.
Image draw_exported(const ParsedJson& document, const ParsedJson& room, const ParsedJson& screen) {
  Image image = drawn<Rgba>({256, 224}, [&](Point p) {
    const int character = screen["character_map"][p.y / 8][p.x / 8];
    const int palette = screen["palette_map"][p.y / 16][p.x / 16];
    return color_of(screen["palettes"][palette][digit(screen["characters"][character], p.y % 8 * 8 + p.x % 8)]);
  });
  for (const ParsedJson& lit : screen["actors"]) {
    const ParsedJson& actor = with(room["actors"], "id", lit["id"]);
    const ParsedJson& layers =
        with(document["pce"]["sprites"][lit["sprite"].get<int>()]["frames"], "frame", actor["frame"])["layers"];
    const ParsedJson& frame_size = with(document["sheets"], "id", actor["sheet"])["frame_size"];
    const Size size{frame_size[0], frame_size[1]};
    const Point corner = Point{actor["position"][0], actor["position"][1]} -
                         Point{screen["place"][0], screen["place"][1]} * image.size();
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
      for (const Point p : Points(Rect::at(corner, size) & image.bounds())) {
        const Point from = unflipped(p - corner, size, actor["flip_x"], actor["flip_y"]);
        if (const int index = digit(layers[layer][from.y], from.x); index != 0)
          image[p] = color_of(lit["palettes"][layer][index]);
      }
    }
  }
  return image;
}

TEST_F(ExportJson, AGameCanDrawEveryScreenOfTheExampleFromItAlone) {
  project = open_project(source_file("projects/dungeon/dungeon.sconce.json"));
  room().lights[0].properties["fuel"] = "3";
  const ParsedJson document = parse_json(exported("json")[""]);
  EXPECT_EQ(document["rooms"][0]["lights"][0]["properties"]["fuel"], 3);
  int screens = 0;
  for (const ParsedJson& exported : document["pce"]["rooms"]) {
    for (const ParsedJson& screen : exported["screens"]) {
      const View view{.room = exported["id"], .camera = Point{screen["place"][0], screen["place"][1]} * Size{256, 224}};
      EXPECT_EQ(draw_exported(document, with(document["rooms"], "id", exported["id"]), screen), render(view))
          << view.room;
      ++screens;
    }
  }
  EXPECT_EQ(screens, 4);
}

}  // namespace
}  // namespace sconce::test
