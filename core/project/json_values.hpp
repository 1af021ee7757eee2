#pragma once

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"
#include "core/base/text.hpp"
#include "core/project/project.hpp"

/// How the project's small values are written, in project files and exports alike.
namespace sconce {

inline Json json_of(Point point) { return Json::array({point.x, point.y}); }
inline Json json_of(Size size) { return Json::array({size.width, size.height}); }

inline Json json_of(const SettingValue& value) {
  if (const auto* on = std::get_if<bool>(&value)) return *on;
  if (const auto* number = std::get_if<int>(&value)) return *number;
  if (const auto* pair = std::get_if<Point>(&value)) return json_of(*pair);
  if (const auto* number = std::get_if<double>(&value)) return *number;
  if (const auto* pair = std::get_if<Factors>(&value)) return Json::array({pair->x, pair->y});
  // A line for each line keeps changes to long text readable in version control.
  const std::string text = to_text(value);
  const bool has_lines = text.find('\n') != std::string::npos;
  return has_lines && fmt::format("{}", fmt::join(split(text, '\n'), "\n")) == text ? Json(split(text, '\n'))
                                                                                    : Json(text);
}

inline Json json_of(const Properties& properties) {
  ParsedJson object = ParsedJson::object();
  for (const auto& [name, value] : properties) object[name] = parse_json(value);
  return object;
}

}  // namespace sconce
