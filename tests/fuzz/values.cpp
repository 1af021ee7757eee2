// Changing a project's text seldom gives numbers at the ends of their ranges, so here the input chooses them.
#include <fmt/format.h>

#include "core/modes/modes.hpp"
#include "core/project/fields.hpp"
#include "core/project/project_json.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/workshop.hpp"

namespace sconce::fuzz {
namespace {

/// Once the input runs out, every choice is the plain one.
class Choices {
 public:
  explicit Choices(std::string_view input) : rest_(input) {}

  int byte() {
    if (rest_.empty()) return 0;
    return static_cast<std::uint8_t>(std::exchange(rest_, rest_.substr(1)).front());
  }
  bool coin() { return byte() % 2 == 1; }
  int number(fields::Range range, int plain) {
    const int way = byte();
    const int offset = byte();
    if (way % 8 == 7) return std::max(range.low, range.high - offset % 4);
    if (way % 8 == 6) return std::min(range.high, range.low + offset % 4);
    return std::clamp(plain + (way % 8 < 3 ? 0 : static_cast<std::int8_t>(offset)), range.low, range.high);
  }
  Point point(fields::Range range, int plain) { return {number(range, plain), number(range, plain)}; }
  Size size(fields::Range range, int plain) { return {number(range, plain), number(range, plain)}; }
  template <class List>
  auto among(const List& list) {
    return list[byte() % std::size(list)];
  }

 private:
  std::string_view rest_;
};

SettingValue chosen_value(const Setting& setting, Choices& choose) {
  const fields::Range range{setting.low, setting.high};
  const auto decimal = [&] { return choose.number(range, 1) / (setting.low <= 0 && choose.coin() ? 1e3 : 1.0); };
  if (setting.type == Setting::Type::Switch) return choose.coin();
  if (setting.type == Setting::Type::Integer) return choose.number(range, std::get<int>(setting.fallback));
  if (setting.type == Setting::Type::Pair) return choose.point(range, 0);
  if (setting.type == Setting::Type::Decimal) return decimal();
  if (setting.type == Setting::Type::Factors) return Factors{decimal(), decimal()};
  if (setting.type == Setting::Type::Color && choose.coin()) return fmt::format("@{}", choose.byte());
  if (setting.type == Setting::Type::File || setting.choices.empty()) return setting.fallback;
  return std::string(choose.among(setting.choices));
}

void paint_some(Grid& grid, int highest, Choices& choose) {
  const Rect area = Rect::at(choose.point({0, limits::coordinate - 64}, 0), choose.size({1, 40}, 2));
  grid.fill(area, choose.number({1, highest}, 1));
}

Project chosen_project(const Mode& mode, Choices& choose) {
  using fields::coordinates, fields::within_picture;
  Project project;
  project.mode = mode.info.id;
  for (int i = mode.info.settings.empty() ? 0 : choose.byte() % 12; i > 0; --i) {
    const Setting* setting = choose.among(mode.info.settings);
    const SettingValue value = chosen_value(*setting, choose);
    if (setting->allowed_on(Owner::Project) && setting->accepts(value))
      project.settings[std::string(setting->key)] = value;
  }
  Sheet sheet{
      .id = "sheet",
      .picture = test::source_file("projects/dungeon/art/torch.png"),
      .grid = {choose.size(within_picture, 16), choose.number(within_picture, 0), choose.number(within_picture, 0)},
      .animations = {{.id = "walk", .frames = {{}, choose.point(within_picture, 0)}}}};
  Room room{.id = "room", .cells = choose.size({1, 24}, 3), .tile = choose.size({1, 40}, 16)};
  room.layers.push_back({.id = "floor", .sheet = "sheet"});
  room.layers[0].tiles.fill(Rect::of(room.cells), TileLayer::tile_cell({}));
  paint_some(room.layers[0].tiles, std::numeric_limits<int>::max(), choose);
  for (const char* id : {"a", "b"}) {
    room.lights.push_back({.id = id,
                           .position = choose.point(coordinates, 20),
                           .strength = choose.number({-Light::most_strength, Light::most_strength}, 0)});
    room.actors.push_back({.id = id,
                           .sheet = "sheet",
                           .animation = choose.coin() ? "walk" : "",
                           .frame = choose.point(within_picture, 0),
                           .position = choose.point(coordinates, 16),
                           .flip_x = choose.coin()});
  }
  for (int i = choose.byte() % 4; i > 0; --i) {
    const LayerSpec* layer = choose.among(vocabulary().layers);
    if (layer->transient) continue;
    PaintedLayers& painted = layer->owner == Owner::Sheet ? sheet.painted : room.painted;
    paint_some(painted[std::string(layer->key)], static_cast<int>(layer->values.size()), choose);
  }
  project.sheets.emplace_back(std::move(sheet));
  project.rooms.emplace_back(std::move(room));
  return project;
}

void fuzz_values(std::string_view input) {
  static ArtCache cache;
  cache.memo = {};
  Choices choose(input);
  const Mode& mode = *choose.among(all_modes());
  const Project project = chosen_project(mode, choose);
  must([&] { return project_from_json(project_to_json(project, "/"), "/", vocabulary()); });
  View view;
  if (choose.coin()) view.camera = choose.point(fields::coordinates, 0);
  const Shot shot(project, view, cache);
  const Scene scene = shot.scene(choose.number({0, View::most_ticks}, 0));
  const Rect area = Rect::at(mode.view(scene).origin() + choose.point({0, 200}, 12), {9, 9});
  Image whole;
  Image part;
  mode.render(scene, area, whole);
  mode.render(scene, Rect::at(area.origin() + Point{3, 2}, {4, 5}), part);
  require(part == whole.cropped({3, 2, 4, 5}), "a pixel is the same whatever area is drawn");
  if (mode.view(scene).contains(area.origin())) mode.explain(scene, area.origin());
  mode.check(scene);
}

Seeds values_seeds() {
  Seeds seeds;
  for (char mode = 0; mode < std::ssize(all_modes()); ++mode) seeds.push_back(mode + std::string(120, 0));
  return seeds;
}

}  // namespace

const Target values_target{"values", fuzz_values, values_seeds};

}  // namespace sconce::fuzz
