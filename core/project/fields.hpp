#pragma once

#include <array>

#include "core/base/limits.hpp"
#include "core/project/project.hpp"

/// The project file's layout, stated once. The reader, the writer and the schema are visitors of it.
namespace sconce::fields {

constexpr std::string_view format_name = "sconce";
constexpr int format_version = 1;

constexpr std::array<std::string_view, 5> direction_names{"none", "down", "up", "left", "right"};

struct Range {
  int low;
  int high;
};
constexpr Range coordinates{-limits::coordinate, limits::coordinate};
constexpr Range within_picture{0, limits::picture_side};

/// A key that a file must have. Any other may be left out, and takes its type's default.
struct Required {
  const char* key;
};

template <class Visitor>
void visit(Visitor& v, Animation& animation) {
  v.field(Required{"id"}, animation.id);
  v.field("name", animation.name);
  v.field("ticks_per_frame", animation.ticks_per_frame, Range{1, 3600});
  v.field("walks", animation.walks);
  v.field("mirrored", animation.mirrored);
  v.field(Required{"frames"}, animation.frames, within_picture);
}

template <class Visitor>
void visit(Visitor& v, Sheet& sheet) {
  v.field(Required{"id"}, sheet.id);
  v.field("name", sheet.name);
  v.field(Required{"picture"}, sheet.picture);
  v.field("tiled_source", sheet.tiled_source);
  v.field("is_tileset", sheet.is_tileset);
  v.field("frame_size", sheet.grid.size, within_picture);
  v.field("margin", sheet.grid.margin, within_picture);
  v.field("spacing", sheet.grid.spacing, within_picture);
  v.field("animations", sheet.animations);
  v.field("settings", sheet.settings, Owner::Sheet);
  v.field("painted", sheet.painted, Owner::Sheet);
  v.field("prints", sheet.prints);
}

template <class Visitor>
void visit(Visitor& v, Light& light) {
  v.field(Required{"id"}, light.id);
  v.field("name", light.name);
  v.field(Required{"position"}, light.position, coordinates);
  v.field("on", light.on);
  v.field("strength", light.strength, Range{-Light::most_strength, Light::most_strength});
  v.field("settings", light.settings, Owner::Light);
  v.field("properties", light.properties);
}

template <class Visitor>
void visit(Visitor& v, Actor& actor) {
  v.field(Required{"id"}, actor.id);
  v.field("name", actor.name);
  v.field("sheet", actor.sheet);
  v.field("animation", actor.animation);
  v.field("frame", actor.frame, within_picture);
  v.field(Required{"position"}, actor.position, coordinates);
  v.field("flip_x", actor.flip_x);
  v.field("flip_y", actor.flip_y);
  v.field("settings", actor.settings, Owner::Actor);
  v.field("properties", actor.properties);
}

template <class Visitor>
void visit(Visitor& v, TileLayer& layer) {
  v.field(Required{"id"}, layer.id);
  v.field("name", layer.name);
  v.field("sheet", layer.sheet);
  v.field("visible", layer.visible);
  v.field("settings", layer.settings, Owner::Layer);
  v.field("tiles", layer.tiles);
}

template <class Visitor>
void visit(Visitor& v, Screen& screen) {
  v.field(Required{"place"}, screen.place, Range{0, limits::coordinate});
  v.field("settings", screen.settings, Owner::Screen);
}

template <class Visitor>
void visit(Visitor& v, Room& room) {
  v.field(Required{"id"}, room.id);
  v.field("name", room.name);
  v.field("map", room.map);
  v.field("map_origin", room.map_origin, coordinates);
  v.field("cells", room.cells, Range{1, limits::coordinate});
  v.field("tile_size", room.tile, Range{1, limits::tile_side});
  v.field("settings", room.settings, Owner::Room);
  v.field("screens", room.screens);
  v.field("layers", room.layers);
  v.field("lights", room.lights);
  v.field("actors", room.actors);
  v.field("painted", room.painted, Owner::Room);
  v.field("properties", room.properties);
}

template <class Visitor>
void visit(Visitor& v, Asset& asset) {
  v.field(Required{"id"}, asset.id);
  v.field("name", asset.name);
  v.field(Required{"kind"}, asset.kind);
  v.field("settings", asset.settings, Owner::Asset);
}

template <class Visitor>
void visit(Visitor& v, Export& record) {
  v.field(Required{"to"}, record.format);
  v.field(Required{"path"}, record.path);
  v.field("mode", record.view.mode);
  v.field("set", record.view.assignments);
  v.field("room", record.view.room);
  v.field("sheet", record.view.sheet);
  v.field("asset", record.view.asset);
  v.field("index", record.view.index, Range{0, View::most_ticks});
  v.field("tick", record.view.tick, Range{0, View::most_ticks});
  v.field("camera", record.view.camera, coordinates);
  v.field("input", record.view.input);
  v.field("show", record.view.show);
}

template <class Visitor>
void visit(Visitor& v, Preset& preset) {
  v.field(Required{"id"}, preset.id);
  v.field("name", preset.name);
  v.field("settings", preset.settings, Owner::Room);
}

/// What follows "format" and "version".
template <class Visitor>
void visit(Visitor& v, Project& project) {
  v.field("mode", project.mode);
  v.field("settings", project.settings, Owner::Project);
  v.field("sheets", project.sheets);
  v.field("rooms", project.rooms);
  v.field("assets", project.assets);
  v.field("presets", project.presets);
  v.field("exports", project.exports);
}

}  // namespace sconce::fields
