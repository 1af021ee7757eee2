#include "core/project/consistency.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace sconce {
namespace {

void check_room(const Project& project, const Room& room, const std::string& path) {
  if (!room.within_limits()) {
    throw Error(path + ".cells", fmt::format("the room is over the limit of {} million cells and {} pixels a side",
                                             limits::map_cells >> 20, limits::coordinate));
  }
  const auto sheet_of = [&](const auto& user, std::string_view list, std::size_t i) {
    const Sheet* sheet = find_id(project.sheets, user.sheet);
    if (sheet == nullptr && !user.sheet.empty()) {
      throw Error(fmt::format("{}.{}[{}].sheet", path, list, i), "no sheet has the id " + quote(user.sheet));
    }
    return sheet;
  };
  for (std::size_t i = 0; i < room.layers.size(); ++i) sheet_of(room.layers[i], "layers", i);
  for (std::size_t i = 0; i < room.actors.size(); ++i) {
    const Actor& actor = room.actors[i];
    const Sheet* sheet = sheet_of(actor, "actors", i);
    if (!actor.animation.empty() && (sheet == nullptr || find_id(sheet->animations, actor.animation) == nullptr)) {
      throw Error(fmt::format("{}.actors[{}].animation", path, i),
                  "its sheet has no animation with the id " + quote(actor.animation));
    }
  }
  std::set<Point> places;
  for (std::size_t i = 0; i < room.screens.size(); ++i) {
    if (!places.insert(room.screens[i].place).second)
      throw Error(fmt::format("{}.screens[{}].place", path, i), "this screen is listed twice");
  }
}

void check_asset(const Asset& asset, const Vocabulary& vocabulary, const std::string& path) {
  if (vocabulary.find_asset_kind(asset.kind) == nullptr)
    throw Error(path + ".kind", quote(asset.kind) + " is not a kind of asset; \"sconce settings\" lists them");
  for (const auto& [key, value] : asset.settings) {
    if (const std::string_view kind = vocabulary.find_setting(key)->asset_kind; kind != asset.kind) {
      throw Error(fmt::format("{}.settings.{}", path, key),
                  fmt::format("this is set on {}, not on {}", with_article(kind), with_article(asset.kind)));
    }
  }
}

}  // namespace

void check_consistency(const Project& project, const Vocabulary& vocabulary) {
  if (std::ranges::count(vocabulary.modes, project.mode) == 0) {
    throw Error("$.mode", fmt::format("{} is not a mode; give one of {}", quote(project.mode),
                                      fmt::join(vocabulary.modes, ", ")));
  }
  for (std::size_t i = 0; i < project.rooms.size(); ++i)
    check_room(project, *project.rooms[i], fmt::format("$.rooms[{}]", i));
  for (std::size_t i = 0; i < project.assets.size(); ++i)
    check_asset(*project.assets[i], vocabulary, fmt::format("$.assets[{}]", i));
}

}  // namespace sconce
