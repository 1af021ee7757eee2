#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/assign.hpp"
#include "core/pipeline/import_tiled.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/pipeline/usage_error.hpp"
#include "core/project/project_json.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/workshop.hpp"

namespace sconce::fuzz {
namespace {

/// Nothing is read from it.
constexpr std::string_view game_folder = "/game/rooms";

void check_saves(const Project& project) {
  const std::string text = must([&] { return project_to_json(project, game_folder); });
  const Project again = must([&] { return project_from_json(text, game_folder, vocabulary()); });
  require(project_to_json(again, game_folder) == text, "opening and saving changes no byte");
}

/// The map, then the file that any tileset link leads to, then the one for templates.
void fuzz_tiled(std::string_view input) {
  const Path path = Path(game_folder) / "map.tmx";
  tiled::Map source = tiled::read(path, [&](const Path& file) {
    if (file == path) return std::string(part_of(input, 0));
    return std::string(part_of(input, extension_of(file).starts_with(".ts") ? 1 : 2));
  });
  // Redrawing a larger one finds nothing new, and takes the time of thousands of small ones.
  if (source.extent.size().area() > 1 << 18 || source.extent.cells(source.tile).size().area() > 1 << 12) return;
  const LinkedMap map = link_map(std::move(source), [](const Path& file, std::optional<Rgba> /*clear_color*/) {
    const auto width = static_cast<int>(file.stem().native().size() % 8 * 8 + 7);
    const auto indices = test::drawn<std::uint8_t>({width, 33}, [](Point p) { return (p.x / 3 + p.y) % 3; });
    return std::make_shared<const Picture>(indexed_picture(indices, {{}, test::white, test::black}));
  });
  Project project;
  if (map.size.empty())
    import_tilesets(project, map);
  else
    project.rooms.emplace_back(import_map(project, path, map));
  check_saves(project);
}

Seeds tiled_seeds() {
  Seeds seeds = files_under("projects/dungeon", ".tmx");
  for (std::string& seed : seeds) seed += "\n%%\n" + files_under("projects/abbey", "marker.tsx").at(0);
  return seeds;
}

void fuzz_project(std::string_view input) {
  const ParsedJson json = parse_json(input);
  require(json == ParsedJson::parse(input, nullptr, false), "JSON means what the library says it means");
  const Project project = project_from_json(input, game_folder, vocabulary());
  check_saves(project);
  require(project_from_json(project_to_json(project, game_folder), game_folder, vocabulary()) == project,
          "a project reads back as it was written");
}

Seeds project_seeds() {
  Seeds seeds = files_under("projects", project_suffix);
  for (std::string& seed : seeds) seed = parse_json(seed).dump();
  return seeds;
}

/// A small room with a light and an actor, made of art from an example.
Project lit_room() {
  const Path art = test::source_file("projects/dungeon/art");
  Room room{.id = "room", .cells = {3, 3}, .tile = {16, 16}};
  room.layers.push_back({.id = "floor", .sheet = "sheet"});
  room.layers[0].tiles.fill({0, 0, 3, 3}, TileLayer::tile_cell({}));
  room.lights.push_back({.id = "light", .position = {20, 20}});
  room.actors.push_back({.id = "actor", .sheet = "sheet", .position = {16, 16}});
  Project project;
  project.sheets.emplace_back(Sheet{.id = "sheet", .picture = art / "torch.png", .grid = {.size = {16, 16}}});
  project.rooms.emplace_back(std::move(room));
  for (const AssetKind* kind : vocabulary().asset_kinds)
    project.assets.emplace_back(Asset{.id = Id(kind->id), .kind = std::string(kind->id)});
  return project;
}

void check_walks(const Project& project, std::string_view keys, ArtCache& cache) {
  try {
    const Scene scene = Shot(project, {.input = std::string(keys)}, cache).scene(50);
    require(scene.stage->tiles.bounds().contains(scene.poses.front().bounds.origin()), "the player stays in the room");
  } catch (const UsageError&) {
    return;
  }
}

/// "KEY=VALUE", as the command line and Tiled's properties give it, or "input=" and the keys to hold.
void fuzz_settings(std::string_view input) {
  static const Project plain = lit_room();
  static ArtCache cache;
  if (input.starts_with("input=")) return check_walks(plain, input.substr(6), cache);
  const Setting* setting = vocabulary().find_setting(input.substr(0, input.find('=')));
  if (setting == nullptr || setting->type == Setting::Type::File || input.size() == setting->key.size()) return;
  const SettingValue value = setting->parse(input.substr(setting->key.size() + 1));
  require(must([&] { return setting->parse(to_text(value)); }) == value, "a value reads back as it was written");
  if (setting->type != Setting::Type::Text) return;

  Project project = plain;
  must([&] { assign_everywhere(project, input); });
  require(must([&] { return project_from_json(project_to_json(project, "/"), "/", vocabulary()); }) == project,
          "a project keeps the value");
  for (const Mode* mode : all_modes()) {
    if (std::ranges::count(mode->info.settings, setting) == 0) continue;
    const Shot shot(project, {.mode = std::string(mode->info.id)}, cache);
    Image image;
    mode->render(shot.scene(30), {12, 12, 12, 12}, image);
  }
}

/// Each setting's default, and each line of our own examples of the grammars.
Seeds settings_seeds() {
  Seeds seeds;
  for (const Setting* setting : vocabulary().settings)
    seeds.push_back(fmt::format("{}={}", setting->key, to_text(setting->fallback)));
  const auto add = [&](const Settings& settings) {
    for (const auto& [key, value] : settings) seeds.push_back(fmt::format("{}={}", key, to_text(value)));
  };
  for (const std::string& text : files_under("projects", project_suffix)) {
    Project project = project_from_json(text, game_folder, vocabulary());
    for_each_settings(project, add);
  }
  const std::string examples = read_file(test::source_file("tests/fuzz/seeds/settings.txt"));
  for (const std::string_view line : split(examples, '\n')) seeds.emplace_back(line);
  return seeds;
}

}  // namespace

const Target tiled_target{"tiled", fuzz_tiled, tiled_seeds};
const Target project_target{"project", fuzz_project, project_seeds};
const Target settings_target{"settings", fuzz_settings, settings_seeds};

}  // namespace sconce::fuzz
