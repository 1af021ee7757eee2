#pragma once

#include "core/formats/sl.hpp"
#include "core/modes/lantern/edits.hpp"
#include "core/scene/stage.hpp"

namespace sconce::lantern {

/// A palettes asset worked out: its PL and SL files as imported, and as they would be written.
struct PaletteFile {
  explicit PaletteFile(const Settings& own);

  /// A palette that the file lacks is neutral.
  Ramp imported_ramp(Slot slot) const;
  Ramp ramp(Slot slot) const;

  pl::ByteOrder order = pl::ByteOrder::Dreamcast;
  /// With no imported bytes, the six neutral pairs that the game starts with.
  pl::File imported;
  Edits edits;
  /// An edit to a pair that the file lacks adds pairs up to that one, before the tail.
  pl::File edited;
  sl::File light;
};

/// The palettes that a reference leads to. Its id is empty for built-in ones.
Asset palettes_named(const Project& project, const Setting& reference, const SettingChain& chain);
/// The stage's own asset if that is palettes, or else those that its room or project has chosen.
Asset palettes_of(const Stage& stage);
std::shared_ptr<const PaletteFile> palette_file(const Stage& stage, const Asset& palettes);

/// The built-in palettes.
Edits daylight_edits();

/// Bytes as lines of hexadecimal, the form in which a project holds them.
std::string hex_lines(std::string_view bytes);
/// Each gives that form of `text`, unless it is not such a file.
std::optional<std::string> respelled_pl(std::string_view text);
std::optional<std::string> respelled_sl(std::string_view text);

using LightValues = std::map<sl::Value, float>;
constexpr std::array<std::string_view, sl::value_count> light_value_names{
    "red",         "green",      "blue",      "specular",    "diffuse",   "ambient",
    "point_range", "point_rate", "point_red", "point_green", "point_blue"};
std::optional<LightValues> parse_light_values(std::string_view text);
std::string to_text(const LightValues& values);

}  // namespace sconce::lantern
