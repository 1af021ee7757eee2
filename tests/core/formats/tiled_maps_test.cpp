#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/core/formats/pictures.hpp"

namespace sconce::test {
namespace {

struct TiledMaps : WorkshopTest {
  /// A map of 16x16 cells.
  void open(Size cells, std::string_view body, std::string_view attributes = {}) {
    cache = {};
    project =
        open_input(write("a.tmx", fmt::format("<map width='{}' height='{}' tilewidth='16' tileheight='16' {}>{}</map>",
                                              cells.width, cells.height, attributes, body)),
                   cache);
  }
  static std::string tileset(Size tile, std::string_view inside = {}) {
    return fmt::format("<tileset firstgid='1' tilewidth='{}' tileheight='{}'><image source='tiles.png'/>{}</tileset>",
                       tile.width, tile.height, inside);
  }
  static std::string layer(std::string_view csv, std::string_view attributes = {}) {
    return fmt::format("<layer name='L' {}><data encoding='csv'>{}</data></layer>", attributes, csv);
  }
  static std::string animated(int tile, int first, int second, int milliseconds) {
    return fmt::format(
        "<tile id='{0}'><animation><frame tileid='{1}' duration='{3}'/><frame tileid='{2}' "
        "duration='{3}'/></animation></tile>",
        tile, first, second, milliseconds);
  }
  Image unlit(int tick = 0) { return render({.mode = "none", .tick = tick}); }
  void write_stripes() const {
    write("tiles.png", drawn<Rgba>({48, 16}, [](Point p) { return std::array{red, green, blue}[p.x / 16]; }));
  }
};

TEST_F(TiledMaps, SamplesEqualTmxrasterizersPictures) {
  SKIP_WITHOUT_SAMPLES();
  const std::string index = read_file(sample_file("tiled/reference/INDEX.tsv"));
  int compared = 0;
  for (const std::string_view line : split(trimmed(index), '\n')) {
    const auto names = split(line, '\t');
    const auto open_sample = [&] { project = open_input(sample_file("tiled") / names[0], cache); };
    if (names[0].find("hexagonal") != std::string_view::npos) {
      EXPECT_THAT(error_of(open_sample), HasSubstr("the map is hexagonal"));
      continue;
    }
    open_sample();
    // The pictures were made with object layers hidden.
    room().actors.clear();
    EXPECT_EQ(largest_difference(unlit(), cache.picture(sample_file("tiled") / names[1])->colors), 0) << names[0];
    ++compared;
  }
  EXPECT_GE(compared, 28);
}

TEST_F(TiledMaps, EverySampleOpensUnlessItIsNotOrthogonal) {
  SKIP_WITHOUT_SAMPLES();
  for (const auto& file : std::filesystem::recursive_directory_iterator(sample_file("tiled"))) {
    if (!is_tiled_file(file)) continue;
    const std::string name = to_text(file.path().filename());
    const std::string error = error_of([&] {
      project = open_input(file, cache);
      scene();
    });
    if (name.starts_with("iso") || name.starts_with("hex"))
      EXPECT_THAT(error, HasSubstr("only orthogonal maps"));
    else
      EXPECT_EQ(error, "");
  }
}

TEST_F(TiledMaps, EveryEncodingGivesTheSameCells) {
  write_stripes();
  open({2, 1}, tileset({16, 16}) + layer("3,2147483650"));
  const TileArt expected = scene().stage->tiles;
  for (const char* data : {"><tile gid='3'/><tile gid='2147483650'/>", "encoding='base64'>\r\n AwAAAAIAAIA=\r\n",
                           "encoding='base64' compression='zlib'>eJxjZmBgYGJgaAAAAKgAhg==",
                           "encoding='base64' compression='gzip'>H4sIAAAAAAAAA2NmYGBgYmBoAAAhkxysCAAAAA==",
                           "encoding='base64' compression='zstd'>KLUv/QRYQQAAAwAAAAIAAIAEINmm"}) {
    const std::string body = tileset({16, 16}) + fmt::format("<layer><data {}</data></layer>", data);
    open({2, 1}, body);
    EXPECT_EQ(scene().stage->tiles.layers[0].tiles, expected.layers[0].tiles) << data;
    EXPECT_THAT(error_of([&] { open({1, 1}, body); }), HasSubstr("cells than its 1x1")) << data;
    EXPECT_THAT(error_of([&] { open({3, 1}, body); }), HasSubstr("cells than its 3x1")) << data;
  }
}

TEST_F(TiledMaps, JsonMapsTilesetsAndTemplatesRead) {
  write_stripes();
  write("set.tsj", R"({"tilewidth":16,"tileheight":16,"image":"tiles.png","transparentcolor":"#00ff00",
    "tiles":[{"id":2,"type":"light","properties":[{"name":"strength","type":"int","value":3}]}]})");
  write("things/lamp.tj", R"({"tileset":{"firstgid":1,"source":"../set.tsj"},
    "object":{"gid":3,"name":"lamp","properties":[{"name":"fuel","value":1},{"name":"key","value":{"a":true}}]}})");
  const std::string map =
      R"({"width":2.0,"height":1,"tilewidth":16,"tileheight":16,"tilesets":[{"firstgid":5,"source":"set.tsj"}],
    "layers":[{"type":"group","parallaxx":0.5,"layers":[{"type":"tilelayer","parallaxx":0.5,"data":[5,
      6]}]},{"type":"objectgroup","objects":[{"template":"things/lamp.tj","x":0,"y":40,"properties":[{"name":"fuel","value":2}]}]}]})";
  for (const char* name : {"a.tmj", "a.json"}) {
    project = open_input(write(name, "\xEF\xBB\xBF" + map), cache);
    EXPECT_EQ((unlit()[{0, 0}]), red);
    EXPECT_EQ((unlit()[{16, 0}].a), 0);
    EXPECT_EQ(room().layers[0].settings, (Settings{{"md.parallax", Factors{0.25, 1}}}));
    EXPECT_EQ(room().lights, (std::vector<Light>{{.id = "lamp",
                                                  .name = "lamp",
                                                  .position = {8, 32},
                                                  .strength = 3,
                                                  .properties = {{"fuel", "2"}, {"key", R"({"a":true})"}}}}));
    EXPECT_EQ(room().actors.at(0).frame, (Point{2, 0}));
  }
  const Path bad = write("bad.tmj", std::string(map).replace(map.find("6]"), 1, "-6"));
  EXPECT_THAT(error_of([&] { open_input(bad, cache); }),
              HasSubstr("bad.tmj: $.layers[0].layers[0]: layer \"\" has \"-6\" at cell 1,0"));
}

TEST_F(TiledMaps, AnInfiniteMapStartsAtItsFirstChunk) {
  write_stripes();
  open({9, 9},
       tileset({16, 16}) + layer("<chunk x='-17' y='16' width='1' height='1'>2</chunk>") +
           "<objectgroup><object type='light' x='-500' y='300'/></objectgroup>",
       "infinite='1'");
  EXPECT_EQ(unlit().size(), (Size{256, 256}));
  EXPECT_EQ((unlit()[{255, 0}]), green);
  EXPECT_EQ(room().lights.at(0).position, (Point{12, 44}));
}

TEST_F(TiledMaps, LargeTilesOverlapInRenderOrderAndKeepTheirMarks) {
  write("tiles.png", coordinate_image({48, 32}));
  const std::string body =
      tileset({24, 32}, "<tile id='0'><properties><property name='solid' value='true'/></properties></tile>") +
      layer("0,0,0,1,2,0");
  open({3, 2}, body);
  EXPECT_EQ(coordinate_in(unlit()[{20, 3}]), (Point{28, 3}));
  EXPECT_TRUE(scene().stage->is_solid({0, 1}));
  EXPECT_FALSE(scene().stage->is_solid({0, 0}));
  open({3, 2}, body, "renderorder='left-down'");
  EXPECT_EQ(coordinate_in(unlit()[{20, 3}]), (Point{20, 3}));
}

TEST_F(TiledMaps, OffsetsAddUpAndWidenOnlyTheUnlitPicture) {
  write("tiles.png", coordinate_image({16, 16}));
  open({1, 1}, tileset({16, 16}) + "<group offsetx='-5' offsety='1'>" + layer("1", "offsety='2'") + "</group>");
  EXPECT_EQ(scene().stage->tiles.size, (Size{16, 16}));
  EXPECT_EQ(unlit(), coordinate_image({16, 16}).cropped({0, -3, 21, 19}));
}

TEST_F(TiledMaps, ImageLayersRepeatAndTakeTintAndOpacity) {
  write("sky.png", drawn<Rgba>({3, 2}, [](Point p) { return p.x == 0 ? blue : white; }));
  open({2, 1},
       "<imagelayer visible='0'><image source='gone.png'/></imagelayer>"
       "<imagelayer name='Sky' offsetx='1' repeatx='1' tintcolor='#ff8000' opacity='0.5'><image source='sky.png' "
       "trans='0000ff'/></imagelayer>");
  for (int x = 0; x < 32; ++x) EXPECT_EQ((unlit()[{x, 1}]), (x % 3 == 1 ? Rgba{} : Rgba{255, 128, 0, 127})) << x;
  EXPECT_EQ((unlit()[{0, 2}].a), 0);
  EXPECT_THAT(problems(), HasSubstr("layer \"Sky\" is translucent"));
}

TEST_F(TiledMaps, ACollectionMakesASheetForEachSizeInUse) {
  write("tree.png", Image({16, 32}, green));
  write("parts.png", coordinate_image({32, 32}));
  open({1, 2},
       "<tileset firstgid='1' name='things'><tile id='0'><image source='parts.png'/></tile><tile id='4'><image "
       "source='tree.png'/></tile>"
       "<tile id='9' x='5' y='6' width='4' height='4'><image source='parts.png'/></tile></tileset>" +
           layer("0,5") + "<objectgroup><object gid='10' x='2' y='4'/></objectgroup>");
  ASSERT_EQ(project.sheets.size(), 2);
  EXPECT_EQ(project.sheets[1]->name, "things 4x4");
  EXPECT_EQ((unlit()[{0, 0}]), green);
  EXPECT_EQ(coordinate_in(unlit()[{2, 0}]), (Point{5, 6}));
}

TEST_F(TiledMaps, ARedrawnLayerLightsAsTheSamePictureDoesInEveryMode) {
  Dice dice(36);
  const Image picture = drawn<Rgba>({32, 32}, [&](Point) { return std::array{red, green, blue}[dice.between(0, 2)]; });
  write("tiles.png", picture);
  const auto lit = [&](const std::string& body) {
    open({2, 2}, body + "<objectgroup><object type='light' x='4' y='4'/></objectgroup>");
    std::vector<Image> images;
    // Slopes wrap round each tile as the artist cut it, so they differ.
    project.settings["height.source"] = "flat";
    for (const std::string_view mode : vocabulary().modes) images.push_back(render({.mode = std::string(mode)}));
    return images;
  };
  const std::vector<Image> expected = lit(tileset({16, 16}) + layer("1,2,3,4"));
  EXPECT_EQ(lit(tileset({32, 32}) + layer("0,0,1,0")), expected);
  EXPECT_EQ(lit("<imagelayer><image source='tiles.png'/></imagelayer>"), expected);
}

TEST_F(TiledMaps, AnimatedTilesMoveInEveryModeAndKeepItsColours) {
  write_stripes();
  const std::string light = "<objectgroup><object type='light' x='4' y='4'/></objectgroup>";
  for (const std::string_view name : vocabulary().modes) {
    const std::string mode(name);
    open({1, 1}, tileset({16, 16}) + layer("3") + light);
    const Image second = render({.mode = mode, .tick = 6});
    open({1, 1}, tileset({16, 16}, animated(0, 1, 2, 100)) + layer("1") + light);
    EXPECT_NE(render({.mode = mode, .tick = 5}), second) << mode;
    EXPECT_EQ(render({.mode = mode, .tick = 6}), second) << mode;
  }
  EXPECT_EQ((unlit(12)[{}]), green);
  const Scene later = scene({.tick = 6});
  EXPECT_EQ(used_tiles(later.stage->tiles, later.stage->tiles.layers[0]).size(), 2);
  EXPECT_THAT(problems(), HasSubstr("exports for the console hold at their first step"));
}

TEST_F(TiledMaps, AnimationsThatShareARedrawnCellKeepTheirOwnTimes) {
  write_stripes();
  open({2, 1}, tileset({16, 16}, animated(0, 0, 1, 100) + animated(2, 2, 0, 150)) + layer("1,3", "offsetx='8'") +
                   "<objectgroup><object gid='3' y='90'/></objectgroup>");
  for (int tick = 0; tick < 80; ++tick) {
    EXPECT_EQ((unlit(tick)[{20, 0}]), tick / 6 % 2 == 0 ? red : green) << tick;
    EXPECT_EQ((unlit(tick)[{28, 0}]), tick / 9 % 2 == 0 ? blue : red) << tick;
    EXPECT_EQ(scene({.tick = tick}).poses.at(0).frame.x, tick / 9 % 2 == 0 ? 2 : 0) << tick;
  }
}

TEST_F(TiledMaps, LimitsHoldBeforeAnythingIsDecompressed) {
  std::string layers;
  for (int i = 0; i < 5; ++i) layers += "<layer><data encoding='base64' compression='zstd'/></layer>";
  EXPECT_THAT(error_of([&] { open({4096, 4096}, layers); }), HasSubstr("256 MB once decompressed"));
  EXPECT_THAT(error_of([&] {
                open({},
                     layer("<chunk x='0' y='0' width='1' height='1'/><chunk x='9000' y='9000' width='1' height='1'/>"),
                     "infinite='1'");
              }),
              HasSubstr("9001x9001 is over the limit"));
  write("tiles.png", Image({1024, 1024}, red));
  Dice dice(37);
  std::string cells = "1";
  for (int i = 1; i < 128 * 128; ++i) cells += dice.coin() ? ",1" : ",0";
  EXPECT_THAT(error_of([&] { open({128, 128}, tileset({1024, 1024}) + layer(cells)); }),
              HasSubstr("a.tmx: layer \"L\": image layers, tints, and tiles that overhang"));
}

}  // namespace
}  // namespace sconce::test
