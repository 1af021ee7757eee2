#pragma once

#include "core/project/json_values.hpp"

namespace sconce {

/// An ordered object copies all that it holds each time that it grows, unless it has been given room.
inline Json with_spare_keys(Json object) {
  object.get_ref<Json::object_t&>().reserve(object.size() + 16);
  return object;
}

/// One string for each row, with a hexadecimal digit for each cell. `digit_at(point)` is 0-15.
template <class DigitAt>
Json hex_rows(Size size, DigitAt digit_at) {
  Json rows = Json::array();
  for (int y = 0; y < size.height; ++y) {
    std::string row;
    for (int x = 0; x < size.width; ++x) row += "0123456789abcdef"[digit_at(Point{x, y})];
    rows.push_back(std::move(row));
  }
  return rows;
}

/// One array of numbers for each row.
template <class Number>
Json number_rows(const Bitmap<Number>& numbers) {
  Json rows = Json::array();
  for (int y = 0; y < numbers.size().height; ++y)
    rows.push_back(std::vector<Number>(numbers.row(y), numbers.row(y) + numbers.size().width));
  return rows;
}

}  // namespace sconce
