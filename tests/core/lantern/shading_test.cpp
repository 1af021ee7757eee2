#include "core/modes/lantern/model_view.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/pipeline/usage_error.hpp"
#include "tests/core/lantern/fixture.hpp"
#include "tests/core/lantern/sa1_builder.hpp"

namespace sconce::test {
namespace {

struct LanternShading : LanternTest {
  /// Random palettes, whose entries are looked up here straight from the bytes.
  void take_palettes(int pairs = 6) { take("PL_10B.BIN", random_pl(pairs, 512)); }
  static Rgba entry(int pair, bool specular, int index, unsigned seed = 1) {
    const std::string bytes = random_pl(6, 512, seed).substr(pair * 2048 + index * 8 + (specular ? 4 : 0), 3);
    return {static_cast<std::uint8_t>(bytes[2]), static_cast<std::uint8_t>(bytes[1]),
            static_cast<std::uint8_t>(bytes[0]), 255};
  }

  /// Each mesh's diffuse and specular pair, with "-" for none, for a parent model and its child.
  std::string chosen_pairs(const std::vector<Sa1Builder::Mesh>& parent,
                           const std::vector<Sa1Builder::Mesh>& child = {}) {
    Sa1Builder sa1;
    project.assets.clear();
    cache = {};
    take("m.sa1mdl", sa1.file(sa1.node({.model = sa1.model(parent), .child = sa1.node({sa1.model(child)})})));
    const lantern::ModelView view(scene({.assignments = assignments}));
    std::string text;
    for (const Part& part : view.loaded->model->parts) {
      for (const auto& [diffuse, specular] : view.selections(part))
        text +=
            fmt::format("{}{} ", diffuse ? std::to_string(*diffuse) : "-", specular ? std::to_string(*specular) : "-");
    }
    return text;
  }
  std::vector<std::string> assignments;
};

TEST_F(LanternShading, TheReferencesWorkedPixels) {
  SKIP_WITHOUT_SAMPLES();
  for (const auto& [normal, index, pixel] : {std::tuple{"0 1 0", 9, Rgba{255, 239, 190, 255}},
                                             {"1 0 0", 104, {107, 53, 27, 255}},
                                             {"0 0 1", 170, {90, 45, 21, 255}},
                                             {"0 -1 0", 245, {255, 186, 67, 255}}}) {
    project = open_input(sample_file("lantern/PL_50B.BIN"), cache);
    cache = {};
    take_square(normal, {200, 100, 50, 255});
    for (const char* assignment :
         {"lantern.angles=44032,4096", "lantern.light_type=2", "lantern.materials=0 ignore_specular on"})
      set(assignment);
    for (const char* renderer : {"lantern.renderer=dreamcast", "lantern.renderer=mod"}) {
      set(renderer);
      EXPECT_EQ(number(middle, "/index"), index);
      EXPECT_EQ(render()[middle], pixel);
    }
  }
}

TEST_F(LanternShading, TheFarSideIsEntry255OnTheDreamcastAnd252InTheMod) {
  take_palettes();
  take_square("0 -1 0");
  EXPECT_EQ(render({.show = "diffuse"})[middle], entry(0, false, 255));
  EXPECT_EQ(render({.show = "specular"})[middle], entry(1, true, 255));
  EXPECT_EQ(render({.show = "index"})[middle], black);
  set("lantern.renderer=mod");
  EXPECT_EQ(render({.show = "diffuse"})[middle], entry(0, false, 252));
}

TEST_F(LanternShading, ColoursAreInterpolatedAndTheIndexIsNot) {
  take_palettes();
  take("fold.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvn 0 -1 0\nvn 0 1 0\nf 1//1 2//1 3//2 4//2\n");
  set("lantern.camera=0,0");
  set("lantern.edits=diffuse0 stops 0:#640000 128:#00ff00 255:#640000; specular1 stops 0:#000000");
  EXPECT_NEAR(number({320, 240}, "/index"), 128, 20);
  EXPECT_EQ((render()[{320, 240}]), (Rgba{100, 0, 0, 255}));
}

TEST_F(LanternShading, PairsAreChosenAsTheGameChoosesThem) {
  constexpr auto textured = Sa1Builder::textured;
  const Sa1Builder::Mesh glossy;
  const Sa1Builder::Mesh matte{textured | Sa1Builder::ignore_specular};
  const Sa1Builder::Mesh unlit{textured | Sa1Builder::ignore_light};
  const Sa1Builder::Mesh ghost{textured | Sa1Builder::ignore_light | Sa1Builder::use_alpha};
  const Sa1Builder::Mesh faint{.specular = 0x00FFFFFF};
  EXPECT_EQ(chosen_pairs({glossy, matte}, {matte, glossy}), "01 01 00 00 ");
  EXPECT_EQ(chosen_pairs({{.specular = 0}}, {faint}), "00 01 ");
  EXPECT_EQ(chosen_pairs({glossy, unlit, glossy, ghost, glossy}, {glossy}), "01 -- 01 -- -1 01 ");
  EXPECT_EQ(chosen_pairs({{.flags = 0}, {Sa1Builder::ignore_light}}), "01 -- ");
  assignments = {"lantern.untextured=game", "lantern.light_type=4"};
  EXPECT_EQ(chosen_pairs({{.flags = 0}, {Sa1Builder::ignore_light}, glossy}), "4- 4- 45 ");
  assignments = {"lantern.renderer=mod", "lantern.light_type=2", "lantern.untextured=game"};
  EXPECT_EQ(chosen_pairs({faint, ghost, glossy, {Sa1Builder::ignore_light}}), "22 -- 22 -- ");
  assignments = {"lantern.materials=0 ignore_specular off; 1 ignore_light on; 99 use_alpha on"};
  EXPECT_EQ(chosen_pairs({{.specular = 0}, glossy}), "01 -- ");
}

TEST_F(LanternShading, OnlyTheModTintsByTheMaterialAndNotByTheStockGrey) {
  for (const auto& [diffuse, in_mod] : {std::pair{0xFF804020U, Rgba{128, 64, 32, 255}}, {0xFFB2B2B2U, white}}) {
    Sa1Builder sa1;
    project = open_input(
        write(fmt::format("{}.sa1mdl", diffuse), sa1.file(sa1.node({sa1.model({{.diffuse = diffuse}})}))), cache);
    set("lantern.palettes=blank");
    EXPECT_EQ((render()[{320, 240}]), white);
    EXPECT_EQ((render({.assignments = {"lantern.renderer=mod"}})[{320, 240}]), in_mod);
  }
}

TEST_F(LanternShading, APairThatTheFileLacksIsNeutralOrBlackAndIsNoted) {
  take("PL_10B.BIN", random_pl(4));
  take_square("0 1 0", {200, 100, 50, 255});
  set("lantern.light_type=4");
  EXPECT_EQ(render()[middle], (Rgba{200, 100, 50, 255}));
  EXPECT_EQ(render({.assignments = {"lantern.renderer=mod"}})[middle], black);
  EXPECT_THAT(problems(), HasSubstr("uses pair 5"));
}

TEST_F(LanternShading, TheAltarBlendsTwoPairsOnItsSineWave) {
  take_palettes();
  take_square("0 1 0");
  set("lantern.blend=pairs");
  for (const int tick : {0, 7, 20, 59, 1000}) {
    const double share = (std::sin(tick * 4.561875 * std::acos(-1.0) / 180) + 1) / 2;
    const int weight = static_cast<int>(share * 256);
    const int first = entry(0, false, 0).g;
    const int fifth = entry(5, false, 0).g;
    EXPECT_EQ(render({.tick = tick, .show = "diffuse"})[middle].g,
              (entry(4, false, 0).g * weight + fifth * (256 - weight)) >> 8);
    EXPECT_NEAR(render({.assignments = {"lantern.renderer=mod"}, .tick = tick, .show = "diffuse"})[middle].g,
                first + (fifth - first) * share, 0.5);
  }
}

TEST_F(LanternShading, KeysBlendTowardAFileOrAColourAndRepeat) {
  take_palettes();
  const Id clouds = take("PL_61B.BIN", random_pl(6, 512, 2));
  take_square("0 1 0");
  for (const std::string& assignment : std::vector<std::string>{"lantern.blend=files", "lantern.blend_file=" + clouds,
                                                                "lantern.blend_keys=10:0 30:100 40:0"})
    set(assignment);
  const auto at = [&](int tick, const char* view) { return render({.tick = tick, .show = view})[middle]; };
  EXPECT_EQ(at(5, "diffuse"), entry(0, false, 0));
  EXPECT_EQ(at(20, "diffuse").r, (entry(0, false, 0).r + entry(0, false, 0, 2).r) / 2);
  EXPECT_EQ(at(70, "specular"), entry(1, true, 0, 2));
  set("lantern.blend=color");
  set("lantern.blend_color=#00ffff");
  EXPECT_EQ(at(30, "diffuse"), (Rgba{0, 255, 255, 255}));
  set("lantern.blend=add");
  set("lantern.blend_target=character-gloss");
  EXPECT_EQ(at(30, "specular"), entry(1, true, 0));
  set("lantern.light_type=2");
  EXPECT_EQ(at(30, "specular"), (Rgba{entry(3, true, 0).r, 255, 255, 255}));
  EXPECT_EQ(at(30, "diffuse"), entry(2, false, 0));
}

TEST_F(LanternShading, TheNinjaViewUsesTheSlValues) {
  take_palettes();
  take_square("0 -1 0");
  set("lantern.ninja=ambient 0.4; green 0.5");
  EXPECT_EQ(render({.show = "ninja"})[middle], (Rgba{102, 51, 102, 255}));
}

TEST_F(LanternShading, ARoomIsLitFromItsNearestLightOrElseTheSlDirection) {
  take_palettes();
  add_room({16, 14}, {200, 100, 50, 255});
  set("height.source=flat");
  set("lantern.angles=0,8192");
  // A floor under a light 45 degrees from upright.
  EXPECT_EQ(number({40, 40}, "/index"), 37);
  add_light({40, 40});
  add_light({200, 40});
  EXPECT_EQ(number({40, 40}, "/index"), 0);
  // 24 across and 32 up make a cosine of 0.8.
  EXPECT_EQ(number({176, 40}, "/index"), 25);
  EXPECT_EQ((render()[{176, 40}].g),
            std::min(255L, std::lround(100 * entry(0, false, 25).g / 255.0) + entry(0, true, 25).g));
  room().lights[1].on = false;
  EXPECT_GT(number({176, 40}, "/index"), 90);
}

TEST_F(LanternShading, AnActorIsLitOnTheLightsSideEvenWhenFlipped) {
  add_room();
  const Image disc =
      drawn<Rgba>({16, 16}, [](Point p) { return std::hypot(p.x - 7.5, p.y - 7.5) < 7 ? white : Rgba{}; });
  add_actor(add_sheet(write("disc.png", disc)).id, {100, 100});
  add_light({20, 108});
  for (const bool flipped : {false, true}) {
    room().actors[0].flip_x = flipped;
    EXPECT_LT(number({102, 108}, "/index") + 40, number({113, 108}, "/index"));
  }
  EXPECT_EQ(fact({102, 108}, "/diffuse/pair") + fact({102, 108}, "/specular/pair") + fact({5, 5}, "/diffuse/pair"),
            "230");
}

TEST_F(LanternShading, ALoneTilesetIsLitAsTiles) {
  const Id sheet = add_sheet(write("floor.png", Image({16, 16}, white))).id;
  EXPECT_EQ(fact({8, 8}, "/diffuse/pair"), "2");
  edit_id(project.sheets, sheet)->is_tileset = true;
  EXPECT_EQ(fact({8, 8}, "/diffuse/pair"), "0");
}

TEST_F(LanternShading, AModelIsChosenByIdAndOnlyThisModeDrawsIt) {
  project = open_project(source_file("projects/lantern/lantern.sconce.json"));
  set("lantern.size=160,120");
  EXPECT_EQ(problems(), "");
  EXPECT_EQ(render({.asset = "night"}), render({.assignments = {"lantern.palettes=night"}, .asset = "island"}));
  EXPECT_EQ(render({.asset = "torus"}), render({.asset = "ring"}));
  EXPECT_NE(render({.asset = "fire", .tick = 20}), render({.asset = "fire", .tick = 59}));
  EXPECT_THROW(render({.mode = "pce", .asset = "ball"}), UsageError);
  EXPECT_THAT(error_of([&] { render({.asset = "teapot"}); }), HasSubstr("island, ball, ring"));
}

}  // namespace
}  // namespace sconce::test
