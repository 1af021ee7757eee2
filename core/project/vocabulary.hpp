#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/grid.hpp"
#include "core/project/settings.hpp"

namespace sconce {

/// Describes a paintable lighting layer, so that the canvas, the tools and the JSON need know nothing else about it.
struct LayerSpec {
  /// What a cell can hold. The first value is stored as 1; 0 is an unpainted cell.
  struct Value {
    std::string label;
    /// How the editor shows it. The alpha is how strongly it tints the canvas.
    Rgba color;
    /// Written in the cell where there is room.
    std::string mark;
  };

  std::string_view key;
  std::string_view label;
  std::string_view help;
  /// Room or Sheet.
  Owner owner = Owner::Room;
  /// In pixels. Empty where a cell is one of the room's tiles or one of the sheet's frames.
  Size cell;
  std::vector<Value> values;
  /// Paint sticks only to the cells for which the mode already shows a value.
  bool only_where_shown = false;
  /// It has two values, and the right button paints the one that is not chosen.
  bool two_way = false;
  /// It is never stored: its mode turns each stroke into changes to something else.
  bool transient = false;
  /// The brush can mirror strokes about its middle.
  bool symmetric = false;
  /// Its cells lie on the screen, not on the room.
  bool fixed_to_screen = false;
  /// Its values are the levels 0 to 255, from `greys`. The editor offers brushes that raise, lower, smooth and flatten.
  bool levels = false;

  static std::vector<Value> greys(std::uint8_t alpha) {
    std::vector<Value> result;
    for (int level = 0; level < 256; ++level) {
      const auto grey = static_cast<std::uint8_t>(level);
      result.push_back({"Level " + std::to_string(level), {grey, grey, grey, alpha}, ""});
    }
    return result;
  }
};

struct AssetKind {
  std::string_view id;
  std::string_view label;
  /// The settings of one of the built-in choices that a reference to this kind offers. Null where they have none.
  Settings (*built_in)(std::string_view choice) = nullptr;
};

/// Every mode, setting and layer that a project may name. The modes supply it, so the project knows none of them.
struct Vocabulary {
  std::vector<std::string_view> modes;
  std::vector<const Setting*> settings;
  std::vector<const LayerSpec*> layers;
  std::vector<const AssetKind*> asset_kinds;

  const Setting* find_setting(std::string_view key) const {
    const auto found = std::ranges::find(settings, key, &Setting::key);
    return found == settings.end() ? nullptr : *found;
  }
  const AssetKind* find_asset_kind(std::string_view id) const {
    const auto found = std::ranges::find(asset_kinds, id, &AssetKind::id);
    return found == asset_kinds.end() ? nullptr : *found;
  }
  const LayerSpec* find_layer(std::string_view key, Owner owner) const {
    const auto found =
        std::ranges::find_if(layers, [&](const LayerSpec* l) { return l->key == key && l->owner == owner; });
    return found == layers.end() ? nullptr : *found;
  }
};

}  // namespace sconce
