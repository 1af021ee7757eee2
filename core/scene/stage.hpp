#pragma once

#include "core/scene/art_cache.hpp"
#include "core/scene/problem.hpp"

namespace sconce {

/// A room with its linked art loaded: all that does not depend on the tick. What cannot be loaded is left out.
struct Stage {
  /// As the user has it.
  Project source;
  /// The same, with the lighting layers of linked Aseprite files under the paint of each sheet that is used here.
  Project project;
  Shared<Room> room;
  TileArt tiles;
  /// The art of each sheet that the room's actors and painted layers use.
  std::map<Id, Tileset> sheets;
  /// Faults in the links.
  std::vector<Problem> problems;
  /// Set where the stage shows one sheet alone, as the only actor of a room made up for it.
  Id lone_sheet;
  /// Set where the stage shows an asset alone, which only the asset's mode can draw. The room is then empty.
  std::optional<Shared<Asset>> asset;
  /// Belongs to the ArtCache, which must outlive the stage.
  Memo* memo = nullptr;
  /// For files that a mode's own settings link.
  ArtCache* cache = nullptr;

  /// `own` is a screen's, layer's, light's or actor's settings.
  SettingChain settings(const Settings* own = nullptr) const { return {{own, &room->settings, &project.settings}}; }
  SettingChain settings(const Sheet& sheet) const { return {{&sheet.settings, &project.settings}}; }
  /// Whether a cell of the room has one of `layers::marks`, by its paint or else by its tiles.
  bool is_marked(std::string_view mark, Point cell) const;
  /// It stops the player.
  bool is_solid(Point cell) const { return is_marked("solid", cell); }
  /// It blocks light and sight.
  bool is_opaque(Point cell) const { return is_marked("opaque", cell); }
};

/// The project less what has no bearing on the stage. While this and the linked files stay the same, so does all that
/// a mode makes of it.
Project part_used(const Stage& stage);

/// A linked file that cannot be read, with a fix that asks for another.
Problem link_problem(const Error& error, const Path& link);

/// What a console cannot show of the linked map.
std::vector<Problem> console_notes(const Stage& stage);

/// Throws the first fault in the stage's links that leaves art out.
void require_art(const Stage& stage);

/// For `room_stage`, which first brings the room in line with its map.
std::shared_ptr<const Stage> load_room(const Project& project, const Shared<Room>& room, ArtCache& cache);

/// How to show a sheet alone.
struct SheetShot {
  Point frame;
  /// Plays in place of `frame` if set.
  Id animation;
  /// From the frame's centre, in pixels.
  Point light{-24, -20};
  Settings light_settings;
  /// The room settings to light it with.
  Settings settings;
  bool flip_x = false;

  bool operator==(const SheetShot&) const = default;
};

std::shared_ptr<const Stage> sheet_stage(const Project& project, const Sheet& sheet, const SheetShot& shot,
                                         ArtCache& cache);

}  // namespace sconce
