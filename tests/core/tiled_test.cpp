#include "core/formats/png.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/core/formats/pictures.hpp"

namespace sconce::test {
namespace {

using Tiled = WorkshopTest;

TEST_F(Tiled, FlipsFollowTiledsOrder) {
  write("tiles.png", coordinate_image({16, 16}));
  const auto tiles = drawn<Cell>({8, 1}, [](Point p) { return 1 | static_cast<Cell>(p.x) << 29; });
  project = open_input(write_map("a.tmx", tiles), cache);
  const Image image = render({.mode = "none"});
  // By the bits horizontal, vertical, diagonal. Horizontal with diagonal is Tiled's clockwise turn.
  const std::array<Point, 8> expected{{{1, 4}, {4, 1}, {1, 11}, {11, 1}, {14, 4}, {4, 14}, {14, 11}, {11, 14}}};
  for (int i = 0; i < 8; ++i) EXPECT_EQ(coordinate_in(image[{i * 16 + 1, 4}]), expected[i]) << i;
}

TEST_F(Tiled, ReadsAnExternalTilesetWithMarginAndSpacing) {
  write("art/sheet.png", coordinate_image({23, 23}));
  write(
      "sets/a.tsx",
      R"(<tileset name="a" tilewidth="8" tileheight="8" margin="2" spacing="3"><image source="..\art\sheet.png"/></tileset>)");
  project = open_input(write("a.TMX",
                             "\xEF\xBB\xBF<map width='2' height='1' tilewidth='8' tileheight='8'>\r\n<tileset "
                             "firstgid='10' source='sets/a.tsx'/>\r\n"
                             "<layer><data encoding='csv'>\r\n\r\n 10 , 13 \r\n</data></layer></map>"),
                       cache);
  const Image image = render({.mode = "none"});
  EXPECT_EQ(coordinate_in(image[{0, 0}]), (Point{2, 2}));
  EXPECT_EQ(coordinate_in(image[{8, 0}]), (Point{13, 13}));
}

TEST_F(Tiled, ObjectsBecomeLightsAndActorsAndPropertiesSettings) {
  write("tiles.png", coordinate_image({32, 16}));
  project = open_input(write_map("a.tmx", Bitmap<Cell>({16, 14}, 1), R"(
    <properties><property name="PCE.Drop" value=" 5"/><property name="music" value="cave &quot;2&quot;"/></properties>
    <objectgroup>
      <object name="torch" class="LIGHT" x="40.7" y="50"><point/>
        <properties><property name="strength" type="int" value="2"/><property name="fuel" type="float" value="1.5"/></properties></object>
      <object type="Light" x="16" y="16" width="32" height="16"/>
      <object name="bat" gid="2147483650" x="32" y="64" width="16" height="16"/>
      <object name="trigger" x="0" y="0" width="8" height="8"/>
      <object name="Player" x="64" y="160"/>
    </objectgroup>)"),
                       cache);
  EXPECT_EQ(room().settings, (Settings{{"pce.drop", 5}}));
  EXPECT_EQ(room().properties, (Properties{{"music", R"("cave \"2\"")"}}));
  ASSERT_EQ(room().lights.size(), 2);
  EXPECT_EQ(
      room().lights[0],
      (Light{.id = "torch", .name = "torch", .position = {40, 50}, .strength = 2, .properties = {{"fuel", "1.5"}}}));
  EXPECT_EQ(room().lights[1].position, (Point{32, 24}));
  ASSERT_EQ(room().actors.size(), 2);
  EXPECT_EQ(room().actors[0], (Actor{.id = "player", .name = "Player", .position = {64, 160}}));
  EXPECT_EQ(
      room().actors[1],
      (Actor{.id = "bat", .name = "bat", .sheet = "tiles", .frame = {1, 0}, .position = {32, 48}, .flip_x = true}));

  import_file(project, write("hero.png", Image({16, 16}, white)), {}, cache);
  EXPECT_EQ(room().actors[0].sheet, "hero");
}

TEST_F(Tiled, FaultsNameTheFileTheLineAndTheCause) {
  write("tiles.png", coordinate_image({16, 16}));
  const std::string good = read_file(write_map("good.tmx", Bitmap<Cell>({2, 2}, 1)));
  const std::vector<std::array<std::string, 3>> cases{
      {"1,1,1,1", "1,1,1", "line 5: layer \"Floor\" has fewer cells"},
      {"1,1,1,1", "1,1,1,1,1", "line 5: layer \"Floor\" has more cells"},
      {"1,1,1,1", "1,1,\nx,1", "line 6: layer \"Floor\" has \"x\" at cell 0,1"},
      {"orthogonal", "isometric", "line 2: the map is isometric"},
      {"csv", "base64", "line 4: layer \"Floor\" is not valid Base64"},
      {"csv", "morse", "line 4: layer \"Floor\" is stored as \"morse\""},
      {R"(width="2" height="2" tile)", R"(width="5000" height="5000" tile)", "line 2: 5000x5000 is over the limit"},
      {"</map>", "", "line 8: this is not valid XML"},
      {"</map>", R"(<properties><property name="pce.drop" value="lots"/></properties></map>)",
       "line 8: property pce.drop: \"lots\" is not allowed"}};
  for (const auto& [from, to, message] : cases) {
    const Path path = write("bad.tmx", std::string(good).replace(good.find(from), from.size(), to));
    cache = {};
    EXPECT_THAT(error_of([&] { import_file(project, path, {}, cache); }), HasSubstr("bad.tmx: " + message));
    EXPECT_EQ(project, Project{});
  }
}

TEST_F(Tiled, WhatIsNotDrawnIsNamed) {
  write("tiles.png", coordinate_image({16, 16}));
  project = open_input(write_map("a.tmx", Bitmap<Cell>({1, 1}, 9), R"(<group mode="add"/>)"), cache);
  EXPECT_THAT(problems(), AllOf(HasSubstr("line 7: the blend mode \"add\" is drawn as Normal"),
                                HasSubstr("no tileset has tile 9")));
}

TEST_F(Tiled, KenneysMapEqualsTiledsOwnRendering) {
  SKIP_WITHOUT_SAMPLES();
  project = open_input(sample_file("dungeon/kenney-tiny-dungeon/Tiled/sampleMap.tmx"), cache);
  // The reference picture was made with this layer hidden.
  edit_id(room().layers, "objects")->visible = false;
  EXPECT_EQ(render({.mode = "none"}), read_png(read_file(sample_file("dungeon/reference/sampleMap.png"))).colors);
}

TEST_F(Tiled, APictureCanBeARoom) {
  const Image picture = coordinate_image({40, 21});
  import_file(project, write("big.png", picture), {.as_room = true}, cache);
  EXPECT_EQ(render({.mode = "none"}), picture);
}

}  // namespace
}  // namespace sconce::test
