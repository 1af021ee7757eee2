#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/geometry.hpp"

namespace sconce {

using SettingValue = std::variant<bool, int, Point, std::string>;
/// Only the values that were set, by key.
using Settings = std::map<std::string, SettingValue, std::less<>>;

/// What holds a setting or a painted layer.
enum class Owner { Project, Room, Screen, Sheet, Layer, Light, Actor };

std::string_view name_of(Owner owner);

/// One row of a mode's table. The inspector, the command line, the JSON, the schema and the manual all read it.
struct Setting {
  enum class Type {
    Switch,   ///< bool
    Integer,  ///< int from `low` to `high`
    Pair,     ///< Point, both from `low` to `high`
    Choice,   ///< one of `choices`
    Color,    ///< one of `choices`, "#rrggbb", or "@N" for entry N of indexed art
  };

  std::string_view key;
  std::string_view label;
  std::string_view help;
  /// The narrowest thing that can hold it. The room (except for a sheet) and the project give defaults.
  Owner owner = Owner::Room;
  Type type = Type::Integer;
  SettingValue fallback;
  int low = 0;
  int high = 0;
  std::vector<std::string_view> choices;

  bool allowed_on(Owner holder) const;
  bool accepts(const SettingValue& value) const;
  /// For messages: "a whole number from 0 to 64".
  std::string legal_values() const;
  /// Reads a value as typed, in any letter case. Throws an Error that gives the legal values.
  SettingValue parse(std::string_view text) const;
};

/// The form that `Setting::parse` reads.
std::string to_text(const SettingValue& value);

/// The places where a setting is looked for, narrowest first. They must outlive it.
struct SettingChain {
  std::array<const Settings*, 3> levels{};

  const SettingValue& value(const Setting& setting) const;
  bool is_on(const Setting& setting) const { return std::get<bool>(value(setting)); }
  int number(const Setting& setting) const { return std::get<int>(value(setting)); }
  Point pair(const Setting& setting) const { return std::get<Point>(value(setting)); }
  const std::string& text(const Setting& setting) const { return std::get<std::string>(value(setting)); }
};

}  // namespace sconce
