#include <cmath>
#include <numbers>

#include "core/formats/png.hpp"
#include "core/modes/bump/draw.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

using namespace bump;

Normal random_normal(Dice& dice) {
  return Normal::toward(static_cast<float>(dice.between(-999, 999)), static_cast<float>(dice.between(-999, 999)),
                        static_cast<float>(dice.between(600, 2000)));
}

TEST(Encodings, PolarIsSixBitsOfAngleAndTwoOfElevation) {
  Dice dice(21);
  for (int round = 0; round < 2000; ++round) {
    const Normal normal = random_normal(dice);
    const int packed = pack(normal, Encoding::Polar);
    const double turns = std::atan2(normal.y, normal.x) / (2 * std::numbers::pi);
    ASSERT_LE(std::abs(std::remainder(turns * 64 - (packed & 63), 64)), 0.501);
    ASSERT_NEAR(std::asin(normal.z) * 180 / std::numbers::pi, polar_elevations[packed >> 6], 12.01);
  }
  for (int byte = 0; byte < 192; ++byte) EXPECT_EQ(pack(unpack(byte, Encoding::Polar), Encoding::Polar), byte);
}

TEST(Encodings, XyIsFourBitsEach) {
  EXPECT_EQ(pack(Normal{}, Encoding::Xy), 0x88);
  EXPECT_EQ(pack(Normal::toward(0.5F, -0.25F, 0.829F), Encoding::Xy), 0x6C);
  Dice dice(22);
  for (int round = 0; round < 500; ++round) {
    const Normal normal = random_normal(dice);
    ASSERT_GT(dot(normal, unpack(pack(normal, Encoding::Xy), Encoding::Xy)), 0.95F);
  }
}

TEST(BumpTables, HoldTheDotProductAndAHighlightAtTheMirrorAngle) {
  for (const Encoding encoding : {Encoding::Polar, Encoding::Xy}) {
    const auto dull = std::make_unique<Tables>(matte, encoding, 0);
    for (const Point p : Points(Rect{0, 0, 256, 16}))
      ASSERT_NEAR(dull->light[p.y * 16][p.x],
                  63 * std::max(0.0F, dot(unpack(p.x, encoding), unpack(p.y * 16, encoding))), 0.501);
  }
  // Light from 48 degrees up is mirrored to the eye by a surface at 69, and falls square on one at 48.
  const auto shiny = std::make_unique<Tables>(Material{.specular = 100, .sharpness = 64}, Encoding::Polar, 0);
  EXPECT_EQ(shiny->light[0x40][0x40], light_byte(63, 0));
  EXPECT_EQ(shiny->light[0x40][0x80], light_byte(58, 3));
}

TEST(BumpTables, TheSecondTintsAndAddsWhite) {
  for (const Point p : Points(Size{256, 64})) ASSERT_NEAR(tinted(p.x, p.y, {}), p.x * p.y / 63.0, 0.57);
  EXPECT_EQ(tinted(Rgba{200, 100, 0, 9}, light_byte(63, 1), plastic.highlight()), (Rgba{255, 185, 85, 9}));
  EXPECT_EQ(tinted(Rgba{90, 30, 0, 9}, light_byte(21, 1), Material{.metallic = 100}.highlight()), (Rgba{90, 30, 0, 9}));
}

/// A dome 32 pixels wide at 100,100 on a flat floor.
struct Bump : WorkshopTest {
  Bump() {
    add_room({16, 14}, {150, 150, 150, 255});
    project.mode = "bump";
    const auto inside = [](Point p) { return 256 - (p.x - 15.5) * (p.x - 15.5) - (p.y - 15.5) * (p.y - 15.5); };
    Sheet& dome = add_sheet(write(
        "dome.png", drawn<Rgba>({32, 32}, [&](Point p) { return inside(p) > 0 ? Rgba{200, 120, 60, 255} : Rgba{}; })));
    const auto heights = drawn<Rgba>(
        {32, 32}, [&](Point p) { return grey(static_cast<int>(std::sqrt(std::max(0.0, inside(p))) * 255 / 16)); });
    dome.settings = {
        {"height.picture", Link{write("heights.png", heights)}}, {"height.depth", 16}, {"bump.material", "matte"}};
    room().actors.clear();
    add_actor("dome", {100, 100});
    add_light({66, 116});
  }
  Settings& dome() { return edit_id(project.sheets, "dome")->settings; }
  int diffuse(Point pixel) { return number(pixel, "/diffuse"); }
  std::string file(std::string_view format, const std::string& name) { return exported(format).at(name); }
};

TEST_F(Bump, TheSideTowardTheLightIsLitEvenWhenFlipped) {
  for (const char* way : {"bump.encoding=polar", "bump.encoding=xy", "bump.exact=true"}) {
    for (const bool flipped : {false, true}) {
      room().actors[0].flip_x = flipped;
      const Image image = render({.assignments = {way}});
      EXPECT_GT((image[{104, 116}].r), (image[{127, 116}].r + 60)) << way;
    }
  }
  room().lights[0].position = {116, 166};
  EXPECT_GT(diffuse({116, 127}), diffuse({116, 104}) + 20);
}

TEST_F(Bump, ElevationRisesAsTheLightNearsOrIsRaised) {
  const auto elevation = [&] { return number({116, 116}, "/lights/0/direction") >> 6; };
  EXPECT_EQ(number({116, 116}, "/lights/0/direction"), 32);
  room().lights[0].settings["bump.light_height"] = 60;
  EXPECT_EQ(elevation(), 1);
  room().lights[0].position = {114, 116};
  EXPECT_EQ(elevation(), 3);
}

TEST_F(Bump, LightsAddAndStrengthReachesFurther) {
  const int ambient = diffuse({127, 116});
  const int left = diffuse({104, 116});
  EXPECT_EQ(ambient, 18);
  add_light({166, 116});
  EXPECT_NEAR(diffuse({127, 116}), left, 1);
  EXPECT_EQ(diffuse({104, 116}), left);
  EXPECT_EQ(diffuse({8, 8}), ambient);
  room().lights[0].strength = 6;
  EXPECT_GT(diffuse({8, 8}), ambient);
}

TEST_F(Bump, ThePackedPictureIsCloseToTheExactOne) {
  project.settings = {{"light.falloff", "even"}, {"light.radius", 400}, {"bump.light_height", 200}};
  room().lights[0].position = {-50, 20};
  const Image exact = render({.assignments = {"bump.exact=true"}});
  for (const char* encoding : {"bump.encoding=polar", "bump.encoding=xy"}) {
    const Image packed = render({.assignments = {encoding}});
    int sum = 0;
    for (const Point p : Points(Rect{100, 100, 32, 32})) sum += std::abs(packed[p].r - exact[p].r);
    EXPECT_THAT(sum / 1024.0, AllOf(testing::Gt(0), testing::Lt(8))) << encoding;
  }
}

TEST_F(Bump, MaterialsDifferAndCanBeEdited) {
  std::set<std::string> pictures;
  for (const char* material : {"matte", "plastic", "metal", "chrome"}) {
    dome()["bump.material"] = material;
    pictures.insert(write_png(render({.sheet = "dome"})));
    const Image shine = render({.sheet = "dome", .show = "specular"});
    EXPECT_EQ(std::ranges::max(shine.values()).r > 0, material != std::string("matte")) << material;
  }
  EXPECT_EQ(pictures.size(), 4);
  project.assets.emplace_back(Asset{"soot", "Soot", "material", {{"material.diffuse", 0}}});
  dome()["bump.material"] = "soot";
  EXPECT_EQ(diffuse({104, 116}), 18);
  project.assets.clear();
  EXPECT_THAT(problems(), HasSubstr("no material \"soot\""));
}

TEST_F(Bump, TilesOfTwoMaterialsEachKeepTheirOwn) {
  edit_id(project.sheets, "dome")->grid.size = {16, 16};
  dome()["bump.material"] = "chrome";
  room().actors.clear();
  const Image floor = render();
  room().layers.push_back({.id = "props", .sheet = "dome"});
  room().layers.back().tiles.set({5, 7}, TileLayer::tile_cell({}));
  const Image image = render();
  EXPECT_EQ((image[{80, 112}]), (floor[{80, 112}]));
  const Point p{92, 124};
  EXPECT_EQ(fact(p, "/material"), "\"chrome\"");
  EXPECT_EQ(image[p],
            tinted(Rgba{200, 120, 60, 255}, light_byte(diffuse(p), number(p, "/specular")), chrome.highlight()));
}

TEST_F(Bump, ARoomWithNoLightIsLitFromTheUpperLeft) {
  room().lights.clear();
  EXPECT_GT(diffuse({107, 107}), diffuse({125, 125}) + 30);
  EXPECT_GT(diffuse({8, 8}), 50);
}

TEST_F(Bump, KeepPaletteUsesOnlyTheArtsColours) {
  project = open_project(source_file("projects/dungeon/dungeon.sconce.json"));
  const Palette palette = cache.picture(find_id(project.sheets, "golem")->picture)->palette;
  const std::set own(palette.begin(), palette.end());
  for (const char* exact : {"bump.exact=false", "bump.exact=true"}) {
    const Image lit = render({.mode = "bump", .assignments = {"bump.keep_palette=true", exact}, .sheet = "golem"});
    EXPECT_TRUE(std::ranges::all_of(lit.values(), [&](Rgba color) { return color.a == 0 || own.contains(color); }));
    EXPECT_FALSE(lit == render({.mode = "none", .sheet = "golem"}));
  }
}

TEST_F(Bump, TheNormalMapIsYUpUnlessSwitchedAndCanBeLinkedBack) {
  const Image up = read_png(file("normal-map", "dome_normal.png")).colors;
  // On a sphere of radius 16, this pixel's normal is (0.53, 0.53 up, 0.66).
  EXPECT_NEAR((up[{24, 7}].r), 195, 2);
  EXPECT_NEAR((up[{24, 7}].g), 195, 2);
  EXPECT_NEAR((up[{24, 7}].b), 212, 2);
  EXPECT_EQ((up[{0, 0}]), (Rgba{128, 128, 255, 255}));
  EXPECT_EQ((read_png(file("normal-map", "dome_height.png")).colors[{16, 16}]), grey(254));
  EXPECT_EQ((read_png(file("normal-map", "dome_specular.png")).colors[{16, 16}]), black);
  dome()["bump.green"] = "down";
  const std::string down = file("normal-map", "dome_normal.png");
  EXPECT_EQ((read_png(down).colors[{24, 7}].g), (255 - up[{24, 7}].g));
  EXPECT_TRUE(read_png(file("godot", "dome_normal.png")).colors == up);

  dome() = {{"height.normal_map", Link{write("linked.png", down)}}, {"height.green", "down"}};
  const Image again = read_png(file("normal-map", "dome_normal.png")).colors;
  for (const Point p : Points(up.size())) ASSERT_NEAR(again[p].g, up[p].g, 2) << p;
  dome()["height.normal_map"] = Link{folder / "lost.png"};
  EXPECT_THAT(error_of([&] { exported("normal-map"); }), HasSubstr("lost.png"));
}

TEST_F(Bump, TheGodotResourceNamesFilesThatAreWrittenBesideIt) {
  dome()["bump.material"] = "plastic";
  const std::string resource = file("godot", "dome.tres");
  EXPECT_THAT(resource, AllOf(testing::StartsWith("[gd_resource type=\"CanvasTexture\""),
                              HasSubstr("specular_shininess = 0.372")));
  for (const std::string name : {"dome.png", "dome_normal.png", "dome_specular.png"}) {
    EXPECT_THAT(resource, HasSubstr("path=\"" + name + "\""));
    EXPECT_EQ(read_png(file("godot", name)).size(), (Size{32, 32}));
  }
  project.sheets.push_back(project.sheets.back());
  project.sheets.back().edit().id = "dome-normal";
  EXPECT_EQ(exported("godot").size(), 5 * project.sheets.size()) << "two files share a name";
}

TEST_F(Bump, TheExportedTablesGiveThePreviewsPixels) {
  dome()["bump.material"] = "metal";
  const auto entry = [](const std::string& table, int row, int column, int width = 256) {
    return static_cast<Byte>(table.at(row * width + column));
  };
  const std::string normals = file("tables", "normals_dome.bin");
  const std::string light = file("tables", "bump_light_metal.bin");
  const std::string ambient = file("tables", "bump_ambient_metal.bin");
  const std::string tint = file("tables", "bump_tint_metal.bin");
  const int direction = number({116, 116}, "/lights/0/direction");
  const int gain = number({116, 116}, "/lights/0/gain");
  const Image image = render();
  for (const Point p : Points(Rect{6, 6, 20, 20})) {
    const int normal = entry(normals, p.y, p.x, 32);
    const int own = entry(light, direction, normal);
    const int sum =
        light_byte(entry(ambient, 0, normal) + ((own & 63) * gain + 128) / 256, ((own >> 6) * gain + 128) / 256);
    ASSERT_EQ((image[p + Point{100, 100}].g), entry(tint, sum, 120)) << p;
  }
  const Image indexed = render({.mode = "lightmap", .assignments = {"lightmap.technique=indexed"}});
  const int level = number({104, 116}, "/light/level", {.mode = "lightmap"});
  const int shown = entry(file("tables", "shade.bin"), level, entry(file("tables", "indices_dome.bin"), 16, 4, 32));
  EXPECT_EQ((indexed[{104, 116}].r), entry(file("tables", "palette.bin"), shown, 0, 4));
  EXPECT_THAT(file("tables", "game.h"),
              AllOf(HasSubstr("_bump_light_metal[256][256] = {"), HasSubstr("_packed_dome[32][128] = {")));
}

TEST_F(Bump, ARealYDownNormalMapFacesUpAtTheTopOfItsSprite) {
  SKIP_WITHOUT_SAMPLES();
  const Id id = add_sheet(sample_file("normalmaps/godot-demo/godot.png")).id;
  edit_id(project.sheets, id)->settings = {
      {"height.normal_map", Link{sample_file("normalmaps/godot-demo/godot_normal.png")}}, {"height.green", "down"}};
  const Image normals = render({.sheet = id, .show = "normals"});
  const auto first_green = [&](int y, int step) {
    const int x = normals.size().width / 2;
    while (normals[{x, y}].a != 255) y += step;
    return normals[{x, y + step}].g;
  };
  EXPECT_GT(first_green(0, 1), 140);
  EXPECT_LT(first_green(normals.size().height - 1, -1), 116);
}

}  // namespace
}  // namespace sconce::test
