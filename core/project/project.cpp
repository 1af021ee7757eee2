#include "core/project/project.hpp"

#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace sconce {

const Settings* Room::screen_settings(Point place) const {
  const auto found = std::ranges::find(screens, place, &Screen::place);
  return found == screens.end() ? nullptr : &found->settings;
}

bool Room::within_limits() const {
  return cells.area() <= limits::map_cells && cells.width <= limits::coordinate / tile.width &&
         cells.height <= limits::coordinate / tile.height;
}

Id IdMaker::make(std::string_view name) {
  Id stem;
  for (const char c : lowercase(name)) {
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_') {
      stem += c;
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (stem.empty()) stem = "item";
  Id id = stem;
  int& suffix = last_suffix_.try_emplace(stem, 1).first->second;
  while (!taken_.insert(id).second) id = stem + "-" + std::to_string(++suffix);
  return id;
}

void for_each_settings(Project& project, const std::function<void(Settings&)>& visit) {
  const auto each = [&](auto& things) {
    for (auto& thing : things) visit(thing.settings);
  };
  visit(project.settings);
  for (auto& sheet : project.sheets) visit(sheet.edit().settings);
  for (auto& asset : project.assets) visit(asset.edit().settings);
  for (auto& shared : project.rooms) {
    Room& room = shared.edit();
    visit(room.settings);
    each(room.screens);
    each(room.layers);
    each(room.lights);
    each(room.actors);
  }
}

Grid painted_grid(const PaintedLayers& layers, std::string_view key) {
  const auto found = layers.find(key);
  return found == layers.end() ? Grid{} : found->second;
}

void store_painted(PaintedLayers& layers, std::string_view key, Grid grid) {
  if (grid.empty()) {
    layers.erase(std::string(key));
  } else {
    layers[std::string(key)] = std::move(grid);
  }
}

}  // namespace sconce
