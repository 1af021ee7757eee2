#include <cstring>

#include "core/formats/png.hpp"
#include "core/formats/sl.hpp"
#include "core/modes/lantern/edits.hpp"
#include "core/pipeline/project_file.hpp"
#include "tests/core/lantern/fixture.hpp"

namespace sconce::test {
namespace {

using LanternFiles = LanternTest;
using pl::ByteOrder;

std::string words_reversed(std::string bytes, std::size_t end) {
  for (std::size_t i = 0; i + 4 <= end; i += 4) std::reverse(&bytes[i], &bytes[i + 4]);
  return bytes;
}

std::vector<std::size_t> changed_bytes(const std::string& before, const std::string& after) {
  EXPECT_EQ(before.size(), after.size());
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
    if (before[i] != after[i]) places.push_back(i);
  }
  return places;
}

/// Noise, with the angles of the game's SL_10B.BIN (one of them a turn too large) and a red of 0.5.
std::string noisy_sl(std::size_t size) {
  std::string bytes = random_pl(0, 0x800, 7);
  bytes.replace(0x5A0, 8, std::string("\x00\xAC\x01\x00\x00\x10\x00\x00", 8));
  for (std::size_t at = 0x5A8; at < 0x5D4; at += 4) bytes.replace(at, 4, std::string("\x00\x00\x00\x3F", 4));
  return bytes.substr(0, size);
}

TEST_F(LanternFiles, RealFilesHoldTheReferenceColours) {
  SKIP_WITHOUT_SAMPLES();
  const pl::File hill = pl::read(read_file(sample_file("lantern/PL_50B.BIN")), ByteOrder::Dreamcast);
  ASSERT_EQ(hill.pairs.size(), 4);
  EXPECT_EQ(hill.tail, std::string(384, '\x24') + std::string(128, '\0'));
  for (const auto& [pair, index, diffuse, specular] : {std::tuple{0, 0, Rgba{255, 255, 223, 255}, Rgba{56, 24, 0, 255}},
                                                       {2, 128, {117, 117, 115, 255}, black},
                                                       {2, 252, {215, 215, 168, 255}, {138, 138, 44, 255}},
                                                       {2, 255, {223, 223, 175, 255}, {152, 152, 48, 255}}}) {
    EXPECT_EQ(hill.pairs[pair].diffuse[index], diffuse);
    EXPECT_EQ(hill.pairs[pair].specular[index], specular);
  }
  const pl::File coast = pl::read(read_file(sample_file("lantern/defpalette.bin")), ByteOrder::Dreamcast);
  EXPECT_EQ(coast.pairs[2].specular[128], (Rgba{28, 28, 28, 255}));
  for (int i = 0; i < 256; ++i) EXPECT_EQ(coast.pairs[0].diffuse[i].g, (255 * 255 - 192 * i) / 255);
}

TEST_F(LanternFiles, RealFilesComeBackAndPreviewOnTheScene) {
  SKIP_WITHOUT_SAMPLES();
  for (const char* name : {"lantern/PL_50B.BIN", "lantern/defpalette.bin"}) {
    project = open_input(sample_file(name), cache);
    EXPECT_EQ(exported_bytes("pl"), read_file(sample_file(name)));
    EXPECT_EQ(fact({320, 330}, "/diffuse/pair"), "0");
  }
}

TEST_F(LanternFiles, AnyPlFileComesBackThroughASavedProject) {
  for (const auto& [pairs, tail] : {std::pair{1, 0}, {4, 512}, {4, 1023}, {8, 384}, {8, 4097}}) {
    const std::string dreamcast = random_pl(pairs, tail);
    const std::string gamecube = words_reversed(dreamcast, pairs * pl::pair_bytes);
    for (const std::string& bytes : {dreamcast, gamecube}) {
      save_project(open_input(write("any.bin", bytes), cache), folder / "a.sconce.json");
      project = open_project(folder / "a.sconce.json");
      EXPECT_EQ(exported_bytes("pl"), bytes);
      EXPECT_EQ(exported_bytes("pl-dreamcast"), dreamcast);
      EXPECT_EQ(exported_bytes("pl-gamecube"), gamecube);
    }
  }
}

TEST_F(LanternFiles, AnEditChangesOnlyItsOwnBytes) {
  const std::string bytes = random_pl(4, 512);
  take("PL_10B.BIN", bytes);
  set("lantern.edits=specular2 colors 7 #010203; diffuseB stops 0:#123456");
  const std::size_t at = 2 * 2048 + 7 * 8 + 4;
  EXPECT_EQ(changed_bytes(bytes, exported_bytes("pl")), (std::vector{at, at + 1, at + 2}));
  EXPECT_EQ(exported_bytes("pl").substr(at, 4), "\x03\x02\x01\xFF");

  set("lantern.edits=diffuse5 stops 0:#ff0000");
  const std::string grown = exported_bytes("pl");
  ASSERT_EQ(grown.size(), 6 * 2048 + 512);
  EXPECT_EQ(grown.substr(0, 4 * 2048) + grown.substr(6 * 2048), bytes);
  EXPECT_EQ(pl::read(grown, ByteOrder::Dreamcast).pairs[4], pl::neutral_pair());
}

TEST_F(LanternFiles, AnySlFileComesBackAndAnEditChangesOnlyItsOwnBytes) {
  for (const std::size_t size : {0x5B0, 0x5D4, 0x600, 0x7F3}) {
    for (const bool gamecube : {false, true}) {
      const std::string swapped = words_reversed(noisy_sl(size), std::min<std::size_t>(size, 0x600));
      const std::string bytes = gamecube ? swapped : noisy_sl(size);
      project = open_input(write("SL_10B.BIN", bytes), cache);
      EXPECT_EQ(exported_bytes("sl"), bytes);
      EXPECT_EQ(exported_bytes("sl-gamecube"), swapped);
      set("lantern.angles=44032,4097");
      set("lantern.ninja=red 0.5; green 0.75");
      EXPECT_EQ(changed_bytes(bytes, exported_bytes("sl")),
                gamecube ? (std::vector<std::size_t>{0x5A7, 0x5AD}) : (std::vector<std::size_t>{0x5A4, 0x5AE}));
    }
  }
}

TEST_F(LanternFiles, ANewSlFileHasTheGamesDefaults) {
  take("PL_10B.BIN", random_pl(4));
  const std::string bytes = exported_bytes("sl");
  ASSERT_EQ(bytes.size(), 0x600);
  std::array<float, 7> values{};
  std::memcpy(values.data(), &bytes[0x5A8], sizeof values);
  EXPECT_EQ(values, (std::array{1.0F, 1.0F, 1.0F, 0.8F, 1.0F, 0.25F, 20.0F}));
}

TEST_F(LanternFiles, APlFileBringsItsSlFileAndItsStage) {
  write("sl_q3b.bin", noisy_sl(0x600));
  take("PL_Q3B.BIN", random_pl(6));
  EXPECT_EQ(exported_bytes("sl"), noisy_sl(0x600));
  EXPECT_THAT(fact({0, 0}, "/stage"), HasSubstr("Station Square, night"));
  const Project from_pl = project;
  EXPECT_EQ(open_input(folder / "sl_q3b.bin", cache).assets[0]->settings, from_pl.assets[0]->settings);
}

TEST_F(LanternFiles, ShortAndHugeFilesAreRefused) {
  const auto refusal = [&](const char* name, std::size_t size) {
    return error_of([&] { take(name, std::string(size, 'x')); });
  };
  EXPECT_THAT(refusal("PL_10B.BIN", 2047), AllOf(HasSubstr("PL_10B.BIN: size:"), HasSubstr("2047")));
  EXPECT_THAT(refusal("empty.bin", 0), HasSubstr("cut short"));
  EXPECT_THAT(refusal("SL_20B.BIN", 0x5A7), AllOf(HasSubstr("SL_20B.BIN"), HasSubstr("cut short")));
  EXPECT_THAT(refusal("disc.bin", 1 << 20), HasSubstr("too large"));
  EXPECT_THAT(refusal("PL_20B.BIN", 2048), HasSubstr("SL_20B.BIN: size:"));
  EXPECT_TRUE(project.assets.empty());
  take("good.bin", random_pl(1));
  EXPECT_THAT(error_of([&] { set("lantern.pl=00ff"); }), HasSubstr("a PL file's bytes"));
}

TEST_F(LanternFiles, BothPictureLayoutsGoOutAndComeBack) {
  const std::string bytes = random_pl(3);
  take("PL_10B.BIN", bytes);
  const std::string whole = exported_bytes("pl-png");
  const Image picture = read_png(whole).colors;
  ASSERT_EQ(picture.size(), (Size{512, 3}));
  const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(bytes[2 * 2048 + 9 * 8 + at]); };
  EXPECT_EQ((picture[{256 + 9, 2}]), (Rgba{byte(6), byte(5), byte(4), 255}));
  const auto strips = exported("pl-strips");
  ASSERT_EQ(strips.size(), 6);
  EXPECT_EQ(read_png(strips.at("specular2.png")).colors.cropped({0, 31, 256, 1}), picture.cropped({256, 2, 256, 1}));

  project = open_input(write("PL_20B.png", whole), cache);
  EXPECT_EQ(exported_bytes("pl"), bytes);
  project = {};
  import_file(project, write("strip.png", strips.at("specular2.png")), {.as_asset = "palettes"}, cache);
  EXPECT_EQ(read_png(exported_bytes("pl-png")).colors.cropped({0, 0, 256, 1}), picture.cropped({256, 2, 256, 1}));
}

TEST(LanternAngles, GiveTheReferenceDirectionsAndBack) {
  for (const auto& [angles, expected] : {std::pair{sl::Angles{0, 0x4000}, glm::vec3(1, 0, 0)},
                                         {{0x4000, 0x4000}, {0, 0, -1}},
                                         {{0x2000, 0x2000}, {0.5, -0.707107, -0.5}},
                                         {{0xAC00, 0x1000}, {-0.180396, -0.923880, 0.337497}}}) {
    for (int i = 0; i < 3; ++i) EXPECT_NEAR(sl::direction(angles)[i], expected[i], 1e-6);
    EXPECT_EQ(sl::angles_of(expected), angles);
  }
}

pl::Ramp ramp_of(const std::string& recipe) {
  return lantern::parse_edits("diffuse0 " + recipe)->at({}).applied_to({});
}

TEST(LanternRecipes, GeneratorsFollowPlTool) {
  const pl::Ramp powers = ramp_of("power #101020 #ffc864 2 #0032c8 4");
  EXPECT_EQ(powers[0], (Rgba{255, 216, 132, 255}));
  EXPECT_EQ(powers[128], (Rgba{79, 69, 69, 255}));
  EXPECT_EQ(powers[255], (Rgba{16, 65, 228, 255}));
  EXPECT_EQ(ramp_of("basic #00ff80 #ff0080")[255], (Rgba{254, 0, 128, 255}));
  const pl::Ramp four = ramp_of("four #0000f0 #000000 #800020 #ff0000 #000000 64 192");
  EXPECT_EQ(four[32], (Rgba{64, 0, 255, 255}));
  EXPECT_EQ(four[224], (Rgba{127, 0, 240, 255}));
  EXPECT_EQ(ramp_of("four #000000 #ffffff #101010 #202020 #202020 0 0")[0].r, 0x20);
  EXPECT_EQ(ramp_of("pattern #000000 #000001 #000002 #000003 #000004 #000005 #000006 #000007")[253].b, 5);
}

TEST(LanternRecipes, StopsAreMetExactlyAndFittedStopsStayWithinTheirTolerance) {
  Dice dice(3);
  for (int round = 0; round < 10; ++round) {
    lantern::Stops stops{{0, dice.color()},
                         {dice.between(1, 120), dice.color()},
                         {dice.between(121, 254), dice.color()},
                         {255, dice.color()}};
    pl::Ramp ramp = lantern::make_ramp(stops);
    for (const lantern::Stop& stop : stops) EXPECT_EQ(ramp[stop.index], stop.color);
    EXPECT_LE(lantern::fit_stops(ramp, 0).size(), stops.size());
    for (int i = 0; i < 20; ++i) ramp[dice.byte()].g ^= 3;
    const pl::Ramp fitted = lantern::make_ramp(lantern::fit_stops(ramp, round));
    for (int i = 0; i < 256; ++i) ASSERT_LE(std::abs(fitted[i].g - ramp[i].g), round);
  }
}

TEST(LanternRecipes, SmoothingAndAdjusting) {
  const pl::Ramp step = lantern::smoothed(ramp_of("stops 128:#000000 128:#fafafa"));
  EXPECT_EQ(step[123].r, 0);
  EXPECT_EQ(step[127].r + step[128].r, 250);
  EXPECT_EQ(step[127].r, 100);
  EXPECT_EQ(lantern::adjusted({200, 10, 30, 7}, {.hue = 120}), (Rgba{30, 200, 10, 7}));
  EXPECT_EQ(lantern::adjusted({200, 10, 30, 7}, {.saturation = -100, .brightness = -50}), (Rgba{40, 40, 40, 7}));
}

TEST(LanternRecipes, EditsKeepTheirMeaningAsTextAndBadOnesAreRefused) {
  const auto edits = lantern::parse_edits(
      "Diffuse0 STOPS 200:#FFFFFF7f  3:102030\r\nspecularB basic #000000 #ffffff; diffuse7 power #101020 #ffc864 2.5 "
      "#0032c8 4;"
      "diffuse7 colors 254 #010101 #02020200; specular1 four #000000 #000000 #800020 #ff0000 #000000 64 192");
  ASSERT_TRUE(edits);
  EXPECT_EQ(edits->size(), 4);
  EXPECT_EQ(lantern::parse_edits(lantern::to_text(*edits)), edits);
  for (const char* bad : {"diffuse8 stops 0:#000000", "diffuse0", "diffuse0 stops", "diffuse0 stops 256:#000000",
                          "diffuse0 basic #000000", "diffuse0 colors 255 #000000 #000000",
                          "diffuse0 power #000000 #000000 nan #000000 1", "diffuse0 colors 0 #00000"})
    EXPECT_FALSE(lantern::parse_edits(bad)) << bad;
}

TEST_F(LanternFiles, TheShaderExportHoldsTheBlendedPalettesAndTheLight) {
  project = open_project(source_file("projects/lantern/lantern.sconce.json"));
  set("lantern.angles=0,16384");
  const auto files = exported("lantern-shader", {.asset = "fire", .tick = 59});
  ASSERT_EQ(files.size(), 3);
  const Image atlas = read_png(files.at("palettes.png")).colors;
  ASSERT_EQ(atlas.size(), (Size{512, 8}));
  EXPECT_EQ(atlas.cropped({0, 0, 512, 1}), atlas.cropped({0, 5, 512, 1}));
  EXPECT_THAT(files.at("lantern.vert"),
              AllOf(HasSubstr("vec3(1.0000000, "), HasSubstr("255.0))"), Not(HasSubstr("@"))));
}

}  // namespace
}  // namespace sconce::test
