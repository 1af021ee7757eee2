#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/assign.hpp"
#include "core/pipeline/import.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/pipeline/subjects.hpp"
#include "tests/core/lantern/sa1_builder.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

/// How to see a setting at work, where it takes more than trying its values on the examples as they are.
struct Hint {
  /// For a setting whose values cannot be listed. "@" stands for the folder of files that the test writes.
  std::string value;
  /// Other settings, with spaces between.
  std::string needs;
  std::string show;
};

const std::map<std::string_view, Hint> hints{
    {"pce.seed", {"", "pce.flicker=64"}},
    {"pce.keep_indices", {"", "pce.overall=30"}},
    {"md.backdrop", {"5"}},
    {"lantern.camera", {"90,10"}},
    {"lantern.pl", {"PL_BYTES", "lantern.edits="}},
    {"lantern.sl", {"SL_BYTES", "lantern.angles="}},
    {"lantern.byte_order", {"", "lantern.edits= lantern.pl=PL_BYTES"}},
    {"lantern.edits", {"diffuse0 stops 0:#ff0000"}},
    {"lantern.ninja", {"ambient 0.9", "", "ninja"}},
    {"lantern.blend_file", {"", "lantern.blend=files"}},
    {"lantern.blend_color", {"", "lantern.blend=color"}},
    {"lantern.blend_target", {"", "lantern.blend=color"}},
    {"lantern.blend_keys", {"0:0 900:1", "lantern.blend=color"}},
    {"lantern.model", {"@/triangle.obj"}},
    {"lantern.texture", {"", "lantern.model=@/triangle.obj"}},
    {"lantern.texture_folder", {"@/textures", "lantern.model=@/square.sa1mdl"}},
    {"lantern.materials", {"0 ignore_light on", "lantern.model=@/triangle.obj lantern.texture=@/noise.png"}},
    {"lightmap.add_shades", {"", "lightmap.technique=indexed"}},
    {"light.flash_every", {"7", "light.flash=30"}},
    {"curve.points", {"0:9 100:9"}},
    {"height.green", {"", "height.source=normal-map height.normal_map=@/noise.png"}},
    {"bump.green", {"", "", "normals"}},
    {"pce.light_color", {"#0000ff", "pce.ramp=tinted pce.overall=30"}},
    {"pce.shadow_color", {"#ff0000", "pce.ramp=tinted"}},
    {"pce.shades", {"000@0=777, 000@-1=777, 111@-1=777, 112@-1=777"}},
    {"pce.glowing", {"000, 111, 112, 222, 223, 333, 334, 432"}},
    {"pce.hud_palettes", {"", "pce.drop=1 pce.walls=32"}},
    {"pce.hud_sprite_palettes", {"", "pce.second_gradient=@2"}},
    {"pce.display", {"@/512.pal"}},
    {"pce.middle_cut", {"", "pce.mask=2x2"}},
    {"fit.tiles", {"TILE=707"}},
    {"fit.sprite", {"SPRITE=707"}},
    {"md.discs", {"9,9,90", "md.unpainted=discs"}},
    {"md.priority", {"", "md.unpainted=shadow"}},
    {"md.glow", {"", "md.unpainted=shadow"}},
    {"stencil.time", {"12:00"}},
    {"stencil.sunrise", {"22:00"}},
    {"stencil.sunset", {"22:59"}},
    {"stencil.patterns", {"mine"}},
    {"stencil.reverse", {"", "stencil.patterns=mine stencil.time=05:30"}},
    {"stencil.night", {"..", "stencil.patterns=mine"}},
    {"stencil.sunrise_1", {"..", "stencil.patterns=mine stencil.time=05:30"}},
    {"stencil.sunrise_2", {"..", "stencil.patterns=mine stencil.time=05:40"}},
    {"stencil.sunrise_3", {"..", "stencil.patterns=mine stencil.time=05:50"}},
    {"stencil.sunrise_4", {"..", "stencil.patterns=mine stencil.time=06:00"}},
    {"stencil.sunset_1", {"..", "stencil.patterns=mine stencil.time=20:30"}},
    {"stencil.sunset_2", {"..", "stencil.patterns=mine stencil.time=20:40"}},
    {"stencil.sunset_3", {"..", "stencil.patterns=mine stencil.time=20:50"}},
    {"stencil.sunset_4", {"..", "stencil.patterns=mine stencil.time=21:00"}},
    {"stencil.speed", {"", "stencil.time=05:29"}},
    {"stencil.phase_minutes", {"", "stencil.time=05:45"}},
};

struct EverySetting : WorkshopTest, testing::WithParamInterface<std::string_view> {
  void SetUp() override {
    Dice dice(19);
    std::string bytes(std::size_t{512} * 3, 0);
    for (char& byte : bytes) byte = static_cast<char>(dice.byte());
    write("512.pal", bytes);
    write("triangle.obj", "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n");
    write("noise.png", drawn<Rgba>({64, 64}, [&](Point) { return dice.color(); }));
    Sa1Builder square;
    write("square.sa1mdl", square.file(square.node({square.model({{}})})));
    std::filesystem::create_directory(folder / "textures");
    std::filesystem::copy_file(folder / "noise.png", folder / "textures/0.png");
    for (const char* name : {"dungeon", "abbey", "foundry", "lantern", "overworld"}) {
      Project& example =
          examples.emplace_back(open_project(source_file("projects") / name / (name + std::string(project_suffix))));
      example.assets.emplace_back(Asset{"mine", "", "stencil", {{"stencil.night", "#"}, {"stencil.sunrise_1", "#"}}});
    }
    // Tiles in true colour, and indexed ones that draw with index 0.
    write("zero.png", drawn<std::uint8_t>({64, 64}, [](Point p) { return p.x % 2; }), {rgb3(2, 2, 2), white});
    for (const char* picture : {"noise.png", "zero.png"})
      import_file(examples.emplace_back(), folder / picture, {.as_room = true, .add_lights = true}, cache);
  }

  std::string expanded(std::string text) {
    const auto replace = [&](const std::string& word, const std::string& with) {
      if (const std::size_t at = text.find(word); at != std::string::npos) text.replace(at, word.size(), with);
    };
    const auto middle_of = [&](const char* picture) {
      return to_hex(cache.picture(source_file("projects/dungeon/art") / picture)->colors[{8, 8}]);
    };
    replace("@/", to_text(folder) + "/");
    std::string pairs;
    for (int entry = 0; entry < 4 * 512; ++entry) pairs += "1040c0ff";
    replace("PL_BYTES", pairs);
    replace("SL_BYTES", std::string(std::size_t{2} * 0x600, '3'));
    replace("TILE", middle_of("tiles.png"));
    replace("SPRITE", middle_of("hero.png"));
    return text;
  }

  std::vector<std::string> values_of(const Setting& setting, const Hint& hint) {
    using Type = Setting::Type;
    if (!hint.value.empty()) return {expanded(hint.value)};
    if (setting.type == Type::Switch) return {"true", "false"};
    if (setting.type == Type::Integer || setting.type == Type::Decimal)
      return {std::to_string(setting.high), std::to_string(setting.low)};
    if (setting.type == Type::Pair || setting.type == Type::Factors)
      return {fmt::format("{0},{0}", std::min(setting.high, std::max(5, setting.low + 2)))};
    if (setting.type == Type::Rgb) return {"#ff00ff"};
    if (setting.type == Type::Color) return {"@2", "@3"};
    if (setting.type == Type::File) return {expanded("@/noise.png")};
    return {setting.choices.rbegin(), setting.choices.rend()};
  }

  bool changes_picture(const Setting& setting, const Hint& hint, View view) {
    for (const std::string_view needed : split(hint.needs, ' ')) {
      if (!needed.empty()) view.assignments.push_back(expanded(std::string(needed)));
    }
    const Image before = render(view);
    view.assignments.emplace_back();
    return std::ranges::any_of(values_of(setting, hint), [&](const std::string& value) {
      view.assignments.back() = fmt::format("{}={}", setting.key, value);
      return render(view) != before;
    });
  }

  bool changes_some_picture(const Setting& setting) {
    const Hint hint = hints.contains(setting.key) ? hints.at(setting.key) : Hint{};
    for (const Project& example : examples) {
      project = example;
      std::vector<View> views;
      views.reserve(project.rooms.size());
      for (const auto& each : project.rooms) views.push_back({.room = each->id});
      for (const auto& asset : project.mode == GetParam() ? subject_assets(project) : std::vector<Shared<Asset>>{})
        views.push_back({.asset = asset->id});
      for (View& view : views) {
        view = {std::string(GetParam()),
                {"lantern.size=96,72"},
                view.room,
                {},
                view.asset,
                0,
                50,
                {},
                "0-49:right",
                hint.show};
        if (changes_picture(setting, hint, view)) return true;
      }
    }
    return false;
  }

  std::vector<Project> examples;
};

TEST_P(EverySetting, ChangesThePictureInSomeScene) {
  for (const Setting* setting : find_mode(GetParam())->info.settings)
    EXPECT_TRUE(changes_some_picture(*setting)) << setting->key;
}

INSTANTIATE_TEST_SUITE_P(All, EverySetting, testing::ValuesIn(vocabulary().modes.begin() + 1, vocabulary().modes.end()),
                         [](const auto& named) { return std::string(named.param); });

}  // namespace
}  // namespace sconce::test
