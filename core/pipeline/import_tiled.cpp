#include "core/pipeline/import_tiled.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/import_sheet.hpp"
#include "core/project/project_json.hpp"

namespace sconce {
namespace {

// A light's own fields, read from properties by the same rules as settings.
const Setting strength_property{
    .key = "strength", .fallback = 0, .low = -Light::most_strength, .high = Light::most_strength};
const Setting on_property{.key = "on", .type = Setting::Type::Switch, .fallback = true};

SettingValue parse_property(const Setting& setting, const tiled::Property& property, const Path& map) {
  try {
    return setting.parse(property.text, map.parent_path());
  } catch (const Error& error) {
    throw Error(property.place, fmt::format("property {}", error.what()));
  }
}

/// The sheet for one of a Tiled file's tilesets, added to the project unless it is there already.
Id import_tileset(Project& project, const LinkedMap& map, std::size_t index) {
  const tiled::Tileset& source = map.source.tilesets[map.origins[index]];
  const Tileset& art = (*map.tilesets)[index];
  for (const auto& sheet : project.sheets) {
    if (sheet->is_tileset && sheet->picture == art.picture && sheet->grid == art.frames.grid) return sheet->id;
  }
  std::string name = source.name.empty() ? to_text(art.picture.stem()) : source.name;
  if (source.picture.empty()) name += fmt::format(" {}x{}", art.frames.grid.size.width, art.frames.grid.size.height);
  project.sheets.emplace_back(Sheet{.id = IdMaker(project.sheets).make(name),
                                    .name = name,
                                    .picture = art.picture,
                                    .tiled_source = source.file,
                                    .is_tileset = true,
                                    .grid = art.frames.grid});
  return project.sheets.back()->id;
}

/// The sheet's animation that plays as this tile does, added unless it is there already. Empty for a still tile.
Id import_tile_animation(Sheet& sheet, const Tile& tile) {
  const TileAnimation* source = tile.tileset->animation_of(tile.named);
  if (source == nullptr) return {};
  Animation animation = timed_animation(source->steps);
  animation.name = fmt::format("Tile {}", tile.tileset->frames.number_of(tile.named));
  const auto known = std::ranges::find(sheet.animations, animation.name, &Animation::name);
  if (known != sheet.animations.end()) return known->id;
  animation.id = IdMaker(sheet.animations).make(animation.name);
  return sheet.animations.emplace_back(std::move(animation)).id;
}

class MapImporter {
 public:
  MapImporter(Project& project, const Path& path, const LinkedMap& map) : project_(project), map_(map) {
    const std::string name = to_text(path.stem());
    room_ = {.id = IdMaker(project.rooms).make(name),
             .name = name,
             .map = path,
             .map_origin = map.source.origin,
             .cells = map.source.cells,
             .tile = map.source.tile};
  }

  Room run() {
    add_sheets();
    room_.properties = take_settings(map_.source.properties, Owner::Room, room_.settings);
    IdMaker layer_ids;
    for (const tiled::Layer& source : map_.source.layers) {
      TileLayer layer{.id = layer_ids.make(source.name), .name = source.name};
      take_parallax(source.look, layer.settings);
      take_settings(source.properties, Owner::Layer, layer.settings);
      room_.layers.push_back(std::move(layer));
    }
    for (const tiled::Object& object : map_.source.objects) add_object(object);
    return std::move(room_);
  }

 private:
  std::size_t index_of(const Tile& tile) const {
    return static_cast<std::size_t>(tile.tileset - map_.tilesets->data());
  }

  /// A collection of images makes a sheet for each size, so those that the map does not use are left out.
  void add_sheets() {
    for (std::size_t i = 0; i < map_.origins.size(); ++i) {
      if (!map_.source.tilesets[map_.origins[i]].picture.empty()) import_tileset(project_, map_, i);
    }
    std::set<std::size_t> used;
    for (const tiled::Layer& layer : map_.source.layers) {
      for (const Grid::Use& use : layer.tiles.tally(Rect::of(map_.source.cells))) {
        if (const auto tile = map_.tile(use.value)) used.insert(index_of(*tile));
      }
    }
    for (const std::size_t index : used) import_tileset(project_, map_, index);
  }

  static void take_parallax(const tiled::Look& look, Settings& settings) {
    const Setting* setting = vocabulary().find_setting("md.parallax");
    if (setting == nullptr || (look.parallax_x == 1 && look.parallax_y == 1)) return;
    const auto allowed = [&](double factor) { return std::clamp<double>(factor, setting->low, setting->high); };
    settings[std::string(setting->key)] = Factors{allowed(look.parallax_x), allowed(look.parallax_y)};
  }

  /// A property named like a setting sets it, on the nearest thing that can hold it. The rest are returned.
  Properties take_settings(const tiled::Properties& properties, Owner owner, Settings& own, Sheet* sheet = nullptr) {
    Properties rest;
    for (const tiled::Property& property : properties) {
      const Setting* setting = vocabulary().find_setting(lowercase(trimmed(property.name)));
      if (setting == nullptr || setting->owner == Owner::Asset) {
        rest[property.name] = property_from_text(property.json);
        continue;
      }
      Settings* target = sheet != nullptr ? &sheet->settings : &project_.settings;
      if (setting->allowed_on(Owner::Room)) target = setting->allowed_on(owner) ? &own : &room_.settings;
      (*target)[std::string(setting->key)] = parse_property(*setting, property, room_.map);
    }
    return rest;
  }

  /// Gives a tile object its tile's class and properties and its true bounds, and makes the actor that shows it.
  Actor dress(tiled::Object& object) {
    const auto tile = map_.tile(object.tile);
    const Cell number = object.tile & tiled::number_bits;
    if (!tile)
      throw Error(object.place, fmt::format("no tileset has this object's tile, {}; replace it in Tiled", number));
    const tiled::Tileset& source = *map_.source_tileset(object.tile);
    if (const auto own = source.tiles.find(static_cast<int>(number - source.first_number)); own != source.tiles.end()) {
      if (object.type.empty()) object.type = own->second.type;
      tiled::inherit_properties(object.properties, own->second.properties);
    }
    const Size size = tile->tileset->frames.grid.size;
    const Point anchor{source.object_anchor.x * size.width / 2, source.object_anchor.y * size.height / 2};
    object.bounds = Rect::at(object.bounds.origin() - anchor + source.offset, size);
    const Id sheet = import_tileset(project_, map_, index_of(*tile));
    return {.sheet = sheet,
            .animation = import_tile_animation(*edit_id(project_.sheets, sheet), *tile),
            .frame = tile->frame,
            .flip_x = (tile->flips & tiled::flip_x_bit) != 0,
            .flip_y = (tile->flips & tiled::flip_y_bit) != 0};
  }

  void add_object(tiled::Object object) {
    const bool is_player = lowercase(trimmed(object.name)) == "player" && !has_player_;
    Actor actor = object.tile != 0 ? dress(object) : Actor{};
    const Rect bounds = object.bounds;
    if (lowercase(trimmed(object.type)) == "light") add_light(object, bounds.centre());
    if (!is_player && (object.tile == 0 || !object.visible)) return;
    actor.name = object.name.empty() ? fmt::format("Actor {}", room_.actors.size() + 1) : object.name;
    actor.id = actor_ids_.make(actor.name);
    actor.position = bounds.origin();
    actor.properties =
        take_settings(object.properties, Owner::Actor, actor.settings, edit_id(project_.sheets, actor.sheet));
    room_.actors.insert(is_player ? room_.actors.begin() : room_.actors.end(), std::move(actor));
    has_player_ = has_player_ || is_player;
  }

  void add_light(const tiled::Object& object, Point position) {
    Light light{.name = object.name.empty() ? fmt::format("Light {}", room_.lights.size() + 1) : object.name,
                .position = position,
                .on = object.visible};
    light.id = light_ids_.make(light.name);
    light.properties = take_settings(object.properties, Owner::Light, light.settings);
    const auto take = [&]<class Value>(const Setting& setting, Value& field) {
      const tiled::Property* property = tiled::find_property(object.properties, setting.key);
      if (property == nullptr) return;
      field = std::get<Value>(parse_property(setting, *property, room_.map));
      light.properties.erase(property->name);
    };
    take(strength_property, light.strength);
    take(on_property, light.on);
    room_.lights.push_back(std::move(light));
  }

  Project& project_;
  const LinkedMap& map_;
  Room room_;
  IdMaker light_ids_;
  IdMaker actor_ids_;
  bool has_player_ = false;
};

}  // namespace

Id import_tilesets(Project& project, const LinkedMap& map) {
  if (map.tilesets->empty()) throw Error("the tileset has no tiles; add some in Tiled");
  for (std::size_t i = 0; i < map.tilesets->size(); ++i) import_tileset(project, map, i);
  return import_tileset(project, map, 0);
}

Room import_map(Project& project, const Path& path, const LinkedMap& map) {
  return MapImporter(project, path, map).run();
}

}  // namespace sconce
