#include <nlohmann/json.hpp>

#include "core/base/json.hpp"

namespace sconce {
namespace {

std::string compact(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

bool fits_one_line(const Json& array) {
  const auto is_short = [](const Json& item) {
    const bool is_color = item.is_string() && item.get_ref<const std::string&>().starts_with('#');
    return item.is_number() || is_color || (item.is_array() && item.size() == 2 && item[0].is_number());
  };
  return array.is_array() && std::all_of(array.begin(), array.end(), is_short);
}

void print(const Json& value, std::size_t indent, std::string& out) {
  if (!value.is_structured() || value.empty()) {
    out += compact(value);
    return;
  }
  const bool one_line = fits_one_line(value);
  out += value.is_array() ? '[' : '{';
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (item != value.begin()) out += one_line ? ", " : ",";
    if (!one_line) out.append("\n").append(indent + 2, ' ');
    if (value.is_object()) out.append(json_string(item.key())).append(": ");
    print(*item, indent + 2, out);
  }
  if (!one_line) out.append("\n").append(indent, ' ');
  out += value.is_array() ? ']' : '}';
}

}  // namespace

std::string print_json(const Json& value) {
  std::string out;
  print(value, 0, out);
  return out + "\n";
}

std::string json_string(std::string_view text) { return compact(Json(text)); }

bool is_utf8(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }) ||
         json_string(text) == Json(text).dump(-1, ' ', false, Json::error_handler_t::ignore);
}

}  // namespace sconce
