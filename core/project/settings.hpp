#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/files.hpp"
#include "core/base/geometry.hpp"
#include "core/base/image.hpp"

namespace sconce {

/// A multiplier for each axis.
struct Factors {
  double x = 1;
  double y = 1;

  bool operator==(const Factors&) const = default;
};

/// A file or folder that a setting names. It is absolute, or empty for none.
struct Link {
  Path path;

  bool operator==(const Link&) const = default;
};

using SettingValue = std::variant<bool, int, Point, std::string, double, Factors, Link>;
/// Only the values that were set, by key.
using Settings = std::map<std::string, SettingValue, std::less<>>;

/// What holds a setting or a painted layer.
enum class Owner { Project, Room, Screen, Sheet, Layer, Light, Actor, Asset };

std::string_view name_of(Owner owner);

/// One row of a mode's table. The inspector, the command line, the JSON, the schema and the manual all read it.
struct Setting {
  enum class Type {
    Switch,     ///< bool
    Integer,    ///< int from `low` to `high`
    Pair,       ///< Point, both from `low` to `high`
    Choice,     ///< one of `choices`
    Color,      ///< one of `choices`, "#rrggbb", or "@N" for entry N of indexed art
    Decimal,    ///< double from `low` to `high`
    Factors,    ///< Factors, both from `low` to `high`
    Rgb,        ///< "#rrggbb"
    File,       ///< Link to a file whose name ends in one of `choices`, or to a folder where there are none
    Text,       ///< string that follows `grammar`, on one line or several
    Reference,  ///< one of `choices`, or the id of a thing of the kind `refers_to`, which may have been deleted
  };

  struct Grammar {
    /// For messages: "a time such as 05:30".
    std::string_view description;
    /// The one spelling of what `text` means, or nothing where it breaks the grammar.
    std::optional<std::string> (*normalise)(std::string_view text) = nullptr;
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
  /// An Integer is `low` plus a multiple of this.
  int step = 1;
  std::vector<std::string_view> choices;
  Grammar grammar;
  /// A kind of asset, or "actor" for one in the same room.
  std::string_view refers_to;
  /// Where the owner is an asset: which kind.
  std::string_view asset_kind;

  bool allowed_on(Owner holder) const;
  /// For messages: "set on a sheet, not on a room".
  std::string misplaced(Owner holder) const;
  bool accepts(const SettingValue& value) const;
  /// Every value of an Integer that has a step.
  std::vector<int> stepped_values() const;
  /// For messages: "a whole number from 0 to 64".
  std::string legal_values() const;
  /// Reads a value as typed, in any letter case. Throws an Error that gives the legal values.
  /// A path is taken from `folder`, or else from the working folder.
  SettingValue parse(std::string_view text, const Path& folder = {}) const;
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
  double decimal(const Setting& setting) const { return std::get<double>(value(setting)); }
  Factors factors(const Setting& setting) const { return std::get<Factors>(value(setting)); }
  const Path& path(const Setting& setting) const { return std::get<Link>(value(setting)).path; }
  Rgba rgb(const Setting& setting) const;
};

}  // namespace sconce
