#include <cmath>

#include "core/formats/any_picture.hpp"
#include "core/formats/aseprite_blend.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/scene/linked_layers.hpp"
#include "tests/core/formats/pictures.hpp"
#include "tests/core/formats/sprite_writer.hpp"

namespace sconce::test {
namespace {

using Aseprite = WorkshopTest;
using Indices = Bitmap<std::uint8_t>;

Image dot(Rgba color) { return Image({1, 1}, color); }
Rgba first_pixel(const SpriteWriter& sprite) { return read_picture(sprite.bytes()).colors[{}]; }

TEST_F(Aseprite, FramesEqualAsepritesOwnExports) {
  SKIP_WITHOUT_SAMPLES();
  const auto compare = [&](const std::string& name, int index, const std::string& suffix) {
    project = open_input(sample_file("aseprite/asefile/" + name + ".aseprite"), cache);
    const Image expected = read_picture(read_file(sample_file("aseprite/asefile/" + name + suffix + ".png"))).colors;
    EXPECT_EQ(largest_difference(render({.mode = "none", .index = index}), expected), 0) << name << suffix;
  };
  for (const char* name : {"basic-16x16", "big", "blend_multiply", "blend_normal", "blend_saturation_bug", "grayscale",
                           "tilemap", "tilemap_grayscale"})
    compare(name, 0, "");
  compare("indexed", 0, "_01");
  for (int i = 0; i < 4; ++i) compare("layers_and_tags", i, "_0" + std::to_string(i + 1));
}

TEST_F(Aseprite, EverySampleOpens) {
  SKIP_WITHOUT_SAMPLES();
  int count = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(sample_file("aseprite"))) {
    if (extension_of(file) != ".aseprite") continue;
    EXPECT_EQ(error_of([&] { open_input(file, cache); }), "");
    ++count;
  }
  EXPECT_GE(count, 40);
}

TEST_F(Aseprite, AddingFramesMovesNone) {
  SpriteWriter sprite({2, 3});
  const auto shade = [](int number) { return Rgba{static_cast<std::uint8_t>(number), 0, 0, 255}; };
  for (int count = 1; count <= 18; ++count) {
    sprite.frame();
    if (count == 1) sprite.layer({});
    const Frames frames(std::make_shared<const Picture>(read_picture(sprite.cel({}, dot(shade(count - 1))).bytes())),
                        {});
    EXPECT_EQ(frames.total(), count);
    EXPECT_FALSE(frames.has(frames.numbered(count)));
    for (int i = 0; i < count; ++i) EXPECT_EQ((frames.picture->colors[{i % 8 * 2, i / 8 * 3}]), shade(i));
  }
}

TEST_F(Aseprite, HiddenAndReferenceLayersAreLeftOutAndZIndexReorders) {
  SpriteWriter sprite({1, 1});
  sprite.frame().layer({}).layer({}).layer({.flags = 0, .kind = 1}).layer({.depth = 1}).layer({.flags = 65});
  sprite.cel({0}, dot(red)).cel({.layer = 1, .kind = 0}, dot(green)).cel({3}, dot(blue)).cel({4}, dot(blue));
  sprite.frame().cel({.layer = 0, .z_index = 1}, dot(red)).link(1, 0);
  sprite.frame().link(1, 1);
  const Image sheet = read_picture(sprite.bytes()).colors;
  EXPECT_THAT(std::vector(sheet.values().begin(), sheet.values().end()), testing::ElementsAre(green, red, green));
}

TEST_F(Aseprite, AGroupIsMergedBeforeItsOpacityOnlyWhereTheFileSaysSo) {
  const auto sprite = [](int flags) {
    return SpriteWriter({1, 1}, 32, flags)
        .frame()
        .layer({.kind = 1, .opacity = 100})
        .layer({.depth = 1})
        .layer({.depth = 1})
        .cel({1}, dot(red))
        .cel({2}, dot(green));
  };
  EXPECT_EQ(first_pixel(sprite(1)), green);
  EXPECT_EQ(first_pixel(sprite(3)), (Rgba{0, 255, 0, 100}));
}

TEST_F(Aseprite, IndicesAreKeptWhileTheyNameEveryColour) {
  const Indices pixels = drawn<std::uint8_t>({3, 1}, [](Point p) { return p.x; });
  const auto sprite = [&](const SpriteLayer& layer) {
    return SpriteWriter({3, 1}, 8, 1, 2).frame().palette({red, red, green}).layer(layer).cel({}, pixels);
  };
  const Picture plain = read_picture(sprite({}).bytes());
  EXPECT_EQ(plain.indices, pixels);
  EXPECT_EQ(plain.palette, (Palette{red, red, {0, 255, 0, 0}}));
  EXPECT_EQ(read_picture(sprite({.flags = 9}).bytes()).palette, (Palette{red, red, green}));
  EXPECT_FALSE(read_picture(sprite({.opacity = 200}).bytes()).indexed());
  const Picture recoloured = read_picture(sprite({}).frame().palette({blue, red, green}).link(0, 0).bytes());
  EXPECT_EQ((recoloured.colors[{3, 0}]), blue);
  const LittleBytes six_bits = LittleBytes().word(1).byte(0).byte(2).byte(0).word(0).byte(63).byte(32).byte(0);
  EXPECT_EQ(first_pixel(SpriteWriter({1, 1}, 8).frame().chunk(11, six_bits).layer({}).cel({}, Indices({1, 1}, 1))),
            (Rgba{255, 130, 0, 255}));
}

TEST_F(Aseprite, TilesAreFlippedByTheFilesOwnMasks) {
  const std::string tiles = zlib_packed(bytes_of(coordinate_image({4, 8})));
  LittleBytes tileset = LittleBytes().long_word(0).long_word(6).long_word(2).word(4).word(4).pad_to(34);
  tileset.long_word(static_cast<int>(tiles.size())).append(tiles);
  const auto cells =
      drawn<Cell>({5, 1}, [](Point p) { return std::array{1U, 1U | 1U << 29, 1U | 1U << 30, 1U | 5U << 29, 0U}[p.x]; });
  const Image image =
      read_picture(
          SpriteWriter({20, 4}).frame().chunk(0x2023, tileset).layer({.kind = 2}).cel({.kind = 3}, cells).bytes())
          .colors;
  const std::array<Point, 4> expected{{{1, 4}, {2, 4}, {1, 7}, {0, 6}}};
  for (int i = 0; i < 4; ++i) EXPECT_EQ(coordinate_in(image[{4 * i + 1, 0}]), expected[i]) << i;
  EXPECT_EQ((image[{17, 0}].a), 0);
}

/// From the W3C's "Compositing and Blending Level 1", and for the last three from their names.
double separable_blend(aseprite::Blend mode, double b, double s) {
  using enum aseprite::Blend;
  const auto hard = [](double x, double y) { return y <= 0.5 ? 2 * x * y : 1 - 2 * (1 - x) * (1 - y); };
  const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
  const std::map<aseprite::Blend, double> values{
      {Normal, s},
      {Multiply, b * s},
      {Screen, b + s - b * s},
      {Overlay, hard(s, b)},
      {Darken, std::min(b, s)},
      {Lighten, std::max(b, s)},
      {Dodge, b / (1 - s)},
      {Burn, 1 - (1 - b) / s},
      {HardLight, hard(b, s)},
      {SoftLight, s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b)},
      {Difference, std::abs(b - s)},
      {Exclusion, b + s - 2 * b * s},
      {Addition, b + s},
      {Subtract, b - s},
      {Divide, b / s}};
  return std::clamp(values.at(mode), 0.0, 1.0);
}

TEST_F(Aseprite, BlendModesFollowTheirDefinitions) {
  using aseprite::Blend;
  Dice dice(32);
  const auto level = [&] { return static_cast<std::uint8_t>(dice.between(1, 254)); };
  const auto luminosity = [](Rgba c) { return 0.3 * c.r + 0.59 * c.g + 0.11 * c.b; };
  const auto order = [](Rgba c) { return std::array{c.r < c.g, c.g < c.b, c.r < c.b}; };
  for (int i = 0; i < 19 * 40; ++i) {
    const auto mode = static_cast<Blend>(i % 19);
    const Rgba below{level(), level(), level(), 255};
    const Rgba top{level(), level(), level(), 255};
    const Rgba result = aseprite::blended(below, top, mode, 255);
    if (mode >= Blend::Hue && mode <= Blend::Luminosity) {
      EXPECT_NEAR(luminosity(result), luminosity(mode == Blend::Luminosity ? top : below), 1.01) << i;
      const Rgba hue = aseprite::blended({150, 110, 70, 255}, {60, 100, 180, 255}, mode, 255);
      EXPECT_EQ(order(hue)[0], mode == Blend::Hue || mode == Blend::Color) << i;
    } else {
      EXPECT_NEAR(result.g, 255 * separable_blend(mode, below.g / 255.0, top.g / 255.0), 1.01) << i;
    }
    EXPECT_EQ(aseprite::blended({}, top, mode, 255), top);
  }
}

TEST_F(Aseprite, TagsBecomeAnimationsWithTheirTiming) {
  SpriteWriter sprite({16, 16});
  sprite.frame(100)
      .layer({})
      .tag("Walk_Left", 0, 2)
      .tag("idle left", 0, 2, 1)
      .tag("sway", 2, 4, 2)
      .frame(150)
      .frame(50)
      .frame(50)
      .frame(50);
  project = open_input(write("hero.ASE", sprite.bytes()), cache);
  const auto row = [](std::vector<int> columns) {
    std::vector<Point> frames(columns.size());
    std::ranges::transform(columns, frames.begin(), [](int x) { return Point{x, 0}; });
    return frames;
  };
  EXPECT_EQ(project.sheets[0]->animations,
            (std::vector<Animation>{{"walk_left", "Walk_Left", row({0, 0, 1, 1, 1, 2}), 3, Direction::Left},
                                    {"idle-left", "idle left", row({2, 1, 1, 1, 0, 0}), 3},
                                    {"sway", "sway", row({2, 3, 4, 3}), 3}}));
  EXPECT_THAT(error_of([&] { import_file(project, folder / "hero.ASE", {.grid = {{8, 8}}}, cache); }),
              HasSubstr("frames of its own, 16x16"));

  cache = {};
  import_file(project, write("hero.ASE", sprite.frame(1000).tag("sleep", 5, 5).bytes()), {}, cache);
  ASSERT_EQ(project.sheets[0]->animations.size(), 4);
  EXPECT_EQ(project.sheets[0]->animations[3], (Animation{"sleep", "sleep", row({5}), 60}));
}

TEST_F(Aseprite, NamedLayersFeedTheLightingUnderTheUsersPaint) {
  const auto blocks = drawn<Rgba>({9, 1}, [](Point p) { return mask_block_colors[p.x]; });
  SpriteWriter sprite({16, 16});
  sprite.frame()
      .layer({"body"})
      .layer({"Mask "})
      .layer({.name = "height", .flags = 0, .opacity = 9})
      .layer({"OPERATOR"});
  sprite.cel({0}, Image({16, 16}, red)).cel({1}, blocks).cel({2}, Image({2, 1}, {70, 70, 70, 255}));
  sprite.cel({3, {0, 5}}, drawn<Rgba>({2, 1}, [](Point p) { return p.x == 0 ? white : black; }));
  project = open_input(write("hero.aseprite", sprite.bytes()), cache);
  EXPECT_EQ(render({.mode = "none"}), Image({16, 16}, red));
  project.sheets[0].edit().painted["height"].set({1, 0}, 200);

  const Scene shown = scene();
  const auto cell = [&](std::string_view key, Point p) {
    return painted_grid(shown.poses[0].sheet->painted, key).at(p);
  };
  const auto label = [&](std::string_view key, Point p) {
    return vocabulary().find_layer(key, Owner::Sheet)->values.at(cell(key, p) - 1).label;
  };
  for (int x = 0; x < 9; ++x) {
    EXPECT_EQ(cell("pce.blocks", {x, 0}), x + 1);
  }
  EXPECT_EQ(label("height", {0, 0}), "Level 70");
  EXPECT_EQ(cell("height", {1, 0}), 200);
  EXPECT_EQ(label("md.operators", {0, 5}), "Highlight");
  EXPECT_EQ(label("md.operators", {1, 5}), "Shadow");
  EXPECT_EQ(shown.stage->source, project);
}

TEST_F(Aseprite, AMaskNamesBlocksByIndexOrGreyAndOtherColoursAreReported) {
  const auto block_of = [&](const SpriteWriter& sprite) {
    cache = {};
    project = open_input(write("a.ase", sprite.bytes()), cache);
    return painted_grid(scene().poses[0].sheet->painted, "pce.blocks").at({});
  };
  EXPECT_EQ(
      block_of(SpriteWriter({1, 1}, 8).frame().palette(Palette(10, white)).layer({"mask"}).cel({}, Indices({1, 1}, 7))),
      7);
  EXPECT_EQ(block_of(SpriteWriter({1, 1}).frame().layer({"mask"}).cel({}, dot({128, 128, 128, 255}))), 5);
  EXPECT_THAT(problems(), Not(HasSubstr("names no block")));
  EXPECT_EQ(block_of(SpriteWriter({1, 1}).frame().layer({"mask"}).cel({}, dot(red))), 1);
  EXPECT_THAT(problems(), HasSubstr("a.ase: layer \"mask\": #ff0000 names no block"));
}

TEST_F(Aseprite, WhatIsNotDrawnIsNamed) {
  SpriteWriter sprite({1, 1});
  sprite.frame().chunk(0x2023, LittleBytes().long_word(0).long_word(1).long_word(2).word(4).word(4).pad_to(42));
  project = open_input(
      write("a.ase", sprite.layer({.name = "floor", .kind = 2}).layer({.name = "glow", .blend = 40}).bytes()), cache);
  EXPECT_THAT(problems(),
              AllOf(HasSubstr("\"floor\": its tiles are in another file"), HasSubstr("\"glow\": its blend mode")));
}

TEST_F(Aseprite, LimitsHoldBeforeAnythingIsDecompressed) {
  const auto refusal = [](const SpriteWriter& sprite) { return error_of([&] { read_picture(sprite.bytes()); }); };
  EXPECT_THAT(refusal(SpriteWriter({1, 1}).frame().layer({}).cel_with({}, LittleBytes().word(9000).word(9000))),
              HasSubstr("256 MB once decompressed"));
  EXPECT_THAT(refusal(SpriteWriter({8000, 8000}).frame().frame()), HasSubstr("2 frames of 8000x8000"));
  SpriteWriter deep({1, 1});
  deep.frame();
  for (int depth = 0; depth < 70; ++depth) deep.layer({.kind = 1, .depth = depth});
  EXPECT_THAT(refusal(deep), HasSubstr("nest more than 64"));
}

TEST_F(Aseprite, DamageGivesAnErrorOrAPictureAndNothingWorse) {
  SpriteWriter sprite({5, 4}, 8);
  sprite.frame().palette({red, green}).layer({.kind = 1}).layer({.name = "mask", .depth = 1}).layer({}).tag("a", 0, 1);
  const std::string good =
      sprite.cel({1}, Indices({3, 3}, 1)).cel({.layer = 2, .kind = 0}, Indices({2, 2}, 1)).frame().link(1, 0).bytes();
  for (std::size_t length = 6; length < good.size(); ++length)
    EXPECT_THAT(error_of([&] { read_picture(good.substr(0, length)); }), HasSubstr("cut short")) << length;
  Dice dice(33);
  int refused = 0;
  for (int i = 0; i < 2000; ++i) {
    std::string bytes = good;
    bytes[dice.between(12, static_cast<int>(good.size()) - 1)] = static_cast<char>(dice.byte());
    refused += error_of([&] { read_picture(bytes); }).empty() ? 0 : 1;
  }
  EXPECT_GT(refused, 200);
}

}  // namespace
}  // namespace sconce::test
