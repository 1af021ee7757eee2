#include "core/pipeline/import_tiled.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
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
    throw Error(fmt::format("line {}", property.line), fmt::format("property {}", error.what()));
  }
}

class MapImporter {
 public:
  MapImporter(Project& project, const Path& path, const LinkedMap& map) : project_(project), map_(map) {
    const std::string name = to_text(path.stem());
    room_ = {.id = IdMaker(project.rooms).make(name),
             .name = name,
             .map = path,
             .cells = map.source.cells,
             .tile = map.source.tile};
  }

  Room run() {
    for (std::size_t i = 0; i < map_.source.tilesets.size(); ++i) sheets_.push_back(import_tileset(project_, map_, i));
    room_.properties = take_settings(map_.source.properties, Owner::Room, room_.settings);
    IdMaker layer_ids;
    for (const tiled::Layer& source : map_.source.layers) {
      TileLayer layer{.id = layer_ids.make(source.name), .name = source.name};
      take_settings(source.properties, Owner::Layer, layer.settings);
      room_.layers.push_back(std::move(layer));
    }
    for (const tiled::Object& object : map_.source.objects) add_object(object);
    return std::move(room_);
  }

 private:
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

  void add_object(const tiled::Object& object) {
    const bool is_player = lowercase(trimmed(object.name)) == "player" && !has_player_;
    const auto tile = find_tile(*map_.tilesets, object.tile);
    if (object.tile != 0 && !tile) {
      throw Error(
          fmt::format("line {}", object.line),
          fmt::format("no tileset has this object's tile, {}; replace it in Tiled", object.tile & tiled::number_bits));
    }
    Rect bounds = object.bounds;
    Actor actor;
    if (tile) {
      const auto index = static_cast<std::size_t>(tile->tileset - map_.tilesets->data());
      const tiled::Tileset& source = map_.source.tilesets[index];
      bounds = Rect::at(bounds.origin() - Point{source.object_anchor.x * source.tile.width / 2,
                                                source.object_anchor.y * source.tile.height / 2},
                        source.tile);
      actor = {.sheet = sheets_[index],
               .frame = tile->frame,
               .flip_x = (tile->flips & tiled::flip_x_bit) != 0,
               .flip_y = (tile->flips & tiled::flip_y_bit) != 0};
    }
    if (lowercase(trimmed(object.type)) == "light") add_light(object, bounds.centre());
    if (!is_player && !(tile && object.visible)) return;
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
  std::vector<Id> sheets_;
  IdMaker light_ids_;
  IdMaker actor_ids_;
  bool has_player_ = false;
};

}  // namespace

Id import_tileset(Project& project, const LinkedMap& map, std::size_t index) {
  const tiled::Tileset& source = map.source.tilesets[index];
  const Tileset& art = (*map.tilesets)[index];
  for (const auto& sheet : project.sheets) {
    if (sheet->is_tileset && sheet->picture == art.picture && sheet->grid == art.frames.grid) return sheet->id;
  }
  const std::string name = source.name.empty() ? to_text(art.picture.stem()) : source.name;
  project.sheets.emplace_back(Sheet{.id = IdMaker(project.sheets).make(name),
                                    .name = name,
                                    .picture = art.picture,
                                    .tiled_source = to_path(source.source),
                                    .is_tileset = true,
                                    .grid = art.frames.grid});
  return project.sheets.back()->id;
}

Room import_map(Project& project, const Path& path, const LinkedMap& map) {
  return MapImporter(project, path, map).run();
}

}  // namespace sconce
